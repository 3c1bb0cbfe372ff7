"""The coach's figures as pictures: tables with column heads, and heat maps of the 21 rolls."""

from dataclasses import dataclass
from itertools import accumulate

from engine.rules import Dice
from render import pieces
from render.canvas import Canvas, Spot
from render.palette import OPAQUE
from render.scenes import Plate, Theme
from render.text import legible, lettering, sentence
from render.themes import THEMES, Colour, mix

WIDTH, MARGIN = 1080, 20
TITLE, HEAD, ROW, NOTE = 104, 56, 92, 52  # The heights of the kinds of line.
TYPE, SMALL_TYPE = 38, 32
CELL, MAP_GAP = 78, 44
# A map of small differences would look dramatic if its colours always ran the whole way.
LEAST_SPREAD = 0.3
TINTS = 0, 3, 5, 8  # In eighths. The palette has few colours to spare for more.


@dataclass(frozen=True, slots=True)
class Column:
    """Neighbouring columns with the same `group` have it as a head above their own."""

    head: Plate
    width: int
    group: Plate | None = None


@dataclass(frozen=True, slots=True)
class Line:
    name: Plate
    cells: tuple[str, ...]
    best: bool = False
    own: bool = False


@dataclass(frozen=True, slots=True)
class Table:
    head: Plate
    columns: tuple[Column, ...]
    lines: tuple[Line, ...]


@dataclass(frozen=True, slots=True)
class TablesScene:
    """A `Plate` here is any few words, with a fallback for a script that cannot be drawn."""

    title: Plate
    tables: tuple[Table, ...]
    own_note: Plate  # What the marked line is.
    note: Plate
    theme: Theme = Theme.CLASSIC


@dataclass(frozen=True, slots=True)
class RollMap:
    name: Plate
    equities: tuple[tuple[Dice, float], ...]


@dataclass(frozen=True, slots=True)
class RollsScene:
    """One or two maps on one scale of colours, in which `middle` is neither good nor bad."""

    title: Plate
    maps: tuple[RollMap, ...]
    middle: float
    good: Plate
    bad: Plate
    theme: Theme = Theme.CLASSIC


def draw_tables(scene: TablesScene) -> bytes:
    colours = THEMES[scene.theme]
    has_own = any(line.own for table in scene.tables for line in table.lines)
    height = TITLE + sum(map(_height, scene.tables)) + NOTE * (1 + has_own) + MARGIN
    canvas, y = _titled(scene.theme, scene.title, height), TITLE
    for table in scene.tables:
        _draw_table(canvas, scene.theme, table, y)
        y += _height(table)
    if has_own:
        _draw_key(canvas, scene.theme, scene.own_note, colours.glow, Spot(MARGIN, y + NOTE // 2))
        y += NOTE
    note = Spot(MARGIN, y + NOTE // 2)
    _write(canvas, _words(scene.note), SMALL_TYPE, WIDTH - 2 * MARGIN, colours.quiet_text, note)
    return canvas.png()


def _height(table: Table) -> int:
    heads = 1 + any(column.group for column in table.columns)
    return heads * HEAD + len(table.lines) * ROW + MARGIN


def _draw_table(canvas: Canvas, theme: Theme, table: Table, top: int) -> None:
    colours, columns = THEMES[theme], table.columns
    widths = [column.width for column in columns]
    edges = list(accumulate(widths, initial=WIDTH - MARGIN - sum(widths)))
    centres = [edge + width // 2 for edge, width in zip(edges, widths, strict=False)]
    left, room = 2 * MARGIN, edges[0] - 2 * MARGIN - 12

    groups = dict.fromkeys(column.group for column in columns if column.group)
    for group in groups:
        under = [place for place, column in enumerate(columns) if column.group == group]
        start, end = edges[under[0]] + 10, edges[under[-1] + 1] - 10
        words = lettering(_words(group), SMALL_TYPE, end - start)
        canvas.paint(words, colours.quiet_text, Spot((start + end) // 2, top + HEAD // 2))
        canvas.rectangle(start, top + HEAD - 4, end - start, 2, colours.quiet_text)
    y = top + HEAD * bool(groups) + HEAD // 2
    _write(canvas, _words(table.head), SMALL_TYPE, room, colours.quiet_text, Spot(left, y))
    for column, x in zip(columns, centres, strict=True):
        head = lettering(_words(column.head), SMALL_TYPE, column.width - 8)
        canvas.paint(head, colours.quiet_text, Spot(x, y))

    for place, line in enumerate(table.lines):
        middle = y + HEAD // 2 + place * ROW + ROW // 2
        _draw_band(canvas, theme, middle, own=line.own)
        ink = colours.best if line.best else colours.text
        _write_wrapped(canvas, _words(line.name), room, ink, Spot(left, middle))
        for cell, column, x in zip(line.cells, columns, centres, strict=True):
            canvas.paint(lettering(cell, TYPE, column.width - 10), ink, Spot(x, middle))


def _draw_band(canvas: Canvas, theme: Theme, middle: int, *, own: bool) -> None:
    width, height, centre = WIDTH - 2 * MARGIN, ROW - 8, Spot(WIDTH // 2, middle)
    if own:
        canvas.paint(pieces.panel(width + 10, height + 10, 17), THEMES[theme].glow, centre)
    canvas.paint(pieces.panel(width, height, 12), THEMES[theme].raised, centre)


def _write_wrapped(canvas: Canvas, text: str, room: int, ink: Colour, start: Spot) -> None:
    """A play of four moves takes two lines."""
    words = text.split()
    if len(words) < 2 or lettering(text, TYPE).shape[1] <= room * 1.1:
        _write(canvas, text, TYPE, room, ink, start)
        return
    half = (len(words) + 1) // 2
    for part, rise in ((words[:half], -19), (words[half:], 19)):
        _write(canvas, " ".join(part), SMALL_TYPE, room, ink, Spot(start.x, start.y + rise))


def draw_rolls(scene: RollsScene) -> bytes:
    colours = THEMES[scene.theme]
    cell = CELL if len(scene.maps) > 1 else CELL * 4 // 3
    side = 6 * cell + HEAD - 20
    height = TITLE + ROW + side + 2 * NOTE + 2 * MARGIN
    canvas = _titled(scene.theme, scene.title, height)
    apart = (abs(equity - scene.middle) for each in scene.maps for _roll, equity in each.equities)
    spread = max(LEAST_SPREAD, *apart)
    left = (WIDTH - len(scene.maps) * (side + MAP_GAP) + MAP_GAP) // 2
    for place, roll_map in enumerate(scene.maps):
        x = left + place * (side + MAP_GAP)
        ink = colours.best if place == 0 and len(scene.maps) > 1 else colours.text
        name = lettering(_words(roll_map.name), TYPE + 4, side)
        canvas.paint(name, ink, Spot(x + side // 2, TITLE + ROW // 2 - 8))
        _draw_map(canvas, scene, roll_map, spread, cell, Spot(x + side - 6 * cell, TITLE + ROW))
    y = TITLE + ROW + side + MARGIN + NOTE // 2
    _draw_key(canvas, scene.theme, scene.good, colours.ahead, Spot(MARGIN, y))
    _draw_key(canvas, scene.theme, scene.bad, colours.mistake, Spot(MARGIN, y + NOTE))
    return canvas.png()


def _draw_map(
    canvas: Canvas, scene: RollsScene, roll_map: RollMap, spread: float, cell: int, corner: Spot
) -> None:
    """A triangle with a row for the higher die and a column for the lower."""
    colours, box = THEMES[scene.theme], pieces.panel(cell - 4, cell - 4, 8)
    for die in range(1, 7):
        digit, along = lettering(str(die), TYPE), die * cell - cell // 2
        canvas.paint(digit, colours.quiet_text, Spot(corner.x - 22, corner.y + along))
        canvas.paint(digit, colours.quiet_text, Spot(corner.x + along, corner.y + 6 * cell + 24))
    for (high, low), equity in roll_map.equities:
        centre = Spot(corner.x + low * cell - cell // 2, corner.y + high * cell - cell // 2)
        strength = TINTS[round((len(TINTS) - 1) * (abs(equity - scene.middle) / spread) ** 0.7)]
        tint = colours.ahead if equity > scene.middle else colours.mistake
        canvas.paint(
            box, mix(colours.page, tint, strength / OPAQUE) if strength else colours.raised, centre
        )
        ink = colours.page if strength == OPAQUE else colours.text
        figures = f"{round(100 * equity):+}".replace("-", "−")
        canvas.paint(
            lettering(figures, cell * 7 // 16 if cell < 96 else 42, cell - 10), ink, centre
        )


def _titled(theme: Theme, title: Plate, height: int) -> Canvas:
    canvas = Canvas.blank(theme, WIDTH, height, THEMES[theme].page)
    words = lettering(_words(title), 48, WIDTH - 2 * MARGIN)
    canvas.paint(words, THEMES[theme].text, Spot(WIDTH // 2, TITLE // 2))
    return canvas


def _draw_key(canvas: Canvas, theme: Theme, words: Plate, colour: Colour, start: Spot) -> None:
    canvas.paint(pieces.panel(30, 30, 8), colour, Spot(start.x + 15, start.y))
    ink, room = THEMES[theme].quiet_text, WIDTH - start.x - 46 - MARGIN
    _write(canvas, _words(words), SMALL_TYPE, room, ink, Spot(start.x + 46, start.y))


def _write(canvas: Canvas, text: str, size: int, room: int, ink: Colour, start: Spot) -> None:
    """From the left, where `Canvas.paint` centres."""
    words = lettering(text, size, room)
    canvas.paint(words, ink, Spot(start.x + words.shape[1] // 2, start.y))


def _words(plate: Plate) -> str:
    return sentence(plate.name) or legible(plate.fallback)
