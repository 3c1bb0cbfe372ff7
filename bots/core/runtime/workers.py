"""Where work goes that must not hold up the event loop."""

import asyncio
import logging
from collections.abc import Callable, Coroutine
from concurrent.futures import BrokenExecutor, Executor
from typing import Any, TypeVar

from bots.core.runtime.executors import nice_thread, thread
from bots.core.runtime.worker_process import WorkerProcess
from engine.levels import Level
from storage.db.connecting import StorageError

T = TypeVar("T")
logger = logging.getLogger(__name__)

_ATTEMPTS = 2


class Busy(Exception):
    """A queue is full, or its worker keeps dying."""


class Pool:
    """One worker with a bounded queue."""

    def __init__(self, name: str, capacity: int, start: Callable[[str], Executor]) -> None:
        self.name = name
        self.waiting = 0
        self._capacity = capacity
        self._executor = start(name)

    async def run(self, work: Callable[[], T]) -> T:
        if self.waiting >= self._capacity:
            raise Busy
        self.waiting += 1
        try:
            return await self._run(work)
        finally:
            self.waiting -= 1

    def close(self) -> None:
        self._executor.shutdown(cancel_futures=True)

    async def _run(self, work: Callable[[], T]) -> T:
        for _ in range(_ATTEMPTS):
            try:
                return await asyncio.get_running_loop().run_in_executor(self._executor, work)
            except BrokenExecutor:
                logger.warning("The %s worker died, and is started again", self.name)
        raise Busy


class Workers:
    """A pool for each cost, so that a crowd of the dear kind delays only itself.

    With `processes`, the two dearest run outside this process. Their jobs must then be
    picklable, and come from modules that import neither storage nor a platform's library.
    """

    def __init__(self, *, processes: bool = False) -> None:
        apart = WorkerProcess if processes else nice_thread
        self.drawing = Pool("drawing", 2000, thread)  # The boards of running games, and no more.
        self.figures = Pool("figures", 500, thread)
        self.quick = Pool("quick", 1000, thread)
        self.hard = Pool("hard", 500, nice_thread)
        self.hints = Pool("hints", 40, nice_thread)  # A player is waiting at the board for these.
        self.coach = Pool("coach", 40, nice_thread)
        self.deep = Pool("deep", 40, nice_thread)  # Searches of seconds, which let go of the GIL.
        self.expert = Pool("expert", 200, apart)
        self.background = Pool("background", 40, apart)
        self.pools = [pool for pool in vars(self).values() if isinstance(pool, Pool)]

    def thinking(self, level: Level | None) -> Pool:
        if level is Level.EXPERT:
            return self.expert
        return self.hard if level is Level.HARD else self.quick

    def close(self) -> None:
        for pool in self.pools:
            pool.close()


class Tasks:
    """Work that goes on after its event has been answered."""

    def __init__(self) -> None:
        self._running: set[asyncio.Task[Any]] = set()

    def __len__(self) -> int:
        return len(self._running)

    def spawn(self, work: Coroutine[Any, Any, object]) -> None:
        self._start(work)

    async def see_through(self, work: Coroutine[Any, Any, T]) -> T:
        """Wait for work that goes on even if the one who waits is cancelled."""
        return await asyncio.shield(self._start(work))

    async def finish(self) -> None:
        """Wait until nothing is running, including whatever is spawned meanwhile."""
        while self._running:
            await asyncio.wait(self._running)

    async def cancel(self) -> None:
        while self._running:
            for task in self._running:
                task.cancel()
            await asyncio.wait(self._running)

    def _start(self, work: Coroutine[Any, Any, T]) -> asyncio.Task[T]:
        task = asyncio.create_task(work)
        self._running.add(task)
        task.add_done_callback(self._done)
        return task

    def _done(self, task: asyncio.Task[Any]) -> None:
        self._running.discard(task)
        error = None if task.cancelled() else task.exception()
        if isinstance(error, StorageError | Busy):
            logger.warning("Background work was put off: %r", error)
        elif error:
            logger.error("Background work failed", exc_info=error)
