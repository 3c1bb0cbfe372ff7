"""Now and then, brings up to date the chat boards of people who are playing on the touch board."""

from functools import partial

from bots.core.chat.services import Services
from bots.core.delivery.outbox import Urgency
from bots.core.match.writer import Change
from storage.database import Transaction

LAG_SECONDS = 60.0


class LaggingBoards:
    """The list is kept only in memory. After a crash each visit lapses, which redraws its board."""

    def __init__(self, services: Services) -> None:
        self._services = services
        self._behind_since: dict[int, float] = {}  # By match, the oldest first.

    def follow(self, change: Change) -> None:
        if change.lagging:
            self._behind_since.setdefault(change.after.id, self._services.clock.now())
        elif change.views:
            self._behind_since.pop(change.after.id, None)

    async def catch_up(self) -> None:
        """Redraw one match at most, so that many open pages cannot make the bot busier."""
        oldest = next(iter(self._behind_since), None)
        if oldest and self._behind_since[oldest] <= self._services.clock.now() - LAG_SECONDS:
            del self._behind_since[oldest]
            await self._services.database.write(partial(self._redraw, oldest))

    def _redraw(self, match_id: int, tx: Transaction) -> None:
        for view in tx.views.owe_match(match_id, self._services.clock.now()):
            tx.afterwards(partial(self._services.live.deliver, view, Urgency.WATCHED))
