"""A race laid out turn by turn to its end.

Without contact neither side's moves depend on the other's, so each side has its own list of
positions for each turn, and the game's positions are all the pairs of those.
"""

from collections.abc import Iterator, Sequence
from itertools import chain, cycle, repeat
from typing import NamedTuple

import numpy as np

from engine import sage
from engine.races.sides import (
    Checkers,
    mean_rolls,
    pips,
    points_held,
    positions_ahead,
    quickest_endings,
    sensible_endings,
)

# The widest race of six checkers a side, all on the 6-point, fits these with room to spare.
_MOST_EFFORT = 16_000
_MOST_PAIRS = 2_000_000
# A side with so few positions ahead is off in a few turns, which is as far as the other can get.
_SOON_OFF = 100
# Such a race seldom fits, so it is given up sooner where little depends on it.
_HURRIED_EFFORT = 3000
# With the cube in play, a slower ending is now and then the best. After each side's first turn
# such a case is too unlikely to show in an equity, and leaving it out halves the work.
_FIRST_SLACK, _LATER_SLACK = 0.3, 0.04
# In an estimate, once a turn has more than a few positions, those this close count as one.
_FEW, _FEW_AT_FIRST = 150, 1500
_CLASS_ROLLS = 0.15
# A class is three times as wide with so many rolls to go, five times with twice as many, and so on.
_FAR_ROLLS = 6
SHARES = np.array(list(sage.ROLLS.values()), np.float32)


class Turn(NamedTuple):
    """The positions that one side may have after a turn, and the plays that lead to them.

    For each roll, `choices` has the first play from every start, then the second from those that
    have one, and so on: the indices of the starts, and those of the endings.
    """

    starts: int
    endings: Sequence[Checkers]
    choices: list[list[tuple[np.ndarray, np.ndarray]]]


def every_turn(
    rolling: Sequence[Checkers], waiting: Sequence[Checkers], *, hurried: bool
) -> list[Turn] | None:
    """The turns of both sides in order, or None if there are too many positions to solve."""
    # This quick guess spares laying out a race that would prove too large.
    fewer, more = sorted(positions_ahead(max(side)) for side in (rolling, waiting))
    is_large = fewer * more > _MOST_PAIRS
    if is_large and fewer > _SOON_OFF:
        return None
    most_effort = _HURRIED_EFFORT if hurried and is_large else _MOST_EFFORT
    turns: list[Turn] = []
    seen: set[Checkers] = set()
    effort = pairs = 0
    while rolling and waiting:
        pairs += len(rolling) * len(waiting)
        # Listing a position's plays takes time in proportion to the square of its points.
        effort += sum(points_held(checkers) ** 2 for checkers in set(rolling) - seen)
        seen.update(rolling)
        if effort > most_effort or pairs > _MOST_PAIRS:
            return None
        slack = _FIRST_SLACK if len(turns) < 2 else _LATER_SLACK
        plays = [sensible_endings(checkers, slack) for checkers in rolling]
        endings = sorted({ending for rolls in plays for each in rolls for ending in each} - {0})
        index = _indices(endings)
        choices = [_by_rank(each, index) for each in zip(*plays, strict=True)]
        turns.append(Turn(len(plays), endings, choices))
        rolling, waiting = waiting, endings
    return turns


def likely_turns(rolling: Sequence[Checkers], waiting: Sequence[Checkers]) -> list[Turn]:
    """As `every_turn`, but with one play for each roll and one position for all that are alike."""
    turns: list[Turn] = []
    for side in cycle((_likely_turns_of(rolling), _likely_turns_of(waiting))):
        turns.append(next(side))
        if not turns[-1].endings:
            break
    return turns


def _likely_turns_of(starts: Sequence[Checkers]) -> Iterator[Turn]:
    chances: np.ndarray = np.ones(len(starts))
    # The plays of a roll differ by less than a class does, so their first turn is kept whole.
    for most in chain([_FEW_AT_FIRST], repeat(_FEW)):
        plays = [ending for checkers in starts for ending in quickest_endings(checkers)]
        endings = sorted(set(plays) - {0})
        index = _indices(endings)
        by_start = np.fromiter(map(index.__getitem__, plays), np.int32).reshape(len(starts), -1)
        chances = np.bincount(by_start.ravel(), np.outer(chances, SHARES).ravel(), len(index))[:-1]
        if len(endings) > most:
            endings, classes = _stand_ins(endings, chances)
            by_start = np.append(classes, len(endings))[by_start]
            chances = np.bincount(classes, chances)
        everyone = np.arange(len(starts))
        yield Turn(len(starts), endings, [[(everyone, each)] for each in by_start.T])
        starts = endings


def _by_rank(
    plays: Sequence[Sequence[Checkers]], index: dict[Checkers, int]
) -> list[tuple[np.ndarray, np.ndarray]]:
    ranks: list[tuple[np.ndarray, np.ndarray]] = []
    starts = list(range(len(plays)))
    while starts:
        rank = len(ranks)
        endings = [index[plays[start][rank]] for start in starts]
        ranks.append((np.array(starts, np.int32), np.array(endings, np.int32)))
        starts = [start for start in starts if len(plays[start]) > rank + 1]
    return ranks


def _indices(endings: Sequence[Checkers]) -> dict[Checkers, int]:
    """The index after the last position stands for having borne everything off."""
    return {ending: index for index, ending in enumerate((*endings, 0))}


def _stand_ins(positions: list[Checkers], chances: np.ndarray) -> tuple[list[Checkers], np.ndarray]:
    """One position for each class of those that are alike in rolls and pips, and each's class."""
    rolls, counts = (np.fromiter(map(each, positions), float) for each in (mean_rolls, pips))
    width = 1 + 2 * (rolls // _FAR_ROLLS)
    keys = (rolls / _CLASS_ROLLS / width).round() * width * 1000 + counts // width
    classes = np.unique(keys, return_inverse=True)[1]
    members: list[list[tuple[float, Checkers]]] = [[] for _ in range(classes.max() + 1)]
    for number, needs, checkers in zip(classes.tolist(), rolls.tolist(), positions, strict=True):
        members[number].append((needs, checkers))
    # Merging would make the race less of a gamble, so the classes are moved apart to match.
    shares, mean = np.bincount(classes, chances), np.average(rolls, weights=chances)
    offsets = np.bincount(classes, chances * rolls) / shares - mean
    targets = mean + offsets * np.sqrt(chances @ (rolls - mean) ** 2 / (shares @ offsets**2))
    # Each choice makes up for the error of those before it, so that the side's speed is unchanged.
    kept, owed = [], 0.0
    for share, target, alike in zip(shares.tolist(), targets.tolist(), members, strict=True):
        owed += share * target
        _, needs, chosen = min((abs(share * needs - owed), needs, each) for needs, each in alike)
        owed -= share * needs
        kept.append(chosen)
    return kept, classes
