"""The same answers from SQLite and from PostgreSQL."""

from dataclasses import replace

import pytest

from bots.core.match.turns import act, concede, first_game, new_match, next_game, next_roll
from engine.actions import Margin, Resign
from engine.position import Side, Step
from storage.model.clocks import Alert, Stage, Tempo, Wait
from storage.model.match import Draft, Kind
from storage.model.person import Keyboard, Preferences
from storage.model.place import Place
from storage.queries.challenges import Challenge, Terms
from storage.queries.communities import Community
from storage.queries.repository import Conflict
from storage.queries.views import Seating

GROUP = Place("telegram", "-1004503599627370495", thread="7")
PRIVATE = Place("discord", "9223372036854775807", private=True)


@pytest.fixture
def ann(tx):
    return tx.people.meet("telegram", "4503599627370495", "Аня 🎲 '); --%s", "ru")


@pytest.fixture
def bob(tx):
    return tx.people.meet("discord", "2", "Bob", "")


@pytest.fixture
def match(tx, ann, bob):
    match = new_match(Kind.PEOPLE, first_game(5, cube=True), ann, bob)
    tx.matches.add(match)
    return match


def test_a_match_is_read_as_it_was_saved(tx, match):
    after = (
        replace(
            act(match, next_roll(match)),
            draft=Draft(2, 1, ((Step(13, 7, True),),), 8, ("1:13/7",)),
            offer=Resign(Side.WHITE, Margin.GAMMON),
            played_at=1798183385.123456,
        )
        .with_clocks(
            waits=(Wait(Side.BLACK, 1798183385.123456, Stage.ALERTED, Alert(PRIVATE, "5")),)
        )
        .with_ending(ratings={Side.WHITE: (1500.0, 1504.25)})
    )

    assert tx.matches.update(match, after) == replace(after, version=1)

    read = tx.matches.get(match.id)
    assert read == replace(after, version=1)
    assert read.game is not after.game


def test_a_match_in_memory_is_reused_only_as_far_as_it_is_the_stored_one(tx, match, ann):
    saved = tx.matches.update(match, act(match, next_roll(match)))
    assert tx.matches.get(match.id) is saved

    renamed = tx.people.meet(ann.platform, ann.account, "Anna", "ru")
    tx.matches.put_off(match.id, 9.0)
    with pytest.raises(Conflict) as _holds_the_refused_match:
        tx.matches.update(match, replace(match, hinted=True))

    assert tx.matches.get(match.id) == replace(saved, white=renamed, wake_at=9.0)


def test_a_save_from_an_older_version_is_a_conflict(tx, match):
    tx.matches.update(match, replace(match, turn=1))

    with pytest.raises(Conflict):
        tx.matches.update(match, replace(match, turn=2))


def test_each_game_of_a_match_keeps_its_own_seed_and_log(tx, match):
    first = tx.matches.update(match, act(match, Resign(Side.BLACK, Margin.SINGLE)))
    second = tx.matches.update(first, next_game(first))

    stored = [(game.seed, game.record) for game in tx.matches.games(match.id)]

    assert stored == [(first.seed, first.record), (second.seed, second.record)]


def test_a_match_is_found_by_either_seat_but_only_where_it_is_shown(tx, match, ann, bob):
    tx.views.add(match.id, Seating(GROUP), 0)

    assert tx.matches.unfinished(ann.id) == tx.matches.unfinished(bob.id, GROUP) == [match]
    assert tx.matches.running_in(GROUP, 0, 5) == [tx.matches.last_played(bob.id, GROUP)] == [match]
    assert tx.matches.unfinished(ann.id, PRIVATE) == tx.matches.running_in(PRIVATE, 0, 5) == []


@pytest.mark.parametrize("running_since", [15, 25])
def test_the_last_played_is_in_either_seat_and_over_or_not(tx, ann, bob, running_since):
    ids = {}
    for at, seats, place in [
        *((10, (ann, bob), GROUP), (20, (bob, ann), GROUP), (5, (bob, ann), GROUP)),
        *((30, (ann, bob), PRIVATE), (running_since, (ann, bob), GROUP)),
    ]:
        match = replace(new_match(Kind.PEOPLE, first_game(5, cube=True), *seats), played_at=at)
        tx.matches.add(match)
        tx.views.add(match.id, Seating(place), 0)
        if at != running_since:
            tx.matches.update(match, concede(match, Side.WHITE))
        ids[at] = match.id

    assert tx.matches.last_played(ann.id, GROUP).id == ids[max(20, running_since)]
    assert [each.id for each in tx.matches.running_in(GROUP, 0, 5)] == [ids[running_since]]


def test_a_match_is_due_from_its_time_on(tx, match):
    tx.matches.update(match, replace(match, wake_at=50.0))

    assert (tx.matches.due(49.9, 5), tx.matches.due(50, 5)) == ([], [match.id])


def test_a_board_stays_owed_if_the_match_changed_while_it_was_being_sent(tx, match):
    being_sent = tx.views.add(match.id, Seating(GROUP), 10)
    [newer] = tx.views.owe_match(match.id, 11)

    tx.views.shown(being_sent, "old", message="77")
    assert [view.owed_since for view in tx.views.owed(["telegram"], 20, 5)] == [10]

    tx.views.shown(newer, "new", turn_shown=1)
    assert tx.views.owed(["telegram"], 20, 5) == []


def test_a_sleeping_board_is_owed_nothing_until_it_is_woken(tx, match):
    view = tx.views.add(match.id, Seating(GROUP), 10)
    tx.views.put_to_sleep(view.id)
    assert tx.views.owe_match(match.id, 11) == []

    tx.views.owe(view.id, 12)
    assert [each.id for each in tx.views.owed(["telegram"], 20, 5)] == [view.id]


def test_a_shared_match_outlives_the_first_player_to_go_but_not_the_second(tx, match, ann, bob):
    tx.matches.erase_traces(ann.id)
    tx.people.delete(ann.id)
    assert tx.matches.get(match.id) == replace(match, white=None)

    tx.matches.erase_traces(bob.id)
    assert (tx.matches.get(match.id), tx.matches.games(match.id)) == (None, [])


def test_a_deleted_persons_id_is_never_used_again(tx, ann):
    tx.people.delete(ann.id)

    assert tx.people.meet(ann.platform, ann.account, ann.name, "").id > ann.id


def test_a_new_name_keeps_a_persons_settings_and_language(tx, ann):
    chosen = Preferences(confirm=False, keyboard=Keyboard.CLASSIC)
    tx.people.change(ann.id, lambda stored: replace(stored, preferences=chosen))

    tx.people.meet(ann.platform, ann.account, "Anna", "")

    assert tx.people.find(ann.platform, ann.account) == replace(
        ann, name="Anna", preferences=chosen
    )


def test_a_challenge_can_be_taken_once(tx, ann):
    challenge = Challenge("CODE", ann, Terms(GROUP, 5, True, Tempo.LIVE), 100.0)
    tx.challenges.add(challenge)

    assert tx.challenges.of_person(ann.id, 5) == [tx.challenges.get("CODE")] == [challenge]
    assert [tx.challenges.take("CODE") for _ in range(2)] == [True, False]


def test_a_challenge_involves_whoever_made_it_or_is_named_in_it(tx, ann, bob):
    cy = tx.people.meet("telegram", "2", "Cy", "")
    terms = Terms(GROUP, 5, True, Tempo.LIVE)
    named = {"BY_ID": {"account": "2"}, "BY_NAME": {"username": "c_y"}, "OPEN": {}}
    for code, opponent in named.items():
        tx.challenges.add(Challenge(code, ann, replace(terms, **opponent), 100.0))

    def involving(person, username=""):
        return {challenge.code for challenge in tx.challenges.involving(person, username)}

    assert involving(ann) == set(named)
    assert involving(cy, "C_y") == {"BY_ID", "BY_NAME"}
    assert involving(cy) == involving(cy, "c__") == {"BY_ID"}
    assert involving(bob, "c_y") == set()


def test_a_days_post_is_handed_out_once(tx):
    community = Community(daily_in=GROUP)
    tx.communities.put(GROUP.community, community)
    tx.communities.mark_posted(GROUP.community, "2026-01-01")

    claims = [tx.communities.claim_daily_posts("2026-01-02", "telegram", 5) for _ in range(2)]

    assert claims == [[community], []]


def test_a_mark_is_known_until_it_has_expired(tx):
    assert [tx.housekeeping.mark(b"\x00\xff", 100) for _ in range(2)] == [True, False]

    tx.housekeeping.drop_expired(99)
    assert tx.housekeeping.is_marked(b"\x00\xff")
    tx.housekeeping.drop_expired(100)
    assert not tx.housekeeping.is_marked(b"\x00\xff")


def test_uptime_stands_still_through_an_outage(tx):
    for now in (1000, 1004, 5000, 5004):
        tx.housekeeping.beat("telegram", now)

    assert tx.housekeeping.uptime("telegram", 5005) == 1009


def test_a_change_to_a_person_starts_from_what_is_stored_and_not_from_an_older_copy(tx, ann):
    tx.people.change(ann.id, lambda stored: stored.with_preferences(confirm=False))

    muted = tx.people.change(ann.id, lambda stored: stored.with_preferences(phrases=False))

    assert muted.preferences == Preferences(confirm=False, phrases=False)
    assert tx.people.find(ann.platform, ann.account) == muted
