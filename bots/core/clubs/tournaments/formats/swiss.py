"""Everyone plays each round, against a new opponent with as nearly the same score as can be."""

from collections import Counter
from collections.abc import Iterable
from itertools import combinations

from bots.core.clubs.tournaments.formats.draw import drawn_order, lot, rounds_of
from storage.model.tournament import Edition, Pairing, Tournament

MOST_ROUNDS = 12
_BYE = 0  # No entrant has this number.
# Each cost outweighs any sum of those before it. The lots leave a single best pairing.
_LOT_BYTES, _GAP_COST, _BYE_COST, _FREE_WIN_COST, _CEILING = 4, 2**40, 2**54, 2**58, 2**60


def most_rounds(players: int) -> int:
    """Up to half the field, a round with no repeated pairing is sure to exist (Dirac's theorem)."""
    return min(-(-players // 2), MOST_ROUNDS)


def current_round(tournament: Tournament) -> int:
    return max(tournament.pairings, default=(0, 0))[0]


def is_round_due(tournament: Tournament) -> bool:
    more = current_round(tournament) < rounds_of(tournament) and len(tournament.remaining) >= 2
    return more and not tournament.undecided


def next_pairings(tournament: Tournament) -> list[Pairing]:
    """Empty after the last round, and if withdrawals leave no round that keeps the rules."""
    if not is_round_due(tournament):
        return []
    played, round_ = tournament.pairings.values(), current_round(tournament) + 1
    wins = Counter(pairing.winner for pairing in played)
    players = [each for each in drawn_order(tournament) if not tournament.entrants[each].withdrawn]
    players.sort(key=lambda number: -wins[number])
    players += [_BYE] * (len(players) % 2)
    met = {frozenset((pairing.first or _BYE, pairing.second or _BYE)) for pairing in played}
    won_freely = {pairing.winner for pairing in played if not pairing.contested}
    if tournament.edition is Edition.FIRST:
        won_freely.clear()

    def cost(first: int, second: int) -> int:
        name = f"pair:{round_}:{min(first, second)}:{max(first, second)}"
        luck = int.from_bytes(lot(tournament, name)[:_LOT_BYTES])
        if second == _BYE:
            return (first in won_freely) * _FREE_WIN_COST + wins[first] * _BYE_COST + luck
        return (wins[first] - wins[second]) ** 2 * _GAP_COST + luck

    costs = (
        (upper, lower, cost(first, second))
        for (upper, first), (lower, second) in combinations(enumerate(players), 2)
        if frozenset((first, second)) not in met
    )
    couples = _cheapest_couples(len(players), costs)
    if 2 * len(couples) < len(players):
        return []
    return [
        Pairing(round_, slot, players[upper], players[lower] or None)
        for slot, (upper, lower) in enumerate(couples)
    ]


def _cheapest_couples(count: int, costs: Iterable[tuple[int, int, int]]) -> list[tuple[int, int]]:
    import rustworkx  # Imported here, so that a process that runs no Swiss does not load it.

    graph: rustworkx.PyGraph[int, int] = rustworkx.PyGraph()
    graph.add_nodes_from(range(count))
    for upper, lower, cost in costs:  # A list of them all would bring on a long garbage collection.
        graph.add_edge(upper, lower, _CEILING - cost)
    matching = rustworkx.max_weight_matching(graph, max_cardinality=True, weight_fn=int)
    return sorted((min(couple), max(couple)) for couple in matching)
