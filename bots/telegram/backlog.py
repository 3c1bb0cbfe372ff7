"""Updates that Telegram has forgotten and we have not yet handled, kept in the core's store."""

import asyncio
import itertools
import json
from collections.abc import Awaitable, Callable, Sequence

from bots.core.ports import Core, StoredUpdate
from bots.telegram.client import Json

# As long as Telegram itself keeps them for a bot that is down.
PRESS_SECONDS = 150
MESSAGE_SECONDS = 24 * 3600
ROUND_SECONDS = 1.0
ROUNDS_BETWEEN_TAKEOVERS = 10


class Backlog:
    def __init__(self, core: Core) -> None:
        self._store = core.updates

    async def keep(self, updates: Sequence[Json]) -> bool:
        """False if they could not be stored. Each is released once it has been handled."""
        return await self._store.keep([*map(_stored, updates)])

    def release(self, update_id: int) -> None:
        self._store.release(update_id)

    async def drop_handled(self) -> None:
        await self._store.drop_released()

    async def abandoned(self) -> list[Json]:
        return [json.loads(content) for content in await self._store.take_over()]

    async def maintain(self, resume: Callable[[Sequence[Json]], Awaitable[None]]) -> None:
        """Until cancelled. Deleting in rounds costs a fraction of deleting one by one."""
        for number in itertools.count(1):
            await asyncio.sleep(ROUND_SECONDS)
            await self.drop_handled()
            if number % ROUNDS_BETWEEN_TAKEOVERS == 0:
                await resume(await self.abandoned())


def _stored(update: Json) -> StoredUpdate:
    lifetime = PRESS_SECONDS if "callback_query" in update else MESSAGE_SECONDS
    return StoredUpdate(update["update_id"], json.dumps(update, separators=(",", ":")), lifetime)
