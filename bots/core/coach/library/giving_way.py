"""Runs reviews a step at a time, so that work which nobody is waiting for holds nobody up."""

import asyncio
import time
from collections.abc import Awaitable, Callable, Container
from dataclasses import replace
from enum import Enum, auto
from functools import partial
from typing import TypeVar

from bots.core.runtime.locks import Locks
from bots.core.runtime.workers import Workers
from engine.game import GameRecord
from engine.position import Position
from engine.review import Note, review_step

T = TypeVar("T")

_LOOK_AGAIN_SECONDS = 0.05
# However busy the bot is, imports get about this share of one worker, so that they do end.
_LEAST_SHARE = 0.03
_SHORTEST_WAIT_SECONDS, _LONGEST_WAIT_SECONDS = 2.0, 10.0
# Past this many, single files queue like imports, which leaves the pool room for other requests.
_MOST_AWAITED = 15
_DECIMALS = 4

# A lock serves its waiters in order, so those who share one take a step each in turn.
_queues = Locks()


class Priority(Enum):
    AWAITED = auto()  # One match, whose sender is watching.
    IMPORT = auto()
    SPARE_TIME = auto()


async def run_step(workers: Workers, priority: Priority, job: Callable[[], T]) -> T:
    if priority is Priority.AWAITED and workers.background.waiting < _MOST_AWAITED:
        return await workers.background.run(job)
    if priority is Priority.SPARE_TIME:
        while _is_in_demand(workers) or _queues[workers].locked():  # noqa: ASYNC110
            await asyncio.sleep(_LOOK_AGAIN_SECONDS)
        return await workers.background.run(job)
    async with _queues[workers]:
        await _give_way(workers, _SHORTEST_WAIT_SECONDS)
        began = time.monotonic()
        value = await workers.background.run(job)
        # A step can take up to a second, so the longer it took, the longer it gives way.
        await _give_way(
            workers, min((time.monotonic() - began) / _LEAST_SHARE, _LONGEST_WAIT_SECONDS)
        )
        return value


async def _give_way(workers: Workers, seconds: float) -> None:
    """Waits for as long as others need the workers, but no longer than this."""
    for _look in range(round(seconds / _LOOK_AGAIN_SECONDS)):
        if not _is_in_demand(workers):
            return
        await asyncio.sleep(_LOOK_AGAIN_SECONDS)


def _is_in_demand(workers: Workers) -> bool:
    """Whether someone is waiting for a review, for advice or for the computer's move."""
    searches = (workers.background, workers.expert, workers.hard, workers.hints, workers.coach)
    return any(pool.waiting for pool in (*searches, workers.deep))


async def review_in_steps(
    workers: Workers,
    priority: Priority,
    record: GameRecord,
    withheld: Container[Position] = (),
    after_step: Callable[[float], Awaitable[None]] | None = None,
) -> list[Note]:
    """Decisions in `withheld` positions go unjudged, or the totals would give their cost away."""
    notes: list[Note] = []
    game = record.start
    for index, action in enumerate(record.actions):
        judged = game.position not in withheld
        note, game = await run_step(workers, priority, partial(review_step, index, game, action))
        notes.append(_rounded(note if judged else note.unjudged()))
        if after_step:
            await after_step(len(notes) / len(record.actions))
    return notes


def _rounded(note: Note) -> Note:
    """The further digits mean nothing, and would double the size of a library."""
    match = note.white_wins_match and round(note.white_wins_match, _DECIMALS)
    wins, luck = round(note.white_wins, _DECIMALS), round(note.luck, _DECIMALS)
    return replace(note, white_wins=wins, luck=luck, white_wins_match=match)
