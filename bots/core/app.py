"""The core, put together and offered to the adapters."""

import asyncio
import logging
from collections.abc import Callable, Sequence
from contextlib import suppress
from functools import partial

from prometheus_client import generate_latest

from bots.core.challenges import lost_chats
from bots.core.chat.bans import Bans
from bots.core.chat.dispatch import Dispatcher
from bots.core.chat.flood import FloodGate
from bots.core.chat.job_limits import JobLimits
from bots.core.chat.lagging_boards import LaggingBoards
from bots.core.chat.services import Services
from bots.core.chat.sweeper import Sweeper, every, guarded
from bots.core.chat.update_store import DatabaseUpdateStore
from bots.core.clubs.news.greeting import greet
from bots.core.coach.library.backlog import review_backlog
from bots.core.consequences import Consequences
from bots.core.delivery.boards import Boards
from bots.core.delivery.cards import Cards
from bots.core.delivery.frames import Frames
from bots.core.delivery.live import LiveMessages
from bots.core.delivery.outbox import Outbox
from bots.core.delivery.pacing import Pacer
from bots.core.delivery.posts import Posts, rights_wanted
from bots.core.delivery.removals import Removals
from bots.core.features import FEATURES
from bots.core.learning.inline_results import inline_results
from bots.core.match.writer import MatchWriter
from bots.core.owner import banning
from bots.core.owner import menu as owners_menu
from bots.core.owner.alarms import Alarms
from bots.core.ports import (
    Answer,
    Command,
    CommandInfo,
    InlineQuery,
    InlineResult,
    PageSocket,
    Place,
    Platform,
    Press,
    User,
)
from bots.core.runtime.clock import Clock
from bots.core.runtime.metrics import Metrics
from bots.core.runtime.workers import Tasks, Workers
from bots.core.subjects import FeatureSubjects
from bots.core.touch.pages import TouchPages
from bots.core.wording.catalogue import best_language, languages
from bots.core.wording.text import Audience
from engine import computer
from storage.database import Database

logger = logging.getLogger(__name__)

_SWEEP_SECONDS = 1.0
_CHORE_SECONDS = 4.0
# Heroku kills a process 30 s after asking it to stop. Whatever is left stays owed.
_DRAIN_SECONDS = 5.0


class Barpoint:
    def __init__(
        self,
        database: Database,
        platforms: Sequence[Platform],
        clock: Clock,
        *,
        processes: bool = False,
        public_url: str = "",
        owners: frozenset[str] = frozenset(),
    ) -> None:
        by_name = {platform.name: platform for platform in platforms}
        workers, tasks, metrics = Workers(processes=processes), Tasks(), Metrics(by_name)
        pacer = Pacer(clock, database.chat_locks)
        self._outbox = Outbox(by_name, clock, pacer, tasks, metrics, self.chat_moved)
        posts = Posts(self._outbox, workers)
        self._frames = frames = Frames(database, clock, workers, public_url)
        removals = Removals(database, clock, self._outbox)
        live = LiveMessages(database, clock, self._outbox, posts, metrics, frames, removals)
        self.services = services = Services(
            by_name,
            database,
            clock,
            MatchWriter(database, clock),
            live,
            Boards(database, clock, live),
            Cards(clock, live),
            posts,
            removals,
            workers,
            JobLimits(),
            tasks,
            metrics,
            FloodGate(clock),
            Bans(owners),
            public_url,
            self.commands,
        )
        self._pages = TouchPages(services)
        lagging = LaggingBoards(services)
        # These two call the features, which use the services, so they are given to them last.
        services.writer.consequences = consequences = Consequences(services, self._pages, lagging)
        live.subjects = FeatureSubjects(services, consequences.alerts)
        self._dispatcher = Dispatcher(services, FEATURES, owners_menu.router)
        self.updates = DatabaseUpdateStore(database, clock)
        self.sweeper = Sweeper(services, lagging, [*FEATURES.chores, self._pages.chore])
        self._online: set[str] = set()

    @property
    def languages(self) -> Sequence[str]:
        return languages()

    @property
    def owners(self) -> frozenset[str]:
        return self.services.bans.owners

    def commands(self, language: str) -> Sequence[CommandInfo]:
        audience = Audience(best_language(language))
        return [command.info(audience) for command in FEATURES.commands.values()]

    async def handle(
        self, event: Command | Press, on_lengthy: Callable[[], None] | None = None
    ) -> Answer:
        return await self._dispatcher.handle(event, on_lengthy)

    def refuses(self, event: Command | Press) -> bool:
        return self.services.bans.refuses(event)

    async def offer_inline(self, platform: str, query: InlineQuery) -> Sequence[InlineResult]:
        if self.services.bans.covers(platform, query.sender.id):
            return []
        if not self.services.flood.admits(f"{platform}:{query.sender.id}", is_command=False):
            return []
        results: list[InlineResult] = []

        async def gather() -> None:
            work = partial(inline_results, self.services, self.services.platforms[platform], query)
            results.extend(await self.services.database.write(work))

        await guarded(gather)
        return results

    async def frame(self, token: str) -> bytes | None:
        """The JPEG that an inline board's address stands for, while that is fresh."""
        return await self._frames.content(token)

    async def language_of(self, platform: str, user: User) -> str | None:
        person = await self.services.database.read(lambda tx: tx.people.find(platform, user.id))
        return person.language if person else None

    async def serve_page(self, socket: PageSocket) -> None:
        await self._pages.serve(socket)

    async def chat_joined(self, place: Place, language: str) -> None:
        if self.services.bans.covers_chat(place):
            await guarded(partial(banning.leave_again, self.services, place))
        else:
            await guarded(partial(greet, self.services, place, language))

    async def chat_moved(self, place: Place, chat: str) -> None:
        await guarded(partial(banning.follow_move, self.services, place, chat))
        await guarded(partial(lost_chats.chat_moved, self.services, place, chat))

    async def chat_closed(self, place: Place) -> None:
        await guarded(partial(lost_chats.chat_closed, self.services, place))

    async def repost(self, place: Place) -> None:
        await guarded(partial(lost_chats.repost, self.services, place))

    def missing_rights(self, rights: Sequence[str], language: str) -> str:
        return rights_wanted(tuple(rights)).plain(Audience(best_language(language)))

    def note_rate_limit(self, platform: str) -> None:
        self.services.metrics.rate_limits.labels(platform).inc()

    async def run(self) -> None:
        """Do the scheduled work until cancelled."""
        self.services.tasks.spawn(self.services.workers.quick.run(computer.warm_up))
        await asyncio.gather(
            every(_CHORE_SECONDS, self._chores),
            every(_SWEEP_SECONDS, self._sweep),
            every(_CHORE_SECONDS, partial(review_backlog, self.services)),
            Alarms(self.services).run(),
        )

    async def close(self, patience: float = _DRAIN_SECONDS) -> None:
        """Send what can be sent soon, then stop."""
        self._pages.close()
        with suppress(TimeoutError):
            await asyncio.wait_for(self.services.tasks.finish(), patience)
        await self.services.tasks.cancel()
        await asyncio.to_thread(self.services.workers.close)

    async def health(self) -> dict[str, bool]:
        """Whether the database takes writes, and whether each platform is connected."""
        health = {name: platform.online for name, platform in self.services.platforms.items()}
        return {"database": await self.services.database.is_healthy(), **health}

    def metrics(self) -> bytes:
        services = self.services
        depths = {pool.name: pool.waiting for pool in services.workers.pools}
        depths |= {"outbox": len(self._outbox), "database": services.database.waiting}
        for queue, depth in (
            depths | {"tasks": len(services.tasks), "pages": len(self._pages)}
        ).items():
            services.metrics.queue_depth.labels(queue).set(depth)
        return generate_latest(services.metrics.registry)

    async def _sweep(self) -> None:
        online = set(self.services.online)
        for name in online - self._online:
            logger.info("Playing on %s", name)
        self._online = online
        await self.sweeper.sweep()

    async def _chores(self) -> None:
        self._outbox.forget_rested()
        self.services.flood.forget_rested()
        await self.sweeper.chores()
