"""Two plays, or two positions, set side by side."""

from collections import Counter
from itertools import accumulate, combinations, product
from typing import NamedTuple

from engine.position import BAR, OFF, Play, Position

_MOST_STEPS, _MOST_PIPS = 4, 24


class Differences(NamedTuple):
    """Two plays without the steps that both make.

    `lead_in` are those shared steps that bring a checker to where one of the others begins.
    """

    one: Play = ()
    other: Play = ()
    lead_in: Play = ()


def differences(position: Position, one: Play, other: Play) -> Differences:
    if position.after_all(one) == position.after_all(other):
        return Differences()
    # One checker's 13/8 may be 13/10/8 in one play and 13/11/8 in the other, so parts of the
    # plays are compared by what they do to the board.
    for size in range(min(len(one), len(other)), 0, -1):
        for mine, theirs in product(combinations(one, size), combinations(other, size)):
            if _effect(mine) == _effect(theirs):
                apart = _without(one, mine), _without(other, theirs)
                return Differences(*apart, _lead_in(position, mine, apart))
    return Differences(one, other)


def _lead_in(position: Position, shared: Play, apart: tuple[Play, Play]) -> Play:
    needed: Play = ()
    for step in sorted(shared, key=lambda step: step.target):
        counts = (position.after_all((*needed, *play)).mine[step.target] for play in apart)
        if min(counts) < 0:
            needed = (step, *needed)
    return needed


def _effect(steps: Play) -> tuple[Counter[int], Counter[int], set[int]]:
    """The points that lose checkers, those that gain them, and those where a blot is hit."""
    left, reached = Counter(step.source for step in steps), Counter(step.target for step in steps)
    return left - reached, reached - left, {step.target for step in steps if step.hit}


def _without(play: Play, steps: Play) -> Play:
    return tuple((Counter(play) - Counter(steps)).elements())


def made_points(counts: tuple[int, ...]) -> tuple[int, ...]:
    """One side's checkers without those that a hit could have moved: its blots and its bar."""
    return tuple(count if count > 1 else 0 for count in counts[OFF + 1 : BAR])


def follows_from(before: Position, after: Position) -> bool:
    """Whether some roll, or part of one, could turn one position into the other.

    Blocked points are ignored, so it errs towards yes. A position follows from itself.
    """
    gained = [now - then for then, now in zip(before.mine, after.mine, strict=True)]
    forwards = min(accumulate(gained)) >= 0 and before.pips - after.pips <= _MOST_PIPS
    only_hit = all(
        now == then or (then, now) == (1, 0)
        for then, now in zip(before.theirs[OFF + 1 : BAR], after.theirs[OFF + 1 : BAR], strict=True)
    )
    few_moved = sum(count for count in gained if count > 0) <= _MOST_STEPS
    return forwards and few_moved and only_hit and before.theirs[OFF] == after.theirs[OFF]
