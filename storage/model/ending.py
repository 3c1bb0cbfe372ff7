"""How a match ended, and what came of it."""

from dataclasses import dataclass, field
from enum import StrEnum

from engine.levels import Level
from engine.position import Side


class Closure(StrEnum):
    """How a match ended other than by its score."""

    CONCEDED = "conceded"
    TIMED_OUT = "timed_out"
    CANCELLED = "cancelled"
    ANSWERED = "answered"


@dataclass(frozen=True, slots=True)
class Ending:
    closure: Closure | None = None
    forfeited_by: Side | None = None
    called_off_by: Side | None = None
    ratings: dict[Side, tuple[float, float]] = field(default_factory=dict)  # Before and after.
    suggested: Level | None = None  # The level that the player is invited to try next.
    rematched: bool = False
    rematch_id: int | None = None
