"""All against all, in a single round whose matches are played in any order."""

from itertools import combinations

from bots.core.clubs.tournaments.formats.draw import drawn_order
from storage.model.tournament import Pairing, Tournament


def next_pairings(tournament: Tournament) -> list[Pairing]:
    if tournament.pairings:
        return []
    couples = combinations(drawn_order(tournament), 2)
    return [Pairing(1, slot, *couple) for slot, couple in enumerate(couples)]
