"""Simulated players. Each presses a random legal button, and then waits for their board."""

import asyncio
import random
import subprocess
import sys
import time
from collections.abc import AsyncIterator, Iterable, Iterator
from contextlib import asynccontextmanager, contextmanager
from itertools import cycle

from bots.core.runtime.executors import NICENESS
from tests.fakes.world import Chat, File, Person, Post, World
from tests.support.pressing import is_board, next_press
from tests.support.process import PATIENCE

# Nobody presses a button sooner than this after it appears, and with pacing on nobody may.
READING_SECONDS = 0.8
SEATED_AT_ONCE = 10


def newcomers(world: World) -> Iterator[Person]:
    while True:
        yield world.person(f"Player {world.next_id()[-5:]}")


class Crowd:
    """Whoever finishes a game gives their place to the next of `people`."""

    def __init__(
        self,
        world: World,
        level: str,
        people: Iterable[Person] | None = None,
        **settings: str,
    ) -> None:
        self._world, self._level, self._settings = world, level, {"keyboard": "quick"} | settings
        self._people = iter(people or newcomers(world))
        self._rng = random.Random(level)
        self._playing: dict[Chat, Person] = {}
        self._ready: dict[Post, float] = {}  # From when each will have been read, soonest first.
        self._pressed_at: dict[Chat, float] = {}
        self._latencies: list[float] = []
        world.observers.append(self._see)

    async def seat(self, players: int) -> None:
        for first in range(0, players, SEATED_AT_ONCE):
            joining = min(SEATED_AT_ONCE, players - first)
            wanted = len(self._ready) + joining
            for _ in range(joining):
                self._admit()
            await self._world.until(lambda wanted=wanted: len(self._ready) >= wanted, PATIENCE)

    async def press(self, rate: float, seconds: float) -> list[float]:
        """Presses come at random moments, however slow the bot is, while any player is ready.

        Returns the seconds from each press to its edit.
        """
        self._latencies, start = [], time.monotonic()
        for moment in sorted(self._rng.uniform(0, seconds) for _ in range(round(rate * seconds))):
            await asyncio.sleep(start + moment - time.monotonic())
            board = next(iter(self._ready), None)
            if board and self._ready[board] <= time.monotonic():
                self._press(board)
        await self._world.until(lambda: not self._pressed_at, PATIENCE)
        return self._latencies

    def _admit(self) -> None:
        person = next(self._people)
        chat = self._world.private(person)
        self._playing[chat] = person
        for name, value in self._settings.items():
            self._world.command(person, chat, "settings", name=name, value=value)
        self._world.command(person, chat, "play", level=self._level)

    def _press(self, board: Post) -> None:
        del self._ready[board]
        self._pressed_at[board.chat] = time.monotonic()
        data = board.button(next_press(board, self._rng)).data
        self._world.press(self._playing[board.chat], board, data)

    def _see(self, post: Post) -> None:
        if post.chat not in self._playing or not is_board(post):
            return
        if pressed_at := self._pressed_at.pop(post.chat, None):
            self._latencies.append(time.monotonic() - pressed_at)
        self._ready.pop(post, None)
        if "Rematch" in post.labels:
            del self._playing[post.chat]
            self._admit()
        elif next_press(post, self._rng):
            self._ready[post] = time.monotonic() + READING_SECONDS


@asynccontextmanager
async def studies(world: World, people: Iterable[Person], match_file: bytes) -> AsyncIterator[None]:
    """Each asks for replays and reviews without a break, and at the end waits for their last."""
    requests = ("replay", {}), ("review", {"file": File("a.mat", match_file)})
    enough = asyncio.Event()

    async def study(person: Person) -> None:
        chat = world.private(person)
        for command, options in cycle(requests):
            known = len(chat.posts)
            world.command(person, chat, command, **options)
            await world.until(lambda known=known: any(p.file for p in chat.posts[known:]), None)
            if enough.is_set():
                return

    students = asyncio.gather(*map(study, people))
    yield
    enough.set()
    await students


async def resign_and_replay(world: World, person: Person) -> None:
    chat = world.private(person)
    for command in ("play", "resign", "replay"):
        world.command(person, chat, command)
        await asyncio.sleep(3)
        if command == "resign":
            world.press(person, chat.posts[-1], chat.posts[-1].buttons[0].data)
            await asyncio.sleep(3)
    await world.until(lambda: any(p.file and ".gif" in p.file.name for p in chat.posts), PATIENCE)


@contextmanager
def spinning(programs: int) -> Iterator[None]:
    """Programs that only use the processor, at the priority of the bot's deep searches."""
    spin = sys.executable, "-c", f"import os; os.nice({NICENESS})\nwhile True: sum(range(1000))"
    running = [subprocess.Popen(spin) for _ in range(programs)]
    try:
        yield
    finally:
        for program in running:
            program.kill()
            program.wait()


async def flood(world: World, rate: float, seconds: float) -> list[float]:
    """One person's presses, with a command for every tenth. Returns how long refusals took."""
    person = world.person("Flooder")
    chat, waiting, refusals = world.private(person), {}, []
    world.command(person, chat, "play")
    board = await world.until(lambda: next(filter(is_board, chat.posts), None), PATIENCE)
    start = time.monotonic()
    for number in range(round(rate * seconds)):
        await asyncio.sleep(start + number / rate - time.monotonic())
        if number % 10:
            waiting[world.press(person, board, board.buttons[0].data)] = time.monotonic()
        else:
            world.command(person, chat, "stats")
        for press in [press for press in waiting if world.toast(press) is not None]:
            waited = time.monotonic() - waiting.pop(press)
            if "Too fast" in world.toast(press):
                refusals.append(waited)
    return refusals
