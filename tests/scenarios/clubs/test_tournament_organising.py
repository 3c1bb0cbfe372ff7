"""What an organiser can do, and who else can."""

import pytest

from storage.model.ending import Closure
from storage.model.tournament import Decision
from tests.support.rivals import DAY, MINUTE, club
from tests.support.tournaments import (
    Event,
    begun,
    both_ready,
    call_runs_out,
    directed,
    page,
    signed_up,
    wins,
)


async def test_the_organiser_sets_a_time_and_it_starts_by_itself(stage):
    event = await signed_up(stage, 3)

    await event.organise("Set a time", "+ 1 day", "− 1 hour", "Set this time")

    assert "Ann set the start for " in event.said and "It starts at " in event.card.text
    await stage.passes(DAY - 16 * MINUTE)
    assert event.card.file is None
    await stage.passes(17 * MINUTE)
    assert len(await event.couples()) == 1


async def test_a_sign_up_does_not_stand_for_ever(telegram_stage):
    timed, untimed = await signed_up(telegram_stage, 2), await signed_up(telegram_stage, 3)
    await timed.organise("Set a time", "Set this time")

    await telegram_stage.passes(7 * DAY + 1)

    assert "fewer than 3 players" in timed.said and "nobody started it" in untimed.said
    assert timed.card.labels == untimed.card.labels == []


async def test_the_organiser_extends_a_deadline_once_for_a_press(telegram_stage):
    event = await begun(telegram_stage, 3)
    menu = (await event.organise()).post
    extend = menu.button("Extend by 10 minutes").data

    for _tap in range(2):
        await event.organiser.press_data(extend, menu)

    assert event.said.count("Ann extended the deadline to ") == 1
    await call_runs_out(telegram_stage)
    assert not (await event.stored()).ended
    await call_runs_out(telegram_stage)
    assert (await event.stored()).ended


@pytest.mark.parametrize(
    ("way", "confirm", "told"),
    [("Enter a result", "Award it", "Ann awarded"), ("Remove a player", "Remove", "Ann removed")],
)
async def test_a_match_that_the_organiser_settles_moves_no_rating(
    telegram_stage, way, confirm, told
):
    event = await directed(telegram_stage, 3)
    ((white, black),) = await event.couples()
    await both_ready(white, black)
    match_id = (await telegram_stage.match(white.board)).id

    await event.organise(way, await event.number_of(white), confirm)

    match = await telegram_stage.database.read(lambda tx: tx.matches.get(match_id))
    winner = white if confirm == "Award it" else black
    assert told in event.said and "Final: you meet" in page(winner).text
    assert (match.ending.closure, match.white.rating) == (Closure.CANCELLED, None)


async def test_a_league_match_is_awarded_against_a_chosen_opponent(telegram_stage):
    event = await begun(telegram_stage, 3, format="league")

    await event.organise("Enter a result", "#2", "#3", "Award it")

    decided = [p for p in (await event.stored()).pairings.values() if p.decision]
    assert [(p.decision, p.winner, p.opponent_of(2)) for p in decided] == [(Decision.AWARDED, 2, 3)]


async def test_a_player_removed_before_the_start_stays_out(telegram_stage):
    event = await signed_up(telegram_stage, 4)

    await event.organise("Remove a player", "#4", "Remove")

    assert "You are out" in (await event.players[3].press("Join", event.card)).toast
    await event.organiser.press("Start", event.card)
    assert list((await event.stored()).entrants) == [1, 2, 3]


async def test_an_admin_cancels_and_a_match_under_way_goes_on(telegram_stage):
    ann, bob, cat, dan = players = club(telegram_stage, "Ann", "Bob", "Cat", "Dan")
    event = Event([bob, cat, dan], (await bob.send("tournament")).post)
    ann.in_private.chat.started = True
    for player in event.players:
        player.in_private.chat.started = True
        await player.press("Join", event.card)
    await bob.press("Start", event.card)
    ((white, black),) = await event.couples()
    await both_ready(white, black)
    assert "Only the organiser" in (await cat.press_data(f"t-cancel:{event.id}", event.card)).toast

    await event.organise("Cancel the tournament", "Yes, cancel it", by=ann)

    assert "Ann cancelled the tournament." in event.said
    assert all("was cancelled" in page(player).text for player in players[1:])
    await wins(white)
    assert "The match is yours" in white.board.text and (await event.stored()).champion is None


async def test_an_admin_of_another_chat_has_no_say(telegram_stage):
    event = await begun(telegram_stage, 3)
    bob = event.players[1].at(telegram_stage.world.group([event.players[1].person]))
    post = (await bob.send("help")).post

    assert "out of date" in (await bob.press_data(f"t-cancel:{event.id}", post)).toast
