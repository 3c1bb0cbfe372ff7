"""Keeps the calls that go by the bot's own token under Discord's 50 a second."""

import asyncio
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager

_CALLS_A_SECOND = 45  # Discord allows 50. The rest is for logins and for discord.py's retries.


class Allowance:
    """`share` is this process's part of the limit, which is for the bot as a whole."""

    def __init__(self, share: float) -> None:
        self._slots = asyncio.Semaphore(max(1, int(_CALLS_A_SECOND * share)))

    @asynccontextmanager
    async def call(self) -> AsyncIterator[None]:
        await self._slots.acquire()
        try:
            yield
        finally:  # Discord counts a call from its arrival, so count from its end.
            asyncio.get_running_loop().call_later(1.0, self._slots.release)
