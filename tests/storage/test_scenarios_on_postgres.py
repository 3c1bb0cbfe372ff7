"""The features with queries of their own. `pytest --postgres` runs all the scenarios there."""

import pytest

from engine.scoring import Score
from storage.model.place import Place
from tests.support.boards import pos
from tests.support.library import import_as
from tests.support.problems import blunder
from tests.support.raw_sql import sql
from tests.support.stage import on_roll


@pytest.fixture
def backend():
    return "postgres"


@pytest.fixture
async def stage(telegram_stage):
    yield telegram_stage
    assert b'failures_total{cause="database"} 0.0' in telegram_stage.core.metrics()


async def win_a_gammon(stage, player, **details):
    await stage.arrange(player.board, on_roll(pos("1"), **details))
    await player.press("Roll", player.board)


async def test_a_match_in_a_group_is_rated_listed_reviewed_and_forgotten(stage):
    group = stage.world.group(kind="group")
    ann, bob = stage.player("Ann", group), stage.player("Bob", group)
    await bob.press("Accept", (await ann.send("challenge", length=2)).post)
    stage.world.delete(deleted := ann.board)
    await stage.arrange(deleted, on_roll(pos("13 8"), (2, 1)))
    await ann.send("board", reply_to=ann.chat.posts[-1])
    moved = stage.world.migrate(group, announce=False)
    await stage.core.chat_moved(Place("telegram", group.id), moved.id)
    await stage.settle()
    ann, bob = ann.at(moved), bob.at(moved)

    await win_a_gammon(stage, ann, score=Score(2))

    table = (await bob.send("top")).text
    assert table.index("Ann") < table.index("Bob")
    assert "Bob" in (await ann.send("stats")).text
    assert (await ann.send("dice")).posts
    assert (await ann.send("review")).post.file
    exported = (await ann.send("export")).post.file
    assert "Review of" in (await ann.in_private.send("review", file=exported)).text
    assert "You" in (await ann.in_private.send("top")).text
    await ann.in_private.send("invite")
    question = (await ann.in_private.send("forget")).post
    await ann.press(next(label for label in question.labels if "elete" in label), question)
    assert sql(stage.url, "SELECT name FROM people") == [("Bob",)]
    assert sql(stage.url, "SELECT won, points FROM game_results") == [(False, 2)]


async def test_a_daily_game_is_ranked(stage):
    ann = stage.player("Ann")
    await ann.send("daily")

    await win_a_gammon(stage, ann)

    assert "1. You" in (await ann.send("top", table="daily")).text


async def test_a_library_is_imported_counted_listed_and_removed(stage):
    ann = stage.player("Ann")
    await blunder(ann)
    await ann.send("review")
    await import_as(ann, "Alder", range(3))

    assert "in 4 reviewed games (3 imported)" in (await ann.send("stats")).text
    await ann.press("My mistakes")
    await ann.press("№ 1")
    await ann.press("Make it a puzzle")
    assert "You went wrong" in (await ann.send("puzzle", topic="bearoff")).text
    await ann.press_data("do:history imported", ann.posts[-1])
    await ann.press("Remove all")
    await ann.press("Remove for good")
    assert sql(stage.url, "SELECT count(*) FROM studied_games") == [(1,)]
