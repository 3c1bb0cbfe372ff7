"""Every level can be solved and can be failed, and the evaluator agrees with those on strategy."""

import pytest

from bots.core.match.course.syllabus import SPOTS
from bots.core.play.course_reasons import explain_try
from engine.advice import chances, judge_cube, rate_plays
from engine.choices import DOUBLE, NO_DOUBLE, PASS, TAKE, play_choice
from engine.game import Phase
from engine.position import Side
from engine.rules import legal_plays
from storage.model.lesson_try import LessonTry

DECISIONS = [key for key, spot in SPOTS.items() if spot.level.solution]
STRATEGY = [key for key in DECISIONS if SPOTS[key].is_strategy]


def choices_in(game):
    if game.phase is Phase.TO_MOVE:
        return [play_choice(game, play) for play in legal_plays(game.turn).values()]
    return [TAKE, PASS] if game.phase is Phase.DOUBLED else [DOUBLE, NO_DOUBLE]


def equities_in(game):
    if game.phase is Phase.TO_MOVE:
        rated = rate_plays(game, list(legal_plays(game.turn).values()), 2)
        return {play_choice(game, each.play): each.equity for each in rated}
    advice = judge_cube(game, 2)
    if game.phase is Phase.DOUBLED:
        return {TAKE: -advice.double_take, PASS: -advice.double_pass}
    return {DOUBLE: advice.doubled, NO_DOUBLE: advice.no_double}


@pytest.mark.parametrize("key", DECISIONS)
def test_a_level_is_solved_by_its_solution_and_not_by_every_choice(key):
    level = SPOTS[key].level
    level.game.position.validate()

    assert level.game.to_act is Side.WHITE
    assert level.accepts(level.solution)
    assert {level.accepts(choice) for choice in choices_in(level.game)} == {True, False}


@pytest.mark.parametrize("key", STRATEGY)
def test_every_choice_that_passes_is_clearly_better_than_every_one_that_fails(key):
    level = SPOTS[key].level
    equities = equities_in(level.game)

    passing = [equity for choice, equity in equities.items() if level.accepts(choice)]
    failing = [equity for choice, equity in equities.items() if not level.accepts(choice)]

    assert min(passing) > max(failing) + 0.02


@pytest.mark.parametrize("key", STRATEGY)
def test_the_coach_has_a_reason_against_every_wrong_try(key):
    level = SPOTS[key].level
    wrong = [choice for choice in choices_in(level.game) if not level.accepts(choice)]

    assert [each for each in wrong if not explain_try(LessonTry(key, answer=each)).reasons] == []


def test_a_wrong_try_at_the_rules_is_told_what_it_lacked():
    rules = [SPOTS[key].level for key in DECISIONS if key not in STRATEGY]

    assert all(level.test.miss for level in rules)


def test_the_learner_is_a_strong_favourite_in_the_first_race():
    assert 0.9 < chances(SPOTS["race-1"].level.game, Side.WHITE).win < 1
