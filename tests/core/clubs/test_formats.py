"""The pairings, held to their rules at every size."""

import hashlib
import hmac
import random
from collections import Counter
from dataclasses import replace
from itertools import combinations

import pytest

from bots.core.clubs.tournaments.formats.draw import drawn_order
from bots.core.clubs.tournaments.formats.standings import standings
from bots.core.clubs.tournaments.rules import limits, progress
from bots.core.clubs.tournaments.rules.edits import with_entrants
from storage.model.tournament import Decision, Edition, Format, Pairing, Status
from tests.support.tournaments import after_a_round, drawn, played

SIZES = range(limits.FEWEST, limits.MOST + 1)


def to_the_end(tournament, rng):
    while not tournament.ended:
        tournament = after_a_round(tournament, rng)
    return tournament


def meetings(tournament):
    return Counter(frozenset(p.players) for p in tournament.pairings.values() if p.players)


def test_a_knockout_of_any_size_beats_everyone_but_its_champion_once(rng):
    for size in SIZES:
        tournament = to_the_end(drawn(Format.KNOCKOUT, size, rng), rng)

        pairings = tournament.pairings.values()
        losers = [p.opponent_of(p.winner) for p in pairings if p.decision is Decision.PLAYED]
        byes = [p for p in pairings if p.decision is Decision.BYE]
        assert sorted([*losers, tournament.champion]) == list(range(1, size + 1))
        assert {p.round for p in byes} <= {1}
        assert {p.winner for p in byes} == set(drawn_order(tournament)[: len(byes)])
        assert len(byes) < size and (size + len(byes)).bit_count() == 1
        halves = Counter(p.slot < (size + len(byes)) // 4 for p in byes)
        assert abs(halves[True] - halves[False]) <= 1


def test_a_swiss_of_any_size_repeats_no_pairing_and_no_bye(rng):
    for size in (*SIZES[:40], 63, 64, 65, 127, 128):
        tournament = to_the_end(drawn(Format.SWISS, size, rng), rng)

        rounds = max(tournament.pairings)[0]
        assert 2 ** (rounds - 1) < size <= 2**rounds
        assert set(meetings(tournament).values()) == {1}
        for round_ in range(1, rounds + 1):
            pairings = [p for p in tournament.pairings.values() if p.round == round_]
            assert sorted(n for p in pairings for n in p.players) == list(range(1, size + 1))
            assert sum(p.decision is Decision.BYE for p in pairings) == size % 2


def test_a_league_of_any_size_has_each_meeting_once_within_small_divisions(rng):
    for size in SIZES:
        league = drawn(Format.LEAGUE, size, rng)

        division = {number: each.division for number, each in league.entrants.items()}
        couples = (c for c in combinations(division, 2) if division[c[0]] == division[c[1]])
        sizes = Counter(division.values()).values()
        assert meetings(league) == Counter(map(frozenset, couples))
        assert max(sizes) - min(sizes) <= 1 and (size < 10 or 5 <= min(sizes) <= max(sizes) <= 8)


def test_a_swiss_plays_the_rounds_that_were_chosen_up_to_half_its_field(rng):
    for size in range(3, 26):
        tournament = to_the_end(drawn(Format.SWISS, size, rng, rounds=9), rng)

        assert max(tournament.pairings)[0] == min(9, (size + 1) // 2)
        assert set(meetings(tournament).values()) == {1}


def ways_to_pair(players):
    if not players:
        yield []
    for other in players[1:]:
        rest = [each for each in players[1:] if each != other]
        yield from ([(players[0], other), *way] for way in ways_to_pair(rest))


@pytest.mark.parametrize("size", range(3, 11))
def test_a_swiss_round_has_the_lowest_bye_and_closest_scores_of_all_that_are_allowed(size, rng):
    def cost(way):
        bye = sum(wins[one] for one, other in way if other is None)
        return bye, sum((wins[one] - wins[other]) ** 2 for one, other in way if other)

    for _ in range(5):
        tournament = drawn(Format.SWISS, size, rng)
        while not (after := after_a_round(tournament, rng)).ended:
            new = [p for key, p in after.pairings.items() if key not in tournament.pairings]
            wins = Counter(after.pairings[key].winner for key in tournament.pairings)
            met = meetings(tournament)
            allowed = [
                way
                for way in ways_to_pair([*range(1, size + 1), *[None] * (size % 2)])
                if not any(frozenset(couple) - {None} in met for couple in way)
            ]

            assert cost([(p.first, p.second) for p in new]) == min(map(cost, allowed))
            tournament = after


@pytest.mark.parametrize("format_", Format)
def test_whoever_leaves_or_stays_away_a_tournament_ends_by_its_rules(format_):
    for seed in range(150):
        rng = random.Random(seed)
        tournament = drawn(format_, rng.randint(3, 9 if format_ is Format.LEAGUE else 20), rng)
        while not tournament.ended:
            pairing, chance = rng.choice(tournament.undecided), rng.random()
            assert set(pairing.players) <= set(tournament.remaining)
            if chance < 0.15:
                leaver = [rng.choice(tournament.remaining)]
                tournament = with_entrants(tournament, leaver, withdrawn=True)
            elif chance < 0.5:
                winner = rng.choice([None, *pairing.players])
                tournament = progress.decide(tournament, pairing, Decision.NO_SHOW, winner)
            else:
                tournament = played(tournament, pairing, rng)
            tournament = progress.advance(tournament, 0)
            busy = Counter(number for each in tournament.undecided for number in each.players)
            assert format_ is Format.LEAGUE or set(busy.values()) <= {1}

        assert tournament.status is Status.FINISHED
        assert format_ is Format.KNOCKOUT or set(meetings(tournament).values()) == {1}


@pytest.mark.parametrize("format_", Format)
def test_the_same_seed_and_results_give_the_same_pairings(format_):
    one, other, third = (
        to_the_end(drawn(format_, 21, rng), rng) for rng in map(random.Random, (1, 1, 2))
    )

    assert one.pairings == other.pairings != third.pairings


def test_the_draw_is_what_the_guide_says_it_is(rng):
    tournament = drawn(Format.KNOCKOUT, 16, rng)
    seed = bytes.fromhex(tournament.seed)

    def lot(number):
        return hmac.new(seed, f"draw:{number}".encode(), hashlib.sha256).hexdigest()

    order = sorted(range(1, 17), key=lot)
    assert drawn_order(tournament) == order
    assert {(p.first, p.second) for p in tournament.undecided} == {
        (order[place], order[15 - place]) for place in range(8)
    }


def ranked(format_, size, *results, **changes):
    """Each result is the winner, the loser, and the loser's points or how else it was decided."""
    pairings, rounds = {}, Counter()
    for slot, (winner, loser, lost) in enumerate(results):
        rounds.update([winner, loser])
        round_ = rounds[winner] if format_ is Format.SWISS else 1
        outcome = (
            (lost, winner, 0, 0) if isinstance(lost, str) else (Decision.PLAYED, winner, 5, lost)
        )
        pairings[round_, slot] = Pairing(round_, slot, winner, loser, None, False, 1, *outcome)
    tournament = replace(drawn(format_, size, random.Random(1)), pairings=pairings, **changes)
    return [row.number for row in standings(tournament)]


def test_a_swiss_tie_goes_to_whoever_met_the_stronger_opponents():
    results = (1, 2, 4), (3, 4, 0), (5, 6, 0), (1, 3, 4), (2, 5, 4), (6, 4, 4)

    assert ranked(Format.SWISS, 6, *results) == [1, 2, 3, 5, 6, 4]


def test_a_bye_counts_as_a_stand_in_opponent_unless_the_swiss_began_under_the_old_rules():
    first = (1, None, Decision.BYE), (2, 3, 4), (4, 5, 0)
    second = (1, 4, 4), (2, 5, 0), (3, None, Decision.BYE)

    assert ranked(Format.SWISS, 5, *first, *second)[:2] == [1, 2]
    assert ranked(Format.SWISS, 5, *first, *second, edition=Edition.FIRST)[:2] == [2, 1]


@pytest.mark.parametrize("format_", Format)
def test_a_no_show_is_placed_below_a_player_who_came_and_lost(format_):
    assert ranked(format_, 4, (1, 2, Decision.NO_SHOW), (3, 4, 0))[2:] == [4, 2]


def test_no_bye_goes_to_someone_who_has_won_by_a_no_show():
    for seed in range(100):
        rng = random.Random(seed)
        tournament = drawn(Format.SWISS, 5, rng)
        lucky = tournament.undecided[0]
        tournament = progress.decide(tournament, lucky, Decision.NO_SHOW, lucky.first)

        pairings = to_the_end(tournament, rng).pairings.values()

        assert lucky.first not in [p.winner for p in pairings if p.decision is Decision.BYE]


@pytest.mark.parametrize(("edition", "wins"), [(Edition.SECOND, True), (Edition.FIRST, False)])
def test_a_leader_who_has_left_keeps_the_place_that_their_results_give(edition, wins, rng):
    tournament = after_a_round(replace(drawn(Format.SWISS, 4, rng), edition=edition), rng)
    top = tournament.undecided[0]
    tournament = played(tournament, top, rng)
    leader = tournament.pairings[top.key].winner

    tournament = after_a_round(progress.withdraw(tournament, leader, 0), rng)

    assert (tournament.champion == leader) == wins


def test_a_league_tie_goes_to_the_winner_between_them_and_then_to_the_balance_of_points():
    two_level = (1, 2, 4), (1, 3, 4), (4, 1, 0), (2, 3, 0), (2, 4, 0), (3, 4, 4)
    all_level = (1, 2, 4), (2, 3, 0), (3, 1, 3)

    assert ranked(Format.LEAGUE, 4, *two_level) == [1, 2, 3, 4]
    assert ranked(Format.LEAGUE, 3, *all_level) == [2, 1, 3]


def test_byes_alone_win_no_tournament(rng):
    tournament = drawn(Format.KNOCKOUT, 3, rng)

    absent = progress.decide(tournament, *tournament.undecided, Decision.NO_SHOW, None)

    ended = progress.advance(absent, 0)
    assert (ended.status, ended.champion) == (Status.FINISHED, None)
