"""A queue for each chat that keeps only the newest job for each message."""

import logging
from abc import ABC, abstractmethod
from collections.abc import Awaitable, Callable, Coroutine, Hashable, Mapping
from dataclasses import dataclass, field
from enum import IntEnum
from math import inf
from typing import Any

from bots.core.delivery.new_buttons import NewButtons
from bots.core.delivery.pacing import Allowance, Pacer
from bots.core.ports import Address, ChatMoved, Place, Platform, SlowDown, TryAgain
from bots.core.runtime.clock import Clock
from bots.core.runtime.metrics import Metrics
from bots.core.runtime.workers import Busy, Tasks
from storage.db.connecting import StorageError

logger = logging.getLogger(__name__)

Call = Callable[[], Awaitable[None]]

_JOBS_PER_CHAT = 40
_CHATS = 20_000
# After this many awaited boards in a row, one overdue message of another kind gets a turn.
_BOARDS_IN_A_ROW = 3
# While others are waiting, one person gets one in this many of a chat's messages.
_SHARES = 3
_FIRST_BACKOFF, _LONGEST_BACKOFF = 0.25, 30.0


class Urgency(IntEnum):
    """The value is how many seconds a job may wait before it competes with awaited boards."""

    AWAITED = 0
    REPLY = 3
    WATCHED = 12
    TIDYING = 30


class Job(ABC):
    """`key` names the message. `patience` is how many failed calls are followed by another."""

    def __init__(self, address: Address, key: Hashable, urgency: Urgency, patience: int) -> None:
        self.address = address
        self.key = key
        self.urgency = urgency
        self.patience = patience
        self.is_broadcast = False  # A new message that answers no event.
        self.in_bulk = False  # One change may queue the like of it in hundreds of chats.

    @abstractmethod
    async def prepare(self, platform: Platform) -> Call | None:
        """Get the message ready at the last moment. None if there is nothing left to send."""

    def close(self) -> None:  # noqa: B027
        """The job has left the queue, done or not."""


@dataclass(slots=True)
class _Lane:
    allowance: Allowance
    jobs: dict[Hashable, tuple[float, Job]] = field(default_factory=dict)
    running: bool = False
    failures: int = 0
    overtakings: int = 0

    def put(self, job: Job, due: float) -> None:
        """It replaces any older job for its message. A full lane drops the least urgent."""
        if older := self.jobs.get(job.key):
            due = min(due, older[0])
            older[1].close()
        self.jobs[job.key] = due, job
        if len(self.jobs) > _JOBS_PER_CHAT:
            last = max(self.jobs.values(), key=lambda entry: (entry[1].urgency, entry[0]))[1]
            self.jobs.pop(last.key)[1].close()

    def fair_due(self, job: Job, now: float) -> float:
        """A person's replies queue behind their own, and not in front of other people's."""
        asker = job.address.asker
        own = (due for due, other in self.jobs.values() if asker and other.address.asker == asker)
        return max(
            now + job.urgency, max(own, default=-inf) + _SHARES * self.allowance.pace.interval
        )

    def take(self, now: float) -> tuple[float, Job]:
        """Awaited boards go first, so that no flood of commands can hold up a game."""
        queue = sorted(self.jobs.values(), key=lambda entry: entry[0])
        awaited = next((job for _due, job in queue if job.urgency is Urgency.AWAITED), None)
        overdue = next((job for due, job in queue if job.urgency and due <= now), None)
        if awaited and overdue and self.overtakings < _BOARDS_IN_A_ROW:
            self.overtakings += 1
            return self.jobs.pop(awaited.key)
        self.overtakings = 0
        return self.jobs.pop((overdue or awaited or queue[0][1]).key)

    def put_back(self, job: Job, due: float) -> None:
        """Queue a failed job again. A newer job for the same message takes its place in line."""
        newer = self.jobs.pop(job.key, None)
        self.put(job, due)
        if newer:
            self.put(newer[1], newer[0])


class Outbox:
    def __init__(
        self,
        platforms: Mapping[str, Platform],
        clock: Clock,
        pacer: Pacer,
        tasks: Tasks,
        metrics: Metrics,
        on_moved: Callable[[Place, str], Coroutine[Any, Any, None]],
    ) -> None:
        self._platforms = platforms
        self._clock = clock
        self._pacer = pacer
        self._tasks = tasks
        self._metrics = metrics
        self._on_moved = on_moved
        self._lanes: dict[str, _Lane] = {}
        self.new_buttons = NewButtons(clock)

    def __len__(self) -> int:
        return sum(len(lane.jobs) for lane in self._lanes.values())

    def submit(self, job: Job) -> None:
        """A live message that finds no room is still owed in the database, so it comes back."""
        place = job.address.place
        platform = self._platforms.get(place.platform)
        name = _lane_name(job.address, platform)
        lane = self._lanes.get(name)
        if platform is None or (lane is None and len(self._lanes) >= _CHATS):
            job.close()
            return
        if lane is None:
            lane = self._lanes[name] = _Lane(
                self._pacer.allowance(platform, private=place.one_reader)
            )
        lane.put(job, lane.fair_due(job, self._clock.steady()))
        if not lane.running:
            lane.running = True
            self._tasks.spawn(self._drain(name, lane, platform))

    def holds(self, address: Address, key: Hashable) -> bool:
        lane = self._lanes.get(_lane_name(address, self._platforms.get(address.place.platform)))
        return lane is not None and key in lane.jobs

    def forget_rested(self) -> None:
        self.new_buttons.forget_old()
        now = self._clock.steady()
        self._lanes = {
            name: lane
            for name, lane in self._lanes.items()
            if lane.running or lane.allowance.rested_at > now
        }

    async def _drain(self, name: str, lane: _Lane, platform: Platform) -> None:
        try:
            while lane.jobs:
                in_bulk = all(job.in_bulk for _due, job in lane.jobs.values())
                async with self._pacer.turn(name, lane.allowance, in_bulk=in_bulk):
                    due, job = lane.take(self._clock.steady())
                    if await self._attempt(job, lane, platform):
                        lane.put_back(job, due)
                    else:
                        job.close()
        finally:
            lane.running = False

    async def _attempt(self, job: Job, lane: _Lane, platform: Platform) -> bool:
        """Whether the job should be tried again."""
        try:
            if call := await job.prepare(platform):
                if job.is_broadcast:
                    await self._pacer.overall_turn(platform)
                try:
                    await call()
                finally:  # The platform counts a call from its arrival, so count from its end.
                    lane.allowance.spend(self._clock.steady())
        except SlowDown as error:
            self._metrics.rate_limits.labels(platform.name).inc()
            lane.allowance.hold(self._clock.steady() + error.seconds)
            return True
        except (TryAgain, StorageError, Busy) as error:
            logger.info("A message to %s was held up: %r", platform.name, error)
            backoff = min(_FIRST_BACKOFF * 2 ** min(lane.failures, 10), _LONGEST_BACKOFF)
            lane.allowance.hold(self._clock.steady() + backoff)
            lane.failures += 1
            job.patience -= 1
            return job.patience >= 0
        except ChatMoved as error:
            self._tasks.spawn(self._on_moved(job.address.place, error.chat))
        except Exception:
            logger.exception("A message to %s could not be sent", platform.name)
            self._metrics.failures.labels("delivery").inc()
            lane.allowance.hold(self._clock.steady() + _FIRST_BACKOFF)
        lane.failures = 0
        return False


def _lane_name(address: Address, platform: Platform | None) -> str:
    # A whisper does not draw on the chat's allowance, so it need not queue behind the chat.
    whispered = platform and platform.traits.whispers and address.only_for
    own_lane = whispered and not address.place.one_reader
    return f"{address.place.key}:{address.only_for}" if own_lane else address.place.key
