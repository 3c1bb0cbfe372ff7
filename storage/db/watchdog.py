"""Breaks off work that a frozen PostgreSQL leaves waiting.

Such a server's kernel still acknowledges every packet, so no timeout of TCP's fires, and its own
timeouts are frozen with it.
"""

import logging
import socket
import threading
import time
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from typing import TYPE_CHECKING

from sqlalchemy import Engine, event
from sqlalchemy.exc import DBAPIError, SQLAlchemyError

from storage.db.connecting import StorageError, discard

if TYPE_CHECKING:
    import psycopg

logger = logging.getLogger(__name__)

# Just over lock_timeout, so that waiting for a lock is not taken for a frozen server.
SILENCE_SECONDS = 6.0
_ROUND_SECONDS = 0.25
_SILENT = "The database is not answering."


class Watchdog:
    """Once the server has fallen silent, all work is refused at once until it answers again."""

    def __init__(self, engine: Engine) -> None:
        self._engine = engine
        self._silent = False
        # By thread, as each has one connection at a time.
        self._working_since: dict[int, float] = {}
        self._drivers: dict[int, psycopg.Connection] = {}
        self._closed = threading.Event()
        if engine.dialect.name == "postgresql":
            # A pooler in front of the server may fall silent at a connection's first statement.
            event.listen(engine, "connect", self._note_driver, insert=True)
            event.listen(engine, "checkout", self._note_driver)
            threading.Thread(target=self._watch, name="db-watchdog", daemon=True).start()

    @contextmanager
    def watching(self) -> Iterator[None]:
        """Wrap short database work in this. Raises StorageError if the server is frozen."""
        if self._silent:
            raise StorageError(_SILENT)
        thread = threading.get_ident()
        self._working_since[thread] = time.monotonic()
        try:
            yield
        except DBAPIError as error:
            if _is_connection_timeout(error):
                self._fall_silent()
            raise
        finally:
            del self._working_since[thread]

    def close(self) -> None:
        self._closed.set()

    def _note_driver(self, driver: "psycopg.Connection", *_: object) -> None:
        self._drivers[threading.get_ident()] = driver

    def _watch(self) -> None:
        while not self._closed.wait(_ROUND_SECONDS):
            for thread, since in self._working_since.copy().items():
                if time.monotonic() - since > SILENCE_SECONDS:
                    self._fall_silent()
                    self._cut(thread)

    def _cut(self, thread: int) -> None:
        """The thread's wait ends in an error, and the server undoes what was not committed."""
        import psycopg

        if driver := self._drivers.get(thread):
            with suppress(psycopg.Error, OSError):
                connection = socket.socket(fileno=driver.fileno())
                try:
                    connection.shutdown(socket.SHUT_RDWR)
                finally:
                    connection.detach()  # The driver still owns the socket, and will close it.

    def _fall_silent(self) -> None:
        if not self._silent:
            self._silent = True
            logger.warning("%s Nothing can be saved until it does.", _SILENT)
            threading.Thread(target=self._await_answer, name="db-probe", daemon=True).start()

    def _await_answer(self) -> None:
        while not (self._closed.is_set() or self._answers()):
            self._closed.wait(_ROUND_SECONDS)
        self._drivers.pop(threading.get_ident(), None)
        self._silent = False

    def _answers(self) -> bool:
        thread = threading.get_ident()
        self._working_since[thread] = time.monotonic()
        try:
            connection = self._engine.connect()
            try:
                connection.exec_driver_sql("SELECT 1")
            finally:
                discard(connection)
        except SQLAlchemyError:
            return False
        finally:
            del self._working_since[thread]
        logger.info("The database is answering again")
        return True


def _is_connection_timeout(error: DBAPIError) -> bool:
    return type(error.orig).__name__ == "ConnectionTimeout"
