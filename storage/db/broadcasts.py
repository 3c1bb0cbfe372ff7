"""Lets processes that share a PostgreSQL database hear at once that a match has changed."""

import asyncio
import logging
import threading
from collections.abc import Callable
from typing import TYPE_CHECKING, cast

from sqlalchemy import Engine
from sqlalchemy.exc import SQLAlchemyError

from storage.db.connecting import describe, discard, is_pooled

if TYPE_CHECKING:
    import psycopg

logger = logging.getLogger(__name__)

CHANNEL = "barpoint_matches"
_WAKE_SECONDS = 0.5
_RETRY_SECONDS = 2.0


class Broadcasts:
    """Notices are lost while the connection is down, so a listener must also poll."""

    def __init__(self, engine: Engine) -> None:
        self._engine = engine

    async def listen(self, on_change: Callable[[int, int], object]) -> None:
        """Until cancelled, call this on the loop with each announced match and its version."""
        loop, stop = asyncio.get_running_loop(), threading.Event()

        def tell(match_id: int, version: int) -> None:
            loop.call_soon_threadsafe(on_change, match_id, version)

        threading.Thread(target=self._run, args=(tell, stop), name="db-listen", daemon=True).start()
        try:
            await loop.create_future()
        finally:
            stop.set()

    def _run(self, tell: Callable[[int, int], object], stop: threading.Event) -> None:
        from psycopg import Error  # Slow to import, and of no use with SQLite.

        while not stop.is_set():
            try:
                self._hear(tell, stop)
            except (SQLAlchemyError, Error) as error:
                logger.info("Other processes are not being heard. %s", describe(error))
                stop.wait(_RETRY_SECONDS)

    def _hear(self, tell: Callable[[int, int], object], stop: threading.Event) -> None:
        connection = self._engine.connect().execution_options(isolation_level="AUTOCOMMIT")
        try:
            if is_pooled(connection):  # A pooler passes no notices on, so polling has to do.
                stop.set()
                return
            driver = cast("psycopg.Connection", connection.connection.driver_connection)
            driver.execute(f"LISTEN {CHANNEL}")
            while not stop.is_set():
                for notice in driver.notifies(timeout=_WAKE_SECONDS):
                    if not stop.is_set():
                        tell(*map(int, notice.payload.split()))
        finally:
            discard(connection)
