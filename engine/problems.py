"""Positions with a right answer, for puzzles and quizzes."""

from dataclasses import dataclass
from random import Random

from engine.actions import Roll
from engine.advice import CubeAdvice, judge_cube, judge_cube_deeply, rank_plays, rate_plays
from engine.analysis import can_look_deeper, cost, top_plays
from engine.choices import (
    BEAVER,
    DOUBLE,
    NO_DOUBLE,
    PASS,
    TAKE,
    choice_of,
    is_same,
    play_choice,
    steps_of,
)
from engine.game import Game, Phase
from engine.levels import Level
from engine.position import Side
from engine.review import NOTABLE_LOSS, Topic, topic_of
from engine.sage import MAX_DEPTH
from engine.selfplay import play_game

# A smaller mistake may be no more than the evaluator's taste.
LEAST_MISTAKE = 0.05
# A choice that costs more than this would tempt nobody.
MOST_PLAUSIBLE = 0.3
_PLAYS = 4
# The deeper look takes in the runner-up if it is this close,
_RIVAL = 0.04
# and may find it better than the answer by this much.
_SLACK = 0.01
# Mistakes with the cube are rare, so this share of the games is searched for them alone.
_CUBE_SHARE = 0.25


@dataclass(frozen=True, slots=True)
class Option:
    choice: str
    cost: float


@dataclass(frozen=True, slots=True)
class Problem:
    """Stored by field name. The best option comes first, and `played` was chosen in the game."""

    game: Game
    options: tuple[Option, ...]
    depth: int
    played: str = ""
    exact: bool = False

    @property
    def best(self) -> str:
        return self.options[0].choice

    def listed(self, choice: str) -> Option | None:
        same = (each for each in self.options if is_same(self.game, each.choice, choice))
        return next(same, None)


def pose(game: Game, played: str = "") -> Problem:
    """The likely choices and the one that was played, each with its own cost."""
    if game.phase is not Phase.TO_MOVE:
        advice = judge_cube_deeply(game)
        return Problem(game, cube_options(game, advice), advice.depth, played, advice.exact)
    plays = top_plays(game, _PLAYS, [steps_of(game, played)] if played else [])
    options = tuple(Option(play_choice(game, rated.play), cost(rated, plays)) for rated in plays)
    if not plays:
        return Problem(game, options, 1, played)
    return Problem(game, options, plays[0].depth, played, all(rated.exact for rated in plays))


def cube_options(game: Game, advice: CubeAdvice) -> tuple[Option, ...]:
    if game.phase is Phase.DOUBLED:
        equities = {TAKE: -advice.double_take, PASS: -advice.double_pass}
        equities |= {BEAVER: -advice.double_beaver} if advice.beavers else {}
    elif advice.can_double:
        equities = {DOUBLE: advice.doubled, NO_DOUBLE: advice.no_double}
    else:
        equities = {NO_DOUBLE: advice.no_double}
    best = max(equities.values())
    options = (Option(choice, round(best - equity, 4)) for choice, equity in equities.items())
    return tuple(sorted(options, key=lambda option: option.cost))


def cost_of(problem: Problem, choice: str) -> float:
    """At the problem's depth. A play that was not listed may even turn out to cost nothing."""
    if option := problem.listed(choice):
        return option.cost
    return _costs(problem.game, [problem.best, choice], problem.depth)[1]


def is_right(cost: float) -> bool:
    return cost < NOTABLE_LOSS


def confirmed(game: Game, played: str) -> Problem | None:
    """The mistake as a problem, if a deeper look agrees on the answer and on the mistake."""
    if not can_look_deeper(game):
        return None
    return problem if _stands(problem := pose(game, played)) else None


def from_computer(salt: str, topic: Topic | None = None) -> Problem | None:
    """A mistake from one of the computer's games against itself, if it has one with a clear answer.

    At most one position gets the deeper look, which bounds the work.
    """
    if topic in (Topic.RACE, Topic.BEAR_OFF):
        return _from_an_ending(salt, topic)
    for game, played in _late_decisions(salt, topic):
        if not (_looks_wrong(game, played) and can_look_deeper(game)):
            continue
        problem = pose(game, played)
        runner_up = problem.options[1]
        if LEAST_MISTAKE <= runner_up.cost <= cost_of(problem, played) <= MOST_PLAUSIBLE:
            deeper = _costs(game, [runner_up.choice, problem.best], MAX_DEPTH)[0]
            return problem if deeper >= LEAST_MISTAKE else None
    return None


def _from_an_ending(salt: str, topic: Topic) -> Problem | None:
    """No level errs often enough in a race, so the mistake is a careless pick of the third best.

    The game has no cube, which would end most games before their race.
    """
    record = play_game(dict.fromkeys(Side, Level.EASY), salt, Game(cube_in_play=False))
    for game, _action, _after in record.replay():
        if topic_of(game) is topic:
            played = play_choice(game, rank_plays(game)[:3][-1].play)
            if _looks_wrong(game, played):
                return confirmed(game, played)
    return None


def _stands(problem: Problem) -> bool:
    if cost_of(problem, problem.played) < LEAST_MISTAKE:
        return False
    rivals = [option.choice for option in problem.options[1:2] if option.cost < _RIVAL]
    best, played, *_ = _costs(problem.game, [problem.best, problem.played, *rivals], MAX_DEPTH)
    return best <= _SLACK and played >= LEAST_MISTAKE


def _costs(game: Game, choices: list[str], depth: int) -> list[float]:
    if game.phase is not Phase.TO_MOVE:
        costs = {each.choice: each.cost for each in cube_options(game, judge_cube(game, depth))}
        return [costs[choice] for choice in choices]
    plays = rate_plays(game, [steps_of(game, choice) for choice in choices], depth)
    return [cost(rated, plays) for rated in plays]


def _looks_wrong(game: Game, played: str) -> bool:
    """At depth 2, which costs a tenth of a proper look."""
    if game.phase is not Phase.TO_MOVE:
        return _costs(game, [played], 2)[0] >= LEAST_MISTAKE
    favourites = [play_choice(game, rated.play) for rated in rank_plays(game)[:1]]
    return _costs(game, [played, *favourites], 2)[0] >= LEAST_MISTAKE


def _late_decisions(salt: str, topic: Topic | None) -> list[tuple[Game, str]]:
    """Those of a game at Medium, from a random point on, or all would be from the opening."""
    lots = Random(salt)
    steps = play_game(dict.fromkeys(Side, Level.MEDIUM), salt).replay()
    decisions = [
        (game, choice_of(action))
        for game, action, _after in steps
        if game.can_double or not isinstance(action, Roll)
    ]
    if topic:
        return [(game, choice) for game, choice in decisions if topic_of(game) is topic]
    if lots.random() < _CUBE_SHARE:
        return [(game, choice) for game, choice in decisions if game.dice is None]
    return decisions[lots.randrange(len(decisions)) :]
