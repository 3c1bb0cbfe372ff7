"""Makes years of history from a small database, by copying each of its rows many times in SQL.

Columns are rewritten by their names and types, so a new table is filled without a change here.
"""

import random
from collections import Counter
from datetime import UTC, datetime, timedelta
from math import floor

from sqlalchemy import BigInteger, Column, Connection, Double, Text, select, text

from storage.schema import metadata
from storage.schema.games import people, rating_counts
from tests.plans.growth import BOUNDED, is_deadline
from tests.support.raw_sql import connected

YEARS = 5
# The copies that share the first group are played by this many copies of its people.
CLUB_VILLAGES = 20
_STRIDE = 2**20
_NAMES = {"account", "chat", "community", "key", "code", "message"}


def multiply(url: str, villages: int, club_copies: int, group: str) -> None:
    """Each village has people and a group of its own. `club_copies` more add to the one `group`."""
    copies = [_copy(number, number, villages, "") for number in range(1, villages)]
    copies += [
        _copy(villages + number, 1 + number % CLUB_VILLAGES, club_copies, group)
        for number in range(club_copies)
    ]
    with connected(url) as connection:
        _hurry(connection)
        connection.exec_driver_sql(
            "CREATE TEMPORARY TABLE copies (number int PRIMARY KEY, shift bigint, "
            "people_shift bigint, suffix text, age int, day text, luck float, shared text)"
        )
        values = ", ".join(f":{name}" for name in copies[0])
        connection.execute(text(f"INSERT INTO copies VALUES ({values})"), copies)
        for table in metadata.sorted_tables:
            if table.name not in BOUNDED - {"games_by_day"}:
                names = ", ".join(f'"{column.name}"' for column in table.c)
                connection.exec_driver_sql(
                    f"INSERT INTO {table.name} ({names}) "
                    f"SELECT {', '.join(map(_rewritten, table.c))} "
                    f"FROM {table.name} t CROSS JOIN copies c WHERE true ON CONFLICT DO NOTHING"
                )
        _count_ratings(connection)
        connection.exec_driver_sql("COMMIT")
        if connection.dialect.name == "sqlite":
            connection.exec_driver_sql("PRAGMA journal_mode = WAL")
        else:
            connection.connection.driver_connection.autocommit = True
            connection.exec_driver_sql("VACUUM ANALYZE")  # As autovacuum would have by now.


def account_in_club(account: str) -> str:
    """A copy of this person who has played in the shared group for years."""
    return account + _copy(1, 1, 1, "")["suffix"]


def _copy(number: int, village: int, spread: int, shared: str) -> dict:
    age = number % spread * YEARS * 365 // spread
    return {
        "number": number,
        "shift": number * _STRIDE,
        "people_shift": village * _STRIDE,
        "suffix": f"{village:05}",
        "age": age,
        "day": (datetime.now(UTC) - timedelta(age)).date().isoformat(),
        "luck": random.Random(number).gauss(0, 100),
        "shared": shared,
    }


def _count_ratings(connection: Connection) -> None:
    ratings = connection.scalars(select(people.c.rating).where(people.c.rating.is_not(None)))
    counts = [{"whole": whole, "people": n} for whole, n in Counter(map(floor, ratings)).items()]
    connection.execute(rating_counts.delete())
    connection.execute(rating_counts.insert(), counts)


def _hurry(connection: Connection) -> None:
    if connection.dialect.name == "sqlite":
        for pragma in (
            "journal_mode=OFF",
            "synchronous=OFF",
            "foreign_keys=OFF",
            "cache_size=-1500000",
        ):
            connection.exec_driver_sql(f"PRAGMA {pragma}")
        connection.exec_driver_sql("BEGIN")
    else:
        connection.exec_driver_sql("SET session_replication_role = replica")  # No checks of keys.


def _rewritten(column: Column) -> str:
    name, kind, old = column.name, column.type, f't."{column.name}"'
    if is_deadline(name):
        return "NULL" if column.nullable else old
    if isinstance(kind, BigInteger):
        tables = {key.column.table.name for key in column.foreign_keys} or {column.table.name}
        return f"{old} + c.{'people_shift' if 'people' in tables else 'shift'}"
    if isinstance(kind, Double):
        if name == "rating":
            return f"{old} + c.luck"
        return f"{old} - c.age * 86400.0" if name.endswith("_at") else old
    if name == "season":
        return f"{old} - c.age / 91"  # Four a year.
    if name in ("day", "seen_day"):
        return "c.day" if isinstance(kind, Text) else f"{old} - c.age"
    if name in _NAMES and isinstance(kind, Text):
        kept = f"{old} IN ('', c.shared, 'telegram:' || c.shared)"
        return f"CASE WHEN {kept} THEN {old} ELSE {old} || c.suffix END"
    return old
