"""The order of a tournament's players, with its tie-breaks."""

from collections import Counter, defaultdict
from dataclasses import dataclass, replace

from bots.core.clubs.tournaments.formats import knockout
from bots.core.clubs.tournaments.formats.draw import drawn_order
from storage.model.tournament import CONSOLATION, Decision, Edition, Format, Pairing, Tournament


@dataclass(frozen=True, slots=True)
class Standing:
    number: int
    wins: int  # Byes included.
    losses: int
    absences: int  # Matches forfeited, and rounds of a Swiss that they were not in.
    buchholz: int  # The sum of the opponents' wins.
    balance: int  # Points won less points lost.
    played: bool  # At least one match of theirs was contested, or won by forfeit.
    place: int = 0


def standings(tournament: Tournament) -> list[Standing]:
    """The best first, and a league's divisions one after the other. Only a knockout has ties."""
    theirs = defaultdict(list)
    for pairing in tournament.pairings.values():
        for number in pairing.players:
            theirs[number].append(pairing)
    wins = Counter(pairing.winner for pairing in tournament.pairings.values())
    rounds = max(tournament.pairings, default=(0, 0))[0]
    rows = [_row(tournament, n, theirs[n], wins, rounds) for n in drawn_order(tournament)]
    level = {row.number: _level(tournament, row, theirs[row.number]) for row in rows}
    if tournament.format is not Format.KNOCKOUT and tournament.undecided:
        # While some have played more than others, 1–0 stands above 1–1.
        level = {r.number: (*level[r.number][:3], -r.losses, *level[r.number][3:]) for r in rows}
    direct = Counter(
        pairing.winner
        for pairing in tournament.pairings.values()
        if pairing.first and pairing.second and level[pairing.first] == level[pairing.second]
    )
    rows.sort(key=lambda row: (level[row.number], direct[row.number], row.balance), reverse=True)
    shared = tournament.format is Format.KNOCKOUT
    places: dict[object, int] = {}
    return [
        replace(row, place=places.setdefault(level[row.number] if shared else rank, rank))
        for rank, row in enumerate(rows, 1)
    ]


def division_standings(tournament: Tournament, division: int) -> list[Standing]:
    """With places counted within the division. Only its own pairings need have been read."""
    members = {n: each for n, each in tournament.entrants.items() if each.division == division}
    pairings = {key: each for key, each in tournament.pairings.items() if each.round == division}
    return standings(replace(tournament, entrants=members, pairings=pairings))


def season_points(rows: list[Standing]) -> dict[int, int]:
    """1 for taking part, and 1 for each player placed lower. Whoever never played gets none."""
    return {
        row.number: 1 + sum(other.place > row.place for other in rows) if row.played else 0
        for row in rows
    }


def champion(tournament: Tournament) -> int | None:
    """Of a Swiss or a league once all is decided, or of a knockout once its final is."""
    if tournament.format is Format.KNOCKOUT:
        final = knockout.final(tournament)
        best = final.winner if final else None
    else:
        best = standings(tournament)[0].number
    if best is None or _is_ranked_last(tournament, best):
        return None
    won = (each for each in tournament.pairings.values() if each.winner == best)
    # Byes alone win no tournament.
    return best if any(each.decision is not Decision.BYE for each in won) else None


def _is_ranked_last(tournament: Tournament, number: int) -> bool:
    entrant = tournament.entrants[number]
    return entrant.withdrawn if tournament.edition is Edition.FIRST else entrant.removed


def _level(tournament: Tournament, row: Standing, theirs: list[Pairing]) -> tuple[int, ...]:
    """The first criteria of the ranking. Next is how the tied players did against each other."""
    stayed = not _is_ranked_last(tournament, row.number)
    absences = 0 if tournament.edition is Edition.FIRST else row.absences
    if tournament.format is Format.KNOCKOUT:
        main = [each for each in theirs if each.round < CONSOLATION]
        consoling = [each for each in theirs if each.round > CONSOLATION]
        forfeited = absences and any(_forfeited(each, row.number) for each in main)
        return _reached(main, row.number), -forfeited, _reached(consoling, row.number)
    buchholz = row.buchholz if tournament.format is Format.SWISS else 0
    return -tournament.entrants[row.number].division, stayed, row.wins, -absences, buchholz


def _reached(bracket: list[Pairing], number: int) -> int:
    return max((each.round + (each.winner == number) for each in bracket), default=0)


def _forfeited(pairing: Pairing, number: int) -> bool:
    return pairing.decision in (Decision.NO_SHOW, Decision.WITHDRAWAL) and pairing.winner != number


def _row(
    tournament: Tournament,
    number: int,
    theirs: list[Pairing],
    wins: Counter[int | None],
    rounds: int,
) -> Standing:
    losses = buchholz = balance = 0
    absences = rounds - len(theirs) if tournament.format is Format.SWISS else 0
    played = False
    for pairing in theirs:
        if pairing.decision in (None, Decision.CANCELLED):
            continue
        opponent, won = pairing.opponent_of(number), pairing.winner == number
        if opponent:
            losses += not won
            absences += _forfeited(pairing, number)
            balance += pairing.points_of(number) - pairing.points_of(opponent)
            played |= won or pairing.contested
        if opponent and (pairing.contested or tournament.edition is Edition.FIRST):
            buchholz += wins[opponent]
        elif won and tournament.edition is not Edition.FIRST:
            buchholz += wins[number]  # A stand-in opponent, as strong as the player, as in chess.
    return Standing(number, wins[number], losses, absences, buchholz, balance, played)
