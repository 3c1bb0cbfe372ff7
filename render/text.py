"""Words as masks: only what the font can draw, made to fit the room they have."""

import threading
import unicodedata
from functools import cache, lru_cache
from io import BytesIO

import numpy as np
import pymupdf_fonts
from PIL import Image, ImageDraw, ImageFont, features

from render.canvas import Mask
from render.packing import Packed
from render.palette import OPAQUE
from render.scenes import Plate

CAN_SHAPE = bool(features.check("raqm"))
LONGEST = 120
MOST_MARKS = 2
# Each size holds its own copy of the font, so other sizes are scaled down from these.
FONT_SIZES = (42, 64)

# Persian's half space, and the direction marks that cannot reverse the letters of a word.
_SHAPING_HINTS = "\u200c\u200e\u200f\u2066\u2067\u2068\u2069"
_OPACITIES = [round(grey * OPAQUE / 255) for grey in range(256)]
_freetype = threading.Lock()  # A FreeType face serves one thread at a time.


def name_on(plate: Plate) -> str:
    """The name as a picture shows it: the fallback, if no letter or digit of it can be drawn."""
    name = legible(plate.name)
    return name if any(char.isalnum() for char in name) else legible(plate.fallback)


def legible(text: str) -> str:
    """The text without the characters that the font lacks and the words it cannot shape."""
    return " ".join(word for word in _words(text) if CAN_SHAPE or not _needs_shaping(word))


def sentence(text: str) -> str:
    """Like `legible`, but all or nothing, since the remains of a sentence would mislead."""
    words = _words(text)
    return " ".join(words) if CAN_SHAPE or not any(map(_needs_shaping, words)) else ""


@lru_cache(maxsize=48)
def lettering(text: str, size: int, room: int = 1000, *, tightest: float = 0.6) -> Mask:
    """A line of legible text at most `room` pixels wide, its capitals centred in the mask.

    It shrinks to `tightest` times its size before it is cut short.
    """
    return _packed(text, size, room, tightest).unpacked()


@lru_cache(maxsize=512)
def _packed(text: str, size: int, room: int, tightest: float) -> Packed:
    return Packed.of(_typeset(_directed(text), size, room, tightest))


def _typeset(text: str, size: int, room: int, tightest: float) -> Mask:
    drawn_size = next(each for each in FONT_SIZES if each >= size)
    with _freetype:
        font = _font(drawn_size, CAN_SHAPE)
        text, length = _shortened(text, font, room / tightest * drawn_size / size)
        # Some letters reach beyond the length that they claim.
        image = Image.new("L", (int(length) + 2 * drawn_size, round(drawn_size * 0.75) * 2))
        baseline = image.height // 2 + round(drawn_size * 0.345)
        ImageDraw.Draw(image).text((drawn_size, baseline), text, 255, font, anchor="ls")
    if not (inked := image.getbbox()):
        return np.zeros((0, 0), np.uint8)
    image = image.crop((inked[0], 0, inked[2], image.height))
    scale = min(size / drawn_size, room / image.width)
    fitted = max(1, round(image.width * scale)), max(1, round(image.height * scale))
    return np.asarray(image.resize(fitted, Image.Resampling.HAMMING).point(_OPACITIES))


def _directed(text: str) -> str:
    """Read the way most of its words do, whichever alphabet a leading name is in."""
    words = [word for word in text.split() if any(map(str.isalpha, word))]
    leftward = sum(any(map(_runs_leftward, word)) for word in words)
    if leftward == 0 or 2 * leftward == len(words) or text[0] in _SHAPING_HINTS:
        return text
    return ("\u200f" if 2 * leftward > len(words) else "\u200e") + text


def _shortened(text: str, font: ImageFont.FreeTypeFont, room: float) -> tuple[str, float]:
    """The text, cut short if need be, and its length in pixels."""
    shown = text
    while (length := font.getlength(shown)) > room and text:
        text = text[: min(len(text) - 1, int(len(text) * room / length))].rstrip()
        shown = text + "…"
    return shown, length


def _words(text: str) -> list[str]:
    kept = []
    marks_allowed = 0
    for char in unicodedata.normalize("NFC", text[: 8 * LONGEST]):
        if not _is_mark(char):
            kept.append(drawn := _stand_in(char))
            marks_allowed = MOST_MARKS if drawn.isalpha() else 0
        # Real accents have been joined to their letters by now; loose ones are decoration.
        elif marks_allowed and char >= "\u0590" and _in_font(char):
            kept.append(char)
            marks_allowed -= 1
    return [word for word in "".join(kept)[:LONGEST].split() if word.strip(_SHAPING_HINTS)]


def _stand_in(char: str) -> str:
    """The character itself, the plain form of a fancy letter, or nothing."""
    if char.isspace():
        return " "
    if char in _SHAPING_HINTS:
        return char if CAN_SHAPE else ""
    if unicodedata.category(char).startswith("C"):
        return ""
    if _in_font(char):
        return char
    plain = unicodedata.normalize("NFKC", char)
    return plain if all(map(_in_font, plain)) else ""


def _is_mark(char: str) -> bool:
    return unicodedata.category(char).startswith("M")


def _needs_shaping(word: str) -> bool:
    return any(_is_mark(char) or _runs_leftward(char) for char in word)


def _runs_leftward(char: str) -> bool:
    return unicodedata.bidirectional(char) in ("R", "AL")


@lru_cache(maxsize=4096)
def _in_font(char: str) -> bool:
    return _glyph(char) != _missing_glyph()


@cache
def _missing_glyph() -> bytes:
    return _glyph("\uffff")


def _glyph(char: str) -> bytes:
    image = Image.new("L", (64, 64))
    with _freetype:
        ImageDraw.Draw(image).text((16, 0), char, 255, _font(FONT_SIZES[0], False))
    return image.tobytes()


@cache
def _font(size: int, shaped: bool) -> ImageFont.FreeTypeFont:
    layout = ImageFont.Layout.RAQM if shaped else ImageFont.Layout.BASIC
    return ImageFont.truetype(BytesIO(pymupdf_fonts.myfont("figbo")), size, layout_engine=layout)
