"""Whatever an organiser does, a tournament keeps its rules and its table."""

import random
from collections import Counter
from contextlib import suppress
from dataclasses import replace

import pytest

from bots.core.clubs.tournaments.formats import knockout, league
from bots.core.clubs.tournaments.rules import corrections, progress
from bots.core.refusals import Refusal
from storage.model.person import Person
from storage.model.tournament import CONSOLATION, Decision, Entrant, Format, Status
from tests.support import afresh
from tests.support.tournaments import after_a_round, drawn, played


def results_of(tournament):
    def section(pairing):
        if tournament.is_league:
            return f"division {pairing.round}"
        return "consolation" if pairing.round > CONSOLATION else "main"

    return [
        afresh.Result(
            section(each),
            each.round % CONSOLATION,
            {number: each.points_of(number) for number in each.players},
            each.decision,
            each.winner,
        )
        for each in tournament.pairings.values()
    ]


def applying(tournament):
    number = max(tournament.entrants) + 1
    person = Person(number, "test", str(number), f"Player {number}")
    return replace(tournament, applicants={number: Entrant(number, person)}), number


def something_happens(tournament, rng, done):
    """One result or one act, of any kind. `done` counts those that were allowed."""
    kind = rng.choices(
        ("play", "begin", "no-show", "leave", "remove", "set", "undo", "admit"),
        (12, 3, 2, 0.4, 0.3, 3, 2, 1),
    )[0]
    anything = [each for each in tournament.pairings.values() if len(each.players) == 2]
    pairing = rng.choice(anything if kind in ("set", "undo") else tournament.undecided or anything)
    player, after = rng.choice(pairing.players), tournament
    with suppress(Refusal):
        if kind == "set":
            after = corrections.set_result(tournament, pairing, player, rng.choice([None, 0, 2]))
        elif kind == "undo" and pairing.decision:
            after = corrections.undo(tournament, pairing, 0)
        elif tournament.ended:
            pass
        elif kind == "admit":
            after = corrections.admit(*applying(tournament), 0)
        elif kind == "remove":
            after = corrections.remove(tournament, player, 0)
        elif kind == "play":
            after = played(tournament, pairing, rng)
        elif kind == "begin" and pairing.waiting:
            after = progress.with_match(tournament, pairing, 1, 0)
        elif kind == "no-show" and pairing.waiting:
            after = progress.decide(
                tournament, pairing, Decision.NO_SHOW, rng.choice([None, player])
            )
        elif kind == "leave" and pairing.waiting:
            after = progress.withdraw(tournament, player, 0)
    done[kind] += after is not tournament
    return progress.advance(after, 0)


def check_course(before, after):
    for key, old in before.pairings.items():
        if old.decision is Decision.PLAYED:
            assert after.pairings[key] == old
        elif old.playing:
            assert after.pairings[key].players == old.players
    couples = [
        frozenset(each.players) for each in after.pairings.values() if len(each.players) == 2
    ]
    assert len(couples) == len(set(couples))
    busy = Counter(number for each in after.undecided for number in each.players)
    assert after.is_league or set(busy.values()) <= {1}
    assert after.ended == (not after.undecided)
    if after.format is Format.KNOCKOUT:
        for each in (each for each in after.pairings.values() if each.round > 1):
            due = knockout.due(after, *each.key)
            assert (due.first, due.second) == (each.first, each.second)


def check_consolation(tournament):
    """It has those whose first contested match, in one of the first two rounds, was a loss."""
    seated = [
        n for p in tournament.pairings.values() if p.round == CONSOLATION + 1 for n in p.players
    ]
    final, expected = knockout.final(tournament), []
    for number in tournament.entrants:
        first = next((p for p in tournament.pairings_of(number) if p.contested), None)
        if first and first.round <= 2 and first.loser == number and first is not final:
            expected.append(number)
    assert sorted(seated) == sorted(expected)


@pytest.mark.parametrize(
    ("format_", "settings"),
    [
        (Format.KNOCKOUT, {}),
        (Format.KNOCKOUT, {"consolation": True, "final_length": 7}),
        (Format.SWISS, {}),
        (Format.SWISS, {"rounds": 6}),
        (Format.LEAGUE, {}),
    ],
)
def test_after_any_corrections_the_table_equals_one_worked_out_afresh(format_, settings):
    done = Counter()
    for seed in range(25 if format_ is Format.LEAGUE else 80):
        rng = random.Random(seed)
        tournament = drawn(format_, rng.randint(3, 18), rng, **settings)
        while not tournament.ended or rng.random() < 0.6:
            before, tournament = tournament, something_happens(tournament, rng, done)
            check_course(before, tournament)

        entrants, results = tournament.entrants, results_of(tournament)
        places = afresh.places(
            format_,
            results,
            {number: number for number in entrants},
            bytes.fromhex(tournament.seed),
            removed={number for number, each in entrants.items() if each.removed},
            late={number for number, each in entrants.items() if each.late},
        )
        assert {number: each.place for number, each in entrants.items()} == places, seed
        assert {n: each.points for n, each in entrants.items()} == afresh.season_points(
            results, places
        )
        assert tournament.champion is None or places[tournament.champion] == 1
        if tournament.consolation:
            check_consolation(tournament)
    assert min(done[kind] for kind in ("set", "undo", "admit", "remove", "leave")) > 5


def test_a_result_stands_once_a_later_match_has_begun_on_it(rng):
    tournament = drawn(Format.KNOCKOUT, 4, rng)
    one, other = tournament.undecided
    tournament = corrections.set_result(tournament, one, one.first, None)
    tournament = progress.advance(played(tournament, other, rng), 0)
    awarded = tournament.pairings[one.key]

    changed = progress.advance(corrections.set_result(tournament, awarded, one.second, 1), 0)
    begun = progress.with_match(tournament, *tournament.undecided, 1, 0)

    assert changed.undecided[0].first == one.second
    with pytest.raises(corrections.TooLate):
        corrections.undo(begun, awarded, 0)
    scored = corrections.set_result(begun, awarded, one.first, 2)  # The winner is the same.
    assert scored.pairings[one.key].second_points == 2 and scored.undecided == begun.undecided


def test_undoing_a_second_no_show_brings_its_player_back(rng):
    tournament = drawn(Format.SWISS, 8, rng)
    for _round in range(2):
        (own,) = (each for each in tournament.undecided if 1 in each.players)
        absent = progress.decide(tournament, own, Decision.NO_SHOW, own.opponent_of(1))
        tournament = after_a_round(absent, rng)
    assert 1 not in tournament.remaining

    tournament = after_a_round(corrections.undo(tournament, tournament.pairings[own.key], 0), rng)

    assert tournament.entrants[1].no_shows == 1
    assert [each.round for each in tournament.undecided if 1 in each.players] == [3]


def test_the_next_league_promotes_and_relegates_two_and_puts_newcomers_lowest(rng):
    last = after_a_round(drawn(Format.LEAGUE, 18, rng), rng)
    order = sorted(last.entrants, key=lambda number: last.entrants[number].place)
    signed_up = replace(drawn(Format.LEAGUE, 19, rng), pairings={}, status=Status.SIGN_UP)

    same = league.divide(replace(signed_up, entrants=last.entrants), last)
    with_a_newcomer = league.divide(signed_up, last)

    assert [same[n] for n in order] == [1, 1, 1, 1, 2, 2, 1, 1, 2, 2, 3, 3, 2, 2, 3, 3, 3, 3]
    assert with_a_newcomer[19] == 3
