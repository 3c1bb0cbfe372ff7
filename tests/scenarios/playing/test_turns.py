"""One turn against the computer: both keyboards, Undo and Done, and late or repeated taps."""

import time

from engine.position import OPENING, Side
from tests.fakes.telegram import Flood
from tests.support.boards import pos
from tests.support.games import RACE, deliver_again, my_roll, set_up
from tests.support.pressing import moves
from tests.support.stage import on_roll

OUT_OF_DATE = "That button is out of date."


async def test_each_press_is_one_edit_and_the_computer_replies_in_the_edit_of_done(stage):
    ann = stage.player("Ann")
    board = await set_up(ann, OPENING, rolls={Side.WHITE: (3, 1), Side.BLACK: (6, 5)})
    edits, pictures = board.edits, {board.file.content}

    for label in ("Roll", "8/5 6/5", "Undo", "8/5", "6/5", "Done"):
        assert (await ann.press(label)).post is board
        pictures.add(board.file.content)

    assert board.edits == edits + 6
    assert len(pictures) == 5  # Undo brings one back, and so does the same play made again.
    assert board.text.startswith("You rolled 3-1: 8/5 6/5.\nComputer rolled 6-5: ")
    assert ann.posts == [board]


async def test_with_confirm_and_cube_off_a_turn_is_one_press(stage):
    ann = stage.player("Ann")
    await ann.prefer(confirm="off", cube="off")
    board = (await ann.send("play")).post
    assert moves(board)
    await stage.arrange(board, on_roll(RACE, cube_in_play=False), rolls=my_roll(6, 5))

    await ann.press("13/2")

    assert board.text.startswith("You rolled 6-5: 13/2.\nComputer rolled")
    assert "Your turn: " in board.text
    assert not {"Roll", "Double", "Done", "Undo"} & set(board.labels)


async def test_the_classic_keyboard_is_roll_then_a_checker_then_a_point(stage):
    ann = stage.player("Ann")
    await ann.prefer(keyboard="classic")
    board = await set_up(ann, OPENING, rolls=my_roll(3, 1), cube_in_play=False)

    await ann.press("Roll")
    assert moves(board) == ["24", "13", "8", "6"]
    await ann.press("13")
    assert (moves(board), "Where to from 13?" in board.text) == (["13", "10", "9"], True)
    for label in ("Back", "8", "8", "6", "5"):
        await ann.press(label)

    assert "Played: 8/5 6/5." in board.text
    assert "Done" in board.labels


async def test_the_board_switches_keyboards_for_good_and_keeps_a_half_made_play(stage):
    ann = stage.player("Ann")
    board = await set_up(ann, OPENING, (3, 1))

    await ann.press("⌨ Classic")
    to_quick = board.button("⌨ Quick").data
    for label in ("8", "5", "6"):
        await ann.press(label)
    await ann.press_data(to_quick, board)

    assert "Played: 8/5." in board.text
    assert "6/5" in moves(board)
    assert "Keyboard: quick" in (await ann.send("settings")).text


async def test_a_choice_is_never_called_forced(stage):
    board = await set_up(stage.player("Ann"), pos("8 4x2"), (4, 2))

    assert moves(board) == ["8/6 4/off", "8/2"]


async def test_a_playable_die_is_never_dropped_and_a_forced_turn_needs_no_done(stage):
    ann = stage.player("Ann")
    position = pos("24 8 6x13", "21x2 9x2 7x3 6x4 5x4")
    board = await set_up(ann, position, rolls=my_roll(6, 2))

    await ann.press("Roll")

    assert board.text.startswith("You rolled 6-2: 24/22 8/2. It was the only play.\nComputer")


async def test_undo_goes_back_past_the_forced_rest_of_a_play(stage):
    ann = stage.player("Ann")
    await ann.prefer(keyboard="classic")
    board = await set_up(ann, pos("8 4x2"), (4, 2))
    before = board.text, board.labels

    await ann.press("8")
    await ann.press("4")
    assert "Played: 8/2. Press Done, or Undo." in board.text
    await ann.press("Undo")

    assert (board.text, board.labels) == before


async def test_fast_taps_on_a_lagging_picture_count_once_each(stage):
    ann = stage.player("Ann")
    board = await set_up(ann, OPENING, (2, 2))
    first, second = board.button("13/11").data, board.button("6/4").data

    tap = await ann.press_data(first, board)
    await deliver_again(ann, tap.event)
    again = await ann.press_data(first, board)
    await ann.press_data(second, board)

    assert again.toast == OUT_OF_DATE
    assert "Played: 13/11 6/4." in board.text


async def test_a_button_of_an_earlier_turn_changes_nothing_and_has_the_board_redrawn(stage):
    ann = stage.player("Ann")
    board = await set_up(ann, RACE, (6, 5))
    old = board.button("13/2").data
    await ann.press("13/2")
    await ann.press("Done")
    before, shown = await stage.match(board), board.text
    board.text = "What a lost edit left behind"

    reaction = await ann.press_data(old, board)

    assert reaction.toast == OUT_OF_DATE
    assert (await stage.match(board), board.text) == (before, shown)


async def test_twenty_taps_during_a_429_merge_and_lose_no_move_while_other_chats_go_on(stage):
    world, ann, bob = stage.world, stage.player("Ann"), stage.player("Bob")
    board, other = await set_up(ann, OPENING, (2, 2)), await set_up(bob, OPENING, (3, 1))
    taps = [board.button(label).data for label in ("24/22", "13/11", "8/6", "6/4")] * 5
    edits, wait = board.edits, 1
    if world.name == "telegram":
        world.fail(Flood(wait), chat=ann.chat)
    else:
        world.rate_limit(wait, on=("edit", "edit_by_token"), chat=ann.chat)
    began = time.monotonic()

    for tap in taps:
        world.press(ann.person, board, tap)
    world.press(bob.person, other, other.button("8/5").data)
    await world.until(lambda: "Played: 8/5." in other.text)
    await world.until(lambda: "Played: 24/22 13/11 8/4." in board.text)
    await stage.settle()

    assert time.monotonic() - began >= wait
    assert board.edits - edits < len(taps) / 2


async def test_the_classic_keyboard_says_what_the_picked_checkers_own_button_plays(stage):
    ann = stage.player("Ann")
    await ann.prefer(keyboard="classic")
    board = await set_up(ann, OPENING, (6, 1))

    await ann.press("24")
    assert "Press 24 again for 24/18." in board.text
    await ann.press("24")

    assert "Played: 24/18." in board.text
