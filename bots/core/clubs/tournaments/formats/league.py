"""All against all within a division, in any order."""

from collections.abc import Sequence
from itertools import combinations, pairwise

from bots.core.clubs.tournaments.formats.draw import drawn_order
from bots.core.match.rating import FIRST_RATING
from storage.model.tournament import Entrant, Pairing, Tournament

# Players in a division. Only late entrants take it up to the largest size.
SMALLEST, USUAL_MOST, LARGEST = 5, 8, 10
PROMOTED = 2


def next_pairings(tournament: Tournament) -> list[Pairing]:
    if tournament.pairings:
        return []
    drawn, entrants = drawn_order(tournament), tournament.entrants
    return [
        Pairing(division, slot, *couple)
        for division in range(1, tournament.divisions + 1)
        for slot, couple in enumerate(
            combinations((each for each in drawn if entrants[each].division == division), 2)
        )
    ]


def divide(tournament: Tournament, last_league: Tournament | None) -> dict[int, int]:
    """Each entrant's division: as the last league left them, with newcomers below, by rating."""
    ladder = {person_id: rung for rung, person_id in enumerate(_ladder(last_league))}

    def seeding(number: int) -> tuple[int, float]:
        person = tournament.person(number)
        if person is None:
            return len(ladder), 0.0
        return ladder.get(person.id, len(ladder)), -(person.rating or FIRST_RATING)

    order = sorted(drawn_order(tournament), key=seeding)
    count = max(min(-(-len(order) // USUAL_MOST), len(order) // SMALLEST), 1)
    return {number: 1 + rank * count // len(order) for rank, number in enumerate(order)}


def movement(tournament: Tournament, division: int, rank: int, size: int) -> int:
    """1 if this rank, counted from 1, is promoted, and -1 if it is relegated."""
    if division > 1 and rank <= PROMOTED:
        return 1
    return -1 if division < tournament.divisions and rank > size - PROMOTED else 0


def _ladder(league: Tournament | None) -> Sequence[int]:
    """The ids of a finished league's players, best first, after promotion and relegation."""
    if league is None:
        return []
    divisions: list[list[Entrant]] = [[] for _division in range(league.divisions)]
    for entrant in sorted(league.entrants.values(), key=lambda each: each.place or 0):
        divisions[entrant.division - 1].append(entrant)
    for upper, lower in pairwise(divisions):
        upper[-PROMOTED:], lower[:PROMOTED] = lower[:PROMOTED], upper[-PROMOTED:]
    return [each.person.id for division in divisions for each in division if each.person]
