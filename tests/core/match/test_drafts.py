"""A play made press by press, from pictures that may lag behind the taps."""

import pytest

from bots.core.match import drafts
from bots.core.refusals import OldButton
from engine.notation import write_play
from engine.position import OPENING, Side, Step
from storage.model.person import Keyboard
from tests.support.boards import pos
from tests.support.matches import against_computer
from tests.support.stage import on_roll


def rolled(dice, position=OPENING, **preferences):
    return against_computer(on_roll(position, dice), **preferences)


def press(match, frame, source, target):
    return drafts.press_steps(match, frame, (Step(source, target),))


def so_far(match):
    return write_play(match.draft.steps)


def test_a_move_from_an_earlier_frame_counts_if_it_is_still_legal():
    match = press(rolled((3, 1)), 0, 8, 5)

    assert so_far(press(match, 0, 6, 5)) == "8/5 6/5"
    with pytest.raises(OldButton):
        press(match, 0, 13, 10)


def test_the_same_button_counts_once_but_the_same_move_from_a_newer_frame_counts_again():
    match = press(rolled((2, 2)), 0, 13, 11)

    with pytest.raises(OldButton):
        press(match, 0, 13, 11)
    assert so_far(press(match, 1, 13, 11)) == "13/11(2)"


def test_a_frame_that_was_never_shown_is_refused():
    with pytest.raises(OldButton):
        press(rolled((3, 1)), 1, 8, 5)


def test_undo_takes_back_one_press_and_voids_the_earlier_frames():
    match = drafts.press_undo(press(press(rolled((2, 2)), 0, 13, 11), 1, 6, 4), 2)

    assert so_far(match) == "13/11"
    for frame in (0, 1, 2):
        with pytest.raises(OldButton):
            press(match, frame, 24, 22)
    with pytest.raises(OldButton):
        drafts.press_undo(match, 2)


def test_undo_never_reaches_the_roll():
    with pytest.raises(OldButton):
        drafts.press_undo(rolled((3, 1)), 0)


def test_done_does_not_confirm_a_play_that_the_player_has_not_seen():
    first = press(press(rolled((3, 1)), 0, 8, 5), 1, 6, 5)
    second = press(drafts.press_undo(first, 2), 3, 24, 23)

    with pytest.raises(OldButton):
        drafts.press_done(second, 2)
    assert write_play(drafts.press_done(second, 4).log[-1].steps) == "24/23 8/5"


def test_done_needs_the_dice_to_be_used():
    with pytest.raises(OldButton):
        drafts.press_done(press(rolled((3, 1)), 0, 8, 5), 1)


@pytest.mark.parametrize("second_frame", [0, 1])
def test_the_same_checker_twice_moves_by_the_bigger_die(second_frame):
    match = drafts.press_checker(rolled((1, 3), keyboard=Keyboard.CLASSIC), 0, 8)

    assert so_far(drafts.press_checker(match, second_frame, 8)) == "8/5"


def test_the_same_checker_twice_takes_the_smaller_die_if_the_bigger_is_blocked():
    match = drafts.press_checker(rolled((5, 2), keyboard=Keyboard.CLASSIC), 0, 24)

    assert so_far(drafts.press_checker(match, 1, 24)) == "24/22"


def test_on_the_quick_keyboard_a_second_tap_on_a_checker_moves_nothing():
    with pytest.raises(OldButton):
        drafts.press_checker(drafts.press_checker(rolled((3, 1)), 0, 8), 0, 8)


def test_a_winning_play_needs_no_done():
    match = press(rolled((6, 1), pos("5 1")), 0, 5, 0)

    assert match.winner is Side.WHITE


def test_picking_checkers_all_day_keeps_the_draft_small_and_old_buttons_void():
    match = press(rolled((2, 2)), 0, 13, 11)
    for _ in range(200):
        match = drafts.put_back(drafts.press_checker(match, match.draft.frame, 8))

    assert len(match.draft.applied) < 30
    with pytest.raises(OldButton):
        press(match, 0, 13, 11)
