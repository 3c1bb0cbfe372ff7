"""No round waits for ever, whoever is missing."""

import pytest

from engine.scoring import Score
from storage.model.ending import Closure
from tests.support.rivals import DAY, LAST_CHECKER, MINUTE, waits
from tests.support.stage import on_roll
from tests.support.tournaments import (
    begun,
    both_ready,
    call_runs_out,
    opened,
    page,
    signed_up,
    wins,
)


async def test_a_no_show_is_reminded_and_then_forfeits(stage):
    event = await begun(stage, 3)
    ((white, black),) = await event.couples()
    await both_ready(black)
    calls = page(white), page(black)

    await stage.passes(5 * MINUTE)

    assert "⏰" in page(white).text and "within 5 minutes" in page(white).text
    assert calls[0].deleted and page(black) is calls[1]
    await stage.passes(5 * MINUTE - 30)
    assert "did not show up" not in event.said
    await stage.passes(31)
    assert f"{white.person.name} did not show up, so the match goes to" in event.said
    assert "You are out" in page(white).text and "Final: you meet" in page(black).text


async def test_an_outage_forfeits_nobody(telegram_stage):
    event = await begun(telegram_stage, 3)

    await telegram_stage.restart(down_for=DAY)
    await telegram_stage.passes(4 * MINUTE)

    (pairing,) = (await event.stored()).undecided
    assert (pairing.round, pairing.reminded) == (1, False)


async def test_when_nobody_shows_up_the_tournament_still_ends(telegram_stage):
    event = await begun(telegram_stage, 4)

    await call_runs_out(telegram_stage)

    assert event.said.count("showed up, so both lose") == 2
    assert "ended with no winner" in event.card.text


async def test_a_second_no_show_withdraws_a_player_from_a_swiss(telegram_stage):
    event = await begun(telegram_stage, 6, format="swiss")
    absent = event.players[-1]

    for _round in range(2):
        for couple in await event.couples():
            present = [each for each in couple if each.person is not absent.person]
            await both_ready(*present)
            if len(present) == 2:
                await wins(present[0])
        await call_runs_out(telegram_stage)

    assert "Fay is withdrawn after a second no-show." in event.said
    assert absent.person not in [each.person for couple in await event.couples() for each in couple]


async def test_a_player_whose_time_runs_out_loses_without_a_claim(telegram_stage):
    event = await begun(telegram_stage, 3)
    ((white, black),) = await event.couples()
    await both_ready(white, black)

    await waits(telegram_stage, 5 * MINUTE + 1)
    await telegram_stage.passes(4)

    assert (await telegram_stage.match(white.board)).ending.closure is Closure.TIMED_OUT
    assert "on time." in event.said
    assert [pairing.round for pairing in (await event.stored()).undecided] == [2]


async def test_blocking_the_bot_does_not_stop_a_players_clock(telegram_stage):
    event = await signed_up(telegram_stage, 3, pace="slow")
    for player in event.players:
        player.world.shut_out(player.in_private.chat, announce=False)
    await event.organiser.press("Start", event.card)

    for _round in range(2):
        await waits(telegram_stage, 3 * DAY + 1)
        await telegram_stage.passes(4)

    assert (await event.stored()).ended


async def test_two_who_both_walk_away_between_games_both_lose(telegram_stage):
    event = await begun(telegram_stage, 3, length=7)
    ((white, black),) = await event.couples()
    await both_ready(white, black)
    await telegram_stage.arrange(white.board, on_roll(LAST_CHECKER, (3, 1), score=Score(7)))

    await waits(telegram_stage, 5 * MINUTE + 1)
    await telegram_stage.passes(4)

    assert "so both lose" in event.said and (await event.stored()).ended


async def test_a_withdrawal_resigns_the_match_under_way(telegram_stage):
    event = await begun(telegram_stage, 3)
    ((white, black),) = await event.couples()
    await both_ready(white, black)

    await white.press("Leave", page(white))
    assert not (await telegram_stage.match(black.board)).finished
    await white.press("Yes, withdraw")

    assert f"{white.person.name} has withdrawn." in event.said
    assert "The match is yours" in black.board.text
    assert "Final: you meet" in page(black).text


@pytest.mark.parametrize("playing", [False, True])
async def test_forgetting_withdraws_a_player_and_takes_their_name_off_the_card(
    telegram_stage, playing
):
    event = await begun(telegram_stage, 4, format="swiss")
    white, black = next(c for c in await event.couples() if c[0].person.name != "Ann")
    if playing:
        await both_ready(white, black)

    await white.send("forget")
    await white.press("Delete my data")

    assert white.person.name not in event.card.text and "Former player" in event.card.text
    assert f"{black.person.name} beat Former player" in page(black).text
    await event.play_round()
    await event.play_round()
    assert "wins the tournament" in event.card.text


async def test_someone_whom_the_bot_cannot_reach_joins_by_opening_their_chat(telegram_stage):
    event = await opened(telegram_stage, 1)
    bob = telegram_stage.player("Bob", event.group)

    refusal = (await bob.press("Join", event.card)).post

    assert "Bob" not in event.card.text
    await bob.in_private.send("start", payload=refusal.buttons[0].url.partition("start=")[2])
    assert "#1 Bob" in event.card.text and "You are in" in page(bob).text


async def test_closed_direct_messages_keep_a_player_out(discord_stage):
    event = await opened(discord_stage, 2)
    bob = event.players[1]
    bob.world.shut_out(bob.in_private.chat)

    assert "I cannot write to you" in (await bob.press("Join", event.card)).text
    assert "Nobody has joined" in event.card.text


async def test_a_player_who_blocks_the_bot_is_told_in_the_group_and_can_come_back(stage):
    event = await signed_up(stage, 4)
    dan = event.players[3].in_private
    dan.world.shut_out(dan.chat)

    await event.organiser.press("Start", event.card)

    assert "Dan, I cannot write to you." in event.said
    dan.world.let_in(dan.chat)
    assert "Ready" in (await dan.send("tournament")).post.labels
