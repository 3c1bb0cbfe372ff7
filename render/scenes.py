"""What a picture shows. Every word arrives translated; nothing here knows a language."""

from dataclasses import dataclass
from enum import StrEnum

from engine.position import Play, Position, Side
from engine.rules import Dice
from engine.scoring import Cube


class Theme(StrEnum):
    CLASSIC = "classic"
    OCEAN = "ocean"
    NIGHT = "night"
    CONTRAST = "contrast"


@dataclass(frozen=True, slots=True)
class Plate:
    """A side's name plate. `fallback` stands in for a name that the font cannot draw."""

    name: str
    fallback: str
    pips: str = ""
    score: str = ""


@dataclass(frozen=True, slots=True)
class Throw:
    """A side's dice. `left` are those still to be played; the rest are dimmed.

    An `opening` throw is one die of each colour, the thrower's first.
    """

    side: Side
    dice: Dice
    left: tuple[int, ...] = ()
    opening: bool = False


class Stroke(StrEnum):
    LAST = "last"  # the opponent's last play
    OWN = "own"  # the steps made so far in this turn
    BEST = "best"  # the coach's play
    MISTAKE = "mistake"  # the play that the coach finds fault with


@dataclass(frozen=True, slots=True)
class Arrows:
    """A play in its side's own point numbers. Unless `made`, the position is the one before it."""

    side: Side
    steps: Play
    stroke: Stroke = Stroke.LAST
    made: bool = True


@dataclass(frozen=True, slots=True)
class BoardScene:
    """`position` is seen from the `bottom` side. `picked` and `glowing` are `numbered`'s points."""

    position: Position
    bottom_plate: Plate
    top_plate: Plate
    bottom: Side = Side.WHITE
    numbered: Side = Side.WHITE
    home_right: bool = True
    to_act: Side | None = None
    throws: tuple[Throw, ...] = ()
    cube: Cube | None = None  # None when no cube is in play.
    offered_to: Side | None = None  # The cube lies before this side, at twice its value.
    arrows: tuple[Arrows, ...] = ()
    picked: int | None = None
    glowing: tuple[int, ...] = ()
    banner: str = ""  # A few words across the middle, such as the result.
    theme: Theme = Theme.CLASSIC


@dataclass(frozen=True, slots=True)
class ChartScene:
    """One line of evenly spaced values. Without `bounds` the axis fits the values."""

    title: str
    values: tuple[float, ...]
    bounds: tuple[float, float] | None = None
    unit: str = ""  # Follows each number on the axis, such as "%".
    baseline: float | None = None  # The area between it and the line is shaded.
    marks: tuple[int, ...] = ()  # Indexes of values that get a dot, numbered from 1 in this order.
    above: Plate | None = None  # Who is ahead above the baseline,
    below: Plate | None = None  # and who below it.
    footer: str = ""
    theme: Theme = Theme.CLASSIC
    second: tuple[float, ...] = ()  # Another line over the same moments, in a second colour.
    line_names: tuple[str, ...] = ()  # Shown as a key, each with its line's last value.
