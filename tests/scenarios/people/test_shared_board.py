import re

from engine.position import OPENING, Side
from engine.scoring import Score
from tests.support.boards import pos
from tests.support.pressing import is_board, is_point, moves
from tests.support.rivals import (
    at_once,
    challenged,
    club,
    finish_turn,
    in_a_group,
)


async def test_only_the_player_on_roll_moves(stage):
    ann, bob, board = rivals = await in_a_group(stage)
    cy, move = stage.player("Cy", ann.chat), moves(board)[0]

    assert (await bob.press(move, board)).toast == "Not your turn: waiting for Ann."
    assert "someone else’s game" in (await cy.press(move, board)).toast
    assert "someone else’s game" in (await cy.press("Resign", board)).toast

    assert (await rivals.match()).draft.presses == ()


async def test_each_player_has_their_own_keyboard_and_confirmation(stage):
    ann, bob = club(stage, "Ann", "Bob")
    await ann.in_private.prefer(confirm="off")
    await bob.in_private.prefer(keyboard="classic")
    rivals = await (await challenged(ann, bob)).arrange(cube_in_play=False)

    await ann.press("8/5 6/5")
    assert "Roll" in rivals.board.labels

    await rivals.arrange(side=Side.BLACK)
    assert all(map(is_point, moves(rivals.board)))
    for label in ("8", "5", "6", "5"):
        await bob.press(label, rivals.board)
    assert "Done" in rivals.board.labels


async def test_a_toast_tells_what_a_press_did_before_the_picture_does(telegram_stage):
    ann, _bob, _board = await in_a_group(telegram_stage)

    assert "8/5 6/5" in (await ann.press("8/5 6/5")).toast


async def test_a_double_is_answered_by_the_opponent_alone(stage):
    ann, bob, board = rivals = await in_a_group(stage, length=7)
    await rivals.arrange(dice=None, score=Score(7, 3, 0))
    roll = board.button("Roll").data
    assert "Not your turn" in (await bob.press("Double")).toast

    await ann.press("Double")
    assert "Not your turn" in (await ann.press("Take")).toast
    await bob.press_data(roll, board)
    assert {"Take", "Pass"} <= set(board.labels)

    await bob.press("Pass")
    assert (await rivals.match()).game.final_score == Score(7, 4, 0)


async def test_a_pass_pays_black_when_black_doubled(telegram_stage):
    ann, bob, _board = rivals = await in_a_group(telegram_stage, length=7)
    await rivals.arrange(dice=None, side=Side.BLACK, score=Score(7, 0, 3))

    await bob.press("Double")
    await ann.press("Pass")

    assert (await rivals.match()).game.final_score == Score(7, 0, 4)


async def test_the_next_game_waits_for_both(stage):
    ann, bob, board = rivals = await in_a_group(stage, length=5)
    await rivals.ann_wins_a_game(score=Score(5))

    await ann.press("Next game")
    assert "waiting for Bob" in (await ann.press("Next game")).toast
    assert "someone else’s" in (await stage.player("Cy", ann.chat).press("Next game")).toast
    await bob.press("Next game", board)

    game = (await rivals.match()).game
    assert (game.score, game.result) == (Score(5, 1, 0), None)


async def test_a_rematch_takes_both_and_starts_once(stage):
    ann, bob, board = rivals = await in_a_group(stage, pace="slow")
    await rivals.ann_wins_a_game()

    await bob.press("Rematch", board)
    assert "Bob would like a rematch." in board.text
    assert (await bob.press("Rematch", board)).toast == "Waiting for Ann."
    await at_once(stage, (ann, board, "Rematch"), (ann, board, "Rematch"))

    old, new = (post for post in ann.posts if is_board(post))
    assert old is board
    assert "Rematch" not in old.labels
    assert (await stage.match(new)).tempo == "slow"


async def test_a_wish_for_a_rematch_lapses(telegram_stage):
    ann, bob, board = rivals = await in_a_group(telegram_stage)
    await rivals.ann_wins_a_game()
    await bob.press("Rematch", board)

    await telegram_stage.passes(16 * 60)
    await ann.press("Rematch", board)

    assert ann.board is board
    assert "Ann would like a rematch." in board.text


async def test_a_rematch_with_the_computer_follows_the_cube_setting(telegram_stage):
    ann = telegram_stage.player("Ann")
    await ann.send("play")
    await ann.send("resign")
    await ann.press(ann.posts[-1].labels[0])
    await ann.prefer(cube="off")

    await ann.press("Rematch")

    assert not (await telegram_stage.match(ann.board)).game.cube_in_play


async def go_private(player):
    if url := player.board.button("In private").url:
        await player.in_private.send("start", payload=url.partition("start=")[2])
    else:
        await player.press("In private", player.board)
    return player.in_private


async def test_the_group_follows_a_player_who_has_moved_to_private(stage):
    ann, bob, board = rivals = await in_a_group(stage)
    alone = await go_private(ann)
    assert "Your turn" in alone.board.text

    await finish_turn(alone)
    assert "Bob’s turn" in board.text
    assert "Waiting for Bob" in alone.board.text

    await finish_turn(bob)
    assert (await rivals.match()).game.on_roll is Side.WHITE
    assert "Your turn" in alone.board.text


async def test_an_onlooker_gets_no_private_board(telegram_stage):
    ann, _bob, _board = await in_a_group(telegram_stage)

    cy = await go_private(telegram_stage.player("Cy", ann.chat))

    assert [post.text.partition(".")[0] for post in cy.posts] == ["This is someone else’s game"]


async def test_board_brings_the_game_down_and_retires_the_old_message(stage):
    ann, bob, old = rivals = await in_a_group(stage)
    await ann.press("8/5 6/5")

    new = (await bob.send("board")).post

    assert old.deleted
    assert [post for post in ann.posts if is_board(post)] == [new]
    await ann.press("Done", new)
    assert (await rivals.match()).game.on_roll is Side.BLACK


async def test_simultaneous_presses_of_one_button_count_once(stage):
    ann, bob, board = rivals = await in_a_group(stage)
    await ann.press("8/5 6/5")

    await at_once(stage, (bob, board, "Done"), (ann, board, "Done"), (ann, board, "Done"))

    match = await rivals.match()
    assert len(match.log) == 1
    assert match.game.position.flipped() == pos("24x2 13x5 8x2 6x4 5x2", "24x2 13x5 8x3 6x5")


async def test_of_take_and_pass_pressed_together_one_counts(telegram_stage):
    ann, bob, board = rivals = await in_a_group(telegram_stage)
    await rivals.arrange(OPENING, None)
    await ann.press("Double")

    await at_once(telegram_stage, (bob, board, "Take"), (bob, board, "Pass"))

    game = (await rivals.match()).game
    assert (game.cube.value, game.result) == (2, None)


async def test_a_whole_match_is_one_message_and_one_result(stage):
    ann, bob = club(stage, "Ann", "Bob")
    for player in (ann, bob):
        await player.in_private.prefer(confirm="off", cube="off")
    rivals = await challenged(ann, bob, length=2)

    await rivals.play_out()

    assert re.search("The match goes to (Ann|Bob)", rivals.board.text)
    assert [post for post in ann.posts if post.file] == [rivals.board]
    hers, his = await rivals.tally(ann), await rivals.tally(bob)
    assert sum(hers.matches) == 1
    assert (hers.matches, hers.points) == (his.matches[::-1], his.points[::-1])
