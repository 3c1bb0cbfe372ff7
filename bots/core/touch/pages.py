"""All the touch boards that are open in this process."""

import asyncio
import logging
from collections import defaultdict
from collections.abc import Collection, Mapping
from functools import partial
from typing import TypeVar

from pydantic import ValidationError

from bots.core.board.snapshot import Viewer
from bots.core.board.touch_routes import Home
from bots.core.chat.flood import FloodGate
from bots.core.chat.services import Services
from bots.core.chat.sweeper import every
from bots.core.match.writer import Change
from bots.core.ports import PageSocket
from bots.core.touch.admission import Admission, Admitted
from bots.core.touch.home import HomePage
from bots.core.touch.messages import Hello
from bots.core.touch.page import Page, farewell, no_entry, send
from bots.core.touch.presence import renew
from bots.core.touch.reading import ReadingPage
from bots.core.touch.review import ReviewPage
from bots.core.touch.visit import Visit
from bots.core.wording.catalogue import best_language
from bots.core.wording.text import Audience, _
from storage.database import Transaction
from storage.db.connecting import StorageError
from storage.model.match import Match
from storage.model.person import Person
from storage.queries.touch import Stamp

logger = logging.getLogger(__name__)

P = TypeVar("P", bound=Page)

PAGES_EACH = 4
MOST_PAGES = 5000
_HELLO_SECONDS = 5.0
_POLL_SECONDS = 2.0
_TOO_OLD = _(
    "This browser is too old for the touch board. Update it, or play with the buttons in the chat."
)


class TouchPages:
    def __init__(self, services: Services) -> None:
        self._services = services
        self._admission = Admission(services)
        self._flood = FloodGate(services.clock)
        self._pages: dict[int, Page] = {}
        self._by_match: defaultdict[int, list[Visit]] = defaultdict(list)
        self._by_person: defaultdict[int, list[Page]] = defaultdict(list)
        self._listening: asyncio.Task[None] | None = None
        self._closed = False

    def __len__(self) -> int:
        return len(self._pages)

    async def serve(self, socket: PageSocket) -> None:
        """A page that is dropped without a farewell tries again later."""
        try:
            await self._serve(socket)
        except (ConnectionError, TimeoutError, ValidationError):
            pass  # Its text may quote a credential, so it is not logged.
        except StorageError as error:
            logger.warning("A touch board was dropped. %s", error)
        except Exception:
            self._services.metrics.failures.labels("bug").inc()
            logger.exception("A touch board could not be served")

    def follow(self, change: Change) -> None:
        match, database = change.after, self._services.database
        for visit in self._by_match.get(match.id, ()):
            visit.follow(match)
        if not change.before or change.before.turn != match.turn:
            for person in filter(None, (match.white, match.black)):
                for page in self._by_person.get(person.id, ()):
                    if isinstance(page, ReadingPage):
                        page.refresh()
        if database.broadcasts and match.presence.on_page:
            announce = database.note(lambda tx: tx.touch.announce(match.id, match.version))
            self._services.tasks.spawn(announce)

    def chore(self, services: Services, tx: Transaction) -> None:
        pages = list(self._pages.values())
        visits = [page.id for page in pages if isinstance(page, Visit)]
        renew(services.writer, tx, visits, services.clock.now())
        # A visit to a match hears from the match that its player has been forgotten.
        doubtful = [page for page in pages if page.admitted.link or not isinstance(page, Visit)]
        series = tx.touch.link_series({page.person.id for page in doubtful}) if doubtful else {}
        tx.afterwards(partial(self._tidy, doubtful, series))

    def close(self) -> None:
        """The pages come back to another process, so their visits are left to lapse."""
        self._closed = True
        for page in self._pages.values():
            page.end()

    async def _serve(self, socket: PageSocket) -> None:
        async with asyncio.timeout(_HELLO_SECONDS):
            text = await socket.receive()
        if text is None or self._closed or len(self) >= MOST_PAGES:
            return
        hello = Hello.model_validate_json(text)
        admitted = await self._admission.admit(hello)
        if admitted is None or self._is_banned(admitted.person):
            audience = Audience(best_language(hello.language))
            await send(
                socket, farewell(_TOO_OLD, audience) if hello.too_old else no_entry(audience)
            )
        elif not self._closed and self._admits(admitted, is_command=True):
            await self._host(self._page_for(socket, admitted))

    def _page_for(self, socket: PageSocket, admitted: Admitted) -> Page:
        if isinstance(screen := admitted.screen, Viewer):
            return Visit(self._services, socket, admitted, screen)
        if isinstance(screen, Home):
            return HomePage(self._services, socket, admitted)
        return ReviewPage(self._services, socket, admitted, screen)

    async def _host(self, page: Page) -> None:
        self._add(page)
        try:
            if isinstance(page, Visit):
                await page.arrive()
            await page.run(partial(self._admits, page.admitted, is_command=False))
        finally:
            self._remove(page)
            if isinstance(page, Visit) and not self._closed:
                self._services.tasks.spawn(page.leave())

    def _admits(self, admitted: Admitted, *, is_command: bool) -> bool:
        person = admitted.person
        within_limit = self._flood.admits(str(person.id), is_command=is_command)
        return within_limit and not self._is_banned(person)

    def _is_banned(self, person: Person) -> bool:
        return self._services.bans.covers(person.platform, person.account)

    def _add(self, page: Page) -> None:
        """The newest page wins, so that forgotten ones never lock their owner out."""
        own = self._by_person[page.person.id]
        own.append(page)
        for oldest in own[:-PAGES_EACH]:
            reason = _("Too many boards are open, so this one was closed.")
            oldest.end(farewell(reason, oldest.audience))
        self._pages[page.id] = page
        if isinstance(page, Visit):
            self._by_match[page.viewer.match.id].append(page)
            self._listening = self._listening or asyncio.create_task(self._listen())

    def _remove(self, page: Page) -> None:
        del self._pages[page.id]
        _unlist(self._by_person, page.person.id, page)
        if isinstance(page, Visit):
            _unlist(self._by_match, page.viewer.match.id, page)
        if self._listening and not self._by_match:
            self._listening.cancel()
            self._listening = None

    def _tidy(self, doubtful: Collection[Page], series: Mapping[int, int]) -> None:
        """Ends the pages whose credential no longer holds, and refreshes stale ones."""
        self._flood.forget_rested()
        for page in doubtful:
            link, current = page.admitted.link, series.get(page.person.id)
            if current is None or (link and link.series != current):
                page.end(no_entry(page.audience))
        now = self._services.clock.now()
        for page in self._pages.values():
            if page.admitted.until <= now or self._is_banned(page.person):
                page.end()
            elif isinstance(page, ReadingPage):
                page.refresh_if_stale()

    async def _listen(self) -> None:
        """For changes that other processes make. The poll covers a notice that was lost."""
        async with asyncio.TaskGroup() as group:
            group.create_task(every(_POLL_SECONDS, self._poll))
            if broadcasts := self._services.database.broadcasts:
                group.create_task(broadcasts.listen(self._hear))

    def _hear(self, match_id: int, version: int) -> None:
        if any(each.viewer.match.version < version for each in self._by_match.get(match_id, ())):
            self._services.tasks.spawn(self._refresh([match_id]))

    async def _poll(self) -> None:
        watched = list(self._by_match)
        stamps = await self._services.database.read(lambda tx: tx.touch.stamps(watched))
        behind = [
            match_id
            for match_id in watched
            for visit in self._by_match.get(match_id, ())
            if _stamp(visit.viewer.match) != stamps.get(match_id)
        ]
        if behind:
            await self._refresh(set(behind))

    async def _refresh(self, match_ids: Collection[int]) -> None:
        newest = await self._services.database.read(
            lambda tx: {match_id: tx.matches.get(match_id) for match_id in match_ids}
        )
        for match_id, match in newest.items():
            for visit in self._by_match.get(match_id, ()):
                visit.follow(match)


def _unlist(index: defaultdict[int, list[P]], key: int, page: P) -> None:
    index[key].remove(page)
    if not index[key]:
        del index[key]


def _stamp(match: Match) -> Stamp:
    white, black = (person.id if person else None for person in (match.white, match.black))
    return match.version, white, black
