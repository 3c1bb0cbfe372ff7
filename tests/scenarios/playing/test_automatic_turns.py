"""Turns with nothing to decide."""

import time

import pytest

from engine.actions import Move, Roll
from engine.dice import later_roll
from engine.position import Side
from engine.scoring import Cube
from tests.conftest import WORLDS
from tests.support.boards import pos
from tests.support.games import set_up
from tests.support.stage import SkippingClock

# The computer has three spare checkers to bring round before it must open a point.
SHUT_OUT = pos("bar 6x14", "24x3 6x2 5x2 4x2 3x2 2x2 1x2")
CLOSED_OUT = pos("bar 6x14", "6x3 5x3 4x3 3x2 2x2 1x2")
MY_CUBE = Cube(2, Side.WHITE)


@pytest.mark.parametrize("keyboard", ["quick", "classic"])
async def test_a_closed_board_asks_once_until_a_point_opens_and_the_dice_are_drawn(stage, keyboard):
    ann = stage.player("Ann")
    await ann.prefer(keyboard=keyboard)
    board = await set_up(ann, SHUT_OUT, cube=MY_CUBE)

    await ann.press("Roll")

    match = await stage.match(board)
    mine = [action for action in match.log if action.side is Side.WHITE]
    assert len(mine) > 10
    for number, (roll, move) in enumerate(zip(mine[::2], mine[1::2], strict=True)):
        assert roll == Roll(Side.WHITE, later_roll(match.seed, Side.WHITE, number))
        assert move == Move(Side.WHITE, ())
    assert not match.game.position.closed_out
    assert {"Roll", "Double"} <= set(board.labels)
    assert "No move: the board is closed" in board.text


@pytest.mark.parametrize("world", WORLDS.values())
async def test_a_closed_out_player_sees_each_round_about_a_second_apart(open_stage, world):
    stage = await open_stage(world(), clock=SkippingClock(paced=True))
    ann = stage.player("Ann")
    rolls = {Side.BLACK: (2, 1)}
    board = await set_up(ann, CLOSED_OUT, rolls=rolls, cube=MY_CUBE)
    shown = []
    stage.world.observers.append(lambda post: shown.append((time.monotonic(), post.text)))

    await ann.press("Roll")

    *passing, (_, last) = shown
    assert passing
    assert all("No move: the board is closed" in text for _, text in passing)
    assert len({text for _, text in shown if "Computer rolled" in text}) == len(shown)
    assert shown[-1][0] - shown[0][0] > 0.7 * len(passing)
    assert "Roll, or offer a double." in last
    assert "Roll" in board.labels
