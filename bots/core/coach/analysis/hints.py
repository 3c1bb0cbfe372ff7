"""Hints in one's own game."""

from dataclasses import replace
from functools import partial

from bots.core.board.choice_names import compared_arrows
from bots.core.board.position_buttons import details_button
from bots.core.board.scene import names_in
from bots.core.buttons import Fields, close_button, data, steps_field
from bots.core.chat.request import Request
from bots.core.chat.router import Router
from bots.core.chat.services import Services
from bots.core.coach.analysis.advice import advice_figure, advise
from bots.core.coach.analysis.subjects import remember
from bots.core.coach.fairness import require_fair, require_fair_in
from bots.core.learning.course import show_arrow
from bots.core.match.kinds import kind_of
from bots.core.match.seats import acting_side, own_side
from bots.core.play.game_lookup import running_game
from bots.core.ports import Tone
from bots.core.refusals import OldButton, Refusal
from bots.core.screens import Button, Screen
from bots.core.wording.text import Text, _
from engine.position import Play
from storage.database import Transaction
from storage.model.match import Match
from storage.model.person import Person

router = Router()


@router.command("hint", _("The best play, against the computer"))
async def hint(request: Request) -> None:
    match = await running_game(request, "hint")
    if match.lesson:  # A level's goal is not always the best play, so it has a hint of its own.
        await show_arrow(request, match.id)
    else:
        await _hint(request, match)


@router.button("hint")
async def hint_from_board(request: Request, fields: Fields) -> None:
    match_id, turn = fields.id(), fields.number()
    match = await request.read_match(match_id)
    own_side(match, request.person)
    if match.turn != turn:
        raise OldButton
    await _hint(request, match)


async def hint_for(services: Services, match: Match, person: Person) -> tuple[Text, Play]:
    """A hint for the touch board: its words, and the best play from the start of the turn."""
    _require_hints(match, person)
    await services.database.read(lambda tx: require_fair(tx, person, [match.game.position]))
    with services.job_limits.one_for(person, "hint"):
        advice = await services.workers.hints.run(partial(advise, match.game))
    await services.writer.change(match.id, partial(_mark, services, match.turn))
    return advice.brief or advice.text, advice.best


async def _hint(request: Request, match: Match) -> None:
    _require_hints(match, request.person)
    await request.read(partial(require_fair_in, request, match.game))
    with request.costly_job("hint"):
        advice = await request.services.workers.hints.run(partial(advise, match.game))
    await request.write_match(match.id, partial(_mark, request.services, match.turn))
    buttons = [close_button(request.person)]
    if advice.best and not match.draft.presses:
        best = data("typed", match.id, match.turn, match.draft.frame, steps_field(advice.best))
        buttons.insert(0, Button(_("Play the best"), best, tone=Tone.SUCCESS))
    arrows = compared_arrows(match.game, (), advice.best)
    figure = advice_figure(match.game, names_in(match), request.person.preferences, arrows)
    screen = Screen(advice.text, [buttons, [details_button(match.game)]], figure)
    remember(request, request.whisper(screen), advice.decision)


def _require_hints(match: Match, person: Person) -> None:
    own_side(match, person)
    if not kind_of(match).hints:
        raise Refusal(
            _("Hints are for games against the computer and for practice, not for this one.")
        )
    if match.finished or match.game.result:
        raise Refusal(_("That game is over."))
    acting_side(match, person)


def _mark(services: Services, turn: int, tx: Transaction, newest: Match) -> None:
    if newest.turn != turn:
        raise Refusal(_("The game has moved on since you asked."))
    if not newest.hinted:
        services.writer.save(tx, newest, replace(newest, hinted=True))
