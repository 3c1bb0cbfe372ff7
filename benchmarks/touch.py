"""Open touch boards on one process, beside the floor. Needs Linux and a quiet machine.

Half of the pages play Medium, and half play each other. Pacing is on, and the boards in the chat
catch up as they would, so the run has to last well over a minute. The floor is measured before
and after, since two slow cores cannot carry both at once. With --against, another checkout takes
the floor's place, and the two run side by side under the same load.
"""

import argparse
import asyncio
import gc
import random
import re
import sys
import tempfile
import time
from contextlib import AsyncExitStack
from itertools import islice
from pathlib import Path

from aiohttp import ClientSession, TCPConnector

from benchmarks.drawing import game_scenes
from benchmarks.load.crowd import Crowd, newcomers
from benchmarks.load.meters import Meter, cpu_seconds, megabytes, spread
from bots.core.chat.lagging_boards import LAG_SECONDS
from render.board import draw_board
from tests.fakes.telegram import TelegramWorld
from tests.fakes.world import Person
from tests.support.outside import ROOT
from tests.support.pressing import is_board
from tests.support.process import PATIENCE, Process
from tests.support.stage import match_id
from tests.support.touch import Gone, Socket

PUBLIC_URL = "https://bot.example"  # Only ever an origin and a button's address.
FLOOR_RATE, FLOOR_PLAYERS = 30, 90
PING_SECONDS = 10


class Visitor:
    """One open page. It pings after a silence, and follows a rematch, as the real one does."""

    def __init__(self, session: ClientSession, server: str, init_data: str) -> None:
        self._address = session, PUBLIC_URL
        self._hello = {"server": server, "launched": init_data}
        self._asked: list[float | None] = []
        self._wants_rematch = False
        self.latencies: list[float] = []
        self.drops = 0

    async def open(self) -> None:
        self._page = await Socket.open(*self._address, **self._hello)
        self._asked, self._wants_rematch = [], False
        self._spoke_at = time.monotonic()

    async def listen(self) -> None:
        while True:
            until_ping = self._spoke_at + PING_SECONDS - time.monotonic()
            if until_ping <= 0:
                await self._send("ping", None)
                continue
            try:
                message = await self._page.hear(until_ping)
            except TimeoutError:
                continue
            except Gone:
                self.drops += 1
                await self.open()
                continue
            self._page.heard.clear()
            if "reconnect" in message:
                await self.open()
            elif "answer" in message and (asked := self._asked.pop(0)):
                if not message["answer"]:
                    raise AssertionError(f"an order was refused: {message['notice']}")
                self.latencies.append(time.monotonic() - asked)

    async def act(self, rng: random.Random) -> bool:
        """False if the game is not waiting for this page."""
        order = self._page.next_order(rng)
        if "rematch" in self._page.offered and not self._wants_rematch:
            order = "rematch"
        if self._asked or order is None:
            return False
        self._wants_rematch = order == "rematch"
        await self._send(order, time.monotonic())
        return True

    async def _send(self, order: str, timed_from: float | None) -> None:
        self._asked.append(timed_from)
        self._spoke_at = time.monotonic()
        await self._page.connection.send_json({"do": order} | self._page.stamp)


async def seat(world: TelegramWorld, people: list[Person]) -> None:
    """Four people: two play the computer, and two each other."""
    chats = [world.private(person) for person in people]
    for person, chat in zip(people[:2], chats, strict=False):
        world.command(person, chat, "play", level="medium")
    world.command(people[2], chats[2], "invite", pace="slow")
    card = await world.until(lambda: chats[2].posts and chats[2].posts[0], PATIENCE)
    world.command(people[3], chats[3], "join", code=re.search(r"/join (\w+)", card.text)[1])
    await world.until(lambda: all(any(map(is_board, chat.posts)) for chat in chats), PATIENCE)


def _launch(world: TelegramWorld, person: Person) -> str:
    board = next(filter(is_board, world.private(person).posts))
    return world.init_data(person, str(match_id(board)))


async def keep_acting(visitors: list[Visitor], rate: float, seconds: float) -> None:
    rng, start = random.Random(seconds), time.monotonic()
    for moment in sorted(rng.uniform(0, seconds) for _ in range(round(rate * seconds))):
        await asyncio.sleep(start + moment - time.monotonic())
        for visitor in rng.sample(visitors, min(len(visitors), 30)):
            if await visitor.act(rng):
                break


async def started(stack: AsyncExitStack, folder: Path, **options: object) -> tuple:
    world = TelegramWorld(keep_pictures=False)
    await world.start()
    stack.push_async_callback(world.stop)
    return world, await stack.enter_async_context(Process(folder, world, **options))


async def floor_meter(stack: AsyncExitStack, folder: Path) -> Meter:
    picture = folder / "board.png"
    picture.write_bytes(draw_board(next(islice(game_scenes(0), 20, None))))
    command = sys.executable, "-m", "benchmarks.load.floor", str(picture)
    world, process = await started(stack, folder, command=command)
    crowd = Crowd(world, "medium")
    await crowd.seat(FLOOR_PLAYERS)
    await crowd.press(FLOOR_RATE, 4)
    return Meter("floor", crowd, process.pid)


class Site:
    """A bot with its pages open."""

    def __init__(self, name: str, stack: AsyncExitStack, checkout: Path) -> None:
        self.name, self._stack, self._checkout = name, stack, checkout
        self._listeners: list[asyncio.Task[None]] = []

    async def open(self, pages: int, group: asyncio.TaskGroup) -> None:
        folder = Path(self._stack.enter_context(tempfile.TemporaryDirectory()))
        world, bot = self._world, self._bot = await started(
            self._stack,
            folder,
            PYTHONPATH=self._checkout,
            DATABASE_URL=f"sqlite:///{folder}/touch.db",
            BARPOINT_PUBLIC_URL=PUBLIC_URL,
            BARPOINT_PACING="on",
        )
        await bot.ready()
        people = list(islice(newcomers(world), pages - pages % 4))
        for start in range(0, len(people), 20):
            tables = (people[each : each + 4] for each in range(start, start + 20, 4))
            await asyncio.gather(*(seat(world, table) for table in tables if table))
        self._memory_before = megabytes(bot.pid, "Rss")
        session = ClientSession(connector=TCPConnector(limit=0))
        await self._stack.enter_async_context(session)
        self._visitors = [Visitor(session, bot.url(""), _launch(world, each)) for each in people]
        for visitor in self._visitors:
            await visitor.open()
            self._listeners.append(group.create_task(visitor.listen()))

    async def measure(self, rate: float, seconds: float) -> None:
        visitors, pid = self._visitors, self._bot.pid
        await keep_acting(visitors, rate, LAG_SECONDS + 5)
        for visitor in visitors:
            visitor.latencies.clear()
        edits: list[object] = []
        self._world.observers.append(edits.append)
        cpu_before = cpu_seconds(pid)
        await keep_acting(visitors, rate, seconds)
        cpu, memory = cpu_seconds(pid) - cpu_before, megabytes(pid, "Rss")
        latencies = [each for visitor in visitors for each in visitor.latencies]
        self.cpu_per_action = cpu / len(latencies)
        heading = f"{self.name}, {len(visitors)} pages"
        print(f"{heading:34}{spread(latencies)}, CPU {1000 * self.cpu_per_action:4.2f} ms")
        rates = len(latencies) / seconds, len(edits) / seconds
        print("  {:.0f} actions and {:.1f} chat edits a second".format(*rates))
        more = memory - self._memory_before
        print(f"  RSS: {self._memory_before:.0f} MB before the pages, and {more:.0f} MB more")
        if drops := sum(visitor.drops for visitor in visitors):
            print(f"  {drops} pages were dropped. The log ends:\n{self._bot.log[-2000:]}")

    async def close(self) -> None:
        for listener in self._listeners:
            listener.cancel()
        await self._bot.kill()


async def run_sites(sites: list[Site], pages: int, rate: float, seconds: float) -> None:
    async with asyncio.TaskGroup() as group:
        await asyncio.gather(*(site.open(pages, group) for site in sites))
        gc.freeze()  # Or our own collections would count as the bot's latency.
        await asyncio.gather(*(site.measure(rate, seconds) for site in sites))
        await asyncio.gather(*(site.close() for site in sites))


async def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--pages", type=int, default=500)
    parser.add_argument("--rate", type=float, default=60, help="actions a second")
    parser.add_argument("--seconds", type=float, default=70, help="measured, after the warm-up")
    parser.add_argument("--against", type=Path, help="a checkout of another version")
    arguments = parser.parse_args()
    load = arguments.pages, arguments.rate, arguments.seconds
    async with AsyncExitStack() as stack:
        ours = Site("this checkout", stack, ROOT)
        if arguments.against:
            theirs = Site("the other", stack, arguments.against.absolute())
            await run_sites([ours, theirs], *load)
            print(
                f"CPU per action: {ours.cpu_per_action / theirs.cpu_per_action:.2f} of the other's"
            )
            return
        floor = await floor_meter(stack, Path(stack.enter_context(tempfile.TemporaryDirectory())))
        await floor.round(FLOOR_RATE, arguments.seconds / 2)
        await run_sites([ours], *load)
        await floor.round(FLOOR_RATE, arguments.seconds / 2)
        print(f"{floor}, CPU {1000 * floor.cpu_per_press:4.1f} ms")
        print(f"CPU per action: {ours.cpu_per_action / floor.cpu_per_press:.2f} of the floor's")


if __name__ == "__main__":
    asyncio.run(main())
