"""What a person can do on their turn. `giving_up` has the ways to end a match early."""

from abc import ABC, abstractmethod
from dataclasses import dataclass, replace

from bots.core.match import drafts
from bots.core.match.kinds import kind_of
from bots.core.match.seats import acting_side
from bots.core.match.turns import act_in_person, awaited, next_game, roll_in_person
from bots.core.refusals import OldButton
from engine.actions import Beaver, Double, Pass, Take
from engine.position import Play, Side
from storage.model.match import Match
from storage.model.person import Person


class PlayerAction(ABC):
    @abstractmethod
    def applied(self, match: Match, person: Person) -> Match:
        """The match afterwards. Raises Refusal."""


class TurnAction(PlayerAction):
    """Open only to someone whom the match is waiting for, with no offer to answer."""

    def applied(self, match: Match, person: Person) -> Match:
        side = acting_side(match, person)
        if match.offer:
            raise OldButton
        return self.played(match, side)

    @abstractmethod
    def played(self, match: Match, side: Side) -> Match: ...


@dataclass(frozen=True, slots=True)
class MoveCheckers(TurnAction):
    """`frame` is None for a typed move, which continues the play as it now stands."""

    frame: int | None
    steps: Play

    def played(self, match: Match, side: Side) -> Match:
        if self.frame is None:
            return drafts.add_steps(match, self.steps)
        return drafts.press_steps(match, self.frame, self.steps)


@dataclass(frozen=True, slots=True)
class PickChecker(TurnAction):
    frame: int
    point: int

    def played(self, match: Match, side: Side) -> Match:
        return drafts.press_checker(match, self.frame, self.point)


@dataclass(frozen=True, slots=True)
class PutBack(TurnAction):
    frame: int

    def played(self, match: Match, side: Side) -> Match:
        return drafts.press_back(match, self.frame)


@dataclass(frozen=True, slots=True)
class Undo(TurnAction):
    frame: int

    def played(self, match: Match, side: Side) -> Match:
        return drafts.press_undo(match, self.frame)


@dataclass(frozen=True, slots=True)
class EndTurn(TurnAction):
    frame: int

    def played(self, match: Match, side: Side) -> Match:
        return drafts.press_done(match, self.frame)


class RollDice(TurnAction):
    def played(self, match: Match, side: Side) -> Match:
        return roll_in_person(match)


class OfferDouble(TurnAction):
    def played(self, match: Match, side: Side) -> Match:
        if not match.game.can_double:
            raise OldButton
        return act_in_person(match, Double(side))


class TakeDouble(TurnAction):
    def played(self, match: Match, side: Side) -> Match:
        return act_in_person(match, Take(side))


class BeaverDouble(TurnAction):
    def played(self, match: Match, side: Side) -> Match:
        return act_in_person(match, Beaver(side))


class PassDouble(TurnAction):
    def played(self, match: Match, side: Side) -> Match:
        return act_in_person(match, Pass(side))


class NextGame(TurnAction):
    """Between people it takes both, so that nobody's clock starts without their consent."""

    def played(self, match: Match, side: Side) -> Match:
        if not match.game.result:
            raise OldButton
        match = replace(match, ready=match.ready | {side})
        return match if kind_of(match).two_people and awaited(match) else next_game(match)
