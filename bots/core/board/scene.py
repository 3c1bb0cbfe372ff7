"""The picture of a running match in one view."""

from dataclasses import replace
from functools import partial

from bots.core.board.choices import landings
from bots.core.board.course import level_arrows
from bots.core.board.pictures import Names, board_figure, plain_scene
from bots.core.board.story import last_turns
from bots.core.board.verdict import verdict_arrows
from bots.core.board.viewpoint import Viewpoint
from bots.core.match.drafts import turn_left
from bots.core.match.vocabulary import COLOURS, full_name, points
from bots.core.screens import Figure
from bots.core.wording.text import Audience, Text, _, join
from engine.actions import Margin, Move, Roll
from engine.game import Game
from engine.position import Side
from render.board import draw_board
from render.scenes import Arrows, BoardScene, Stroke, Throw
from storage.model.ending import Closure
from storage.model.match import Draft, Match

_SHOUTS = {Margin.GAMMON: _("Gammon"), Margin.BACKGAMMON: _("Backgammon")}


def names_in(match: Match) -> Names:
    return {side: full_name(match, side) for side in Side}


def match_figure(viewpoint: Viewpoint, *, described: bool) -> Figure[BoardScene]:
    game = viewpoint.match.game
    if viewpoint.shows_draft and viewpoint.match.draft.presses:
        game = replace(game, position=turn_left(viewpoint.match).position)
    scene = partial(_scene, viewpoint, game)
    return board_figure(scene, game, viewpoint.numbered) if described else Figure(scene, draw_board)


def banner(game: Game, reader: Side | None) -> Text | None:
    result = game.result
    if result is None:
        return None
    mine = result.winner is reader
    verdict = _("You win") if mine else _("{side} wins", side=COLOURS[result.winner])
    return join(" · ", (verdict, _SHOUTS.get(result.margin), points(result.points)))


def _scene(viewpoint: Viewpoint, game: Game, audience: Audience) -> BoardScene:
    match = viewpoint.match
    draft = match.draft if viewpoint.shows_draft else Draft()
    left = turn_left(match) if viewpoint.shows_draft else game.turn
    verdict = banner(game, viewpoint.reader)
    if game.result and game.result.winner is match.ending.forfeited_by:
        verdict = None  # The game's winner has since given up the match, so show no banner.
    # A shared board has the look that its first player chose, so that it stays still.
    look = match.preferences(viewpoint.bottom)
    return replace(
        plain_scene(game, viewpoint.bottom, names_in(match), look, audience, match.score),
        numbered=viewpoint.numbered,
        throws=_throws(viewpoint, left.dice),
        arrows=_arrows(viewpoint, draft),
        picked=draft.picked,
        glowing=() if draft.picked is None else tuple(landings(left, draft.picked)),
        banner=verdict.drawn(audience) if verdict else "",
    )


def _throws(viewpoint: Viewpoint, left: tuple[int, ...]) -> tuple[Throw, ...]:
    game = viewpoint.match.game
    throws = {
        episode.action.side: Throw(episode.action.side, episode.dice, opening=episode.opening)
        for episode in last_turns(viewpoint.match)
        if isinstance(episode.action, Roll | Move)
    }
    if game.dice:
        last = throws.get(game.on_roll, Throw(game.on_roll, game.dice))
        throws[game.on_roll] = replace(last, left=left)
    elif not game.result:
        throws.pop(game.on_roll, None)  # Old dice would look like the roll that is still to come.
    return tuple(throws.values())


def _arrows(viewpoint: Viewpoint, draft: Draft) -> tuple[Arrows, ...]:
    if viewpoint.match.ending.closure is Closure.ANSWERED:
        return verdict_arrows(viewpoint.match)
    lesson = viewpoint.match.lesson
    to_play = level_arrows(viewpoint.match, lesson) if lesson else ()
    if draft.presses:
        return (Arrows(viewpoint.match.game.on_roll, draft.steps, Stroke.OWN), *to_play)
    moves = (action for action in reversed(viewpoint.match.log) if isinstance(action, Move))
    last = next(moves, None)
    if last is None or not last.steps:
        return to_play
    stroke = Stroke.OWN if last.side is viewpoint.view.side else Stroke.LAST
    return (Arrows(last.side, last.steps, stroke),)
