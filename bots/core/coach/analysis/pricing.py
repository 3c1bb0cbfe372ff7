"""/analyze, and the buttons with which one more play is put together to be priced."""

from functools import partial

from bots.core.board.choice_names import compared_arrows
from bots.core.board.position_buttons import details_button, position_data, read_position
from bots.core.buttons import Fields, close_button
from bots.core.chat.request import Request
from bots.core.chat.router import Router
from bots.core.coach.analysis.advice import advice_figure, advise
from bots.core.coach.analysis.decisions import Decision
from bots.core.coach.analysis.pasting import PLAY, POSITION, pasted_decision
from bots.core.coach.analysis.practice import try_button
from bots.core.coach.analysis.subjects import remember
from bots.core.coach.fairness import require_fair_in
from bots.core.match.vocabulary import COLOURS, roll_name
from bots.core.refusals import OldButton
from bots.core.screens import Button, Row, Screen, fill_rows
from bots.core.wording.text import _, command, lines
from engine.game import Game
from engine.notation import write_play
from engine.position import Play
from engine.rules import follow, forced_play, legal_steps
from render.scenes import Arrows, Stroke

router = Router()


@router.command("analyze", _("The best plays in any position"), POSITION, PLAY)
async def analyze(request: Request) -> None:
    await show_analysis(request, *pasted_decision(request, "analyze"))


async def show_analysis(
    request: Request, game: Game, play: Play, last_row: Row = (), *, takes_plays: bool = True
) -> None:
    """With `takes_plays`, a move that is typed next is priced too, and not played in a game."""
    await request.read(partial(require_fair_in, request, game))
    with request.costly_job("advice"):
        advice = await request.services.workers.coach.run(partial(advise, game, play))
    arrows = compared_arrows(game, play, advice.best)
    figure = advice_figure(game, COLOURS, request.person.preferences, arrows)
    has_choice = game.dice and forced_play(game.turn) is None
    price = [Button(_("Price another play"), position_data("price", game))] if has_choice else []
    screen = Screen(
        advice.text, [[try_button(game), details_button(game, play)], price, last_row], figure
    )
    sent = request.show(screen) if request.in_place else request.reply(screen)
    remember(request, sent, advice.decision, takes_plays=takes_plays and bool(game.dice))


@router.button("price")
async def begin_play(request: Request, fields: Fields) -> None:
    await _offer_steps(request, *read_position(fields))


@router.button("priced", harmless=True)
async def add_step(request: Request, fields: Fields) -> None:
    game, steps = read_position(fields)
    request.in_place = True
    forced = forced_play(follow(game.turn, steps)[0]) if steps else None
    if forced is None:
        await _offer_steps(request, game, steps)
    else:
        await show_analysis(request, game, steps + forced)


async def _offer_steps(request: Request, game: Game, steps: Play) -> None:
    if game.dice is None:
        raise OldButton
    await request.read(partial(require_fair_in, request, game))
    traits, rest = request.platform.traits, follow(game.turn, steps)[0]
    offered = list(legal_steps(rest))
    if len(offered) > traits.keys_per_row * (traits.rows - 1):
        offered = [step for step in offered if step.source - step.target == rest.dice[0]]
    moves = [
        Button(write_play((step,)), position_data("priced", game, (*steps, step)))
        for step in offered
    ]
    undo = [Button(_("Undo"), position_data("priced", game, steps[:-1]))] if steps else []
    close = close_button(request.person)
    text = lines(
        _("<b>Which play of {dice} shall I price?</b>", dice=roll_name(game.dice)),
        _("So far: {play}", play=write_play(steps)) if steps else None,
        _("Pick its moves, or type it after {command}.", command=command("move")),
    )
    arrows = (Arrows(game.to_act, steps, Stroke.OWN, made=False),) if steps else ()
    figure = advice_figure(game, COLOURS, request.person.preferences, arrows)
    screen = Screen(text, [*fill_rows(moves, traits, spare_rows=1), [*undo, close]], figure)
    remember(request, request.show(screen), Decision(game, "", ""), takes_plays=True)
