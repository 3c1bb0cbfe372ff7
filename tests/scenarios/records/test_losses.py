import re
from datetime import date

import pytest

from bots.core.records.error_rate import moving_rates, read_study
from engine.explaining import Habit
from engine.position import Side
from engine.review import Note, Topic
from storage.queries.findings import Losses, Origin, Studied
from tests.fakes.world import File
from tests.support.library import import_as
from tests.support.match_files import TWO_GAMES_AND_A_FAULT
from tests.support.problems import answer
from tests.support.raw_sql import sql

pytestmark = pytest.mark.usefixtures("remembered_reviews")


async def test_the_error_rate_weighs_each_game_by_its_decisions(stage):
    ann = stage.player("Ann")
    await import_as(ann, "Alder", range(4))
    games = sql(stage.url, "SELECT loss, decisions FROM studied_games")
    loss, decisions = map(sum, zip(*games, strict=True))

    chart, record = (await ann.send("stats")).posts

    assert len({each for _loss, each in games}) > 1
    for text in (chart.text, record.text):
        assert f"Error rate (PR): {500 * loss / decisions:.1f} · beginner" in text
        assert f"It covers {decisions} decisions in 4 reviewed games" in text
    assert f"Bearing off: error rate {500 * loss / decisions:.1f}" in record.text


def test_a_point_of_the_chart_takes_in_more_games_until_it_has_enough_decisions():
    games = [Losses(2, 0.4), Losses(8, 0.0), Losses(), Losses(20, 0.2)]

    assert moving_rates(games, 1) == (20, 20, 20, 5)
    assert moving_rates(games, 3) == (20, 3.57)
    assert moving_rates(games[:1], 1) == ()


@pytest.mark.parametrize(
    ("late_doubles", "decisions", "named"),
    [([2, 2, 1], 40, True), ([2, 1, 1], 40, False), ([3, 3], 60, False), ([2, 2, 1], 30, False)],
)
async def test_a_habit_is_named_only_on_enough_evidence(
    telegram_stage, monkeypatch, late_doubles, decisions, named
):
    ann = telegram_stage.player("Ann")
    await ann.send("help")
    monkeypatch.setattr(Note, "habit", property(lambda note: note.better))
    late = Note(0, Side.WHITE, 0.5, loss=0.1, topic=Topic.CUBE, better=Habit.DOUBLES_LATE)
    blunder = Note(0, Side.WHITE, 0.5, loss=0.9, topic=Topic.CONTACT, better=Habit.TOO_SAFE)

    def add(tx):
        for count in late_doubles:
            sums = Losses(decisions, 1.5)
            game, notes = Studied(1.0, False, sums, {Topic.CUBE: sums}), [blunder, *[late] * count]
            tx.coach.findings.add_game(1, Origin(), game, notes, number=1, index=0, digest=None)
        return read_study(tx, 1).habit

    assert bool(await telegram_stage.database.write(add)) is named
    text = (await ann.send("stats")).text
    assert ("Costliest habit: Doubling too late, which lost 0.50 in 5 mistakes" in text) is named
    if named:
        assert "5 mistakes, dearest first" in (await ann.press("See that habit")).text


async def test_my_mistakes_come_dearest_first_and_are_narrowed_by_kind_and_period(stage):
    ann = stage.player("Ann")
    await import_as(ann, "Alder", range(4), day=date(2020, 1, 2))
    await ann.send("review", file=File("a.mat", TWO_GAMES_AND_A_FAULT))
    await ann.press("I am Ann")
    await ann.send("stats")

    listing = (await ann.press("My mistakes")).post

    def costs():
        return [float(cost) for cost in re.findall(r"\d+\. (\d\.\d{3}) ·", listing.text)]

    async def narrow(label):
        await ann.press("Narrow down", listing)
        await ann.press(label, listing)
        return set(re.findall(r"· (Bob|Birch) ·", listing.text)), len(costs())

    first = costs()
    await ann.press("▶", listing)
    assert len(first) == 8
    assert first + costs() == sorted(first + costs(), reverse=True)
    assert await narrow("Cube") == ({"Bob"}, 2)
    assert (await narrow("Bearing off"))[0] == {"Birch"}
    assert await narrow("Past month") == (set(), 0)
    assert await narrow("Plays") == ({"Bob"}, 1)


async def test_a_mistake_opens_with_its_reason_and_becomes_a_puzzle(stage):
    ann = stage.player("Ann")
    await ann.send("review", file=File("a.mat", TWO_GAMES_AND_A_FAULT))
    await ann.press("I am Ann")
    await ann.send("history")
    await ann.press("My mistakes")

    page = (await ann.press("№ 1")).post

    assert re.match(
        r"Mistake 1 of 3 · Bob · .*\nBlunder · Passed, but a take was right.\n.", page.text
    )
    for _ in range(2):
        await ann.press("▶", page)
    assert "Better: 8/5 6/5" in page.text
    assert "among your puzzles" in (await ann.press("Make it a puzzle", page)).text
    await ann.send("puzzle")
    assert "From: Bob" in ann.board.text
    await answer(ann, "8/5 6/5")
    assert any("Right!" in post.text for post in ann.posts)


async def test_a_puzzles_topic_is_kept_to_from_one_to_the_next(stage):
    ann = stage.player("Ann")
    await ann.send("review", file=File("a.mat", TWO_GAMES_AND_A_FAULT))
    await ann.press("I am Ann")
    await import_as(ann, "Alder", range(2))

    await ann.send("puzzle", topic="cube")
    for _ in range(2):
        assert "From: Bob" in ann.board.text
        assert (await stage.match(ann.board)).game.dice is None
        await ann.press("Show the answer")
        await ann.press("Another puzzle")

    await ann.send("puzzle", topic="bearoff")
    assert "From: Birch" in ann.board.text


@pytest.mark.parametrize("topic", ["Bearing off", "выброс шашек"])
async def test_a_topic_with_no_mistake_of_ones_own_is_drilled_on_the_computers(
    telegram_stage, topic
):
    ann = telegram_stage.player("Ann")

    assert "cube" in (await ann.send("puzzle", topic="openings and more")).text
    await ann.send("puzzle", topic=topic)

    assert "The computer went wrong" in ann.board.text
    assert (await telegram_stage.match(ann.board)).game.position.rearmost <= 6
