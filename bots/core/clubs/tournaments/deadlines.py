"""What time alone does to a tournament: its start, reminders, no-shows and a league's close."""

from dataclasses import replace
from functools import partial

from bots.core.chat.router import Router
from bots.core.chat.services import Services
from bots.core.clubs.tournaments import progress
from bots.core.clubs.tournaments.saving import save, uptime_of, wake_time
from bots.core.match.timing import is_out_of_time
from bots.core.match.turns import cancel, concede
from engine.position import Side
from storage.database import Transaction
from storage.model.ending import Closure
from storage.model.match import Match
from storage.model.tournament import Decision, Status, Tournament
from storage.queries.news import Happening, NewsItem

router = Router()

_PER_CHORE = 100
# A reminder that is late still leaves this long to answer it.
_LEAST_WARNING = progress.MINUTE

Outcome = tuple[Tournament, list[NewsItem]]


@router.chore
def wake_those_due(services: Services, tx: Transaction) -> None:
    """Each in a transaction of its own, so that a fault in one holds up no other."""

    async def wake(tournament_id: int) -> None:
        await services.database.write(partial(_wake, services, tournament_id))

    def spawn() -> None:
        for tournament_id in due:
            services.tasks.spawn(wake(tournament_id))
        for match_id in stalled:
            services.tasks.spawn(services.writer.change(match_id, partial(_claim, services)))

    due = tx.clubs.tournaments.due(services.clock.now(), services.online, _PER_CHORE)
    stalled = tx.clubs.tournaments.stalled_matches(_PER_CHORE)
    tx.afterwards(spawn)


def _claim(services: Services, tx: Transaction, match: Match) -> None:
    """Elsewhere it takes the opponent's press, but here a whole round may be waiting."""
    late = [side for side in Side if is_out_of_time(match, side)]
    if late and not match.finished:
        ended = concede(match, late[0], Closure.TIMED_OUT) if len(late) == 1 else cancel(match)
        services.writer.save(tx, match, ended)


def _wake(services: Services, tournament_id: int, tx: Transaction) -> None:
    tournament, now = tx.clubs.tournaments.lock(tournament_id), services.clock.now()
    if tournament is None or tournament.ended:
        return
    uptime = uptime_of(services, tx, tournament)
    if tournament.status is Status.SIGN_UP:
        after, news = _sign_up_closed(tournament, now, uptime)
    elif progress.is_league(tournament):
        after, news = _league_timed(tournament, now, uptime)
    else:
        after, news = _calls_timed(tournament, uptime)
    save(services, tx, tournament, after, *news)


def _sign_up_closed(tournament: Tournament, now: float, uptime: float) -> Outcome:
    if now < (wake_time(tournament, 0) or now):
        return tournament, []
    if tournament.starts_at and len(tournament.remaining) >= progress.FEWEST:
        return progress.start(tournament, uptime), []
    reason = Happening.TOO_FEW if tournament.starts_at else Happening.NEVER_STARTED
    return progress.cancel(tournament), [NewsItem(reason)]


def _league_timed(tournament: Tournament, now: float, uptime: float) -> Outcome:
    entrants = tournament.entrants.values()
    idle = (each.number for each in entrants if not progress.is_ready(tournament, each, uptime))
    tournament = progress.with_entrants(tournament, idle, ready_at=None)
    deadline = tournament.deadline
    if deadline is None:
        return tournament, []
    if tournament.reminded and uptime >= deadline:
        return progress.close_league(tournament), [NewsItem(Happening.LEAGUE_CLOSED)]
    if not tournament.reminded and uptime >= deadline - progress.LEAGUE_WARNING:
        deadline = max(deadline, uptime + _LEAST_WARNING)
        closing = NewsItem(Happening.LEAGUE_CLOSING, numbers=(int(deadline + now - uptime),))
        return replace(tournament, deadline=deadline, reminded=True), [closing]
    return tournament, []


def _calls_timed(tournament: Tournament, uptime: float) -> Outcome:
    news = []
    for pairing in tournament.undecided:
        if not pairing.waiting or pairing.deadline is None:
            continue
        if pairing.reminded and uptime >= pairing.deadline:
            came = [n for n in pairing.players if tournament.entrants[n].ready_at is not None]
            one, other = sorted(pairing.players, key=lambda number: number not in came)
            happening = Happening.NO_SHOW if came else Happening.BOTH_ABSENT
            news.append(NewsItem(happening, tournament.person(one), tournament.person(other)))
            winner = came[0] if came else None
            tournament = progress.decide(tournament, pairing, Decision.NO_SHOW, winner)
        elif not pairing.reminded and uptime >= pairing.deadline - progress.READY_WARNING:
            deadline = max(pairing.deadline, uptime + _LEAST_WARNING)
            reminded = replace(pairing, deadline=deadline, reminded=True)
            tournament = progress.with_pairings(tournament, [reminded])
    return tournament, news
