import random
from dataclasses import replace

import pytest

from engine.actions import Double, Move
from engine.advice import Filter, chances, judge_cube, judge_cube_deeply, rank_plays, shortlist
from engine.errors import IllegalAction
from engine.game import Game, Phase, apply
from engine.notation import write_play
from engine.position import OPENING, Side
from engine.rules import legal_plays
from engine.scoring import Cube, Score
from tests.support.boards import pos, random_position

CLOSED_BOARD = "6x3 5x3 4x3 3x2 2x2 1x2"
SCATTERED = pos("24 23 22 12 11 10 9 8 7 6 5 4x4", "24 23 22 12 11 10 9 8 7 6 5 4x4")


def to_move(position, dice, **changes):
    return Game(position, phase=Phase.TO_MOVE, dice=dice, **changes)


def to_roll(position, **changes):
    return Game(position, phase=Phase.TO_ROLL, **changes)


@pytest.mark.parametrize("depth", [1, 2, 3])
@pytest.mark.parametrize(("dice", "play"), [((3, 1), "8/5 6/5"), ((1, 6), "13/7 8/7")])
def test_the_book_opening_ranks_first(dice, play, depth):
    assert write_play(rank_plays(to_move(OPENING, dice), depth)[0].play) == play


@pytest.mark.parametrize("depth", [1, 2])
def test_every_legal_play_is_listed_once_and_equities_never_rise(depth):
    rng = random.Random(depth)
    for _ in range(40):
        game = to_move(random_position(rng), (rng.randint(1, 6), rng.randint(1, 6)))

        ranked = rank_plays(game, depth)

        legal = [play for play in legal_plays(game.turn).values() if play]
        assert sorted(rated.play for rated in ranked) == sorted(legal)
        for column in ([rated.equity for rated in ranked], [rated.depth for rated in ranked]):
            assert column == sorted(column, reverse=True)


def test_only_the_likely_plays_are_deepened_but_always_the_runner_up():
    depths = [rated.depth for rated in rank_plays(to_move(OPENING, (3, 1)), 3)]

    assert depths[:2] == [3, 3]
    assert depths[-1] == 1


def test_a_blocked_roll_has_no_plays():
    assert rank_plays(to_move(pos("bar 6x14", CLOSED_BOARD), (6, 5)), 3) == []


def test_a_position_with_thousands_of_plays_gets_fewer_deep_looks():
    anything = Filter(3, 4, 1.0)
    wide, usual = to_move(SCATTERED, (6, 5)), to_move(OPENING, (6, 5))

    assert len(shortlist(wide, rank_plays(wide), anything)) < 3
    assert len(shortlist(usual, rank_plays(usual), anything)) == 4


def test_a_position_with_thousands_of_plays_gets_a_shallower_cube_decision():
    wide, narrow = to_roll(SCATTERED), to_roll(pos("8 6x4", "6x6"))

    assert judge_cube_deeply(wide) == judge_cube(wide, 2)
    assert judge_cube_deeply(narrow).depth == 3


def test_in_a_decided_race_the_most_checkers_come_off():
    best = rank_plays(to_move(pos("6x5 5x5 2x2 1x2", "1"), (2, 1)))[0]

    assert write_play(best.play) == "2/off 1/off"


def test_the_score_decides_between_safety_and_a_gammon():
    game = to_move(OPENING, (4, 3))
    needs_gammon = replace(game, score=Score(5, 3, 4, crawford=True))
    fears_gammon = replace(game, score=Score(5, 4, 3, crawford=True))

    assert write_play(rank_plays(needs_gammon, 2)[0].play) == "13/10 13/9"
    assert "24/" in write_play(rank_plays(fears_gammon, 2)[0].play)


def test_before_the_opening_roll_the_sides_are_level():
    assert chances(Game(), Side.WHITE).win == pytest.approx(0.5)


def test_chances_count_on_the_dice_that_are_rolled():
    last_roll = pos("5 2", "1")

    assert chances(to_roll(last_roll), Side.WHITE).win == pytest.approx(19 / 36, abs=1e-3)
    assert chances(to_move(last_roll, (5, 2)), Side.WHITE).win == 1
    assert chances(to_move(last_roll, (2, 1)), Side.BLACK).win == 1


def test_a_blocked_roll_still_has_chances():
    assert 0 < chances(to_move(pos("bar 6x14", CLOSED_BOARD), (6, 5)), Side.WHITE).win < 0.1


def test_the_chances_of_a_finished_game_are_its_result():
    game = to_move(pos("1"), (2, 1))
    over = apply(game, Move(Side.WHITE, rank_plays(game)[0].play))

    assert chances(over, Side.BLACK).equity == -2


def test_the_last_roll_is_doubled_with_any_edge():
    advice = judge_cube(to_roll(pos("5 2", "1")), 2)

    assert (advice.no_double, advice.double_take) == pytest.approx((2 / 36, 4 / 36), abs=1e-3)
    assert advice.should_double
    assert advice.should_take


def test_the_opening_position_is_no_double():
    advice = judge_cube(to_roll(OPENING))

    assert (advice.should_double, advice.should_take, advice.too_good) == (False, True, False)


def test_a_likely_gammon_is_too_good_to_double_unless_the_gammon_is_useless():
    game = to_roll(pos(CLOSED_BOARD, "barx3 13x4 8x3 6x5"))
    single = judge_cube(game, 2)

    assert (single.too_good, single.should_double, single.should_take) == (True, False, False)
    assert not judge_cube(replace(game, score=Score(5, 4, 2)), 2).too_good


def test_a_game_that_cannot_be_lost_is_cashed():
    assert judge_cube(to_roll(pos("1x4", "6x14")), 2).should_double


@pytest.mark.parametrize(
    "changes",
    [
        {"cube_in_play": False},
        {"cube": Cube(2, Side.BLACK)},
        {"score": Score(5, 2, 4, crawford=True)},
        {"score": Score(5, 3, 0), "cube": Cube(2, Side.WHITE)},
    ],
    ids=["off", "theirs", "Crawford", "dead"],
)
def test_a_cube_that_cannot_be_used_is_never_advised(changes):
    advice = judge_cube(to_roll(pos("6x5 5x5", "6x8 5x7"), **changes))

    assert not advice.can_double
    assert not advice.should_double


def test_a_double_is_judged_the_same_once_it_is_offered():
    game = to_roll(pos("6x5 5x5", "6x6 5x5"), on_roll=Side.BLACK)

    assert judge_cube(apply(game, Double(Side.BLACK)), 2) == judge_cube(game, 2)


def test_advice_for_the_wrong_phase_is_refused():
    with pytest.raises(IllegalAction):
        rank_plays(to_roll(OPENING))
    with pytest.raises(IllegalAction):
        judge_cube(to_move(OPENING, (3, 1)))
