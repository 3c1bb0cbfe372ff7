import asyncio
import re
from datetime import date

import pytest

from bots.core.coach.library import giving_way, intake, working
from engine.matfile import write_sgf
from engine.matfile.archive import MAX_ZIP_BYTES
from engine.scoring import Score
from tests.fakes.world import File
from tests.support.boards import pos
from tests.support.library import bear_off, import_as, zip_of
from tests.support.match_files import ONE_GAME, TWO_GAMES_AND_A_FAULT, zipped
from tests.support.problems import answer
from tests.support.process import eventually
from tests.support.raw_sql import sql
from tests.support.results import challenge, resign
from tests.support.stage import on_roll, play_out

pytestmark = pytest.mark.usefixtures("remembered_reviews")
TABLES = ("libraries", "imports", "batches", "batch_files", "studied_games", "mistakes", "puzzles")


def rows_in(stage, *tables):
    return [sql(stage.url, f"SELECT count(*) FROM {table}")[0][0] for table in tables]


class Steps:
    """Counts the steps of imports, and holds them back once `allowed` have been taken."""

    def __init__(self, monkeypatch):
        self.taken, self.allowed, self.held = 0, float("inf"), asyncio.Event()
        run_step = giving_way.run_step

        async def counted(workers, priority, job):
            if priority is giving_way.Priority.IMPORT:
                while self.taken >= self.allowed:
                    self.held.set()
                    await asyncio.sleep(0.01)
                self.taken += 1
            return await run_step(workers, priority, job)

        monkeypatch.setattr(giving_way, "run_step", counted)


@pytest.fixture
def steps(monkeypatch):
    return Steps(monkeypatch)


async def begin(player, steps, file, allowed):
    steps.allowed = steps.taken + allowed
    player.world.command(player.person, player.chat, "review", file=file)
    async with asyncio.timeout(30):
        await player.stage.core.handled.get()
        await steps.held.wait()
    await player.world.until(lambda: player.posts)


async def test_a_zip_ends_in_one_message_with_what_was_read_and_what_was_not(stage):
    ann = stage.player("Ann")
    files = {
        "may/one.mat": bear_off(1),
        "may/one.sgf": bear_off(1, white="A. Alder", write=write_sgf),
        "may/<b>two.mat": TWO_GAMES_AND_A_FAULT,
        "notes.txt": b"Dear diary",
    }

    card = (await ann.send("review", file=File("may.zip", zipped(files)))).post

    assert ann.posts == [card]
    assert card.text.startswith(
        "Done with 4 files\nMatches reviewed and added to your library: 2\n"
        "Already there, and counted once: 1\nNot read: 1\n\n• notes.txt: That is not a match file"
    )
    assert "<b>two.mat: Game 3, move 1 is illegal" in card.text
    assert sql(stage.url, "SELECT sum(length(content)) FROM batch_files") == [(0,)]


@pytest.mark.parametrize("held_open", [20, 1])
async def test_files_sent_together_share_one_message(telegram_stage, monkeypatch, held_open):
    monkeypatch.setattr(intake, "_MOST_HELD_OPEN", held_open)
    stage, ann = telegram_stage, telegram_stage.player("Ann")
    contents = [b"not a match", *map(bear_off, range(3))]

    # A real download outlasts the arrival of the other files, which the fake's does not.
    async with working.arriving[1]:
        for number, content in enumerate(contents):
            file = File(f"{number}.mat", content)
            stage.world.say(ann.person, ann.chat, "", file=file, media_group_id="7")
        await eventually(lambda: intake._in_hand[1] == len(contents))
    for _ in contents:
        await stage.core.handled.get()
    await stage.settle()

    (card,) = ann.posts
    assert re.match(r"Done with 4 files\n.*library: 3\nNot read: 1\n\n• 0.mat", card.text)


async def test_many_notes_are_paged(telegram_stage):
    ann = telegram_stage.player("Ann")
    junk = zipped({f"{number}.txt": b"?" for number in range(9)})

    assert "5 more notes" in (await ann.send("review", file=File("a.zip", junk))).text
    page = (await ann.press("What was left out")).post
    await ann.press("▶", page)
    assert re.findall(r"(\d).txt:", page.text) == ["5", "6", "7", "8"]


async def test_the_name_is_asked_once_and_can_be_changed(stage):
    ann = stage.player("Ann")
    card = (await ann.send("review", file=zip_of(range(2)))).post
    assert "2 imported matches do not count yet" in (await ann.send("stats")).text

    await ann.press("I am Alder", card)
    later = (await ann.send("review", file=zip_of([5, 6], white="Cedar", black="ALDER"))).post

    assert "Which player" not in card.text + later.text
    assert "in 4 reviewed games (4 imported)" in (await ann.send("stats")).text
    history = (await ann.send("history")).post
    assert re.findall(r"\d\. (\w+) · (?:won|lost) .*imported", history.text) == [
        *["Cedar"] * 2,
        *["Birch"] * 2,
    ]
    await ann.press("№ 4", history)
    await ann.press("I am Birch", history)
    assert "Birch’s side counts" in history.text
    record = (await ann.send("stats")).text
    assert "in 2 reviewed games" in record
    assert "2 imported matches do not count yet" in record


async def test_other_peoples_matches_count_for_nothing_and_only_the_sender_answers(stage):
    group = stage.world.group()
    ann, bob = stage.player("Ann", group), stage.player("Bob", group)
    card = (await ann.send("review", file=zip_of(range(2)))).post

    assert "someone else" in (await bob.press("I am Alder", card)).text
    await ann.press("None of them", card)

    assert "Which player" not in card.text
    assert rows_in(stage, "imports", "studied_games", "puzzles") == [2, 0, 0]


async def test_imports_are_listed_by_their_dates_and_touch_no_rating_or_table(stage):
    ann = stage.player("Ann")
    await import_as(ann, "Alder", [1, 2], day=date(2024, 2, 16))
    await ann.send("play")
    await resign(ann)

    history = (await ann.send("history")).post

    assert re.search(r"1. Computer.*\n2. Birch · .* · 📥 imported · 2024-02-16", history.text)
    assert sql(stage.url, "SELECT rating FROM people") == [(None,)]
    assert rows_in(stage, "game_results", "match_results") == [1, 0]
    await ann.press("№ 2", history)
    assert "Alder against Birch, 2024-02-16" in (await ann.press("📊 Review", history)).text


async def test_a_match_is_removed_with_all_it_counted_for_and_forget_removes_the_rest(stage):
    ann = stage.player("Ann")
    await import_as(ann, "Alder", range(3))
    before = rows_in(stage, "imports", "studied_games", "mistakes", "puzzles")
    history = (await ann.send("history")).post

    for label in ("№ 1", "Remove match", "Keep it", "Remove match", "Remove for good"):
        await ann.press(label, history)

    after = rows_in(stage, "imports", "studied_games", "mistakes", "puzzles")
    assert all(0 < left < had for left, had in zip(after, before, strict=True))
    await ann.send("forget")
    await ann.press("Delete my data")
    assert not any(rows_in(stage, *TABLES))


async def test_a_game_played_here_counts_once_when_its_export_is_sent_back(telegram_stage, rng):
    ann = telegram_stage.player("Ann")
    await ann.prefer(confirm="off")
    board = (await ann.send("play", level="easy")).post
    await telegram_stage.arrange(
        board, on_roll(pos("5 4 3 2x4 1x8", "5 4 3 2x4 1x8"), cube_in_play=False)
    )
    await play_out(rng, ann)

    await ann.send("review", file=(await ann.send("export")).post.file)
    await ann.press("I am Ann")
    assert "in 1 reviewed game (1 imported)" in (await ann.send("stats")).text
    await ann.send("review")
    assert "in 1 reviewed game." in (await ann.send("stats")).text


async def test_a_restart_goes_on_where_it_stopped(stage, steps):
    await stage.player("Bob").send("review", file=zip_of(range(4)))
    whole, ann = steps.taken, stage.player("Ann")
    await begin(ann, steps, zip_of(range(4)), allowed=whole - 5)

    await stage.stop()
    steps.taken, steps.allowed = 0, float("inf")
    await stage.start()

    assert 5 <= steps.taken < whole / 3
    assert "added to your library: 4" in ann.posts[-1].text
    assert len(ann.posts) == 1


async def test_an_import_holds_up_nobody_elses_review_and_can_be_stopped(telegram_stage, steps):
    stage, ann, bob = telegram_stage, telegram_stage.player("Ann"), telegram_stage.player("Bob")
    await begin(ann, steps, zip_of(range(4)), allowed=45)

    stage.world.command(bob.person, bob.chat, "review", file=File("a.mat", ONE_GAME))
    await stage.world.until(lambda: bob.posts and "Ann against Bob" in bob.posts[-1].text)
    card = ann.posts[-1]
    stage.world.press(ann.person, card, card.button("Stop importing").data)
    await stage.world.until(lambda: "Reviewed: 1 of 1" in card.text)
    steps.allowed = float("inf")
    await stage.settle()

    assert re.search(r"library: 1\nNot read: 3\n\n• 1.mat: You stopped", card.text)


async def test_a_game_whose_review_keeps_failing_is_given_up_and_named(
    telegram_stage, monkeypatch, caplog
):
    ann = telegram_stage.player("Ann")
    monkeypatch.setattr(giving_way, "review_step", lambda *_: 1 / 0)
    card = (await ann.send("review", file=File("a.mat", ONE_GAME))).post

    for _ in range(5):
        assert "Reviewing" in card.text
        await telegram_stage.passes(1)

    assert "Game 1 is left out: its review kept failing." in card.text
    caplog.clear()


async def test_past_a_limit_nothing_is_lost_and_the_limit_is_named(telegram_stage, monkeypatch):
    monkeypatch.setattr(working, "MAX_MATCHES", 2)
    ann = telegram_stage.player("Ann")
    refused = {
        b"PK\x03\x04".ljust(MAX_ZIP_BYTES + 1): "over 20 MB",
        zipped({"a.mat": ONE_GAME, "b.zip": zipped({"c.zip": b""})}): "inside its zips",
        zipped({"a.mat": ONE_GAME})[:-10]: "damaged",
    }
    for content, reason in refused.items():
        assert reason in (await ann.send("review", file=File("a.zip", content))).post.text
    assert rows_in(telegram_stage, "batches") == [0]

    card = await import_as(ann, "Alder", range(3))

    assert "2.mat: Your library is full, at 2 matches." in card.text


async def test_a_rated_match_is_reviewed_for_both_players_when_there_is_time(telegram_stage):
    stage, group = telegram_stage, telegram_stage.world.group()
    ann, bob = stage.player("Ann", group), stage.player("Bob", group)
    board = await challenge(ann, bob, length=2)
    await stage.arrange(board, on_roll(pos("6 5 4 2", "6 5 4"), (5, 2), score=Score(2, 1, 1)))
    await answer(ann, "6/1 4/2")
    await resign(ann)
    assert rows_in(stage, "review_backlog", "reviews") == [1, 0]

    stage.core.services.workers.expert.waiting += 1
    running = asyncio.create_task(stage.core.run())
    await asyncio.sleep(0.3)
    assert rows_in(stage, "reviews") == [0]
    stage.core.services.workers.expert.waiting -= 1
    await eventually(lambda: rows_in(stage, "review_backlog") == [0])
    running.cancel()

    assert "1 decision in 1 reviewed game" in (await ann.in_private.send("stats")).text
    assert "From: Bob" in (await ann.in_private.send("puzzle")).text
    await bob.in_private.send("forget")
    await bob.in_private.press("Delete my data")
    assert "Bob" not in ann.in_private.board.text


async def test_work_that_a_killed_process_held_is_taken_over_once_its_lease_lapses(
    telegram_stage, steps
):
    stage, ann = telegram_stage, telegram_stage.player("Ann")
    await begin(ann, steps, zip_of(range(2)), allowed=3)
    await stage.stop()
    sql(stage.url, f"UPDATE libraries SET due_at = {stage.clock.now() + 20}")
    steps.allowed = float("inf")

    await stage.start()
    assert "Importing 2 files" in ann.posts[-1].text
    await stage.passes(21)
    assert "added to your library: 2" in ann.posts[-1].text
