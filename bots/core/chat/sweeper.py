"""Does the work that falls due with time, and any that a crash or another process left undone."""

import asyncio
import logging
from collections.abc import Awaitable, Callable, Sequence
from functools import partial

from bots.core.chat.heartbeat import Heartbeat
from bots.core.chat.lagging_boards import LaggingBoards
from bots.core.chat.router import Chore
from bots.core.chat.services import Services
from bots.core.delivery.live import PUT_OFF_SECONDS, Live
from bots.core.delivery.removals import KEPT_SECONDS
from bots.core.match.kinds import closing_time
from bots.core.match.timing import tick
from bots.core.match.turns import concede
from bots.core.match.writer import TAKEOVER_SECONDS
from engine.position import Side
from storage.database import Transaction
from storage.db.connecting import StorageError
from storage.model.clocks import Stage
from storage.model.ending import Closure

logger = logging.getLogger(__name__)

# Long enough for the process that saved a change to have shown it.
_OVERDUE_SECONDS = 3.0
_MESSAGES, _MATCHES = 500, 100


class Sweeper:
    """Any number of processes may sweep: each piece of work is claimed by a write."""

    def __init__(self, services: Services, lagging: LaggingBoards, chores: Sequence[Chore]) -> None:
        self._services = services
        self._lagging = lagging
        self._chores = chores
        self._started_at = services.clock.now()
        self._head_start = TAKEOVER_SECONDS
        self._heartbeat = Heartbeat(services)

    async def sweep(self) -> None:
        services, now = self._services, self._services.clock.now()
        online = services.online
        # Work that was left from before this process started is done at once.
        overdue = max(now - _OVERDUE_SECONDS, self._started_at)
        horizon, self._head_start = now + self._head_start, 0.0
        boards, cards, removals, due = await services.database.read(
            lambda tx: (
                tx.views.owed(online, overdue, _MESSAGES),
                tx.notices.owed(online, now, _MESSAGES),
                tx.removals.owed(online, overdue, _MESSAGES),
                tx.matches.due(horizon, _MATCHES),
            )
        )
        # Nobody's time may run out between a refused move and the heartbeat that stops the clocks.
        for match_id in [] if self._heartbeat.behind else due:
            async with services.writer.locks[match_id]:
                await guarded(partial(services.database.write, partial(self._wake, match_id)))
        owed: list[Live] = [*boards, *cards]
        for message in owed:
            services.live.deliver(message)
        for removal in removals:
            services.removals.deliver(removal)
        await self._lagging.catch_up()

    async def chores(self) -> None:
        await self._heartbeat.beat()
        for chore in (_drop_expired, *self._chores):
            await guarded(partial(self._services.database.write, partial(chore, self._services)))

    def _wake(self, match_id: int, tx: Transaction) -> None:
        if not tx.attempt(partial(self._move_on, tx, match_id)):
            tx.matches.put_off(match_id, self._services.clock.now() + PUT_OFF_SECONDS)

    def _move_on(self, tx: Transaction, match_id: int) -> None:
        """Even an unchanged match is saved, since that starts the computer and the next timer."""
        if not (match := tx.matches.get(match_id)):
            return
        now = self._services.clock.now()
        after = tick(tx, match, now)
        if (closing := closing_time(match)) and now >= closing:
            after = concede(match, Side.WHITE, Closure.TIMED_OUT)
        ran_out = any(
            wait.stage is Stage.EXPIRED
            for wait in set(after.clocks.waits) - set(match.clocks.waits)
        )
        self._services.writer.save(tx, match, after, redraw=ran_out)


def _drop_expired(services: Services, tx: Transaction) -> None:
    now = services.clock.now()
    tx.housekeeping.drop_expired(now)
    tx.notices.drop_expired(now)
    tx.removals.drop_older(now - KEPT_SECONDS)


async def guarded(work: Callable[[], Awaitable[object]]) -> None:
    """Log a failure and carry on, so that scheduled work does not stop for good."""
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
