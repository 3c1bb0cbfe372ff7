"""Moves that are typed, and the typed names of a turn's buttons."""

from bots.core.board.prompts import prompt
from bots.core.board.viewpoint import Viewpoint
from bots.core.buttons import Fields, data, steps_field
from bots.core.chat.intents import BUTTON_WORDS
from bots.core.chat.keywords import meanings, words_of
from bots.core.chat.request import Request, Toast
from bots.core.chat.router import Option, Router
from bots.core.match import drafts
from bots.core.match.actions import (
    EndTurn,
    MoveCheckers,
    OfferDouble,
    PassDouble,
    PlayerAction,
    RollDice,
    TakeDouble,
    Undo,
)
from bots.core.match.doors import apply_action
from bots.core.match.kinds import kind_of
from bots.core.match.seats import acting_side, own_side
from bots.core.match.turns import awaited_of, owed
from bots.core.play.game_lookup import games_meant, which_game
from bots.core.play.presses import feedback
from bots.core.refusals import OldButton, Refusal
from bots.core.screens import Button
from bots.core.wording.text import _, command, lines
from engine.errors import EngineError
from engine.game import Phase
from engine.position import Play
from engine.typed import read_play
from storage.database import Transaction
from storage.model.match import Match
from storage.model.person import Person
from storage.queries.views import View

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
    if words := meanings(" ".join(words_of(request.arguments))) & BUTTON_WORDS:
        return await _press_by_name(request, found, words)
    on_move = [match for match in found if _is_to_move(match, request.person)]
    if len(on_move) > 1:
        raise _which(request, on_move)

    def work(tx: Transaction, match: Match) -> Toast:
        steps = _read(match, request.person, request.arguments)
        return _carry_out(request, tx, match, MoveCheckers(None, steps))

    return await request.write_match((on_move or found)[0].id, work)


def _carry_out(request: Request, tx: Transaction, match: Match, action: PlayerAction) -> Toast:
    after = apply_action(request.services.writer, tx, match, request.person, action)
    for view in tx.views.of_match(match.id):
        if view.dormant and view.place.key == request.place.key:
            request.services.boards.redraw(tx, view)
    return Toast(feedback(match, after), tidy=True)


async def _press_by_name(request: Request, found: list[Match], words: frozenset[str]) -> Toast:
    """Do what the button of that name does, in the one game that is showing it."""
    person = request.person
    showing = [match for match in found if _named_action(match, person, words)]
    if len(showing) > 1:
        raise which_game(
            person, showing, lambda label, match: Button(label, data("fetch", match.id))
        )

    def work(tx: Transaction, match: Match) -> Toast:
        if action := _named_action(match, person, words):
            return _carry_out(request, tx, match, action)
        side = own_side(match, person)
        _require_in_play(match)
        board = Viewpoint(match, View(0, match.id, request.place, kind_of(match).board_side(side)))
        reason = lines(_("That cannot be done at this point of the game."), prompt(board))
        raise Refusal(reason, [Button(_("Back to the game"), data("resume", match.id))])

    return await request.write_match((showing or found)[0].id, work)


def _named_action(match: Match, person: Person, words: frozenset[str]) -> PlayerAction | None:
    """A word may mean one thing in one language and another in the next, so there are several."""
    game, draft = match.game, match.draft
    if match.offer or not awaited_of(match, person.id):
        return None
    buttons = (
        ("roll", game.phase is Phase.TO_ROLL, RollDice()),
        ("double", game.can_double, OfferDouble()),
        ("take", game.phase is Phase.DOUBLED, TakeDouble()),
        ("pass", game.phase is Phase.DOUBLED, PassDouble()),
        ("undo", bool(draft.presses), Undo(draft.frame)),
        ("done", drafts.is_complete(match), EndTurn(draft.frame)),
    )
    return next((action for word, shown, action in buttons if shown and word in words), None)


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
    is_moving = match.game.phase is Phase.TO_MOVE and not match.offer
    return is_moving and bool(awaited_of(match, person.id))


def _require_in_play(match: Match) -> None:
    if match.finished or match.game.result:
        raise Refusal(_("That game is over."))
    if match.lesson and match.lesson.over:
        raise Refusal(_("This level is over. Go on with the buttons under the board."))


def _read(match: Match, person: Person, text: str) -> Play:
    own_side(match, person)
    _require_in_play(match)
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
