"""What counts in a club's tables, and the settings that they follow."""

import asyncio
from datetime import UTC, datetime

import pytest

from bots.core.settings.time_zones import read_zone
from engine.scoring import Cube, Score
from tests.support.rivals import challenged, club


def rows(reaction):
    return reaction.post.text.partition("\n\n")[0].splitlines()[1:]


async def test_a_match_that_is_given_up_has_one_score_everywhere(stage):
    ann, bob = club(stage, "Ann", "Bob")
    await challenged(ann, bob, length=3)

    await bob.send("resign")
    await bob.press("Resign the whole match")

    assert "lost 0–3" in (await bob.in_private.send("history")).text
    assert [row[-10:] for row in rows(await ann.send("top"))] == ["points 3–0", "points 0–3"]
    assert rows(await ann.press("This month"))[0] == "1. Ann · games 1–0 · points 3–0"


async def test_points_past_the_length_of_a_match_count_for_nothing(telegram_stage):
    ann, bob = club(telegram_stage, "Ann", "Bob")
    rivals = await challenged(ann, bob, length=3)

    await rivals.ann_wins_a_game(score=Score(3), cube=Cube(16))

    assert "3–0" in ann.board.text and "won 3–0" in (await ann.in_private.send("history")).text
    assert rows(await ann.send("top"))[0].endswith("points 3–0")


async def test_an_unrated_winner_stands_above_a_rated_loser_and_the_table_says_why(telegram_stage):
    ann, bob, cat = club(telegram_stage, "Ann", "Bob", "Cat")
    await (await challenged(ann, bob, length=3)).ann_wins_a_game(score=Score(3), cube=Cube(4))
    await (await challenged(cat, bob)).ann_wins_a_game()

    table = await ann.send("top")

    assert [row[:6] for row in rows(table)] == ["1. Ann", "2. Cat", "3. Bob"]
    assert "Unrated counts as 1500" in table.text


@pytest.mark.parametrize(
    ("typed", "title"),
    [
        ("head to head", "Ann: Head to head"),
        ("All Time", "This chat’s table"),
        ("this month 2", "This chat: This month"),
        ("este mes", "This chat: This month"),
    ],
)
async def test_the_buttons_own_words_can_be_typed(telegram_stage, typed, title):
    (ann,) = club(telegram_stage, "Ann")

    assert (await ann.send("top", words=typed)).post.text.startswith(title)


async def test_namesakes_are_numbered_and_a_forgotten_opponent_keeps_a_row(telegram_stage):
    ann, bob, other_bob, cat = club(telegram_stage, "Ann", "Bob", "Rob", "Cat")
    other_bob.person.name = "Bob"
    for opponent in (bob, bob, other_bob, cat):
        await (await challenged(ann, opponent)).ann_wins_a_game()

    await cat.send("forget")
    await cat.press("Delete my data")

    assert rows(await ann.send("top", words="rivals")) == [
        "1. Bob (1) · games 2–0 · points 2–0",
        "2. Bob (2) · games 1–0 · points 1–0",
        "3. Former player · games 1–0 · points 1–0",
    ]


async def test_a_month_ends_at_midnight_in_the_clubs_time_zone(stage):
    stage.clock.skipped += datetime(2031, 1, 31, 22, tzinfo=UTC).timestamp() - stage.clock.now()
    ann, bob = club(stage, "Ann", "Bob")
    await (await challenged(ann, bob)).ann_wins_a_game()
    await stage.passes(3 * 3600)

    assert "I do not know the time zone" in (await ann.send("admin", set="zone Narnia")).text
    assert "Asia/Tehran, now 04:30" in (await ann.send("admin", set="zone tehran")).text

    await ann.send("top")
    assert rows(await ann.press("This month"))[0].startswith("1. Ann")


@pytest.mark.parametrize(
    ("typed", "zone"),
    [
        ("São Paulo", "America/Sao_Paulo"),
        ("europe/madrid", "Europe/Madrid"),
        ("UTC +3:30", "UTC+03:30"),
        ("-5", "UTC-05:00"),
        ("gmt", ""),
        ("+25", None),
        ("../../etc/passwd", None),
    ],
)
def test_a_time_zone_is_read_as_people_type_it(typed, zone):
    assert read_zone(typed) == zone


async def test_admins_who_change_settings_at_once_lose_nothing(telegram_stage):
    """It can fail only on PostgreSQL, where transactions run side by side."""
    stage, changes = telegram_stage, ("quiet on", "events off", "zone Lima")
    for _group in range(8):
        admins = club(stage, "Ann", "Bob", "Cat")
        admins[0].chat.admins += [each.person for each in admins[1:]]
        for admin in admins:
            await admin.send("help")

        await asyncio.gather(
            *(a.send("admin", set=c) for a, c in zip(admins, changes, strict=True))
        )

        key = f"telegram:{admins[0].chat.id}"
        kept = await stage.database.read(lambda tx, key=key: tx.communities.get(key))
        assert (kept.quiet, kept.admins_open_events, kept.zone) == (True, True, "America/Lima")
