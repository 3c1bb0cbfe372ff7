"""A picture composed directly in palette indexes, so that it never has to be quantised."""

from functools import cache
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray
from PIL import Image

from render.palette import OPAQUE, Palette, Pixels, palette_of
from render.png import encode_png, scanlines
from render.scenes import Theme
from render.shapes import Field
from render.themes import Colour

MOST_BYTES = 100_000
# A large picture is worked on this many rows at a time, as each step takes many times its size.
BAND = 120

# Opacities from 0 to OPAQUE, to be painted in one colour.
Mask = NDArray[np.uint8]
# For each pixel, the row of the palette's blend table that holds its colour and opacity.
Sprite = NDArray[np.int32]


class Spot(NamedTuple):
    x: int
    y: int


class Thin(NamedTuple):
    """A shape that reaches far, as single pixels.

    `cover` is the opacity of its border, and past OPAQUE, that of the ink on top of it.
    """

    x: NDArray[np.intp]
    y: NDArray[np.intp]
    cover: Mask


def mask_of(cover: Field) -> Mask:
    return (cover * OPAQUE + 0.5).astype(np.uint8)


def sprite_of(theme: Theme, *layers: tuple[Field, Colour]) -> Sprite:
    """Flatten coloured shapes, the lowest first."""
    opacity = np.zeros_like(layers[0][0])
    light = np.zeros((*opacity.shape, 3), np.float32)
    for cover, colour in layers:
        light += (np.array(colour, np.float32) - light) * cover[..., None]
        opacity += (1 - opacity) * cover
    rgb = (light / np.maximum(opacity, 1e-6)[..., None] + 0.5).astype(np.uint8)
    return _rows(mask_of(opacity), palette_of(theme).indexes(rgb).astype(np.int32))


def _rows(mask: Mask, colour: int | NDArray[np.int32]) -> Sprite:
    rows: Sprite = np.left_shift(mask, 16, dtype=np.int32)
    rows |= colour << 8
    return rows


@cache
def _two_coats(palette: Palette, first: Colour, second: Colour) -> Pixels:
    blends, under = palette.blends.reshape(OPAQUE + 1, 256, 256), palette.index(first)
    over = blends[1:, palette.index(second), under]
    return np.concatenate((blends[:, under].ravel(), over.repeat(256)))


class Canvas:
    """Shapes are placed by their centres, and cut off at the picture's edge."""

    def __init__(self, palette: Palette, pixels: Pixels) -> None:
        """It draws on a copy of the pixels."""
        self.palette = palette
        self._scanlines = scanlines(pixels)
        self.pixels = self._scanlines[:, 1:]

    @classmethod
    def blank(cls, theme: Theme, width: int, height: int, colour: Colour) -> "Canvas":
        palette = palette_of(theme)
        return cls(palette, np.broadcast_to(np.uint8(palette.index(colour)), (height, width)))

    def rectangle(self, left: int, top: int, width: int, height: int, colour: Colour) -> None:
        self.pixels[top : top + height, left : left + width] = self.palette.index(colour)

    def stamp(self, sprite: Sprite, centre: Spot) -> None:
        height, width = sprite.shape
        left, top = centre.x - width // 2, centre.y - height // 2
        below = self.pixels[max(top, 0) : max(top + height, 0), max(left, 0) : left + width]
        if below.shape != sprite.shape:
            sprite = sprite[max(-top, 0) :, max(-left, 0) :][: below.shape[0], : below.shape[1]]
        below[:] = self.palette.blends.take(sprite | below)

    def paint(self, mask: Mask, colour: Colour, centre: Spot) -> None:
        index, top = self.palette.index(colour), centre.y - len(mask) // 2
        for start in range(0, len(mask), BAND):
            band = mask[start : start + BAND]
            self.stamp(_rows(band, index), Spot(centre.x, top + start + len(band) // 2))

    def paste(self, patch: Pixels, corner: Spot) -> None:
        """Finished pixels, by their top left corner. They must fit."""
        height, width = patch.shape
        self.pixels[corner.y : corner.y + height, corner.x : corner.x + width] = patch

    def scatter(self, thin: Thin, border: Colour, ink: Colour) -> None:
        places = thin.y * self._scanlines.shape[1] + thin.x
        pixels, rows = self._scanlines.ravel()[1:], np.left_shift(thin.cover, 8, dtype=np.intp)
        pixels[places] = _two_coats(self.palette, border, ink).take(rows | pixels.take(places))

    def image(self) -> Image.Image:
        image = Image.fromarray(self.pixels)
        image.putpalette(self.palette.rgb)
        return image

    def scaled(self, width: int) -> "Canvas":
        image, height = self.image(), len(self.pixels) * width // self.pixels.shape[1]
        small, scale = np.empty((height, width), np.uint8), image.height / height
        method = Image.Resampling.BOX if scale.is_integer() else Image.Resampling.HAMMING
        for start in range(0, height, BAND):
            end = min(start + BAND, height)
            # With a margin, since each row takes in its neighbours.
            top = max(int((start - 2) * scale), 0)
            bottom = min(int((end + 2) * scale), image.height)
            band = image.crop((0, top, image.width, bottom)).convert("RGB")
            box = 0, start * scale - top, image.width, min(end * scale - top, band.height)
            band = band.resize((width, end - start), method, box)
            small[start:end] = self.palette.indexes(np.asarray(band))
        return Canvas(self.palette, small)

    def png(self) -> bytes:
        """A picture too busy for the size limit is compressed harder, and failing that, shrunk."""
        png = encode_png(self._scanlines, self.palette.rgb, thorough=False)
        canvas = self
        while len(png) >= MOST_BYTES:
            png = encode_png(canvas._scanlines, self.palette.rgb, thorough=True)
            if len(png) >= MOST_BYTES:
                canvas = self.scaled(canvas.pixels.shape[1] * 2 // 3)
        return png
