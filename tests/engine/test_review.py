from dataclasses import replace

import pytest
from pydantic import TypeAdapter

from engine import sage
from engine.actions import Double, Margin, Move, Pass, Resign, Roll, Take, from_line
from engine.advice import rank_plays
from engine.errors import IllegalAction
from engine.game import Game, GameRecord, Phase, apply
from engine.ids import read_id
from engine.notation import write_play
from engine.position import Side
from engine.review import Mistake, Note, Review, luck_of_roll, review_step, review_steps, summarise
from tests.support.boards import pos

WHITE, BLACK = Side
# White wins with 19 rolls of 36 and loses with the rest.
LAST_ROLL = Game(pos("5 2", "1"), phase=Phase.TO_ROLL)
WON_RACE = Game(pos("6x3 5x3 4x3", "6x5 5x5 4x4"), phase=Phase.TO_ROLL)


def notes_on(start, *actions):
    actions = tuple(from_line(each) if isinstance(each, str) else each for each in actions)
    return list(review_steps(GameRecord(start, actions)))


def test_a_bad_play_is_charged_and_the_better_one_named():
    _, note = notes_on(Game(), "white roll 3 1", "white move 6/3 6/5")

    assert (note.index, note.side, note.mistake) == (1, WHITE, Mistake.PLAY)
    assert 0.2 < note.loss < 0.5
    assert write_play(note.better_action.steps) == "8/5 6/5"


def test_the_best_play_costs_nothing_in_either_order():
    _, note = notes_on(Game(), "black roll 3 1", "black move 6/5 8/5")

    assert (note.is_decision, note.loss, note.better_action) == (True, 0, None)
    assert note.white_wins < 0.47


def test_forced_and_blocked_plays_are_not_decisions():
    blocked = Game(pos("bar 6x14", "6x3 5x3 4x3 3x2 2x2 1x2"), phase=Phase.TO_MOVE, dice=(6, 5))
    forced = replace(LAST_ROLL, phase=Phase.TO_MOVE, dice=(6, 6))

    assert not notes_on(blocked, Move(WHITE, ()))[0].is_decision
    assert not notes_on(forced, "white move 5/0 2/0")[0].is_decision


def test_rolling_on_where_a_double_was_right_is_charged_to_the_roll():
    (note,) = notes_on(LAST_ROLL, Roll(WHITE, (6, 5)))

    assert (note.mistake, note.better_action) == (Mistake.MISSED_DOUBLE, Double(WHITE))
    assert note.loss == pytest.approx(2 / 36, abs=1e-3)


def test_not_doubling_is_no_decision_when_nobody_would_or_could():
    assert not notes_on(Game(phase=Phase.TO_ROLL), Roll(WHITE, (6, 5)))[0].is_decision
    assert not notes_on(replace(LAST_ROLL, cube_in_play=False), Roll(WHITE, (6, 5)))[0].is_decision


def test_a_wrong_pass_costs_what_the_take_would_have_saved():
    double, answer = notes_on(LAST_ROLL, Double(WHITE), Pass(BLACK))

    assert (double.is_decision, double.loss) == (True, 0)
    assert (answer.mistake, answer.better_action) == (Mistake.WRONG_PASS, Take(BLACK))
    assert answer.loss == pytest.approx(1 - 4 / 36, abs=1e-3)
    assert answer.white_wins == 1


def test_a_wrong_take_is_charged_to_the_taker():
    _, answer = notes_on(WON_RACE, Double(WHITE), Take(BLACK))

    assert (answer.side, answer.mistake) == (BLACK, Mistake.WRONG_TAKE)
    assert answer.loss > 0.9


def test_a_wrong_double_has_no_better_action_to_show():
    (note,) = notes_on(replace(WON_RACE, position=WON_RACE.position.flipped()), Double(WHITE))

    assert (note.mistake, note.better_action) == (Mistake.WRONG_DOUBLE, None)
    assert note.loss > 0.9


def test_luck_is_the_roll_against_the_average_roll():
    hit, miss = (notes_on(LAST_ROLL, Roll(WHITE, dice))[0] for dice in [(2, 5), (2, 1)])

    assert (hit.luck, miss.luck) == pytest.approx((1 - 2 / 36, -1 - 2 / 36), abs=1e-3)
    assert (hit.white_wins, miss.white_wins) == (1, 0)


def test_the_luck_of_the_opening_roll_includes_who_won_it():
    start = Game(pos("24x2 13x5 8x3 6x5", "13x7 8x3 6x5"))
    openings = [Roll(side, dice) for side in Side for dice in sage.ROLLS if dice[0] != dice[1]]

    for_white = [
        luck_of_roll(start, apply(start, roll)) * (1 if roll.side is WHITE else -1)
        for roll in openings
    ]

    assert sum(for_white) == pytest.approx(0, abs=1e-6)
    assert sum(for_white[:15]) > 0


def test_a_resignation_ends_the_chart_and_is_not_judged():
    (note,) = notes_on(Game(), Resign(WHITE, Margin.SINGLE))

    assert note == Note(0, WHITE, white_wins=0)


def test_no_work_is_done_before_it_is_asked_for():
    steps = review_steps(GameRecord(Game(), (Roll(WHITE, (3, 1)), Take(BLACK))))

    assert next(steps).index == 0
    with pytest.raises(IllegalAction):
        next(steps)


def test_the_error_rate_is_500_times_the_mean_loss_per_decision():
    review = summarise(
        [
            Note(0, WHITE, 0.6, luck=0.25),
            Note(1, WHITE, 0.5, is_decision=True, loss=0.1),
            Note(2, BLACK, 0.4, luck=0.5),
            Note(3, WHITE, 0.3, luck=-0.5, is_decision=True),
        ]
    )

    white = review.of(WHITE)
    assert (white.error_rate, white.decisions, white.loss, white.luck) == (25, 2, 0.1, -0.25)
    assert (review.of(BLACK).error_rate, review.of(BLACK).luck) == (0, 0.5)
    assert review.chart == (0.6, 0.5, 0.4, 0.3)


def test_one_sides_blunders_do_not_crowd_out_the_others():
    black = [Note(index, BLACK, 0.5, is_decision=True, loss=1 + index) for index in range(8)]
    white = [Note(8, WHITE, 0.5, loss=0.05), Note(9, WHITE, 0.5, loss=0.001)]

    assert [note.index for note in summarise(black + white).worst] == [7, 6, 5, 4, 3, 8]


def test_a_game_without_actions_has_an_empty_review():
    review = summarise(notes_on(Game()))

    assert (review.chart, review.worst, review.white.decisions) == ((), (), 0)


def test_a_review_survives_json():
    review = summarise(notes_on(Game(), "white roll 3 1", "white move 6/3 6/5"))
    stored = TypeAdapter(Review)

    assert review.worst
    assert stored.validate_json(stored.dump_json(review)) == review


def test_a_close_play_is_searched_before_it_is_praised():
    # The net alone likes 13/8 best, and a search prefers 14/11 13/11.
    game = read_id("XGID=---BB-C-A--bdB---bAcbBBb--:0:0:-1:32:0:0:0:3:10")
    favourite = rank_plays(game)[0].play

    note, _ = review_step(0, game, Move(game.on_roll, favourite))

    assert (note.depth, note.loss) == (3, pytest.approx(0.035, abs=0.001))
