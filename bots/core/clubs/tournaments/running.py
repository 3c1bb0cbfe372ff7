"""Carries tournaments on: their starts, new rounds, deadlines and ends.

Each step is worked out before its transaction begins, and is saved only if the tournament has not
changed meanwhile. A tournament has one transaction at a time in a process's queue, so however many
of its players press at once, anyone else's move waits for one of them at most.
"""

from collections.abc import Callable
from contextlib import AbstractAsyncContextManager
from dataclasses import replace
from functools import partial
from typing import TypeVar

from bots.core.chat.request import Request
from bots.core.chat.router import Router
from bots.core.chat.services import Services
from bots.core.clubs.tournaments.repeating import series_deadline
from bots.core.clubs.tournaments.rules import limits
from bots.core.clubs.tournaments.rules.deadlines import Circumstances, Outcome, next_step
from bots.core.clubs.tournaments.saving import store, uptime_of
from bots.core.clubs.tournaments.screens.times import Times
from bots.core.match.timing import is_out_of_time
from bots.core.match.turns import cancel, concede
from bots.core.runtime.locks import LONGEST_REST, resting_after
from bots.core.runtime.workers import Busy
from engine.position import Side
from storage.database import Transaction
from storage.db.connecting import StorageError
from storage.model.ending import Closure
from storage.model.match import Match
from storage.model.tournament import Status, Tournament
from storage.queries.news import NewsItem

T = TypeVar("T")

router = Router()

_PER_CHORE = 100
_LEAGUES_SEARCHED = 60


def turn_of(services: Services, tournament_id: int) -> AbstractAsyncContextManager[None]:
    """One piece of a tournament's work at a time."""
    return resting_after(services.writer.locks["tournament", tournament_id], services.clock)


async def write(request: Request, tournament_id: int, work: Callable[[Transaction], T]) -> T:
    async with turn_of(request.services, tournament_id):
        return await request.write(work)


def save(
    services: Services, tx: Transaction, before: Tournament, after: Tournament, *news: NewsItem
) -> Tournament:
    """`before` must have come from `tournaments.lock`. `news` says what brought the change."""
    saved = store(services, tx, before, after, *news)
    if _is_due(services, saved):
        carry_on_afterwards(services, tx, saved.id)
    return saved


def carry_on_afterwards(services: Services, tx: Transaction, tournament_id: int) -> None:
    tx.afterwards(lambda: services.tasks.spawn(_carry_on(services, tournament_id)))


@router.chore
def wake_those_due(services: Services, tx: Transaction) -> None:
    def claim_stalled() -> None:
        for match_id in stalled:
            services.tasks.spawn(services.writer.change(match_id, partial(_claim, services)))

    for tournament_id in tx.clubs.tournaments.due(
        services.clock.now(), services.online, _PER_CHORE
    ):
        carry_on_afterwards(services, tx, tournament_id)
    stalled = tx.clubs.tournaments.stalled_matches(_PER_CHORE)
    tx.afterwards(claim_stalled)


def _claim(services: Services, tx: Transaction, match: Match) -> None:
    """Elsewhere a win on time must be claimed by a press, but here a whole round may be waiting."""
    late = [side for side in Side if is_out_of_time(match, side)]
    if late and not match.finished:
        ended = concede(match, late[0], Closure.TIMED_OUT) if len(late) == 1 else cancel(match)
        services.writer.save(tx, match, ended)


def _is_due(services: Services, tournament: Tournament) -> bool:
    return tournament.wake_at is not None and tournament.wake_at <= services.clock.now()


async def _carry_on(services: Services, tournament_id: int) -> None:
    # A lock for all tournaments, since many fall due together, on the hour or after an outage.
    async with turn_of(services, 0), turn_of(services, tournament_id):
        try:
            await _take_steps(services, tournament_id)
        except (StorageError, Busy):
            raise
        except Exception:  # A tournament that meets a bug must not stay first in the queue.
            await services.database.write(partial(_put_off, services, tournament_id))
            raise


async def _take_steps(services: Services, tournament_id: int) -> None:
    database, saved = services.database, None
    while due := await database.read(partial(_if_due, services, tournament_id, saved)):
        tournament, circumstances = due
        step = await services.workers.quick.run(partial(next_step, tournament, circumstances))
        saved = await database.write(partial(_save_step, services, tournament, step))
        await services.clock.pause(LONGEST_REST)


def _if_due(
    services: Services, tournament_id: int, saved: Tournament | None, tx: Transaction
) -> tuple[Tournament, Circumstances] | None:
    """`saved` is what the last step left, which spares reading it again."""
    tournaments, now = tx.clubs.tournaments, services.clock.now()
    head = saved or tournaments.head(tournament_id)
    tournament = (
        (saved or tournaments.get(tournament_id)) if head and _is_due(services, head) else None
    )
    if tournament is None:
        return None
    down = tx.clubs.platforms_down(now) - {tournament.place.platform}
    cut_off = (n for n, e in tournament.entrants.items() if e.person and e.person.platform in down)
    at = Circumstances(now, uptime_of(services, tx, tournament), frozenset(cut_off))
    if tournament.is_league:
        at = replace(at, lag=tx.clubs.lag_behind(tournament.place.platform, now))
    if tournament.is_league and tournament.status is Status.SIGN_UP:
        closes_at = series_deadline(tournament, Times.of(tx, tournament.place, now))
        at = replace(at, last_league=_last_league(tx, tournament), series_deadline=closes_at)
    return tournament, at


def _last_league(tx: Transaction, league: Tournament) -> Tournament | None:
    """The chat's last finished league of the same name, or else its last of any name."""
    archive = tx.clubs.seasons.archive(league.place, 0, _LEAGUES_SEARCHED)
    heads = (tx.clubs.tournaments.head(each.id) for each in archive)
    leagues = [head for head in heads if head and head.is_league]
    last = min(
        leagues, key=lambda head: head.name.casefold() != league.name.casefold(), default=None
    )
    return tx.clubs.tournaments.get(last.id, around=()) if last else None


def _save_step(
    services: Services, tournament: Tournament, step: Outcome, tx: Transaction
) -> Tournament | None:
    """None if someone else has changed it, so that the step must be worked out again."""
    if not tx.clubs.tournaments.lock_if_unchanged(tournament):
        return None
    return store(services, tx, tournament, step[0], *step[1])


def _put_off(services: Services, tournament_id: int, tx: Transaction) -> None:
    if tournament := tx.clubs.tournaments.lock(tournament_id, around=()):
        later = services.clock.now() + limits.MINUTE
        tx.clubs.tournaments.update(tournament, replace(tournament, wake_at=later))
