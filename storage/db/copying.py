"""Copies a whole database into an empty one, of either kind, and checks the copy.

The tables are read from the databases themselves, so an earlier version's can be copied too.
"""

import hashlib
import time
from collections.abc import Collection, Iterator, Sequence
from contextlib import contextmanager
from dataclasses import dataclass
from typing import Any

from alembic import command
from sqlalchemy import Connection, MetaData, Row, Table, func, inspect, select, text
from sqlalchemy.exc import SQLAlchemyError

from storage.db.connecting import (
    StorageError,
    describe,
    open_engine,
    prepare_transaction,
    sqlite_file,
)
from storage.db.inspecting import connected
from storage.migrations import revision_of
from storage.migrations.upgrading import alembic_config, upgrade
from storage.schema import metadata
from storage.schema.games import uptime

_BATCH = 500
_NO_SOURCE = "There is nothing to copy: DATABASE_URL does not lead to a Barpoint database."
# A running bot writes a heartbeat every 4 s.
HEARTBEAT_WITHIN = 6.0


def copy_database(source_url: str, target_url: str) -> dict[str, int]:
    """The rows copied, by table. The target gets everything or nothing, and is left up to date."""
    try:
        with opened_source(source_url) as (source, revision):
            _require_stopped(source)
            with connected(open_engine(target_url, called="The target")) as target:
                rows = copy_tables(source, target, revision)
                upgrade(target)
                target.commit()
                return rows
    except SQLAlchemyError as error:
        raise StorageError(f"{describe(error)} Nothing was copied.") from None


@contextmanager
def opened_source(url: str) -> Iterator[tuple[Connection, str]]:
    """A connection to an existing Barpoint database, and the revision of its tables."""
    if (file := sqlite_file(url)) and not file.exists():
        raise StorageError(_NO_SOURCE)
    with connected(open_engine(url)) as source:
        if (revision := revision_of(source)) is None:
            raise StorageError(_NO_SOURCE)
        yield source, revision


def copy_tables(source: Connection, target: Connection, revision: str) -> dict[str, int]:
    """From one snapshot of the source, which is only read. The caller commits the target."""
    _begin(source, target)
    names = _make_tables(target, revision)
    originals, rows = {table.name: table for table in _tables(source, names)}, {}
    for table in _tables(target, names):
        original, written = originals[table.name], _Checksum()
        for batch in _batches(source, original):
            target.execute(table.insert(), [row._asdict() for row in batch])
            written.add(batch)
        if _checksum(target, table) != written:
            raise StorageError(f"The copy of `{table.name}` differs from it, so nothing was kept.")
        if last_id := _last_id(source, original):
            _set_last_id(target, table, last_id)
        rows[table.name] = written.rows
    return rows


def _require_stopped(source: Connection) -> None:
    """Moves made after the copy begins would be lost on switching to it."""
    last_beat = select(func.max(uptime.c.beat_at))
    seen = source.scalar(last_beat) or 0.0
    source.rollback()
    if abs(time.time() - seen) < 2 * HEARTBEAT_WITHIN:
        time.sleep(HEARTBEAT_WITHIN)
        if source.scalar(last_beat) != seen:
            raise StorageError(
                "A bot is using this database, and its next moves would not be in the copy: stop "
                "it first. `barpoint backup` works while it runs."
            )


def _begin(source: Connection, target: Connection) -> None:
    source.rollback()
    if source.dialect.name == "sqlite":
        source.exec_driver_sql("BEGIN")
    else:
        source.execution_options(isolation_level="REPEATABLE READ", postgresql_readonly=True)
    if target.dialect.name == "sqlite":
        target.exec_driver_sql("BEGIN IMMEDIATE")
    for connection in (source, target):
        prepare_transaction(connection)


def _make_tables(target: Connection, revision: str) -> set[str]:
    """Returns the names of our tables, including those that only an earlier version had."""
    ours = _tables(target, metadata.tables)
    if any(target.execute(select(table).limit(1)).first() for table in ours):
        raise StorageError("The target already holds data, and was left untouched: use a new one.")
    if (revision_of(target) or revision) > revision:
        raise StorageError(
            "The target's tables are newer than the source's: run `barpoint migrate` first."
        )
    others = {*inspect(target).get_table_names(), "alembic_version"}
    command.upgrade(alembic_config(target), revision)
    return {*metadata.tables} | (set(inspect(target).get_table_names()) - others)


def _tables(connection: Connection, names: Collection[str]) -> list[Table]:
    """Each comes after those that it refers to."""
    found = MetaData()
    found.reflect(connection, only=lambda name, _: name in names)
    return found.sorted_tables


def _batches(connection: Connection, table: Table) -> Iterator[Sequence[Row[*tuple[Any, ...]]]]:
    columns = sorted(table.columns, key=lambda column: column.name)
    query = select(*columns).order_by(*table.primary_key).execution_options(yield_per=_BATCH)
    return connection.execute(query).partitions()


@dataclass(slots=True)
class _Checksum:
    """Ignores the order of the rows, since the two kinds of database sort text differently."""

    rows: int = 0
    total: int = 0

    def add(self, batch: Sequence[Row[*tuple[Any, ...]]]) -> None:
        self.rows += len(batch)
        for row in batch:
            self.total += int.from_bytes(hashlib.sha256(ascii(tuple(row)).encode()).digest())


def _checksum(connection: Connection, table: Table) -> _Checksum:
    checksum = _Checksum()
    for batch in _batches(connection, table):
        checksum.add(batch)
    return checksum


# Buttons carry ids, so the id of a row that was deleted must not be given out again.


def _last_id(connection: Connection, table: Table) -> int:
    if (column := table.autoincrement_column) is None:
        return 0
    if connection.dialect.name == "postgresql":
        sequence = connection.scalar(select(func.pg_get_serial_sequence(table.name, column.name)))
        given = sequence and connection.scalar(text(f"SELECT last_value FROM {sequence}"))
    else:
        query = text("SELECT seq FROM sqlite_sequence WHERE name = :name")
        given = connection.scalar(query, {"name": table.name})
    return max(given or 0, connection.scalar(select(func.max(column))) or 0)


def _set_last_id(connection: Connection, table: Table, last_id: int) -> None:
    if (column := table.autoincrement_column) is None:
        return
    values = {"name": table.name, "column": column.name, "id": last_id}
    if connection.dialect.name == "postgresql":
        connection.execute(
            text("SELECT setval(pg_get_serial_sequence(:name, :column), :id)"), values
        )
    else:
        connection.execute(text("DELETE FROM sqlite_sequence WHERE name = :name"), values)
        connection.execute(text("INSERT INTO sqlite_sequence VALUES (:name, :id)"), values)
