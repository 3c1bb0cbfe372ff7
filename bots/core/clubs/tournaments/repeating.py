"""Opening a tournament, and the next of a series that repeats every week or month."""

from calendar import monthrange
from dataclasses import replace
from datetime import datetime, timedelta
from itertools import count

from bots.core.chat.services import Services
from bots.core.clubs.tournaments.messages import CARD
from bots.core.clubs.tournaments.rules import deadlines, limits
from bots.core.clubs.tournaments.screens.times import Times
from bots.core.match import turns
from storage.database import Transaction
from storage.model.tournament import Repeat, Status, Tournament
from storage.queries.repository import new_id

MOST_MISSES = 3  # A series stops once it has been called off this many times in a row.
_LEAST_NOTICE = limits.HOUR


def open_sign_up(services: Services, tx: Transaction, opened: Tournament, event: str = "") -> None:
    """`event` is the command that its card answers."""
    now = services.clock.now()
    tx.clubs.tournaments.add(replace(opened, wake_at=deadlines.wake_time(opened, now, now)))
    services.cards.post(tx, CARD, opened.id, opened.place, event=event)


def open_next(services: Services, tx: Transaction, ended: Tournament) -> Tournament:
    """Gives `ended` back, with a pointer to the next one if there is to be one."""
    misses = 0 if ended.status is Status.FINISHED else ended.misses + 1
    if not ended.repeat or ended.next_id or misses >= MOST_MISSES:
        return ended
    times = Times.of(tx, ended.place, services.clock.now())
    # One that was started early by hand has taken the place of the one that was due.
    starts_at = next_start(ended, times, max(times.now + _LEAST_NOTICE, ended.due_at or 0))
    following = Tournament(
        new_id(),
        ended.place,
        ended.format,
        ended.length,
        ended.tempo,
        ended.variant,
        turns.new_seed().hex(),
        opened_at=times.now,
        starts_at=starts_at,
        due_at=starts_at,
        name=ended.name,
        rounds=ended.rounds,
        final_length=ended.final_length,
        consolation=ended.consolation,
        ready_seconds=ended.ready_seconds,
        repeat=ended.repeat,
        repeats_from=ended.repeats_from or ended.opened_at,
        misses=misses,
        code=ended.code,
        organiser=ended.organiser,
    )
    open_sign_up(services, tx, following)
    return replace(ended, next_id=following.id, code=None)


def series_deadline(league: Tournament, times: Times) -> float | None:
    """A league that repeats closes a day before the next is due."""
    if not league.repeat:
        return None
    return next_start(league, times, max(times.now, league.due_at or 0)) - limits.DAY


def next_start(tournament: Tournament, times: Times, after: float) -> float:
    """The same hour on the club's own clocks, whatever summer time does meanwhile."""
    first = times.local(tournament.repeats_from or tournament.opened_at)
    later = (_later(first, tournament.repeat, periods).timestamp() for periods in count(1))
    return next(start for start in later if start > after)


def _later(first: datetime, repeat: Repeat, periods: int) -> datetime:
    if repeat is Repeat.WEEKLY:
        return first + timedelta(weeks=periods)
    year, month = divmod(first.year * 12 + first.month - 1 + periods, 12)
    day = min(first.day, monthrange(year, month + 1)[1])
    return first.replace(year=year, month=month + 1, day=day)
