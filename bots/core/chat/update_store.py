"""Holds a platform's updates from their arrival until they are handled, so a crash loses none."""

from collections import Counter
from collections.abc import Sequence
from contextlib import suppress
from math import inf

from bots.core.runtime.clock import Clock
from storage.database import Database
from storage.db.connecting import StorageError
from storage.queries.updates import StoredUpdate

# An update that another process has held for this long is taken to have died with it.
ABANDONED_AFTER = 20.0
_DROPPED_AT_ONCE = 5000


class DatabaseUpdateStore:
    """Two processes may both handle an update. That is safe, as the core ignores repeats."""

    def __init__(self, database: Database, clock: Clock) -> None:
        self._database = database
        self._clock = clock
        self._holds: Counter[int] = Counter()
        self._released: set[int] = set()
        self._just_started = True

    async def keep(self, updates: Sequence[StoredUpdate]) -> bool:
        if not updates:
            return True
        ids, now = [update.id for update in updates], self._clock.now()
        # One hold is the handler's and one the insertion's, so no row is deleted before it exists.
        self._holds.update(2 * ids)
        try:
            await self._database.note(lambda tx: tx.updates.add(updates, now))
        except StorageError:
            return False
        finally:
            for update_id in ids:
                self.release(update_id)
        return True

    def release(self, update_id: int) -> None:
        self._holds[update_id] -= 1
        if self._holds[update_id] <= 0:
            del self._holds[update_id]
            self._released.add(update_id)

    async def drop_released(self) -> None:
        self._released -= self._holds.keys()  # They have been delivered again.
        if ids := sorted(self._released)[:_DROPPED_AT_ONCE]:
            with suppress(StorageError):
                await self._database.note(lambda tx: tx.updates.drop(ids))
                self._released.difference_update(ids)

    async def take_over(self) -> Sequence[str]:
        now, own = self._clock.now(), {*self._holds, *self._released}
        # At start-up, take everything at once: the process that held it has most likely stopped.
        before = inf if self._just_started else now - ABANDONED_AFTER
        try:
            found = await self._database.write(lambda tx: tx.updates.take_over(before, now, own))
        except StorageError:
            return ()
        self._just_started = False
        self._holds.update(found.keys())
        return list(found.values())
