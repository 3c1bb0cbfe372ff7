"""Updates that Telegram has forgotten and we have not yet handled, kept in the core's store."""

import asyncio
import itertools
import json
from collections.abc import Awaitable, Callable, Sequence

from bots.core.ports import StoredUpdate, UpdateStore
from bots.telegram.client import Json

# As long as Telegram itself keeps them for a bot that is down.
PRESS_SECONDS = 150
MESSAGE_SECONDS = 24 * 3600
ROUND_SECONDS = 1.0
ROUNDS_BETWEEN_TAKEOVERS = 10


def stored(update: Json) -> StoredUpdate:
    lifetime = PRESS_SECONDS if "callback_query" in update else MESSAGE_SECONDS
    return StoredUpdate(update["update_id"], json.dumps(update, separators=(",", ":")), lifetime)


async def abandoned(store: UpdateStore) -> list[Json]:
    return [json.loads(content) for content in await store.take_over()]


async def maintain(store: UpdateStore, resume: Callable[[Sequence[Json]], Awaitable[None]]) -> None:
    """Until cancelled. Deleting in rounds costs a fraction of deleting one by one."""
    for number in itertools.count(1):
        await asyncio.sleep(ROUND_SECONDS)
        await store.drop_released()
        if number % ROUNDS_BETWEEN_TAKEOVERS == 0:
            await resume(await abandoned(store))
