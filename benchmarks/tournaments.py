"""A knockout with a consolation, a Swiss and a league in divisions, played to the end through real
processes that are killed meanwhile. A director admits late entrants, and corrects their results.

Pacing is on, and the fake Telegram enforces its limits. A no-show takes its real ten minutes.
"""

import argparse
import asyncio
import random
import sys
import tempfile
import time
from bisect import bisect_left
from collections import Counter
from contextlib import AsyncExitStack, nullcontext

from tests.fakes.discord import DiscordWorld
from tests.fakes.telegram import TelegramWorld
from tests.fakes.telegram_wire import Refusal
from tests.fakes.world import Chat
from tests.soak.club import Club
from tests.support.postgres import Cluster
from tests.support.process import Process, sharing
from tests.support.raw_sql import sql

ACTS = "admitted", "awarded", "undid", "entered"


class CountingWorld(TelegramWorld):
    """Counts, for each chat, the calls that went past its allowance."""

    def __init__(self) -> None:
        super().__init__(limits=True, keep_pictures=False)
        self.refused: Counter[Chat] = Counter()

    def spend_allowance(self, chat: Chat, is_new: bool = False) -> None:
        try:
            super().spend_allowance(chat, is_new)
        except Refusal:
            self.refused[chat] += 1
            raise


async def kill_now_and_then(
    processes: list[Process], clubs: list[Club], every: int, rng: random.Random, kills: list[float]
) -> None:
    """By the count of presses, so that kills fall where the work is."""
    while True:
        due = sum(club.presses for club in clubs) + rng.randint(every // 2, 3 * every // 2)
        while sum(club.presses for club in clubs) < due:  # noqa: ASYNC110
            await asyncio.sleep(0.05)
        await asyncio.sleep(rng.uniform(0, 0.2))
        process = rng.choice(processes)
        await process.kill()
        kills.append(time.monotonic())
        await process.start()
        await process.ready()


async def run(arguments: argparse.Namespace, folder: str, cluster: Cluster | None) -> list[str]:
    rng, telegram, discord = random.Random(arguments.seed), CountingWorld(), DiscordWorld()
    discord.daily_logins = 10**6
    url = cluster.new_database() if cluster else f"sqlite:///{folder}/barpoint.db"
    async with AsyncExitStack() as stack:
        for world in (telegram, discord):
            await world.start()
            stack.push_async_callback(world.stop)
        if cluster:
            processes = sharing(folder, url, telegram, discord, BARPOINT_PACING="on")
        else:
            processes = [Process(folder, telegram, DATABASE_URL=url, BARPOINT_PACING="on")]
        for process in processes:
            await (await stack.enter_async_context(process)).ready()
        sizes = {name: vars(arguments)[name] for name in ("knockout", "swiss", "league")}
        absent = dict.fromkeys(("knockout", "swiss"), arguments.absent)  # A league waits for days.
        kinds = {"in_full": arguments.in_full, "late": arguments.late}
        clubs = [
            Club(telegram, name, size, rng, absent=absent.get(name, 0), **kinds)
            for name, size in sizes.items()
        ]
        kills: list[float] = []
        started = time.monotonic()
        async with asyncio.timeout(60 * arguments.minutes), asyncio.TaskGroup() as group:
            killer = group.create_task(
                kill_now_and_then(processes, clubs, arguments.kill_every, rng, kills)
            )
            await asyncio.gather(*(club.play(url) for club in clubs))
            killer.cancel()
            # In a group that has used up its allowance, deletions wait behind everything else.
            while sql(url, "SELECT id FROM removals"):  # noqa: ASYNC110
                await asyncio.sleep(1)
    problems = [problem for club in clubs for problem in club.audit(url)]
    print(f"{len(processes)} process(es), {len(kills)} kills, {time.monotonic() - started:.0f} s")
    for club in clubs:
        report(club, telegram.refused)
        if telegram.refused[club.group]:
            problems.append(f"{club.format}: the group's allowance was exceeded")
    logged = (line for process in processes for line in process.log.splitlines())
    return [*problems, *telegram.violations, *(line for line in logged if " ERROR " in line)]


def report(club: Club, refused: Counter[Chat]) -> None:
    times = club.changes
    busiest = max(bisect_left(times, time + 60) - index for index, time in enumerate(times))
    private = sum(refused[club.world.private(person)] for person in club.people)
    acts = Counter(act for line in club.news for act in ACTS if f" {act} " in line)
    print(
        f"{club.format} of {len(club.people)}: {dict(club.results)}, {club.presses} presses",
        f"  the director: {dict(acts)}",
        f"  the group: {len(club.group.posts)} messages, {len(times)} sends and edits, "
        f"{busiest} in its busiest minute, {club.told_twice} results told twice",
        f"  refused as too fast: {refused[club.group]} in the group, {private} in private chats",
        sep="\n",
    )


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--knockout", type=int, default=64, help="players")
    parser.add_argument("--swiss", type=int, default=32, help="players")
    parser.add_argument("--league", type=int, default=16, help="players")
    parser.add_argument("--late", type=int, default=2, help="players of each who enter late")
    parser.add_argument("--absent", type=int, default=3, help="players of each who never show up")
    parser.add_argument("--in-full", type=int, default=8, help="players of each who never resign")
    parser.add_argument("--kill-every", type=int, default=150, help="presses, on average")
    parser.add_argument("--minutes", type=int, default=90, help="before it counts as stuck")
    parser.add_argument("--postgres", action="store_true", help="two processes on PostgreSQL")
    parser.add_argument("--seed", type=int, default=1)
    arguments = parser.parse_args()
    folder = tempfile.mkdtemp(prefix="barpoint-tournaments-")
    print(f"The bots' logs are kept in {folder}", flush=True)
    with Cluster() if arguments.postgres else nullcontext() as cluster:
        problems = asyncio.run(run(arguments, folder, cluster))
    print(*problems, f"{len(problems)} problems", sep="\n")
    return int(bool(problems))


if __name__ == "__main__":
    sys.exit(main())
