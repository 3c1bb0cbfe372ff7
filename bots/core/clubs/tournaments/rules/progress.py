"""The ordinary course of a tournament: its start, its results, its rounds and its end."""

from dataclasses import replace

from bots.core.clubs.tournaments.formats import knockout, league, swiss
from bots.core.clubs.tournaments.formats.draw import rounds_of
from bots.core.clubs.tournaments.formats.standings import champion, season_points, standings
from bots.core.clubs.tournaments.rules import limits, readiness
from bots.core.clubs.tournaments.rules.edits import with_entrants, with_pairings
from storage.model.clocks import Tempo
from storage.model.tournament import (
    CONSOLATION,
    Decision,
    Edition,
    Entrant,
    Format,
    Pairing,
    Report,
    Status,
    Tournament,
)

_NEXT_PAIRINGS = {
    Format.KNOCKOUT: knockout.next_pairings,
    Format.SWISS: swiss.next_pairings,
    Format.LEAGUE: league.next_pairings,
}


def length_of(tournament: Tournament, pairing: Pairing) -> int:
    is_final = tournament.format is Format.KNOCKOUT and pairing.round == rounds_of(tournament)
    return tournament.final_length if is_final and tournament.final_length else tournament.length


def start(
    tournament: Tournament, now: float, uptime: float, last_league: Tournament | None = None
) -> Tournament:
    entrants = {number: tournament.entrants[number] for number in tournament.remaining}
    started = replace(
        tournament,
        status=Status.RUNNING,
        edition=Edition.SECOND,
        starts_at=None,
        entrants=entrants,
        rounds=min(tournament.rounds, swiss.most_rounds(len(entrants))),
    )
    if not tournament.is_league:
        return started
    usual = limits.SLOW_LEAGUE_SECONDS if tournament.tempo is Tempo.SLOW else limits.LEAGUE_SECONDS
    seconds = max((tournament.closes_at or now + usual) - now, limits.DAY)
    divisions = league.divide(started, last_league)
    entrants = {
        number: replace(each, division=divisions[number]) for number, each in entrants.items()
    }
    return replace(started, deadline=uptime + seconds, entrants=entrants)


def settle(tournament: Tournament, uptime: float) -> Tournament:
    """As much of `advance` as is quick, and as the pairings that were read allow."""
    if tournament.status is not Status.RUNNING:
        return tournament
    tournament = _with_walkovers(tournament)
    is_costly = tournament.format is Format.SWISS and swiss.is_round_due(tournament)
    return advance(tournament, uptime) if tournament.whole and not is_costly else tournament


def advance(tournament: Tournament, uptime: float) -> Tournament:
    """Settle what needs no match, pair whoever can be paired, and finish if nothing is left."""
    if tournament.status is not Status.RUNNING:
        return tournament
    tournament = _with_walkovers(tournament)
    while due := _NEXT_PAIRINGS[tournament.format](tournament):
        called = (call(tournament, pairing, uptime) for pairing in due)
        tournament = _with_walkovers(with_pairings(tournament, called))
    if not tournament.undecided:
        finished = replace(tournament, status=Status.FINISHED, deadline=None)
        return with_places(replace(finished, champion=champion(tournament)))
    if tournament.format is Format.KNOCKOUT:  # Its champion need not wait for the consolation.
        return replace(tournament, champion=champion(tournament))
    return tournament


def call(tournament: Tournament, pairing: Pairing, uptime: float) -> Pairing:
    """Give its players their time to press Ready, where each match has a deadline of its own."""
    if tournament.is_league or not readiness.needs_ready(tournament):
        return pairing
    return replace(pairing, deadline=uptime + readiness.call_seconds(tournament), reminded=False)


def with_places(tournament: Tournament) -> Tournament:
    rows = standings(tournament)
    points = season_points(rows)
    placed = {
        row.number: replace(
            tournament.entrants[row.number], place=row.place, points=points[row.number]
        )
        for row in rows
    }
    return replace(tournament, entrants={**tournament.entrants, **placed})


def with_match(
    tournament: Tournament, pairing: Pairing, match_id: int, uptime: float
) -> Tournament:
    # Someone who is at a live board must not have a second match started by a request of theirs.
    busy = [] if tournament.tempo is Tempo.SLOW else pairing.players
    asked = (each for each in tournament.undecided if each.asked_by in busy)
    ended = [readiness.unasked(tournament, each, uptime) for each in asked]
    begun = replace(readiness.unasked(tournament, pairing, uptime), match_id=match_id)
    return readiness.stand_down(with_pairings(tournament, [*ended, begun]), pairing.players, uptime)


def with_score(
    tournament: Tournament, pairing: Pairing, winner: int, losers_points: int
) -> Pairing:
    points = length_of(tournament, pairing), losers_points
    first, second = points if winner == pairing.first else points[::-1]
    return replace(pairing, first_points=first, second_points=second)


def as_reported(tournament: Tournament, pairing: Pairing, report: Report) -> Pairing:
    scored = with_score(tournament, pairing, report.winner, report.losers_points)
    return decided(scored, Decision.ENTERED, report.winner)


def decide(
    tournament: Tournament, pairing: Pairing, decision: Decision, winner: int | None
) -> Tournament:
    """A player's second no-show withdraws them."""
    settled = decided(pairing, decision, winner)
    tournament = readiness.released(with_pairings(tournament, [settled]), pairing.players)
    for number in no_shows_in(tournament, settled):
        entrant = tournament.entrants[number]
        no_shows = entrant.no_shows + 1
        out = entrant.withdrawn or no_shows >= limits.MOST_NO_SHOWS
        tournament = with_entrants(tournament, [number], no_shows=no_shows, withdrawn=out)
    return tournament


def no_shows_in(tournament: Tournament, pairing: Pairing) -> set[int]:
    """Running out of time in a slow match, which takes three days of silence, counts as one."""
    silent = pairing.decision is Decision.OUT_OF_TIME and tournament.tempo is Tempo.SLOW
    # A league's unplayed matches are forfeited when it closes, and nobody is withdrawn for those.
    absent = pairing.decision is Decision.NO_SHOW and (pairing.match_id or not tournament.is_league)
    return {number for number in pairing.players if number != pairing.winner and (silent or absent)}


def withdraw(tournament: Tournament, number: int, uptime: float) -> Tournament:
    return with_entrants(
        readiness.stand_down(tournament, [number], uptime), [number], withdrawn=True
    )


def cancel(tournament: Tournament) -> Tournament:
    dropped = (decided(each, Decision.CANCELLED, None) for each in tournament.undecided)
    tournament = with_pairings(tournament, dropped)
    return replace(tournament, status=Status.CANCELLED, deadline=None, champion=None)


def has_more_to_play(tournament: Tournament, entrant: Entrant) -> bool:
    if entrant.withdrawn or tournament.ended:
        return False
    own = tournament.pairings_of(entrant.number)
    if not own or any(each.decision is None for each in own):
        return True
    last = own[-1]
    if tournament.format is not Format.KNOCKOUT:
        return tournament.format is Format.SWISS and last.round < rounds_of(tournament)
    if last.winner == entrant.number:
        return last.round != knockout.last_round(tournament, consolation=last.round > CONSOLATION)
    if not tournament.consolation or last.round > CONSOLATION:
        return False
    seats = knockout.seats(tournament, CONSOLATION + 1, own[0].slot // 2)
    return any(seat.number == entrant.number for seat in seats)


def decided(pairing: Pairing, decision: Decision, winner: int | None) -> Pairing:
    return replace(
        pairing, decision=decision, winner=winner, asked_by=None, asked_at=None, report=None
    )


def _with_walkovers(tournament: Tournament) -> Tournament:
    staying = {n for n, each in tournament.entrants.items() if each.person and not each.withdrawn}
    settled = []
    for pairing in tournament.undecided:
        if pairing.waiting and not (pairing.first in staying and pairing.second in staying):
            decision = Decision.WITHDRAWAL if len(pairing.players) == 2 else Decision.BYE
            winner = next((number for number in pairing.players if number in staying), None)
            settled.append(decided(pairing, decision, winner))
    freed = (number for pairing in settled for number in pairing.players)
    return with_pairings(readiness.released(tournament, freed), settled)
