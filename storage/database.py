"""Runs transactions off the event loop, on SQLite or PostgreSQL."""

import asyncio
import logging
import sqlite3
import threading
import time
from collections.abc import Callable, Iterator
from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager, suppress
from enum import Enum, auto
from typing import TypeVar, cast

from sqlalchemy import Connection
from sqlalchemy.exc import (
    DBAPIError,
    IntegrityError,
    InternalError,
    OperationalError,
    SQLAlchemyError,
)

from storage.db.broadcasts import Broadcasts
from storage.db.chat_locks import ChatLocks
from storage.db.connecting import (
    StorageError,
    describe,
    discard,
    join_by_index,
    open_engine,
    prepare_transaction,
    stop_waiting_for_disk,
)
from storage.db.scrubbing import Scrubber
from storage.db.watchdog import Watchdog
from storage.db.write_faults import WriteFaults
from storage.migrations import migrate
from storage.queries.challenges import Challenges
from storage.queries.clubs import Clubs
from storage.queries.coach import Coach
from storage.queries.communities import Communities
from storage.queries.daily import DailyTries
from storage.queries.housekeeping import Housekeeping
from storage.queries.lobby import Lobby
from storage.queries.matches import Matches
from storage.queries.notices import Notices
from storage.queries.operator import Bans, Usage
from storage.queries.people import People
from storage.queries.removals import Removals
from storage.queries.repository import Conflict
from storage.queries.results import Results
from storage.queries.reviews import Reviews
from storage.queries.touch import Touch
from storage.queries.updates import Updates
from storage.queries.views import Views

T = TypeVar("T")
logger = logging.getLogger(__name__)

_ATTEMPTS = 6
_MAX_WAITING = 2000
_HEALTH_SECONDS = 3.0
_DEADLOCK = "40P01"


class Transaction:
    """Every query, on one connection. Work may be run twice, so its effects go in `afterwards`."""

    def __init__(self, connection: Connection) -> None:
        self.people = People(connection)
        self.communities = Communities(connection)
        self.matches = Matches(connection)
        self.views = Views(connection)
        self.notices = Notices(connection)
        self.removals = Removals(connection)
        self.challenges = Challenges(connection)
        self.results = Results(connection)
        self.daily = DailyTries(connection)
        self.reviews = Reviews(connection)
        self.housekeeping = Housekeeping(connection)
        self.updates = Updates(connection)
        self.touch = Touch(connection)
        self.lobby = Lobby(connection)
        self.clubs = Clubs(connection)
        self.coach = Coach(connection)
        self.bans = Bans(connection)
        self.usage = Usage(connection)
        self._connection = connection
        self.effects: list[Callable[[], object]] = []

    def afterwards(self, effect: Callable[[], object]) -> None:
        """Call this on the event loop once the transaction has been committed."""
        self.effects.append(effect)

    def attempt(self, work: Callable[[], object]) -> bool:
        """Do one item of a queue. If it has a bug, log that, undo only this item, and give False.

        The caller then puts the item off, so that it cannot block those behind it.
        """
        effects = len(self.effects)
        try:
            with self._connection.begin_nested():
                work()
        except (Conflict, SQLAlchemyError, sqlite3.Error):
            raise
        except Exception:
            logger.exception("Scheduled work failed, and is put off")
            del self.effects[effects:]
            return False
        return True


class _Mode(Enum):
    READ = auto()
    WRITE = auto()
    NOTE = auto()


# A roll that a player saw must outlive a power cut.
_SQLITE_SYNCING = {_Mode.WRITE: "PRAGMA synchronous=FULL", _Mode.NOTE: "PRAGMA synchronous=NORMAL"}


class Database:
    def __init__(self, url: str) -> None:
        self._engine = open_engine(url)
        self.is_sqlite = self._engine.dialect.name == "sqlite"
        self.file = self._engine.url.database if self.is_sqlite else None
        # SQLite takes one writer at a time, and waits for it by sleeping.
        self._writers = ThreadPoolExecutor(1 if self.is_sqlite else 3, "db-write")
        self._readers = ThreadPoolExecutor(2, "db-read")
        self._noters = self._writers if self.is_sqlite else ThreadPoolExecutor(1, "db-note")
        self._connections: dict[int, Connection] = {}  # Each thread keeps its own.
        self._watchdog = Watchdog(self._engine)
        self._write_faults = WriteFaults()
        self._scrubber = Scrubber()
        self.chat_locks = (
            None if self.is_sqlite else ChatLocks(self._engine, self._watchdog.watching)
        )
        self.broadcasts = None if self.is_sqlite else Broadcasts(self._engine)
        self.waiting = 0
        self.refusals = 0  # How many writes have failed for a reason that would stop a move too.

    def migrate(self) -> None:
        migrate(self._engine)

    async def read(self, work: Callable[[Transaction], T]) -> T:
        """Each query sees all that was committed before it."""
        return await self._submit(self._readers, work, _Mode.READ)

    async def write(self, work: Callable[[Transaction], T]) -> T:
        """Commit all of the work or none. Raises StorageError, or whatever the work raises."""
        return await self._submit(self._writers, work, _Mode.WRITE)

    async def note(self, work: Callable[[Transaction], T]) -> T:
        """Run one statement without waiting for the disk. Only for what a power cut may undo."""
        return await self._submit(self._noters, work, _Mode.NOTE)

    def leave_no_trace(self) -> None:
        """Call inside a write: on SQLite, what it deletes is then left in no file."""
        self._scrubber.hurry()

    async def is_healthy(self) -> bool:
        """Whether it answers within seconds, and has been taking writes."""
        try:
            async with asyncio.timeout(_HEALTH_SECONDS):
                await self.read(lambda tx: tx.housekeeping.is_marked(b""))
        except (StorageError, TimeoutError):
            return False
        return not self._write_faults.ongoing

    def close(self) -> None:
        for pool in (self._writers, self._noters, self._readers):
            pool.shutdown(cancel_futures=True)
        for thread in list(self._connections):
            self._disconnect(thread)
        if self.chat_locks:
            self.chat_locks.close()
        self._watchdog.close()
        self._engine.dispose()

    async def _submit(
        self, pool: ThreadPoolExecutor, work: Callable[[Transaction], T], mode: _Mode
    ) -> T:
        if self.waiting >= _MAX_WAITING:
            self.refusals += 1
            raise StorageError("The database is too far behind.")
        self.waiting += 1
        try:
            loop = asyncio.get_running_loop()
            asked_at = time.monotonic()
            value, effects = await loop.run_in_executor(pool, self._run, work, mode, asked_at)
        finally:
            self.waiting -= 1
        for effect in effects:
            try:
                effect()
            except Exception:  # The work is saved, so its caller must not be told otherwise.
                logger.exception("An effect of a committed transaction failed")
        return value

    def _run(
        self, work: Callable[[Transaction], T], mode: _Mode, asked_at: float
    ) -> tuple[T, list[Callable[[], object]]]:
        if mode is not _Mode.READ:
            self._write_faults.refuse_if_met_since(asked_at)
        for _ in range(_ATTEMPTS):
            committing = False
            try:
                with self._watchdog.watching(), self._begun(mode) as connection:
                    transaction = Transaction(connection)
                    value = work(transaction)
                    committing = mode is not _Mode.READ  # A commit that broke off may have landed.
                return value, transaction.effects
            except Conflict:
                continue
            except (SQLAlchemyError, sqlite3.Error) as error:
                self._disconnect(threading.get_ident())
                self._write_faults.note(error)
                if committing or not _worth_another_try(error):
                    if mode is not _Mode.READ and self._is_outage(error):
                        self.refusals += 1
                    raise StorageError(describe(error)) from None
                logger.info("Running a transaction again: %s", describe(error))
        raise StorageError("Other writers kept getting in first.")

    def _is_outage(self, error: Exception) -> bool:
        """A refused value is no outage. If it were, a player could stop every clock with one."""
        failing = (OperationalError, InternalError, sqlite3.OperationalError)
        return isinstance(error, failing) or self._write_faults.ongoing

    def _connection(self, mode: _Mode) -> Connection:
        thread = threading.get_ident()
        if thread not in self._connections:
            self._connections[thread] = connection = self._engine.connect()
            if not self.is_sqlite:
                join_by_index(connection)
                if mode is not _Mode.WRITE:
                    stop_waiting_for_disk(connection)
        return self._connections[thread]

    def _disconnect(self, thread: int) -> None:
        if connection := self._connections.pop(thread, None):
            with suppress(SQLAlchemyError):
                discard(connection)

    @contextmanager
    def _begun(self, mode: _Mode) -> Iterator[Connection]:
        connection = self._connection(mode)
        if mode is _Mode.READ:  # A reader's connection holds nothing between statements.
            yield connection
            return
        with connection.begin():
            if self.is_sqlite:
                _begin_on_sqlite(connection, mode)
            elif mode is _Mode.WRITE:
                prepare_transaction(connection)
            yield connection
        if self.is_sqlite:
            self._scrubber.after_commit(_sqlite_driver(connection))


def _sqlite_driver(connection: Connection) -> sqlite3.Connection:
    return cast(sqlite3.Connection, connection.connection.driver_connection)


def _begin_on_sqlite(connection: Connection, mode: _Mode) -> None:
    # Straight to the driver, since SQLAlchemy would take longer than the statements do.
    driver = _sqlite_driver(connection)
    if connection.info.get("mode") is not mode:
        driver.execute(_SQLITE_SYNCING[mode])
        connection.info["mode"] = mode
    if mode is _Mode.WRITE:
        driver.execute("BEGIN IMMEDIATE")


def _worth_another_try(error: Exception) -> bool:
    if isinstance(error, IntegrityError):
        return True  # Another process added the same row, which the next attempt will see.
    return isinstance(error, DBAPIError) and (
        error.connection_invalidated or getattr(error.orig, "sqlstate", None) == _DEADLOCK
    )
