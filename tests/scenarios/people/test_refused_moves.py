"""Nobody loses time to a fault of ours."""

from contextlib import contextmanager
from unittest.mock import patch

from sqlalchemy.exc import DataError, OperationalError

from bots.core.chat import sweeper
from storage.queries.housekeeping import Housekeeping
from tests.support.rivals import MINUTE, finish_turn, in_private, invited, waits


@contextmanager
def refusing_new_rows(error=OperationalError):
    """As a full disk does, which still takes the heartbeat's update of one small row."""
    with patch.object(Housekeeping, "mark", side_effect=error("", None, OSError("no space"))):
        yield


async def beats(stage, seconds):
    """Time goes by, with no heartbeat but the bot's own."""
    for _beat in range(seconds // 10):
        stage.clock.skipped += 10
        await stage.sweep()


async def test_a_clock_stands_still_for_as_long_as_no_move_can_be_saved(telegram_stage):
    ann, bob, _board = await in_private(telegram_stage, pace="live")
    await waits(telegram_stage, 4 * MINUTE)

    with refusing_new_rows():
        assert "could not be saved" in (await ann.press("8/5 6/5", ann.board)).toast
        await beats(telegram_stage, 10 * MINUTE)
    await beats(telegram_stage, 90)
    assert "Claim" not in bob.board.labels

    await beats(telegram_stage, 40)
    assert "Claim" in bob.board.labels


async def test_a_fast_game_survives_a_full_disk_and_a_restart_during_it(telegram_stage):
    ann, _bob, _board = rivals = await in_private(telegram_stage, pace="fast")
    await waits(telegram_stage, 2 * MINUTE)

    with refusing_new_rows():
        await ann.press("8/5 6/5", ann.board)
        await beats(telegram_stage, 150)
        await telegram_stage.restart()
        await beats(telegram_stage, 150)
    await finish_turn(ann)

    assert not (await rivals.match()).finished


async def test_a_value_that_the_database_refuses_stops_no_clock(telegram_stage):
    ann, bob, _board = await in_private(telegram_stage, pace="live")
    await waits(telegram_stage, 290)

    with refusing_new_rows(DataError):
        await ann.press("8/5 6/5", ann.board)
    await beats(telegram_stage, 20)

    assert "Claim" in bob.board.labels


async def test_a_match_that_always_fails_does_not_hold_up_the_others(
    telegram_stage, monkeypatch, caplog
):
    stage = telegram_stage
    broken = await in_private(stage, pace="live")
    _cy, dee, _board = await (
        await invited(stage.player("Cy"), stage.player("Dee"), pace="live")
    ).arrange()
    tick = sweeper.tick
    monkeypatch.setattr(sweeper, "_MATCHES", 1)
    monkeypatch.setattr(
        sweeper, "tick", lambda tx, match, now: tick(tx, match, now) if match.id != broken.id else 0
    )

    await waits(stage, 0)
    await waits(stage, 6 * MINUTE)

    assert "Claim" in dee.board.labels
    assert "is put off" in caplog.text
    caplog.clear()
