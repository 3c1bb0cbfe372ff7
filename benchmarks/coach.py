"""How /history grows with the number of matches, and /analyze with the number of plays."""

import asyncio
import time
from collections.abc import Callable
from contextlib import closing
from dataclasses import replace
from functools import partial
from pathlib import Path
from statistics import median
from tempfile import TemporaryDirectory

from benchmarks.tables import Query, cpu_ms
from bots.core.coach.analysis.advice import advise
from bots.core.match.recording import record
from bots.core.match.turns import concede, new_match
from bots.core.records.history import PAGE, listing
from engine import sage
from engine.game import Game
from engine.ids import read_id
from engine.position import Side
from storage.database import Database, Transaction
from storage.model.match import Kind
from storage.model.person import Person
from storage.queries.history import Against

FEW, MANY, REPEATS = 20, 2000, 31
# Both databases have as many against the rare opponent, and those are the oldest.
RARE = 10
POSITIONS = {
    "ordinary": "XGID=-a-B-BC-BB--cC-b-c-db---A-:0:0:1:{}:0:0:0:0:10",
    "vast": "XGID=-aaaaaaaaaAAAAAAAAAAAAAAA-:0:0:1:{}:0:0:0:0:10",
}


def fill(count: int, tx: Transaction) -> tuple[Person, Person]:
    reader, usual, rare = (tx.people.meet("telegram", name, name, "en") for name in "abc")
    for number in range(count):
        match = new_match(Kind.PEOPLE, Game(), reader, rare if number < RARE else usual)
        over = replace(concede(match, Side.BLACK), played_at=float(number))
        tx.matches.add(over)
        record(tx, match, over, float(number))
    return reader, rare


def pages(count: int, reader: Person, rare: Person) -> dict[str, Query]:
    return {
        "First page": lambda tx: listing(tx, reader, None, 0),
        "A rare opponent": lambda tx: listing(tx, reader, Against(rare.id), 0),
        "Last full page": lambda tx: listing(tx, reader, None, count // PAGE - 1),
    }


async def compare_history(small: Database, large: Database) -> None:
    few = pages(FEW, *await small.write(partial(fill, FEW)))
    many = pages(MANY, *await large.write(partial(fill, MANY)))
    print(f"{'/history, median CPU ms':26} {FEW:7} {MANY:7} {'ratio':>6}")
    for name in few:
        pairs = [
            (await cpu_ms(small, few[name]), await cpu_ms(large, many[name]))
            for _ in range(REPEATS)
        ]
        less, more = map(median, zip(*pairs, strict=True))
        print(f"{name:26} {less:7.2f} {more:7.2f} {more / less:6.1f}")


def cpu_seconds(work: Callable[[], object]) -> float:
    started = time.process_time()
    work()
    return time.process_time() - started


def compare_positions() -> None:
    sage.load()
    print(f"{'/analyze, CPU s':26} {'ordinary':>8} {'vast':>6} {'ratio':>6}")
    for dice in ("00", "21", "11"):
        usual, vast = (
            cpu_seconds(partial(advise, read_id(xgid.format(dice)))) for xgid in POSITIONS.values()
        )
        print(f"{'Dice ' + dice:26} {usual:8.2f} {vast:6.2f} {vast / usual:6.1f}")


def main() -> None:
    with TemporaryDirectory() as folder:
        urls = [f"sqlite:///{Path(folder, name)}" for name in ("small.db", "large.db")]
        with closing(Database(urls[0])) as small, closing(Database(urls[1])) as large:
            small.migrate()
            large.migrate()
            asyncio.run(compare_history(small, large))
    compare_positions()


if __name__ == "__main__":
    main()
