"""The real process on a database with years of history, beside one on a new database.

Needs Linux. The two take turns, so that a slow spell of the machine falls on both.
"""

import argparse
import asyncio
import gc
import tempfile
import time
from collections.abc import Sequence
from contextlib import AsyncExitStack
from dataclasses import dataclass, replace
from pathlib import Path
from statistics import median, quantiles

from benchmarks.history.multiplying import account_in_club, multiply
from benchmarks.history.village import settle_village
from benchmarks.load.crowd import Crowd
from storage.schema import metadata
from tests.fakes.telegram import TelegramWorld
from tests.plans.growth import BOUNDED
from tests.support.postgres import Cluster
from tests.support.process import PATIENCE, Process, children_of
from tests.support.raw_sql import sql
from tests.support.stage import Player

IN_GROUP = (
    *("/top", "/top month", "/top rivals", "/top daily", "/watch"),
    *("/tournament events", "/tournament archive", "/tournament season"),
)
IN_PRIVATE = (
    *("/games", "/history", "/history opponents", "/history mistakes", "/stats", "/stats errors"),
    *("/dice", "/top", "/top daily", "/owner"),
)
OF_A_VETERAN = "/history", "/stats", "/dice"
VETERAN = 3  # One who leaves no game unfinished, as each copy would add another.
PLAYERS, PRESSES_A_SECOND = 40, 25


@dataclass
class Site:
    """One process, with its platform and the people of its first village."""

    world: TelegramWorld
    players: list[Player]
    process: Process
    server: int | None  # PostgreSQL's process.

    async def answer(self, player: Player, text: str) -> float:
        """The seconds until the command's first new message."""
        seen, started = len(player.chat.posts), time.perf_counter()
        self.world.say(player.person, player.chat, text)
        await self.world.until(lambda: len(player.chat.posts) > seen, PATIENCE)
        return time.perf_counter() - started

    def cpu_seconds(self) -> float:
        """Of the bot and its database's server, from the scheduler's count of nanoseconds."""
        pids = [self.process.pid, *(children_of(self.server) if self.server else ())]
        files = (file for pid in pids for file in Path(f"/proc/{pid}").glob("task/*/schedstat"))
        return sum(int(file.read_text().split()[0]) for file in files) / 1e9


async def open_site(stack: AsyncExitStack, villages: int, *, postgres: bool) -> Site:
    folder = stack.enter_context(tempfile.TemporaryDirectory())
    cluster = stack.enter_context(Cluster()) if postgres else None
    url = cluster.new_database() if cluster else f"sqlite:///{folder}/barpoint.db"
    world = TelegramWorld(keep_pictures=False)
    await world.start()
    stack.push_async_callback(world.stop)
    players = await settle_village(url, world)
    if villages > 1:
        club_copies = villages * 5 // _count(url, "group_matches")  # A twentieth of all matches.
        multiply(url, villages, club_copies, players[0].chat.id)
        _describe(url, players[VETERAN])
    owner = f"telegram:{players[0].person.id}"
    process = Process(folder, world, DATABASE_URL=url, PORT=None, BARPOINT_OWNERS=owner)
    site = Site(world, players, await stack.enter_async_context(process), cluster and cluster.pid)
    await site.answer(players[1], "/challenge slow")
    card = players[1].chat.posts[-1]
    world.press(players[2].person, card, card.button("Accept").data)  # A game to list and watch.
    return site


def _count(url: str, rows: str) -> int:
    return sql(url, f"SELECT count(*) FROM {rows}")[0][0]


def _describe(url: str, player: Player) -> None:
    counts = {name: _count(url, name) for name in sorted(metadata.tables.keys() - BOUNDED)}
    print(", ".join(f"{count:,} {name}" for name, count in counts.items()))
    in_group = _count(url, f"group_matches WHERE community = 'telegram:{player.chat.id}'")
    veteran = f"(SELECT id FROM people WHERE account = '{account_in_club(player.person.id)}')"
    games = _count(url, f"game_results WHERE person_id IN {veteran}")
    print(f"The group has played {in_group:,} matches, and the veteran {games:,} games.")


def report(name: str, waits: Sequence[float] = (), costs: Sequence[float] = ()) -> None:
    """Each is a pair: on the new database, and on the old one."""
    cells = (f"{p[0]:7.1f}{p[1]:7.1f}{p[1] / p[0]:7.2f}" if p else "" for p in (waits, costs))
    print(f"{name:34}" + "".join(f"{cell:>24}" for cell in cells), flush=True)


async def idle(sites: list[Site], seconds: float) -> None:
    await asyncio.sleep(8)  # The work of starting up.
    before = [site.cpu_seconds() for site in sites]
    await asyncio.sleep(seconds)
    used = [site.cpu_seconds() - earlier for site, earlier in zip(sites, before, strict=True)]
    report("an idle second", costs=[1000 * each / seconds for each in used])


async def lists(sites: list[Site], repeats: int) -> None:
    askers = {
        "in the group": (IN_GROUP, [site.players[0] for site in sites]),
        "in private": (IN_PRIVATE, [site.players[0].in_private for site in sites]),
        "of a veteran": (OF_A_VETERAN, [sites[0].players[VETERAN].in_private, _veteran(sites[1])]),
    }
    for where, (commands, players) in askers.items():
        for command in commands:
            waits, costs = [[], []], [[], []]
            for _ in range(repeats):
                for site, player, wait, cost in zip(sites, players, waits, costs, strict=True):
                    before = site.cpu_seconds()
                    wait.append(1000 * await site.answer(player, command))
                    await asyncio.sleep(0.01)  # For the work that follows the answer.
                    cost.append(1000 * (site.cpu_seconds() - before))
            report(f"{command} {where}", [*map(median, waits)], [*map(median, costs)])


def _veteran(site: Site) -> Player:
    first = site.players[VETERAN]
    person = replace(first.person, id=account_in_club(first.person.id))
    site.world.people[person.id] = person
    return replace(first, person=person).in_private


async def presses(sites: list[Site], seconds: float) -> None:
    crowds, latencies = [Crowd(site.world, "easy") for site in sites], [[], []]
    for crowd in crowds:
        await crowd.seat(PLAYERS)
        await crowd.press(PRESSES_A_SECOND, 2)
    gc.freeze()  # Or the fakes' own collections would count as the bot's latency.
    before = [site.cpu_seconds() for site in sites]
    for _ in range(round(seconds / 2)):
        for crowd, found in zip(crowds, latencies, strict=True):
            found += await crowd.press(PRESSES_A_SECOND, 2)
    used = zip(sites, before, latencies, strict=True)
    costs = [1000 * (site.cpu_seconds() - earlier) / len(found) for site, earlier, found in used]
    report("a press, median", [1000 * median(each) for each in latencies], costs)
    p99 = [1000 * quantiles(each, n=100)[-1] for each in latencies]
    report(f"p99 of {len(latencies[1])} presses", p99)


async def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--people", type=int, default=100_000, help="with ten matches for each")
    parser.add_argument("--seconds", type=float, default=40, help="of idling, and of presses")
    parser.add_argument("--repeats", type=int, default=30, help="of each list command")
    parser.add_argument("--postgres", action="store_true", help="in place of SQLite")
    options = parser.parse_args()
    async with AsyncExitStack() as stack:
        sizes = 1, options.people // 10
        sites = [await open_site(stack, size, postgres=options.postgres) for size in sizes]
        print(f"{'milliseconds':34}{'wait: new, old, ratio':>24}{'CPU: new, old, ratio':>24}")
        await idle(sites, options.seconds)
        await lists(sites, options.repeats)
        if options.seconds >= 2:
            await presses(sites, options.seconds)


if __name__ == "__main__":
    asyncio.run(main())
