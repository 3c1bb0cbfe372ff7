"""From a DATABASE_URL to an engine that is set up for durability."""

import re
import sqlite3
from contextlib import suppress
from pathlib import Path
from typing import TYPE_CHECKING

from sqlalchemy import URL, Connection, Engine, create_engine, event, make_url
from sqlalchemy.exc import ArgumentError, DBAPIError

if TYPE_CHECKING:
    import psycopg

_PATIENCE_SECONDS = 5
_FORMS = "sqlite:///path/to/file.db or postgresql://user:password@host/name"
_AT_IN_PASSWORD = re.compile(r"postgres[\w+]*://[^:/]*:[^@]*@(?:(?!\?\w+=).)*@")  # Not ?user=a@b


class StorageError(Exception):
    """The database could not do it. The text is one sentence, and holds none of the data."""


def describe(error: Exception) -> str:
    # SQLAlchemy's own text, and the driver's later lines, quote the statement's values.
    cause = error.orig if isinstance(error, DBAPIError) else error
    first_line = next(iter(str(cause).splitlines()), type(cause).__name__)
    return f"The database failed: {first_line.rstrip('.')}."


def sqlite_file(text: str) -> Path | None:
    """None for PostgreSQL."""
    return _file(_parse(text, "DATABASE_URL"))


def open_engine(text: str, called: str = "DATABASE_URL") -> Engine:
    url = _parse(text, called)
    if file := _file(url):
        return _open_sqlite(url, file)
    # Without these, a server that vanishes would hold our threads for many minutes.
    limits = {"connect_timeout": _PATIENCE_SECONDS, "tcp_user_timeout": 15_000}
    url = url.set(drivername="postgresql+psycopg")
    engine = create_engine(url, connect_args=limits, pool_size=7, hide_parameters=True)
    event.listen(engine, "connect", _prepare_postgres)
    return engine


def stop_waiting_for_disk(connection: Connection) -> None:
    """On PostgreSQL: each statement commits by itself, and a power cut may undo the latest."""
    connection.execution_options(isolation_level="AUTOCOMMIT")
    with connection.begin():
        connection.exec_driver_sql("SET synchronous_commit = off")


def discard(connection: Connection) -> None:
    """Keep it out of the pool, whose next user would inherit its settings and its locks."""
    connection.invalidate()
    connection.close()


def _parse(text: str, called: str) -> URL:
    if _AT_IN_PASSWORD.match(text):  # The driver would quote the rest of it as an unknown host.
        raise StorageError(f"{called} has an @ in its password: write it as %40.")
    with suppress(ArgumentError, ValueError):
        url = make_url(text)
        if _file(url) or url.get_backend_name() in ("postgres", "postgresql"):
            return url
    raise StorageError(f"{called} must be {_FORMS}.")


def _file(url: URL) -> Path | None:
    if url.get_backend_name() == "sqlite" and url.database and url.database != ":memory:":
        return Path(url.database).expanduser()
    return None


def _open_sqlite(url: URL, path: Path) -> Engine:
    try:
        path.parent.mkdir(parents=True, exist_ok=True)
    except OSError as error:
        raise StorageError(f"The folder {path.parent} cannot be made: {error.strerror}.") from None
    engine = create_engine(
        url.set(drivername="sqlite", database=str(path)),
        connect_args={"timeout": _PATIENCE_SECONDS},
        hide_parameters=True,
        paramstyle="named",  # As on PostgreSQL, so that `run_directly` serves both alike.
    )
    event.listen(engine, "connect", _prepare_sqlite)
    return engine


def _prepare_sqlite(connection: sqlite3.Connection, _: object) -> None:
    connection.isolation_level = None  # We say when a transaction begins, and of which kind.
    for pragma in ("foreign_keys=ON", "secure_delete=ON"):  # What is deleted must not linger.
        connection.execute(f"PRAGMA {pragma}")


def _prepare_postgres(connection: "psycopg.Connection", _: object) -> None:
    from storage.db.postgres_cursor import Cursor

    connection.cursor_factory = Cursor
    connection.execute(f"SET lock_timeout = '{_PATIENCE_SECONDS}s'")
    connection.commit()
