"""The full table for a position, and the same from a deeper look."""

from dataclasses import dataclass
from functools import partial

from bots.core.board.choice_names import depth_name
from bots.core.board.position_buttons import position_data, read_position
from bots.core.buttons import Fields, data
from bots.core.chat.request import Request
from bots.core.chat.router import Router
from bots.core.coach.allowance import spend_deep_look
from bots.core.coach.analysis.advice import before_roll, cube_verdict, rules_note
from bots.core.coach.fairness import require_fair_in
from bots.core.coach.review.progress import Progress, ShareDone
from bots.core.match.vocabulary import roll_name
from bots.core.refusals import Refusal
from bots.core.screens import Button, Screen
from bots.core.wording.text import Text, _, bold, code, join, lines, paragraphs
from engine.advice import CubeAdvice, RatedPlay, judge_cube, judge_cube_deeply, rate_plays
from engine.analysis import best_first, can_look_deeper, cost, top_plays
from engine.chances import Chances
from engine.game import Game, Phase
from engine.ids import to_xgid
from engine.notation import write_exact
from engine.position import Play
from engine.sage import MAX_DEPTH

router = Router()

_PLAYS, _DEEP_PLAYS = 6, 3


@dataclass(frozen=True, slots=True)
class _Table:
    plays: list[RatedPlay]
    cube: CubeAdvice | None


@router.button("details")
async def details(request: Request, fields: Fields) -> None:
    """It is whispered, since the position may be from a Daily Game that is still open."""
    game, play = read_position(fields)
    await request.read(lambda tx: require_fair_in(tx, request.place, request.person, game.position))
    with request.costly_job("advice"):
        table = await request.services.workers.coach.run(partial(_work_out, game, play))
    deeper = Button(_("Look deeper"), position_data("deeper", game, play))
    request.whisper(Screen(_text(game, table), [[deeper, _close(request)]]))


@router.button("deeper")
async def look_deeper(request: Request, fields: Fields) -> None:
    game, play = read_position(fields)
    workers = request.services.workers

    async def search(report: ShareDone) -> Screen:
        if not await workers.coach.run(partial(can_look_deeper, game)):
            raise Refusal(_("This position has too many plays for a deeper look."))
        await request.write(partial(spend_deep_look, request))
        if game.dice:
            table = _Table(await _deep_plays(request, game, play, report), None)
        else:
            deep_cube = partial(judge_cube, before_roll(game), MAX_DEPTH)
            table = _Table([], await workers.deep.run(deep_cube))
        await request.read(
            lambda tx: require_fair_in(tx, request.place, request.person, game.position)
        )
        return Screen(_text(game, table), [[_close(request)]])

    await request.write(
        lambda tx: require_fair_in(tx, request.place, request.person, game.position)
    )
    Progress(request, _("Looking deeper…"), personal=True).start("deeper", search)


async def _deep_plays(
    request: Request, game: Game, play: Play, report: ShareDone
) -> list[RatedPlay]:
    """A job for each play, so that other people's searches get their turns in between."""
    pool, deep = request.services.workers.deep, []
    likely = await pool.run(partial(top_plays, game, _DEEP_PLAYS, [play] if play else []))
    for done, rated in enumerate(likely, 1):
        deep += await pool.run(partial(rate_plays, game, [rated.play], MAX_DEPTH))
        report(done / len(likely))
    return best_first(deep) if deep else []


def _work_out(game: Game, play: Play) -> _Table:
    plays = top_plays(game, _PLAYS, [play] if play else []) if game.dice else []
    has_cube = game.dice is None or before_roll(game).can_double
    return _Table(plays, judge_cube_deeply(before_roll(game)) if has_cube else None)


def _close(request: Request) -> Button:
    return Button(_("Close"), data("close", request.person.id))


def _text(game: Game, table: _Table) -> Text:
    legend = _(
        "Each row of six has the wins, gammons and backgammons in percent, then the same for the "
        "opponent. Equity is the points to be expected, in units of the cube."
    )
    return paragraphs(
        _plays(game, table.plays) if game.dice else None,
        _cube(before_roll(game), table.cube) if table.cube else None,
        lines(legend, rules_note(game), code(to_xgid(game))),
    )


def _plays(game: Game, plays: list[RatedPlay]) -> Text:
    dice = roll_name(game.dice or (0, 0))
    if not plays:
        return _("{dice} cannot be played at all.", dice=dice)
    rows = []
    for rated in plays:
        behind = _("cost {cost}", cost=f"{cost(rated, plays):.3f}") if rated != plays[0] else None
        cells = bold(write_exact(game.turn, rated.play)), f"{rated.equity:+.3f}", behind
        rows += [join(" · ", cells), _odds(rated.chances)]
    depth = depth_name(plays[0].depth)
    return lines(_("<b>Equities for {dice}</b> at {depth}", dice=dice, depth=depth), *rows)


def _cube(game: Game, advice: CubeAdvice) -> Text:
    depth = depth_name(advice.depth)
    heading = _("<b>Before the roll</b>, for the side on roll, at {depth}", depth=depth)
    equities = [(_("No double"), advice.no_double)]
    posed = advice.can_double or game.phase is Phase.DOUBLED
    if posed:
        equities += [
            (_("Double, take"), advice.double_take),
            (_("Double, pass"), advice.double_pass),
        ]
    if posed and advice.should_beaver:
        equities.append((_("Double, beaver"), advice.double_beaver))
    rows = (join(" · ", (name, f"{equity:+.3f}")) for name, equity in equities)
    verdict = cube_verdict(game, advice) if posed else None
    return lines(heading, _odds(advice.chances), *rows, verdict)


def _odds(chances: Chances) -> Text:
    halves = ((each.win, each.gammon, each.backgammon) for each in (chances, chances.flipped()))
    return code(" – ".join(" ".join(f"{100 * share:.1f}" for share in half) for half in halves))
