"""Who wants to play now, and who gets a match that was never begun."""

from collections.abc import Iterable
from dataclasses import replace

from bots.core.clubs.tournaments.rules.edits import with_entrants, with_pairings
from bots.core.clubs.tournaments.rules.limits import READY_SECONDS
from storage.model.clocks import Tempo
from storage.model.tournament import Edition, Entrant, Pairing, Tournament

# A player can be expected to stay at hand until a deadline that is this near.
_SHORT_CALL = 3 * READY_SECONDS
_BOTH = -1  # In `Pairing.asked_by`, between an acceptance and the start of the match.


def needs_ready(tournament: Tournament) -> bool:
    """Otherwise a match starts as soon as its players are known."""
    return tournament.is_league or tournament.tempo is not Tempo.SLOW


def call_seconds(tournament: Tournament) -> int:
    """How long the players of a knockout or a Swiss have to begin a match."""
    return tournament.ready_seconds or READY_SECONDS


def is_ready(entrant: Entrant, uptime: float) -> bool:
    until = entrant.ready_until
    return entrant.ready_at is not None and (until is None or uptime < until)


def ask_lapses_at(tournament: Tournament, pairing: Pairing) -> float | None:
    if pairing.asked_at is None or tournament.tempo is Tempo.SLOW:
        return None
    return pairing.asked_at + READY_SECONDS


def asker(tournament: Tournament, pairing: Pairing, uptime: float) -> int | None:
    lapse = ask_lapses_at(tournament, pairing)
    return pairing.asked_by if lapse is None or uptime < lapse else None


def ready(tournament: Tournament, pairing: Pairing, number: int, uptime: float) -> Tournament:
    """Ready lapses unless the match is slow or soon due, or it could start with its player away."""
    soon_due = pairing.deadline is not None and pairing.deadline - uptime <= _SHORT_CALL
    until = None if soon_due or tournament.tempo is Tempo.SLOW else uptime + READY_SECONDS
    tournament = stand_down(tournament, [number], uptime)
    return with_entrants(tournament, [number], ready_at=uptime, ready_until=until, turned_up=True)


def ask(tournament: Tournament, pairing: Pairing, number: int, uptime: float) -> Tournament:
    """If the opponent is asking already, this accepts."""
    accepts = asker(tournament, pairing, uptime) == pairing.opponent_of(number)
    asked = replace(unasked(tournament, pairing, uptime), asked_at=uptime)
    tournament = with_pairings(tournament, [replace(asked, asked_by=_BOTH if accepts else number)])
    return with_entrants(tournament, [number], turned_up=True)


def stand_down(tournament: Tournament, numbers: Iterable[int], uptime: float) -> Tournament:
    """End these players' Ready, and count the time that it lasted."""
    for number in numbers:
        if (entrant := tournament.entrants[number]).ready_at is not None:
            changes = {"ready_at": None, "ready_until": None, "waited": waited(entrant, uptime)}
            tournament = with_entrants(tournament, [number], **changes)
    return tournament


def released(tournament: Tournament, numbers: Iterable[int]) -> Tournament:
    """Outside a league, being Ready for one match says nothing about the next."""
    if tournament.is_league:
        return tournament
    return with_entrants(tournament, numbers, ready_at=None, ready_until=None, waited=0.0)


def unasked(tournament: Tournament, pairing: Pairing, uptime: float) -> Pairing:
    """End the request for this match, and count the time that it lasted."""
    if pairing.asked_at is None:
        return pairing
    seconds = min(uptime, ask_lapses_at(tournament, pairing) or uptime) - pairing.asked_at
    first = pairing.first_waited + seconds * (pairing.asked_by == pairing.first)
    second = pairing.second_waited + seconds * (pairing.asked_by == pairing.second)
    return replace(pairing, asked_by=None, asked_at=None, first_waited=first, second_waited=second)


def waited(entrant: Entrant, uptime: float) -> float:
    if entrant.ready_at is None:
        return entrant.waited
    return entrant.waited + min(uptime, entrant.ready_until or uptime) - entrant.ready_at


def startable(tournament: Tournament, uptime: float) -> Pairing | None:
    """A pairing whose match can begin."""
    waiting = (each for each in tournament.pairings.values() if each.waiting and not each.agreed)
    if not needs_ready(tournament):
        return next(waiting, None)
    if tournament.is_league and tournament.deadline is None:
        return None
    keen = {number for number, each in tournament.entrants.items() if is_ready(each, uptime)}
    for pairing in waiting:
        if pairing.asked_by or (pairing.first in keen and pairing.second in keen):
            asking = asker(tournament, pairing, uptime)
            if all(number in keen or asking in (number, _BOTH) for number in pairing.players):
                return pairing
    return None


def more_available(tournament: Tournament, pairing: Pairing, uptime: float) -> int | None:
    """The player who was ready for this match for longer. None if there is nothing between them.

    Time counts in whole spells of ten minutes, so that a few seconds decide nothing.
    """
    pairing = unasked(tournament, pairing, uptime)

    def availability(number: int) -> tuple[int, bool]:
        entrant = tournament.entrants[number]
        seconds = waited(entrant, uptime)
        if not tournament.is_league:
            came = entrant.ready_at is not None or seconds > 0
        elif tournament.edition is Edition.FIRST:
            return 0, entrant.turned_up
        else:
            came = entrant.turned_up
            seconds += pairing.first_waited if number == pairing.first else pairing.second_waited
        return round(seconds) // READY_SECONDS, came

    one, other = map(availability, pairing.players)
    return None if one == other else pairing.players[one < other]
