"""Each chat's allowance of messages, shared with the other processes if there are any."""

import asyncio
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager, nullcontext, suppress
from dataclasses import dataclass
from math import inf

from bots.core.ports import UNPACED, Pace, Platform
from bots.core.runtime.clock import Clock
from storage.db.chat_locks import ChatLocks
from storage.db.connecting import StorageError

_LOCK_POLL = 0.03
_STEP_SECONDS = 1.0


@dataclass(slots=True)
class Allowance:
    """A chat's rate limit. `rested_at` is when a whole burst of messages is allowed again."""

    pace: Pace
    rested_at: float = 0.0

    @property
    def opens_at(self) -> float:
        return self.rested_at - self._slack

    def spend(self, now: float, cost: int = 1) -> None:
        self.rested_at = max(self.rested_at, now) + cost * self.pace.interval

    def hold(self, until: float) -> None:
        self.rested_at = max(self.rested_at, until + self._slack)

    @property
    def _slack(self) -> float:
        return (self.pace.burst - 1) * self.pace.interval


class Pacer:
    def __init__(self, clock: Clock, locks: ChatLocks | None) -> None:
        self._clock = clock
        self._locks = locks
        self._overall: dict[str, Allowance] = {}
        self._one_of_many = asyncio.Lock()
        self._offset = -inf
        self._doubt_until = -inf

    def allowance(self, platform: Platform, *, private: bool) -> Allowance:
        traits = platform.traits
        pace = traits.private_pace if private else traits.group_pace
        return Allowance(pace if self._clock.paced else UNPACED)

    @asynccontextmanager
    async def turn(
        self, chat: str, allowance: Allowance, *, in_bulk: bool = False
    ) -> AsyncIterator[None]:
        """Wait until the chat may be sent a message, and keep other processes out of it."""
        while True:
            await self._sleep_until(allowance.opens_at)
            # Hundreds of chats would otherwise all ask for their locks ahead of the next board.
            async with self._one_of_many if in_bulk else nullcontext():
                acquired = await self._acquire(chat, allowance)
            if not acquired:
                await asyncio.sleep(_LOCK_POLL)
                continue
            known = allowance.rested_at
            try:
                if allowance.opens_at <= self._clock.steady():
                    yield
                    return
            finally:
                await self._release(chat, allowance, known)

    async def overall_turn(self, platform: Platform) -> None:
        """Wait for a place under the platform's limit for broadcasts."""
        pace = platform.traits.overall_pace
        if not (self._clock.paced and pace.interval):
            return
        allowance = self._overall.setdefault(platform.name, Allowance(pace))
        now = self._clock.steady()
        allowance.spend(now)
        booked = allowance
        if self._locks:
            with suppress(StorageError):
                shared = await self._locks.spend(platform.name, self._clock.now(), pace.interval)
                booked = Allowance(pace, max(allowance.rested_at, self._from_shared(shared)))
        await self._sleep_until(booked.opens_at - pace.interval)

    async def _acquire(self, chat: str, allowance: Allowance) -> bool:
        if not self._locks:
            return True
        try:
            rested_at = await self._locks.acquire(chat)
        except StorageError:
            return True  # The database is down, and the message that says so must still go out.
        allowance.rested_at = max(allowance.rested_at, self._from_shared(rested_at or 0.0))
        return rested_at is not None

    async def _release(self, chat: str, allowance: Allowance, known: float) -> None:
        if self._locks:
            worth_sharing = allowance.rested_at > max(known, self._clock.steady())
            with suppress(StorageError):  # The lock has gone with the connection.
                shared = allowance.rested_at + self._clock.now() - self._clock.steady()
                await self._locks.release(chat, shared if worth_sharing else None)

    def _from_shared(self, moment: float) -> float:
        """Turn a time of day from another process into this process's steady time.

        If the system clock has just been set back, stored times lie too far ahead and are ignored.
        """
        now = self._clock.steady()
        offset = self._clock.now() - now
        if offset < self._offset - _STEP_SECONDS:
            self._doubt_until = now + self._offset - offset
        self._offset = offset
        return moment - offset if now >= self._doubt_until else 0.0

    async def _sleep_until(self, moment: float) -> None:
        if (delay := moment - self._clock.steady()) > 0:
            await asyncio.sleep(delay)
