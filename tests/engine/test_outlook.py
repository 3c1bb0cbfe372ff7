import pytest

from engine.advice import judge_cube_deeply, rate_plays
from engine.outlook import after_the_play, before_the_roll, mean
from engine.position import OPENING
from engine.scoring import Score
from engine.typed import read_play
from tests.support.boards import pos
from tests.support.stage import on_roll


def test_a_last_checker_on_the_six_point_is_taken_off_by_27_rolls():
    outlook = before_the_roll(on_roll(pos("6", "1")), 1)

    assert {roll for roll, equity in outlook.items() if equity == -1} == {
        *((1, 1), (2, 1), (3, 1), (4, 1), (3, 2))
    }
    assert mean(outlook) == pytest.approx(0.5)


@pytest.mark.parametrize(("mine", "theirs"), [("3x2 2x2 1", "3x2 2x2 1"), ("3x2 2x2 1x2", "25 2")])
def test_the_rolls_of_a_race_or_a_last_shot_add_up_to_its_equity(mine, theirs):
    game = on_roll(pos(mine, theirs))

    assert mean(before_the_roll(game, 2)) == pytest.approx(
        judge_cube_deeply(game).no_double, abs=0.001
    )


def test_the_rolls_after_a_play_add_up_to_its_equity_at_a_lopsided_score():
    game = on_roll(OPENING, (3, 1), score=Score(7, 1, 3))
    play = read_play(game.turn, "8/5 6/5")

    (rated,) = rate_plays(game, [play], 2)

    assert mean(after_the_play(game, play, 1)) == pytest.approx(rated.equity, abs=0.01)
