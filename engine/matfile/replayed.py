"""A match file once it has been replayed: its games, and what in them could not be judged."""

from dataclasses import dataclass
from enum import StrEnum
from typing import NamedTuple

from engine.errors import EngineError
from engine.game import Game, GameRecord, MatchRecord
from engine.position import Side


class GapKind(StrEnum):
    ILLEGAL = "illegal"  # Only this entry is passed over, and the game goes on as recorded.
    BROKEN = "broken"  # It is illegal, and the rest of the game cannot be followed.
    UNWRITTEN = "unwritten"  # The file stops giving the plays, which breaks no rule.
    EDITED = "edited"  # The board or the cube was set anew.


@dataclass(frozen=True, slots=True)
class Gap:
    """An entry that cannot be judged. Game and move are numbered as in the file."""

    kind: GapKind
    game: int
    move: int
    side: Side
    text: str
    reason: EngineError | None = None  # The rule that it breaks.

    @property
    def column(self) -> str:
        return "left" if self.side is Side.WHITE else "right"


class Award(NamedTuple):
    winner: Side
    points: int


@dataclass(frozen=True, slots=True)
class ReadGame:
    """`stated` is the file's own result, and `reached` is the one that the board and cube give.

    `expected_score` is set if the game starts at another score than the last one ended with.
    """

    number: int
    record: GameRecord
    gaps: tuple[Gap, ...]
    stated: Award | None
    reached: Award | None
    expected_score: tuple[int, int] | None = None

    @property
    def result(self) -> Award | None:
        """Files cap and inflate points, so the board has the last word where it has one."""
        return self.reached or self.stated

    @property
    def is_disputed(self) -> bool:
        """Whether the two results differ by more than points that the match had no use for."""
        if not (self.stated and self.reached):
            return False
        worth = self.record.start.score.worth
        return self.stated.winner is not self.reached.winner or (
            worth(*self.stated) != worth(*self.reached)
        )

    @property
    def is_after_match(self) -> bool:
        """Such a game has no score to be judged by."""
        return self.record.start.score.winner is not None


@dataclass(frozen=True, slots=True)
class MatchFile:
    """`record` holds the games up to the end of the match, each as far as it can be followed.

    `position` is set if the file is one saved position, and not a match.
    """

    record: MatchRecord
    games: tuple[ReadGame, ...]
    checker_plays: int
    final_score: tuple[int, int]
    position: Game | None = None

    @property
    def fault(self) -> Gap | None:
        """The first entry that the rules forbid."""
        return next((gap for game in self.games for gap in game.gaps if gap.reason), None)
