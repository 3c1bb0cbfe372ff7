"""Everyone plays each round, against a new opponent with as nearly the same score as can be."""

from collections import Counter
from itertools import combinations

from bots.core.clubs.tournaments.formats.draw import drawn_order, halvings, lot
from storage.model.tournament import Pairing, Tournament

_BYE = 0  # No entrant has this number.
# Each cost outweighs any sum of those below it. The lots leave a single best pairing.
_LOT_BYTES, _GAP_COST, _BYE_COST, _CEILING = 4, 2**40, 2**54, 2**60


def next_pairings(tournament: Tournament) -> list[Pairing]:
    """None either after the last round, or if withdrawals leave no round that keeps the rules."""
    played = tournament.pairings.values()
    round_ = 1 + max((pairing.round for pairing in played), default=0)
    if tournament.undecided or round_ > halvings(tournament) or len(tournament.remaining) < 2:
        return []
    wins = Counter(pairing.winner for pairing in played)
    players = [each for each in drawn_order(tournament) if not tournament.entrants[each].withdrawn]
    players.sort(key=lambda number: -wins[number])
    players += [_BYE] * (len(players) % 2)
    met = {frozenset((pairing.first, pairing.second or _BYE)) for pairing in played}

    def cost(first: int, second: int) -> int:
        name = f"pair:{round_}:{min(first, second)}:{max(first, second)}"
        luck = int.from_bytes(lot(tournament, name)[:_LOT_BYTES])
        if second == _BYE:
            return wins[first] * _BYE_COST + luck
        return (wins[first] - wins[second]) ** 2 * _GAP_COST + luck

    costs = {
        (upper, lower): cost(first, second)
        for (upper, first), (lower, second) in combinations(enumerate(players), 2)
        if frozenset((first, second)) not in met
    }
    couples = _cheapest_couples(len(players), costs)
    if 2 * len(couples) < len(players):
        return []
    return [
        Pairing(round_, slot, players[upper], players[lower] or None)
        for slot, (upper, lower) in enumerate(couples)
    ]


def _cheapest_couples(count: int, costs: dict[tuple[int, int], int]) -> list[tuple[int, int]]:
    import rustworkx  # A process that runs no Swiss is spared its memory.

    graph: rustworkx.PyGraph[int, int] = rustworkx.PyGraph()
    graph.add_nodes_from(range(count))
    graph.add_edges_from([(*couple, _CEILING - cost) for couple, cost in costs.items()])
    matching = rustworkx.max_weight_matching(graph, max_cardinality=True, weight_fn=int)
    return sorted((min(couple), max(couple)) for couple in matching)
