"""Where work goes that must not hold up the event loop."""

import asyncio
import logging
from abc import ABC, abstractmethod
from collections.abc import Callable, Coroutine
from concurrent.futures import Executor
from typing import Any, TypeVar

from anyio import BrokenWorkerProcess

from bots.core.runtime.executors import nice_thread, thread
from bots.core.runtime.worker_process import run_in_child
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


class Pool(ABC):
    """One worker with a bounded queue."""

    def __init__(self, name: str, capacity: int) -> None:
        self.name = name
        self.waiting = 0
        self._capacity = capacity

    async def run(self, work: Callable[[], T]) -> T:
        if self.waiting >= self._capacity:
            raise Busy
        self.waiting += 1
        try:
            return await self._run(work)
        finally:
            self.waiting -= 1

    @abstractmethod
    async def _run(self, work: Callable[[], T]) -> T: ...


class ThreadPool(Pool):
    def __init__(self, name: str, capacity: int, start: Callable[[str], Executor]) -> None:
        super().__init__(name, capacity)
        self._executor = start(name)

    def close(self) -> None:
        self._executor.shutdown(cancel_futures=True)

    async def _run(self, work: Callable[[], T]) -> T:
        return await asyncio.get_running_loop().run_in_executor(self._executor, work)


class ProcessPool(Pool):
    """Runs one job at a time in a child process, and kills one that takes over `seconds`."""

    def __init__(self, name: str, capacity: int, seconds: float) -> None:
        super().__init__(name, capacity)
        self._seconds = seconds
        self._turn = asyncio.Lock()

    async def _run(self, work: Callable[[], T]) -> T:
        async with self._turn:
            for _ in range(_ATTEMPTS):
                try:
                    async with asyncio.timeout(self._seconds):
                        return await run_in_child(work)
                except BrokenWorkerProcess:
                    logger.warning("The %s worker died, and is started again", self.name)
                except TimeoutError:
                    logger.error("The %s worker hung for %g s: killed", self.name, self._seconds)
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
            return ThreadPool(name, capacity, nice_thread)

        self.drawing = ThreadPool("drawing", 2000, thread)  # Only the boards of running games.
        self.figures = ThreadPool("figures", 500, thread)
        self.quick = ThreadPool("quick", 1000, thread)
        self.hard = ThreadPool("hard", 500, nice_thread)
        self.hints = ThreadPool("hints", 40, nice_thread)  # A player is waiting for these.
        self.coach = ThreadPool("coach", 40, nice_thread)
        self.deep = ThreadPool("deep", 40, nice_thread)  # Long searches that release the GIL.
        self.expert = apart("expert", 200, _EXPERT_SECONDS)
        self.background = apart("background", 40, _BACKGROUND_SECONDS)
        self.pools = [pool for pool in vars(self).values() if isinstance(pool, Pool)]

    def thinking(self, level: Level | None) -> Pool:
        if level is Level.EXPERT:
            return self.expert
        return self.hard if level is Level.HARD else self.quick

    def close(self) -> None:
        """The child processes end with the event loop."""
        for pool in self.pools:
            if isinstance(pool, ThreadPool):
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
