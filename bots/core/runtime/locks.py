"""A first-come lock for each key, kept only while it is in use."""

import asyncio
from collections.abc import AsyncIterator, Hashable
from contextlib import asynccontextmanager
from weakref import WeakValueDictionary

from bots.core.runtime.clock import Clock

LONGEST_REST = 0.05


class Locks:
    def __init__(self) -> None:
        self._locks: WeakValueDictionary[Hashable, asyncio.Lock] = WeakValueDictionary()

    def __getitem__(self, key: Hashable) -> asyncio.Lock:
        return self._locks.setdefault(key, asyncio.Lock())


@asynccontextmanager
async def resting_after(lock: asyncio.Lock, clock: Clock) -> AsyncIterator[None]:
    """Hold the lock for a piece of work, and then for a rest of three times its length.

    Without the rest, a long queue for it would keep the interpreter from everyone else's moves.
    """
    await lock.acquire()
    began = clock.steady()
    try:
        yield
    finally:
        rest = min(3 * (clock.steady() - began), LONGEST_REST) if clock.paced else 0.0
        asyncio.get_running_loop().call_later(rest, lock.release)
