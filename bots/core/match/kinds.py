"""All that differs between the kinds of match."""

from dataclasses import dataclass

from bots.core.match.daily_calendar import closes_at
from bots.core.wording.text import Text, _
from engine.position import Side
from storage.model.match import Kind, Match


@dataclass(frozen=True, slots=True)
class KindTraits:
    rematch: Kind
    title: Text | None = None  # Without one, a match goes by the opponent's name.
    two_people: bool = False  # Such a match has clocks, offers to answer, and a board for each.
    one_device: bool = False  # One person plays both sides.
    shared_dice: bool = False  # Everyone has one try with the day's dice, until the day closes.
    hints: bool = False
    casual: bool = False  # It follows its player's settings, and starting another gives it up.
    recorded_by_level: bool = False
    one_decision: bool = False  # It ends with the first action, and has no resigning or rematch.

    @property
    def contested(self) -> bool:
        """Others have a stake in the result, so the coach must stay out of it."""
        return self.two_people or self.shared_dice

    @property
    def is_exercise(self) -> bool:
        """Practice, a puzzle or the course."""
        return not (self.casual or self.contested)

    @property
    def sides(self) -> tuple[Side, ...]:
        """One side for each person who plays."""
        return tuple(Side) if self.two_people else (Side.WHITE,)

    def board_side(self, side: Side) -> Side | None:
        """The side of a player's own board. On one device it is shared."""
        return None if self.one_device else side


KINDS = {
    Kind.COMPUTER: KindTraits(Kind.COMPUTER, hints=True, casual=True, recorded_by_level=True),
    Kind.PEOPLE: KindTraits(Kind.PEOPLE, two_people=True),
    Kind.HOTSEAT: KindTraits(Kind.HOTSEAT, _("Two on one device"), one_device=True, casual=True),
    Kind.DAILY: KindTraits(Kind.PRACTICE, _("Daily Game"), shared_dice=True),
    Kind.PRACTICE: KindTraits(Kind.PRACTICE, _("Practice"), hints=True),
    Kind.PUZZLE: KindTraits(Kind.PRACTICE, _("Puzzle"), one_decision=True),
    Kind.LESSON: KindTraits(Kind.PRACTICE, _("Course")),
}


def kind_of(match: Match) -> KindTraits:
    return KINDS[match.kind]


def closing_time(match: Match) -> float | None:
    """The time at which an unfinished Daily Game is lost. None for any other match."""
    return closes_at(match.day) if kind_of(match).shared_dice and not match.finished else None
