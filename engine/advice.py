"""What a position is worth, and how its roll and its cube are best played."""

from collections import Counter
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, replace
from typing import NamedTuple

from engine import races, sage
from engine.chances import Chances
from engine.errors import IllegalAction
from engine.game import Game, Phase
from engine.position import CHECKERS, HOME, OFF, Play, Position, Side
from engine.races import last_shots
from engine.rules import legal_plays

# From this depth on, the plays of a race near its end are worked out to the last roll.
SOLVING_DEPTH = 3
# Equities closer than this are the same but for rounding.
_DIGITS = 4
_TIE = 10**-_DIGITS
# In a race, the net cannot tell apart plays that are this close.
_RACE_BLUR = 0.001
# About a second's search at depth 3, counted in plays so that no pick depends on the clock.
_DEEP_BREADTH = 7000
# Past this, even depth 2 takes a second.
_VAST_BREADTH = 6000
# Checkers on so few points cannot have that many plays, which spares counting them.
_NEVER_VAST = 10
_LAST_CHECKERS = 6
_DOUBT_IN_A_LONG_RACE, _DOUBT_NEAR_THE_END = 0.1, 0.4


@dataclass(frozen=True, slots=True)
class RatedPlay:
    """The equity minds the cube and the score: a single win is 1, whatever the cube shows."""

    play: Play
    equity: float
    chances: Chances
    depth: int = 1
    # Solved to the end of the game, so the depth does not matter.
    exact: bool = False


@dataclass(frozen=True, slots=True)
class CubeAdvice:
    """The equities and chances of the side on roll, who is the one to double."""

    no_double: float
    double_take: float
    double_pass: float
    chances: Chances
    can_double: bool = True
    beavers: bool = False
    depth: int = 1
    # The cube would be of no use to the taker, as after the Crawford game.
    free: bool = False
    exact: bool = False

    @property
    def double_beaver(self) -> float:
        return 2 * self.double_take

    @property
    def should_beaver(self) -> bool:
        return self.beavers and self.double_take < -_TIE

    @property
    def doubled(self) -> float:
        """What a double is worth when it gets the right answer."""
        return self.double_beaver if self.should_beaver else min(self.double_take, self.double_pass)

    @property
    def should_take(self) -> bool:
        return self.double_take <= self.double_pass

    @property
    def too_good(self) -> bool:
        """Whether playing on for a gammon is worth more than a double that would be passed."""
        return self.can_double and not self.should_take and self.no_double > self.doubled + _TIE

    @property
    def should_double(self) -> bool:
        if self.should_take:
            return self.can_double and (self.free or self.doubled > self.no_double + _TIE)
        return self.can_double and not self.too_good  # A game that is surely won is cashed.


class Filter(NamedTuple):
    """Which plays get a look at this depth: so many of the best, if they are this close."""

    depth: int
    plays: int
    within: float


_FILTERS = (Filter(2, 8, 0.16), Filter(3, 4, 0.08), Filter(4, 3, 0.04))


def chances(game: Game, side: Side) -> Chances:
    """A side's chances at depth 1, counting on the best play of any dice that are rolled."""
    if game.result:
        won = Chances.of_win(game.result.margin)
        return won if side is game.result.winner else won.flipped()
    if game.phase is Phase.OPENING:
        # Either side is as likely to start.
        mine, theirs = (sage.before_roll(_on_roll(game, each)) for each in (side, side.other))
        return mine.averaged_with(theirs.flipped())
    if game.phase is Phase.TO_MOVE:
        found = _rate(game, _legal_endings(game), 1)[0].chances
    else:
        found = sage.before_roll(game)
    return found if side is game.on_roll else found.flipped()


def rank_plays(game: Game, depth: int = 1) -> list[RatedPlay]:
    """Every legal play, best first; none for a blocked roll. Only the likely ones are deepened.

    The equities of the others only keep them in order. `engine.analysis` has figures to show.
    """
    if game.phase is not Phase.TO_MOVE:
        raise IllegalAction("That cannot be done at this point of the game.")
    sage.check_depth(depth)
    game.position.validate()
    if () in (endings := _legal_endings(game)):
        return []
    if plays_are_solved(game, depth):
        return _rate(game, endings, depth)
    ranked = _rate(game, endings, 1)
    for narrow in _FILTERS[: depth - 1]:
        # The runner-up is always looked at, as its cost is the first thing that a player reads.
        deep = deepen(game, ranked, narrow, keep=ranked[:2])
        ranked = deep + _placed_below(deep, ranked)
    return ranked


def plays_are_solved(game: Game, depth: int = SOLVING_DEPTH) -> bool:
    """Whether one search at this depth prices every play, so that none need be filtered out."""
    return depth >= SOLVING_DEPTH and races.plays(game) is not None


def cube_is_solved(game: Game) -> bool:
    """Whether the deep look is a solved race, which a quick look could only mislead about."""
    return races.cube(game) is not None


def cube_doubt(game: Game) -> float:
    """How far the net's cost of a double can be from that of a look that ends in solved races."""
    position = game.position
    if position.has_contact:
        return _DOUBT_NEAR_THE_END * last_shots.is_near_the_end(position)
    return _DOUBT_IN_A_LONG_RACE if races.is_long(position) else _DOUBT_NEAR_THE_END


def is_last_rolls(game: Game) -> bool:
    """Whether the side on roll is so nearly off that the net's idea of the cube is poor."""
    left = CHECKERS - game.position.mine[OFF]
    return left <= _LAST_CHECKERS and not game.position.has_contact


def deepen(
    game: Game, ranked: Sequence[RatedPlay], narrow: Filter, keep: Sequence[RatedPlay] = ()
) -> list[RatedPlay]:
    """The plays that pass the filter and those to `keep`, ranked again at the filter's depth."""
    plays = (rated.play for rated in (*shortlist(game, ranked, narrow), *keep))
    return _rate(game, {play: game.position.after_all(play) for play in plays}, narrow.depth)


def shortlist(game: Game, ranked: Sequence[RatedPlay], narrow: Filter) -> list[RatedPlay]:
    """The plays that pass the filter: fewer where each would take long, and at least the best."""
    best = ranked[: narrow.plays]
    close = [rated for rated in best if best[0].equity - rated.equity <= narrow.within]
    if len(close) < 2 or is_vast(game.position.flipped()):
        return close[:1]
    if narrow.depth < 3:
        return close
    mine, theirs = game.position.after_all(close[0].play), game.position.flipped()
    breadth = 1 if mine.all_off else 1 + sage.breadth(mine) + sage.breadth(theirs)
    return close[: max(1, _DEEP_BREADTH // breadth)]


def judge_cube(game: Game, depth: int = 1) -> CubeAdvice:
    """The cube decision before a roll, or the one that a double has just posed.

    A race is solved whatever the depth, as the net misjudges the cube there.
    """
    _require_cube_decision(game)
    sage.check_depth(depth)
    if solved := races.cube(game):
        advice = _cube_advice(game, solved.equities, max(depth, SOLVING_DEPTH))
        return replace(advice, exact=solved.exact)
    search = last_shots if _ends_in_races(game, depth) else sage
    return _cube_advice(game, search.cube_equities(game, depth), depth)


def _ends_in_races(game: Game, depth: int) -> bool:
    return depth >= SOLVING_DEPTH and last_shots.is_near_the_end(game.position)


def _require_cube_decision(game: Game) -> None:
    if game.phase not in (Phase.TO_ROLL, Phase.DOUBLED):
        raise IllegalAction("That cannot be done at this point of the game.")


def _cube_advice(game: Game, equities: sage.CubeEquities, depth: int) -> CubeAdvice:
    no_double, double_take, found = equities
    can_double = replace(game, phase=Phase.TO_ROLL).can_double
    beavers = replace(game, phase=Phase.DOUBLED).may_beaver
    free = can_double and 0 < game.score.away(game.on_roll.other) <= game.cube.value
    if free:  # Raising only one's own stake cannot lose, though the search's noise may say so.
        no_double = min(no_double, double_take)
    return CubeAdvice(no_double, double_take, 1.0, found, can_double, beavers, depth, free)


def judge_cube_deeply(game: Game) -> CubeAdvice:
    """At depth 3, or less in the rare position where that would take seconds."""
    breadth = sage.breadth(game.position) + sage.breadth(game.position.flipped())
    # It takes two searches, and the play that follows needs most of the turn's time.
    affordable = 3 * breadth <= _DEEP_BREADTH or cube_is_solved(game)
    return judge_cube(game, 3) if affordable else judge_cube_quickly(game, 2)


def judge_cube_quickly(game: Game, depth: int) -> CubeAdvice:
    """By the net at depth 1 or 2 as asked, but at depth 1 where a second ply would take seconds."""
    _require_cube_decision(game)
    depth = 1 if depth == 1 or is_vast(game.position) else depth
    return _cube_advice(game, sage.cube_equities(game, depth), depth)


def is_vast(position: Position) -> bool:
    """Whether the side on roll has so many plays that no search of them is affordable."""
    spread = sum(map(bool, position.mine[1:]))
    return spread > _NEVER_VAST and sage.breadth(position) > _VAST_BREADTH


def _on_roll(game: Game, side: Side) -> Game:
    return replace(game, position=game.position_of(side), on_roll=side)


def rate_plays(game: Game, plays: Sequence[Play], depth: int) -> list[RatedPlay]:
    """Each play with its own equity at this depth, in the order given."""
    return _rated(game, plays, map(game.position.after_all, plays), depth)


def _rated(
    game: Game, plays: Iterable[Play], endings: Iterable[Position], depth: int
) -> list[RatedPlay]:
    sage.check_depth(depth)
    if solved := races.plays(game) if depth >= SOLVING_DEPTH else None:
        values, exact = [solved.by_ending[ending] for ending in endings], solved.exact
    else:
        search = last_shots if _ends_in_races(game, depth) else sage
        values, exact = search.after_plays(game, endings, depth), False
    return [
        RatedPlay(play, round(value.equity, _DIGITS), value.chances, depth, exact)
        for play, value in zip(plays, values, strict=True)
    ]


def _legal_endings(game: Game) -> dict[Play, Position]:
    return {play: ending for ending, play in legal_plays(game.turn).items()}


def _rate(game: Game, endings: dict[Play, Position], depth: int) -> list[RatedPlay]:
    rated = _rated(game, endings, endings.values(), depth)
    alike = Counter(each.equity for each in rated)

    def merit(each: RatedPlay) -> tuple[float, ...]:
        if alike[each.equity] == 1:
            return (each.equity,)
        # Equities tie when the game is decided or the next double is a pass. Play on properly.
        return each.equity, round(each.chances.equity, _DIGITS), *_progress(endings[each.play])

    rated.sort(key=merit, reverse=True)
    all_home = max(game.position.rearmost, game.position.flipped().rearmost) <= HOME
    trusted = all_home or game.position.has_contact or rated[0].exact
    return rated if trusted else _natural_first(rated, endings)


def _progress(ending: Position) -> tuple[int, int]:
    """Checkers off, then how few pips are left outside the home board."""
    return ending.mine[OFF], -sum(pips * count for pips, count in enumerate(ending.mine[HOME:]))


def _natural_first(ranked: list[RatedPlay], endings: dict[Play, Position]) -> list[RatedPlay]:
    """Until both sides are home and a table takes over, the net dawdles in a lopsided race."""
    most = max(ending.mine[OFF] for ending in endings.values())
    eager = [rated for rated in ranked if endings[rated.play].mine[OFF] == most]
    as_good = (rated for rated in eager if eager[0].equity - rated.equity <= _RACE_BLUR)
    best = max(as_good, key=lambda rated: _progress(endings[rated.play]))
    rest = (rated for rated in ranked if rated is not best)
    return [best, *(replace(rated, equity=min(rated.equity, best.equity)) for rated in rest)]


def _placed_below(deep: list[RatedPlay], ranked: list[RatedPlay]) -> list[RatedPlay]:
    """The plays that were not deepened, each as far behind the best as it was before."""
    done = {rated.play for rated in deep}
    shift = deep[0].equity - ranked[0].equity
    return [
        replace(rated, equity=min(round(rated.equity + shift, _DIGITS), deep[-1].equity))
        for rated in ranked
        if rated.play not in done
    ]
