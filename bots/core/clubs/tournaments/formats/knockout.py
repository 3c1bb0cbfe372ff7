"""A bracket, and its consolation. A match is due as soon as both of its seats are settled.

The consolation has one seat for each pairing of the first round. The seat goes to that pairing's
loser. If it was won without a match, the seat goes to its winner, should they lose their next one.
"""

from collections.abc import Iterator
from typing import NamedTuple

from bots.core.clubs.tournaments.formats.draw import drawn_order, rounds_of
from storage.model.tournament import CONSOLATION, Pairing, Tournament


class Seat(NamedTuple):
    """Once it is `settled`, a seat with no number stays empty."""

    settled: bool
    number: int | None = None


_OPEN = Seat(settled=False)


def next_pairings(tournament: Tournament) -> list[Pairing]:
    if not tournament.pairings:
        return _first_round(tournament)
    missing = (key for key in _later_keys(tournament) if key not in tournament.pairings)
    return list(filter(None, (due(tournament, *key) for key in missing)))


def due(tournament: Tournament, round_: int, slot: int) -> Pairing | None:
    """The pairing that earlier results put in this slot, once they are all in."""
    upper, lower = seats(tournament, round_, slot)
    settled = upper.settled and lower.settled
    return Pairing(round_, slot, upper.number, lower.number) if settled else None


def seats(tournament: Tournament, round_: int, slot: int) -> tuple[Seat, Seat]:
    def seat(feeder_slot: int) -> Seat:
        if round_ == CONSOLATION + 1:
            return _first_match_loser(tournament, feeder_slot)
        feeder = tournament.pairings.get((round_ - 1, feeder_slot))
        return Seat(True, feeder.winner) if feeder and feeder.decision else _OPEN

    return seat(2 * slot), seat(2 * slot + 1)


def last_round(tournament: Tournament, *, consolation: bool) -> int:
    rounds = rounds_of(tournament)
    return CONSOLATION + rounds - 1 if consolation else rounds


def final(tournament: Tournament, *, consolation: bool = False) -> Pairing | None:
    return tournament.pairings.get((last_round(tournament, consolation=consolation), 0))


def _later_keys(tournament: Tournament) -> Iterator[tuple[int, int]]:
    rounds = rounds_of(tournament)
    for round_ in range(2, rounds + 1):
        for slot in range(2 ** (rounds - round_)):
            yield round_, slot
            if tournament.consolation:
                yield CONSOLATION + round_ - 1, slot


def _first_match_loser(tournament: Tournament, slot: int) -> Seat:
    first, second = tournament.pairings[1, slot], tournament.pairings.get((2, slot // 2))
    if first.decision is None:
        return _OPEN
    if first.contested:
        return Seat(True, first.loser)
    if first.winner is None or rounds_of(tournament) == 2:  # A runner-up needs no consoling.
        return Seat(True)
    if second is None or second.decision is None:
        return _OPEN
    return Seat(True, first.winner if second.contested and second.loser == first.winner else None)


def _first_round(tournament: Tournament) -> list[Pairing]:
    """The first drawn get the byes, which are spread evenly as seeds are in any bracket."""
    drawn, lines = dict(enumerate(drawn_order(tournament))), [0]
    for _round in range(rounds_of(tournament)):
        lines = [each for line in lines for each in (line, 2 * len(lines) - 1 - line)]
    return [
        Pairing(1, slot, drawn[lines[2 * slot]], drawn.get(lines[2 * slot + 1]))
        for slot in range(len(lines) // 2)
    ]
