"""Details: the full table for a position, the 21 next rolls, and a deeper look."""

from dataclasses import replace
from functools import lru_cache, partial

from bots.core.board.choice_names import EXACT, choice_name, mistake_name
from bots.core.board.pictures import theme_of
from bots.core.board.position_buttons import position_data, read_choice
from bots.core.buttons import Fields, close_button
from bots.core.chat.request import Request
from bots.core.chat.router import Router
from bots.core.coach.allowance import spend_deep_look
from bots.core.coach.analysis import tables
from bots.core.coach.analysis.advice import before_roll, cube_verdict, rules_note
from bots.core.coach.analysis.tables import Figures
from bots.core.coach.fairness import require_fair_in
from bots.core.coach.review.progress import Progress, ShareDone
from bots.core.match.vocabulary import roll_name
from bots.core.refusals import OldButton, Refusal
from bots.core.screens import Button, Screen
from bots.core.wording.text import Part, Text, _, bold, code, lines, paragraphs
from engine.advice import (
    cube_is_solved,
    judge_cube,
    judge_cube_deeply,
    plays_are_solved,
    rate_plays,
)
from engine.analysis import best_first, can_look_deeper, cost, top_plays
from engine.choices import steps_of
from engine.game import Game
from engine.ids import to_xgid
from engine.notation import write_exact
from engine.outlook import Outlook, after_the_play, before_the_roll
from engine.sage import MAX_DEPTH

router = Router()

_PLAYS, _DEEP_PLAYS = 6, 3


@router.button("details")
async def details(request: Request, fields: Fields) -> None:
    """It is whispered, since the position may be from a Daily Game that is still open."""
    found = await _figures(request, fields)
    request.show(_table_screen(request, found))


@router.button("table", harmless=True)
async def back_to_table(request: Request, fields: Fields) -> None:
    request.show_instead(_table_screen(request, await _figures(request, fields)))


@router.button("rolls", harmless=True)
async def next_rolls(request: Request, fields: Fields) -> None:
    found = await _figures(request, fields)
    game, outlooks = found.game, await _outlooks(request, found)
    figure = tables.rolls_figure(game, outlooks, theme_of(request.person.preferences))
    rows = [
        [_button(_("The table"), "table", found), *_deeper_button(found)],
        [_button(_("As text"), "rolltext", found), close_button(request.person)],
    ]
    text = lines(bold(tables.rolls_title(game)), tables.rolls_legend(game))
    request.show_instead(Screen(text, rows, figure))


@router.button("tabletext")
async def table_as_text(request: Request, fields: Fields) -> None:
    """Telegram's pictures carry no description, and Discord's only a short one."""
    found = await _figures(request, fields)
    request.whisper(Screen(tables.table_in_words(found), [[close_button(request.person)]]))


@router.button("rolltext")
async def rolls_as_text(request: Request, fields: Fields) -> None:
    found = await _figures(request, fields)
    text = tables.rolls_in_words(found.game, await _outlooks(request, found))
    request.whisper(Screen(text, [[close_button(request.person)]]))


@router.button("deeper")
async def look_deeper(request: Request, fields: Fields) -> None:
    game, own = read_choice(fields)
    workers = request.services.workers

    async def search(report: ShareDone) -> Screen:
        first = await workers.coach.run(partial(_work_out, game, own))
        if first.exact:
            raise Refusal(EXACT)
        if not await workers.coach.run(partial(can_look_deeper, game)):
            raise Refusal(_("This position has too many plays for a deeper look."))
        await request.write(partial(spend_deep_look, request))
        deep = await _deepened(request, first, report)
        await request.read(partial(require_fair_in, request, game))
        text = lines(_what_changed(first, deep), _own_grade(deep))
        described = request.platform.traits.alt_text
        said = None if described else tables.table_in_words(deep, columns=2)
        figure = tables.table_figure(deep, theme_of(request.person.preferences))
        return Screen(paragraphs(text, said), [[close_button(request.person)]], figure)

    await request.write(partial(require_fair_in, request, game))
    Progress(request, _("Looking deeper…"), personal=True).start("deeper", search)


async def _figures(request: Request, fields: Fields) -> Figures:
    game, own = read_choice(fields)
    await request.read(partial(require_fair_in, request, game))
    with request.costly_job("advice"):
        return await request.services.workers.coach.run(partial(_work_out, game, own))


@lru_cache(maxsize=32)  # Each of the buttons under Details starts from the same search.
def _work_out(game: Game, own: str) -> Figures:
    if game.dice is None:
        game = before_roll(game)
        return Figures(game, own, cube=judge_cube_deeply(game), solved=cube_is_solved(game))
    plays = top_plays(game, _PLAYS, [steps_of(game, own)] if own else [])
    if not plays:
        raise Refusal(_("{dice} cannot be played at all.", dice=roll_name(game.dice)))
    return Figures(game, own, plays, solved=plays_are_solved(game))


def _table_screen(request: Request, found: Figures) -> Screen:
    game = found.game
    legend = _(
        "Equity is the points to be expected, in units of the cube. A cost of 0.02 is a slip, "
        "0.04 an error and 0.08 a blunder."
    )
    text = lines(bold(found.title), legend, rules_note(game), code(to_xgid(game)))
    rolls = [_button(_("Next rolls"), "rolls", found)] if _goes_on(found) else []
    rows = [
        [*rolls, *_deeper_button(found)],
        [_button(_("As text"), "tabletext", found), close_button(request.person)],
    ]
    return Screen(text, rows, tables.table_figure(found, theme_of(request.person.preferences)))


def _button(label: Text, verb: str, found: Figures) -> Button:
    return Button(label, position_data(verb, found.game, found.own))


def _deeper_button(found: Figures) -> list[Button]:
    return [] if found.solved else [_button(_("Look deeper"), "deeper", found)]


def _goes_on(found: Figures) -> bool:
    return not any(found.game.position.after_all(rated.play).all_off for rated in found.plays)


async def _outlooks(request: Request, found: Figures) -> list[tuple[Part, Outlook]]:
    """For the best play and the player's own, or else the runner-up."""
    if not _goes_on(found):
        raise OldButton
    game, depth = found.game, found.rolls_depth
    pool = request.services.workers.coach
    with request.costly_job("advice"):
        if found.cube:
            return [("", await pool.run(partial(before_the_roll, game, depth)))]
        best, *others = found.plays
        rival = [found.own_play] if found.own_play in others else others[:1]
        return [
            (
                write_exact(game.turn, play),
                await pool.run(partial(after_the_play, game, play, depth)),
            )
            for play in (rated.play for rated in (best, *rival) if rated)
        ]


async def _deepened(request: Request, first: Figures, report: ShareDone) -> Figures:
    pool, game = request.services.workers.deep, first.game
    if first.cube:
        return replace(first, cube=await pool.run(partial(judge_cube, game, MAX_DEPTH)))
    plays = list(dict.fromkeys(filter(None, (*first.plays[:_DEEP_PLAYS], first.own_play))))
    deep = []
    # A job for each play, so that other people's searches get their turns in between.
    for done, rated in enumerate(plays, 1):
        deep += await pool.run(partial(rate_plays, game, [rated.play], MAX_DEPTH))
        report(done / len(plays))
    return replace(first, plays=best_first(deep))


def _what_changed(first: Figures, deep: Figures) -> Text:
    was, now = _answer(first), _answer(deep)
    if was == now:
        return _("The answer has not changed: {answer}", answer=now)
    return lines(
        _("<b>The answer has changed:</b> {answer}", answer=now), _("It was: {answer}", answer=was)
    )


def _answer(found: Figures) -> Part:
    if found.cube:
        return cube_verdict(found.game, found.cube)
    return write_exact(found.game.turn, found.plays[0].play)


def _own_grade(deep: Figures) -> Text | None:
    own = deep.own_play
    if own is None or own is deep.plays[0]:
        return None
    name, grade = choice_name(deep.game, deep.own), mistake_name(cost(own, deep.plays))
    return _("At this depth, {play} is {mistake}.", play=name, mistake=grade)
