"""Time limits, and the ways in which a sore loser might try to use them."""

import pytest

from engine.position import Side
from engine.scoring import Score
from tests.support.boards import pos
from tests.support.rivals import (
    DAY,
    HOUR,
    MINUTE,
    at_once,
    club,
    finish_turn,
    held_up,
    in_a_group,
    in_private,
    waits,
)

OFFER = "Resign the game (1 point)"


def can_claim(player):
    return "Claim" in player.board.labels


async def offer_to_resign(player):
    await player.send("resign")
    await player.press(OFFER)


@pytest.mark.parametrize(("pace", "limit"), [("live", 5 * MINUTE), ("slow", 3 * DAY)])
async def test_the_opponent_may_claim_once_time_is_up(stage, pace, limit):
    ann, bob, _board = rivals = await in_private(stage, length=5, pace=pace)
    await rivals.arrange(score=Score(5, 3, 0))

    await waits(stage, limit - 20)
    assert not can_claim(bob)
    await stage.passes(30)
    assert (can_claim(ann), can_claim(bob)) == (False, True)

    await at_once(stage, (bob, bob.board, "Claim"), (bob, bob.board, "Claim"))
    assert "You ran out of time." in ann.board.text
    assert (await rivals.tally(bob)).matches == (1, 0)


async def test_nothing_is_forfeited_without_a_claim(stage):
    ann, bob, board = rivals = await in_a_group(stage)
    await waits(stage, 30 * DAY)
    claim = board.button("Claim").data
    assert "you cannot claim" in (await ann.press("Claim", board)).toast
    assert "someone else’s" in (await stage.player("Cy", ann.chat).press("Claim", board)).toast

    await finish_turn(ann)
    await bob.press_data(claim, board)

    assert not (await rivals.match()).finished


async def test_running_out_the_clock_does_not_dodge_a_gammon(telegram_stage):
    _ann, bob, _board = rivals = await in_private(telegram_stage, pace="live")
    await rivals.arrange(pos("13x15", "1x2"), None)
    await waits(telegram_stage, 5 * MINUTE)

    await bob.press("Claim")

    assert (await rivals.tally(bob)).points == (2, 0)


async def test_a_claim_sent_early_is_refused(telegram_stage):
    _ann, bob, board = rivals = await in_a_group(telegram_stage)
    await waits(telegram_stage, 4 * MINUTE)

    await bob.press_data(f"claim:{rivals.id}:{(await rivals.match()).turn}", board)

    assert not (await rivals.match()).finished


async def test_time_while_the_bot_was_down_does_not_count(stage):
    _ann, bob, _board = await in_private(stage, pace="live")
    await waits(stage, 3 * MINUTE)

    await stage.restart(down_for=DAY)
    await stage.passes(MINUTE)
    assert not can_claim(bob)

    await stage.passes(70)
    assert can_claim(bob)


async def test_a_double_and_an_offer_to_resign_are_on_the_clock(telegram_stage):
    ann, bob, _board = rivals = await in_private(telegram_stage, pace="live")
    await rivals.arrange(dice=None)
    await ann.press("Double")
    await waits(telegram_stage, 5 * MINUTE)
    assert (can_claim(ann), can_claim(bob)) == (True, False)

    ann, bob, _board = await in_private(telegram_stage, pace="live")
    await offer_to_resign(ann)
    await waits(telegram_stage, 5 * MINUTE)
    assert (can_claim(ann), can_claim(bob)) == (True, False)


async def between_games(stage):
    rivals = await in_private(stage, length=5, pace="live")
    await rivals.ann_wins_a_game(score=Score(5))
    return rivals


async def test_next_game_is_on_the_clock(stage):
    ann, _bob, _board = rivals = await between_games(stage)
    await ann.press("Next game")

    await waits(stage, 5 * MINUTE)
    await ann.press("Claim")

    tally = await rivals.tally(ann)
    assert (tally.matches, tally.games) == ((1, 0), (1, 0))


async def test_of_two_who_both_left_the_first_back_cannot_claim(telegram_stage):
    ann, _bob, _board = await between_games(telegram_stage)
    await waits(telegram_stage, HOUR)

    await ann.press("Next game")
    await waits(telegram_stage, HOUR)

    assert not can_claim(ann)


async def test_a_late_player_cannot_move_at_night_and_claim(telegram_stage):
    stage = telegram_stage
    ann, _bob, _board = await in_private(stage, pace="live")
    await waits(stage, 8 * HOUR)

    await finish_turn(ann)
    await waits(stage, 2 * DAY)
    assert not can_claim(ann)

    await stage.passes(DAY)
    assert can_claim(ann)


async def test_accepting_a_stale_challenge_is_no_way_to_win_on_time(telegram_stage):
    ann, bob = club(telegram_stage, "Ann", "Bob")
    card = (await ann.send("challenge")).post
    await telegram_stage.passes(14 * MINUTE)
    await bob.press("Accept")
    if (await telegram_stage.match(card)).game.on_roll is Side.BLACK:
        await finish_turn(bob)

    await waits(telegram_stage, HOUR)

    assert not can_claim(bob)


async def test_a_late_yes_to_a_rematch_is_no_way_to_win_on_time(telegram_stage):
    ann, bob, _board = rivals = await in_private(telegram_stage, pace="live")
    await rivals.ann_wins_a_game()
    await ann.press("Rematch")
    await telegram_stage.passes(14 * MINUTE)
    await bob.press("Rematch")
    if (await telegram_stage.match(bob.board)).game.on_roll is Side.BLACK:
        await finish_turn(bob)

    await waits(telegram_stage, HOUR)

    assert not can_claim(bob)


async def test_a_clock_that_was_paused_leaves_at_least_a_minute(telegram_stage):
    ann, bob, _board = await in_private(telegram_stage, pace="live")
    await waits(telegram_stage, 290)
    await offer_to_resign(ann)
    await bob.press("Decline")

    await waits(telegram_stage, 50)

    assert not can_claim(bob)


async def test_the_live_clock_returns_once_both_are_back(telegram_stage):
    ann, bob, _board = await in_private(telegram_stage, pace="live")
    await waits(telegram_stage, 6 * MINUTE)
    for player in (ann, bob, ann):
        await finish_turn(player)

    await waits(telegram_stage, 5 * MINUTE)

    assert can_claim(ann)


async def test_no_press_or_command_short_of_a_move_buys_time(telegram_stage):
    ann, bob, _board = await in_private(telegram_stage, pace="live")
    await waits(telegram_stage, 4 * MINUTE)

    for label in ("8/5 6/5", "Undo", "⌨ Classic"):
        await ann.press(label, ann.board)
    await ann.send("board")
    await waits(telegram_stage, MINUTE)

    assert can_claim(bob)


async def test_an_offer_to_resign_pauses_the_clock_and_does_not_reset_it(telegram_stage):
    ann, bob, _board = await in_private(telegram_stage, pace="live")
    await waits(telegram_stage, 3 * MINUTE)
    await offer_to_resign(ann)
    await waits(telegram_stage, 4 * MINUTE)
    await bob.press("Decline")

    await waits(telegram_stage, 100)
    assert not can_claim(bob)
    await telegram_stage.passes(25)
    assert can_claim(bob)


async def test_an_offer_to_resign_cannot_undo_a_claim(telegram_stage):
    ann, bob, _board = await in_private(telegram_stage, pace="live")
    menu = (await ann.send("resign")).post
    await waits(telegram_stage, 5 * MINUTE)

    assert "too late" in (await ann.press(OFFER, menu)).toast
    assert can_claim(bob)


async def test_blocking_the_bot_does_not_stop_ones_clock(stage):
    ann, bob, _board = await in_private(stage, pace="live")
    stage.world.shut_out(bob.chat)
    await finish_turn(ann)

    await waits(stage, 5 * MINUTE)

    assert can_claim(ann)


async def test_the_clock_starts_when_the_board_is_delivered(telegram_stage):
    ann, bob, _board = await in_private(telegram_stage, pace="live")
    with held_up(telegram_stage, bob):
        await finish_turn(ann)
        await waits(telegram_stage, HOUR)
    await telegram_stage.sweep()
    assert "Your turn" in bob.board.text

    await waits(telegram_stage, 280)
    assert not can_claim(ann)
    await telegram_stage.passes(30)
    assert can_claim(ann)


async def test_the_clock_stops_while_a_half_made_move_cannot_be_shown(telegram_stage):
    stage = telegram_stage
    ann, bob, _board = await in_private(stage, pace="live")
    await waits(stage, 2 * MINUTE)
    with held_up(stage, ann):
        await ann.press("8/5 6/5", ann.board)
        await stage.passes(HOUR)
    await stage.sweep()

    await waits(stage, 160)
    assert not can_claim(bob)
    await stage.passes(30)
    assert can_claim(bob)


async def test_asking_for_the_board_again_and_again_does_not_keep_the_clock_from_starting(
    telegram_stage,
):
    ann, _bob, _board = rivals = await in_private(telegram_stage, pace="live")

    with held_up(telegram_stage, ann):
        await ann.send("board")
        views = await telegram_stage.database.read(lambda tx: tx.views.of_match(rivals.id))
        await ann.send("board")

    assert await telegram_stage.database.read(lambda tx: tx.views.of_match(rivals.id)) == views
    (wait,) = (await rivals.match()).clocks.waits
    assert wait.since is not None
