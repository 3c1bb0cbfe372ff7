"""How much longer /stats, /top and the daily tables take with a million results than with few."""

import asyncio
import random
import time
from collections.abc import Callable, Iterable, Iterator
from contextlib import closing
from datetime import date, timedelta
from itertools import islice
from pathlib import Path
from statistics import median
from tempfile import TemporaryDirectory
from typing import NamedTuple

from sqlalchemy import Connection, Table, create_engine, insert

from bots.core.match.recording import SERIOUS
from bots.core.records.stats import read_record
from bots.core.records.tables import table
from storage import schema
from storage.database import Database, Transaction
from storage.model.person import Person

DAY, NOON = date(2026, 6, 1), 1_780_315_200.0
CHAT, CHAT_SIZE = "telegram:0", 50
READER, READERS_GAMES = Person(1, "telegram", "1", "Player 1"), 200
REPEATS = 31

Row = dict[str, object]
Query = Callable[[Transaction], object]


class Size(NamedTuple):
    people: int
    results: int
    days: int
    tries_a_day: int


SMALL = Size(people=100, results=1_000, days=100, tries_a_day=10)
LARGE = Size(people=50_000, results=1_000_000, days=100, tries_a_day=10_000)

QUERIES: dict[str, Query] = {
    "/stats": lambda tx: read_record(tx, READER.id, NOON),
    "/top, this chat": lambda tx: table(tx, None, CHAT, None),
    "/top, everyone": lambda tx: table(tx, None, None, READER),
    "Daily Game, this chat": lambda tx: table(tx, DAY.isoformat(), CHAT, None),
    "Daily Game, everyone, with one's rank": lambda tx: table(tx, DAY.isoformat(), None, READER),
}


def people(size: Size, rng: random.Random) -> Iterator[Row]:
    for number in range(1, size.people + 1):
        identity = {"id": number, "platform": "telegram", "account": str(number), "locale": ""}
        rating = {"rating": rng.gauss(1500, 100), "experience": 50}
        yield {**identity, **rating, "name": f"Player {number}", "preferences": "{}"}


def members(size: Size, rng: random.Random) -> Iterator[Row]:
    for index in range(size.people):
        points = {"points_won": rng.randrange(99), "points_lost": rng.randrange(99)}
        yield {"community": f"telegram:{index // CHAT_SIZE}", "person_id": index + 1, **points}


def outcomes(size: Size, rng: random.Random, one_in: int = 1) -> Iterator[Row]:
    """The reader has the same number in both databases, spread among everyone else's."""
    count, spacing = size.results // one_in, size.results // READERS_GAMES
    for number in range(count):
        yield {
            "match_id": number,
            "side": "white",
            "person_id": rng.randint(2, size.people) if number % spacing else READER.id,
            "category": rng.choice(SERIOUS),
            "won": rng.random() < 0.5,
            "finished_at": float(number),
        }


def game_results(size: Size, rng: random.Random) -> Iterator[Row]:
    dice = {
        f"{whose}_{name}": 9 for whose in ("own", "other") for name in ("rolls", "doubles", "pips")
    }
    for outcome in outcomes(size, rng):
        rival = rng.randint(2, CHAT_SIZE) if outcome["category"] == "people" else None
        score = {"number": 1, "points": 1, "margin": 1}
        yield {**outcome, **dice, **score, "opponent_id": rival}


def match_results(size: Size, rng: random.Random) -> Iterator[Row]:
    return ({**each, "rating": rng.gauss(1500, 100)} for each in outcomes(size, rng, one_in=5))


def daily_tries(size: Size, rng: random.Random) -> Iterator[Row]:
    for back in range(size.days):
        day = (DAY - timedelta(days=back)).isoformat()
        for person in [READER.id, *rng.sample(range(2, size.people + 1), size.tries_a_day - 1)]:
            yield {"person_id": person, "day": day, "match_id": 0, "score": rng.randint(-99, 99)}


def add(connection: Connection, into: Table, rows: Iterable[Row]) -> None:
    rows = iter(rows)
    while batch := list(islice(rows, 20_000)):
        connection.execute(insert(into), batch)


def fill(url: str, size: Size) -> None:
    rng, engine = random.Random(1), create_engine(url)
    with engine.begin() as connection:
        connection.exec_driver_sql("PRAGMA cache_size = -300000")
        for rows in (people, members, game_results, match_results, daily_tries):
            add(connection, schema.metadata.tables[rows.__name__], rows(size, rng))
    engine.dispose()


async def cpu_ms(database: Database, query: Query) -> float:
    started = time.process_time()
    await database.read(query)
    return 1000 * (time.process_time() - started)


async def compare(small: Database, large: Database) -> None:
    print(f"{'Median CPU ms':40} {'small':>7} {'large':>7} {'ratio':>6}")
    for name, query in QUERIES.items():
        pairs = [(await cpu_ms(small, query), await cpu_ms(large, query)) for _ in range(REPEATS)]
        few, many = map(median, zip(*pairs, strict=True))
        print(f"{name:40} {few:7.2f} {many:7.2f} {many / few:6.1f}")


def main() -> None:
    with TemporaryDirectory() as folder:
        urls = [f"sqlite:///{Path(folder, name)}" for name in ("small.db", "large.db")]
        with closing(Database(urls[0])) as small, closing(Database(urls[1])) as large:
            for database, url, size in zip((small, large), urls, (SMALL, LARGE), strict=True):
                database.migrate()
                fill(url, size)
                print(size)
            asyncio.run(compare(small, large))


if __name__ == "__main__":
    main()
