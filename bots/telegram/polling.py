"""Long polling that confirms an update only once it is handled, so that a crash loses none.

Telegram confirms all that lies before the offset, and answers at once while anything lies after
it. So while an update is in hand we poll from it at short intervals and skip what we have seen.
"""

import asyncio
import time
from contextlib import suppress
from typing import NamedTuple

from telegram.error import TelegramError

from bots.telegram.client import Client
from bots.telegram.inbox import KINDS, Inbox, Receipt

WAIT_SECONDS = 25
PATIENCE_SECONDS = 10.0
INTERVAL_SECONDS = 0.025
# A slow update is confirmed all the same, well before it could fill Telegram's page of 100.
HOLD_SECONDS = 2.0
HOLD_UPDATES = 50


class Taken(NamedTuple):
    receipt: Receipt | None
    at: float


class Poller:
    def __init__(self, client: Client, inbox: Inbox) -> None:
        self._client = client
        self._inbox = inbox
        self._unconfirmed: dict[int, Taken] = {}

    async def poll(self, wait: bool) -> None:
        if in_hand := self._in_hand():
            await asyncio.wait(in_hand.values(), timeout=INTERVAL_SECONDS)
        updates = await self._client.unparsed_updates(
            self._offset(), WAIT_SECONDS if wait else 0, KINDS, PATIENCE_SECONDS
        )
        # Ids may start afresh after a quiet week, so a lower one is not always an old one.
        listed = {update["update_id"] for update in updates}
        self._unconfirmed = {n: taken for n, taken in self._unconfirmed.items() if n in listed}
        for update in updates:
            if update["update_id"] not in self._unconfirmed:
                receipt = await self._inbox.take(update)
                self._unconfirmed[update["update_id"]] = Taken(receipt, time.monotonic())

    async def confirm(self) -> None:
        """Before stopping, so that the next process is not handed the same updates."""
        if self._unconfirmed:
            with suppress(TelegramError):
                await self._client.unparsed_updates(self._offset(), 0, KINDS, patience=2.0)

    def _in_hand(self) -> dict[int, Receipt]:
        recent = list(self._unconfirmed.items())[-HOLD_UPDATES:]
        since = time.monotonic() - HOLD_SECONDS
        return {
            number: receipt
            for number, (receipt, at) in recent
            if receipt and not receipt.done() and at > since
        }

    def _offset(self) -> int | None:
        if not self._unconfirmed:
            return None
        return min(self._in_hand(), default=max(self._unconfirmed) + 1)
