"""The tournament clock: a reserve for the match, and a delay for each turn."""

import pytest

from bots.core.match.timing import ClockReading, read_clocks
from engine.position import Side
from engine.scoring import Score
from tests.fakes.discord import DiscordWorld
from tests.fakes.telegram import TelegramWorld
from tests.support.rivals import (
    DAY,
    HOUR,
    MINUTE,
    challenged,
    club,
    finish_turn,
    held_up,
    in_private,
    invited,
    waits,
)
from tests.support.stage import SkippingClock

SINGLE_GAME = 20 + 2 * MINUTE


class StillClock(SkippingClock):
    """Only the test moves it, so that a busy machine spends nobody's reserve."""

    def now(self):
        return 1_800_000_000 + self.skipped


@pytest.fixture(params=[TelegramWorld, DiscordWorld])
async def stage(request, open_stage):
    return await open_stage(request.param(), clock=StillClock())


@pytest.fixture
async def telegram_stage(open_stage):
    return await open_stage(TelegramWorld(), clock=StillClock())


async def clock(rivals, side):
    match, now = await rivals.match(), rivals.stage.clock.now()
    return (await rivals.stage.database.read(lambda tx: read_clocks(tx, match, now)))[side]


async def reserve(rivals, side=Side.WHITE):
    return (await clock(rivals, side)).left


async def match_to(length, stage):
    rivals = await invited(stage.player("Ann"), stage.player("Bob"), length=length, pace="fast")
    return await rivals.arrange(score=Score(length))


async def test_the_delay_is_free_and_only_the_rest_comes_out_of_the_reserve(stage):
    ann, bob, _board = rivals = await match_to(3, stage)
    await waits(stage, 15)
    assert await clock(rivals, Side.WHITE) == ClockReading(360, delay=5, running=True)
    assert await clock(rivals, Side.BLACK) == ClockReading(360, delay=0, running=False)
    await finish_turn(ann)

    await waits(stage, 50)
    await finish_turn(bob)

    assert (await reserve(rivals), await reserve(rivals, Side.BLACK)) == (360, 330)


async def test_running_out_ends_the_match_with_no_claim(open_stage):
    telegram, discord = TelegramWorld(), DiscordWorld()
    stage = await open_stage(telegram, discord, clock=StillClock())
    ann, bob = stage.player("Ann", world=telegram), stage.player("Bob", world=discord)
    rivals = await (await invited(ann, bob, length=3, pace="fast")).arrange(score=Score(3))
    await waits(stage, 20 + 6 * MINUTE - 1)
    assert "One minute is left." in ann.posts[-1].text
    assert not (await rivals.match()).finished

    await stage.passes(1)

    assert "Ann ran out of time." in bob.board.text
    assert (await rivals.tally(bob)).matches == (1, 0)


async def test_the_reserve_lasts_for_the_match_and_stands_still_between_games(telegram_stage):
    stage = telegram_stage
    ann, bob, _board = rivals = await match_to(3, stage)
    await waits(stage, 80)
    await rivals.ann_wins_a_game(score=Score(3))

    await waits(stage, 4 * MINUTE)
    await ann.press("Next game")
    await bob.press("Next game")

    assert (await reserve(rivals), await reserve(rivals, Side.BLACK)) == (300, 360)


async def test_someone_who_leaves_between_games_can_be_claimed_from(telegram_stage):
    ann, _bob, _board = rivals = await match_to(3, telegram_stage)
    await rivals.ann_wins_a_game(score=Score(3))
    await ann.press("Next game")

    await waits(telegram_stage, 5 * MINUTE)
    await ann.press("Claim")

    assert (await rivals.tally(ann)).matches == (1, 0)


async def test_a_long_think_leaves_the_opponent_on_the_fast_clock(telegram_stage):
    ann, _bob, _board = rivals = await match_to(5, telegram_stage)
    await waits(telegram_stage, 8 * MINUTE)

    await finish_turn(ann)

    assert await reserve(rivals, Side.BLACK) == 10 * MINUTE


async def test_an_offer_to_resign_brings_no_second_delay(telegram_stage):
    ann, bob, _board = rivals = await in_private(telegram_stage, pace="fast")
    await waits(telegram_stage, 50)
    await ann.send("resign")
    await ann.press("Resign the game (1 point)")
    await waits(telegram_stage, 10)
    await bob.press("Decline")

    await waits(telegram_stage, 10)

    assert (await reserve(rivals), await reserve(rivals, Side.BLACK)) == (80, 120)


async def test_time_counts_only_from_when_the_board_arrived(telegram_stage):
    ann, bob, _board = rivals = await in_private(telegram_stage, pace="fast")
    with held_up(telegram_stage, bob):
        await finish_turn(ann)
        await waits(telegram_stage, HOUR)
    await telegram_stage.sweep()

    await waits(telegram_stage, 25)

    assert await reserve(rivals, Side.BLACK) == 115


async def test_a_half_made_move_that_cannot_be_shown_costs_nothing(telegram_stage):
    stage = telegram_stage
    ann, _bob, _board = rivals = await in_private(stage, pace="fast")
    await waits(stage, 40)
    with held_up(stage, ann):
        await ann.press("8/5 6/5", ann.board)
        await stage.passes(15)
    await stage.sweep()

    await waits(stage, 0)

    assert await reserve(rivals) == 100


@pytest.mark.parametrize("seconds", [6, DAY])
async def test_the_clock_stands_still_while_the_bot_is_down(stage, seconds):
    rivals = await in_private(stage, pace="fast")
    await waits(stage, 50)

    await stage.restart(down_for=seconds)

    assert await reserve(rivals) == 90


async def test_a_play_that_waited_out_a_short_outage_is_charged_5_seconds_of_it(telegram_stage):
    ann, _bob, _board = rivals = await in_private(telegram_stage, pace="fast")
    await waits(telegram_stage, 50)

    telegram_stage.clock.skipped += 14
    await finish_turn(ann)

    assert await reserve(rivals) == 85


async def test_a_match_is_not_lost_in_the_first_seconds_of_an_outage(telegram_stage):
    stage = telegram_stage
    rivals = await in_private(stage, pace="fast")
    await waits(stage, SINGLE_GAME - 5)

    stage.clock.skipped += 10
    await stage.core.sweeper.sweep()  # With no heartbeat, as when the platform is out of reach.
    await stage.restart(down_for=HOUR)

    assert await reserve(rivals) == 5


async def test_an_invitation_that_is_taken_up_late_is_no_way_to_win_on_time(telegram_stage):
    stage = telegram_stage
    ann, bob = stage.player("Ann"), stage.player("Bob")
    invitation = (await ann.send("invite", pace="fast")).post
    await stage.passes(14 * MINUTE)
    await bob.send("join", code=invitation.text)
    if (await stage.match(bob.board)).game.on_roll is Side.BLACK:
        await finish_turn(bob)

    await waits(stage, HOUR)

    assert not (await stage.match(bob.board)).finished


async def test_a_telegram_group_is_too_slow_for_it_and_offers_the_game_in_private(telegram_stage):
    ann, _bob = club(telegram_stage, "Ann", "Bob")

    refusal = (await ann.send("challenge", length=3, pace="fast")).post
    assert "cannot keep up" in refusal.text
    payload = refusal.button("Open a private chat").url.partition("start=")[2]

    assert (
        "Match to 3 · with the cube · fast"
        in (await ann.in_private.send("start", payload=payload)).text
    )


async def test_a_discord_server_can_keep_up(discord_stage):
    rivals = await challenged(*club(discord_stage, "Ann", "Bob"), pace="fast")

    await waits(discord_stage, SINGLE_GAME)

    assert "ran out of time" in rivals.board.text
