"""A game goes on where it was after a restart, and nothing that a player does changes the dice."""

from engine.actions import Roll
from engine.dice import later_roll
from engine.position import OPENING, Side
from tests.support.games import RACE, deliver_again, my_roll, set_up
from tests.support.pressing import next_press


async def test_the_same_message_goes_on_with_the_same_roll_and_half_made_play(stage):
    ann = stage.player("Ann")
    board = await set_up(ann, OPENING, rolls=my_roll(2, 2))
    await ann.press("Roll")
    tap = await ann.press("13/11")

    await stage.restart(down_for=600)
    await deliver_again(ann, tap.event)
    await ann.press("6/4")

    assert "Your turn: 2-2. Played: 13/11 6/4." in board.text
    await ann.press("Undo")
    await ann.press("Undo")
    assert "Your turn: 2-2. Choose a move." in board.text
    assert [post for post in ann.posts if post.file] == [board]


async def test_a_computer_turn_that_was_owed_is_played_once(stage):
    ann = stage.player("Ann")
    board = await set_up(ann, RACE, (6, 5))
    await ann.press("13/2")
    # As if the process died just after saving.
    stage.core.services.writer.consequences.once_committed = lambda change: None
    await ann.press("Done")
    assert "Done" in board.labels

    await stage.restart()
    await stage.passes(60)

    assert board.text.startswith("You rolled 6-5: 13/2.\nComputer rolled")
    assert [action.side for action in (await stage.match(board)).log] == ["white", *["black"] * 2]


async def test_other_moves_undo_and_restarts_leave_the_dice_as_the_seed_fixed_them(stage, rng):
    rolled = []
    for name in ("Steady", "Fickle"):
        player = stage.player(name)
        board = await set_up(player, RACE, cube_in_play=False)
        for turn in range(3):
            if name == "Fickle":
                await player.press(next_press(board, rng))
                await player.press("Undo")
            while "Done" not in board.labels:
                await player.press(next_press(board, rng))
            await player.press("Done")
            if name == "Fickle" and turn == 0:
                await stage.restart()
        match = await stage.match(board)
        rolled.append(match.log)

    steady, fickle = ([each for each in log if isinstance(each, Roll)] for log in rolled)
    assert rolled[0] != rolled[1]
    assert steady == fickle
    assert steady[:6] == [Roll(s, later_roll(match.seed, s, n)) for n in range(3) for s in Side]
