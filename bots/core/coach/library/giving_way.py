"""Runs reviews a step at a time, so that work which nobody is waiting for holds nobody up."""

import asyncio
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
# An import takes a step this often however busy the bot is, so that it does end.
_IMPORT_WAITS_SECONDS = 1.0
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
        for _look in range(round(_IMPORT_WAITS_SECONDS / _LOOK_AGAIN_SECONDS)):
            if not _is_in_demand(workers):
                break
            await asyncio.sleep(_LOOK_AGAIN_SECONDS)
        return await workers.background.run(job)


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
