"""One side of a race: where its checkers can stand after each roll, with nothing in their way."""

from collections.abc import Iterable
from functools import cache, lru_cache, reduce
from itertools import accumulate, combinations_with_replacement
from operator import gt
from typing import NamedTuple

import numpy as np

from engine import sage
from engine.actions import Margin
from engine.position import BAR, CHECKERS, HOME, Position

# The checkers on each point as one hexadecimal digit, the 1-point last. 0 has borne them all off.
Checkers = int
# For each of the 21 rolls, the endings to choose from.
Endings = tuple[tuple[Checkers, ...], ...]

ALL_HOME = 16**HOME
_ON_POINT = (0, *(16**point for point in range(BAR - 1)))
_PIPS_A_ROLL = 49 / 6
# The ways in which up to six checkers can stand at home. The caches have room for them all.
_SIX_AT_HOME = 924
# For each of the 21 rolls, the orders in which its dice can be played.
_ORDERS = [[[a] * 4] if a == b else [[a, b], [b, a]] for a, b in sage.ROLLS]


def packed(position: Position) -> Checkers:
    return sum(count * one for count, one in zip(position.mine, _ON_POINT, strict=False))


def _counts(checkers: Checkers) -> list[int]:
    """From the 1-point to the rearmost checker."""
    return [int(digit, 16) for digit in f"{checkers:x}"[::-1]]


def _left(checkers: Checkers) -> int:
    # Casting out fifteens adds up hexadecimal digits, as casting out nines does decimal ones.
    return checkers and (checkers - 1) % CHECKERS + 1


def margin_lost(checkers: Checkers) -> Margin:
    if _left(checkers) < CHECKERS:
        return Margin.SINGLE
    return Margin.BACKGAMMON if checkers >= _ON_POINT[BAR - HOME] else Margin.GAMMON


@lru_cache(maxsize=2048)
def pips(checkers: Checkers) -> int:
    return sum(point * count for point, count in enumerate(_counts(checkers), 1))


def points_held(checkers: Checkers) -> int:
    return len(f"{checkers:x}".replace("0", ""))


def positions_ahead(checkers: Checkers) -> int:
    """How many positions the checkers could pass through on their way off, the last included."""
    # Each entry counts the ways to place the checkers so far, with the last one on that point.
    ways = [1] + [0] * BAR
    for point, count in enumerate(_counts(checkers), 1):
        for _ in range(count):
            ways[: point + 1] = accumulate(ways[: point + 1])
    return sum(ways)


@lru_cache(maxsize=6 * _SIX_AT_HOME)
def _steps(checkers: Checkers, die: int) -> tuple[Checkers, ...]:
    rearmost = (checkers.bit_length() + 3) // 4
    if rearmost <= die:
        return (checkers - _ON_POINT[rearmost],)
    return tuple(
        checkers - _ON_POINT[point] + _ON_POINT[point - die]
        for point in range(die + (rearmost > HOME), rearmost + 1)
        if checkers // _ON_POINT[point] % 16
    )


def _after(starts: Iterable[Checkers], die: int) -> set[Checkers]:
    return {ending for start in starts for ending in _steps(start, die)}


def _every_ending(checkers: Checkers) -> list[set[Checkers]]:
    one = {die: _steps(checkers, die) for die in range(1, 7)}
    return [
        _after(_after(_after(one[high], high), high), high)
        if high == low
        else _after(one[high], low) | _after(one[low], high)
        for high, low in sage.ROLLS
    ]


@lru_cache(maxsize=_SIX_AT_HOME)
def sensible_endings(checkers: Checkers, slack: float) -> Endings:
    """The endings that may be best. Where speed is all that counts, the slow ones are left out."""
    endings = _every_ending(checkers)
    if checkers >= ALL_HOME or margin_lost(checkers) is not Margin.SINGLE:
        return tuple(map(tuple, endings))
    return tuple(_sensible(each, slack) for each in endings)


def _sensible(endings: set[Checkers], slack: float) -> tuple[Checkers, ...]:
    """Those within `slack` rolls of the quickest, and those better for a side that needs luck."""
    if len(endings) == 1:
        return tuple(endings)
    quickest = min(endings, key=mean_rolls)
    limit, hopes = mean_rolls(quickest) + slack, _hopes(quickest)
    return tuple(
        ending
        for ending in endings
        if mean_rolls(ending) <= limit or any(map(gt, _hopes(ending), hopes))
    )


@lru_cache(maxsize=2048)
def _hopes(checkers: Checkers) -> tuple[float, ...]:
    """The chances of beating a side that is off in one roll, or in at most two, three or four."""
    return tuple(sage.beats_aces(_counts(checkers), aces) for aces in (1, 3, 5, 7))


def quickest_endings(checkers: Checkers) -> tuple[Checkers, ...]:
    """For each of the 21 rolls, the ending that needs the fewest rolls on average."""
    if checkers >= ALL_HOME:
        # Die by die, since listing every play of a wide position would take ten times as long.
        return tuple(
            min((reduce(_quickest_step, dice, checkers) for dice in orders), key=mean_rolls)
            for orders in _ORDERS
        )
    boards = _home_boards()
    ranks = boards.quickest[:, boards.checkers.searchsorted(np.int32(checkers))]
    return tuple(boards.by_speed[ranks].tolist())


@lru_cache(maxsize=2048)
def _quickest_step(checkers: Checkers, die: int) -> Checkers:
    return min(_steps(checkers, die), key=mean_rolls)


@lru_cache(maxsize=4096)
def mean_rolls(checkers: Checkers) -> float:
    """How many rolls it takes on average. This is an estimate while checkers are outside."""
    if outside := checkers // ALL_HOME:
        count = _left(outside)
        # A straggler also wastes about half a pip, as few rolls land it just where it is wanted.
        detour = (pips(outside) + count / 2) / _PIPS_A_ROLL
        return detour + mean_rolls(checkers % ALL_HOME + count * _ON_POINT[HOME])
    return sage.mean_rolls(_counts(checkers))


def empty_caches() -> None:
    """They serve one race, and would otherwise hold megabytes in a process that has solved one."""
    for cached in (pips, _steps, sensible_endings, _hopes, _quickest_step, mean_rolls):
        cached.cache_clear()


class _HomeBoards(NamedTuple):
    """Every way to stand in the home board: in rising order, and from the quickest up."""

    checkers: np.ndarray
    by_speed: np.ndarray
    # For each roll and each of `checkers`, where its quickest ending stands in `by_speed`.
    quickest: np.ndarray


@cache
def _home_boards() -> _HomeBoards:
    places = combinations_with_replacement(_ON_POINT[: HOME + 1], CHECKERS)
    checkers = np.sort(np.fromiter(map(sum, places), np.int32))
    on_point = np.array(_ON_POINT[: HOME + 1], np.int32)
    counts = (checkers[:, None] // on_point[1:] % 16).astype(np.int8)
    rolls = np.fromiter((sage.mean_rolls(each.tolist()) for each in counts), np.float32)
    rearmost = (on_point.searchsorted(checkers, "right") - 1).astype(np.int8)

    def steps(die: int) -> np.ndarray:
        """The index of each ending. Where a point cannot move, the rearmost checker does."""
        points = np.arange(die, HOME + 1, dtype=np.int8)[:, None]
        sources = np.where(counts.T[die - 1 :], points, rearmost)
        moved = checkers - on_point[sources] + on_point[np.maximum(sources - die, 0)]
        return np.array(checkers.searchsorted(moved), np.uint16)

    by_die = {die: steps(die) for die in range(1, 7)}
    by_speed = rolls.argsort(kind="stable")
    ranks = by_speed.argsort().astype(np.uint16)

    def best_rank(dice: list[int]) -> np.ndarray:
        best: np.ndarray = ranks
        for die in dice:
            best = best[by_die[die]].min(axis=0)
        return best

    best = [reduce(np.minimum, map(best_rank, orders)) for orders in _ORDERS]
    return _HomeBoards(checkers, checkers[by_speed], np.array(best))
