"""The coach's verdict on a position, as words and a picture."""

from dataclasses import dataclass, replace

from bots.core.board.choice_names import depth_name
from bots.core.board.pictures import Names, board_figure, plain_scene
from bots.core.match.vocabulary import VARIANTS, percent, roll_name
from bots.core.screens import Figure
from bots.core.wording.text import Audience, Part, Text, _, bold, join, lines
from engine.advice import CubeAdvice, RatedPlay, judge_cube_deeply
from engine.analysis import AS_GOOD, cost, top_plays
from engine.game import Game, Phase
from engine.notation import write_exact
from engine.position import Play, Side
from engine.problems import cube_options
from engine.variants import Rules
from render.scenes import Arrows, BoardScene, Stroke
from storage.model.person import Preferences

_PLAYS_SHOWN = 4


@dataclass(frozen=True, slots=True)
class Advice:
    text: Text
    best: Play = ()


def advise(game: Game, play: Play = ()) -> Advice:
    """`play` is priced along with the best. Takes up to a second, so not for the event loop."""
    if game.dice is None:
        return Advice(lines(_cube(game, judge_cube_deeply(before_roll(game))), rules_note(game)))
    ranked = top_plays(game, _PLAYS_SHOWN, [play] if play else [])
    if not ranked:
        return Advice(_("{dice} cannot be played at all.", dice=roll_name(game.dice)))
    heading = _("<b>The best plays for {dice}</b>", dice=roll_name(game.dice))
    text = lines(heading, *_ranking(game, ranked, play), rules_note(game))
    return Advice(text, ranked[0].play)


def before_roll(game: Game) -> Game:
    """The game at the cube decision of this turn."""
    return game if game.phase is Phase.DOUBLED else replace(game, phase=Phase.TO_ROLL, dice=None)


def rules_note(game: Game) -> Text | None:
    """Names whatever makes the figures differ from those of our usual games."""
    rules = game.rules
    notes = [
        None if rules.variant is Rules().variant else VARIANTS[rules.variant],
        _("The Jacoby rule is on: gammons count once the cube is turned") if rules.jacoby else None,
        _("Beavers are allowed") if rules.beavers else None,
    ]
    return join(" · ", notes) if any(notes) else None


def advice_figure(
    game: Game,
    names: Names,
    preferences: Preferences,
    *plays: tuple[Play, Stroke],
    bottom: Side | None = None,
) -> Figure[BoardScene]:
    """The position, numbered for the side that has to decide, with plays drawn on it."""
    side = game.to_act
    arrows = tuple(Arrows(side, play, stroke, made=False) for play, stroke in plays if play)

    def scene(audience: Audience) -> BoardScene:
        plain = plain_scene(game, bottom or side, names, preferences, audience)
        return replace(plain, arrows=arrows, numbered=side)

    return board_figure(scene, game, side)


def _ranking(game: Game, ranked: list[RatedPlay], asked: Play) -> list[Part]:
    depth = depth_name(ranked[0].depth)
    if len(ranked) == 1:
        return [
            _play(game, ranked[0], ranked),
            _("The only play, searched at {depth}.", depth=depth),
        ]
    if all(cost(rated, ranked) < AS_GOOD for rated in ranked):
        return [
            *(write_exact(game.turn, rated.play) for rated in ranked),
            _(
                "These are all as good at {depth}, with a winning chance of {chance}.",
                depth=depth,
                chance=percent(ranked[0].chances.win),
            ),
        ]
    ending = game.position.after_all
    rows, rank = [], 0
    for place, rated in enumerate(ranked, 1):
        if place == 1 or abs(ranked[place - 2].equity - rated.equity) >= AS_GOOD:
            rank = place
        row = _play(game, rated, ranked)
        if asked and ending(asked) == ending(rated.play):
            # Plays that are not listed may stand between it and the one above.
            row = _("Your play: {play}", play=row)
            rows.append(row if 1 < place == len(ranked) else join(". ", (rank, row)))
        else:
            rows.append(join(". ", (rank, row)))
    return [
        *rows,
        _("Searched at {depth}. A cost of 0.02 is a slip, and 0.08 a blunder.", depth=depth),
    ]


def _play(game: Game, rated: RatedPlay, ranked: list[RatedPlay]) -> Text:
    play, chance = write_exact(game.turn, rated.play), percent(rated.chances.win)
    cells = [bold(play) if rated is ranked[0] else play, _("chance {chance}", chance=chance)]
    if rated is not ranked[0]:
        cells.append(_("cost {cost}", cost=f"{cost(rated, ranked):.3f}"))
    return join(" · ", cells)


def _cube(game: Game, advice: CubeAdvice) -> Text:
    answering = game.phase is Phase.DOUBLED
    chances = advice.chances.flipped() if answering else advice.chances
    odds = _(
        "Winning chance {chance}. You win a gammon in {gammon} of games, and lose one in {lost}.",
        chance=percent(chances.win),
        gammon=percent(chances.gammon),
        lost=percent(chances.lose_gammon),
    )
    depth = depth_name(advice.depth)
    if not (answering or game.can_double):
        searched = _("Searched at {depth}.", depth=depth)
        return lines(_("<b>Just roll:</b> no double is possible here."), odds, searched)
    margin = cube_options(game, advice)[1].cost
    if margin < AS_GOOD:
        other = _("At {depth}, the other choice is as good for now.", depth=depth)
    else:
        other = _("The other choice costs {cost} at {depth}.", cost=f"{margin:.3f}", depth=depth)
    return lines(cube_verdict(game, advice), odds, other)


def cube_verdict(game: Game, advice: CubeAdvice) -> Text:
    return _answer(advice) if game.phase is Phase.DOUBLED else _offer(advice)


def _answer(advice: CubeAdvice) -> Text:
    if advice.should_beaver:
        return _("<b>Beaver.</b> You are the favourite, so turn the cube again and keep it.")
    if advice.should_take:
        return _("<b>Take.</b> Playing on loses less than giving up now.")
    return _("<b>Pass.</b> Playing on at twice the stake would lose more.")


def _offer(advice: CubeAdvice) -> Text:
    if advice.too_good:
        return _("<b>Too good to double.</b> Play on for a gammon.")
    if not advice.should_double and advice.no_double - advice.doubled < AS_GOOD:
        return _("<b>No double yet.</b> It can wait for a turn at no cost.")
    if not advice.should_double:
        return _("<b>No double.</b> Your chances are not good enough for it.")
    if advice.free and advice.should_take:
        return _("<b>Double.</b> Any loss ends the match anyway, so it risks nothing.")
    if advice.should_beaver:
        return _("<b>Double.</b> Your opponent should beaver.")
    if advice.should_take:
        return _("<b>Double.</b> Your opponent should take.")
    return _("<b>Double.</b> Your opponent should pass.")
