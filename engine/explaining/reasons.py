"""An explanation as a value. Reviews store it by field name, so no name here may change."""

from dataclasses import dataclass
from enum import StrEnum


class Severity(StrEnum):
    SLIP = "slip"
    ERROR = "error"
    BLUNDER = "blunder"


LEAST_LOSS = {Severity.BLUNDER: 0.08, Severity.ERROR: 0.04, Severity.SLIP: 0.02}


def severity(loss: float) -> Severity | None:
    """None for a loss that is too small to call a mistake."""
    return next((name for name, least in LEAST_LOSS.items() if loss >= least), None)


class Habit(StrEnum):
    """What someone does who keeps making one kind of mistake."""

    LEAVES_SHOTS = "leaves_shots"
    TOO_SAFE = "too_safe"
    MISSES_HITS = "misses_hits"
    HITS_LOOSE = "hits_loose"
    NEGLECTS_POINTS = "neglects_points"
    BACK_CHECKERS = "back_checkers"
    BURIES_CHECKERS = "buries_checkers"
    WASTES_PIPS = "wastes_pips"
    MISJUDGES_GAMMONS = "misjudges_gammons"
    DOUBLES_EARLY = "doubles_early"
    DOUBLES_LATE = "doubles_late"
    CASHES_TOO_GOOD = "cashes_too_good"
    TAKES_TOO_MUCH = "takes_too_much"
    PASSES_TOO_MUCH = "passes_too_much"


class Kind(StrEnum):
    SHOTS = "shots"
    HIT = "hit"
    TRADE = "trade"
    TAKE_POINT = "take_point"


@dataclass(frozen=True, slots=True)
class Reason:
    """One fact, with the numbers that show it. Its kind says what they count."""

    kind: Kind
    numbers: tuple[float, ...] = ()


@dataclass(frozen=True, slots=True)
class Explanation:
    """One or two reasons, the weightier first.

    `better` and `other` are the two plays in notation, and are empty for a cube action. `habit`
    is that of someone who makes the worse choice, and None where no reason on the board fits.
    """

    reasons: tuple[Reason, ...]
    habit: Habit | None = None
    better: str = ""
    other: str = ""
