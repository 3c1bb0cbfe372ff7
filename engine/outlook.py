"""What each of the 21 next rolls would be worth."""

from dataclasses import replace

from engine import races, sage
from engine.advice import SOLVING_DEPTH, cube_is_solved, rank_plays
from engine.game import Game, Phase
from engine.position import Play
from engine.races import last_shots
from engine.rules import Dice

Outlook = dict[Dice, float]

# Solving a longer race once for each roll would take seconds, so the net picks its plays.
_SOLVED_PIPS = 50


def before_the_roll(game: Game, depth: int) -> Outlook:
    """The equity of the side on roll after each of its rolls, with the cube left where it is."""
    game = replace(game, phase=Phase.TO_ROLL, dice=None)
    position = game.position
    if position.pips + position.flipped().pips <= _SOLVED_PIPS and cube_is_solved(game):
        rolled = {roll: replace(game, phase=Phase.TO_MOVE, dice=roll) for roll in sage.ROLLS}
        return {roll: rank_plays(each, SOLVING_DEPTH)[0].equity for roll, each in rolled.items()}
    is_short_race = not (position.has_contact or races.is_long(position))
    if depth > 1 and (is_short_race or last_shots.is_near_the_end(position)):
        values = last_shots.after_plays(game, sage.likeliest_endings(game), depth)
        return {roll: value.equity for roll, value in zip(sage.ROLLS, values, strict=True)}
    return {roll: value.equity for roll, value in sage.each_roll(game, depth).items()}


def after_the_play(game: Game, play: Play, depth: int) -> Outlook:
    """The equity of the side that makes the play, after each of the opponent's rolls."""
    ending = game.position.after_all(play).flipped()
    theirs = before_the_roll(replace(game, position=ending, on_roll=game.on_roll.other), depth)
    return {roll: -equity for roll, equity in theirs.items()}


def mean(outlook: Outlook) -> float:
    return sum(sage.ROLLS[roll] * equity for roll, equity in outlook.items())
