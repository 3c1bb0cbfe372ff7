"""An explanation as a value. Reviews store it by field name, so no name here may change."""

from dataclasses import dataclass, field
from enum import StrEnum, auto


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
    """What a reason says. Its sentence in `bots/core/wording/reasons.py` defines its numbers."""

    # Safety.
    BLOT = auto()
    NO_SHOTS = auto()
    SHOTS = auto()
    OUTER_SHOTS = auto()
    DOUBLE_SHOTS = auto()
    POINTED_ON = auto()
    CHEAPER_HIT = auto()
    BLOTS = auto()
    HOME_BLOTS = auto()
    AWKWARD = auto()
    CLEARS = auto()
    BOLD_WEAK_BOARD = auto()
    BOLD_HOME_BLOT = auto()
    BOLD = auto()
    # Tempo.
    HIT = auto()
    POINTS_ON = auto()
    HIT_TEMPO = auto()
    HIT_SHUTS_OUT = auto()
    MORE_HITS = auto()
    BETTER_HIT = auto()
    SHUTS_OUT = auto()
    AIMS = auto()
    # Structure.
    MAKES_POINT = auto()
    KEEPS_POINT = auto()
    MAKES_ANCHOR = auto()
    KEEPS_ANCHOR = auto()
    PRIME = auto()
    BLOCKS = auto()
    DENIES_ANCHOR = auto()
    BUILDS = auto()
    BUILDERS = auto()
    SLOTS = auto()
    BURIES = auto()
    BURIES_ON_ACE = auto()
    STACKS = auto()
    ZONE = auto()
    # The back checkers.
    ESCAPES = auto()
    ESCAPES_ALL = auto()
    RUNS_AHEAD = auto()
    RUNS_SPARE = auto()
    TIMING = auto()
    FREES = auto()
    SEEKS_ANCHOR = auto()
    SPLITS = auto()
    STAYS = auto()
    SQUEEZES = auto()
    # The race.
    BREAKS_CONTACT = auto()
    KEEPS_CONTACT = auto()
    BEARS_OFF = auto()
    FINISHES = auto()
    FIRST_OFF = auto()
    CROSSOVERS = auto()
    WASTES = auto()
    GAPS = auto()
    # What the evaluation alone says.
    AS_GOOD = auto()
    WINS = auto()
    GAMMONS = auto()
    SAVES_GAMMONS = auto()
    BACKGAMMONS = auto()
    SAVES_BACKGAMMONS = auto()
    WINS_FOR_GAMMONS = auto()
    WINS_FOR_SAFETY = auto()
    GAMMONS_FOR_WINS = auto()
    CLOSE = auto()
    CUBE_LATER = auto()
    CHANCES = auto()
    # The cube.
    TAKE_POINT = auto()
    TAKE_POINT_AT_SCORE = auto()
    TAKE_POINT_WITH_GAMMONS = auto()
    PASS_LOSES_MATCH = auto()
    BEAVER = auto()
    NO_BEAVER = auto()
    CASHES = auto()
    LOSES_MARKET = auto()
    NEAR_PASS = auto()
    LAST_ROLL = auto()
    RISKS_NOTHING = auto()
    GAINS_NOTHING = auto()
    TOO_GOOD = auto()
    RISKS_MORE = auto()
    CAN_WAIT = auto()
    NO_HURRY = auto()
    EASY_TAKE = auto()
    # What stands on the board at a cube decision, for the side that decides and for the other.
    RACE = auto()
    CHECKERS_LEFT = auto()
    CROSSOVERS_LEFT = auto()
    MY_THREATS = auto()
    THEIR_THREATS = auto()
    MY_ATTACK = auto()
    THEIR_ATTACK = auto()
    MY_BOARD = auto()
    THEIR_BOARD = auto()
    MY_PRIME = auto()
    THEIR_PRIME = auto()
    MY_ANCHOR = auto()
    THEIR_ANCHOR = auto()
    MY_STRAGGLERS = auto()
    THEIR_STRAGGLERS = auto()
    MY_UNPASSED = auto()
    THEIR_UNPASSED = auto()


@dataclass(frozen=True, slots=True)
class Reason:
    """One fact, with the numbers that show it: an int is a count or a point, a float a share."""

    kind: Kind
    numbers: dict[str, int | float] = field(default_factory=dict, hash=False)

    @classmethod
    def of(cls, kind: Kind, **numbers: float) -> "Reason":
        return cls(kind, {name: round(number, 5) for name, number in numbers.items()})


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
