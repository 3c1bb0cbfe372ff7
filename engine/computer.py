"""The computer's choices. The same position, roll, level and salt always give the same one."""

import hashlib
from dataclasses import dataclass, replace
from statistics import NormalDist

from engine import sage
from engine.advice import (
    SOLVING_DEPTH,
    CubeAdvice,
    Filter,
    RatedPlay,
    cube_doubt,
    deepen,
    is_last_rolls,
    judge_cube_deeply,
    judge_cube_quickly,
    plays_are_solved,
    rank_plays,
    shortlist,
)
from engine.game import Game
from engine.levels import Level
from engine.position import OFF, Play

# No misjudgement is more than this many standard deviations.
_WILDEST = 2.5
# A mistake is one of this many best plays; the others would not occur to a person.
_PLAUSIBLE = 10
# By depth: a double that looks this much worse than rolling on gets no deeper look.
_HOPELESS_DOUBLE = {1: 0.2, 2: 0.06}
# With less of a winning chance than this, nobody imagines a double, or fears one.
_CLEAR_LEAD = 0.58
# The net alone can walk into a gammon, and in a race a second ply is cheap enough for any level.
_RACE_FILTERS = (Filter(2, 4, 0.08),)


@dataclass(frozen=True, slots=True)
class Style:
    """How far a level looks, and the standard deviation of its misjudgements, in equity."""

    filters: tuple[Filter, ...] = ()
    play_noise: float = 0.0
    cube_depth: int = 1
    cube_noise: float = 0.0
    overlooks_hits: bool = False


STYLES = {
    Level.EASY: Style(play_noise=0.2, cube_noise=0.2, overlooks_hits=True),
    Level.MEDIUM: Style(play_noise=0.09, cube_noise=0.12),
    Level.HARD: Style((Filter(2, 5, 0.12),), play_noise=0.045, cube_depth=2, cube_noise=0.05),
    Level.EXPERT: Style((Filter(2, 8, 0.16), Filter(3, 4, 0.05)), cube_depth=3),
}


def warm_up() -> None:
    """Load the evaluator, so that the first game does not wait for it."""
    sage.load()


def choose_play(game: Game, level: Level, salt: str) -> Play:
    return play_in_style(game, STYLES[level], salt)


def wants_to_double(game: Game, level: Level, salt: str) -> bool:
    style = STYLES[level]
    if not is_last_rolls(game):
        doubt = cube_doubt(game) if style.cube_depth >= SOLVING_DEPTH else 0.0
        for depth in range(1, style.cube_depth):
            advice = judge_cube_quickly(game, depth)
            if advice.no_double - advice.doubled > _HOPELESS_DOUBLE[depth] + doubt:
                return False
    return _cube_as_seen(game, style, salt).should_double


def wants_to_take(game: Game, level: Level, salt: str) -> bool:
    return _cube_as_seen(game, STYLES[level], salt).should_take


def wants_to_beaver(game: Game, level: Level, salt: str) -> bool:
    return game.may_beaver and _cube_as_seen(game, STYLES[level], salt).should_beaver


def play_in_style(game: Game, style: Style, salt: str) -> Play:
    if style.play_noise:
        # Where the next double is a pass all plays tie, and noise would pick any of them.
        game = replace(game, cube_in_play=False, rules=replace(game.rules, jacoby=False))
    ranked = rank_plays(game)
    if not ranked:
        return ()
    depth = max((narrow.depth for narrow in style.filters), default=1)
    if len(ranked) > 1 and plays_are_solved(game, depth):
        return rank_plays(game, depth)[0].play
    racing = not game.position.has_contact
    for narrow in style.filters or (_RACE_FILTERS if racing else ()):
        if len(ranked := shortlist(game, ranked, narrow)) > 1:
            ranked = deepen(game, ranked, narrow)
    # Even a beginner can run home and bear off.
    if racing or not style.play_noise:
        return ranked[0].play
    return _misjudged(game, _plausible(ranked, style), style.play_noise, salt)


def _misjudged(game: Game, ranked: list[RatedPlay], noise: float, salt: str) -> Play:
    # Where little is at stake, the whole noise would shuffle checkers at random.
    noise = min(noise, ranked[0].equity - ranked[-1].equity)

    def as_seen(rated: RatedPlay) -> float:
        ending = game.position.after_all(rated.play)
        return rated.equity + noise * _misjudgement(salt, game, ending)

    return max(ranked, key=as_seen).play


def _plausible(ranked: list[RatedPlay], style: Style) -> list[RatedPlay]:
    """The plays that a person might pick: nobody leaves on a checker that should come off."""
    best = ranked[0].play
    plays = [rated for rated in ranked if _borne_off(rated.play) >= _borne_off(best)]
    if _hits(best) and not style.overlooks_hits:
        plays = [rated for rated in plays if _hits(rated.play)]
    return plays[:_PLAUSIBLE]


def _borne_off(play: Play) -> int:
    return sum(step.target == OFF for step in play)


def _hits(play: Play) -> bool:
    return any(step.hit for step in play)


def _cube_as_seen(game: Game, style: Style, salt: str) -> CubeAdvice:
    deeply = style.cube_depth >= 3 or is_last_rolls(game)
    advice = judge_cube_deeply(game) if deeply else judge_cube_quickly(game, style.cube_depth)
    # Anyone can count a race, tell an even game, or see that passing would lose the match.
    if not (game.position.has_contact and advice.can_double) or advice.chances.win < _CLEAR_LEAD:
        return advice
    error = style.cube_noise * _misjudgement(salt, game, "cube")
    return replace(advice, double_take=advice.double_take + error)


def _misjudgement(salt: str, game: Game, choice: object) -> float:
    """A standard normal value that is the same on every machine and in every process."""
    key = repr((salt, game.position, game.turn.dice, choice)).encode()
    drawn = int.from_bytes(hashlib.sha256(key).digest()[:4])
    return max(-_WILDEST, min(NormalDist().inv_cdf((drawn + 0.5) / 2**32), _WILDEST))
