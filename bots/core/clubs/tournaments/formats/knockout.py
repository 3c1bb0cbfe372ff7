"""A bracket. A match is due as soon as the two that feed it are decided."""

from bots.core.clubs.tournaments.formats.draw import drawn_order, halvings
from storage.model.tournament import Pairing, Tournament


def next_pairings(tournament: Tournament) -> list[Pairing]:
    if not tournament.pairings:
        return _first_round(tournament)
    known, due = tournament.pairings, []
    for (round_, slot), upper in known.items():
        lower, following = known.get((round_, slot + 1)), (round_ + 1, slot // 2)
        if slot % 2 == 0 and lower and upper.decision and lower.decision and following not in known:
            due.append(Pairing(*following, upper.winner, lower.winner))
    return due


def _first_round(tournament: Tournament) -> list[Pairing]:
    """The first drawn get the byes, which are spread evenly as seeds are in any bracket."""
    drawn, lines = dict(enumerate(drawn_order(tournament))), [0]
    for _round in range(halvings(tournament)):
        lines = [each for line in lines for each in (line, 2 * len(lines) - 1 - line)]
    return [
        Pairing(1, slot, drawn[lines[2 * slot]], drawn.get(lines[2 * slot + 1]))
        for slot in range(len(lines) // 2)
    ]
