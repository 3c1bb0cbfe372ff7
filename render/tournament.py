"""A tournament's bracket, standings or cross-tables. More players take more columns."""

from dataclasses import dataclass, replace
from enum import Enum, auto
from typing import NamedTuple

from render import pieces
from render.canvas import Canvas, Mask, Spot
from render.png import encode_png, scanlines
from render.scenes import Plate, Theme
from render.text import legible, lettering, name_on, sentence
from render.themes import THEMES, Colour, mix

WIDTH, MOST_HEIGHT = 1080, 1280
MARGIN, HEADER, FOOTER, GUTTER = 16, 76, 68, 28
TALLEST_LINE = 76
MOST_COLUMNS = 4
MOST_LINES = 32  # In a column, or a phone would make them too small to read.
MOST_STANDINGS = 2 * MOST_LINES
LINES_ALONE = 24  # More take two columns.

_THEME = Theme.CLASSIC
_COLOURS = THEMES[_THEME]
_FADED = mix(_COLOURS.raised, _COLOURS.quiet_text, 0.7)
_GRID = mix(_COLOURS.raised, _COLOURS.quiet_text, 0.2)
_GRID_WIDTH = 620
_MOVEMENTS = {1: _COLOURS.best, -1: _COLOURS.mistake}


class Mark(Enum):
    PLAIN = auto()
    PLAYING = auto()
    OUT = auto()
    CHAMPION = auto()


_INKS = {
    Mark.PLAIN: _COLOURS.text,
    Mark.PLAYING: _COLOURS.last,
    Mark.OUT: _FADED,
    Mark.CHAMPION: _COLOURS.glow,
}


@dataclass(frozen=True, slots=True)
class Line:
    """A player. Only standings show the `tie_break`."""

    plate: Plate
    mark: Mark = Mark.PLAIN
    tie_break: str = ""


@dataclass(frozen=True, slots=True)
class Round:
    title: str
    matches: tuple[tuple[Line | None, Line | None], ...]


@dataclass(frozen=True, slots=True)
class BracketScene:
    """Each round has half the matches of the one before. As many rounds are drawn as fit."""

    rounds: tuple[Round, ...]
    footer: str = ""


@dataclass(frozen=True, slots=True)
class StandingsScene:
    """It has at most MOST_STANDINGS lines. `opponents` has a word for each line, or is empty."""

    title: str
    lines: tuple[Line, ...]
    footer: str = ""
    opponents: tuple[str, ...] = ()


@dataclass(frozen=True, slots=True)
class CrossRow:
    """A player's result against each row of the table, or None where they do not meet."""

    line: Line
    results: tuple[tuple[str, Mark] | None, ...]
    movement: int = 0  # 1 in a place that is promoted, and -1 in one that is relegated.


@dataclass(frozen=True, slots=True)
class CrossTable:
    title: str
    rows: tuple[CrossRow, ...]


@dataclass(frozen=True, slots=True)
class CrossScene:
    tables: tuple[CrossTable, ...]
    footer: str = ""


class _Cell(NamedTuple):
    left: int
    top: int
    width: int
    height: int

    @property
    def text_size(self) -> int:
        return min(round(self.height * 0.86), 46, self.width // 7 + 2)


def draw_bracket(scene: BracketScene) -> bytes:
    """A tall bracket is cut into parts, which stand side by side."""
    matches = len(scene.rounds[0].matches)
    parts = 1 if matches <= MOST_LINES // 4 else max(2, 2 * matches // MOST_LINES)
    rounds = scene.rounds[: MOST_COLUMNS // parts]
    foot = FOOTER if scene.footer else MARGIN
    pitch = min((MOST_HEIGHT - HEADER - foot) * parts // matches, 2 * TALLEST_LINE + 28)
    canvas = _blank(HEADER + pitch * matches // parts + foot)
    _draw_footer(canvas, scene.footer, HEADER + pitch * matches // parts)
    columns = _columns(parts * len(rounds))
    line_height = pitch * 10 // 22
    for part in range(parts):
        for depth, round_ in enumerate(rounds):
            left, width = columns[part * len(rounds) + depth]
            title = lettering(sentence(round_.title), 36, width)
            canvas.paint(title, _COLOURS.quiet_text, Spot(left + width // 2, HEADER // 2 + 4))
            count, span = len(round_.matches) // parts, pitch << depth
            for row, couple in enumerate(round_.matches[part * count : (part + 1) * count]):
                middle = HEADER + row * span + span // 2
                if depth:
                    _draw_fork(canvas, left, middle, span // 4)
                _draw_match(canvas, couple, _Cell(left, middle - line_height, width, line_height))
    return _png(canvas)


def draw_standings(scene: StandingsScene) -> bytes:
    count = len(scene.lines)
    columns = _columns(1 if count <= LINES_ALONE else 2)
    rows = -(-count // len(columns))
    height = min((MOST_HEIGHT - HEADER - FOOTER) // rows, TALLEST_LINE + 12)
    canvas = _blank(HEADER + rows * height + FOOTER)
    title = lettering(sentence(scene.title), 46, WIDTH - 2 * MARGIN)
    canvas.paint(title, _COLOURS.text, Spot(WIDTH // 2, HEADER // 2 + 2))
    for index, line in enumerate(scene.lines):
        left, width = columns[index // rows]
        cell = _Cell(left, HEADER + index % rows * height, width, height)
        if index % rows % 2 == 0:
            canvas.rectangle(*cell, _COLOURS.raised)
        opponent = scene.opponents[index] if scene.opponents else None
        _draw_standing(canvas, index + 1, line, cell, opponent)
    _draw_footer(canvas, scene.footer, HEADER + rows * height)
    return _png(canvas)


def draw_cross_tables(scene: CrossScene) -> bytes:
    """One below the other. A column's number is that of the opponent's row."""
    count = sum(len(table.rows) + 1 for table in scene.tables)
    foot = FOOTER if scene.footer else MARGIN
    height = min((MOST_HEIGHT - foot - MARGIN * len(scene.tables)) // count, TALLEST_LINE)
    canvas, top = _blank(count * height + MARGIN * len(scene.tables) + foot), 0
    for table in scene.tables:
        _draw_cross_table(canvas, table, _Cell(MARGIN, top + MARGIN, WIDTH - 2 * MARGIN, height))
        top += MARGIN + (len(table.rows) + 1) * height
    _draw_footer(canvas, scene.footer, top)
    return _png(canvas)


def _draw_cross_table(canvas: Canvas, table: CrossTable, head: _Cell) -> None:
    size, step = min(head.text_size, 40), min(_GRID_WIDTH // len(table.rows), 96)
    grid = head.left + head.width - step * len(table.rows)
    title = lettering(sentence(table.title), size, grid - head.left)
    middle = head.top + head.height // 2
    _paint_left_of(canvas, title, _COLOURS.text, head.left + 10 + title.shape[1], middle)
    for index, row in enumerate(table.rows):
        number = lettering(str(index + 1), size)
        canvas.paint(number, _FADED, Spot(grid + index * step + step // 2, middle))
        top = head.top + (index + 1) * head.height
        y, indent = top + head.height // 2, size + 22
        if index % 2 == 0:
            canvas.rectangle(*head._replace(top=top), _COLOURS.raised)
        if row.movement:
            canvas.rectangle(head.left, top + 4, 8, head.height - 8, _MOVEMENTS[row.movement])
        _paint_left_of(canvas, number, _FADED, head.left + indent, y)
        name = _Cell(head.left + indent, top, grid - head.left - indent, head.height)
        _draw_line(canvas, row.line, name, size)
        for column, result in enumerate(row.results):
            left = grid + column * step
            canvas.rectangle(left, top, step if result is None else 2, head.height, _GRID)
            if result:
                score = lettering(result[0], size - 4, step - 8, tightest=0.4)
                canvas.paint(score, _INKS[result[1]], Spot(left + step // 2, y))


def _draw_footer(canvas: Canvas, footer: str, top: int) -> None:
    small_print = lettering(sentence(footer), 34, WIDTH - 2 * MARGIN)
    _paint_left_of(canvas, small_print, _FADED, WIDTH - MARGIN, top + FOOTER // 2)


def _blank(height: int) -> Canvas:
    return Canvas.blank(_THEME, WIDTH, height, _COLOURS.page)


def _png(canvas: Canvas) -> bytes:
    """Never shrunk to save bytes, as a board may be, since its small print must stay legible."""
    return encode_png(scanlines(canvas.pixels), canvas.palette.rgb, thorough=True)


def _columns(count: int) -> list[tuple[int, int]]:
    """The left edge and the width of each."""
    width = (WIDTH - 2 * MARGIN - (count - 1) * GUTTER) // count
    return [(MARGIN + index * (width + GUTTER), width) for index in range(count)]


def _draw_fork(canvas: Canvas, left: int, middle: int, reach: int) -> None:
    """The lines from the two matches that feed the one at `left`."""
    half = GUTTER // 2
    for y in (middle - reach, middle + reach):
        canvas.rectangle(left - GUTTER, y - 2, half, 4, _FADED)
    canvas.rectangle(left - half - 2, middle - reach - 2, 4, 2 * reach + 4, _FADED)
    canvas.rectangle(left - half, middle - 2, half, 4, _FADED)


def _draw_match(canvas: Canvas, couple: tuple[Line | None, Line | None], upper: _Cell) -> None:
    left, middle, width = upper.left, upper.top + upper.height, upper.width
    box = pieces.panel(width, 2 * upper.height, 10)
    canvas.paint(box, _COLOURS.raised, Spot(left + width // 2, middle))
    if upper.height > TALLEST_LINE // 2:
        canvas.rectangle(left, middle - 1, width, 2, _COLOURS.page)
    for line, cell in zip(couple, (upper, upper._replace(top=middle)), strict=True):
        if line:
            _draw_line(canvas, line, cell, cell.text_size)


def _draw_standing(
    canvas: Canvas, rank: int, line: Line, cell: _Cell, opponent: str | None
) -> None:
    size, y = cell.text_size, cell.top + cell.height // 2
    if opponent is not None and cell.width < WIDTH // 2:
        size = min(size, 32)  # Four numbers share half a line with the name.
    indent, outdent = round(size * 1.6), round(size * 2.1)
    _paint_left_of(canvas, lettering(str(rank), size, indent - 4), _FADED, cell.left + indent, y)
    tie_break = lettering(line.tie_break, size, outdent - 12)
    _paint_left_of(canvas, tie_break, _FADED, cell.left + cell.width - 10, y)
    inner = cell._replace(left=cell.left + indent, width=cell.width - indent - outdent)
    if opponent is None:
        _draw_line(canvas, line, inner, size)
        return
    # From the left: the name, the opponent, and the score.
    score_width = round(size * 2.2)
    room = inner.width * 2 // 5 if cell.width > WIDTH // 2 else round(size * 1.8)
    right = inner.left + inner.width - score_width
    bare = replace(line, plate=replace(line.plate, score=""))
    _draw_line(canvas, bare, inner._replace(width=inner.width - score_width - room), size)
    other = lettering(legible(opponent), size, room, tightest=0.8)
    _paint_left_of(canvas, other, _FADED, right - room + other.shape[1], y)
    score = lettering(line.plate.score, size)
    _paint_left_of(canvas, score, _INKS[line.mark], right + score_width - size // 3, y)


def _draw_line(canvas: Canvas, line: Line, cell: _Cell, size: int) -> None:
    """A name, and its score at the right."""
    ink, y, padding = _INKS[line.mark], cell.top + cell.height // 2, size // 3
    score = lettering(line.plate.score, size)
    _paint_left_of(canvas, score, ink, cell.left + cell.width - padding, y)
    room = cell.width - 2 * padding - (score.shape[1] + padding if score.size else 0)
    name = lettering(name_on(line.plate), size, room, tightest=0.85)
    _paint_left_of(canvas, name, ink, cell.left + padding + name.shape[1], y)


def _paint_left_of(canvas: Canvas, mask: Mask, ink: Colour, right: int, y: int) -> None:
    canvas.paint(mask, ink, Spot(right - (mask.shape[1] + 1) // 2, y))
