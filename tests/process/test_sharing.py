"""Two processes on one PostgreSQL, with Telegram by webhook and a Discord shard each."""

import asyncio
import random
import re
import time
from contextlib import AsyncExitStack, closing
from dataclasses import replace
from operator import gt

import pytest
import pytest_asyncio

from bots.core.runtime.clock import Clock
from storage.database import Database
from storage.model.place import Place
from storage.queries.communities import Community
from tests.fakes.telegram import Slow
from tests.process.visiting import Visitor, both_worlds
from tests.soak.audit import Books, audit, loose_ends
from tests.soak.watching import Witness, stamp
from tests.support.pressing import moves, next_press
from tests.support.process import PATIENCE, eventually, sharing
from tests.support.raw_sql import sql
from tests.support.stage import match_id

pytestmark = pytest.mark.asyncio(loop_scope="module")

CHORE_SECONDS = 4


class Pair:
    def __init__(self, folder, url, worlds):
        self.url, (self.telegram, self.discord) = url, worlds
        self.witness = Witness(*worlds)
        self.processes = sharing(folder, url, *worlds, BARPOINT_PACING="on")

    async def presses(self, platform):
        name = f"barpoint_presses_total {platform}"
        return [(await process.metrics())[name] for process in self.processes]


@pytest_asyncio.fixture(scope="module", loop_scope="module")
async def pair(postgres, tmp_path_factory):
    async with both_worlds(limits=True) as worlds, AsyncExitStack() as stack:
        url = postgres.new_database(migrated=False)
        pair = Pair(tmp_path_factory.mktemp("pair"), url, worlds)
        for process in pair.processes:
            await stack.enter_async_context(process)
        for process in pair.processes:
            await process.ready()
        yield pair


async def test_one_of_the_two_migrates(pair):
    assert sum(process.log.count("Migrating the database") for process in pair.processes) == 1


async def test_a_chats_pace_holds_though_both_send_to_it(pair):
    ann, before = Visitor(pair.telegram), await pair.presses("telegram")
    await ann.choose_quick_keyboard()
    await ann.send("hotseat")

    for _ in range(2):
        await ann.press(moves(ann.board)[0])
        await ann.press("Undo")

    times = [call.at for call in pair.telegram.calls() if call.chat == ann.chat.id]
    assert all(map(gt, await pair.presses("telegram"), before))
    assert len(times) == 6
    assert times[-1] - times[0] > 2.9  # A burst of three, then one a second.
    assert pair.telegram.server.counts[429] == 0


async def test_a_slow_edit_by_one_never_lands_on_a_newer_board_from_the_other(pair):
    telegram, ann = pair.telegram, Visitor(pair.telegram)
    await ann.choose_quick_keyboard()
    board = await ann.send("hotseat")
    turn, _frame = stamp(board)
    telegram.fail(Slow(2), chat=ann.chat)

    await ann.press(moves(board)[0], until=lambda: _editing(telegram, ann))
    toast = "Tap again"
    while "Tap again" in toast:  # Undo is refused while it could be a double tap.
        await asyncio.sleep(Clock().reading_seconds)
        tap = telegram.press(ann.person, board, f"undo:{match_id(board)}:{turn}:1")
        await ann.until(lambda tap=tap: telegram.toast(tap) is not None)
        toast = telegram.toast(tap)

    await ann.until(lambda: board.edits == 2)
    assert stamp(board) == (turn, 2)


def _editing(telegram, visitor):
    return any(call.chat == visitor.chat.id for call in telegram.calls("editMessageMedia"))


async def test_an_update_that_reaches_both_counts_once(pair):
    telegram, ann = pair.telegram, Visitor(pair.telegram)

    command = telegram.command(ann.person, ann.chat, "hotseat")
    telegram.redeliver(command)
    await ann.until(lambda: ann.board and not telegram.updates.pending)

    await ann.send("start")
    await ann.send("start")  # By now each process has sent all that it had for the chat.
    assert command.deliveries == 2
    assert len(ann.chat.posts) == 3


async def test_an_alert_an_expiry_and_the_daily_post_each_come_once(pair):
    telegram = pair.telegram
    group, quiet, daily = (telegram.group() for _ in range(3))
    ann, bob = Visitor(telegram, "Ann", group), Visitor(telegram, "Bob", group)
    inboxes = [telegram.private(visitor.person) for visitor in (ann, bob)]
    for inbox in inboxes:
        inbox.started = True
    unanswered = await Visitor(telegram, "Cy", quiet).send("challenge")
    await bob.press("Accept", await ann.send("challenge"))

    with closing(Database(pair.url)) as database:
        await eventually(lambda: database.write(lambda tx: _a_minute_on(tx, match_id(ann.board))))
        await database.write(lambda tx: _owe_daily_post(tx, Place("telegram", daily.id)))
    sql(pair.url, "UPDATE challenges SET expires_at = 0")
    both_have_looked = time.monotonic() + CHORE_SECONDS + 0.5
    await telegram.until(
        lambda: daily.posts and unanswered.edits and any(i.posts for i in inboxes), PATIENCE
    )
    await asyncio.sleep(both_have_looked - time.monotonic())

    assert sum(len(inbox.posts) for inbox in inboxes) == 1
    assert len(daily.posts) == 1
    assert sum(call.chat == quiet.id for call in telegram.calls("editMessageText")) == 1


def _a_minute_on(tx, match_id):
    match = tx.matches.get(match_id)
    [wait] = match.clocks.waits
    if wait.since is None:
        return None
    waits = (replace(wait, since=wait.since - 61),)
    later = replace(match, played_at=match.played_at - 61, wake_at=time.time()).with_clocks(
        waits=waits
    )
    return tx.matches.update(match, later)


def _owe_daily_post(tx, place):
    tx.communities.put(place.community, Community(daily_in=place))
    tx.communities.mark_posted(place.community, "2020-01-01")


# Last, since it leaves one process dead.
async def test_a_game_that_both_get_presses_for_goes_on_when_one_is_killed(pair):
    rng, doomed = random.Random(1), pair.processes[1]
    ann, bob = Visitor(pair.telegram), Visitor(pair.discord, "Bob")
    elsewhere = Visitor(pair.discord, "Cy", pair.discord.group(shard=(1, 2)))
    await elsewhere.send("hotseat")
    await elsewhere.play_on(rng)
    await bob.send("join", code=re.search(r"/join (\w+)", (await ann.send("invite")).text)[1])

    async def play_until(turn):
        while not ann.board or stamp(ann.board)[0] < turn:
            player = await eventually(
                lambda: next((p for p in (ann, bob) if p.board and next_press(p.board, rng)), None)
            )
            await player.play_on(rng)

    await play_until(3)
    assert min(await pair.presses("discord")) > 0
    await doomed.kill()
    await play_until(5)

    await eventually(lambda: not any(loose_ends(Books.read(pair.url), pair.witness)))
    assert audit(Books.read(pair.url), pair.witness) == []
