"""A director can put anything right, except in a match of their own."""

from datetime import UTC, datetime, timedelta

import pytest

from storage.model.tournament import Decision
from tests.scenarios.clubs.test_club_tables import rows
from tests.support.pressing import is_board
from tests.support.rivals import DAY, HOUR, MINUTE
from tests.support.tournaments import (
    begun,
    both_ready,
    call_runs_out,
    directed,
    opened,
    page,
    signed_up,
    wins,
)


def names(*players):
    return [player.person.name for player in players]


async def test_the_menu_opens_in_private_and_leaves_the_group_alone(stage):
    event = await signed_up(stage, 3)

    opened_ = await event.organise()

    assert opened_.post.chat is event.organiser.in_private.chat
    await event.organiser.in_private.press("Start")
    assert len(await event.couples()) == 1


async def test_an_admin_whose_private_chat_is_closed_gets_a_link_to_the_menu(telegram_stage):
    event = await signed_up(telegram_stage, 3)
    admin = telegram_stage.player("Zoe", event.group)
    event.group.admins.append(admin.person)

    link = (await event.organise(by=admin)).post.buttons[0].url.partition("start=")[2]

    assert (
        "Only the organiser" in (await event.players[1].in_private.send("start", payload=link)).text
    )
    menu = (await admin.in_private.send("start", payload=link)).post
    await telegram_stage.passes(HOUR + 1)
    assert "in the group again" in (await admin.in_private.press("Start", menu)).toast


async def test_a_score_from_over_the_board_counts_in_the_tables_until_it_is_undone(stage):
    event = await directed(stage, 4)
    (white, black), _other = await event.couples()
    winner, loser = names(black, white)

    await event.organise("Enter a result", await event.number_of(black), "3–1")

    assert f"Ann entered a score: {winner} beat {loser}, 3–1." in event.said
    assert f"{winner} beat {loser} · 3–1 · over the board" in page(white).text
    assert rows(await event.organiser.send("top")) == [
        f"1. {winner} · unrated · points 3–1",
        f"2. {loser} · unrated · points 1–3",
    ]
    assert rows(await event.organiser.press("This month"))[0] == f"1. {winner} · points 3–1"
    await event.organise("Undo a result", "№ 1", "Yes, undo it")
    assert f"Ann undid the result of {loser} against {winner}" in event.said
    assert "was undone" in page(black).text and "Ready" in page(black).labels
    assert "Nobody here" in (await event.organiser.send("top")).text


async def test_a_forfeit_can_be_changed_until_the_next_match_begins(telegram_stage):
    event = await directed(telegram_stage, 3)
    ((white, black),) = await event.couples()
    await both_ready(white)
    await call_runs_out(telegram_stage)

    await event.organise("Enter a result", await event.number_of(black), "Award it")

    assert "Ann awarded {} the match against {}.".format(*names(black, white)) in event.said
    assert "You are out" in page(white).text and "Final: you meet" in page(black).text
    await both_ready(*(await event.couples())[0])
    refused = await event.organise("Enter a result", await event.number_of(white))
    assert "A later match has begun" in refused.toast


async def test_a_wrong_final_is_put_right_after_the_end_and_the_title_moves(telegram_stage):
    event = await directed(telegram_stage, 3)
    await event.play_round()
    ((white, black),) = await event.couples()
    await event.organise("Enter a result", await event.number_of(white), "3–0")
    assert f"{white.person.name} wins the tournament" in event.card.text

    await event.organise("Enter a result", await event.number_of(black), "3–2")

    assert f"{black.person.name} wins the tournament" in event.group.posts[-1].text
    assert ["tournament won" in (await p.send("stats")).text for p in (white, black)] == [
        False,
        True,
    ]
    table = (await event.organiser.send("tournament", more="season")).post.text
    assert f"1. {black.person.name} · 3 points · 1 tournament · 🏆 1" in table
    await telegram_stage.passes(31 * DAY)
    assert "is over" in (await event.organise()).toast


async def test_an_old_button_cannot_overrule_a_result_that_its_presser_never_saw(telegram_stage):
    event = await directed(telegram_stage, 4)
    (white, black), _other = await event.couples()
    menu = (await event.organise("Enter a result", await event.number_of(white))).post
    stale = menu.button("3–0").data
    await event.organise("Enter a result", await event.number_of(black), "3–1")

    refused = await event.organiser.in_private.press_data(stale, menu)

    assert "already been decided" in refused.toast


async def test_a_score_that_both_report_is_confirmed_by_the_organiser(stage):
    event = await directed(stage, 4)
    (white, black), _other = await event.couples()

    await white.press("Report a score")
    await white.press("3–0")
    assert f"{white.person.name} beat you, 3–0" in page(black).text
    await black.press("That is wrong")
    assert "is disputed" in page(white).text
    await black.press("Report a score")
    await black.press("2–3")
    await white.press("That is right")

    assert "Both report that {} beat {}, 3–2.".format(*names(white, black)) in event.said
    assert len(await event.couples()) == 2
    await event.organise("Confirm scores (1)", "Confirm 1")
    assert "3–2 · over the board" in page(black).text


async def test_an_agreed_score_stands_at_the_deadline_and_one_players_word_does_not(telegram_stage):
    event = await directed(telegram_stage, 4)
    (white, black), (claimant, _silent) = await event.couples()
    for player in (white, claimant):
        await player.press("Report a score")
        await player.press("3–1")
    await black.press("That is right")

    assert "Ready" not in page(white).labels
    await call_runs_out(telegram_stage)

    first, second = list((await event.stored()).pairings.values())[:2]
    assert (first.outcome, second.winner) == ((Decision.ENTERED, first.first, 3, 1), None)


@pytest.mark.parametrize("verb", ["award", "score", "remove"])
async def test_nobody_decides_their_own_match_but_another_admin_can(stage, verb):
    event = await begun(stage, 4)
    tournament, ann = await event.stored(), event.organiser
    opponent = tournament.pairings_of(1)[0].opponent_of(1)
    data = {
        "award": f"t-award:{event.id}:1:{opponent}",
        "score": f"t-score:{event.id}:1:{opponent}:0:0",
        "remove": f"t-remove:{event.id}:{tournament.person(opponent).id}",
    }[verb]
    admin = stage.player("Zoe", event.group)
    admin.in_private.chat.started = True
    event.group.admins.append(admin.person)

    refused = await ann.in_private.press_data(data, (await event.organise()).post)

    assert "Another admin can" in refused.toast and len(await event.couples()) == 2
    await admin.in_private.press_data(data, (await event.organise(by=admin)).post)
    assert (await event.stored()).pairings_of(1)[0].winner == 1


async def test_an_organiser_who_plays_can_put_their_deadline_back_but_not_forward(telegram_stage):
    event = await begun(telegram_stage, 4)
    ann, today = event.organiser.in_private, datetime.fromtimestamp(telegram_stage.clock.now(), UTC)

    await ann.send("tournament", more=f"deadline {today + timedelta(7):%F}")
    refused = await ann.send("tournament", more=f"deadline {today + timedelta(2):%F}")

    assert "Another admin can" in refused.text and event.said.count("set the deadline") == 1


async def test_a_finalist_cannot_clear_away_whoever_they_are_waiting_for(telegram_stage):
    event = await begun(telegram_stage, 4)
    couples = await event.couples()
    own, others = sorted(couples, key=lambda couple: "Ann" not in names(*couple))
    await both_ready(*own)
    await wins(event.organiser)

    refused = await event.organise("Remove a player", await event.number_of(others[0]))

    assert "your own opponent" in refused.toast


@pytest.mark.parametrize(("format_", "size"), [("knockout", 3), ("swiss", 3), ("league", 3)])
async def test_a_late_entrant_is_admitted_to_an_open_place(stage, format_, size):
    event = await directed(stage, size, format=format_)
    late = stage.player("Zoe", event.group)
    late.in_private.chat.started = True
    event.players.append(late)

    await late.press("Join", event.card)
    assert "Zoe asks to join late" in event.said and "asked the organiser" in page(late).text
    await event.organise("Late entries (1)", "Admit")

    theirs = [couple for couple in await event.couples() if "Zoe" in names(*couple)]
    assert len(theirs) == (3 if format_ == "league" else 1)
    assert "Ann admitted Zoe late." in event.said and "Ready" in page(late).labels
    assert ("Join" in event.card.labels) == (format_ != "knockout")


async def test_someone_who_is_turned_away_is_told(stage):
    event = await begun(stage, 3)
    late = stage.player("Zoe", event.group)
    late.in_private.chat.started = True
    await late.press("Join", event.card)

    await event.organise("Late entries (1)", "Turn away")

    (told,) = late.in_private.posts
    assert "too late" in told.text and "Ann did not admit Zoe." in event.said


async def test_a_full_bracket_takes_no_late_entrant_and_a_swiss_takes_one_next_round(
    telegram_stage,
):
    knockout = await begun(telegram_stage, 4)
    swiss = await begun(telegram_stage, 4, format="swiss")
    late = telegram_stage.player("Zoe", knockout.group)
    late.in_private.chat.started = True
    swiss.players.append(late.at(swiss.group))

    assert "too late" in (await late.press_data(f"t-join:{knockout.id}", knockout.card)).toast
    await late.at(swiss.group).press("Join", swiss.card)
    await swiss.organise("Late entries (1)", "Admit")
    await swiss.play_round()

    assert [each.round for each in (await swiss.stored()).pairings_of(5)] == [2]


async def test_a_name_a_start_and_a_deadline_are_typed_in_the_clubs_time_zone(stage):
    stage.clock.skipped += datetime(2031, 3, 26, 12, tzinfo=UTC).timestamp() - stage.clock.now()
    event = await signed_up(stage, 3, format="league")
    ann = event.organiser.in_private
    await event.organiser.send("admin", set="zone Madrid")

    await ann.send("tournament", more="name <b>Spring</b> & *League*")
    assert "did not understand that time" in (await ann.send("tournament", more="start soon")).text
    assert "Choose a time from" in (await ann.send("tournament", more="start 2031-03-01 9:00")).text
    await ann.send("tournament", more="start friday 19:30")
    await event.organiser.send("tournament", more="deadline 30 april")
    refused = await event.players[1].send("tournament", more="name Mine")

    assert "Only the organiser" in refused.text
    assert event.card.text.startswith("🏆 <b>Spring</b> & *League*\nLeague · ")
    assert "Ann set the start for 2031-03-28 19:30 Madrid." in event.said
    await stage.passes(2 * DAY + 6 * HOUR + 29 * MINUTE)
    assert event.card.file is None
    await stage.passes(MINUTE + 1)
    assert event.card.file and "The league closes at 2031-04-30 23:59 Madrid." in event.card.text


async def test_the_final_can_be_longer_and_first_losers_play_a_consolation(stage):
    event = await directed(stage, 4, ("Points in the final", "7"), ("Consolation", "Yes"))
    assert "Ann changed a setting. Consolation: Yes." in event.said
    losers = [black for _white, black in await event.couples()]

    await event.play_round()

    final, consolation = await event.couples()
    assert names(*consolation) == names(*losers)
    await both_ready(*final)
    assert (await stage.match(final[0].board)).game.score.length == 7
    await wins(final[0])
    assert f"{final[0].person.name} wins the tournament" in event.group.posts[-1].text
    assert "Leave" not in page(final[0]).labels
    await event.play_round()
    assert f"{losers[0].person.name} wins the consolation." in event.card.text
    assert ["Your place: 3 of 4" in page(each).text for each in losers] == [True, False]
    assert (await event.organiser.press("Consolation", event.card)).post.file


async def test_with_days_to_begin_a_match_ready_lapses_and_the_keener_player_gets_it(
    telegram_stage,
):
    event = await directed(telegram_stage, 3, ("Time to begin a match", "1 day"))
    ((white, black),) = await event.couples()

    for player in (white, white, black):
        await both_ready(player)
        await telegram_stage.passes(HOUR)
    assert not any(map(is_board, white.posts))
    await telegram_stage.passes(12 * HOUR)
    await telegram_stage.passes(12 * HOUR)

    assert f"so the match goes to {white.person.name}" in event.said


async def test_a_swiss_plays_the_chosen_rounds_and_its_card_says_who_meets_whom(telegram_stage):
    event = await opened(telegram_stage, 6, format="swiss")
    await event.organise("Settings", "Rounds", "2")
    for player in event.players:
        await player.press("Join", event.card)
    await event.organiser.press("Start", event.card)

    for couple in await event.couples():
        assert "{} against {}".format(*names(*couple)) in event.card.text
    await event.play_round()
    await event.play_round()

    assert "wins the tournament" in event.card.text


@pytest.mark.parametrize(
    ("name", "start", "deadline", "archive"),
    [
        ("Name:", "start time", "deadline", "archive"),
        ("nombre", "inicio", "fecha limite", "archivo"),
        ("نام", "شروع", "مهلت", "بایگانی"),
        ("nome", "Início:", "prazo", "arquivo"),
        ("Название", "начало", "крайний срок", "архив"),
        ("İsim", "BAŞLANGIÇ", "son tarih", "arşiv"),
    ],
)
async def test_the_words_after_the_command_are_understood_in_every_language(
    telegram_stage, name, start, deadline, archive
):
    event = await opened(telegram_stage, 1, format="league")
    day = datetime.now(UTC).replace(hour=20, minute=0, second=0, microsecond=0) + timedelta(2)
    last_day = day + timedelta(7)

    await event.organiser.send("tournament", more=f"{name} Start of Spring")
    await event.organiser.send("tournament", more=f"{start} {day:%F %R}")
    await event.organiser.send("tournament", more=f"{deadline} {last_day:%F %R}")

    league = await event.stored()
    assert league.name == "Start of Spring"
    assert (league.starts_at, league.closes_at) == (day.timestamp(), last_day.timestamp())
    listed = await event.organiser.send("tournament", more=archive)
    assert "No tournament has been" in listed.text
