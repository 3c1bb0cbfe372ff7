"""The owners' note of bugs and of a failing database."""

import logging

import pytest

from bots.core.owner.alarms import FAILING_SECONDS, QUIET_SECONDS, Alarms
from storage.db.connecting import StorageError
from tests.support.owners import appoint, says


def log_a_bug(alarms):
    error = KeyError("a secret")
    about = {"name": "bots.core.x", "levelno": logging.ERROR, "exc_info": (KeyError, error, None)}
    alarms.handle(logging.makeLogRecord(about))


async def notes(owner, alarms, after=0):
    owner.stage.clock.skipped += after
    seen = len(owner.posts)
    await alarms.check()
    await owner.stage.settle()
    return [post.text for post in owner.posts[seen:]]


@pytest.fixture
async def olga(stage):
    owner = await appoint(stage)
    await says(owner, "/owner")
    return owner


async def test_bugs_are_told_at_most_hourly_and_none_is_left_out(stage, olga):
    alarms = Alarms(stage.core.services)
    assert await notes(olga, alarms) == []

    log_a_bug(alarms)
    [note] = await notes(olga, alarms)
    log_a_bug(alarms)
    log_a_bug(alarms)

    assert "1 error was logged: KeyError (bots.core.x)." in note
    assert "secret" not in note
    assert await notes(olga, alarms, after=QUIET_SECONDS - 60) == []
    await stage.passes(61)
    assert "2 errors" in "".join(await notes(olga, alarms))


async def test_a_bot_that_keeps_restarting_still_writes_only_once(stage, olga):
    told = []
    for _ in range(2):
        await stage.restart()
        log_a_bug(alarms := Alarms(stage.core.services))
        told += await notes(olga, alarms)

    assert len(told) == 1


async def test_a_database_that_stays_down_is_told_without_it(stage, olga, monkeypatch):
    alarms = Alarms(stage.core.services)
    await alarms.check()

    async def down(*_):
        raise StorageError("It is down.")

    with monkeypatch.context() as patch:
        patch.setattr(stage.database, "_submit", down)
        assert await notes(olga, alarms) == []
        [note] = await notes(olga, alarms, after=FAILING_SECONDS)

    assert "The database is failing" in note
