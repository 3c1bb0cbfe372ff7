"""A match as it is written in a file of any format, before it is checked against the rules."""

import re
from collections.abc import Iterable, Iterator, Sequence
from contextlib import suppress
from dataclasses import dataclass
from datetime import date
from enum import StrEnum
from typing import NamedTuple

from engine.errors import BadMatchFile
from engine.ids import write_board
from engine.notation import point_name
from engine.position import BAR, Position, Side

_MAX_NAME = 64


class Kind(StrEnum):
    ROLL = "roll"
    DOUBLE = "double"
    BEAVER = "beaver"
    TAKE = "take"
    PASS = "pass"
    RESIGN = "resign"
    WIN = "win"
    SET_UP = "set_up"
    HINT = "hint"  # The side on roll was only thinking about the cube.
    MISSING = "missing"
    UNKNOWN = "unknown"


class Entry(NamedTuple):
    """What one side did, in a `.mat` file's words. The side is None where the file hides it.

    `board` is what a roll left, as its side sees it, where the file records that too.
    """

    move: int
    side: Side | None
    kind: Kind
    text: str
    board: Position | None = None


@dataclass(frozen=True, slots=True)
class WrittenGame:
    """`crawford` is None where only the scores tell. Automatic doubles raise the `stake`."""

    number: int
    names: tuple[str, str]
    score: tuple[int, int]
    entries: tuple[Entry, ...]
    crawford: bool | None = None
    stake: int = 1


@dataclass(frozen=True, slots=True)
class WrittenMatch:
    """The tags are those of a `.mat` file, in lower case."""

    length: int
    tags: dict[str, str]
    games: tuple[WrittenGame, ...]
    day: date | None = None


def tidy_name(text: str) -> str:
    return " ".join(text.split())[:_MAX_NAME]


def day_in(text: str) -> date | None:
    """Only a date with its year first is read, since 01/02/2024 could be either of two."""
    if found := re.match(r"((?:19|20)\d\d)[-./](\d\d?)[-./](\d\d?)", text, re.ASCII):
        with suppress(ValueError):
            return date(*map(int, found.groups()))
    return None


def signed_board(counts: Sequence[int]) -> Position:
    """From a count for each of one side's points and both bars, where the other's are negative."""
    return Position.of(
        {point: count for point, count in enumerate(counts) if count > 0},
        {BAR - point: -count for point, count in enumerate(counts) if count < 0},
    )


def worded(side: Side | None, kind: Kind, text: str = "") -> Entry:
    """An entry that is yet to be `numbered`."""
    return Entry(0, side, kind, text or kind.title())


def rolled(side: Side, dice: Iterable[object], hops: Iterable[tuple[int, int]] = ()) -> Entry:
    words = (f"{point_name(source)}/{point_name(target)}" for source, target in hops)
    return worded(side, Kind.ROLL, " ".join(("".join(map(str, dice)) + ":", *words)))


def set_up(on_roll: Side | None, white: Position | None, doublings: int) -> Entry:
    """`doublings` is negative when White owns the cube. With no position, only the cube is set."""
    if white is None:
        return worded(on_roll, Kind.SET_UP, f"/{doublings}")
    if max(white.mine + white.theirs) > len(white.mine):
        return worded(on_roll, Kind.SET_UP)  # No letter stands for so many.
    return worded(on_roll, Kind.SET_UP, f"{write_board(white)}/{doublings}")


def numbered(entries: Iterable[Entry]) -> Iterator[Entry]:
    """Moves counted as rows of two columns, the way that programs list them."""
    move = 0
    for entry in entries:
        if entry.kind is not Kind.SET_UP and (entry.side is Side.WHITE or not move):
            move += 1
        yield entry._replace(move=max(move, 1))


def not_a_match() -> BadMatchFile:
    return BadMatchFile(
        "That is not a match file that I can read. Send one saved as .mat or .txt "
        "(Jellyfish text), .xg (eXtreme Gammon) or .sgf (GNU Backgammon)."
    )


def damaged(kind: str) -> BadMatchFile:
    return BadMatchFile("That {kind} file is damaged or cut short. Save it again.", kind=kind)


def too_long() -> BadMatchFile:
    return BadMatchFile("That file holds too much to be one match.")
