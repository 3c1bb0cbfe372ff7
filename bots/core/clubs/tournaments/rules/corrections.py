"""What an organiser can put right: a result, a removal, a late entry. Each needs every pairing."""

from dataclasses import replace

from bots.core.clubs.tournaments.formats import knockout, league, swiss
from bots.core.clubs.tournaments.formats.draw import rounds_of
from bots.core.clubs.tournaments.rules import limits, progress, readiness
from bots.core.clubs.tournaments.rules.edits import with_entrants, with_pairings
from bots.core.refusals import Refusal
from bots.core.wording.text import _
from storage.model.tournament import Decision, Format, Pairing, Status, Tournament

_OPEN_TO_CHANGE = {*Decision} - {Decision.PLAYED, Decision.BYE, Decision.CANCELLED}
NO_ROOM = _("There is no place left for a late entrant.")


class TooLate(Refusal):
    def __init__(self) -> None:
        super().__init__(_("A later match has begun on that result, so it stands."))


def is_changeable(pairing: Pairing) -> bool:
    """Whether it is undecided, or was decided in some other way than by a match played out here."""
    return len(pairing.players) == 2 and pairing.decision in (None, *_OPEN_TO_CHANGE)


def set_result(
    tournament: Tournament, pairing: Pairing, winner: int, losers_points: int | None
) -> Tournament:
    """Enter a score from over the board or, with no points, award the match."""
    before = tournament
    tournament = _reopen(tournament, pairing, [winner])
    pairing = tournament.pairings[pairing.key]
    if losers_points is None:
        tournament = progress.decide(tournament, pairing, Decision.AWARDED, winner)
    else:
        scored = progress.with_score(tournament, pairing, winner, losers_points)
        tournament = progress.decide(tournament, scored, Decision.ENTERED, winner)
    return _without_later_pairings(before, tournament, pairing)


def undo(tournament: Tournament, pairing: Pairing, uptime: float) -> Tournament:
    """The match is to be played after all. Whoever had been withdrawn is back in."""
    if not all(map(tournament.person, pairing.players)):
        raise Refusal(_("One of its players has deleted their data, so it cannot be played."))
    after = _reopen(tournament, pairing, pairing.players)
    after = with_pairings(after, [progress.call(after, after.pairings[pairing.key], uptime)])
    if after.is_league and after.deadline is None:
        after = replace(after, deadline=uptime + limits.LEAGUE_EXTENSION, reminded=False)
    return _without_later_pairings(tournament, after, pairing)


def remove(tournament: Tournament, number: int, uptime: float) -> Tournament:
    after = with_entrants(progress.withdraw(tournament, number, uptime), [number], removed=True)
    for pairing in tournament.pairings_of(number):
        if pairing.playing:
            after = progress.decide(
                after, pairing, Decision.WITHDRAWAL, pairing.opponent_of(number)
            )
    return after


def are_opponents(tournament: Tournament, one: int, other: int) -> bool:
    """They have been paired, or `one` is waiting for the winner of `other`'s match."""
    if tournament.pairing_between(one, other):
        return True
    own = tournament.pairings_of(one)
    if tournament.format is not Format.KNOCKOUT or not own or own[-1].winner != one:
        return False
    beside = tournament.pairings.get((own[-1].round, own[-1].slot ^ 1))
    return beside is not None and other in beside.players


def alters_results_of(before: Tournament, after: Tournament, number: int) -> bool:
    def results(tournament: Tournament) -> dict[int | None, object]:
        theirs = (each for each in tournament.pairings_of(number) if len(each.players) == 2)
        return {each.opponent_of(number): each.outcome for each in theirs if each.decision}

    return results(before) != results(after)


def has_room_for_latecomer(tournament: Tournament) -> bool:
    if tournament.status is not Status.RUNNING or len(tournament.entrants) >= limits.MOST:
        return False
    if tournament.is_league:
        largest = league.LARGEST if tournament.has_divisions else limits.MOST
        return tournament.deadline is not None and len(_last_division(tournament)) < largest
    more_rounds = swiss.current_round(tournament) < rounds_of(tournament)
    return _open_bye(tournament) is not None or (tournament.format is Format.SWISS and more_rounds)


def admit(tournament: Tournament, number: int, uptime: float) -> Tournament:
    """Into an open bye, the next round of a Swiss, or the lowest division of a league."""
    if not has_room_for_latecomer(tournament):
        raise Refusal(NO_ROOM)
    entrant = replace(tournament.applicants[number], late=True, division=tournament.divisions)
    after = replace(
        turn_away(tournament, number), entrants={**tournament.entrants, number: entrant}
    )
    if tournament.is_league:
        first_slot = 1 + max(slot for at, slot in tournament.pairings if at == entrant.division)
        staying = [each for each in _last_division(tournament) if each in tournament.remaining]
        # The time that the others spent Ready before this player came does not count against them.
        earlier = {each: readiness.waited(tournament.entrants[each], uptime) for each in staying}
        added = (
            Pairing(entrant.division, slot, other, number, first_waited=-earlier[other])
            for slot, other in enumerate(staying, first_slot)
        )
        return with_pairings(after, added)
    if bye := _open_bye(tournament):
        filled = progress.call(after, Pairing(*bye.key, bye.winner, number), uptime)
        return _without_later_pairings(tournament, with_pairings(after, [filled]), bye)
    return after


def turn_away(tournament: Tournament, number: int) -> Tournament:
    others = {n: each for n, each in tournament.applicants.items() if n != number}
    return replace(tournament, applicants=others)


def _last_division(tournament: Tournament) -> list[int]:
    last = tournament.divisions
    return [number for number, each in tournament.entrants.items() if each.division == last]


def _open_bye(tournament: Tournament) -> Pairing | None:
    """A bye of the round in hand whose holder is still in, and has no later result or match."""
    round_ = 1 if tournament.format is Format.KNOCKOUT else swiss.current_round(tournament)
    for pairing in reversed(list(tournament.pairings.values())):
        is_bye = pairing.round == round_ and pairing.decision is Decision.BYE
        if is_bye and pairing.winner and not tournament.entrants[pairing.winner].withdrawn:
            theirs = tournament.pairings_of(pairing.winner)
            if all(each.waiting for each in theirs if each.round > round_):
                return pairing
    return None


def _reopen(tournament: Tournament, pairing: Pairing, back_in: list[int]) -> Tournament:
    """Take back a pairing's result, with the no-show or the withdrawal that went with it."""
    if pairing.decision is None:
        return tournament
    if not is_changeable(pairing):
        raise Refusal(_("That match was played to its end here, so its result stands."))
    reopened = [pairing]
    tournament = _without_no_shows(tournament, pairing)
    if pairing.decision is Decision.WITHDRAWAL:
        back = [n for n in back_in if tournament.entrants[n].withdrawn and tournament.person(n)]
        tournament = with_entrants(tournament, back, withdrawn=False, removed=False, no_shows=0)
        if tournament.is_league and tournament.deadline is not None:
            theirs = (each for number in back for each in tournament.pairings_of(number))
            reopened += [each for each in theirs if each.decision is Decision.WITHDRAWAL]
    if tournament.status is Status.FINISHED:
        tournament = with_entrants(tournament, tournament.entrants, place=None, points=0)
    blank = (
        replace(each, match_id=None, decision=None, winner=None, first_points=0, second_points=0)
        for each in reopened
    )
    return replace(with_pairings(tournament, blank), status=Status.RUNNING, champion=None)


def _without_no_shows(tournament: Tournament, pairing: Pairing) -> Tournament:
    for number in progress.no_shows_in(tournament, pairing):
        entrant = tournament.entrants[number]
        was_dropped = entrant.no_shows == limits.MOST_NO_SHOWS and not entrant.removed
        out = entrant.withdrawn and not (was_dropped and entrant.person)
        no_shows = max(entrant.no_shows - 1, 0)
        tournament = with_entrants(tournament, [number], no_shows=no_shows, withdrawn=out)
    return tournament


def _without_later_pairings(before: Tournament, after: Tournament, altered: Pairing) -> Tournament:
    """Drop the pairings that rested on the old result, so that they are made again."""
    old, new = before.pairings[altered.key], after.pairings[altered.key]
    same_winner = new.winner is not None and new.winner == old.winner
    for _key, later in sorted(after.pairings.items()):
        if after.is_league or later.round <= altered.round:
            continue
        if after.format is Format.SWISS:
            stands = same_winner
        else:
            due = knockout.due(after, *later.key)
            stands = due is not None and (due.first, due.second) == (later.first, later.second)
        if stands:
            continue
        if later.match_id or later.contested:
            raise TooLate
        after = readiness.released(_without_no_shows(after, later), later.players)
        after = replace(after, pairings={k: p for k, p in after.pairings.items() if k != later.key})
    return after
