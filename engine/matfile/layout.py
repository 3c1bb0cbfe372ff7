"""Takes a `.mat` file apart into games and their entries. It knows nothing of the rules."""

import re
from collections.abc import Iterator
from itertools import pairwise
from textwrap import dedent

from engine.errors import BadMatchFile
from engine.matfile.text import decoded
from engine.matfile.written import (
    Entry,
    Kind,
    WrittenGame,
    WrittenMatch,
    day_in,
    not_a_match,
    signed_board,
    tidy_name,
)
from engine.position import Position, Side

MAX_BYTES = 1024 * 1024
_MAX_LINE = 1000
_RIGHT_COLUMN = 34
# A lone entry after a gap this wide stands in the right column.
_WIDE_GAP = 14
_REMARK_COLUMN = 24


_FLAGS = re.IGNORECASE | re.ASCII
_OPENERS = {
    Kind.ROLL: r"\d\d ?:",
    Kind.DOUBLE: r"(?:re)?doubles?\b",
    Kind.BEAVER: r"(?:beaver|raccoon)s?\b",
    Kind.TAKE: r"(?:take|accept)s?\b",
    Kind.PASS: r"(?:drops?|pass(?:es)?|rejects?)\b",
    Kind.RESIGN: r"(?:resign(?:s|ed)?|loss?es|lost|forfeit(?:s|ed)?|timed? ?out|out of time)\b",
    Kind.WIN: r"wins?\s+\d",
}
_OPENER = re.compile(
    r"(?<!\S)(?:{})".format(
        "|".join(f"(?P<{kind.name}>{start})" for kind, start in _OPENERS.items())
    ),
    _FLAGS,
)
_HEADER = re.compile(r"^[ \t]*+(\d{1,9})[ \t-]*+points?[ \t]++match\b", _FLAGS | re.MULTILINE)
_GAME = re.compile(r"^[ \t]*+game[ \t]*+(\d{1,6})\b[^:\n]*+$", _FLAGS | re.MULTILINE)
_TAG = re.compile(r'^[ \t]*+;[ \t]*+\[(\w++)[ \t]++"([^"\n]*+)"', _FLAGS | re.MULTILINE)
_SET_UP = re.compile(r"\s*+;\s*+set\s++pos\s*+=", _FLAGS)
_POINTS = re.compile(r":\s*+(\d{1,6})(?!\S)", _FLAGS)
_MOVE_NUMBER = re.compile(r"\s*+(\d{1,6})\)", _FLAGS)
_REPEATED_NUMBER = re.compile(r"(?<=\s)\d++\)(?=\s|$)", _FLAGS)
_SNOWIE_DUMP = re.compile(r"(?<=play)\s*+\((.*?);\)", _FLAGS)
# In a dump, twelve fields come before the board, and the next roll's dice after it.
_DUMPED_BOARD = re.compile(r"(?:[^;]*+;){12}((?:-?\d{1,2};){26})\d;\d", _FLAGS)
_RATING = re.compile(r",\s*+\d{1,4}(?:\.\d*+)?(?:/\d++)?\s*+$", _FLAGS)
# Words with no play in them, in the right column, such as the reason why a game ended.
_REMARK = re.compile(r"(?<=  )[^\W\d_][^/]*+$")
_PADDING = re.compile(r"(?:   |\t\t {0,2})\S")
_COLOUR = re.compile(r"\x1b\[[0-9;]{0,20}m")  # In text that was copied from a terminal.
_ODD_SPACE = re.compile(r"[^\S\n\t]|[\x00-\x08\x0e-\x1f\x7f-\x9f\ufeff]")


def take_apart(data: bytes) -> WrittenMatch:
    """Raises BadMatchFile unless the bytes are laid out as one match."""
    text = _ODD_SPACE.sub(
        " ", re.sub(r"\r\n?|[\u2028\u2029]", "\n", _COLOUR.sub("", decoded(data)))
    )
    header = _HEADER.search(text)
    first_game = header and _GAME.search(text, header.end())
    if not first_game:
        raise not_a_match()
    if len(data) > MAX_BYTES:
        raise BadMatchFile("That file is over 1 MB, which is too large for a match.")
    preamble, text = text[: first_game.start()], text[first_game.start() :]
    length = int(_HEADER.findall(preamble)[-1])
    tags = {tag.lower(): value.strip().lower() for tag, value in _TAG.findall(preamble)}
    aligned = _PADDING.search(text) is not None
    parts = _GAME.split(_without_tabs(text))[1:]
    games = (
        _game(int(number), body, aligned=aligned)
        for number, body in zip(parts[::2], parts[1::2], strict=True)
    )
    return WrittenMatch(length, tags, tuple(games), day_in(tags.get("eventdate", "")))


def _without_tabs(text: str) -> str:
    # Editors differ on a tab's width, but the longest run of them reaches about the right column.
    longest = max(map(len, re.findall(r"(?<!\t)\t++(?= *+\S)", text)), default=1)
    return text.replace("\t", " " * min(max(round(_RIGHT_COLUMN / longest), 1), 8))


def _game(number: int, body: str, *, aligned: bool) -> WrittenGame:
    lines = dedent("\n".join(filter(_matters, body.split("\n")))).split("\n")
    if any(len(line.rstrip()) > _MAX_LINE for line in lines):
        raise BadMatchFile("Game {game} has a line that is too long to be a move.", game=number)
    heading = lines[0].strip()
    scores = list(_POINTS.finditer(heading))
    if len(scores) < 2:
        raise BadMatchFile("Game {game} lacks its line of names and scores.", game=number)
    if any(map(_HEADER.match, lines[1:])):
        raise BadMatchFile("That file holds more than one match. Send them one at a time.")
    left, right = scores[0], scores[-1]
    names = _name(heading[: left.start()]), _name(heading[left.end() : right.start()])
    entries = _entries(lines[1:], heading[: left.end()], aligned=aligned)
    return WrittenGame(number, names, (int(left[1]), int(right[1])), tuple(entries))


def _name(written: str) -> str:
    return tidy_name(_RATING.sub("", written))


def _matters(line: str) -> bool:
    return line.lstrip()[:1] not in ("", ";") or _SET_UP.match(line) is not None


def _entries(lines: list[str], left_heading: str, *, aligned: bool) -> Iterator[Entry]:
    move, won = 1, False
    for line in lines:
        entries: list[Entry] = []
        if set_up := _SET_UP.match(line):
            entries.append(Entry(move, None, Kind.SET_UP, line[set_up.end() :].strip()))
        elif numbered := _MOVE_NUMBER.match(line):
            move, row = int(numbered[1]), line[numbered.end() :]
            # Some exporters copy the left name and score into the empty half of the first row.
            if move == 1 and row.lstrip().startswith(left_heading):
                row = row.replace(left_heading, " " * _WIDE_GAP, 1)
            entries += _row(move, row, aligned=aligned)
        elif not won and _OPENER.match(line.lstrip()):  # What follows a game is a note.
            entries += _row(move, line, aligned=aligned and line[0].isspace())
        won = won or any(entry.kind is Kind.WIN for entry in entries)
        yield from entries


def _row(move: int, row: str, *, aligned: bool) -> Iterator[Entry]:
    boards = [_dumped_board(dump) for dump in _SNOWIE_DUMP.findall(row)]
    row = _REPEATED_NUMBER.sub(" ", _SNOWIE_DUMP.sub("", row))
    gap = len(row) - len(row.lstrip())
    kinds = {found.start(): Kind[str(found.lastgroup)] for found in _OPENER.finditer(row)}
    remark = aligned and gap < _WIDE_GAP and _REMARK.search(row, _REMARK_COLUMN)
    if remark and [kinds[start] for start in kinds if start <= remark.start()] == [Kind.ROLL]:
        kinds[remark.start()] = Kind.UNKNOWN
    starts = sorted({gap, *kinds, len(row)})
    first: Side | None = None
    if gap >= _WIDE_GAP:
        first = Side.BLACK
    elif aligned or len(starts) > 2:
        first = Side.WHITE
    for start, end in pairwise(starts):
        side = first if start == gap else Side.BLACK
        text = " ".join(row[start:end].split())
        board = boards.pop(0) if boards and text.lower().endswith("play") else None
        yield Entry(move, side, kinds.get(start, Kind.UNKNOWN), text, board)


def _dumped_board(dump: str) -> Position | None:
    """Snowie writes an illegal play as the board that it left, seen by the next side to roll."""
    if not (found := _DUMPED_BOARD.fullmatch(dump)):
        return None
    their_bar, *points, own_bar = map(int, found[1].split(";")[:-1])
    return signed_board([-abs(their_bar), *points, abs(own_bar)]).flipped()
