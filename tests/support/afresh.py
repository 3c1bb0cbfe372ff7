"""A tournament's places, worked out from its results by the organiser's guide and nothing else."""

import hmac
from typing import NamedTuple

CONTESTED = "played", "out_of_time", "entered", "awarded"
FORFEITS = "no_show", "withdrawal"


class Result(NamedTuple):
    """`section` is as in the CSV. `points` has one or two players."""

    section: str
    round: int
    points: dict
    how: str
    winner: object


def places(format_, results, numbers, seed, *, removed=(), late=()):
    """`numbers` gives each player's number on the card."""

    def own(player):
        return [each for each in results if player in each.points]

    def wins(player):
        return sum(each.winner == player for each in results)

    def forfeits(some, player):
        return sum(each.how in FORFEITS and each.winner != player for each in some)

    def buchholz(player):
        met = [o for r in own(player) if r.how in CONTESTED for o in r.points if o != player]
        free = sum(r.winner == player and r.how not in CONTESTED for r in own(player))
        return sum(map(wins, met)) + free * wins(player)

    def level(player):
        theirs = own(player)
        if format_ == "knockout":
            main, rest = ([r for r in theirs if r.section == s] for s in ("main", "consolation"))
            went = [
                max((r.round + (r.winner == player) for r in s), default=0) for s in (main, rest)
            ]
            return went[0], -forfeits(main, player), went[1]
        if format_ == "league":
            division = int(theirs[0].section.split()[1])
            return -division, player not in removed, wins(player), -forfeits(theirs, player)
        missed = max(each.round for each in results) - len(theirs) + forfeits(theirs, player)
        return player not in removed, wins(player), -missed, buchholz(player)

    levels = {player: level(player) for player in numbers}
    if format_ == "knockout":
        return {p: 1 + sum(other > levels[p] for other in levels.values()) for p in numbers}

    def order(player):
        met = [(r, other) for r in own(player) for other in r.points if other != player]
        direct = sum(r.winner == player and levels[other] == levels[player] for r, other in met)
        return levels[player], direct, sum(r.points[player] - r.points[other] for r, other in met)

    def lot(player):
        return player in late, hmac.digest(seed, f"draw:{numbers[player]}".encode(), "sha256")

    ranked = sorted(sorted(numbers, key=lot), key=order, reverse=True)
    return {player: place for place, player in enumerate(ranked, 1)}


def season_points(results, placed):
    def took_part(player):
        met = (each for each in results if player in each.points and len(each.points) == 2)
        return any(each.how in CONTESTED or each.winner == player for each in met)

    return {
        player: took_part(player) * (1 + sum(other > place for other in placed.values()))
        for player, place in placed.items()
    }
