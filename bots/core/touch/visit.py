"""A page that shows a match: its player's orders, and their presence at the board."""

from collections.abc import Callable
from functools import partial

from bots.core.board.snapshot import Json, Viewer
from bots.core.buttons import Fields
from bots.core.chat.services import Services
from bots.core.match.drafts import turn_left
from bots.core.ports import PageSocket
from bots.core.refusals import OldButton
from bots.core.touch.admission import Admitted
from bots.core.touch.coaching import QUESTIONS
from bots.core.touch.controls import MENUS
from bots.core.touch.display import Display
from bots.core.touch.messages import Order
from bots.core.touch.orders import carry_out
from bots.core.touch.page import Page, no_entry
from bots.core.touch.presence import LAPSE_SECONDS, recount
from bots.core.touch.stuck import why_stuck
from engine.position import BAR
from storage.database import Transaction
from storage.model.match import Match
from storage.queries.operator import day_number


class Visit(Page):
    def __init__(
        self, services: Services, socket: PageSocket, admitted: Admitted, viewer: Viewer
    ) -> None:
        super().__init__(services, socket, admitted)
        self.viewer = viewer
        self._display = Display(services, has_home=admitted.has_home)

    def follow(self, match: Match | None) -> None:
        """Takes the newest state of the match, or None if it has been deleted."""
        old = self.viewer
        if match and match.version < old.match.version:
            return
        seated = match.person(old.sides[0]) if match and old.sides else old.person
        if match is None or seated is None:
            self.end(no_entry(self.audience))
        elif old.sides and match.ending.rematch_id != old.match.ending.rematch_id:
            self.end()
        else:
            self.person, self.viewer = seated, Viewer(match, seated)
            if not _is_hidden_step(old, match):
                self.refresh()

    async def arrive(self) -> None:
        await self._note_presence(self._arrive)

    async def leave(self) -> None:
        await self._note_presence(self._leave)

    async def _note_presence(self, work: Callable[[Transaction, Match], None]) -> None:
        if self.viewer.sides:  # Onlookers come and go without a trace.
            await self._services.writer.change(self.viewer.match.id, work)

    def _arrive(self, tx: Transaction, match: Match) -> None:
        now = self._services.clock.now()
        if match.sides_of(self.person.id):
            tx.touch.arrive(self.id, match.id, self.person.id, now + LAPSE_SECONDS)
            tx.people.note_seen(self.person.id, day_number(now))
        recount(self._services.writer, tx, match)

    def _leave(self, tx: Transaction, match: Match) -> None:
        tx.touch.leave(self.id)
        self._look_away(tx, match)

    def _look_away(self, tx: Transaction, match: Match) -> None:
        recount(self._services.writer, tx, match, leaving=self.viewer.sides)

    async def _before_showing(self) -> None:
        if not self.viewer.match.presence.on_page.issuperset(self.viewer.sides):
            await self.arrive()  # The visit lapsed while the database was away.

    async def _changes(self) -> Json:
        changes = await self._display.changes(self.viewer, self.audience)
        return {"snapshot": changes} if changes else {}

    async def _answer(self, order: Order) -> Json:
        services, viewer, fields = self._services, self.viewer, Fields(order.do)
        verb = fields.text()
        if verb in MENUS:
            return {"menu": MENUS[verb](viewer, fields, self.audience)}
        if verb in QUESTIONS:
            return self._reply_later(QUESTIONS[verb](services, viewer, self.audience))
        if verb == "why":
            return self._why_stuck(fields.number(below=BAR + 1))
        if verb == "away":
            if viewer.match.presence.touching.intersection(viewer.sides):
                await self._note_presence(self._look_away)
            return {}
        # A page that hangs up must not cut a committed save off from its effects.
        return await services.tasks.see_through(self._carry_out(order))

    def _why_stuck(self, point: int) -> Json:
        if not self.viewer.is_moving:
            raise OldButton
        return {"notice": why_stuck(turn_left(self.viewer.match), point).plain(self.audience)}

    async def _carry_out(self, order: Order) -> Json:
        services, viewer = self._services, self.viewer
        services.metrics.presses.labels("page").inc()
        work = partial(carry_out, services, viewer.person, order)
        try:
            await services.writer.change(viewer.match.id, work)
        except Exception as error:  # Caught here, as the page may no longer be waiting.
            return {"answer": False} | self._notice(error)
        return {}


def _is_hidden_step(viewer: Viewer, newest: Match) -> bool:
    """Whether all that has happened is a step of someone else's play, which a page never shows."""
    old = viewer.match
    is_step = (newest.version, newest.turn, newest.clocks) == (
        old.version + 1,
        old.turn,
        old.clocks,
    )
    return is_step and newest.draft != old.draft and old.game.on_roll not in viewer.sides
