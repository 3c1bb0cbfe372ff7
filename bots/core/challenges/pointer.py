"""An inline message that could not be made a board points to the players' private ones."""

from contextlib import suppress
from functools import partial

from bots.core.board.score_line import compose_score_line
from bots.core.chat.services import Services
from bots.core.delivery.outbox import Call, Job, Urgency
from bots.core.ports import Address, Message, MessageGone, Platform, Unreachable
from bots.core.screens import Worded
from storage.database import Transaction
from storage.queries.views import View

_PATIENCE = 4


class Pointer(Job):
    """It is sent only if the board is still dormant by then, since a press may have revived it."""

    def __init__(self, services: Services, view: View) -> None:
        super().__init__(Address(view.place), view.message, Urgency.REPLY, _PATIENCE)
        self._database = services.database
        self._view = view

    async def prepare(self, platform: Platform) -> Call | None:
        message = await self._database.read(partial(self._message, platform))
        return partial(self._edit, platform, message) if message else None

    def _message(self, platform: Platform, tx: Transaction) -> Message | None:
        view, match = tx.views.get(self._view.id), tx.matches.get(self._view.match_id)
        if not (view and view.dormant and match):
            return None
        return Worded(*compose_score_line(tx, match, view, platform), platform.traits).finish()

    async def _edit(self, platform: Platform, message: Message) -> None:
        with suppress(Unreachable, MessageGone):
            await platform.edit(self.address, self._view.message, message)
