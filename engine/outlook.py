"""What each of the 21 next rolls would be worth."""

from dataclasses import replace

from engine import sage
from engine.game import Game, Phase
from engine.position import Play
from engine.rules import Dice

Outlook = dict[Dice, float]


def before_the_roll(game: Game, depth: int) -> Outlook:
    """The equity of the side on roll after each of its rolls, with the cube left where it is."""
    rolls = sage.each_roll(replace(game, phase=Phase.TO_ROLL, dice=None), depth)
    return {roll: value.equity for roll, value in rolls.items()}


def after_the_play(game: Game, play: Play, depth: int) -> Outlook:
    """The equity of the side that makes the play, after each of the opponent's rolls."""
    ending = game.position.after_all(play).flipped()
    theirs = before_the_roll(replace(game, position=ending, on_roll=game.on_roll.other), depth)
    return {roll: -equity for roll, equity in theirs.items()}


def mean(outlook: Outlook) -> float:
    return sum(sage.ROLLS[roll] * equity for roll, equity in outlook.items())
