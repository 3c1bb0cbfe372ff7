"""Empties SQLite's write-ahead log, where old copies of deleted rows would otherwise stay."""

import sqlite3
import time
from contextlib import suppress

USUAL_SECONDS = 30.0
# The platform's own update, which names the person, is deleted a moment after their data.
_HURRY_FOR_SECONDS = 10.0
_HURRIED_SECONDS = 0.5
_READERS_MILLISECONDS = 50  # Writes wait while we wait for readers, and a backup reads for long.


class Scrubber:
    """For the one thread that writes. The sweeper's writes keep it going while nobody plays."""

    def __init__(self) -> None:
        self._due_at = self._hurry_until = 0.0

    def hurry(self) -> None:
        self._due_at, self._hurry_until = 0.0, time.monotonic() + _HURRY_FOR_SECONDS

    def after_commit(self, connection: sqlite3.Connection) -> None:
        now = time.monotonic()
        if now >= self._due_at:
            can_rest = _empty_log(connection) and now > self._hurry_until
            self._due_at = now + (USUAL_SECONDS if can_rest else _HURRIED_SECONDS)


def _empty_log(connection: sqlite3.Connection) -> bool:
    with suppress(sqlite3.Error):  # The work is saved, and the next write will meet any fault.
        (patience,) = connection.execute("PRAGMA busy_timeout").fetchone()
        connection.execute(f"PRAGMA busy_timeout = {_READERS_MILLISECONDS}")
        try:
            blocked, *_ = connection.execute("PRAGMA wal_checkpoint(TRUNCATE)").fetchone()
            return not blocked
        finally:
            connection.execute(f"PRAGMA busy_timeout = {patience}")
    return False
