"""Updates in hand: stored, started in the order they came, handled side by side, and answered."""

import asyncio
import logging
from collections.abc import Callable, Coroutine, Sequence
from functools import partial
from typing import Any, NamedTuple

from telegram.error import TelegramError

from bots.core.ports import Answer, Command, Core, Press
from bots.telegram import backlog, markup
from bots.telegram.client import Client, Json
from bots.telegram.events import PLATFORM
from bots.telegram.reading import Closed, Joined, Meaning, Moved, Query, Typing, meaning_of

log = logging.getLogger(__name__)

KINDS = (
    "message",
    "edited_message",
    "callback_query",
    "inline_query",
    "my_chat_member",
    "channel_post",
)
MOST_IN_HAND = 256
ANSWER_WITHIN = 1.0  # A press that starts lengthy work is answered after this long.
# Other presses keep their spinner this much longer, so that a failed save can be reported.
VERDICT_WITHIN = 7.0
COURTESY_SECONDS = 5.0  # The timeout for toasts, deletions and inline results, useless if late.
# A group that becomes a supergroup is first reported as a new chat, and only then as moved.
MIGRATION_SECONDS = 2.0
NO_ANSWER = Answer()

Handling = asyncio.Task[Answer]
# Done once the update need not be handled again.
Receipt = asyncio.Future[None]


class Intake(NamedTuple):
    """Updates that have been started."""

    storing: asyncio.Task[bool]
    receipts: list[Receipt]

    async def unstored(self) -> list[Receipt]:
        return [] if await asyncio.shield(self.storing) else self.receipts


class Inbox:
    def __init__(self, client: Client, core: Core) -> None:
        self._client = client
        self._core = core
        self._room = asyncio.Semaphore(MOST_IN_HAND)
        self._tasks: set[asyncio.Task[Any]] = set()
        self._store = core.updates
        self._upkeep: asyncio.Task[None] | None = None

    async def open(self) -> None:
        """Start on what an earlier process left in the store, and keep the store tidy."""
        await self._resume(await backlog.abandoned(self._store))
        self._upkeep = asyncio.create_task(backlog.maintain(self._store, self._resume))

    async def take(self, fields: Json) -> Receipt | None:
        """None if Telegram need not deliver the update again."""
        intake = await self.take_all([fields])
        return next(iter(await intake.unstored()), None)

    async def take_all(self, page: Sequence[Json]) -> Intake:
        """Store the updates, and start on each once there is room."""
        meant = [(update, meaning) for update in page if (meaning := self._read(update))]
        lasting = [update for update, meaning in meant if self._is_worth_storing(meaning)]
        # Storing runs beside the handling, so that no player waits for it. It starts first.
        storing = self._start(self._store.keep([*map(backlog.stored, lasting)]))
        receipts, stored = [], {update["update_id"] for update in lasting}
        for update, meaning in meant:
            if update["update_id"] in stored:
                receipts.append(await self._begin(meaning, update["update_id"]))
            else:
                await self._begin(meaning)
        return Intake(storing, receipts)

    async def finish(self) -> None:
        if self._upkeep:
            self._upkeep.cancel()
        while self._tasks:
            await asyncio.wait(self._tasks)
        await self._store.drop_released()

    def _is_worth_storing(self, meaning: Meaning) -> bool:
        """Not an inline query, which is soon stale, nor what a banned person or chat sends."""
        event = meaning.press if isinstance(meaning, Query) else meaning
        if isinstance(event, Command | Press):
            return not self._core.refuses(event)
        return not isinstance(meaning, Typing)

    async def _resume(self, updates: Sequence[Json]) -> None:
        for update in updates:
            await self._begin(self._read(update), update["update_id"], answered=True)

    async def _begin(
        self, meaning: Meaning | None, stored_as: int | None = None, *, answered: bool = False
    ) -> Receipt:
        """With `answered`, give no toast: an earlier process may have, and Telegram takes one."""
        await self._room.acquire()
        receipt: Receipt = asyncio.get_running_loop().create_future()
        handling = self._start(self._handle(meaning, partial(self._sign, receipt, stored_as)))
        self._start(self._answer(None if answered else meaning, handling, receipt))
        return receipt

    def _sign(self, receipt: Receipt, stored_as: int | None) -> None:
        if not receipt.done():
            receipt.set_result(None)
            if stored_as is not None:
                self._store.release(stored_as)

    def _read(self, fields: Json) -> Meaning | None:
        try:
            return meaning_of(fields, self._client)
        except Exception as error:
            log.warning("Skipped an update that could not be read (%s)", type(error).__name__)
            return None

    def _start(self, work: Coroutine[Any, Any, Any]) -> asyncio.Task[Any]:
        task = asyncio.create_task(work)
        self._tasks.add(task)
        task.add_done_callback(self._tasks.discard)
        return task

    async def _handle(self, meaning: Meaning | None, sign: Callable[[], None]) -> Answer:
        try:
            match meaning:
                case Query(_, press) if press:
                    return await self._core.handle(press, sign)
                case Command():
                    return await self._core.handle(meaning, sign)
                case Typing():
                    await self._offer(meaning)
                case Joined(place, language, may_have_moved):
                    await asyncio.sleep(MIGRATION_SECONDS if may_have_moved else 0)
                    await self._core.chat_joined(place, language)
                case Closed(place):
                    await self._core.chat_closed(place)
                case Moved(place, chat):
                    await self._core.chat_moved(place, chat)
        except TelegramError as error:
            log.info("Inline results were lost: %s", error)
        except Exception:
            log.exception("An update could not be handled")
        finally:
            sign()
        return NO_ANSWER

    async def _offer(self, typing: Typing) -> None:
        results = await self._core.offer_inline(PLATFORM, typing.query)
        articles = [markup.article(number, result) for number, result in enumerate(results)]
        answer = {"inline_query_id": typing.id, "results": articles}
        uncached = {"cache_time": 0, "is_personal": True}
        await self._client.call("answerInlineQuery", answer | uncached, COURTESY_SECONDS)

    async def _answer(self, meaning: Meaning | None, handling: Handling, receipt: Receipt) -> None:
        try:
            if isinstance(meaning, Query):
                await self._toast(meaning, handling, receipt)
            elif isinstance(meaning, Command) and (await handling).tidy:
                await self._tidy(meaning)
        except TelegramError as error:
            log.debug("A toast or a tidying was lost: %s", error)
        finally:
            if not handling.done():
                await asyncio.wait([handling])
            self._room.release()

    async def _toast(self, query: Query, handling: Handling, receipt: Receipt) -> None:
        if not handling.done():
            await asyncio.wait([handling], timeout=ANSWER_WITHIN)
        if not receipt.done():
            await asyncio.wait([receipt], timeout=VERDICT_WITHIN)
        answer = handling.result() if handling.done() else NO_ANSWER
        # Given a text and a link, Telegram's apps show the text and do not open the link.
        text = None if answer.url else answer.text or None
        alert = (answer.alert and bool(text)) or None
        await self._client.answer_callback_query(
            query.id, text, alert, answer.url or None, read_timeout=COURTESY_SECONDS
        )

    async def _tidy(self, command: Command) -> None:
        if command.place.one_reader:
            chat, number = map(int, command.id.split(":"))
            await self._client.delete_message(chat, number, read_timeout=COURTESY_SECONDS)
