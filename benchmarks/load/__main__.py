"""The real process under load, through the loopback fakes. Needs Linux and a quiet machine."""

import argparse
import asyncio
import os
import sys
import time
from collections.abc import Callable
from contextlib import AsyncExitStack
from functools import partial
from itertools import islice
from statistics import median

from benchmarks.drawing import game_scenes
from benchmarks.load.bench import WARM_UP_SECONDS, Bench
from benchmarks.load.crowd import Crowd, flood, newcomers, resign_and_replay, spinning, studies
from benchmarks.load.meters import Meter, cpu_seconds, megabytes, spread
from benchmarks.load.stock import GAMES_EACH, SEATS, stock
from engine.game import MatchRecord
from engine.matfile import write_match
from engine.selfplay import play_game
from render.board import draw_board
from tests.fakes.world import REALISTIC_DELAY, File
from tests.support.outside import ROOT
from tests.support.postgres import Cluster
from tests.support.process import Process

STARTS = 3


async def presses(bench: Bench) -> None:
    """Against Medium, beside the floor."""
    picture = bench.folder / "board.png"
    picture.write_bytes(draw_board(next(islice(game_scenes(0), 20, None))))
    cluster = bench.stack.enter_context(Cluster(durable=True))
    bare = sys.executable, "-m", "benchmarks.load.floor", str(picture)
    meters = floor, sqlite, postgres, *_ = [
        await bench.alone("the floor", command=bare),
        await bench.alone("SQLite"),
        await bench.alone("PostgreSQL", DATABASE_URL=cluster.new_database()),
        await bench.alone("SQLite, two taps a move", keyboard="classic"),
        await bench.alone("SQLite, Discord", "discord"),
    ]
    server_before = cpu_seconds(cluster.pid)
    await bench.in_turns(*meters)
    print(*(meter.against(floor) for meter in meters), postgres.against(sqlite), sep="\n")
    server = (cpu_seconds(cluster.pid) - server_before) / len(postgres.latencies)
    print(f"PostgreSQL's own CPU: {1000 * server:.1f} ms a press")


async def compare(bench: Bench) -> None:
    """The checkout given as --this beside the one given as --other, on SQLite."""
    if not bench.options.other:
        print("Left out, as no --other is given.")
        return
    for platform in ("telegram", "discord"):
        other = await bench.alone(f"other on {platform}", platform, PYTHONPATH=bench.options.other)
        this = await bench.alone(f"this on {platform}", platform, PYTHONPATH=bench.options.this)
        await bench.in_turns(other, this)
        print(other.against(other), this.against(other), sep="\n")


async def most(bench: Bench) -> None:
    """The most that one process serves when presses never let up."""
    crowd = (await bench.alone("most")).crowd
    await crowd.seat(200)
    for rate in (15, 30, 45, 60, 90, 200):
        started = time.monotonic()
        latencies = await crowd.press(rate, bench.seconds / bench.rounds)
        served = len(latencies) / (time.monotonic() - started)
        print(f"{rate:3} a second offered, {served:3.0f} served  {spread(latencies)}")


async def stored(bench: Bench) -> None:
    """Start-up and the file's size, with a small store of games and a large one."""
    for games in (10_000, 100_000):
        world, url = await bench.world(), bench.sqlite(str(games))
        people = list(islice(newcomers(world), games // GAMES_EACH))
        await stock(url, people)
        size = sum(file.stat().st_size for file in bench.folder.glob(f"{games}.db*")) / 1e6
        process, starts = await bench.process(world, DATABASE_URL=url), []
        for _ in range(STARTS):
            await process.terminate()
            started = time.monotonic()
            await process.start()
            await process.ready()
            starts.append(time.monotonic() - started)
        print(f"{games:,} games, {size:.0f} MB, up in {median(starts):.1f} s")


async def _with_everything(bench: Bench) -> tuple[Process, Meter, dict[str, Crowd], Callable]:
    """Both platforms, a crowd for each level, and what five keen students would do."""
    telegram, discord, url = await bench.world(), await bench.world("discord"), bench.sqlite("all")
    students = list(islice(newcomers(telegram), 5))
    await stock(url, students)
    process = await bench.process(telegram, discord, DATABASE_URL=url)
    meter = await bench.meter("Medium alone", Crowd(telegram, "medium"), process)
    others = {level: Crowd(discord, level) for level in ("easy", "hard", "expert")}
    for crowd in others.values():
        await crowd.seat(30)
    file = write_match(MatchRecord("Ann", "Bob", 0, (play_game(SEATS, "to review"),))).encode()
    return process, meter, others, partial(studies, telegram, students, file)


async def crowded(bench: Bench) -> None:
    """Medium beside Easy games, and beside more Experts and reviews than can be served."""
    process, alone, others, studying = await _with_everything(bench)
    meter = partial(Meter, pid=process.pid)
    light = meter("Medium beside Easy", alone.crowd), meter("Easy", others["easy"])
    busy = meter("Medium beside Easy, cores busy", alone.crowd), meter("", others["easy"])
    heavy = meter("Medium beside the crowd", alone.crowd), meter("Expert", others["expert"])
    rate, seconds = bench.rate / 2, bench.seconds / bench.rounds
    async with studying():  # The worker processes start with their first jobs.
        await others["expert"].press(rate, WARM_UP_SECONDS)
    for _ in range(bench.rounds):
        await alone.round(rate, seconds)
        await asyncio.gather(*(each.round(rate, seconds) for each in light))
        with spinning(programs=2):  # As many as the crowd keeps busy.
            await asyncio.gather(*(each.round(rate, seconds) for each in busy))
        async with studying():
            await asyncio.gather(*(each.round(rate, seconds) for each in heavy))
    print(alone, *light, busy[0], *heavy, sep="\n")


async def flooded(bench: Bench) -> None:
    """Medium at half the rate with pacing on, alone and beside 100 events a second from one."""
    world = await bench.world()
    process = await bench.process(world, DATABASE_URL=bench.sqlite("flood"), BARPOINT_PACING="on")
    alone = await bench.meter("Medium alone", Crowd(world, "medium"), process)
    beside, refusals = Meter("Medium beside a flood", alone.crowd, process.pid), []
    for _ in range(bench.rounds):
        seconds = bench.seconds / bench.rounds
        await alone.round(bench.rate / 2, seconds)
        both = await asyncio.gather(
            beside.round(bench.rate / 2, seconds), flood(world, 100, seconds)
        )
        refusals += both[1]
    print(alone, beside, f"{'Refusals':34}{spread(refusals)}", sep="\n")


async def memory(bench: Bench) -> None:
    """Every level, reviews and replays on both platforms, for ten times as long as the others."""
    process, meter, others, studying = await _with_everything(bench)
    rates = {meter.crowd: 15, others["easy"]: 10, others["hard"]: 3, others["expert"]: 2}
    total = 0
    async with studying():
        for _ in range(10):
            rounds = (crowd.press(rate, bench.seconds) for crowd, rate in rates.items())
            total += sum(map(len, await asyncio.gather(*rounds)))
            rss, pss = (megabytes(process.pid, measure) for measure in ("Rss", "Pss"))
            print(f"after {total:6} presses: RSS {rss:.0f} MB, PSS {pss:.0f} MB", flush=True)
    print(f"sum of the peaks: RSS {megabytes(process.pid, 'VmHWM'):.0f} MB")


async def footprint(bench: Bench) -> None:
    """The memory of --this beside --other, with both platforms, every level and reviews.

    Replays come only in the last two rounds, since their libraries change the comparison.
    """
    if not bench.options.other:
        print("Left out, as no --other is given.")
        return
    file = write_match(MatchRecord("Ann", "Bob", 0, (play_game(SEATS, "a"),))).encode()

    async def serve(name: str, checkout: str) -> None:
        telegram, discord = await bench.world(), await bench.world("discord")
        process = await bench.process(
            telegram, discord, DATABASE_URL=bench.sqlite(name), PYTHONPATH=checkout
        )
        # With no cube these games go on into races, which take memory of their own.
        rates = {Crowd(telegram, level, cube="off"): 1 for level in ("medium", "expert")}
        rates |= {
            Crowd(telegram, "medium"): 4,
            Crowd(discord, "easy"): 4,
            Crowd(discord, "hard"): 1,
        }
        for crowd, rate in rates.items():
            await crowd.seat(30 if rate > 1 else 1)
        total = 0
        for number in range(10):
            if number >= 8:
                await resign_and_replay(telegram, telegram.person("Viewer"))
            student = telegram.person("Student")
            telegram.command(student, telegram.private(student), "review", file=File("a.mat", file))
            for command in ("stats", "rules"):
                telegram.command(student, telegram.private(student), command)
            rounds = (crowd.press(rate, bench.seconds) for crowd, rate in rates.items())
            total += sum(map(len, await asyncio.gather(*rounds)))
            rss, pss = (megabytes(process.pid, measure) for measure in ("Rss", "Pss"))
            print(f"{name:6}{total:5} presses: RSS {rss:.0f} MB, PSS {pss:.0f} MB", flush=True)

    await asyncio.gather(serve("other", bench.options.other), serve("this", bench.options.this))


TRIALS = {
    trial.__name__: trial
    for trial in (presses, compare, most, stored, crowded, flooded, memory, footprint)
}


async def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("trials", nargs="*", help=f"of {', '.join(TRIALS)}; by default all")
    parser.add_argument("--seconds", type=float, default=30, help="of presses for each figure")
    parser.add_argument("--rate", type=float, default=30, help="presses a second")
    parser.add_argument(
        "--delay", type=float, default=REALISTIC_DELAY, help="of a call, in seconds"
    )
    parser.add_argument("--other", type=os.path.abspath, help="a checkout to compare with")
    parser.add_argument("--this", type=os.path.abspath, default=ROOT, help="the one to compare")
    arguments = parser.parse_args()
    if unknown := set(arguments.trials) - set(TRIALS):
        parser.error(f"no such trial: {min(unknown)}")
    for name in arguments.trials or TRIALS:
        print(f"\n{name}: {TRIALS[name].__doc__}")
        async with AsyncExitStack() as stack:
            await TRIALS[name](Bench(stack, arguments))


if __name__ == "__main__":
    asyncio.run(main())
