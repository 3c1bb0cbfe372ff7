"""Long polling. Each poll confirms the page before it, which by then is in the store."""

import asyncio
from contextlib import suppress

from telegram.error import TelegramError

from bots.telegram.client import Client
from bots.telegram.inbox import KINDS, Inbox

# These are short because a hung poll is noticed only after both, and clocks run until then.
WAIT_SECONDS = 4
PATIENCE_SECONDS = 4.0
LEAST_WAIT_SECONDS = 3  # Telegram waits this long anyway when an offset is repeated.
# The wait for updates that could not be stored to be handled, before confirming.
HOLD_SECONDS = 2.0


class Poller:
    def __init__(self, client: Client, inbox: Inbox) -> None:
        self._client = client
        self._inbox = inbox
        self._offset: int | None = None
        self._offset_is_sent = True

    async def poll(self, wait: bool) -> None:
        self._offset_is_sent = True
        seconds = WAIT_SECONDS if wait else 0
        patience = PATIENCE_SECONDS + (0 if wait else LEAST_WAIT_SECONDS)
        updates = await self._client.unparsed_updates(self._offset, seconds, KINDS, patience)
        if not updates:
            self._offset = None  # After a quiet week, Telegram may number its updates afresh.
            return
        intake = await self._inbox.take_all(updates)
        self._offset, self._offset_is_sent = updates[-1]["update_id"] + 1, False
        if unstored := await intake.unstored():
            await asyncio.wait(unstored, timeout=HOLD_SECONDS)

    async def confirm(self) -> None:
        """Before stopping, so that the next process is not handed the same updates."""
        if not self._offset_is_sent:
            with suppress(TelegramError):
                await self._client.unparsed_updates(self._offset, 0, KINDS, patience=2.0)
