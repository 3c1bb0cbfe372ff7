"""A database that is frozen, read-only, full or locked is told to players and to the operator."""

import asyncio
import sqlite3
from contextlib import contextmanager

import pytest
from sqlalchemy import Engine, event

from storage.db import connecting, watchdog, write_faults
from storage.db.connecting import StorageError
from tests.fakes.discord import DiscordWorld
from tests.fakes.telegram import TelegramWorld
from tests.support.pressing import moves
from tests.support.process import eventually
from tests.support.raw_sql import sql, write_lock

UNSAVED = "could not be saved"
on_postgres = pytest.mark.parametrize("backend", ["postgres"])


def add_rows(tx, count=1):
    for number in range(count):
        tx.housekeeping.mark(f"row {number}".encode(), 1.0)


@contextmanager
def sqlite_pragma(pragma):
    """For every connection that is opened meanwhile."""

    def apply(driver, _record):
        driver.execute(f"PRAGMA {pragma}")

    event.listen(Engine, "connect", apply)
    try:
        yield
    finally:
        event.remove(Engine, "connect", apply)


@contextmanager
def read_only(url):
    if url.startswith("sqlite"):  # A file's mode would not stop root.
        with sqlite_pragma("query_only = ON"):
            yield
        return
    server, _slash, name = url.rpartition("/")
    sql(f"{server}/postgres", f"ALTER DATABASE {name} SET default_transaction_read_only = on")
    yield
    sql(f"{server}/postgres", f"ALTER DATABASE {name} RESET default_transaction_read_only")


@contextmanager
def full(url):
    """Takes updates but no new marks, as a disk does that has no room for another page."""
    if url.startswith("sqlite"):
        with sqlite_pragma("max_page_count = 1"):
            yield
        return
    refusal = "RAISE disk_full USING MESSAGE = 'could not extend file: disk is full'"
    sql(url, f"CREATE FUNCTION fail() RETURNS trigger LANGUAGE plpgsql AS $$BEGIN {refusal}; END$$")
    sql(url, "CREATE TRIGGER fail BEFORE INSERT ON marks EXECUTE FUNCTION fail()")
    yield


async def test_a_read_only_database_is_unhealthy_until_it_is_mended(database, url, monkeypatch):
    monkeypatch.setattr(write_faults, "RECHECKED_SECONDS", 1e6)
    with read_only(url), pytest.raises(StorageError, match=r"read-?only"):
        await database.write(add_rows)

    assert not await database.is_healthy()
    await database.write(add_rows)
    later = write_faults.time.monotonic() + 2e6
    monkeypatch.setattr(write_faults, "time", type("Later", (), {"monotonic": lambda: later}))
    assert await eventually(database.is_healthy)


async def test_a_full_database_is_unhealthy_though_small_writes_pass(database, url):
    with full(url):
        with pytest.raises(StorageError, match="disk is full"):
            await database.write(lambda tx: add_rows(tx, 1000))
        await database.write(lambda tx: tx.housekeeping.beat("telegram", 1.0))

        assert not await database.is_healthy()


@pytest.mark.parametrize("backend", ["sqlite"])
async def test_writes_that_queue_behind_a_lock_do_not_each_wait_for_it(url, monkeypatch, request):
    monkeypatch.setattr(connecting, "_PATIENCE_SECONDS", 0.05)
    database, connections = request.getfixturevalue("database"), []
    connect = sqlite3.dbapi2.connect

    with write_lock(url):
        monkeypatch.setattr(
            sqlite3.dbapi2, "connect", lambda *a, **k: connections.append(1) or connect(*a, **k)
        )
        writes = [database.write(add_rows) for _ in range(50)]
        outcomes = await asyncio.gather(*writes, return_exceptions=True)

    assert {str(each) for each in outcomes} == {"The database failed: database is locked."}
    assert 0 < len(connections) < 25
    assert not await database.is_healthy()


@on_postgres
async def test_work_cut_off_by_a_freeze_is_not_saved_when_it_ends(database, postgres, monkeypatch):
    await database.write(lambda tx: None)

    with postgres.frozen(), monkeypatch.context() as patch:
        patch.setattr(watchdog, "SILENCE_SECONDS", 0.1)
        with pytest.raises(StorageError, match="not answering"):
            await database.write(add_rows)

    await eventually(database.is_healthy)
    assert not await database.read(lambda tx: tx.housekeeping.is_marked(b"row 0"))


@on_postgres
@pytest.mark.parametrize("world", [TelegramWorld, DiscordWorld])
async def test_a_frozen_server_is_told_in_presses_health_and_the_log(
    open_stage, postgres, world, monkeypatch, caplog
):
    stage = await open_stage(world())
    ann = stage.player("Ann")
    board = (await ann.send("hotseat")).post

    with postgres.frozen(), monkeypatch.context() as patch:
        patch.setattr(watchdog, "SILENCE_SECONDS", 0.1)
        pressed, commanded = await ann.press(moves(board)[0]), await ann.send("play")
        health = await stage.core.health()

    assert UNSAVED in pressed.toast
    assert UNSAVED in commanded.text
    assert not health["database"]
    assert "The database is not answering" in caplog.text
    await eventually(stage.database.is_healthy)
    await ann.press(moves(board)[0])
    assert (await stage.match(board)).draft.frame == 1
