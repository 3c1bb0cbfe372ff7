"""Two plays of one roll side by side, as the rules that look for a reason see them."""

from collections.abc import Callable, Iterator, Mapping
from dataclasses import dataclass, replace
from functools import cached_property
from statistics import fmean
from typing import NamedTuple, TypeVar

from engine import sage
from engine.advice import RatedPlay
from engine.explaining.counting import NextRoll, Rolls, next_roll, of_36
from engine.explaining.reasons import Habit, Kind, Reason
from engine.game import Game, Phase
from engine.position import Position
from engine.rules import Dice

Count = TypeVar("Count")

# What a roll would do next turn counts for less, as the other side moves first.
_NEXT_TURN = 0.6


class Candidate(NamedTuple):
    """A true reason. Its weight is about the equity that it accounts for."""

    weight: float
    reason: Reason
    habit: Habit


Candidates = Iterator[Candidate]


def candidate(weight: float, kind: Kind, habit: Habit, **numbers: float) -> Candidate:
    return Candidate(weight, Reason.of(kind, **numbers), habit)


class RollCount(NamedTuple):
    """How many of 36 rolls do something after each play, and what the difference is worth."""

    good: int
    bad: int
    weight: float

    def if_fewer(self, kind: Kind, habit: Habit, **numbers: float) -> Candidates:
        if self.good < self.bad:
            yield candidate(self.weight, kind, habit, few=self.good, many=self.bad, **numbers)

    def if_more(self, kind: Kind, habit: Habit, **numbers: float) -> Candidates:
        if self.good > self.bad:
            yield candidate(self.weight, kind, habit, many=self.good, few=self.bad, **numbers)


@dataclass(frozen=True)
class Comparison:
    """`good` and `bad` are where the better play and the other one end, seen by the mover."""

    game: Game
    better: RatedPlay
    other: RatedPlay

    @property
    def before(self) -> Position:
        return self.game.position

    @property
    def loss(self) -> float:
        return self.better.equity - self.other.equity

    @cached_property
    def good(self) -> Position:
        return self.before.after_all(self.better.play)

    @cached_property
    def bad(self) -> Position:
        return self.before.after_all(self.other.play)

    def both(self, count: Callable[[Position], Count]) -> tuple[Count, Count]:
        return count(self.good), count(self.bad)

    def their_rolls(self, that: Callable[[NextRoll], Rolls]) -> RollCount:
        good, bad = self.both(lambda ending: that(next_roll(ending.flipped())))
        return _weighed(good, bad, self._gain_by_their_roll if good != bad else {})

    def my_rolls(self, that: Callable[[NextRoll], Rolls]) -> RollCount:
        """As the board stands after the play."""
        good, bad = self.both(lambda ending: that(next_roll(ending)))
        return _weighed(good, bad, self._gain_by_my_roll if good != bad else {})

    @cached_property
    def _gain_by_their_roll(self) -> dict[Dice, float]:
        turned = replace(self.game, on_roll=self.game.on_roll.other)
        good, bad = self.both(lambda ending: _each_roll(turned, ending.flipped()))
        return {roll: bad[roll].equity - good[roll].equity for roll in sage.ROLLS}

    @cached_property
    def _gain_by_my_roll(self) -> dict[Dice, float]:
        good, bad = self.both(lambda ending: _each_roll(self.game, ending))
        return {roll: _NEXT_TURN * (good[roll].equity - bad[roll].equity) for roll in sage.ROLLS}


def _each_roll(game: Game, position: Position) -> Mapping[Dice, sage.Evaluation]:
    # Without the cube, since every roll that leads to a pass would be worth the same.
    rules = replace(game.rules, jacoby=False)
    cubeless = replace(game, phase=Phase.TO_ROLL, dice=None, cube_in_play=False, rules=rules)
    return sage.each_roll(replace(cubeless, position=position))


def _weighed(good: Rolls, bad: Rolls, gains: dict[Dice, float]) -> RollCount:
    """The weight is how much more the better play gains on the rolls that differ than on the rest.

    So a count that is true but changes nothing, like shots that nobody would take, weighs nothing.
    """
    differing = good ^ bad
    usual = fmean([gain for roll, gain in gains.items() if roll not in differing] or [0.0])
    above_usual = sum(sage.ROLLS[roll] * (gains[roll] - usual) for roll in sorted(differing))
    outright = sum(sage.ROLLS[roll] * gains[roll] for roll in sorted(differing))
    return RollCount(of_36(good), of_36(bad), min(above_usual, 2 * outright))
