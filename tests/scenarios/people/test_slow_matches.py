"""Several slow matches at once: the alert, the way on to the next, the list, and days off."""

from datetime import UTC, datetime

from storage.model.days_off import DaysOff
from tests.support.pressing import is_board
from tests.support.rivals import (
    DAY,
    HOUR,
    MINUTE,
    finish_turn,
    in_a_group,
    in_private,
    invited,
    waits,
)

ONWARD = "▶ Your turn in another game"


async def test_the_alert_is_the_board_itself(stage):
    ann, _bob, _board = await in_private(stage, pace="slow")
    buried = ann.board
    await ann.send("help")

    (alert,) = await waits(stage, 2 * MINUTE)

    assert buried.deleted and alert is ann.posts[-1] and "Your turn" in alert.text
    assert await stage.passes(DAY) == []
    await ann.press("8/5 6/5", alert)


async def test_a_game_in_a_group_alerts_with_a_private_board(stage):
    ann, _bob, board = await in_a_group(stage, pace="slow")
    await ann.in_private.send("help")

    (alert,) = await waits(stage, 2 * MINUTE)

    assert is_board(alert) and alert.chat is ann.in_private.chat and not board.deleted


async def two_games(stage):
    """Ann is on roll against Bob, and has been for a day against Cy."""
    ann, cy = stage.player("Ann"), stage.player("Cy")
    await (await invited(ann, cy, pace="slow")).arrange()
    await waits(stage, DAY)
    await (await invited(ann, stage.player("Bob"), pace="slow")).arrange()
    await stage.passes(3)
    return ann


async def test_one_press_after_a_move_leads_to_the_game_that_waits(stage):
    ann = await two_games(stage)
    assert ONWARD not in ann.board.labels

    await finish_turn(ann)
    played = ann.board
    assert played.labels[0] == ONWARD and "⏳ Waiting…" not in played.labels
    await ann.press(ONWARD, played)

    assert (await stage.match(ann.board)).black.name == "Cy"
    await finish_turn(ann)
    assert ONWARD not in ann.board.labels
    assert "No game is waiting" in (await ann.press(ONWARD, played)).text


async def test_the_list_names_each_opponent_with_the_most_urgent_first(stage):
    ann = await two_games(stage)

    listing = (await ann.send("games")).post

    assert listing.text.splitlines()[1:] == [
        "1. Cy · your turn · 47 hours left",
        "2. Bob · your turn · 71 hours left",
    ]
    assert listing.labels == ["1. Cy", "2. Bob", "🌴 Days off"]


async def take_days_off(player, label):
    await player.send("games")
    await player.press("🌴 Days off")
    return await player.press(label)


async def test_days_off_stop_a_slow_clock_and_the_opponent_is_told(stage):
    ann, bob, _board = await in_private(stage, pace="slow")
    await waits(stage, 2 * DAY)

    assert "23 of 30" in (await take_days_off(ann, "7 days")).text
    assert "Ann is on days off" in bob.board.text
    assert await stage.passes(7 * DAY - HOUR) == []

    await stage.passes(2 * HOUR)
    assert "days off" not in bob.board.text
    await stage.passes(22 * HOUR)
    assert "Claim" not in bob.board.labels
    await stage.passes(2 * HOUR)
    assert "Claim" in bob.board.labels


async def test_coming_back_early_starts_the_clock_and_keeps_the_unused_days(telegram_stage):
    stage = telegram_stage
    ann, bob, _board = await in_private(stage, pace="slow")
    await waits(stage, 2 * MINUTE)
    await take_days_off(ann, "14 days")
    await stage.passes(HOUR)

    assert "29 of 30" in (await ann.press("I am back")).text

    await stage.passes(3 * DAY)
    assert "Claim" in bob.board.labels


async def test_days_off_do_not_stop_a_live_clock(telegram_stage):
    ann, bob, _board = await in_private(telegram_stage, pace="live")
    await ann.send("games", words="off")
    await ann.press("3 days")

    await waits(telegram_stage, 6 * MINUTE)

    assert "Claim" in bob.board.labels


def test_the_allowance_is_for_a_calendar_year():
    march, next_year = (datetime(year, 3, 1, tzinfo=UTC).timestamp() for year in (2027, 2028))
    taken = DaysOff().begun(14, march).begun(14, march + 20 * DAY)

    assert (taken.days_left(march + 40 * DAY), taken.days_left(next_year)) == (2, 30)
    assert taken.seconds_taken(march + 21 * DAY) == 15 * DAY
    assert taken.begun(1, next_year).seconds_taken(next_year + 9 * DAY) == 29 * DAY
