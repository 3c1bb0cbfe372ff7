"""A game as a picture, and as the words that stand in for it."""

from collections.abc import Callable, Mapping

from bots.core.match.vocabulary import COLOURS, pips, roll_name
from bots.core.screens import Figure
from bots.core.wording.text import Audience, Part, Text, _, as_text, join
from engine.game import Game, Phase
from engine.position import BAR, OFF, Position, Side
from engine.scoring import Score
from render.board import draw_board
from render.scenes import BoardScene, Plate, Theme, Throw
from storage.model.person import Preferences

Names = Mapping[Side, Part]


def theme_of(preferences: Preferences) -> Theme:
    return Theme(preferences.theme) if preferences.theme in list(Theme) else Theme.CLASSIC


def plain_scene(
    game: Game,
    bottom: Side,
    names: Names,
    preferences: Preferences,
    audience: Audience,
    score: Score | None = None,
) -> BoardScene:
    """The position, cube, score and roll of a game, with nothing of how it came about."""
    score = score or game.final_score
    return BoardScene(
        position=game.position_of(bottom),
        bottom_plate=_plate(game, score, bottom, names, audience),
        top_plate=_plate(game, score, bottom.other, names, audience),
        bottom=bottom,
        numbered=bottom,
        home_right=preferences.home_right,
        to_act=None if game.result else game.to_act,
        throws=(Throw(game.on_roll, game.dice, game.turn.dice),) if game.dice else (),
        cube=game.cube if game.cube_in_play and not game.score.crawford else None,
        offered_to=game.to_act if game.phase is Phase.DOUBLED else None,
        theme=theme_of(preferences),
    )


def board_figure(
    scene: Callable[[Audience], BoardScene], game: Game, numbered: Side
) -> Figure[BoardScene]:
    return Figure(scene, draw_board, describe(game, numbered))


def describe(game: Game, numbered: Side) -> Text:
    """The whole position, for someone who cannot see it."""
    parts = [_("Backgammon board. Points are counted for {side}.", side=COLOURS[numbered])]
    for side in (numbered, numbered.other):
        parts.append(_checkers(game.position_of(side), side, mirrored=side is not numbered))
    if game.cube.owner:
        owner = COLOURS[game.cube.owner]
        parts.append(_("{side} has the cube on {cube}.", side=owner, cube=game.cube.value))
    if game.dice:
        dice = roll_name(game.dice)
        parts.append(_("{name}’s turn: {dice}.", name=COLOURS[game.on_roll], dice=dice))
    elif not game.result:
        parts.append(_("{name}’s turn.", name=COLOURS[game.to_act]))
    return join(" ", parts)


def _plate(game: Game, score: Score, side: Side, names: Names, audience: Audience) -> Plate:
    return Plate(
        name=as_text(names[side]).drawn(audience),
        fallback=COLOURS[side].drawn(audience),
        pips=pips(game.position_of(side).pips).drawn(audience),
        score=f"{score.of(side)} / {score.length}" if score.length else "",
    )


def _checkers(position: Position, side: Side, *, mirrored: bool) -> Text:
    stacks = [
        _("{count} on {point}", count=count, point=BAR - point if mirrored else point)
        for point, count in reversed(list(enumerate(position.mine)))
        if count and OFF < point < BAR
    ]
    if position.mine[BAR]:
        stacks.insert(0, _("{count} on the bar", count=position.mine[BAR]))
    if position.mine[OFF]:
        stacks.append(_("{count} off", count=position.mine[OFF]))
    return _(
        "{side}: {stacks}; {pips}.",
        side=COLOURS[side],
        stacks=join(", ", stacks),
        pips=pips(position.pips),
    )
