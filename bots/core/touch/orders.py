"""From a page's order to the action that it stands for."""

from collections.abc import Callable
from dataclasses import dataclass, replace

from bots.core.buttons import Fields
from bots.core.chat.request import existing
from bots.core.chat.services import Services
from bots.core.match import drafts
from bots.core.match.actions import (
    BeaverDouble,
    EndTurn,
    NextGame,
    OfferDouble,
    PassDouble,
    PlayerAction,
    RollDice,
    TakeDouble,
    TurnAction,
    Undo,
)
from bots.core.match.course.actions import GoToLevel, ShowArrow
from bots.core.match.doors import apply_action
from bots.core.match.giving_up import AnswerOffer, CallOff, ClaimOnTime, ResignGame, ResignMatch
from bots.core.match.newcomers import in_force
from bots.core.match.phrases import said
from bots.core.match.puzzles import ShowAnswer
from bots.core.match.seats import own_side
from bots.core.match.writer import MatchWriter
from bots.core.play.rematch import ask_for_rematch
from bots.core.play.starting import start_against_computer, unfinished_in
from bots.core.refusals import OldButton, Refusal
from bots.core.touch.messages import Order
from bots.core.wording.text import _
from engine.actions import Margin
from engine.errors import IllegalMove
from engine.position import Play, Side
from engine.rules import follow, legal_steps
from storage.database import Transaction
from storage.model.match import Draft, Kind, Match
from storage.model.person import Person
from storage.model.talk import Phrase
from storage.queries.views import Seating


@dataclass(frozen=True, slots=True)
class SlideChecker(TurnAction):
    """Unlike a button, it plays no forced rest: that checker may be under a finger already."""

    frame: int
    steps: Play

    def played(self, match: Match, side: Side) -> Match:
        if self.frame != match.draft.frame:
            raise OldButton
        try:
            rest, steps = follow(drafts.turn_left(match), self.steps)
        except IllegalMove:
            raise OldButton from None
        # The chat's board may be far behind, so its buttons must not add to this play.
        floor, presses = self.frame + 1, match.draft.presses
        if legal_steps(rest):
            return replace(match, draft=Draft(floor, floor, (*presses, steps)))
        return drafts.add_steps(replace(match, draft=Draft(self.frame, floor, presses)), steps)


_OF_A_TURN: dict[str, Callable[[int, Fields], PlayerAction]] = {
    "move": lambda frame, fields: SlideChecker(frame, fields.steps()),
    "undo": lambda frame, fields: Undo(frame),
    "done": lambda frame, fields: EndTurn(frame),
    "roll": lambda frame, fields: RollDice(),
    "double": lambda frame, fields: OfferDouble(),
    "take": lambda frame, fields: TakeDouble(),
    "beaver": lambda frame, fields: BeaverDouble(),
    "pass": lambda frame, fields: PassDouble(),
    "next": lambda frame, fields: NextGame(),
    "agree": lambda frame, fields: AnswerOffer(accepted=True),
    "refuse": lambda frame, fields: AnswerOffer(accepted=False),
    "giveup": lambda frame, fields: ShowAnswer(),
    "claim": lambda frame, fields: ClaimOnTime(),
    "arrow": lambda frame, fields: ShowArrow(),
    "level": lambda frame, fields: GoToLevel(fields.text()),
}
# These come from a menu, which stays open while the opponent plays.
_OF_ANY_TURN: dict[str, Callable[[Fields], PlayerAction]] = {
    "yield": lambda fields: ResignGame(
        fields.number(), fields.choice(Side), fields.number(), fields.choice(Margin)
    ),
    "concede": lambda fields: ResignMatch(fields.choice(Side)),
    "cancel": lambda fields: CallOff(),
}


def carry_out(
    services: Services, person: Person, order: Order, tx: Transaction, match: Match
) -> None:
    """Raises Refusal. A repeat or a stale order changes nothing."""
    fields, writer = Fields(order.do), services.writer
    verb = fields.text()
    own_side(match, person)
    if order.match != match.id:
        raise OldButton
    if verb in _OF_A_TURN:
        action = _OF_A_TURN[verb](order.frame, fields)
        apply_action(writer, tx, match, person, action, order.turn, on_page=True)
    elif verb in _OF_ANY_TURN:
        apply_action(writer, tx, match, person, _OF_ANY_TURN[verb](fields), on_page=True)
    elif verb == "rematch" and order.turn == match.turn:
        writer.save(tx, match, ask_for_rematch(services, tx, match, person))
    elif verb == "play" and match.lesson and not match.finished:
        _play_after_the_course(services, tx, match, person)
    elif verb == "say":
        writer.save(tx, match, said(match, person, fields.choice(Phrase), services.clock.now()))
    elif verb == "mute":
        _mute(writer, tx, match, person, muted=bool(fields.number(below=2)))
    else:
        raise OldButton


def _play_after_the_course(
    services: Services, tx: Transaction, course: Match, person: Person
) -> None:
    """The game is named as the course's rematch, so that the page and its link follow."""
    seatings = [Seating(view.place, view.side) for view in tx.views.of_match(course.id)]
    if any(unfinished_in(tx, person, each.place, Kind.COMPUTER) for each in seatings):
        raise Refusal(_("You already have a game going here. {/board} shows it."))
    game = start_against_computer(services, tx, person, in_force(tx, person).level, 1, *seatings)
    closed = existing(tx, course.id)
    services.writer.save(tx, closed, closed.with_ending(rematch_id=game.id), redraw=False)


def _mute(
    writer: MatchWriter, tx: Transaction, match: Match, person: Person, *, muted: bool
) -> None:
    tx.people.change(person.id, lambda stored: stored.with_preferences(phrases=not muted))
    newest = existing(tx, match.id)
    writer.save(tx, newest, newest)
