"""One open page: its orders are carried out in turn, and it is shown each change."""

import asyncio
from collections.abc import Callable
from contextlib import suppress
from functools import partial

from pydantic import TypeAdapter

from bots.core.board.snapshot import Json, Viewer
from bots.core.chat.failures import refusal_for
from bots.core.chat.services import Services
from bots.core.ports import PageSocket
from bots.core.touch.admission import Admitted
from bots.core.touch.coaching import QUESTIONS, Coach
from bots.core.touch.controls import MENUS
from bots.core.touch.display import Display
from bots.core.touch.messages import Order
from bots.core.touch.orders import carry_out
from bots.core.touch.presence import LAPSE_SECONDS, recount
from bots.core.wording.catalogue import best_language
from bots.core.wording.text import Audience, Text, _
from storage.database import Transaction
from storage.model.match import Match
from storage.queries.repository import new_id

# A page pings every ten seconds. One that is silent, or reads nothing, for this long has gone.
_SILENCE_SECONDS = 30.0
_JSON = TypeAdapter(Json)
_PONG = '{"answer":true}'


async def send(socket: PageSocket, message: Json) -> None:
    async with asyncio.timeout(_SILENCE_SECONDS):
        await socket.send(_JSON.dump_json(message).decode())


def no_entry(audience: Audience) -> Json:
    """It is the same whatever was wrong, so that it tells nothing about the match."""
    reason = _("This board is not yours, or its link has expired. Send {/touch} for a new one.")
    return farewell(reason, audience)


def farewell(reason: Text, audience: Audience) -> Json:
    """After this a page stops trying to connect."""
    return {"farewell": reason.plain(audience)}


class Visit:
    def __init__(
        self,
        services: Services,
        coach: Coach,
        socket: PageSocket,
        admitted: Admitted,
        browser_language: str,
    ) -> None:
        self.id = new_id()
        self.viewer = admitted.viewer
        self.until = admitted.until
        self._services = services
        self._coach = coach
        self._socket = socket
        self._browser_language = browser_language
        self._display = Display(services)
        self._changed = asyncio.Event()
        # An order's answer travels with what it changed, so nothing is shown in between.
        self._speaking = asyncio.Lock()
        self._last_word: asyncio.Future[Json] = asyncio.get_running_loop().create_future()

    @property
    def audience(self) -> Audience:
        return Audience(best_language(self.viewer.person.language, self._browser_language))

    async def run(self, within_limit: Callable[[], bool]) -> None:
        """Until the page goes, breaks the protocol or its limit, or is told to go."""
        self._changed.set()
        work = (self._obey(within_limit), self._keep_showing(), self._say_last_word())
        tasks = [asyncio.create_task(each) for each in work]
        try:
            done, _pending = await asyncio.wait(tasks, return_when=asyncio.FIRST_COMPLETED)
        finally:
            for task in tasks:
                task.cancel()
            await asyncio.gather(*tasks, return_exceptions=True)
        done.pop().result()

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
            self.viewer = Viewer(match, seated)
            self._changed.set()

    def end(self, last_word: Json | None = None) -> None:
        """With no last word, the page is asked to connect again at once."""
        if not self._last_word.done():
            self._last_word.set_result(last_word or {"reconnect": True})

    async def arrive(self) -> None:
        await self._note_presence(self._arrive)

    async def leave(self) -> None:
        await self._note_presence(self._leave)

    async def _note_presence(self, work: Callable[[Transaction, Match], None]) -> None:
        if self.viewer.sides:  # Onlookers come and go without a trace.
            await self._services.writer.change(self.viewer.match.id, work)

    def _arrive(self, tx: Transaction, match: Match) -> None:
        expires_at = self._services.clock.now() + LAPSE_SECONDS
        if match.sides_of(self.viewer.person.id):
            tx.touch.arrive(self.id, match.id, self.viewer.person.id, expires_at)
        recount(self._services.writer, tx, match)

    def _leave(self, tx: Transaction, match: Match) -> None:
        tx.touch.leave(self.id)
        self._look_away(tx, match)

    def _look_away(self, tx: Transaction, match: Match) -> None:
        recount(self._services.writer, tx, match, leaving=self.viewer.sides)

    async def _say_last_word(self) -> None:
        last_word = await self._last_word
        # The order that brought it about is answered first.
        async with asyncio.timeout(_SILENCE_SECONDS), self._speaking:
            await send(self._socket, last_word)

    async def _keep_showing(self) -> None:
        while await self._changed.wait():
            if not self.viewer.match.presence.on_page.issuperset(self.viewer.sides):
                await self.arrive()  # Also after a visit has lapsed, while the database was away.
            async with self._speaking:
                if self._changed.is_set():  # Or it went out with the answer to an order.
                    await self._show({})

    async def _show(self, message: Json) -> None:
        self._changed.clear()
        if changes := await self._display.changes(self.viewer, self.audience):
            message = message | {"snapshot": changes}
        if message:  # If the page reads nothing, the time limit in `_obey` ends the visit.
            await self._socket.send(_JSON.dump_json(message).decode())

    async def _obey(self, within_limit: Callable[[], bool]) -> None:
        async with asyncio.timeout(_SILENCE_SECONDS) as patience:
            while (text := await self._socket.receive()) is not None and within_limit():
                patience.reschedule(asyncio.get_running_loop().time() + _SILENCE_SECONDS)
                order = Order.model_validate_json(text)
                if order.do == "ping":
                    await self._socket.send(_PONG)
                    continue
                async with self._speaking:
                    await self._show(await self._answer(order))

    async def _answer(self, order: Order) -> Json:
        services, viewer = self._services, self.viewer
        try:
            if order.do in MENUS:
                return {"answer": True, "menu": MENUS[order.do](viewer, self.audience)}
            if order.do in QUESTIONS:
                services.tasks.spawn(self._ask_coach(order.do))
            elif order.do == "away":
                if viewer.match.presence.touching.intersection(viewer.sides):
                    await self._note_presence(self._look_away)
            else:
                # A page that hangs up must not cut a committed save off from its effects.
                return await services.tasks.see_through(self._carry_out(order))
        except Exception as error:
            return {"answer": False, "notice": self._notice(error)}
        return {"answer": True}

    async def _carry_out(self, order: Order) -> Json:
        services, viewer = self._services, self.viewer
        services.metrics.presses.labels("page").inc()
        work = partial(carry_out, services, viewer.person, order)
        try:
            await services.writer.change(viewer.match.id, work)
        except Exception as error:  # Caught here, as the page may no longer be waiting.
            return {"answer": False, "notice": self._notice(error)}
        return {"answer": True}

    async def _ask_coach(self, question: str) -> None:
        try:
            reply = await QUESTIONS[question](
                self._coach, self._services, self.viewer, self.audience
            )
        except Exception as error:
            reply = {"notice": self._notice(error)}
        with suppress(ConnectionError, TimeoutError):
            await send(self._socket, reply)

    def _notice(self, error: Exception) -> str:
        return refusal_for(error, self._services.metrics).reason.plain(self.audience)
