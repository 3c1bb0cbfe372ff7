"""Many games against real processes, while everything that can go wrong does.

The seed fixes the plan of games and faults. Timing and the dice are left to chance.
"""

import asyncio
import itertools
import math
import random
import re
import time
from collections import Counter
from contextlib import AsyncExitStack, closing
from dataclasses import dataclass

from storage.database import Database
from tests.fakes.discord import DiscordWorld
from tests.fakes.telegram import TelegramWorld
from tests.fakes.world import REALISTIC_DELAY
from tests.soak import mishaps
from tests.soak.audit import Books, audit, loose_ends
from tests.soak.club import Club
from tests.soak.owner import Owner
from tests.soak.pages import Pages
from tests.soak.seekers import Seekers
from tests.soak.students import Students
from tests.soak.table import KINDS, Stuck, Table
from tests.soak.watching import Witness
from tests.support.process import Process, sharing
from tests.support.raw_sql import write_lock

_SETTLING_SECONDS = 60
_BETWEEN_MEETINGS = 15
_TOURNAMENT_SECONDS = 1800
# A process that is killed or starved is late. That loses no game, and the load benchmark times it.
_LATENESS = re.compile("acknowledged in|never acknowledged")
_LOG_ENTRY = re.compile(r"\n(?=\d{4}-\d\d-\d\d )")  # So that an error comes with its traceback.


@dataclass(frozen=True)
class Plan:
    games: int
    kills: int
    tables: int  # Games at a time.
    seed: int = 1
    mishap_rate: float = 0.15
    full_games: float = 0.05  # The share of those on Discord that are played to the natural end.
    kills_per_outage: int = 8  # Then come a SIGTERM, a locked database and a restarted one.
    locked_seconds: float = 7  # The bot waits 5 s for a lock,
    hang_seconds: float = 25  # and 20 s for Telegram.
    paced: bool = True
    tournaments: tuple[str, ...] = ("swiss", "knockout")  # Each takes minutes.
    on_pages: float = 0.3  # The share of games whose players also use the touch board.


class Soak:
    """With a PostgreSQL `cluster` two processes share it. Otherwise one runs on SQLite."""

    def __init__(self, plan, folder, cluster=None):
        self.plan, self._folder, self._cluster = plan, folder, cluster
        self.url = cluster.new_database() if cluster else f"sqlite:///{folder}/barpoint.db"
        self.worlds = [TelegramWorld(keep_pictures=False), DiscordWorld()]
        self.worlds[1].daily_logins = 10**6
        self.witness = Witness(*self.worlds)
        self.pages = Pages(self)
        self.listeners = {}
        self.counts = Counter()
        self.is_up = False
        self._rng = random.Random(plan.seed)
        self._numbers = itertools.count()
        self._stuck = []
        self._clubs = []
        self._seekers = Seekers(self.worlds, on_chat=self._listen_to, is_up=lambda: self.is_up)
        self._owner = Owner(self.worlds[0], self._listen_to)
        self._students = Students(self.worlds, self._listen_to, is_up=lambda: self.is_up)

    async def run(self):
        """Returns a sentence for everything that is amiss."""
        async with AsyncExitStack() as stack:
            await self._set_up(stack)
            async with asyncio.TaskGroup() as group:
                outages = group.create_task(self._cause_outages())
                for _ in range(self.plan.tables):
                    group.create_task(self._keep_playing(outages))
                group.create_task(self._keep_seeking(outages))
                group.create_task(self._keep_studying(outages))
                for number, form in enumerate(self.plan.tournaments):
                    group.create_task(self._hold_tournament(self.worlds[number % 2], form))
            self.books = await self._settled_books()
            statuses = [await process.terminate() for process in self.processes]
        violations = [each for world in self.worlds for each in world.violations]
        self.counts["late acknowledgements"] = sum(bool(_LATENESS.search(v)) for v in violations)
        logged = [each for process in self.processes for each in _LOG_ENTRY.split(process.log)]
        self.counts["failed saves"] = sum("was not saved" in entry for entry in logged)
        return [
            *self._stuck,
            *audit(self.books, self.witness),
            *self._seekers.audit(self.url),
            *self._students.audit(self.url),
            *self._owner.audit(self.url),
            *(problem for club in self._clubs for problem in club.audit(self.url)),
            *(each for each in violations if not _LATENESS.search(each)),
            *(entry for entry in logged if " ERROR " in entry or "Traceback (" in entry),
            *(f"a stop ended with status {status}" for status in statuses if status),
        ]

    async def press(self, table, tap):
        self.counts["presses"] += 1
        if table.rng.random() >= self.plan.mishap_rate:
            tap.make()
            return
        chat = tap.post.chat
        possible = mishaps.possible(tap.world.name, private=chat.private, has_bot=chat.has_bot)
        rarest = min(possible, key=self.counts.__getitem__)
        self.counts[rarest] += 1
        await possible[rarest](table, tap)

    async def _set_up(self, stack):
        for world in self.worlds:
            world.delay = REALISTIC_DELAY
            await world.start()
            stack.push_async_callback(world.stop)
            world.observers.append(lambda post: self.listeners[post.chat].set())
        pacing = {"BARPOINT_PACING": "on" if self.plan.paced else "off"}
        if self._cluster:
            self.processes = sharing(self._folder, self.url, *self.worlds, **pacing)
        else:
            self.processes = [Process(self._folder, *self.worlds, DATABASE_URL=self.url, **pacing)]
        self.public_url = self.processes[0].url("").rstrip("/")
        for process in self.processes:
            process.variables["BARPOINT_PUBLIC_URL"] = self.public_url
            process.variables["BARPOINT_OWNERS"] = self._owner.account
            await stack.enter_async_context(process)
        await self._until_up()
        self.database = stack.enter_context(closing(Database(self.url)))

    async def _keep_playing(self, outages):
        for number in self._numbers:
            if number >= self.plan.games and outages.done() and not self._mishaps_to_come():
                return
            rng = random.Random(f"{self.plan.seed}:{number}")
            kind, world = KINDS[number // 2 % len(KINDS)], self.worlds[number % 2]
            # Random play takes hundreds of presses, too many for the pace of a Telegram chat.
            unhurried = world.name == "discord" and kind != "invitation"
            in_full = unhurried and rng.random() < self.plan.full_games
            stamina = math.inf if in_full or kind == "practice" else rng.randint(2, 6)
            try:
                match = await Table(self, rng, kind, world, stamina).play()
            except Stuck as error:
                self._stuck.append(f"stuck: {error}")
                self.counts["stuck"] += 1
            else:
                self.counts.update(matches=1, games=match.number, **{"matches in full": in_full})
                self.counts[f"{world.name} matches elsewhere"] += kind == "elsewhere"

    async def _keep_seeking(self, outages):
        for pace in itertools.cycle(("live", "slow", "fast")):
            await self._seekers.meet(4, pace)
            self.counts["meetings in the lobby"] += 1
            if outages.done():
                return
            await asyncio.wait([outages], timeout=_BETWEEN_MEETINGS)

    async def _hold_tournament(self, world, form):
        rng = random.Random(f"{self.plan.seed}:{form}")
        club = Club(world, form, 4, rng, on_chat=self._listen_to)
        try:
            await asyncio.wait_for(club.play(self.url), _TOURNAMENT_SECONDS)
        except TimeoutError:
            self._stuck.append(f"stuck: a {form} tournament never ended")
        else:
            self._clubs.append(club)
            self.counts["tournaments"] += 1

    async def _keep_studying(self, outages):
        self._students.stock(self.url)
        while True:
            await asyncio.gather(self._students.study(), self._owner.deal_with_a_pest())
            self.counts["puzzles and quizzes"] += 4
            if outages.done():
                return
            await asyncio.wait([outages], timeout=_BETWEEN_MEETINGS)

    def _listen_to(self, chat):
        self.listeners.setdefault(chat, asyncio.Event())

    def _mishaps_to_come(self):
        return [
            each
            for world, private in itertools.product(self.worlds, (True, False))
            for each in mishaps.possible(world.name, private=private)
            if not self.counts[each]
        ]

    async def _cause_outages(self):
        """Spread over the run by its progress, so that a slow machine gets as many."""
        plan = self.plan
        for kill in range(plan.kills):
            due = 0.8 * plan.games * kill / plan.kills
            presses = self.counts["presses"] + self._rng.randint(5, 15)
            await self._until(lambda due=due: self.counts["matches"] + self.counts["stuck"] >= due)
            await self._until(lambda presses=presses: self.counts["presses"] >= presses)
            await self._outage("kill -9", self._kill)
            if kill % plan.kills_per_outage == 0:
                await self._outage("SIGTERM", self._terminate)
                await self._outage("database locked", self._lock_database)
                if self._cluster:
                    await self._outage("database restarted", self._restart_database)

    async def _outage(self, name, cause):
        await asyncio.sleep(self._rng.uniform(0.1, 0.4))
        self.counts[name] += 1
        self.is_up = False
        await cause(self._rng.choice(self.processes))
        await self._until_up()

    async def _kill(self, process):
        await process.kill()
        await process.start()

    async def _terminate(self, process):
        if status := await process.terminate():
            self._stuck.append(f"SIGTERM ended a process with status {status}")
        await process.start()

    async def _lock_database(self, _process):
        def hold():
            with write_lock(self.url):
                time.sleep(self.plan.locked_seconds)

        await asyncio.to_thread(hold)

    async def _restart_database(self, _process):
        await asyncio.to_thread(self._cluster.restart)

    async def _until_up(self):
        for process in self.processes:
            await process.ready()
        self.is_up = True

    async def _until(self, condition):
        while not condition():  # noqa: ASYNC110
            await asyncio.sleep(0.02)

    async def _settled_books(self):
        deadline = time.monotonic() + _SETTLING_SECONDS
        while True:
            books = await asyncio.to_thread(Books.read, self.url)
            if not any(loose_ends(books, self.witness)) or time.monotonic() > deadline:
                return books
            await asyncio.sleep(0.5)
