"""Tournaments, from the sign-up card to the winner."""

import csv
import hashlib
import io
import re

from bots.core.clubs.tournaments.rules import limits
from tests.fakes.telegram import TelegramWorld
from tests.scenarios.learning.test_double_taps import TappingClock
from tests.support.pressing import is_board
from tests.support.rivals import DAY, MINUTE, at_once
from tests.support.tournaments import begun, both_ready, opened, page, signed_up, wins


async def test_a_knockout_runs_from_its_card_to_its_winner_with_no_board_in_the_group(stage):
    event = await signed_up(stage, 3, length=1)
    assert "3 players\n#1 Ann, #2 Bob, #3 Cat" in event.card.text

    await event.organiser.press("Start", event.card)

    ((white, black),) = await event.couples()
    (spared,) = (p for p in event.players if p.person not in (white.person, black.person))
    assert event.card.file.content.startswith(b"\x89PNG")
    assert f"Semi-final: {white.person.name} against {black.person.name}" in event.card.text
    assert f"Next you meet {white.person.name} or {black.person.name}" in page(spared).text
    mine = await white.at(event.group).press("My match", event.card)
    assert f"you meet {black.person.name}" in mine.toast
    await event.play_round()
    await event.play_round()
    victory = f"{spared.person.name} wins the tournament"
    assert victory in event.card.text and victory in event.group.posts[-1].text
    assert f"{white.person.name} beat {black.person.name}, " in event.said
    assert "Ratings: " in spared.in_private.board.text
    assert "📊 Review" in spared.in_private.board.labels
    assert not any(map(is_board, event.group.posts))
    records = [(await each.in_private.send("stats")).text for each in (spared, white)]
    assert ["1 tournament won" in record for record in records] == [True, False]


async def test_a_swiss_pairs_the_winners_and_ranks_everyone(telegram_stage):
    event = await begun(telegram_stage, 4, format="swiss")
    winners = {white.person for white, _black in await event.couples()}

    await event.play_round()

    top, _bottom = await event.couples()
    assert {each.person for each in top} == winners
    assert "Round 2 has begun." in event.said
    await event.play_round()
    assert f"1. {top[0].person.name} · 2–0 · Buchholz 2" in event.card.text
    assert "Your place: 1 of 4." in page(top[0]).text
    assert "Ties are broken by Buchholz" in (await top[0].at(event.group).press("As text")).text


async def test_a_match_starts_only_when_both_are_ready(telegram_stage):
    event = await begun(telegram_stage, 3)
    ((white, black),) = await event.couples()
    button = page(white).button("Ready").data

    await both_ready(white)
    again = await white.press_data(button, page(white))

    assert "You are ready" in again.toast
    assert f"{white.person.name} is ready." in page(black).text
    assert not any(map(is_board, white.posts))
    await both_ready(black)
    await wins(white)
    assert "No match is waiting" in (await white.press_data(button, page(white))).toast
    assert "Ready" in page(white).labels


async def test_a_slow_match_starts_by_itself(telegram_stage):
    event = await begun(telegram_stage, 4, pace="slow", rules="tavla")

    matches = [await telegram_stage.match(player.in_private.board) for player in event.players]

    assert len({match.id for match in matches}) == 2
    assert {(m.game.rules.variant, m.game.score.length) for m in matches} == {("tavla", 5)}


async def test_joining_twice_leaving_and_starting_too_soon(telegram_stage):
    event = await signed_up(telegram_stage, 3)
    ann, bob, _cat = event.players

    assert "already joined" in (await bob.press("Join", event.card)).toast
    assert "Only the organiser" in (await bob.press("Start", event.card)).toast
    await bob.press("Leave", event.card)
    assert "#1 Ann, #3 Cat" in event.card.text and not bob.in_private.posts
    assert "at least 3" in (await ann.press("Start", event.card)).toast
    await bob.press("Join", event.card)
    await at_once(telegram_stage, (ann, event.card, "Start"), (ann, event.card, "Start"))
    assert event.said.count("The tournament has begun") == 1


async def test_join_and_ready_work_just_after_someone_elses_press_has_edited_them(open_stage):
    stage = await open_stage(TelegramWorld(), clock=TappingClock())
    event = await opened(stage, 3)
    stage.clock.skipped += 1
    for player in event.players:
        await player.press("Join", event.card)
    stage.clock.skipped += 1
    await event.organiser.press("Start", event.card)
    ((white, black),) = await event.couples()
    stage.clock.skipped += 1

    await both_ready(white, black)

    assert (await stage.match(white.board)).tournament == event.id


async def test_a_full_tournament_takes_nobody_more(telegram_stage, monkeypatch):
    monkeypatch.setattr(limits, "MOST", 3)

    event = await signed_up(telegram_stage, 4)

    assert "3 players" in event.card.text and not event.players[3].in_private.posts


async def test_the_command_moves_the_one_card_to_the_foot_of_the_chat(stage):
    event = await begun(stage, 3)
    bob = event.players[1]

    moved = (await bob.send("tournament")).post

    assert event.card.deleted and moved.text == event.card.text
    assert "for groups" in (await stage.player("Eve").send("tournament")).text


async def test_the_draw_matches_the_hash_on_the_sign_up_card(stage):
    event = await signed_up(stage, 4)
    promised = event.card.text.partition("Draw hash ")[2]
    seed = (await event.stored()).seed
    assert seed not in event.said
    early = await event.organiser.press_data(f"t-draw:{event.id}", event.card)
    assert "out of date" in early.text

    await event.organiser.press("Start", event.card)

    proof = (await event.organiser.press("The draw", event.card)).post.text
    revealed = re.search("[0-9a-f]{64}", proof)[0]
    assert hashlib.sha256(bytes.fromhex(revealed)).hexdigest()[:16] == promised
    assert sorted(proof.splitlines()[-1].split()) == ["1", "2", "3", "4"]


async def test_a_name_stays_text_in_the_csv(stage):
    event = await opened(stage, 4)
    names = '=HYPERLINK("x","y")', "-2+3", "007", "Zoë, the; best"
    for player, name in zip(event.players, names, strict=True):
        player.person.name = name
        await player.press("Join", event.card)
    await event.organiser.press("Start", event.card)
    await event.play_round()

    file = (await event.organiser.press("CSV", event.card)).post.file

    rows = list(csv.DictReader(io.StringIO(file.content.decode("utf-8-sig"))))
    cells = {row[f"{side}_name"] for row in rows for side in ("white", "black")}
    assert cells == {*(f"'{name}" for name in names[:3]), names[3]}
    assert [(row["round"], row["result"], row["white_points"]) for row in rows] == [
        *[("1", "played", "3")] * 2,
        ("2", "waiting", ""),
    ]


async def test_a_league_is_played_in_any_order_and_closes_at_its_deadline(stage):
    event = await begun(stage, 3, format="league")
    ann, bob, cat = (player.in_private for player in event.players)

    await both_ready(ann)
    await stage.passes(10 * MINUTE + 1)
    await both_ready(cat)
    assert "Cat is looking for a league match." in event.said
    assert not any(map(is_board, cat.posts))
    await both_ready(ann)
    assert "Finish the match" in (await ann.press("Ready", page(ann))).toast
    await wins(cat)
    assert "Still to meet: Bob" in page(cat).text
    await stage.passes(6 * DAY)
    assert "⏰ The league closes at" in page(bob).text
    await stage.passes(DAY)

    assert "1. Cat · 2–0\n2. Ann · 1–1\n3. Bob · 0–2" in event.card.text
    assert "Cat wins the tournament" in event.group.posts[-1].text
