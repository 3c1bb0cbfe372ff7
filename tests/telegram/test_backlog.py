import asyncio
import json

import pytest

from bots.core.chat.update_store import ABANDONED_AFTER
from bots.core.ports import StoredUpdate
from bots.telegram import backlog
from storage.db.connecting import StorageError
from tests.telegram.recording import eventually, serving


@pytest.fixture
def stored(new_core):
    """What a process would find if it started now."""

    async def stored():
        return [json.loads(content) for content in await new_core().updates.take_over()]

    return stored


async def test_a_slow_update_is_confirmed_and_delays_no_other(world, new_core, ann, post):
    core = new_core()
    core.gates["slow"] = asyncio.Event()

    async with serving(world.adapter(), core):
        slow = world.press(ann, post, "slow")
        await world.until(lambda: not world.updates.pending)
        quick = [world.press(ann, post, "quick") for _ in range(150)]
        await world.until(lambda: all(event.answers for event in quick))

        assert slow.answers == 0
        assert {event.deliveries for event in (slow, *quick)} == {1}


async def test_the_next_process_handles_what_was_confirmed_and_never_finished(
    world, new_core, ann, post
):
    stuck, successor = new_core(), new_core()
    stuck.gates = dict.fromkeys(map(str, range(200)), asyncio.Event())
    presses = [world.press(ann, post, data) for data in stuck.gates]

    async with serving(first := world.adapter(), stuck) as task:
        await world.until(lambda: not world.updates.pending)
        task.cancel()
        await eventually(lambda: not first.online)
        async with serving(world.adapter(), successor):
            await eventually(lambda: len(successor.events) == 200)
        assert not any(press.answers for press in presses)
        stuck.gates["0"].set()
        await asyncio.wait([task])

    assert successor.events == stuck.events


async def test_what_has_been_handled_is_deleted_while_the_bot_runs(
    world, new_core, stored, ann, monkeypatch
):
    monkeypatch.setattr(backlog, "ROUND_SECONDS", 0.01)

    async with serving(world.adapter(), new_core()), asyncio.timeout(60):
        world.say(ann, world.private(ann), "a secret")
        await world.until(lambda: not world.updates.pending)
        while await stored():  # noqa: ASYNC110
            await asyncio.sleep(0.01)


async def test_only_what_is_meant_for_the_bot_is_stored_and_a_stop_leaves_none(
    world, new_core, stored, ann, monkeypatch
):
    monkeypatch.setattr(backlog, "ROUND_SECONDS", 3600)

    async with serving(world.adapter(), new_core()):
        world.say(ann, world.group(), "chatter")
        world.inline.ask(ann, world.elsewhere(), "5")
        world.say(ann, world.private(ann), "13/7")
        await world.until(lambda: not world.updates.pending)
        assert [update["message"]["text"] for update in await stored()] == ["13/7"]

    assert await stored() == []


async def test_a_running_process_takes_over_from_one_that_died(
    world, new_core, clock, ann, monkeypatch
):
    monkeypatch.setattr(backlog, "ROUND_SECONDS", 0.001)
    update = world.command(ann, world.private(ann), "play").update
    world.updates.pending.clear()

    async with serving(world.adapter(), survivor := new_core()):
        await new_core().updates.keep([backlog.stored(update)])
        clock.skipped += ABANDONED_AFTER + 1

        assert [event.name for event in await eventually(lambda: survivor.events)] == ["play"]


async def test_nothing_is_taken_over_early_twice_or_after_its_time(new_core, clock):
    clock.now = lambda: clock.skipped
    dead, living = new_core().updates, new_core().updates
    await living.take_over()
    await dead.keep([StoredUpdate(2, "b", 100), StoredUpdate(1, "a", 100), StoredUpdate(3, "c", 9)])
    assert await living.take_over() == []

    clock.skipped = ABANDONED_AFTER + 1
    assert await living.take_over() == ["a", "b"]

    clock.skipped *= 2
    assert await living.take_over() == []


async def test_an_update_that_is_in_hand_twice_stays_until_both_are_done(new_core):
    store, update = new_core().updates, StoredUpdate(1, "a", 3600)
    assert await store.keep([update])
    assert await store.keep([update])

    store.release(1)
    await store.drop_released()

    assert await new_core().updates.take_over() == ["a"]


async def test_with_the_database_down_an_update_is_confirmed_only_once_handled(
    world, new_core, database, ann, post, monkeypatch
):
    refused = []

    async def refuse(work):
        refused.append(work)
        raise StorageError("The database is not answering.")

    monkeypatch.setattr(database, "note", refuse)
    core = new_core()
    core.gates["slow"] = gate = asyncio.Event()

    async with serving(adapter := world.adapter(), core):
        event = world.press(ann, post, "slow")
        await eventually(lambda: refused and core.events)
        assert not await adapter.is_admin(core.events[0].place, core.events[0].sender)
        assert world.updates.pending  # A whole call has come and gone since.
        gate.set()
        await world.until(lambda: event.answers and not world.updates.pending)
