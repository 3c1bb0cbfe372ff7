"""Moves that are typed."""

from bots.core.buttons import Fields, data, steps_field
from bots.core.chat.request import Request, Toast
from bots.core.chat.router import Option, Router
from bots.core.match import drafts
from bots.core.match.actions import (
    MoveCheckers,
)
from bots.core.match.doors import apply_action
from bots.core.match.seats import acting_side, own_side
from bots.core.match.turns import awaited, owed
from bots.core.play.game_lookup import games_meant, which_game
from bots.core.play.presses import feedback
from bots.core.refusals import OldButton, Refusal
from bots.core.screens import Button
from bots.core.wording.text import _, command
from engine.errors import EngineError
from engine.game import Phase
from engine.position import Play
from engine.typed import read_play
from storage.database import Transaction
from storage.model.match import Match
from storage.model.person import Person

router = Router()


@router.command(
    "move", _("Type a move"), Option("play", _("In notation, such as 13/7 8/7"), required=True)
)
async def move(request: Request) -> Toast:
    if not request.arguments:
        raise Refusal(
            _("Say which move, like this: {example}", example=command("move", "13/7 8/7"))
        )
    found = await games_meant(request)
    on_move = [match for match in found if _is_to_move(match, request.person)]
    if len(on_move) > 1:
        raise _which(request, on_move)

    def work(tx: Transaction, match: Match) -> Toast:
        action = MoveCheckers(None, _read(match, request.person, request.arguments))
        after = apply_action(request.services.writer, tx, match, request.person, action)
        for view in tx.views.of_match(match.id):
            if view.dormant and view.place.key == request.place.key:
                request.services.boards.redraw(tx, view)
        return Toast(feedback(match, after), tidy=True)

    return await request.write_match((on_move or found)[0].id, work)


@router.button("typed")
async def move_in_chosen_game(request: Request, fields: Fields) -> Toast:
    match_id, turn, frame, steps = fields.id(), fields.number(), fields.number(), fields.steps()

    def work(tx: Transaction, match: Match) -> Toast:
        if not _is_to_move(match, request.person):
            raise OldButton
        action = MoveCheckers(frame, steps)
        after = apply_action(request.services.writer, tx, match, request.person, action, turn)
        tx.afterwards(request.dismiss)
        return Toast(feedback(match, after), routine=True)

    return await request.write_match(match_id, work)


def _is_to_move(match: Match, person: Person) -> bool:
    mine = match.game.on_roll in match.sides_of(person.id)
    return mine and match.game.phase is Phase.TO_MOVE and not match.offer and bool(awaited(match))


def _read(match: Match, person: Person, text: str) -> Play:
    own_side(match, person)
    if match.finished or match.game.result:
        raise Refusal(_("That game is over."))
    if owed(match):
        raise Refusal(_("This turn plays itself in a moment."))
    acting_side(match, person)
    if match.offer or match.game.phase is Phase.DOUBLED:
        raise Refusal(_("Answer the offer first, with the buttons under the board."))
    if match.game.phase is Phase.TO_ROLL:
        raise Refusal(_("Roll first, with the button under the board."))
    if drafts.is_complete(match):
        raise Refusal(_("Your dice are used. Press Done to end the turn, or Undo."))
    return read_play(drafts.turn_left(match), text)


def _which(request: Request, matches: list[Match]) -> Exception:
    """Asks among the games where the move is legal; if there is none, says why not."""
    plays, errors = {}, []
    for match in matches:
        try:
            plays[match.id] = _read(match, request.person, request.arguments)
        except (EngineError, Refusal) as error:
            errors.append(error)
    if not plays:
        return errors[0]
    return which_game(
        request.person,
        [match for match in matches if match.id in plays],
        lambda label, match: Button(
            label,
            data("typed", match.id, match.turn, match.draft.frame, steps_field(plays[match.id])),
        ),
    )
