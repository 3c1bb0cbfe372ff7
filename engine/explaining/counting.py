"""What can be counted on a board. Each count is for the side whose checkers are `mine`."""

from collections.abc import Sequence
from functools import lru_cache
from itertools import groupby

import numpy as np
from numpy.typing import ArrayLike

from engine import sage
from engine.position import BAR, CHECKERS, HOME, OFF, Position
from engine.rules import Dice
from engine.sage import ROLLS

Rolls = frozenset[Dice]

THEIR_HOME = BAR - HOME
THEIR_BAR_POINT = THEIR_HOME - 1
POINTS = range(1, BAR)


def of_36(rolls: Rolls) -> int:
    return sum(1 if high == low else 2 for high, low in rolls)


def their_rearmost(position: Position) -> int:
    """My number for the point of their last checker, which is 0 for the bar."""
    return BAR - position.flipped().rearmost


def blots(position: Position, points: range = POINTS) -> list[int]:
    return [point for point in points if position.mine[point] == 1]


def exposed_blots(position: Position) -> list[int]:
    """Those that one of their checkers has yet to pass."""
    return blots(position, range(their_rearmost(position) + 1, BAR))


def home_points(position: Position) -> int:
    return sum(count >= 2 for count in position.mine[1 : HOME + 1])


def back_checkers(position: Position) -> int:
    """Those in their home board or on the bar."""
    return sum(position.mine[THEIR_HOME:])


def anchor(position: Position) -> int | None:
    """The most advanced point that I hold in their home board or on their bar point."""
    return next((each for each in range(THEIR_BAR_POINT, BAR) if position.mine[each] >= 2), None)


def prime(position: Position) -> int:
    """The most points in a row that I hold in front of their last checker."""
    ahead = position.mine[their_rearmost(position) + 1 : BAR]
    return max((len(list(run)) for held, run in groupby(n >= 2 for n in ahead) if held), default=0)


def race_lead(position: Position) -> int:
    return position.flipped().pips - position.pips


def crossovers(position: Position) -> int:
    """The moves from one quarter of the board to the next that it takes to get home."""
    return sum(count * ((point - 1) // HOME) for point, count in enumerate(position.mine) if point)


def pips_to_home(position: Position) -> int:
    return sum(pips * count for pips, count in enumerate(position.mine[HOME:]))


def gaps(position: Position) -> int:
    """The empty points of my home board below my last checker."""
    return position.mine[1 : min(position.rearmost, HOME + 1)].count(0)


class NextRoll:
    """Which of the 21 rolls would allow what, by the legal plays of each."""

    def __init__(self, position: Position) -> None:
        self.position = position
        plays = [np.array(each, np.int8) for each in sage.endings(position)]
        boards = np.concatenate(plays)
        self._firsts = np.cumsum([0, *map(len, plays[:-1])])
        self._mine = boards.clip(0)
        self._mine[:, OFF] = CHECKERS - self._mine[:, 1:].sum(axis=1)
        # Whether each play hits on each of their points, as they number them.
        self._hits = (boards[:, ::-1] >= 0) & (np.array(position.theirs) == 1)

    def _allowing(self, plays: ArrayLike) -> Rolls:
        allowed = np.logical_or.reduceat(plays, self._firsts)
        return frozenset(roll for roll, yes in zip(ROLLS, allowed, strict=True) if yes)

    def _forcing(self, plays: np.ndarray) -> Rolls:
        return frozenset(ROLLS) - self._allowing(~plays)

    def hitting(self, their_points: Sequence[int] = POINTS, blots: int = 1) -> Rolls:
        return self._allowing(self._hits[:, their_points].sum(axis=1) >= blots)

    def pointing(self) -> Rolls:
        """Those that hit a blot in my home board and make the point."""
        hit = self._hits[:, BAR - 1 : THEIR_HOME - 1 : -1]
        return self._allowing((hit & (self._mine[:, 1 : HOME + 1] >= 2)).any(axis=1))

    def entering_nothing(self) -> Rolls:
        on_bar = self.position.mine[BAR]
        return self._forcing(self._mine[:, BAR] == on_bar) if on_bar else frozenset()

    def making(self, points: Sequence[int]) -> Rolls:
        """Those that make one of these points, and give up no other on my side of the board."""
        held = [point for point in range(1, BAR // 2 + 1) if self.position.mine[point] >= 2]
        kept = (self._mine[:, held] >= 2).all(axis=1)
        return self._allowing(kept & (self._mine[:, points] >= 2).any(axis=1))

    def escaping(self) -> Rolls:
        """Those that bring a checker out of their home board."""
        return self._allowing(self._mine[:, THEIR_HOME:].sum(axis=1) < back_checkers(self.position))

    def forcing_a_blot(self) -> Rolls:
        """Those that cannot be played without a blot in front of one of their checkers."""
        ahead = self._mine[:, their_rearmost(self.position) + 1 : BAR]
        return self._forcing((ahead == 1).any(axis=1))

    def bearing_off(self, total: int = CHECKERS) -> Rolls:
        """Those after which at least so many are off."""
        return self._allowing(self._mine[:, OFF] >= total)


next_roll = lru_cache(maxsize=8)(NextRoll)
