"""From a DATABASE_URL to an engine that is set up for durability."""

import re
import sqlite3
from contextlib import suppress
from pathlib import Path
from typing import TYPE_CHECKING

from sqlalchemy import URL, Connection, Engine, create_engine, event, make_url
from sqlalchemy.exc import ArgumentError, DBAPIError
from sqlalchemy.pool import ConnectionPoolEntry

if TYPE_CHECKING:
    import psycopg

_PATIENCE_SECONDS = 5
_POOLED = "pooled"
# Some hosts set extra_float_digits to 0, which rounds every float that is read.
_SETTINGS = f"SET {{0}} lock_timeout = '{_PATIENCE_SECONDS}s'; SET {{0}} extra_float_digits = 3"
JOINS_BY_INDEX = "SET enable_hashjoin = off; SET enable_mergejoin = off; SET jit = off"
_FORMS = "sqlite:///path/to/file.db or postgresql://user:password@host/name"
_AT_IN_PASSWORD = re.compile(r"postgres[\w+]*://[^:/]*:[^@]*@(?:(?!\?\w+=).)*@")  # Not ?user=a@b


class StorageError(Exception):
    """The database could not do it. The text is one sentence, and holds none of the data."""


def describe(error: Exception) -> str:
    # Only the driver's first line is safe to log. The rest may quote a statement's values.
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


def is_pooled(connection: Connection) -> bool:
    """Whether a pooler may give each transaction another server connection.

    Then nothing may be left in the session: no setting, lock, prepared statement or LISTEN.
    """
    return bool(connection.info.get(_POOLED))


def join_by_index(connection: Connection) -> None:
    """On PostgreSQL: keep to the plans that the tests check.

    To join a few hundred rows to a table of 100,000, it would otherwise read all of that table.
    """
    if not is_pooled(connection):
        with connection.begin():
            connection.exec_driver_sql(JOINS_BY_INDEX)


def stop_waiting_for_disk(connection: Connection) -> None:
    """On PostgreSQL: each statement commits by itself, and a power cut may undo the latest."""
    connection.execution_options(isolation_level="AUTOCOMMIT")
    if not is_pooled(connection):  # Behind a pooler, other clients would inherit the setting.
        with connection.begin():
            connection.exec_driver_sql("SET synchronous_commit = off")


def prepare_transaction(connection: Connection) -> None:
    """Behind a pooler, give this one transaction the settings that a session would have."""
    if is_pooled(connection):
        connection.exec_driver_sql(_SETTINGS.format("LOCAL"))


def discard(connection: Connection) -> None:
    """Close it for good, so that its next user does not inherit its settings and its locks."""
    connection.invalidate()
    connection.close()


def create_privately(path: Path) -> None:
    """The file holds the dice to come, so only its owner may read it. SQLite's log follows suit."""
    with suppress(OSError):  # It exists already, or SQLite will say why it cannot.
        path.touch(mode=0o600, exist_ok=False)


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
    create_privately(path)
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
    for pragma in ("foreign_keys=ON", "secure_delete=ON"):  # Overwrite what is deleted.
        connection.execute(f"PRAGMA {pragma}")


def _prepare_postgres(connection: "psycopg.Connection", record: ConnectionPoolEntry) -> None:
    # A pooler makes up the process id that it greets us with, so it differs from the server's.
    server_pid = connection.execute("SELECT pg_backend_pid()").fetchone()
    record.info[_POOLED] = server_pid != (connection.info.backend_pid,)
    if record.info[_POOLED]:
        connection.prepare_threshold = None
    else:
        connection.execute(_SETTINGS.format("SESSION"))
    connection.commit()
