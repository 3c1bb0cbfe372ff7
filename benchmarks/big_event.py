"""How long a bystander's press takes while a tournament of 128 starts, is played and closes.

The real core runs in this process, with pacing on, behind a platform that answers after 60 ms.
A press is timed until its new board is handed to that platform.
"""

import argparse
import asyncio
import statistics
import time
from collections import defaultdict
from collections.abc import Awaitable, Callable
from contextlib import closing, nullcontext
from itertools import count, cycle, product
from tempfile import TemporaryDirectory
from typing import TypeVar

from bots.core.app import Barpoint
from bots.core.ports import Address, Command, Key, Message, Place, Press, User
from bots.core.runtime.clock import Clock
from bots.core.runtime.executors import shorten_turns
from bots.core.runtime.memory import start_collecting
from bots.telegram.adapter import TelegramAdapter
from storage.database import Database, Transaction
from tests.support.postgres import Cluster

T = TypeVar("T")

ROUND_TRIP, BETWEEN_PRESSES, BYSTANDERS = 0.06, 0.04, 40
LONGEST_PHASE = 90
GROUP = Place("telegram", "-100")
MINUTE, DAY = 60, 86_400


class SkippingClock(Clock):
    skipped = 0.0

    def now(self) -> float:
        return time.time() + self.skipped


class TimedDatabase(Database):
    """Notes the CPU time of each write, which other work on the machine does not stretch."""

    def __init__(self, url: str) -> None:
        super().__init__(url)
        self.writes: list[float] = []

    async def write(self, work: Callable[[Transaction], T]) -> T:
        def timed(tx: Transaction) -> T:
            began = time.thread_time()
            try:
                return work(tx)
            finally:
                self.writes.append(time.thread_time() - began)

        return await super().write(timed)


class Chats(TelegramAdapter):
    """Telegram's limits with no network. It keeps each chat's messages."""

    def __init__(self) -> None:
        super().__init__("1:unused")
        self.online = True
        self.messages: dict[str, dict[str, Message]] = defaultdict(dict)
        self.changed_at: dict[str, float] = {}
        self._ids = map(str, count(1))

    async def send(self, address: Address, message: Message) -> str:
        message_id = next(self._ids)
        await self.edit(address, message_id, message)
        return message_id

    async def edit(self, address: Address, message_id: str, message: Message) -> None:
        self.messages[address.place.chat][message_id] = message
        self.changed_at[address.place.chat] = time.perf_counter()
        await asyncio.sleep(ROUND_TRIP)

    async def remove(self, address: Address, message_id: str) -> None:
        self.messages[address.place.chat].pop(message_id, None)

    def key(self, chat: str, wanted: Callable[[Key], object]) -> tuple[str, str] | None:
        """The newest message with such a button, and the button's data."""
        for message_id, message in reversed(self.messages[chat].items()):
            if key := next((key for row in message.keys for key in row if wanted(key)), None):
                return message_id, key.data
        return None


class Scene:
    def __init__(self, database: Database) -> None:
        self.chats, self.clock, self.database = Chats(), SkippingClock(), database
        self.core = Barpoint(database, [self.chats], self.clock)
        self.waits: list[float] = []
        self._events = map(str, count())

    async def send(self, user: User, place: Place, name: str, arguments: str = "") -> None:
        await self.core.handle(Command(next(self._events), user, place, name, arguments))

    async def press(self, user: User, place: Place, label: str) -> None:
        if found := self.chats.key(place.chat, lambda key: key.label == label):
            await self.core.handle(Press(next(self._events), user, place, *found))

    async def bystand(self, users: list[User]) -> None:
        """Each moves a checker and takes it back, for ever."""
        async with asyncio.TaskGroup() as presses:
            for user in cycle(users):
                presses.create_task(self._timed_press(user))
                await asyncio.sleep(BETWEEN_PRESSES)

    async def _timed_press(self, user: User) -> None:
        chats, waits = self.chats, self.waits
        found = chats.key(user.id, lambda key: key.label == "Undo") or chats.key(
            user.id, lambda key: key.data.startswith(("move:", "pick:"))
        )
        assert found
        began = time.perf_counter()
        await self.core.handle(Press(next(self._events), user, private(user), *found))
        async with asyncio.timeout(60):
            while chats.changed_at[user.id] < began:  # noqa: ASYNC110
                await asyncio.sleep(0.05)
        waits.append(chats.changed_at[user.id] - began)

    async def keep_house(self) -> None:
        for second in count():
            if second % 4 == 0:
                await self.core.sweeper.chores()
            await self.core.sweeper.sweep()
            await asyncio.sleep(1)

    async def skip(self, seconds: float) -> None:
        """The time passes with the bot up."""
        later = self.clock.now() + seconds
        await self.database.write(lambda tx: tx.housekeeping.beat(GROUP.platform, later, 1e12))
        self.clock.skipped += seconds
        await self.core.sweeper.chores()

    async def watch(self, happening: Awaitable[object], seconds: float) -> list[float]:
        self.waits = waits = []
        await asyncio.gather(happening, asyncio.sleep(seconds))
        self.waits = []
        await asyncio.sleep(1)
        return waits


def private(user: User) -> Place:
    return Place(GROUP.platform, user.id, private=True)


async def measure(
    database: TimedDatabase, format_: str, arguments: argparse.Namespace, *, anyone_comes: bool
) -> None:
    scene, seconds = Scene(database), arguments.seconds
    bystanders = [User(str(10_000 + n), f"Bystander {n}") for n in range(BYSTANDERS)]
    players = [User(str(n), f"Player {n}") for n in range(1, arguments.players + 1)]

    async def rush(place: Place | None, label: str) -> None:
        async with asyncio.TaskGroup() as presses:
            for user in players:
                presses.create_task(scene.press(user, place or private(user), label))
                await asyncio.sleep(arguments.rush / len(players))

    def showing(wanted: Callable[[Key], bool]) -> list[object]:
        return [scene.chats.key(user.id, wanted) for user in players]

    async def phase(
        name: str, happening: Awaitable[object], is_over: Callable[[], bool] = lambda: True
    ) -> None:
        async def to_its_end() -> None:
            await happening
            async with asyncio.timeout(LONGEST_PHASE):
                while not is_over():  # noqa: ASYNC110
                    await asyncio.sleep(0.5)

        database.writes.clear()
        waits = await scene.watch(to_its_end(), seconds)
        median, worst = statistics.median(waits) * 1000, max(waits) * 1000
        print(
            f"  {name:16}{len(waits):4} presses, median {median:5.1f} ms, worst {worst:5.0f} ms,"
            f" {max(waits) / max(quiet):5.1f} times the quiet worst of {max(quiet) * 1000:.0f} ms;"
            f" writes took {sum(database.writes):.2f} s of CPU,"
            f" the longest {max(database.writes) * 1000:.0f} ms",
            flush=True,
        )

    for user in bystanders:
        await scene.send(user, private(user), "settings", "keyboard quick")
        await scene.send(user, private(user), "hotseat")
    await scene.send(players[0], GROUP, "tournament", format_)
    await asyncio.sleep(2)
    background = list(map(asyncio.create_task, (scene.keep_house(), scene.bystand(bystanders))))
    await asyncio.sleep(1)
    quiet = await scene.watch(asyncio.sleep(0), seconds)
    print(f"{format_} of {len(players)}, and {'all' if anyone_comes else 'none'} come")
    await phase("all join", rush(GROUP, "Join"))
    await phase(
        "the start", scene.press(players[0], GROUP, "Start"), lambda: all(showing(is_first_call))
    )
    if anyone_comes:
        await phase("a rush of Ready", rush(None, "Ready"), lambda: all(showing(is_resign)))
    else:  # Nobody is playing, or their matches would all run out of time in the same second.
        first, second = (6 * DAY, DAY) if format_ == "league" else (5 * MINUTE, 5 * MINUTE)
        pages = [(user.id, scene.chats.key(user.id, is_first_call)[0]) for user in players]
        await phase(
            "the reminder",
            scene.skip(first),
            lambda: not any(page in scene.chats.messages[chat] for chat, page in pages),
        )
        await phase("the deadline", scene.skip(second), lambda: not any(showing(is_first_call)))
    for task in background:
        if task.done():
            task.result()
        task.cancel()
    await scene.core.close(patience=0)


def is_resign(key: Key) -> bool:
    return key.label == "Resign"


def is_first_call(key: Key) -> bool:
    return key.label == "Ready" and key.data.endswith((":0", ":1"))


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("formats", nargs="*", default=["league", "swiss", "knockout"])
    parser.add_argument("--players", type=int, default=128)
    parser.add_argument("--rush", type=float, default=2, help="seconds in which all of them press")
    parser.add_argument(
        "--seconds", type=float, default=8, help="the least that a phase is watched"
    )
    parser.add_argument("--postgres", action="store_true")
    arguments = parser.parse_args()
    shorten_turns()
    with (
        TemporaryDirectory() as folder,
        Cluster() if arguments.postgres else nullcontext() as cluster,
    ):
        for number, (format_, come) in enumerate(product(arguments.formats, (True, False))):
            url = cluster.new_database() if cluster else f"sqlite:///{folder}/{number}.db"
            with closing(TimedDatabase(url)) as database:
                database.migrate()
                start_collecting()  # As each new process does.
                asyncio.run(measure(database, format_, arguments, anyone_comes=come))


if __name__ == "__main__":
    main()
