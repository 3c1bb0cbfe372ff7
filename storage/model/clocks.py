"""The clocks of a match between people. `bots/core/match/timing.py` starts and stops them."""

from dataclasses import dataclass, field
from enum import IntEnum, StrEnum

from engine.position import Side
from storage.model.place import Place


class Tempo(StrEnum):
    LIVE = "live"
    SLOW = "slow"
    FAST = "fast"


class Stage(IntEnum):
    FRESH = 0
    ALERTED = 1
    REMINDED = 2
    EXPIRED = 3


@dataclass(frozen=True, slots=True)
class Alert:
    place: Place
    message: str


@dataclass(frozen=True, slots=True)
class Wait:
    """A player's clock. It starts, on their platform's uptime, once their board is delivered."""

    side: Side
    since: float | None = None
    stage: Stage = Stage.FRESH
    alert: Alert | None = None
    unreachable: bool = False  # No message has reached the player, so their time never runs out.
    left_page_at: float = 0.0


@dataclass(frozen=True, slots=True)
class Clocks:
    waits: tuple[Wait, ...] = ()  # One for each player whose press the match is waiting for.
    excused: frozenset[Side] = frozenset()  # These get the slow clock until they next act.
    time_spent: dict[Side, float] = field(default_factory=dict)  # Seconds, of a paused clock.
    reserve_used: dict[Side, float] = field(default_factory=dict)  # Seconds, on the fast clock.
    away: dict[Side, float] = field(default_factory=dict)  # Until when each is on days off.
    alerted_group_at: float = 0.0
