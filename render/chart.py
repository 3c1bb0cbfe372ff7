"""A line chart, such as winning chances through a game or a rating over time."""

import math
from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np
from PIL import Image, ImageDraw

from render import pieces
from render.canvas import BAND, Canvas, Mask, Spot
from render.palette import OPAQUE
from render.scenes import ChartScene
from render.text import legible, lettering, name_on, sentence
from render.themes import THEMES, Colour

WIDTH, HEIGHT = 1080, 800
MARGIN = 36
LINE = 7
DOT = 26  # the radius of a numbered mark
OVERSAMPLE = 3
MOST_POINTS = 250  # More would be finer than the line is wide.


def draw_chart(scene: ChartScene) -> bytes:
    """The scene as a PNG."""
    if not all(map(math.isfinite, scene.values + scene.second)):
        raise ValueError("A chart's values must be finite.")
    colours = THEMES[scene.theme]
    canvas = Canvas.blank(scene.theme, WIDTH, HEIGHT, colours.page)
    title, footer = sentence(scene.title), sentence(scene.footer)
    canvas.paint(lettering(title, 52, WIDTH - 2 * MARGIN), colours.text, Spot(WIDTH // 2, 60))
    small_print = lettering(footer, 36, WIDTH - 2 * MARGIN)
    canvas.paint(small_print, colours.quiet_text, Spot(WIDTH // 2, HEIGHT - 46))

    low, high, ticks = _axis(scene)
    labels = {tick: lettering(legible(f"{tick:.10g}{scene.unit}"), 36, 240) for tick in ticks}
    legend = 56 if scene.above or scene.below else 0
    plot = _Plot(
        left=MARGIN + 24 + max(label.shape[1] for label in labels.values()),
        top=160 + (56 if scene.line_names else legend),
        bottom=HEIGHT - (116 if footer else 56) - legend,
        low=low,
        high=high,
    )
    _draw_grid(canvas, scene, plot, labels)
    _draw_legend(canvas, scene, plot)
    _draw_key(canvas, scene, plot)
    if scene.values:
        _draw_line(canvas, scene, plot)
        _draw_dots(canvas, scene, plot)
    if scene.values and not (scene.bounds or scene.line_names):
        _draw_latest(canvas, scene, plot)
    return canvas.png()


@dataclass(frozen=True, slots=True)
class _Plot:
    left: int
    top: int
    bottom: int
    low: float
    high: float
    right: int = WIDTH - MARGIN - 12

    def x(self, index: int, count: int) -> float:
        return self.left + (self.right - self.left) * (index / (count - 1) if count > 1 else 0.5)

    def y(self, value: float) -> float:
        share = min(max((value - self.low) / (self.high - self.low), 0), 1)
        return self.bottom - (self.bottom - self.top) * share


def _axis(scene: ChartScene) -> tuple[float, float, list[float]]:
    """The ends of the axis, and the round numbers to write along it."""
    floor = [0] if scene.line_names else [] if scene.baseline is None else [scene.baseline]
    shown = [*scene.values, *scene.second, *floor] or [0]
    low, high = scene.bounds or (min(shown), max(shown))
    if high - low <= 1e-6 * max(abs(high), 1):
        spread = max(abs(high) / 100, 1)
        low, high = (max(low - spread, 0) if low >= 0 else low - spread), high + spread
    rough = (high - low) / 4
    power = 10.0 ** math.floor(math.log10(rough))
    step = next(power * each for each in (1, 2, 2.5, 5, 10) if power * each >= rough * 0.999)
    first, last = math.floor(low / step + 1e-9), math.ceil(high / step - 1e-9)
    ticks = [round(count * step, 10) for count in range(first, last + 1)]
    if not scene.bounds:
        low, high = ticks[0], ticks[-1]
    return low, high, [tick for tick in ticks if low <= tick <= high]


def _draw_grid(canvas: Canvas, scene: ChartScene, plot: _Plot, labels: dict[float, Mask]) -> None:
    colours, width = THEMES[scene.theme], plot.right - plot.left
    for tick, label in labels.items():
        y = round(plot.y(tick))
        canvas.rectangle(plot.left, y - 1, width, 3, colours.raised)
        canvas.paint(label, colours.quiet_text, Spot(plot.left - 24 - label.shape[1] // 2, y))
    if scene.baseline is not None:
        canvas.rectangle(plot.left, round(plot.y(scene.baseline)) - 1, width, 3, colours.quiet_text)


def _tints(scene: ChartScene) -> tuple[Colour, Colour]:
    """For what is above the baseline, and for what is below it."""
    return THEMES[scene.theme].ahead, THEMES[scene.theme].mistake


def _draw_legend(canvas: Canvas, scene: ChartScene, plot: _Plot) -> None:
    rows = plot.top - 54, plot.bottom + 54
    for plate, tint, y in zip((scene.above, scene.below), _tints(scene), rows, strict=True):
        if plate:
            name = lettering(name_on(plate), 40, 640, tightest=0.8)
            canvas.paint(pieces.panel(30, 30, 8), tint, Spot(plot.left + 15, y))
            spot = Spot(plot.left + 46 + name.shape[1] // 2, y)
            canvas.paint(name, THEMES[scene.theme].text, spot)


def _draw_key(canvas: Canvas, scene: ChartScene, plot: _Plot) -> None:
    colours, x, y = THEMES[scene.theme], plot.left, plot.top - 64
    both = (scene.values, colours.text), (scene.second, colours.glow)
    for name, (values, colour) in zip(scene.line_names, both, strict=False):
        canvas.paint(pieces.panel(48, 12, 6), colour, Spot(x + 24, y))
        x += 62
        for words in (sentence(name), legible(f"{values[-1]:.1f}")):
            label = lettering(words, 40, 260)
            canvas.paint(label, colour, Spot(x + label.shape[1] // 2, y))
            x += label.shape[1] + 16
        x += 40


def _draw_line(canvas: Canvas, scene: ChartScene, plot: _Plot) -> None:
    count, centre = len(scene.values), Spot(WIDTH // 2, HEIGHT // 2)
    points = [(plot.x(index, count), plot.y(scene.values[index])) for index in _thinned(scene)]
    if scene.baseline is not None:
        level = plot.y(scene.baseline)
        rows = np.arange(HEIGHT, dtype=np.float32)[:, None]
        across, down = np.transpose(points)
        curve = np.interp(np.arange(WIDTH), across, down, left=level, right=level)
        areas = (curve <= rows) & (rows < level - 1), (level + 2 <= rows) & (rows < curve)
        for area, tint in zip(areas, _tints(scene), strict=True):
            canvas.paint(area * np.uint8(OPAQUE * 3 // 8), tint, centre)
    width = LINE if count <= 120 else LINE - 3
    if scene.second:
        second = [(plot.x(index, count), plot.y(each)) for index, each in enumerate(scene.second)]
        canvas.paint(_stroke([second], width), THEMES[scene.theme].glow, centre)
    canvas.paint(_stroke([points], width), THEMES[scene.theme].text, centre)


def _thinned(scene: ChartScene) -> list[int]:
    """The indexes worth drawing: both ends, the marks, and each stretch's peak and trough."""
    values, count = scene.values, len(scene.values)
    stretch = math.ceil(count / MOST_POINTS)
    kept = {0, count - 1, *(mark for mark in scene.marks if 0 <= mark < count)}
    for start in range(0, count, stretch):
        indexes = range(start, min(start + stretch, count))
        kept |= {min(indexes, key=values.__getitem__), max(indexes, key=values.__getitem__)}
    return sorted(kept)


def _stroke(paths: Sequence[Sequence[tuple[float, float]]], width: int) -> Mask:
    mask = np.empty((HEIGHT, WIDTH), np.uint8)
    for top in range(0, HEIGHT, BAND):
        band = mask[top : top + BAND]
        image = Image.new("L", (WIDTH * OVERSAMPLE, len(band) * OVERSAMPLE))
        pen = ImageDraw.Draw(image)
        for points in paths:
            large = [(round(x * OVERSAMPLE), round((y - top) * OVERSAMPLE)) for x, y in points]
            pen.line(large, OPAQUE, width * OVERSAMPLE)
            for point in large:
                pen.circle(point, width * OVERSAMPLE // 2, OPAQUE)
        band[:] = np.asarray(image.reduce(OVERSAMPLE))
    return mask


def _draw_dots(canvas: Canvas, scene: ChartScene, plot: _Plot) -> None:
    colours, count = THEMES[scene.theme], len(scene.values)

    def at(index: int) -> Spot:
        return Spot(round(plot.x(index, count)), round(plot.y(scene.values[index])))

    def dot(spot: Spot, radius: int, colour: Colour) -> None:
        for reach, ink in ((radius + 4, colours.page), (radius, colour)):
            canvas.paint(pieces.panel(2 * reach, 2 * reach, reach), ink, spot)

    for index in range(count) if count <= 20 else [count - 1]:
        dot(at(index), 11, colours.text)
    marks = {number: at(index) for number, index in enumerate(scene.marks, 1) if 0 <= index < count}
    placed = dict(zip(marks, _spread_out(list(marks.values()), plot.top, plot.bottom), strict=True))
    stems = [(marks[number], spot) for number, spot in placed.items() if spot != marks[number]]
    if stems:
        canvas.paint(_stroke(stems, 4), colours.glow, Spot(WIDTH // 2, HEIGHT // 2))
    for foot, _mark in stems:
        dot(foot, 8, colours.glow)
    for number, spot in placed.items():
        dot(spot, DOT, colours.glow)
        canvas.paint(lettering(str(number), 38), colours.page, spot)


def _spread_out(wanted: list[Spot], top: int, bottom: int) -> list[Spot]:
    """For each mark in turn, the nearest place where it hides no other."""
    gap, placed = 2 * DOT + 8, list[Spot]()
    for spot in wanted:
        around = (
            Spot(spot.x + across * gap, spot.y + down * gap)
            for across in range(-4, 5)
            for down in range(-9, 10)
        )
        free = (
            each
            for each in around
            if top <= each.y <= bottom
            and DOT < each.x < WIDTH - DOT
            and all(math.dist(each, other) >= gap for other in placed)
        )
        # Straight above or below is best, since the mark then stays at its moment of the game.
        costs = {each: 3 * abs(each.x - spot.x) + abs(each.y - spot.y) for each in free}
        placed.append(min(costs, key=costs.__getitem__, default=spot))
    return placed


def _draw_latest(canvas: Canvas, scene: ChartScene, plot: _Plot) -> None:
    """The last value in figures, on the side of its dot that the line leaves free."""
    colours, values = THEMES[scene.theme], scene.values
    figures = f"{round(values[-1], 0 if abs(values[-1]) >= 100 else 1) + 0:.10g}{scene.unit}"
    label = lettering(legible(figures), 40, 240)
    width, recent = label.shape[1] + 32, values[-len(values) // 8 - 1 :]
    y = round(plot.y(values[-1]))
    is_falling = values[-1] < sum(recent) / len(recent) and y + 40 < plot.bottom
    x = min(round(plot.x(len(values) - 1, len(values))), WIDTH - 16 - width // 2)
    spot = Spot(x, y + (52 if is_falling else -52))
    canvas.paint(pieces.panel(width, 56, 14), colours.text, spot)
    canvas.paint(label, colours.page, spot)
