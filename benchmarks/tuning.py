"""What each piece of tuning saves: the real process without it, beside two that have it all."""

import argparse
import asyncio
import gc
import io
import sys
from contextlib import AsyncExitStack
from itertools import islice


def without_direct() -> None:
    from storage.db import direct

    def through_sqlalchemy(connection, statement, values):
        result = connection.execute(statement, values)
        return direct.Outcome(list(result) if result.returns_rows else [], result.rowcount)

    direct.run_directly = through_sqlalchemy


def without_png() -> None:
    from PIL import Image

    from render import png

    def through_pillow(rows, palette, *, thorough):
        picture, file = Image.fromarray(rows[:, 1:]), io.BytesIO()
        picture.putpalette(palette)
        picture.save(file, "PNG", compress_level=7 if thorough else 1)
        return file.getvalue()

    png.encode_png = through_pillow


def without_heap() -> None:
    from bots.core.runtime import memory

    memory._GLIBC = None


def without_gc() -> None:
    from bots.core.runtime import memory

    memory.start_collecting = gc.enable


PIECES = {"direct": without_direct, "png": without_png, "heap": without_heap, "gc": without_gc}


async def compare(options: argparse.Namespace) -> None:
    # Imported here, since the bot under test loads this file too and must not carry them.
    from benchmarks.load.bench import Bench
    from benchmarks.load.crowd import Crowd, newcomers, studies
    from benchmarks.load.meters import cpu_seconds, megabytes
    from benchmarks.load.stock import SEATS, stock
    from engine.game import MatchRecord
    from engine.matfile import write_match
    from engine.selfplay import play_game
    from tests.support.postgres import Cluster

    async with AsyncExitStack() as stack:
        bench = Bench(stack, argparse.Namespace(seconds=0, rate=0, delay=0.06))
        cluster = options.postgres and stack.enter_context(Cluster())
        file = write_match(MatchRecord("Ann", "Bob", 0, (play_game(SEATS, "a"),))).encode()

        async def start(number: int, piece: str):
            url = cluster.new_database() if cluster else bench.sqlite(str(number))
            telegram, discord = await bench.world(), await bench.world("discord")
            discord.acknowledge_seconds = 90
            students = list(islice(newcomers(telegram), 2 if options.mixed else 0))
            if students:
                await stock(url, students)
            command = sys.executable, "-m", "benchmarks.tuning", "--serve", piece
            process = await bench.process(telegram, discord, DATABASE_URL=url, command=command)
            await process.ready()
            rates = {Crowd(telegram, "medium"): 6 if options.mixed else 15}
            if options.mixed:
                rates |= {Crowd(discord, "easy"): 4, Crowd(discord, "expert"): 0.5}
            for crowd in rates:
                await crowd.seat(30)
            return piece, process.pid, rates, studies(telegram, students, file)

        async def measure(piece: str, pid: int, rates, studying) -> str:
            before = cpu_seconds(pid)
            async with studying:
                rounds = (crowd.press(rate, options.seconds) for crowd, rate in rates.items())
                presses = sum(map(len, await asyncio.gather(*rounds)))
            cpu = 1000 * (cpu_seconds(pid) - before) / presses
            return (
                f"without {piece:8}{presses:6} presses, CPU {cpu:5.1f} ms each, "
                f"RSS {megabytes(pid, 'Rss'):.0f} MB with workers"
            )

        pieces = ["nothing", "nothing", *(options.pieces or PIECES)]
        bots = [await start(*each) for each in enumerate(pieces)]
        print(*await asyncio.gather(*(measure(*each) for each in bots)), sep="\n")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("pieces", nargs="*", help=f"of {', '.join(PIECES)}; by default all")
    parser.add_argument("--seconds", type=float, default=100)
    parser.add_argument("--postgres", action="store_true")
    parser.add_argument("--mixed", action="store_true", help="add Expert and reviews, for memory")
    parser.add_argument("--serve", help=argparse.SUPPRESS)
    options = parser.parse_args()
    if not options.serve:
        asyncio.run(compare(options))
        return
    if options.serve in PIECES:
        PIECES[options.serve]()
    from bots import cli

    sys.exit(cli.main(["run"]))


if __name__ == "__main__":
    main()
