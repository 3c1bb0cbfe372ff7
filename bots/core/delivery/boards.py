"""What a feature can do with a board: open it, retire it, or have it drawn again."""

from bots.core.delivery.live import LiveMessages
from bots.core.ports import Place
from bots.core.runtime.clock import Clock
from storage.database import Database, Transaction
from storage.queries.views import Seating, View


class Boards:
    def __init__(self, database: Database, clock: Clock, live: LiveMessages) -> None:
        self._database = database
        self._clock = clock
        self._live = live

    def open(self, tx: Transaction, match_id: int, seating: Seating, *replacing: View) -> None:
        """Post a board, and retire those that it takes the place of."""
        here = (view.message for view in replacing if view.place.key == seating.place.key)
        opened = tx.views.add(match_id, seating, self._clock.now(), retired=next(here, ""))
        self._live.deliver_after(tx, [opened])
        for view in replacing:
            self.retire(tx, view)

    def retire(self, tx: Transaction, view: View) -> None:
        tx.views.delete(view.id)
        if not view.dormant:
            self._live.remove_after(tx, view)

    def redraw(self, tx: Transaction, view: View) -> None:
        tx.views.owe(view.id, self._clock.now())
        self._live.deliver_after(tx, [view])

    async def catch_up(self, place: Place, message: str) -> None:
        """Redraw a pressed board that is behind. Some can be edited only soon after a press."""
        view = await self._database.read(lambda tx: tx.views.of_message(place, message))
        if view and (view.dormant or view.owed_since is not None):
            await self._database.write(lambda tx: self.redraw(tx, view))
