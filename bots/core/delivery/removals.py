"""Deletes the messages that a saved change has made obsolete, such as a board that was replaced.

The removal is saved with the change, so a kill cannot leave both the old message and the new one.
"""

from functools import partial

from bots.core.delivery.outbox import Call, Job, Outbox, Urgency
from bots.core.ports import Address, DeliveryError, Platform, SlowDown, TryAgain
from bots.core.runtime.clock import Clock
from storage.database import Database, Transaction
from storage.queries.removals import Removal

# A removal names a chat, so it is not kept for ever while its platform fails or is switched off.
KEPT_SECONDS = 86_400.0

_PATIENCE = 4


class Removals:
    def __init__(self, database: Database, clock: Clock, outbox: Outbox) -> None:
        self._database = database
        self._clock = clock
        self._outbox = outbox

    def owe(self, tx: Transaction, address: Address, message: str) -> None:
        removal = tx.removals.add(address.place, address.only_for, message, self._clock.now())
        tx.afterwards(partial(self.deliver, removal))

    def deliver(self, removal: Removal) -> None:
        job = _Removing(self._database, removal)
        if not self._outbox.holds(job.address, job.key):
            self._outbox.submit(job)


class _Removing(Job):
    def __init__(self, database: Database, removal: Removal) -> None:
        address = Address(removal.place, only_for=removal.only_for)
        super().__init__(address, ("removal", removal.id), Urgency.TIDYING, _PATIENCE)
        self._database = database
        self._removal = removal

    async def prepare(self, platform: Platform) -> Call | None:
        # The sweeper of any process may have queued it as well.
        is_owed = await self._database.read(lambda tx: tx.removals.is_owed(self._removal.id))
        return partial(self._remove, platform) if is_owed else None

    async def _remove(self, platform: Platform) -> None:
        try:
            await platform.remove(self.address, self._removal.message)
        except (SlowDown, TryAgain):
            raise  # It stays owed.
        except DeliveryError:
            pass  # The message or its chat has gone.
        except Exception:  # The sweeper would meet the same bug every second.
            await self._settle()
            raise
        await self._settle()

    async def _settle(self) -> None:
        await self._database.note(lambda tx: tx.removals.delete(self._removal.id))
