from engine.scoring import Score
from tests.support.rivals import (
    HOUR,
    MINUTE,
    finish_turn,
    in_a_group,
    in_private,
    waits,
)


def alerts(player):
    return [post for post in player.posts if "It is your turn" in post.text]


def close_private_chats(*players):
    for player in players:
        chat = player.in_private.chat
        chat.closed = chat.shut = True


async def test_one_alert_comes_after_a_minute_and_goes_with_the_move(stage):
    ann, bob, _board = await in_private(stage, pace="live")
    assert await waits(stage, 50) == []

    await stage.passes(15)
    await stage.passes(MINUTE)
    assert [post.text for post in alerts(ann)] == ["🎲 It is your turn against Bob."]
    assert alerts(bob) == []

    await finish_turn(ann)
    assert alerts(ann) == []


async def test_a_reminder_takes_the_alerts_place_before_time_runs_out(stage):
    ann, _bob, _board = await in_private(stage)
    await waits(stage, 2 * MINUTE)

    await stage.passes(60 * HOUR)
    await stage.passes(6 * HOUR)

    (reminder,) = alerts(ann)
    assert "Twelve hours are left." in reminder.text


async def test_an_alert_about_a_group_game_is_private_and_leads_to_the_board(stage):
    ann, _bob, board = await in_a_group(stage, pace="live")
    await ann.in_private.send("help")

    await waits(stage, 2 * MINUTE)

    (alert,) = alerts(ann.in_private)
    assert alerts(ann) == []
    assert alert.button("Go to the game").url.endswith(f"/{board.id}")
    await ann.in_private.press("Show the board here")
    assert "Your turn" in ann.in_private.board.text


async def test_the_group_hears_of_a_game_at_most_once_an_hour(stage):
    ann, bob, board = await in_a_group(stage, pace="slow")
    close_private_chats(ann, bob)

    (alert,) = await waits(stage, 2 * MINUTE)
    assert (alert.pinged, alert.reply_to) == ([ann.person.id], board.id)

    await finish_turn(ann)
    assert await waits(stage, 2 * MINUTE) == []
    assert alert.deleted

    await stage.passes(HOUR)
    await finish_turn(bob)
    assert len(await waits(stage, 2 * MINUTE)) == 1


async def test_waiting_for_both_players_alerts_the_group_once(telegram_stage):
    ann, bob, _board = rivals = await in_a_group(telegram_stage, length=5)
    close_private_chats(ann, bob)
    await rivals.ann_wins_a_game(score=Score(5))

    assert len(await waits(telegram_stage, 2 * MINUTE)) == 1


async def test_brisk_play_brings_no_alert(telegram_stage):
    ann, bob, _board = await in_private(telegram_stage, pace="live")

    for player in (ann, bob, ann):
        assert await waits(telegram_stage, 45) == []
        await finish_turn(player)


async def test_someone_who_forgets_done_is_alerted_a_minute_after_their_last_press(telegram_stage):
    ann, _bob, _board = await in_private(telegram_stage, pace="live")
    await waits(telegram_stage, 45)
    await ann.press("8/5 6/5")

    assert await telegram_stage.passes(45) == []
    assert await telegram_stage.passes(20) == alerts(ann) != []


async def test_no_alert_with_alerts_off_or_against_the_computer(stage):
    ann, _bob, _board = await in_private(stage)
    await ann.prefer(alerts="off")
    await stage.player("Cy").send("play")

    assert await waits(stage, 2 * MINUTE) + await stage.passes(61 * HOUR) == []


async def test_a_restart_neither_repeats_an_alert_nor_forgets_to_clear_it(telegram_stage):
    ann, _bob, _board = await in_private(telegram_stage, pace="live")
    await waits(telegram_stage, 2 * MINUTE)

    await telegram_stage.restart()
    assert await telegram_stage.passes(MINUTE) == []
    await finish_turn(ann)

    assert alerts(ann) == []
