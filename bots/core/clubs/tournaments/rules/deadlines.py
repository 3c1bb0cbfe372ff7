"""What time alone does to a tournament: its start, reminders, no-shows and a league's close."""

from collections.abc import Iterator
from dataclasses import dataclass, replace
from itertools import islice

from bots.core.clubs.tournaments.rules import limits, progress, readiness
from bots.core.clubs.tournaments.rules.edits import with_pairings
from storage.model.tournament import Decision, Pairing, Status, Tournament
from storage.queries.news import Happening, NewsItem

# A reminder that is late still leaves this long to answer it.
_LEAST_WARNING = limits.MINUTE
# One step is one transaction, during which every other player's move waits. So a step is small.
_CALLS_A_STEP, _FORFEITS_A_STEP = 5, 100

Outcome = tuple[Tournament, list[NewsItem]]


@dataclass(frozen=True, slots=True)
class Circumstances:
    now: float
    uptime: float
    cut_off: frozenset[int] = frozenset()  # The entrants whose platform is down.
    lag: float = 0.0  # How far the other platform's uptime is behind that of its own.
    last_league: Tournament | None = None  # The one that a league about to start follows.
    series_deadline: float | None = None  # When it is to close, if it repeats.


def next_step(tournament: Tournament, at: Circumstances) -> Outcome:
    """Some of what is due. If more is left, the tournament's next wake time has come already."""
    if tournament.ended:
        # Release 0.2.0 stored no places. Its finished tournaments are woken once, to get theirs.
        finished = tournament.status is Status.FINISHED
        return progress.with_places(tournament) if finished else tournament, []
    if tournament.status is Status.SIGN_UP:
        tournament, news = _close_sign_up(tournament, at)
    elif tournament.is_league:
        tournament, news = _time_league(_without_lapsed(tournament, at.uptime), at)
    else:
        tournament, news = _time_calls(_without_lapsed(tournament, at.uptime), at)
    return progress.advance(tournament, at.uptime), news


def wake_time(tournament: Tournament, now: float, uptime: float) -> float | None:
    """When something is next due, as far as the pairings that were read can tell."""
    if tournament.status is Status.SIGN_UP:
        return tournament.starts_at or tournament.opened_at + limits.SIGN_UP_SECONDS
    if tournament.ended:
        return None
    undecided = tournament.undecided
    closed = tournament.is_league and tournament.deadline is None
    if (
        (tournament.whole and not undecided)
        or (closed and any(pairing.waiting for pairing in undecided))
        or readiness.startable(tournament, uptime)
    ):
        return now
    times = (time for time in _due_times(tournament, undecided) if time is not None)
    return min((time + now - uptime for time in times), default=None)


def next_deadline(tournament: Tournament) -> float | None:
    calls = (each.deadline for each in tournament.undecided if each.waiting and each.deadline)
    return min(calls, default=tournament.deadline)


def extension(tournament: Tournament) -> int:
    return limits.LEAGUE_EXTENSION if tournament.is_league else limits.READY_SECONDS


def moved(tournament: Tournament, *, by: float = 0.0, to: float | None = None) -> Tournament:
    """Move every deadline that is running. Each gets a reminder again."""
    tournament = replace(tournament, extensions=tournament.extensions + 1)
    if tournament.deadline is not None:
        return replace(tournament, deadline=to or tournament.deadline + by, reminded=False)
    calls = [each for each in tournament.undecided if each.waiting]
    later = (
        replace(pairing, deadline=to or pairing.deadline + by, reminded=False)
        for pairing in calls
        if pairing.deadline is not None
    )
    tournament = with_pairings(tournament, later)
    if to is None:
        return tournament
    # A Ready that was to hold until a near deadline must not hold until a far one.
    entrants = {
        number: replace(each, ready_until=each.ready_at + limits.READY_SECONDS)
        for number, each in tournament.entrants.items()
        if each.ready_at is not None
    }
    return replace(tournament, entrants={**tournament.entrants, **entrants})


def _warning(tournament: Tournament) -> float:
    return min(readiness.call_seconds(tournament) / 2, limits.DAY)


def _due_times(tournament: Tournament, undecided: list[Pairing]) -> Iterator[float | None]:
    yield from (entrant.ready_until for entrant in tournament.entrants.values())
    if tournament.deadline is not None:
        yield tournament.deadline - (0 if tournament.reminded else limits.LEAGUE_WARNING)
    for pairing in undecided:
        if pairing.asked_at is not None:
            yield readiness.ask_lapses_at(tournament, pairing)
        if pairing.deadline is not None and pairing.waiting:
            yield pairing.deadline - (0 if pairing.reminded else _warning(tournament))


def _close_sign_up(tournament: Tournament, at: Circumstances) -> Outcome:
    if at.now < (wake_time(tournament, at.now, at.uptime) or at.now):
        return tournament, []
    if tournament.starts_at and len(tournament.remaining) >= limits.FEWEST:
        tournament = replace(tournament, closes_at=tournament.closes_at or at.series_deadline)
        return progress.start(tournament, at.now, at.uptime, at.last_league), []
    reason = Happening.TOO_FEW if tournament.starts_at else Happening.NEVER_STARTED
    return progress.cancel(tournament), [NewsItem(reason)]


def _without_lapsed(tournament: Tournament, uptime: float) -> Tournament:
    idle = (n for n, each in tournament.entrants.items() if not readiness.is_ready(each, uptime))
    lapsed = (
        readiness.unasked(tournament, pairing, uptime)
        for pairing in tournament.undecided
        if pairing.asked_by and not readiness.asker(tournament, pairing, uptime)
    )
    return readiness.stand_down(with_pairings(tournament, lapsed), idle, uptime)


def _time_league(tournament: Tournament, at: Circumstances) -> Outcome:
    deadline = tournament.deadline
    if deadline is None:
        unplayed = (pairing for pairing in tournament.undecided if pairing.waiting)
        settled = [_unplayed(tournament, each, at) for each in islice(unplayed, _FORFEITS_A_STEP)]
        return with_pairings(tournament, settled), []
    if not tournament.reminded and at.uptime >= deadline - limits.LEAGUE_WARNING:
        deadline = max(deadline, at.uptime + _LEAST_WARNING)
        return _closing_at(deadline, Happening.LEAGUE_CLOSING, tournament, at)
    if at.uptime < deadline:
        return tournament, []
    if owed := _owed_for_outages(tournament, at):
        return _closing_at(at.uptime + owed, Happening.LEAGUE_PUT_OFF, tournament, at)
    tournament = readiness.stand_down(tournament, tournament.entrants, at.uptime)
    return replace(tournament, deadline=None), [NewsItem(Happening.LEAGUE_CLOSED)]


def _closing_at(deadline: float, why: Happening, league: Tournament, at: Circumstances) -> Outcome:
    news = NewsItem(why, numbers=(round(deadline + at.now - at.uptime),))
    return replace(league, deadline=deadline, reminded=True, lag_when_warned=at.lag), [news]


def _owed_for_outages(league: Tournament, at: Circumstances) -> float:
    """The seconds that players on another platform lost since the league's last warning.

    It is a whole day if their platform is still down, and nothing if they have no match to play.
    """
    unplayed = (each for each in league.undecided if each.waiting and not each.agreed)
    guests = {
        number
        for pairing in unplayed
        for number in pairing.players
        if (person := league.person(number)) and person.platform != league.place.platform
    }
    if guests & at.cut_off:
        return limits.LEAGUE_WARNING
    lost = 0.0 if league.lag_when_warned is None else at.lag - league.lag_when_warned
    # After a restart, the platforms connect a few seconds apart.
    return max(lost, limits.READY_SECONDS) if guests and lost > limits.MINUTE else 0.0


def _unplayed(tournament: Tournament, pairing: Pairing, at: Circumstances) -> Pairing:
    """A score that both players reported stands. Otherwise the match is forfeited."""
    if (report := pairing.report) and report.agreed:
        return progress.as_reported(tournament, pairing, report)
    winner = readiness.more_available(tournament, pairing, at.uptime)
    return progress.decided(pairing, Decision.NO_SHOW, winner)


def _time_calls(tournament: Tournament, at: Circumstances) -> Outcome:
    news: list[NewsItem] = []
    altered = []
    for pairing in tournament.undecided:
        if not pairing.waiting or pairing.deadline is None:
            continue
        if not pairing.reminded and at.uptime >= pairing.deadline - _warning(tournament):
            deadline = max(pairing.deadline, at.uptime + _LEAST_WARNING)
            altered.append(replace(pairing, deadline=deadline, reminded=True))
        elif at.uptime >= pairing.deadline and at.cut_off.intersection(pairing.players):
            altered.append(replace(pairing, deadline=at.uptime + limits.READY_SECONDS))
        elif at.uptime >= pairing.deadline and len(news) < _CALLS_A_STEP:
            settled = _unplayed(tournament, pairing, at)
            news.append(_unplayed_news(tournament, settled))
            decision = Decision.ENTERED if settled.scored else Decision.NO_SHOW
            tournament = progress.decide(tournament, settled, decision, settled.winner)
    return with_pairings(tournament, altered), news


def _unplayed_news(tournament: Tournament, settled: Pairing) -> NewsItem:
    one, other = sorted(settled.players, key=lambda number: number != settled.winner)
    people = tournament.person(one), tournament.person(other)
    if settled.scored:
        points = settled.points_of(one), settled.points_of(other)
        return NewsItem(Happening.MATCH_WON, *people, points)
    return NewsItem(Happening.NO_SHOW if settled.winner else Happening.BOTH_ABSENT, *people)
