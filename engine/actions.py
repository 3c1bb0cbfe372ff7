"""What a side can do in a game, and the line that each action takes in a stored log."""

from dataclasses import dataclass
from enum import IntEnum

from engine.position import Play, Position, Side, Step
from engine.rules import Dice


class Margin(IntEnum):
    """What a game is worth before the cube."""

    SINGLE = 1
    GAMMON = 2
    BACKGAMMON = 3


@dataclass(frozen=True, slots=True)
class Roll:
    """The opening roll too: its side is the one that won it, whose die comes first."""

    side: Side
    dice: Dice


@dataclass(frozen=True, slots=True)
class Move:
    """A whole play; it has no steps when the roll is blocked."""

    side: Side
    steps: Play


@dataclass(frozen=True, slots=True)
class Double:
    side: Side


@dataclass(frozen=True, slots=True)
class Take:
    side: Side


@dataclass(frozen=True, slots=True)
class Beaver(Take):
    """A take that turns the cube again and keeps it. A raccoon is the doubler's third turn."""

    raccooned: bool = False


@dataclass(frozen=True, slots=True)
class Pass:
    side: Side


@dataclass(frozen=True, slots=True)
class Resign:
    """A resignation that stands. Offers that were refused are not part of the game."""

    side: Side
    margin: Margin


@dataclass(frozen=True, slots=True)
class SetBoard:
    """A turn that only a match file can hold: an illegal play that stood, or an edited board.

    `position` is seen from `side`, and the other side rolls next. Nothing judges it.
    """

    side: Side
    position: Position
    cube: int = 1
    cube_owner: Side | None = None


Action = Roll | Move | Double | Take | Pass | Resign | SetBoard

_CUBE_ACTIONS: dict[str, type[Double | Take | Pass]] = {
    "double": Double,
    "beaver": Beaver,
    "take": Take,
    "pass": Pass,
}


def to_line(action: Action) -> str:
    """Such as `white roll 6 1` or `black move 13/7* 8/7`. Stored, so the format is fixed."""
    match action:
        case Roll(side, (first, second)):
            return f"{side} roll {first} {second}"
        case Move(side, steps):
            words = (f"{source}/{target}{'*' * hit}" for source, target, hit in steps)
            return " ".join((side, "move", *words))
        case Resign(side, margin):
            return f"{side} resign {margin.value}"
        case Beaver(side, raccooned=True):
            return f"{side} beaver raccooned"
        case SetBoard(side, position, cube, owner):
            halves = (bytes(counts).hex() for counts in position)
            return " ".join((side, "board", *halves, str(cube), owner or "")).rstrip()
        case _:
            verb = next(verb for verb, kind in _CUBE_ACTIONS.items() if type(action) is kind)
            return f"{action.side} {verb}"


def from_line(line: str) -> Action:
    name, verb, *words = line.split()
    side = Side(name)
    match verb:
        case "roll":
            return Roll(side, (int(words[0]), int(words[1])))
        case "move":
            return Move(side, tuple(map(_step, words)))
        case "resign":
            return Resign(side, Margin(int(words[0])))
        case "beaver":
            return Beaver(side, raccooned=bool(words))
        case "board":
            position = Position(*(tuple(bytes.fromhex(half)) for half in words[:2]))
            return SetBoard(side, position, int(words[2]), Side(words[3]) if words[3:] else None)
        case _:
            return _CUBE_ACTIONS[verb](side)


def _step(word: str) -> Step:
    source, target = word.rstrip("*").split("/")
    return Step(int(source), int(target), word.endswith("*"))
