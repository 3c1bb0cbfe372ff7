"""The buttons of a turn: moving, rolling, and the cube."""

from collections.abc import Callable
from functools import partial

from bots.core.board.prompts import stakes
from bots.core.buttons import Fields
from bots.core.chat.double_taps import require_deliberate
from bots.core.chat.request import Request, Toast
from bots.core.chat.router import Router
from bots.core.match.actions import (
    BeaverDouble,
    EndTurn,
    MoveCheckers,
    NextGame,
    OfferDouble,
    PassDouble,
    PickChecker,
    PlayerAction,
    PutBack,
    RollDice,
    TakeDouble,
    Undo,
)
from bots.core.match.doors import apply_action
from bots.core.match.seats import own_side
from bots.core.match.turns import awaited
from bots.core.match.vocabulary import player, roll_name
from bots.core.refusals import OldButton
from bots.core.wording.text import Text, _
from engine.actions import Move, Roll
from engine.errors import IllegalAction
from engine.game import Phase
from engine.notation import point_name, write_play
from storage.database import Transaction
from storage.model.match import Match
from storage.queries.views import Seating

router = Router()

Transition = Callable[[Transaction, Match], Match]


async def act_on_board(
    request: Request, match_id: int, turn: int, action: PlayerAction
) -> Toast | None:
    writer, person = request.services.writer, request.person
    return await _on_board(
        request,
        match_id,
        turn,
        lambda tx, match: apply_action(writer, tx, match, person, action),
        getattr(action, "frame", None),
    )


async def press_on_board(
    request: Request, match_id: int, turn: int, transition: Transition
) -> Toast | None:
    """For a change that is no `PlayerAction`, since it needs the transaction."""
    save = request.services.writer.save
    return await _on_board(
        request, match_id, turn, lambda tx, match: save(tx, match, transition(tx, match))
    )


async def _on_board(
    request: Request, match_id: int, turn: int, saved: Transition, frame: int | None = None
) -> Toast | None:
    """Apply a press of the current turn. An older one only has its message drawn again."""

    def work(tx: Transaction, match: Match) -> Toast | None:
        own_side(match, request.person)
        try:
            if turn != match.turn:
                raise OldButton
            after = saved(tx, match)
        except (OldButton, IllegalAction):
            adopt_pressed_board(request, tx, match, redraw=True)
            return Toast(OldButton().reason)
        require_deliberate(request, match, frame)
        adopt_pressed_board(request, tx, match)
        # A group's picture may be seconds behind, so the toast says that the press counted.
        return None if request.place.one_reader else Toast(feedback(match, after), routine=True)

    return await request.write_match(match_id, work)


def adopt_pressed_board(
    request: Request, tx: Transaction, match: Match, *, redraw: bool = False
) -> None:
    """Make the pressed message the board that is kept up to date, or else remove it."""
    boards, sides = request.services.boards, match.sides_of(request.person.id)
    here = [view for view in tx.views.of_match(match.id) if view.place.key == request.place.key]
    if view := next((view for view in here if view.message == request.pressed), None):
        if redraw or view.dormant:
            boards.redraw(tx, view)
        return
    if rematch := tx.views.of_message(request.place, request.pressed):  # It took the message over.
        if redraw:
            boards.redraw(tx, rematch)
        return
    view = next((view for view in here if view.side is None or view.side in sides), None)
    if view is None or view.retired == request.pressed:
        tx.afterwards(request.dismiss)
    elif view.message or view.dormant:
        # A send timed out but did arrive, so there are two boards. Keep the one that was pressed.
        seating = Seating(view.place, view.side, view.only_for, message=request.pressed)
        boards.open(tx, match.id, seating, view)


def feedback(before: Match, after: Match) -> Text:
    for action in after.log[len(before.log) :] if after.number == before.number else ():
        if isinstance(action, Roll):
            return _("You rolled {dice}.", dice=roll_name(action.dice))
        if isinstance(action, Move):
            return _("You played {play}.", play=write_play(action.steps))
    if after.draft.picked is not None:
        return _("Where to from {point}?", point=point_name(after.draft.picked))
    if after.draft.presses:
        return _("Played: {play}.", play=write_play(after.draft.steps))
    return _("Got it.")


@router.button("move")
async def move(request: Request, fields: Fields) -> Toast | None:
    match_id, turn = fields.id(), fields.number()
    return await act_on_board(
        request, match_id, turn, MoveCheckers(fields.number(), fields.steps())
    )


@router.button("pick")
async def pick(request: Request, fields: Fields) -> Toast | None:
    match_id, turn = fields.id(), fields.number()
    return await act_on_board(
        request, match_id, turn, PickChecker(fields.number(), fields.number())
    )


async def _of_a_frame(
    action: Callable[[int], PlayerAction], request: Request, fields: Fields
) -> Toast | None:
    return await act_on_board(request, fields.id(), fields.number(), action(fields.number()))


async def of_a_turn(action: PlayerAction, request: Request, fields: Fields) -> Toast | None:
    return await act_on_board(request, fields.id(), fields.number(), action)


router.buttons |= {
    "back": partial(_of_a_frame, PutBack),
    "undo": partial(_of_a_frame, Undo),
    "done": partial(_of_a_frame, EndTurn),
    "roll": partial(of_a_turn, RollDice()),
    "double": partial(of_a_turn, OfferDouble()),
    "take": partial(of_a_turn, TakeDouble()),
    "beaver": partial(of_a_turn, BeaverDouble()),
    "pass": partial(of_a_turn, PassDouble()),
    "next": partial(of_a_turn, NextGame()),
}


# The first press of a turn needs the full reading time. `require_deliberate` sees to that.
router.harmless |= {"move", "pick", "back", "undo", "done"}


@router.button("status", harmless=True)
async def status(request: Request, fields: Fields) -> Toast | None:
    """The harmless button that stands where Roll and Done do."""
    match, turn = await request.read_match(fields.id()), fields.number()
    if turn != match.turn:
        return await press_on_board(request, match.id, turn, lambda tx, match: match)
    if match.offer or match.game.phase is Phase.DOUBLED:
        return Toast(stakes(match), alert=True)
    if waiting_for := awaited(match):
        return Toast(_("Waiting for {name}.", name=player(match, waiting_for[0])))
    return Toast(_("This turn plays itself in a moment."))
