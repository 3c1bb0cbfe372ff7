"""A club's events over time: leagues, repeats, the archive and the season's table."""

import csv
import io

from tests.fakes.discord import DiscordWorld
from tests.fakes.telegram import TelegramWorld
from tests.scenarios.clubs.test_club_tables import rows
from tests.support.pressing import is_board
from tests.support.rivals import DAY, HOUR, MINUTE
from tests.support.tournaments import (
    Event,
    begun,
    both_ready,
    call_runs_out,
    directed,
    opened,
    page,
    signed_up,
    wins,
)


async def test_an_unplayed_league_match_goes_to_whoever_was_available_for_it(telegram_stage):
    event = await begun(telegram_stage, 5, format="league", pace="slow")
    ann, bob, cat, dan, eve = event.players
    for couple in ((bob, cat), (dan, eve)):
        await both_ready(*couple)
        await couple[1].in_private.send("resign")
        await couple[1].in_private.press("Resign the whole match")

    await both_ready(ann)
    await telegram_stage.passes(29 * DAY)
    await telegram_stage.passes(DAY)

    assert "1. Ann · 4–0" in event.card.text and "Ann wins the tournament" in event.card.text


async def test_a_player_asks_a_particular_opponent(stage):
    event = await begun(stage, 4, format="league")
    ann, bob, cat, dan = (player.in_private for player in event.players)

    for opponent in ("#3", "#4"):
        await ann.press("Ask an opponent")
        await ann.press(opponent)
    await both_ready(bob)

    assert not any(map(is_board, ann.posts)) and "You have asked: " in page(ann).text
    assert "#1 Ann asks for your match." in page(cat).text
    await cat.press("Accept #1")
    assert (await stage.match(ann.board)).id == (await stage.match(cat.board)).id
    assert "asks for" not in page(dan).text


async def test_a_request_that_is_ignored_lapses_and_counts_at_the_deadline(telegram_stage):
    event = await begun(telegram_stage, 3, format="league")
    ann, bob, cat = (player.in_private for player in event.players)
    await both_ready(bob, cat)
    await wins(bob)

    await ann.press("Ask an opponent")
    await ann.press("#2")
    await telegram_stage.passes(10 * MINUTE + 1)

    assert "Accept #1" not in page(bob).labels
    await telegram_stage.passes(6 * DAY)
    await telegram_stage.passes(DAY)
    assert [each.winner for each in (await event.stored()).pairings_of(1)].count(1) == 1


async def test_leaving_after_ones_last_match_changes_nothing(telegram_stage):
    event = await begun(telegram_stage, 4, format="swiss")
    await event.play_round()
    top, _bottom = await event.couples()
    leave = page(top[0]).button("Leave").data
    await both_ready(*top)
    await wins(top[0])

    refused = await top[0].press_data(leave, page(top[0]))

    assert "your results stand" in refused.toast and "Leave" not in page(top[0]).labels
    await event.play_round()
    assert f"{top[0].person.name} wins the tournament" in event.card.text


async def test_an_idle_sign_up_blocks_nobody_and_admins_can_keep_opening_to_themselves(stage):
    event = await opened(stage, 3)
    ann, bob, cat = event.players

    for format_ in ("knockout", "swiss"):
        assert "Join" in (await bob.send("tournament", format=format_)).post.labels
    assert "2 tournaments open" in (await bob.send("tournament", format="league")).text
    listing = (await cat.send("tournament")).post
    assert "3. Swiss tournament · Bob · open to join" in listing.text
    assert "Swiss tournament" in (await cat.press("№ 3", listing)).post.text
    await ann.send("admin")
    await ann.press("Keep tournaments to admins")
    assert "Only admins" in (await cat.send("tournament", format="league")).text
    assert "Join" in (await ann.send("tournament", format="league")).post.labels


async def test_news_comes_to_the_foot_of_the_chat_and_never_into_another_events(telegram_stage):
    event = await begun(telegram_stage, 3)
    await event.organiser.send("help")

    await event.play_round()
    assert " beat " in event.group.seen_by(None)[-1].text
    await event.play_round()
    victory = event.group.seen_by(None)[-1]
    second = Event(event.players, (await event.organiser.send("tournament", format="swiss")).post)
    await second.organise("Set a time", "Set this time")

    assert victory.text.endswith("wins the tournament!") and not victory.deleted
    assert event.group.seen_by(None)[-1].text.startswith("🏆 Swiss tournament\nAnn set the start")


async def test_namesakes_and_former_players_can_be_told_apart(telegram_stage):
    event = await opened(telegram_stage, 4, format="swiss")
    event.players[2].person.name = "Bob"
    for player in event.players:
        await player.press("Join", event.card)
    await event.organiser.press("Start", event.card)
    await event.play_round()

    assert (
        "#2 Bob" in event.card.text and "#3 Bob" in event.said and "#1 Ann" not in event.card.text
    )
    assert "withdrawn from any tournament" in (await event.players[3].send("forget")).text
    await event.players[3].press("Delete my data")
    post = (await event.organiser.press("CSV", event.card)).post
    table = list(csv.DictReader(io.StringIO(post.file.content.decode("utf-8-sig"))))
    assert post.chat.private
    assert "Former player" in {row[f"{side}_name"] for row in table for side in ("white", "black")}


async def test_a_weekly_event_reopens_by_itself_and_its_places_add_up(stage):
    event = await opened(stage, 3)
    await event.organise("Settings", "Repeats", "Weekly")
    await event.organise("Set a time", "Set this time")
    first_start, champions = (await event.stored()).starts_at, []
    for player in event.players:
        await player.press("Join", event.card)
    await stage.passes(HOUR)

    for week in range(2):
        await event.play_round()
        await event.play_round()
        ended = await event.stored()
        champions.append(ended.person(ended.champion).name)
        event = Event(
            event.players, next(p for p in event.group.posts[::-1] if "Start" in p.labels)
        )
        assert (await event.stored()).starts_at == first_start + (week + 1) * 7 * DAY
        for player in event.players:
            await player.in_private.press("Join the next")
        await stage.passes(7 * DAY)

    ann = event.organiser
    archive = (await ann.send("tournament", more="archive")).post
    assert [line.rpartition("🏆 ")[2] for line in archive.text.splitlines()[1:]] == champions[::-1]
    assert "wins the tournament" in (await ann.press("№ 2", archive)).post.text
    points = [
        int(row.split(" · ")[1].split()[0])
        for row in rows(await ann.send("tournament", more="season"))
    ]
    assert sum(points) == 2 * (3 + 2 + 1)
    assert "admins" in (await event.players[1].press_data("t-new-season:1:1", event.card)).toast
    await ann.press("Begin a new season")
    await ann.press("Yes, begin it")
    assert "No tournament has been" in (await ann.send("tournament", more="season")).text
    assert "1. " in (await ann.press("Season 1")).text


async def test_a_series_that_nobody_joins_stops(telegram_stage):
    event = await signed_up(telegram_stage, 1)
    await event.organise("Settings", "Repeats", "Weekly")
    await event.organise("Set a time", "Set this time")

    for _week in range(5):
        await telegram_stage.passes(7 * DAY)

    assert event.said.count("fewer than 3 players") == 3
    assert not any("Join" in post.labels for post in event.group.seen_by(None))


async def test_a_league_of_twelve_has_two_divisions_and_the_next_one_promotes(telegram_stage):
    event = await directed(telegram_stage, 12, format="league")
    league = await event.stored()
    upper, lower = ([n for n, e in league.entrants.items() if e.division == d] for d in (1, 2))
    assert (len(upper), len(league.pairings)) == (6, 30)
    for winner, loser in ((upper[0], upper[1]), (lower[5], lower[0])):
        await event.organise("Enter a result", f"#{winner}", f"#{loser}", "3–0")
    await telegram_stage.passes(6 * DAY)
    await telegram_stage.passes(DAY)
    climber = event.players[lower[5] - 1]
    assert "Division 2 · Your place: 1 of 6.\nYou go up a division." in page(climber).text
    assert "Division 2" in (await climber.in_private.press("Standings")).post.text

    card = (await event.organiser.send("tournament", format="league")).post
    for player in event.players:
        await player.press("Join", card)
    await event.organiser.press("Start", card)

    assert "Division 1" in page(climber).text


async def test_anyone_enters_by_the_code_from_either_platform(open_stage):
    stage = await open_stage(TelegramWorld(), DiscordWorld())
    event = await signed_up(stage, 2)
    invitation = (await event.organise("Invite")).post.text
    code = invitation.partition("/join ")[2][:12]
    guest, linked = stage.player("Gus", world=stage.worlds[1]), stage.player("Lin")

    await guest.send("join", code=code.lower())
    await linked.send("start", payload=invitation.partition("start=")[2].split()[0])
    event.players += [guest, linked]
    await event.organiser.press("Start", event.card)

    own = next(couple for couple in await event.couples() if guest in couple)
    await both_ready(*own)
    await wins(guest)
    assert "Gus beat" in event.said and "1. Gus" in (await event.organiser.send("top")).text
    assert (await guest.press("Standings")).post.file


async def test_an_outage_of_a_players_own_platform_does_not_forfeit_them(open_stage):
    stage = await open_stage(TelegramWorld(), DiscordWorld())
    event = await signed_up(stage, 3)
    code = (await event.organise("Invite")).post.text.partition("/join ")[2][:12]
    await stage.player("Gus", world=stage.worlds[1]).send("join", code=code)
    await event.organiser.press("Start", event.card)

    stage.worlds = stage.worlds[:1]
    await stage.restart()
    await call_runs_out(stage)

    assert [4 in each.players for each in (await event.stored()).undecided] == [True]


async def league_with_a_guest(open_stage):
    """An hour before its close. Gus plays from Discord, and the others from Telegram."""
    stage = await open_stage(TelegramWorld(), DiscordWorld())
    event = await signed_up(stage, 2, format="league")
    code = (await event.organise("Invite")).post.text.partition("/join ")[2][:12]
    event.players.append(stage.player("Gus", world=stage.worlds[1]))
    await event.players[-1].send("join", code=code)
    await event.organiser.press("Start", event.card)
    await stage.passes(6 * DAY)
    await stage.passes(23 * HOUR)
    return stage, event


async def without_discord(stage, *spells):
    both, stage.worlds = stage.worlds, stage.worlds[:1]
    await stage.restart()
    for seconds in spells:
        await stage.passes(seconds)
    stage.worlds = both
    await stage.restart()


async def test_a_league_stays_open_while_a_players_platform_is_down(open_stage):
    stage, event = await league_with_a_guest(open_stage)

    await without_discord(stage, HOUR + MINUTE, DAY + MINUTE)

    assert event.said.count("An outage kept some players from their matches") == 2
    await stage.passes(23 * HOUR)
    assert len((await event.stored()).undecided) == 3
    await stage.passes(HOUR + MINUTE)
    assert (await event.stored()).ended


async def test_a_league_gives_back_what_an_outage_took_from_its_last_day(open_stage):
    stage, event = await league_with_a_guest(open_stage)
    await without_discord(stage, 50 * MINUTE)

    await stage.passes(11 * MINUTE)
    await stage.passes(49 * MINUTE)
    assert len((await event.stored()).undecided) == 3
    await stage.passes(2 * MINUTE)
    assert (await event.stored()).ended


async def test_a_league_closes_on_time_after_an_outage_of_the_whole_bot(open_stage):
    stage, event = await league_with_a_guest(open_stage)

    await stage.restart(down_for=DAY)
    await stage.passes(HOUR + MINUTE)

    assert (await event.stored()).ended


async def test_a_league_does_not_wait_for_a_player_who_has_left(open_stage):
    stage, event = await league_with_a_guest(open_stage)
    await event.players[-1].send("forget")
    await event.players[-1].press("Delete my data")

    await without_discord(stage, HOUR + MINUTE)

    assert (await event.stored()).ended
