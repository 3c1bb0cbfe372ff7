import asyncio
import threading
from contextlib import closing
from dataclasses import replace

import pytest

from bots.core.match.turns import first_game, new_match
from storage.database import Database
from storage.db import connecting
from storage.db.connecting import StorageError
from storage.model.match import Kind
from storage.model.place import Place
from storage.queries.views import Seating
from tests.support.raw_sql import write_lock


def meet_ann(tx):
    return tx.people.meet("telegram", "1", "Ann", "en")


def find_ann(tx):
    return tx.people.find("telegram", "1")


async def test_work_that_raises_saves_nothing_and_has_no_effects(database):
    effects = []

    def work(tx):
        meet_ann(tx)
        tx.afterwards(lambda: effects.append("told"))
        raise KeyError

    with pytest.raises(KeyError):
        await database.write(work)

    assert (await database.read(find_ann), effects) == (None, [])


async def test_of_two_processes_that_write_one_match_neither_loses_its_change(database, rival):
    ann = await database.write(meet_ann)
    match = new_match(Kind.HOTSEAT, first_game(1, cube=True), ann, ann)
    await database.write(lambda tx: tx.matches.add(match))
    effects = []

    def next_turn(tx):
        before = tx.matches.get(match.id)
        after = tx.matches.update(before, replace(before, turn=before.turn + 1))
        tx.afterwards(lambda: effects.append(after.turn))

    async def write_often(each):
        for _ in range(15):
            await each.write(next_turn)
            await asyncio.sleep(0.002)

    await asyncio.gather(write_often(database), write_often(rival))

    assert (await database.read(lambda tx: tx.matches.get(match.id))).turn == 30
    assert sorted(effects) == list(range(1, 31))


async def test_two_processes_that_meet_one_newcomer_make_one_person(postgres):
    url, both_have_looked = postgres.new_database(), threading.Barrier(2)

    def meet(tx):
        if not find_ann(tx):
            both_have_looked.wait(10)
        return meet_ann(tx)

    with closing(Database(url)) as one, closing(Database(url)) as other:
        first, second = await asyncio.gather(one.write(meet), other.write(meet))

    assert first == second


async def test_two_processes_that_replace_one_board_leave_one(postgres):
    url, both_have_looked = postgres.new_database(), threading.Barrier(2)
    seating = Seating(Place("telegram", "1"))

    def start(tx):
        match = new_match(Kind.COMPUTER, first_game(1, cube=True), meet_ann(tx))
        tx.matches.add(match)
        return tx.views.add(match.id, seating, 0)

    def post_afresh(tx):
        [old] = tx.views.of_match(first.match_id)
        if old == first:
            both_have_looked.wait(10)
        tx.views.add(old.match_id, seating, 0)
        tx.views.delete(old.id)

    with closing(Database(url)) as one, closing(Database(url)) as other:
        first = await one.write(start)
        await asyncio.gather(one.write(post_afresh), other.write(post_afresh))

        assert len(await one.read(lambda tx: tx.views.of_match(first.match_id))) == 1


async def test_a_restarted_server_costs_no_transaction_and_no_lock(postgres):
    with closing(Database(postgres.new_database())) as database:
        ann = await database.write(meet_ann)
        await database.chat_locks.acquire("telegram:1")
        postgres.restart()

        assert await database.write(meet_ann) == ann
        assert await database.chat_locks.acquire("telegram:2") == 0


async def test_a_restarted_server_costs_no_read_that_goes_straight_to_the_driver(postgres):
    with closing(Database(postgres.new_database())) as database:
        ann = await database.write(meet_ann)
        await database.read(find_ann)
        postgres.restart()

        assert await database.read(find_ann) == ann


async def test_a_locked_database_fails_in_words_that_quote_no_data(url, monkeypatch):
    monkeypatch.setattr(connecting, "_PATIENCE_SECONDS", 0.05)

    def add(tx):
        ann = meet_ann(tx)
        tx.matches.add(new_match(Kind.HOTSEAT, first_game(1, cube=True), ann, ann))

    with closing(Database(url)) as database:
        with write_lock(url), pytest.raises(StorageError) as failure:
            await database.write(add)

        assert await database.read(find_ann) is None
    assert str(failure.value) in (
        "The database failed: database is locked.",
        "The database failed: canceling statement due to lock timeout.",
    )


async def test_a_backlog_past_its_bound_is_refused_at_once(sqlite_url, monkeypatch):
    monkeypatch.setattr("storage.database._MAX_WAITING", 3)

    with closing(Database(sqlite_url)) as database:
        writes = (database.write(meet_ann) for _ in range(5))
        outcomes = await asyncio.gather(*writes, return_exceptions=True)

    assert [isinstance(each, StorageError) for each in outcomes] == [False] * 3 + [True] * 2


async def test_a_chat_is_locked_by_one_process_until_it_lets_go_or_ends(postgres):
    url = postgres.new_database()
    with closing(Database(url)) as survivor:
        with closing(Database(url)) as other:
            assert await survivor.chat_locks.acquire("telegram:1") == 0
            assert await other.chat_locks.acquire("telegram:1") is None
            assert await other.chat_locks.acquire("telegram:2") == 0

            await survivor.chat_locks.release("telegram:1", 123.5)
            assert await other.chat_locks.acquire("telegram:1") == 123.5

        async with asyncio.timeout(10):
            while await survivor.chat_locks.acquire("telegram:1") is None:  # noqa: ASYNC110
                await asyncio.sleep(0.01)


async def test_processes_draw_on_one_overall_allowance(postgres):
    url = postgres.new_database()
    with closing(Database(url)) as one, closing(Database(url)) as other:
        booked = [await each.chat_locks.spend("telegram", 100, 2) for each in (one, other, one)]
        rested = await other.chat_locks.spend("telegram", 200, 2)

    assert (booked, rested) == ([102, 104, 106], 202)


async def test_postgresql_plans_its_joins_as_the_check_of_plans_does(postgres):
    def methods(tx):
        ask = "SELECT current_setting('enable_hashjoin'), current_setting('enable_mergejoin')"
        return tuple(tx.people._connection.exec_driver_sql(ask).one())

    with closing(Database(postgres.new_database())) as database:
        assert await database.read(methods) == await database.write(methods) == ("off", "off")


async def test_a_write_waits_for_the_disk_whatever_was_noted_or_read_before(database):
    ask = "PRAGMA synchronous" if database.is_sqlite else "SHOW synchronous_commit"

    def setting(tx):
        return tx.people._connection.exec_driver_sql(ask).scalar()

    def fail(tx):
        tx.people._connection.exec_driver_sql("SELECT nothing")

    noted = await database.note(setting)
    for run in (database.note, database.read):  # A failure gives up the connection.
        with pytest.raises(StorageError):
            await run(fail)
    written = {await database.write(setting) for _ in range(3)}

    assert (noted, written) == ((1, {2}) if database.is_sqlite else ("off", {"on"}))
