"""All the touch boards that are open in this process."""

import asyncio
import logging
from collections import defaultdict
from collections.abc import Collection
from functools import partial

from pydantic import ValidationError

from bots.core.chat.flood import FloodGate
from bots.core.chat.services import Services
from bots.core.chat.sweeper import every
from bots.core.match.writer import Change
from bots.core.ports import PageSocket
from bots.core.touch.admission import Admission, Admitted
from bots.core.touch.coaching import AnotherPuzzle, Coach, Hint
from bots.core.touch.messages import Hello
from bots.core.touch.presence import renew
from bots.core.touch.visit import Visit, farewell, no_entry, send
from bots.core.wording.catalogue import best_language
from bots.core.wording.text import Audience, _
from storage.database import Transaction
from storage.db.connecting import StorageError
from storage.model.match import Match
from storage.queries.touch import Stamp

logger = logging.getLogger(__name__)

PAGES_EACH = 4
MOST_PAGES = 5000
_HELLO_SECONDS = 5.0
_POLL_SECONDS = 2.0


class TouchPages:
    def __init__(self, services: Services, hint: Hint, another_puzzle: AnotherPuzzle) -> None:
        self._services = services
        self._coach = Coach(hint, another_puzzle)
        self._admission = Admission(services)
        self._flood = FloodGate(services.clock)
        self._visits: dict[int, Visit] = {}
        self._by_match: defaultdict[int, list[Visit]] = defaultdict(list)
        self._by_person: defaultdict[int, list[Visit]] = defaultdict(list)
        self._listening: asyncio.Task[None] | None = None
        self._closed = False

    def __len__(self) -> int:
        return len(self._visits)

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
        if database.broadcasts and match.presence.on_page:
            announce = database.note(lambda tx: tx.touch.announce(match.id, match.version))
            self._services.tasks.spawn(announce)

    def chore(self, services: Services, tx: Transaction) -> None:
        renew(services.writer, tx, list(self._visits), services.clock.now())
        tx.afterwards(self._tidy)

    def close(self) -> None:
        """The pages come back to another process, so their visits are left to lapse."""
        self._closed = True
        for visit in self._visits.values():
            visit.end()

    async def _serve(self, socket: PageSocket) -> None:
        async with asyncio.timeout(_HELLO_SECONDS):
            text = await socket.receive()
        if text is None or self._closed or len(self) >= MOST_PAGES:
            return
        hello = Hello.model_validate_json(text)
        admitted = await self._admission.admit(hello)
        if admitted is None:
            await send(socket, no_entry(Audience(best_language(hello.language))))
        elif not self._closed and self._admits(admitted, is_command=True):
            visit = Visit(self._services, self._coach, socket, admitted, hello.language)
            await self._host(visit, admitted)

    async def _host(self, visit: Visit, admitted: Admitted) -> None:
        self._add(visit)
        try:
            await visit.arrive()
            await visit.run(partial(self._admits, admitted, is_command=False))
        finally:
            self._remove(visit)
            if not self._closed:
                self._services.tasks.spawn(visit.leave())

    def _admits(self, admitted: Admitted, *, is_command: bool) -> bool:
        return self._flood.admits(str(admitted.viewer.person.id), is_command=is_command)

    def _add(self, visit: Visit) -> None:
        """The newest page wins, so that forgotten ones never lock their owner out."""
        own = self._by_person[visit.viewer.person.id]
        own.append(visit)
        for oldest in own[:-PAGES_EACH]:
            reason = _("Too many boards are open, so this one was closed.")
            oldest.end(farewell(reason, oldest.audience))
        self._visits[visit.id] = visit
        self._by_match[visit.viewer.match.id].append(visit)
        self._listening = self._listening or asyncio.create_task(self._listen())

    def _remove(self, visit: Visit) -> None:
        del self._visits[visit.id]
        viewer = visit.viewer
        for index, key in ((self._by_match, viewer.match.id), (self._by_person, viewer.person.id)):
            index[key].remove(visit)
            if not index[key]:
                del index[key]
        if self._listening and not self._visits:
            self._listening.cancel()
            self._listening = None

    def _tidy(self) -> None:
        self._flood.forget_rested()
        now = self._services.clock.now()
        for visit in self._visits.values():
            if visit.until <= now:
                visit.end()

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


def _stamp(match: Match) -> Stamp:
    white, black = (person.id if person else None for person in (match.white, match.black))
    return match.version, white, black
