"""PostgreSQL behind PgBouncer in transaction mode, as hosts such as Neon offer it."""

import asyncio
from contextlib import closing

import pytest

from storage.database import Database
from tests.support.postgres import pooler
from tests.support.process import eventually
from tests.support.raw_sql import sql
from tests.support.stage import play_out

LOCKS = "SELECT 1 FROM pg_locks WHERE locktype = 'advisory'"


@pytest.fixture
def direct(postgres):
    return postgres.new_database(migrated=False)


@pytest.fixture
def url(postgres, direct):
    with pooler(postgres, direct) as pooled:
        with closing(Database(pooled)) as database:
            database.migrate()
        yield pooled


def setting(name):
    return lambda tx: tx.people._connection.exec_driver_sql(f"SHOW {name}").scalar()


async def test_a_whole_game_is_played_and_leaves_no_lock(telegram_stage, direct, rng):
    ann = telegram_stage.player("Ann")

    await ann.send("play", level="easy", length=1)
    await play_out(rng, ann)

    assert sql(direct, "SELECT count(*) FROM game_results") == [(1,)]
    assert sql(direct, LOCKS) == []


async def test_a_chat_has_one_holder_until_it_lets_go_or_ends(url, database, direct):
    with closing(Database(url)) as other:
        for turn in range(1, 9):
            assert await database.chat_locks.acquire("chat") == turn - 1
            assert await other.chat_locks.acquire("chat") is None
            await asyncio.gather(*(other.read(setting("port")) for _ in range(3)))
            await database.chat_locks.release("chat", turn)
        assert await other.chat_locks.acquire("chat") == 8

    await eventually(lambda: not sql(direct, LOCKS))
    assert await database.chat_locks.acquire("chat") == 8


async def test_every_write_is_durable_and_no_setting_reaches_another_client(url, database):
    await database.chat_locks.acquire("chat")
    for _ in range(8):
        await asyncio.gather(database.note(setting("port")), database.read(setting("port")))

        assert await database.write(setting("synchronous_commit")) == "on"
        assert await database.write(setting("lock_timeout")) == "5s"
        assert await database.read(setting("lock_timeout")) == "0"
        assert await database.read(setting("enable_hashjoin")) == "on"


async def test_nothing_listens_on_a_shared_connection(database, direct):
    listening = asyncio.create_task(database.broadcasts.listen(print))
    await asyncio.sleep(0.3)
    listening.cancel()

    assert sql(direct, "SELECT 1 FROM pg_stat_activity WHERE query LIKE 'LISTEN%'") == []
