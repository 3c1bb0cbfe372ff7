"""Remembers that the database answers but will not be written to: read-only, full or locked."""

import time

from sqlalchemy.exc import DBAPIError

from storage.db.connecting import StorageError, describe

# The sweeper writes every few seconds, so a fault that lasts is met again within this time.
RECHECKED_SECONDS = 12.0
# A full disk may still take the sweeper's small updates, while it refuses a player's new row.
FULL_SECONDS = 60.0

_READ_ONLY_OR_LOCKED = ("25006", "42501", "SQLITE_READONLY", "SQLITE_CANTOPEN", "SQLITE_BUSY")
_FULL_OR_BROKEN = ("53100", "58030", "SQLITE_FULL", "SQLITE_IOERR")


class WriteFaults:
    def __init__(self) -> None:
        self._last_met = self._lasts_until = 0.0
        self._sentence = ""

    @property
    def ongoing(self) -> bool:
        return time.monotonic() < self._lasts_until

    def note(self, error: Exception) -> None:
        cause = error.orig if isinstance(error, DBAPIError) else error
        code = getattr(cause, "sqlstate", None) or getattr(cause, "sqlite_errorname", None) or ""
        if code.startswith(_READ_ONLY_OR_LOCKED + _FULL_OR_BROKEN):
            seconds = FULL_SECONDS if code.startswith(_FULL_OR_BROKEN) else RECHECKED_SECONDS
            self._sentence, self._last_met = describe(error), time.monotonic()
            self._lasts_until = max(self._lasts_until, self._last_met + seconds)

    def refuse_if_met_since(self, moment: float) -> None:
        """Fail a write that was queued before the last fault, instead of making it wait too."""
        if self._last_met > moment:
            raise StorageError(self._sentence)
