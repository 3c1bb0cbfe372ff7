"""One try at a puzzle, kept in the match in which it is played. Its fields are stored by name."""

from dataclasses import dataclass

from engine.explaining import Explanation
from engine.review import Topic


@dataclass(frozen=True, slots=True)
class Verdict:
    """`best` is a choice as `engine.choices` writes it, and `cost` is that of the answer."""

    right: bool
    best: str
    cost: float
    depth: int
    returns_in: float | None = None  # Seconds. None once the puzzle has been learned.
    played: str = ""  # What was chosen in the game that the puzzle is from.
    why: Explanation | None = None  # Against a wrong answer, or else against what was played.
    exact: bool = False


@dataclass(frozen=True, slots=True)
class PuzzleTry:
    puzzle_id: int
    own: bool  # It is the player's own mistake, and not the computer's.
    answer: str = ""  # Stays empty if the player gives up.
    verdict: Verdict | None = None
    topic: Topic | None = None  # The one kind that was asked for, which the next puzzle keeps to.
    against: str = ""  # The opponent in the game that it is from,
    day: str = ""  # and the day of that game.
