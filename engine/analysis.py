"""The best plays of a roll, to be shown side by side: each has its own equity, all at one depth.

The work is bounded by counting plays, so no position takes long and none depends on the clock.
"""

from collections.abc import Sequence

from engine import sage
from engine.advice import SOLVING_DEPTH, RatedPlay, plays_are_solved, rank_plays, rate_plays
from engine.game import Game
from engine.position import Play

USUAL_DEPTH = 3
# Costs below this are within the rounding of what is shown.
AS_GOOD = 0.0015
# By depth, the breadth that all the searches for one position may add up to: a second or so.
_BUDGETS = {3: 12_000, 2: 20_000}
# Only so many of the net's favourites are sorted at depth 2, to pick those that are shown.
_SORTED = 8
# A single search at depth 4 takes up to ten seconds at this breadth.
_DEEPEST_BREADTH = 4000


def top_plays(
    game: Game, count: int, also: Sequence[Play] = (), depth: int = USUAL_DEPTH
) -> list[RatedPlay]:
    """Up to `count` of the best and the plays in `also`, best first; none for a blocked roll.

    Where the searches would take long there are fewer plays, and then fewer plies. A race near
    its end is solved whatever the depth.
    """
    sage.check_depth(depth)
    ranked = rank_plays(game)
    if not ranked:
        return []
    if plays_are_solved(game):
        depth = max(depth, SOLVING_DEPTH)
        best = [rated.play for rated in rank_plays(game, depth)[:count]]
        return _compared(game, best, also, depth)
    breadth = _breadth_after(game, ranked[0].play)
    likely = [rated.play for rated in ranked[: max(count, _SORTED)]]
    if depth > 1 and breadth * len(likely) <= _BUDGETS[2]:
        likely = [rated.play for rated in best_first(rate_plays(game, likely, 2))]
    for plies in range(depth, 1, -1):
        room = _BUDGETS[min(plies, USUAL_DEPTH)] // breadth - len(also)
        if room >= 2:
            return _compared(game, likely[: min(count, room)], also, plies)
    return _compared(game, likely[:count], also, 1)


def best_first(plays: Sequence[RatedPlay]) -> list[RatedPlay]:
    """Of the plays that are as good as the best, the one that was given first stays first."""
    most = max(rated.equity for rated in plays)
    first = next(rated for rated in plays if most - rated.equity < AS_GOOD)
    return sorted(plays, key=lambda rated: (rated is not first, -rated.equity))


def cost(rated: RatedPlay, among: Sequence[RatedPlay]) -> float:
    return round(max(each.equity for each in among) - rated.equity, 4)


def can_look_deeper(game: Game) -> bool:
    position = game.position
    return sage.breadth(position) + sage.breadth(position.flipped()) <= _DEEPEST_BREADTH


def _compared(game: Game, likely: list[Play], also: Sequence[Play], depth: int) -> list[RatedPlay]:
    by_ending = {game.position.after_all(play): play for play in (*likely, *also)}
    return best_first(rate_plays(game, list(by_ending.values()), depth))


def _breadth_after(game: Game, play: Play) -> int:
    ending = game.position.after_all(play)
    if ending.all_off:
        return 1
    # Any other play may leave alone a checker that this one hits.
    return 1 + sage.breadth(ending) + sage.breadth(game.position.flipped())
