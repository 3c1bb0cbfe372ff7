"""The order of a tournament's players, with its tie-breaks."""

from collections import Counter
from dataclasses import dataclass

from bots.core.clubs.tournaments.formats.draw import drawn_order, halvings
from storage.model.tournament import Decision, Format, Tournament


@dataclass(frozen=True, slots=True)
class Standing:
    """`wins` includes byes. `buchholz` is the sum of the opponents' wins."""

    number: int
    wins: int
    losses: int
    buchholz: int
    balance: int  # Points won less points lost.


def standings(tournament: Tournament) -> list[Standing]:
    """By wins, Buchholz in a Swiss, wins among those still level, balance, and then the draw.

    Outside a knockout, whoever has withdrawn comes last.
    """
    rows = _unsorted(tournament)
    level = {row.number: _level(tournament, row) for row in rows}
    direct = Counter(
        pairing.winner
        for pairing in tournament.pairings.values()
        if pairing.first and pairing.second and level[pairing.first] == level[pairing.second]
    )
    return sorted(
        rows, key=lambda row: (level[row.number], direct[row.number], row.balance), reverse=True
    )


def champion(tournament: Tournament) -> int | None:
    """Once all is decided. Byes alone win no tournament."""
    if tournament.format is Format.KNOCKOUT:
        best = tournament.pairings[halvings(tournament), 0].winner
    else:
        best = standings(tournament)[0].number
    if best is None or tournament.entrants[best].withdrawn:
        return None
    won = (each for each in tournament.pairings.values() if each.winner == best)
    return best if any(each.decision is not Decision.BYE for each in won) else None


def _level(tournament: Tournament, row: Standing) -> tuple[bool, int, int]:
    stayed = tournament.format is Format.KNOCKOUT or not tournament.entrants[row.number].withdrawn
    return stayed, row.wins, row.buchholz if tournament.format is Format.SWISS else 0


def _unsorted(tournament: Tournament) -> list[Standing]:
    decided = [
        pairing
        for pairing in tournament.pairings.values()
        if pairing.decision not in (None, Decision.CANCELLED)
    ]
    wins = Counter(pairing.winner for pairing in decided)
    losses, buchholz, balance = Counter[int](), Counter[int](), Counter[int]()
    for pairing in decided:
        for number in pairing.players:
            if opponent := pairing.opponent_of(number):
                losses[number] += pairing.winner != number
                buchholz[number] += wins[opponent]
                balance[number] += pairing.points_of(number) - pairing.points_of(opponent)
    return [
        Standing(number, wins[number], losses[number], buchholz[number], balance[number])
        for number in drawn_order(tournament)
    ]
