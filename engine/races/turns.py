"""A race laid out turn by turn to its end.

Without contact neither side's moves depend on the other's, so each side has its own list of
positions for each turn, and the game's positions are all the pairs of those.
"""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from itertools import count, cycle
from typing import NamedTuple

import numpy as np

from engine import sage
from engine.races.sides import (
    Checkers,
    mean_rolls,
    pips,
    points_held,
    quickest_endings,
    sensible_endings,
)

# The widest race of six checkers a side, all on the 6-point, fits these with room to spare.
_MOST_EFFORT = 16_000
_MOST_PAIRS = 2_000_000
# With the cube in play, a slower ending is now and then the best. After each side's first turn
# such a case is too unlikely to show in an equity, and leaving it out halves the work.
_FIRST_SLACK, _LATER_SLACK = 0.3, 0.04
# In an estimate, once a turn has more than a few positions, those this close count as one.
_FEW = 150
_CLASS_ROLLS = 0.15


class Turn(NamedTuple):
    """The positions that one side may have after a turn, and the plays that lead to them.

    For each roll, `choices` has the first play from every start, then the second from those that
    have one, and so on: the indices of the starts, and those of the endings.
    """

    starts: int
    endings: Sequence[Checkers]
    choices: list[list[tuple[np.ndarray, np.ndarray]]]


def every_turn(rolling: Sequence[Checkers], waiting: Sequence[Checkers]) -> list[Turn] | None:
    """The turns of both sides in order, or None if there are too many positions to solve."""
    turns: list[Turn] = []
    seen: set[Checkers] = set()
    effort = pairs = 0
    while rolling and waiting:
        pairs += len(rolling) * len(waiting)
        # Listing a position's plays takes time in proportion to the square of its points.
        effort += sum(points_held(checkers) ** 2 for checkers in set(rolling) - seen)
        seen.update(rolling)
        if effort > _MOST_EFFORT or pairs > _MOST_PAIRS:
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
    chances = dict.fromkeys(starts, 1.0)
    for turn in count():
        plays = [quickest_endings(checkers) for checkers in chances]
        reached: dict[Checkers, float] = defaultdict(float)
        for chance, endings in zip(chances.values(), plays, strict=True):
            for share, ending in zip(sage.ROLLS.values(), endings, strict=True):
                reached[ending] += chance * share
        reached.pop(0, None)
        # The plays of a roll differ by less than a class does, so their first turn is kept whole.
        stand_ins = _stand_ins(reached) if turn and len(reached) > _FEW else {}
        kept = sorted({stand_ins.get(ending, ending) for ending in reached})
        index = _indices(kept)
        index |= {ending: index[stand_in] for ending, stand_in in stand_ins.items()}
        everyone = np.arange(len(plays))
        by_roll = np.array([[index[ending] for ending in endings] for endings in plays], np.int32).T
        yield Turn(len(plays), kept, [[(everyone, each)] for each in by_roll])
        chances = dict.fromkeys(kept, 0.0)
        for ending, chance in reached.items():
            chances[kept[index[ending]]] += chance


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


def _stand_ins(chances: dict[Checkers, float]) -> dict[Checkers, Checkers]:
    """One position for each class of those that need as many rolls and have as many pips."""
    classes: dict[tuple[int, int], list[Checkers]] = defaultdict(list)
    for each in chances:
        classes[round(mean_rolls(each) / _CLASS_ROLLS), pips(each)].append(each)
    stand_ins: dict[Checkers, Checkers] = {}
    # Each choice makes up for the error of those before it, so that the side's speed is unchanged.
    owed = 0.0
    for _, members in sorted(classes.items()):
        chance = sum(chances[each] for each in members)
        owed += sum(chances[each] * mean_rolls(each) for each in members)
        _, chosen = min((abs(chance * mean_rolls(each) - owed), each) for each in members)
        owed -= chance * mean_rolls(chosen)
        stand_ins |= dict.fromkeys(members, chosen)
    return stand_ins
