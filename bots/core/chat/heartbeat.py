"""Records that a move could be made now. Clocks and deadlines run only while that is so."""

from contextlib import suppress
from functools import partial

from bots.core.chat.services import Services
from bots.core.match.time_limits import BETWEEN_HEARTBEATS
from storage.database import Transaction
from storage.db.connecting import StorageError
from storage.queries.housekeeping import HEARTBEAT_GRACE

# After a refused write, so that a player who was told to try again has the time to do so.
STANDSTILL_SECONDS = 60.0


class Heartbeat:
    def __init__(self, services: Services) -> None:
        self._services = services
        self._served: list[str] = []
        self._refusals = services.database.refusals
        self._in_doubt = True  # The process before this one may have been refused.

    @property
    def behind(self) -> bool:
        """Whether a write has been refused that has not stopped the clocks yet."""
        return self._services.database.refusals != self._refusals

    async def beat(self) -> None:
        database, online = self._services.database, self._services.online
        if self._in_doubt:
            # A full disk may take the heartbeat's small update while it refuses every move.
            with suppress(StorageError):
                await database.write(lambda tx: tx.housekeeping.rehearse_a_move())
        self._in_doubt, refusals = self.behind, database.refusals
        await database.write(partial(self._record, online))
        self._served, self._refusals = online, refusals

    def _record(self, online: list[str], tx: Transaction) -> None:
        now = self._services.clock.now()
        for name in sorted(online):
            if self._in_doubt:
                tx.housekeeping.stand_still(name, now + STANDSTILL_SECONDS)
            else:
                # After a restart or a lost connection, even a short silence was an outage.
                grace = HEARTBEAT_GRACE if name in self._served else BETWEEN_HEARTBEATS
                tx.housekeeping.beat(name, now, grace)
