"""The one way in which a match is saved, so that every change has the same consequences."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace
from functools import partial
from typing import Protocol

from bots.core.match.course.trying import judged
from bots.core.match.kinds import closing_time
from bots.core.match.newcomers import seat_newcomers
from bots.core.match.puzzles import closed_once_answered
from bots.core.match.recording import record
from bots.core.match.timing import retime
from bots.core.match.turns import owed, settle
from bots.core.runtime.clock import Clock
from bots.core.runtime.locks import Locks
from storage.database import Database, Transaction
from storage.model.match import Match
from storage.queries.views import Seating, View

# The process that saved a turn makes the computer's reply. After this long, any process may.
TAKEOVER_SECONDS = 5.0


@dataclass(frozen=True, slots=True)
class Change:
    """A committed save, with the views that it left out of date."""

    before: Match | None
    after: Match
    views: Sequence[View]
    lagging: bool = False  # The chat boards of people on the touch board were not redrawn.


class Consequences(Protocol):
    """What the features do about a save. `bots.core.consequences` lists it."""

    def in_transaction(self, tx: Transaction, before: Match, after: Match) -> None: ...

    def once_committed(self, change: Change) -> None: ...


class MatchWriter:
    consequences: Consequences

    def __init__(self, database: Database, clock: Clock) -> None:
        self._database = database
        self._clock = clock
        self.locks = Locks()

    def start(self, tx: Transaction, match: Match, *seatings: Seating) -> Match:
        now = self._clock.now()
        match = replace(settle(seat_newcomers(tx, match, seatings)), played_at=now)
        match = self._scheduled(tx, None, match)
        tx.matches.add(match)
        views = [tx.views.add(match.id, seating, now) for seating in seatings]
        tx.afterwards(partial(self.consequences.once_committed, Change(None, match, views)))
        return match

    def save(self, tx: Transaction, before: Match, after: Match, *, redraw: bool = True) -> Match:
        now = self._clock.now()
        after = record(tx, before, settle(judged(closed_once_answered(after))), now)
        if (after.turn, after.draft, after.ready) != (before.turn, before.draft, before.ready):
            after = replace(after, played_at=now)
        after = tx.matches.update(before, self._scheduled(tx, before, after))
        shows = redraw or after.turn != before.turn or after.clocks.away != before.clocks.away
        change = _owing_boards(tx, before, after, now) if shows else Change(before, after, [])
        tx.afterwards(partial(self.consequences.once_committed, change))
        self.consequences.in_transaction(tx, before, after)
        return after

    async def change(self, match_id: int, work: Callable[[Transaction, Match], object]) -> None:
        """Lock a match and change it, for work that nobody asked for. A deleted one is skipped."""

        def if_still_there(tx: Transaction) -> None:
            if match := tx.matches.get(match_id):
                work(tx, match)

        async with self.locks[match_id]:
            await self._database.write(if_still_there)

    def _scheduled(self, tx: Transaction, before: Match | None, after: Match) -> Match:
        now = self._clock.now()
        after, times = retime(tx, before, after, now)
        if owed(after):
            times.append(now + TAKEOVER_SECONDS)
        if closing := closing_time(after):
            times.append(closing)
        wake_at = min(times, default=None)
        return after if wake_at == after.wake_at else replace(after, wake_at=wake_at)


def _owing_boards(tx: Transaction, before: Match, after: Match, now: float) -> Change:
    """Mark the boards as out of date, except mid-game those of people on the touch board."""
    # A new game is always drawn, so that the chat has its dice hash before its rolls.
    mid_game = before.number == after.number and not (after.finished or after.game.result)
    if not (after.presence.touching and mid_game):
        return Change(before, after, tx.views.owe_match(after.id, now))
    moving = before.turn == after.turn and before.draft != after.draft
    # The single steps of a turn on the page are not worth an edit, even of a group's board.
    if moving and after.game.on_roll in after.presence.touching:
        return Change(before, after, [], lagging=True)
    views = tx.views.owe_match(after.id, now, except_for=after.presence.touching)
    return Change(before, after, views, lagging=True)
