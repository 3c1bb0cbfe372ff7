"""Doubles between a player and the computer."""

from engine.position import OPENING, Side
from engine.scoring import Cube, Score
from tests.support.boards import pos
from tests.support.games import set_up
from tests.support.stage import on_roll

# The side on roll is sure to win, and cannot win a gammon.
FAR_AHEAD = pos("2x4", "6x14")


async def test_the_computer_takes_an_early_double_and_then_owns_the_cube(stage):
    ann = stage.player("Ann")
    board = await set_up(ann, OPENING)

    await ann.press("Double")

    assert board.text.startswith("You doubled.\nComputer took the cube.\nYour turn: ")
    assert (await stage.match(board)).game.cube == Cube(2, Side.BLACK)
    assert "Undo" not in board.labels


async def test_a_pass_pays_the_doubler_in_either_seat(stage):
    ann = stage.player("Ann")
    board = await set_up(ann, FAR_AHEAD, score=Score(7, 3, 0))

    await ann.press("Double")
    assert "Computer passed.\nYou win 1 point!\nThe score is 4–0." in board.text

    await stage.arrange(board, on_roll(pos("2x6", "6x5"), side=Side.BLACK, score=Score(7, 0, 3)))
    await ann.press("Pass")
    assert "You passed.\nComputer wins 1 point.\nThe score is 0–4." in board.text


async def test_a_habitual_tap_neither_takes_nor_passes(stage):
    ann = stage.player("Ann")
    board = await set_up(ann, pos("6x6", "2x6"), (2, 1))
    await ann.press("6/3")
    ((done,), *_) = board.rows
    await ann.press("Done")
    offered = await stage.match(board)
    ((in_its_place,), answers, _) = board.rows

    late = await ann.press_data(done.data, board)
    aimed = await ann.press(in_its_place.label)

    assert (done.label, [button.label for button in answers]) == ("Done", ["Take", "Pass"])
    assert late.toast == "That button is out of date."
    assert "Passing ends the game and costs 1 point." in aimed.toast
    assert await stage.match(board) == offered
    await ann.press("Take")
    assert board.text.startswith("You took the cube.\nComputer rolled")
    assert "Double" in board.labels


async def test_the_dice_roll_themselves_when_a_double_could_change_nothing(stage):
    ann = stage.player("Ann")
    board = (await ann.send("play")).post

    for details in (
        {"score": Score(5, 4, 3)},
        {"score": Score(5, 3, 0), "cube": Cube(2, Side.WHITE)},
        {"score": Score(5, 2, 4, crawford=True)},
        {"cube": Cube(2, Side.BLACK)},
    ):
        await stage.arrange(board, on_roll(OPENING, **details))

        assert "Your turn: " in board.text
        assert not {"Roll", "Double"} & set(board.labels)
