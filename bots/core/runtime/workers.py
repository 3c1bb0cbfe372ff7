"""Where work goes that must not hold up the event loop."""

import asyncio
import logging
import os
from collections.abc import Callable, Coroutine
from concurrent.futures import BrokenExecutor, Executor
from functools import partial
from multiprocessing import active_children
from multiprocessing.process import BaseProcess
from typing import Any, TypeVar

from bots.core.runtime.executors import nice_thread, thread
from bots.core.runtime.worker_process import child_process, tidily
from engine.levels import Level
from storage.db.connecting import StorageError

T = TypeVar("T")
logger = logging.getLogger(__name__)

_ATTEMPTS = 2
# Many times what the slowest turn or review takes, even on a crowded machine.
_EXPERT_SECONDS = 60
_BACKGROUND_SECONDS = 300


class Busy(Exception):
    """A queue is full, or its worker keeps dying or has hung."""


class Pool:
    """One worker with a bounded queue. The worker starts with the first job."""

    def __init__(self, name: str, capacity: int, start: Callable[[str], Executor]) -> None:
        self.name = name
        self.waiting = 0
        self._capacity = capacity
        self._start = start
        self._executor: Executor | None = None

    async def run(self, work: Callable[[], T]) -> T:
        if self.waiting >= self._capacity:
            raise Busy
        self.waiting += 1
        try:
            return await self._run(work)
        finally:
            self.waiting -= 1

    def close(self) -> None:
        if self._executor:
            self._executor.shutdown(cancel_futures=True)

    async def _run(self, work: Callable[[], T]) -> T:
        self._executor = self._executor or self._start(self.name)
        return await asyncio.get_running_loop().run_in_executor(self._executor, work)


class ProcessPool(Pool):
    """Its worker is a child process, which is replaced if it dies or takes over `seconds`."""

    def __init__(self, name: str, capacity: int, seconds: float) -> None:
        super().__init__(name, capacity, lambda _: child_process())
        self._seconds = seconds
        self._turn = asyncio.Lock()  # So that the time spent in the queue does not count.
        self._child: BaseProcess | None = None

    def close(self) -> None:
        if self._child:
            self._child.kill()
        super().close()
        self._executor = self._child = None

    async def _run(self, work: Callable[[], T]) -> T:
        async with self._turn:
            for _ in range(_ATTEMPTS):
                try:
                    if self._child is None:
                        pid = await super()._run(os.getpid)
                        self._child = next((c for c in active_children() if c.pid == pid), None)
                    job = super()._run(partial(tidily, work))
                    return await asyncio.wait_for(job, self._seconds)
                except BrokenExecutor:
                    logger.warning("The %s worker died, and is started again", self.name)
                    self.close()
                except TimeoutError:
                    logger.error("The %s worker hung for %g s: killed", self.name, self._seconds)
                    self.close()
                    break
        raise Busy


class Workers:
    """Each kind of job has its own pool, so slow jobs cannot hold up quick ones.

    With `processes`, the two slowest kinds run outside this process. Their jobs must then be
    picklable, and come from modules that import neither storage nor a platform's library.
    """

    def __init__(self, *, processes: bool = False) -> None:
        def apart(name: str, capacity: int, seconds: float) -> Pool:
            if processes:
                return ProcessPool(name, capacity, seconds)
            return Pool(name, capacity, nice_thread)

        self.drawing = Pool("drawing", 2000, thread)  # Only the boards of running games.
        self.figures = Pool("figures", 500, thread)
        self.quick = Pool("quick", 1000, thread)
        self.hard = Pool("hard", 500, nice_thread)
        self.hints = Pool("hints", 40, nice_thread)  # A player is waiting for these.
        self.coach = Pool("coach", 40, nice_thread)
        self.deep = Pool("deep", 40, nice_thread)  # Long searches that release the GIL.
        self.expert = apart("expert", 200, _EXPERT_SECONDS)
        self.background = apart("background", 40, _BACKGROUND_SECONDS)
        self.pools = [pool for pool in vars(self).values() if isinstance(pool, Pool)]

    def thinking(self, level: Level | None, *, racing: bool) -> Pool:
        """Every level searches in a race, and each thread that ever searches keeps 10 MB for it."""
        if level is Level.EXPERT:
            return self.expert
        return self.hard if level is Level.HARD or racing else self.quick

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
