"""What time alone brings about, and whatever a crash or another process left owing."""

import asyncio
import logging
from collections.abc import Awaitable, Callable
from functools import partial

from bots.core.chat.lagging_boards import LaggingBoards
from bots.core.chat.services import Services
from bots.core.match.kinds import closing_time
from bots.core.match.time_limits import BETWEEN_HEARTBEATS
from bots.core.match.timing import tick
from bots.core.match.turns import concede
from bots.core.match.writer import TAKEOVER_SECONDS
from engine.position import Side
from storage.database import Transaction
from storage.db.connecting import StorageError
from storage.model.clocks import Stage
from storage.model.ending import Closure
from storage.model.match import Match
from storage.queries.housekeeping import HEARTBEAT_GRACE

logger = logging.getLogger(__name__)

# Long enough for the process that saved a change to have shown it.
_BOARD_OVERDUE = 3.0
_BOARDS, _MATCHES = 500, 100


class Sweeper:
    """Any number of processes may sweep: each piece of work is claimed by a write."""

    def __init__(self, services: Services) -> None:
        self._services = services
        self._started_at = services.clock.now()
        self._head_start = TAKEOVER_SECONDS
        self._served: set[str] = set()
        self._lagging = LaggingBoards(services)
        services.writer.watchers.append(self._lagging.follow)

    async def sweep(self) -> None:
        services, now = self._services, self._services.clock.now()
        online = [name for name, platform in services.platforms.items() if platform.online]
        # What was owing when this process started need not wait for the one that it replaced.
        overdue = max(now - _BOARD_OVERDUE, self._started_at)
        horizon, self._head_start = now + self._head_start, 0.0
        views, due = await services.database.read(
            lambda tx: (tx.views.owed(online, overdue, _BOARDS), tx.matches.due(horizon, _MATCHES))
        )
        for match_id in due:
            await guarded(partial(services.writer.change, match_id, self._wake))
        for view in views:
            services.boards.deliver(view)
        await self._lagging.catch_up()

    async def chores(self) -> None:
        services = self._services
        online = {name for name, platform in services.platforms.items() if platform.online}

        def work(tx: Transaction) -> None:
            now = services.clock.now()
            for name in sorted(online):
                # After a restart or a lost connection, even a short silence was an outage.
                grace = HEARTBEAT_GRACE if name in self._served else BETWEEN_HEARTBEATS
                tx.housekeeping.beat(name, now, grace)
            tx.housekeeping.drop_expired(now)

        await services.database.write(work)
        self._served = online
        for chore in services.chores:
            await guarded(partial(services.database.write, partial(chore, services)))

    def _wake(self, tx: Transaction, match: Match) -> None:
        """Saving is what hands an owed turn to the computer, and sets the next time to look."""
        now = self._services.clock.now()
        after = tick(tx, match, now)
        if (closing := closing_time(match)) and now >= closing:
            after = concede(match, Side.WHITE, Closure.TIMED_OUT)
        ran_out = any(
            wait.stage is Stage.EXPIRED
            for wait in set(after.clocks.waits) - set(match.clocks.waits)
        )
        self._services.writer.save(tx, match, after, redraw=ran_out)


async def guarded(work: Callable[[], Awaitable[object]]) -> None:
    """One failure must not end the rounds."""
    try:
        await work()
    except StorageError as error:
        logger.warning("Scheduled work was put off. %s", error)
    except Exception:
        logger.exception("Scheduled work failed")


async def every(seconds: float, work: Callable[[], Awaitable[object]]) -> None:
    while True:
        await guarded(work)
        await asyncio.sleep(seconds)
