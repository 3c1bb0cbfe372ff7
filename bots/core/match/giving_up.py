"""Ending a game or a match early: resigning, calling it off, and claiming it on time."""

from dataclasses import dataclass

from bots.core.match.actions import PlayerAction
from bots.core.match.kinds import kind_of
from bots.core.match.seats import acting_side, own_side
from bots.core.match.timing import is_out_of_time
from bots.core.match.turns import (
    act,
    act_in_person,
    awaited,
    can_cancel,
    cancel,
    concede,
    next_turn,
    owed,
)
from bots.core.match.vocabulary import MARGINS
from bots.core.refusals import OldButton, OthersMenu, Refusal
from bots.core.wording.text import Text, _
from engine.actions import Margin, Resign
from engine.position import Side
from engine.resigning import fair_margin, most_to_lose
from storage.model.clocks import Stage
from storage.model.ending import Closure
from storage.model.match import Match
from storage.model.person import Person


def margins_on_offer(match: Match, side: Side) -> list[Margin]:
    """The resignations that are worth offering, the cheapest first."""
    game = match.game
    if game.result:
        return []
    if match.level:
        return [fair_margin(game, side)]
    most = most_to_lose(game, side)
    if why_no_offer(match, side):
        return [most]
    return [margin for margin in Margin if margin <= most]


def why_no_offer(match: Match, side: Side) -> Text | None:
    """Why this player may not offer to resign now. Offers switch the clocks, so have limits."""
    if match.offer and match.offer.side is not side:
        return _("Answer the offer first, with the buttons under the board.")
    if side in match.have_offered:
        return _("You can offer to resign only once a turn.")
    if is_out_of_time(match, side):
        return _("Your time is up, so it is too late to offer less.")
    return _("This turn plays itself in a moment.") if owed(match) else None


def can_call_off(match: Match, side: Side) -> bool:
    if match.tournament:
        return False
    return is_deserted(match, side) or (can_cancel(match) and not is_out_of_time(match, side))


def is_deserted(match: Match, side: Side) -> bool:
    """Whether the opponent has been gone for days but, being unreachable, has no clock."""
    return side not in awaited(match) and any(
        wait.unreachable and wait.stage is Stage.REMINDED for wait in match.clocks.waits
    )


@dataclass(frozen=True, slots=True)
class ResignGame(PlayerAction):
    """The game and the cube's value are named, so a button showing an old price does nothing."""

    number: int
    side: Side
    cube: int
    margin: Margin

    def applied(self, match: Match, person: Person) -> Match:
        _require_running(match, person, self.side)
        game, side = match.game, self.side
        if game.result or (self.number, self.cube) != (match.number, game.cube.value):
            raise OldButton
        # If a checker has been borne off since the menu was shown, a gammon is no longer possible.
        offer = Resign(side, min(self.margin, most_to_lose(game, side)))
        if match.level and offer.margin < (fair := fair_margin(game, side)):
            raise Refusal(
                _("The computer refuses less: it could still get {margin}.", margin=MARGINS[fair])
            )
        if not kind_of(match).two_people or offer.margin >= most_to_lose(game, side):
            return act_in_person(match, offer)
        if reason := why_no_offer(match, side):
            raise Refusal(reason)
        # The half-made play is kept, in case the answer is no.
        have_offered = match.have_offered | {side}
        return next_turn(match, offer=offer, have_offered=have_offered, draft=match.draft)


@dataclass(frozen=True, slots=True)
class AnswerOffer(PlayerAction):
    accepted: bool

    def applied(self, match: Match, person: Person) -> Match:
        acting_side(match, person)
        if match.offer is None:
            raise OldButton
        if self.accepted:
            return act(match, match.offer)
        return next_turn(match, offer=None, draft=match.draft)


@dataclass(frozen=True, slots=True)
class ResignMatch(PlayerAction):
    side: Side

    def applied(self, match: Match, person: Person) -> Match:
        _require_running(match, person, self.side)
        if not match.game.score.length:  # In a single game, the opponent must agree to the price.
            raise OldButton
        return concede(match, self.side)


class Abandon(PlayerAction):
    """Giving up a casual match of any length, to start another."""

    def applied(self, match: Match, person: Person) -> Match:
        if match.finished or not kind_of(match).casual:
            raise OldButton
        return concede(match, own_side(match, person))


class CallOff(PlayerAction):
    def applied(self, match: Match, person: Person) -> Match:
        side = own_side(match, person)
        _require_running(match, person, side)
        if can_call_off(match, side):
            return cancel(match).with_ending(called_off_by=side)
        if match.tournament:
            raise OldButton
        if can_cancel(match):
            raise Refusal(_("Your time is up, so it is too late to call the match off."))
        raise Refusal(_("A move has been made, so the match can only be resigned now."))


class ClaimOnTime(PlayerAction):
    def applied(self, match: Match, person: Person) -> Match:
        side = own_side(match, person)
        if side in awaited(match):
            raise Refusal(_("The game is waiting for you, so you cannot claim it."))
        if not is_out_of_time(match, side.other):
            raise OldButton
        return concede(match, side.other, Closure.TIMED_OUT)


def _require_running(match: Match, person: Person, side: Side) -> None:
    if side not in match.sides_of(person.id):
        raise OthersMenu
    if match.finished:
        raise OldButton
