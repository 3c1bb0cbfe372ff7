"""How a tournament moves from one state to the next. Nothing here waits or stores.

`uptime` is the platform's, on which every deadline runs.
"""

from collections.abc import Iterable
from dataclasses import replace
from typing import Any

from bots.core.clubs.tournaments.formats import knockout, league, swiss
from bots.core.clubs.tournaments.formats.standings import champion
from storage.model.clocks import Tempo
from storage.model.tournament import Decision, Entrant, Format, Pairing, Status, Tournament

MINUTE, HOUR, DAY = 60, 3600, 86_400

FEWEST, MOST = 3, 128
SIGN_UP_SECONDS, FURTHEST_START = 7 * DAY, 30 * DAY
READY_SECONDS, READY_WARNING = 10 * MINUTE, 5 * MINUTE
LEAGUE_SECONDS, SLOW_LEAGUE_SECONDS = 7 * DAY, 30 * DAY
LEAGUE_WARNING, LEAGUE_EXTENSION = DAY, 3 * DAY
MOST_NO_SHOWS = 2

_NEXT_PAIRINGS = {
    Format.KNOCKOUT: knockout.next_pairings,
    Format.SWISS: swiss.next_pairings,
    Format.LEAGUE: league.next_pairings,
}


def with_pairings(tournament: Tournament, pairings: Iterable[Pairing]) -> Tournament:
    return replace(tournament, pairings={**tournament.pairings, **{p.key: p for p in pairings}})


def with_entrants(tournament: Tournament, numbers: Iterable[int], **changes: Any) -> Tournament:
    altered = {number: replace(tournament.entrants[number], **changes) for number in numbers}
    return replace(tournament, entrants={**tournament.entrants, **altered})


def is_league(tournament: Tournament) -> bool:
    return tournament.format is Format.LEAGUE


def needs_ready(tournament: Tournament) -> bool:
    """Otherwise a match starts as soon as its players are known."""
    return is_league(tournament) or tournament.tempo is not Tempo.SLOW


def is_ready(tournament: Tournament, entrant: Entrant, uptime: float) -> bool:
    """Nobody can be expected to wait all week for a live match in a league."""
    lapse = ready_lapses_at(tournament, entrant)
    return entrant.ready_at is not None and (lapse is None or uptime < lapse)


def ready_lapses_at(tournament: Tournament, entrant: Entrant) -> float | None:
    if entrant.ready_at is None or not is_league(tournament) or tournament.tempo is Tempo.SLOW:
        return None
    return entrant.ready_at + READY_SECONDS


def start(tournament: Tournament, uptime: float) -> Tournament:
    seconds = SLOW_LEAGUE_SECONDS if tournament.tempo is Tempo.SLOW else LEAGUE_SECONDS
    return replace(
        tournament,
        status=Status.RUNNING,
        starts_at=None,
        deadline=uptime + seconds if is_league(tournament) else None,
        entrants={number: tournament.entrants[number] for number in tournament.remaining},
    )


def advance(tournament: Tournament, uptime: float) -> Tournament:
    """Settle what needs no match, pair whoever can be paired, and finish if nothing is left."""
    if tournament.status is not Status.RUNNING:
        return tournament
    timed = needs_ready(tournament) and not is_league(tournament)
    deadline = uptime + READY_SECONDS if timed else None
    tournament = _with_walkovers(tournament)
    while due := _NEXT_PAIRINGS[tournament.format](tournament):
        called = (replace(pairing, deadline=deadline) for pairing in due)
        tournament = _with_walkovers(with_pairings(tournament, called))
    if tournament.undecided:
        return tournament
    return replace(tournament, status=Status.FINISHED, champion=champion(tournament))


def startable(tournament: Tournament, uptime: float) -> Pairing | None:
    """A pairing whose match can begin."""
    ready = {
        n for n, entrant in tournament.entrants.items() if is_ready(tournament, entrant, uptime)
    }
    if needs_ready(tournament) and len(ready) < 2:
        return None
    waiting = (pairing for pairing in tournament.pairings.values() if pairing.waiting)
    return next(
        (each for each in waiting if not needs_ready(tournament) or ready.issuperset(each.players)),
        None,
    )


def with_match(tournament: Tournament, pairing: Pairing, match_id: int) -> Tournament:
    begun = with_pairings(tournament, [replace(pairing, match_id=match_id)])
    return with_entrants(begun, pairing.players, ready_at=None)


def decide(
    tournament: Tournament, pairing: Pairing, decision: Decision, winner: int | None
) -> Tournament:
    """A second no-show counts as a withdrawal. Three days' silence in a slow match is one too."""
    tournament = with_pairings(tournament, [replace(pairing, decision=decision, winner=winner)])
    if not is_league(tournament):
        tournament = with_entrants(tournament, pairing.players, ready_at=None)
    silent = decision is Decision.OUT_OF_TIME and tournament.tempo is Tempo.SLOW
    if silent or decision is Decision.NO_SHOW:
        for number in set(pairing.players) - {winner}:
            entrant = tournament.entrants[number]
            no_shows = entrant.no_shows + 1
            out = entrant.withdrawn or no_shows >= MOST_NO_SHOWS
            tournament = with_entrants(tournament, [number], no_shows=no_shows, withdrawn=out)
    return tournament


def close_league(tournament: Tournament) -> Tournament:
    """A match that was never begun goes to the only one of the two who ever pressed Ready."""

    def forfeited(pairing: Pairing) -> Pairing:
        came = [number for number in pairing.players if tournament.entrants[number].turned_up]
        winner = came[0] if len(came) == 1 else None
        return replace(pairing, decision=Decision.NO_SHOW, winner=winner)

    unplayed = (forfeited(pairing) for pairing in tournament.undecided if pairing.waiting)
    return replace(with_pairings(tournament, unplayed), deadline=None)


def extend(tournament: Tournament) -> Tournament:
    """Every deadline that is running. Each gets a reminder again."""
    tournament = replace(tournament, extensions=tournament.extensions + 1)
    if tournament.deadline is not None:
        return replace(tournament, deadline=tournament.deadline + LEAGUE_EXTENSION, reminded=False)
    later = (
        replace(pairing, deadline=pairing.deadline + READY_SECONDS, reminded=False)
        for pairing in tournament.undecided
        if pairing.waiting and pairing.deadline is not None
    )
    return with_pairings(tournament, later)


def next_deadline(tournament: Tournament) -> float | None:
    calls = (each.deadline for each in tournament.undecided if each.waiting and each.deadline)
    return min(calls, default=tournament.deadline)


def cancel(tournament: Tournament) -> Tournament:
    dropped = (replace(each, decision=Decision.CANCELLED) for each in tournament.undecided)
    return replace(with_pairings(tournament, dropped), status=Status.CANCELLED, deadline=None)


def _with_walkovers(tournament: Tournament) -> Tournament:
    staying = set(tournament.remaining)
    settled = []
    for pairing in tournament.undecided:
        if pairing.waiting and not (pairing.first in staying and pairing.second in staying):
            decision = Decision.WITHDRAWAL if len(pairing.players) == 2 else Decision.BYE
            winner = next((number for number in pairing.players if number in staying), None)
            settled.append(replace(pairing, decision=decision, winner=winner))
    if not is_league(tournament):
        freed = (number for pairing in settled for number in pairing.players)
        tournament = with_entrants(tournament, freed, ready_at=None)
    return with_pairings(tournament, settled)
