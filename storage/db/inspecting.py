"""Looks at a database without creating, migrating or writing to it."""

import os
import sqlite3
from collections.abc import Iterator
from contextlib import closing, contextmanager
from dataclasses import dataclass
from pathlib import Path

from sqlalchemy import Connection, Engine, create_engine
from sqlalchemy.exc import SQLAlchemyError

from storage.db.connecting import StorageError, describe, open_engine, sqlite_file
from storage.db.watchdog import Watchdog
from storage.migrations import revision_of, revisions

_POSTGRES_TAKES_WRITES = """
    SELECT current_setting('transaction_read_only') = 'off' AND coalesce(
        has_table_privilege(to_regclass('matches'), 'INSERT'),
        has_schema_privilege(current_schema(), 'CREATE'),
        false
    )
"""


@dataclass(frozen=True, slots=True)
class Condition:
    is_blank: bool
    is_current: bool
    takes_writes: bool


def condition_of(url: str) -> Condition:
    """Raises StorageError for one that cannot be opened, is damaged, or is a later version's."""
    file = sqlite_file(url)
    try:
        return _of_sqlite(file) if file else _of_postgres(url)
    except (SQLAlchemyError, OSError) as error:
        raise StorageError(describe(error)) from None


def nearest_folder(file: Path) -> Path:
    """The file's folder or, if that is yet to be made, the one that it would be made in."""
    return next(folder for folder in file.absolute().parents if folder.exists())


def _of_sqlite(file: Path) -> Condition:
    folder = nearest_folder(file)
    # SQLite writes its log in the folder.
    writable = folder.is_dir() and os.access(folder, os.W_OK)
    if not file.exists():
        return _condition(None, writable)
    # Without `immutable`, even reading would leave -wal and -shm files behind.
    how = "mode=ro" if Path(f"{file}-wal").exists() else "immutable=1"
    address = f"{file.resolve().as_uri()}?{how}"
    engine = create_engine("sqlite://", creator=lambda: sqlite3.connect(address, uri=True))
    with connected(engine) as connection:
        if connection.exec_driver_sql("PRAGMA quick_check(1)").scalar() != "ok":
            raise StorageError("The database file is damaged: restore a backup.")
        return _condition(revision_of(connection), writable and os.access(file, os.W_OK))


def _of_postgres(url: str) -> Condition:
    engine = open_engine(url)
    with closing(Watchdog(engine)) as watchdog, watchdog.watching(), connected(engine) as db:
        return _condition(revision_of(db), db.exec_driver_sql(_POSTGRES_TAKES_WRITES).scalar_one())


def _condition(revision: str | None, takes_writes: bool) -> Condition:
    return Condition(revision is None, revision == revisions()[-1], takes_writes)


@contextmanager
def connected(engine: Engine) -> Iterator[Connection]:
    try:
        with engine.connect() as connection:
            yield connection
    finally:
        engine.dispose()
