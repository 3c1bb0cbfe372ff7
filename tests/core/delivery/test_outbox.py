"""The real outbox and pacer, with Telegram's allowances, on a simulated clock."""

import asyncio
import random
from functools import wraps
from itertools import pairwise
from statistics import quantiles
from types import SimpleNamespace

import pytest

from bots.core.chat.flood import FloodGate
from bots.core.delivery.outbox import Job, Outbox, Urgency
from bots.core.delivery.pacing import Pacer
from bots.core.ports import Address, Place, SlowDown, TryAgain
from bots.core.runtime.metrics import Metrics
from bots.core.runtime.workers import Tasks
from bots.telegram.adapter import TelegramAdapter
from tests.support.virtual_time import LoopClock, in_virtual_time

GROUP, OTHER_GROUP = Place("telegram", "-1"), Place("telegram", "-2")


def simulated(test):
    @wraps(test)
    def run(**arguments):
        in_virtual_time(test(**arguments))

    return run


class Wire:
    """An outbox, and a log of the calls that it makes. Each of `faults` spoils one."""

    def __init__(self, *, paced=True, call_seconds=lambda: 0.0, locks=None):
        self.clock, self.tasks, self.call_seconds = LoopClock(paced=paced), Tasks(), call_seconds
        platforms = {"telegram": SimpleNamespace(name="telegram", traits=TelegramAdapter.traits)}
        pacer = Pacer(self.clock, locks)
        self.outbox = Outbox(platforms, self.clock, pacer, self.tasks, Metrics(), None)
        self.calls, self.faults = [], []

    def submit(self, name, urgency=Urgency.AWAITED, *, key=None, place=GROUP, asker=""):
        job = Named(self, name, Address(place, asker=asker), key or name, urgency)
        self.outbox.submit(job)
        return job

    async def call(self, name):
        seconds = self.call_seconds()
        await asyncio.sleep(seconds / 2)
        self.calls.append((self.clock.steady(), name))
        await asyncio.sleep(seconds / 2)
        if self.faults:
            raise self.faults.pop(0)

    async def drained(self):
        await self.tasks.finish()
        return [name for _time, name in self.calls]

    @property
    def times(self):
        return [time for time, _name in self.calls]


class Named(Job):
    def __init__(self, wire, name, address, key, urgency):
        super().__init__(address, key, urgency, patience=3)
        self.wire, self.name, self.closed = wire, name, False
        self.sent = asyncio.Event()

    async def prepare(self, platform):
        return self.send

    async def send(self):
        await self.wire.call(self.name)
        self.sent.set()

    def close(self):
        self.closed = True


@simulated
async def test_a_group_gets_a_burst_of_three_then_one_message_in_three_seconds():
    wire = Wire()
    for number in range(6):
        wire.submit(f"board {number}")

    await wire.drained()

    assert wire.times == [0, 0, 0, 3, 6, 9]


@simulated
async def test_only_the_newest_state_of_a_message_is_sent():
    wire = Wire()
    for frame in range(20):
        wire.submit(frame, key="board")

    assert await wire.drained() == [19]


@pytest.mark.parametrize("paced", [True, False])
@simulated
async def test_a_429_holds_back_its_own_chat_alone_and_loses_nothing(paced):
    wire = Wire(paced=paced)
    wire.faults.append(SlowDown(40))
    wire.submit("old", key="board")
    await asyncio.sleep(1)
    wire.outbox.forget_rested()
    wire.submit("new", key="board")
    wire.submit("elsewhere", place=OTHER_GROUP)

    await wire.drained()

    assert wire.calls == [(0, "old"), (1, "elsewhere"), (40, "new")]


@simulated
async def test_a_board_keeps_its_place_when_its_call_is_refused():
    wire = Wire(call_seconds=lambda: 1.0)
    wire.faults.append(SlowDown(5))
    wire.submit("old", key="first")
    await asyncio.sleep(0.1)
    wire.submit("second")
    await asyncio.sleep(0.1)
    wire.submit("new", key="first")

    assert await wire.drained() == ["old", "new", "second"]


@simulated
async def test_awaited_boards_go_before_watched_ones_and_replies():
    wire = Wire()
    for urgency in sorted(Urgency, reverse=True):
        wire.submit(urgency.name, urgency)

    assert await wire.drained() == ["AWAITED", "REPLY", "WATCHED", "TIDYING"]


@simulated
async def test_a_flood_of_commands_neither_delays_a_board_nor_grows_the_queue():
    wire = Wire()
    replies = [wire.submit(f"reply {number}", Urgency.REPLY) for number in range(500)]
    await asyncio.sleep(10)
    replies += [wire.submit(f"later {number}", Urgency.REPLY) for number in range(500)]

    board = wire.submit("board")
    assert len(wire.outbox) == 40
    await wire.drained()

    assert board.sent.is_set()
    assert (12, "board") in wire.calls
    assert all(reply.closed for reply in replies)


@simulated
async def test_a_failing_call_is_tried_again_ever_more_slowly_then_dropped():
    wire = Wire(paced=False)
    wire.faults += [TryAgain()] * 4
    job = wire.submit("board")

    await wire.drained()

    assert [later - earlier for earlier, later in pairwise(wire.times)] == [0.25, 0.5, 1]
    assert (job.closed, len(wire.outbox)) == (True, 0)


@simulated
async def test_broadcasts_stay_under_thirty_a_second_and_hold_up_no_answer():
    wire = Wire()
    for chat in range(300):
        wire.submit("alert", place=Place("telegram", str(chat), private=True)).is_broadcast = True
    for chat in range(300, 600):
        wire.submit("answer", place=Place("telegram", str(chat), private=True))

    await wire.drained()

    alerts = [time for time, name in wire.calls if name == "alert"]
    assert len(alerts) == 300
    assert within_allowance(alerts, interval=1 / 30, burst=15)
    assert [time for time, name in wire.calls if name == "answer"] == [0] * 300


@simulated
async def test_one_members_many_replies_do_not_bury_anothers():
    wire = Wire()
    for number in range(18):
        wire.submit(f"page {number}", Urgency.REPLY, asker="ann")
    await asyncio.sleep(1)
    wire.submit("challenge", Urgency.REPLY, asker="bob")

    assert (await wire.drained()).index("challenge") == 3


@simulated
async def test_setting_the_time_of_day_back_holds_nothing_up():
    wire = Wire()
    gate = FloodGate(wire.clock)
    wire.submit("before")
    assert gate.admits("ann", is_command=True)
    await asyncio.sleep(5)

    wire.clock.now = lambda: wire.clock.steady() - 60
    wire.submit("after")
    await wire.drained()

    assert wire.times == [0, 5]
    assert gate.admits("ann", is_command=True)


def within_allowance(times, interval, burst):
    """Whether no stretch of time holds more than a burst and one message for each interval."""
    most_ahead = float("-inf")
    for count, time in enumerate(times):
        most_ahead = max(most_ahead, time / interval - count)
        if most_ahead - (time / interval - count) > burst - 1 + 1e-6:
            return False
    return True


def test_the_allowance_check_notices_one_message_too_many():
    assert within_allowance([0, 0, 0, 3, 60, 60, 60], interval=3, burst=3)
    assert not within_allowance([0, 0, 0, 3, 60, 60, 60, 62], interval=3, burst=3)


async def play(wire, game, think, presses):
    """The seconds from each press to its board. A player presses once they have seen the last."""
    delays = []
    for _press in range(presses):
        await asyncio.sleep(think())
        pressed_at = wire.clock.now()
        await wire.submit(game).sent.wait()
        delays.append(wire.clock.now() - pressed_at)
    return delays


@pytest.mark.parametrize("games", [1, 2, 3])
@pytest.mark.parametrize("thinking", [(0.2, 1), (1, 8)], ids=["hurried", "ordinary"])
@simulated
async def test_p95_from_press_to_board_is_within_three_seconds_a_game(games, thinking):
    rng = random.Random(games)
    wire = Wire(call_seconds=lambda: rng.uniform(0.1, 0.4))

    players = (play(wire, f"game {n}", lambda: rng.uniform(*thinking), 1000) for n in range(games))
    delays = [delay for each in await asyncio.gather(*players) for delay in each]

    p95, times = quantiles(delays, n=20)[-1], wire.times
    busiest = max(sum(t < start + 60 for t in times[i : i + 40]) for i, start in enumerate(times))
    print(f"p95 {p95:.1f} s, worst {max(delays):.1f} s, busiest minute {busiest} messages")
    assert p95 <= 3 * games
    assert within_allowance(times, interval=3, burst=3)


@simulated
async def test_three_busy_games_do_not_starve_a_reply():
    wire = Wire()
    playing = asyncio.gather(*(play(wire, f"game {n}", lambda: 0.2, 50) for n in range(3)))
    await asyncio.sleep(30)

    await wire.submit("reply", Urgency.REPLY).sent.wait()

    assert wire.clock.now() - 30 <= 15
    await playing


class SlowLocks:
    """As with PostgreSQL, one connection answers in turn."""

    def __init__(self):
        self.connection = asyncio.Lock()

    async def acquire(self, key):
        async with self.connection:
            return await asyncio.sleep(0.001, 0.0)

    async def release(self, key, rested_at):
        await self.acquire(key)


@simulated
async def test_a_board_gets_its_chats_lock_ahead_of_a_hundred_cards():
    wire = Wire(locks=SlowLocks())
    for chat in map(str, range(100)):
        card = Named(wire, "card", Address(Place("telegram", chat)), "card", Urgency.REPLY)
        card.in_bulk = True
        wire.outbox.submit(card)

    wire.submit("board")

    assert await wire.drained() == ["card", "board", *["card"] * 99]
