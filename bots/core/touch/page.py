"""One open page, whatever its screen: its orders are answered in turn, and it is kept current."""

import asyncio
from abc import ABC, abstractmethod
from collections.abc import Awaitable, Callable
from contextlib import suppress

from pydantic import TypeAdapter

from bots.core.board.snapshot import Json
from bots.core.chat.failures import refusal_for
from bots.core.chat.services import Services
from bots.core.ports import PageSocket
from bots.core.touch.admission import Admitted
from bots.core.touch.messages import Order
from bots.core.wording.catalogue import best_language
from bots.core.wording.text import Audience, Text, _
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


class Page(ABC):
    def __init__(self, services: Services, socket: PageSocket, admitted: Admitted) -> None:
        self.id = new_id()
        self.admitted = admitted
        self.person = admitted.person
        self._services = services
        self._socket = socket
        self._greeting: Json = {"hasHome": admitted.has_home}
        self._changed = asyncio.Event()
        # An order's answer travels with what it changed, so nothing is shown in between.
        self._speaking = asyncio.Lock()
        self._last_word: asyncio.Future[Json] = asyncio.get_running_loop().create_future()

    @property
    def audience(self) -> Audience:
        return Audience(best_language(self.person.language, self.admitted.browser_language))

    @abstractmethod
    async def _changes(self) -> Json:
        """What the page has yet to be shown."""

    @abstractmethod
    async def _answer(self, order: Order) -> Json:
        """What to send with the answer. Raises Refusal."""

    async def _before_showing(self) -> None:  # noqa: B027
        """For work that must not hold up the answers to orders."""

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

    def refresh(self) -> None:
        self._changed.set()

    def end(self, last_word: Json | None = None) -> None:
        """With no last word, the page is asked to connect again at once."""
        if not self._last_word.done():
            self._last_word.set_result(last_word or {"reconnect": True})

    def _reply_later(self, work: Awaitable[Json]) -> Json:
        """For work that may take seconds. The order is answered now, and its reply follows."""

        async def reply() -> None:
            try:
                message = await work
            except Exception as error:
                message = self._notice(error)
            with suppress(ConnectionError, TimeoutError):
                await self._say(message)

        self._services.tasks.spawn(reply())
        return {}

    def _notice(self, error: Exception) -> Json:
        return {"notice": refusal_for(error, self._services.metrics).reason.plain(self.audience)}

    async def _say_last_word(self) -> None:
        await self._say(await self._last_word)

    async def _say(self, message: Json) -> None:
        """It waits until the order that brought it about has been answered."""
        async with asyncio.timeout(_SILENCE_SECONDS), self._speaking:
            await send(self._socket, message)

    async def _keep_showing(self) -> None:
        while await self._changed.wait():
            await self._before_showing()
            async with self._speaking:
                if self._changed.is_set():  # Or it went out with the answer to an order.
                    await self._show({})

    async def _show(self, message: Json) -> None:
        self._changed.clear()
        # If the page reads nothing, the time limit in `_obey` ends the visit.
        if message := message | await self._changes():
            message, self._greeting = message | self._greeting, {}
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
                    try:
                        answer = {"answer": True} | await self._answer(order)
                    except Exception as error:
                        answer = {"answer": False} | self._notice(error)
                    await self._show(answer)
