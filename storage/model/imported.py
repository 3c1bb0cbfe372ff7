"""A match from another program's file. `Facts` and its parts are stored by field name."""

from dataclasses import dataclass, field
from enum import StrEnum

from engine.errors import EngineError
from engine.position import Side


class Stage(StrEnum):
    TO_REVIEW = "to_review"
    TO_COUNT = "to_count"  # Reviewed, but not yet added to its owner's figures and puzzles.
    DONE = "done"


class Seat(StrEnum):
    """Which of the file's players its sender is."""

    WHITE = "white"
    BLACK = "black"
    NEITHER = "neither"
    UNKNOWN = "unknown"

    @property
    def side(self) -> Side | None:
        return Side(self.value) if self in (Seat.WHITE, Seat.BLACK) else None


@dataclass(frozen=True, slots=True)
class Reason:
    """An error's message, kept untranslated so that it can be worded for any reader."""

    template: str
    values: dict[str, str] = field(default_factory=dict)

    @classmethod
    def of(cls, error: EngineError) -> "Reason":
        return cls(error.template, {name: str(value) for name, value in error.values.items()})

    @property
    def error(self) -> EngineError:
        return EngineError(self.template, **self.values)


class Omission(StrEnum):
    """The first four are those of `engine.matfile.GapKind`."""

    ILLEGAL = "illegal"
    BROKEN = "broken"
    UNWRITTEN = "unwritten"
    EDITED = "edited"
    UNFINISHED = "unfinished"
    AFTER_MATCH = "after_match"
    PAST_LIMIT = "past_limit"
    FAILED = "failed"
    WITHHELD = "withheld"
    OTHER_RESULT = "other_result"
    OTHER_SCORE = "other_score"


@dataclass(frozen=True, slots=True)
class Remark:
    """Something that was left out of a game, or that does not add up.

    `stated` is the file's result or score and `reached` is ours, as White's and Black's points.
    """

    omission: Omission
    game: int
    move: int = 0
    text: str = ""
    reason: Reason | None = None
    stated: tuple[int, int] = (0, 0)
    reached: tuple[int, int] = (0, 0)

    @property
    def is_loss(self) -> bool:
        """Whether it means that the review lacks a game of the match, or the end of one."""
        whole = (Omission.ILLEGAL, Omission.EDITED, Omission.AFTER_MATCH, Omission.OTHER_RESULT)
        return self.omission not in (*whole, Omission.WITHHELD)


@dataclass(frozen=True, slots=True)
class Facts:
    """`games` counts those that are reviewed, and `day` is empty if the file has no date."""

    white: str
    black: str
    length: int
    score: tuple[int, int]
    games: int
    day: str = ""
    file_name: str = ""
    remarks: tuple[Remark, ...] = ()

    def name(self, side: Side) -> str:
        return self.white if side is Side.WHITE else self.black

    def points(self, side: Side) -> int:
        return self.score[side is Side.BLACK]

    @property
    def is_partial(self) -> bool:
        return any(remark.is_loss for remark in self.remarks)

    @property
    def has_review(self) -> bool:
        return sum(remark.omission is Omission.FAILED for remark in self.remarks) < self.games


@dataclass(frozen=True, slots=True)
class Imported:
    """Its id is also that of its review."""

    id: int
    person_id: int
    stage: Stage
    seat: Seat
    played_at: float
    games_done: int
    facts: Facts
