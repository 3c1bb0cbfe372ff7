import hashlib
import random
import re

import pytest

from bots.core.match.daily_calendar import day_of
from engine.position import Side
from tests.fakes.discord import DiscordWorld
from tests.fakes.telegram import TelegramWorld
from tests.support.pressing import is_board, next_press
from tests.support.results import finish, play_daily, resign, until

HEX = r"\b[0-9a-f]{64}\b"


@pytest.fixture
async def noon(stage):
    await until(stage, 12)
    return stage


async def play_turns(player, turns, rng):
    board = player.board
    while len((await player.stage.match(board)).log) < 4 * turns:
        await player.press(next_press(board, rng), board)
    return await player.stage.match(board)


async def test_the_same_moves_meet_the_same_dice_and_replies_whatever_the_settings(open_stage):
    stage = await open_stage(TelegramWorld(), DiscordWorld())
    await until(stage, 12)
    ann, bob = stage.player("Ann"), stage.player("Bob", world=stage.worlds[1])
    await bob.prefer(level="expert", cube="off", length=7, confirm="off", home="left")
    await ann.send("daily")
    await bob.send("daily")

    first, second = [await play_turns(each, 3, random.Random(1)) for each in (ann, bob)]

    assert first.log[:12] == second.log[:12]
    assert (first.level, first.game.score.length) == (second.level, 0) == ("medium", 0)


async def test_there_is_no_cube_and_no_hint(noon):
    ann = noon.player("Ann")
    board = (await ann.send("daily")).post

    assert not {"Roll", "Double", "Hint"} & set(board.labels)
    assert "not for this one" in (await ann.send("hint")).text
    assert not (await noon.match(board)).game.cube_in_play


async def test_wins_rank_by_the_computers_pips_losses_by_ones_own_and_equals_share(noon):
    results = {"Ann": -9, "Bob": 3, "Cy": 12, "Di": -2, "Ed": 3}
    group, quitter = noon.world.group(), noon.player("Flo")
    await quitter.send("daily")
    await resign(quitter)
    await quitter.at(group).send("top")
    for name, pips in results.items():
        player = noon.player(name)
        board = await play_daily(player, pips)
        await player.at(group).send("top")

    table = (await player.at(group).press("Daily Game")).post.text.splitlines()

    assert table[1] == "1. Cy · won by 12 pips"
    assert sorted(table[2:4]) == ["2. Bob · won by 3 pips", "2. Ed · won by 3 pips"]
    assert table[4:] == [
        "4. Di · lost by 2 pips",
        "5. Ann · lost by 9 pips",
        "6. Flo · not finished",
    ]
    assert "Rank 2 of 6 · percentile 83" in board.text
    assert f"To share: 🎲 Barpoint {day_of(noon.clock.now())} #2/6 🔥1\n" in board.text


async def test_a_try_is_resumed_in_another_chat_and_after_a_restart(noon, rng):
    ann = noon.player("Ann")
    first = (await ann.send("daily")).post
    before = await play_turns(ann, 1, rng)
    await noon.restart()

    elsewhere = ann.at(noon.world.group()) if noon.world.name == "discord" else ann
    await elsewhere.send("daily")

    after = await noon.match(elsewhere.board)
    assert (after.id, after.log) == (before.id, before.log)
    assert first.deleted


async def test_a_resigned_try_stands_and_a_rematch_is_practice_with_other_dice(noon):
    ann = noon.player("Ann")
    counted = await noon.match((await ann.send("daily")).post)
    await resign(ann)

    assert "not finished" in (await ann.send("daily")).post.text
    await ann.press("Rematch")
    assert "Practice" in ann.board.text
    assert (await noon.match(ann.board)).seed != counted.seed
    await finish(noon, ann.board)
    assert "not finished" in (await ann.send("daily")).post.text


async def test_a_try_may_be_finished_until_two_hours_after_its_day(noon):
    ann, bob = noon.player("Ann"), noon.player("Bob")
    day = day_of(noon.clock.now())
    await ann.send("daily")
    late = (await bob.send("daily")).post

    await until(noon, 1, 58)
    resumed = (await ann.send("daily")).post
    await finish(noon, resumed, Side.BLACK, "6x15")
    await until(noon, 2)

    assert day in resumed.text
    assert "lost by 90 pips" in resumed.text
    assert day not in (await bob.send("daily")).post.text
    await bob.send("top")
    await bob.press("Daily Game")
    assert "2. You · not finished" in (await bob.press("Yesterday")).text
    assert (await noon.match(late)).finished


async def test_a_streak_counts_days_in_a_row_and_a_missed_day_ends_it(noon):
    ann = noon.player("Ann")
    streaks = []
    for days_later in (0, 1, 2):
        await noon.passes(days_later * 86400)
        streaks.append(re.search(r"streak: (\d+)", (await play_daily(ann, -1)).text)[1])

    assert streaks == ["1", "2", "1"]


async def test_the_seed_is_shown_only_once_the_day_has_closed(noon):
    ann = noon.player("Ann")
    await ann.send("daily")
    await resign(ann)

    await until(noon, 1, 58)
    [hashed] = re.findall(HEX, (await ann.send("dice")).text)
    await until(noon, 2)
    _hash, seed = re.findall(HEX, (await ann.send("dice")).text)

    assert hashlib.sha256(bytes.fromhex(seed)).hexdigest() == hashed


def spoilers(group):
    public = [post for post in group.posts if post.only_for is None]
    return [post.text for post in public if post.file or re.search(r"XGID|\b\d-\d\b", post.text)]


async def test_no_command_or_button_shows_the_days_rolls_to_a_group(noon, rng):
    ann, group = noon.player("Ann"), noon.world.group()
    await ann.send("daily")
    match = await play_turns(ann, 1, rng)
    there = ann.at(group)
    await there.send("top")
    [public] = group.posts

    async def try_everything():
        for name in ("daily", "board", "position", "dice", "export", "replay", "review", "hint"):
            await there.send(name)
            await there.press_data(f"do:{name} #{match.id}", public)
        for verb in ("fetch", "export", "dice", "replay", "review"):
            await there.press_data(f"{verb}:{match.id}:1", public)

    await try_everything()
    await resign(there if noon.world.name == "discord" else ann)
    await try_everything()

    assert spoilers(group) == []
    if noon.world.name == "discord":
        assert {post.file.name[-3:] for post in there.posts if post.file} == {"png", "gif", "mat"}
    else:
        assert there.posts[1].button("Open a private chat").url.endswith("start=daily")


async def test_practising_a_daily_mistake_in_a_channel_is_as_secret_as_the_game(discord_stage):
    await until(discord_stage, 12)
    group = discord_stage.world.group()
    ann = discord_stage.player("Ann", group)
    await ann.send("daily")
    await play_turns(ann, 5, random.Random(1))
    await resign(ann)
    await ann.press("📊 Review")
    await ann.press("The worst decisions ▶")
    await ann.press("Try this position")
    assert "Practice" in ann.board.text

    await resign(ann)
    await ann.press("Rematch", ann.board)
    await ann.send("position")
    await ann.send("export")

    assert ann.posts[-1].file.name.endswith(".mat")
    assert spoilers(group) == []


async def test_the_overall_table_names_only_those_who_agreed(noon):
    ann, bob, cy = (noon.player(name) for name in ("Ann", "Bob", "Cy"))
    for player, pips in ((ann, 9), (bob, 5), (cy, 1)):
        await play_daily(player, pips)
    await bob.press("Table")
    await bob.press("Show my name")

    table = (await cy.press("Table")).post.text

    assert re.findall(r"\d\. (.*) ·", table) == ["A player", "Bob", "You"]
    assert "You: Rank 3 of 3" in table


@pytest.fixture
async def subscribed(noon):
    ann = noon.player("Ann")
    group = noon.world.group([ann.person])
    await ann.at(group).send("admin")
    await ann.at(group).press("Post the Daily Game here")
    return group


def daily_posts(group):
    return [post for post in group.posts if "podium" in post.text]


async def test_the_daily_post_comes_once_a_day_whatever_restarts(noon, subscribed):
    await until(noon, 1, 58)
    assert daily_posts(subscribed) == []

    await until(noon, 2)
    await noon.restart()
    await until(noon, 23)
    assert len(daily_posts(subscribed)) == 1

    await noon.restart(down_for=3 * 86400)
    assert len(daily_posts(subscribed)) == 2


async def test_whoever_plays_by_the_posts_button_is_on_that_chats_podium(noon, subscribed):
    [post] = await until(noon, 2)
    button = post.button("Play today’s game")
    for name, pips in {"Bob": 9, "Cy": 5, "Di": 2, "Ed": 2, "Flo": 1}.items():
        player = noon.player(name, None if button.url else subscribed)
        if button.url:
            await player.send("start", payload=button.url.partition("start=")[2])
        else:
            await player.press(button.label, post)
        await finish(noon, player.board, left=f"1x{pips}")
    await play_daily(noon.player("Stranger"), 15)
    await until(noon, 12)

    await until(noon, 2)

    podium = re.findall(r"(\d)\. (\w+)", daily_posts(subscribed)[-1].text)
    assert sorted(podium) == [("1", "Bob"), ("2", "Cy"), ("3", "Di"), ("3", "Ed")]


async def test_a_made_up_link_puts_nobody_in_a_chats_table(telegram_stage):
    stage, group = telegram_stage, telegram_stage.world.group()
    ann, bob = stage.player("Ann"), stage.player("Bob", group)

    reaction = await ann.send("start", payload=f"daily-{'00' * 6}{group.id.encode().hex()}")
    assert is_board(reaction.post)
    await finish(stage, ann.board)

    assert "No finished tries" in (await bob.send("top", kind="daily")).text


async def test_a_review_asked_for_in_a_channel_stays_usable_after_the_day_closes(discord_stage):
    await until(discord_stage, 12)
    ann = discord_stage.player("Ann", discord_stage.world.group())
    await ann.send("daily")
    await play_turns(ann, 5, random.Random(1))
    await resign(ann)
    review = (await ann.send("review")).post
    await until(discord_stage, 2)

    await ann.press("The worst decisions ▶", review)

    assert review.text.startswith("Mistake 1")


async def test_a_resigned_try_has_no_rank_and_nothing_to_share(stage):
    ann = stage.player("Ann")
    board = (await ann.send("daily")).post

    menu = (await ann.send("resign")).post
    await ann.press(menu.labels[0], menu)

    assert "Your result: not finished." in board.text
    assert not re.search("Rank|percentile|share", board.text + " ".join(board.labels), re.I)


async def test_a_first_try_begins_only_once_its_terms_are_read(as_newcomers, stage):
    ann = stage.player("Ann")
    card = (await ann.send("daily")).post
    assert re.search("one try.*Wins rank above losses", card.text)
    assert "no unfinished games" in (await ann.send("games")).text

    board = (await ann.press("Play today’s game", card)).post
    await finish(stage, board)

    assert card.deleted
    assert "Rank 1 of 1 · nobody else has finished yet" in board.text
    await stage.passes(86400)
    assert is_board((await ann.send("daily")).post)
