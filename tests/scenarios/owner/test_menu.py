"""/owner: who uses the bot, and stopping a pest."""

import asyncio
import logging

from engine.position import Side
from storage.database import Database
from tests.fakes.discord import DiscordWorld
from tests.fakes.telegram import TelegramWorld
from tests.fakes.telegram_chats import user_json
from tests.support.owners import account, appoint, says
from tests.support.raw_sql import sql
from tests.support.results import challenge, finish, finish_match, play_daily, until
from tests.support.rivals import DAY, club


def id_of(group):
    return getattr(group, "server", "") or group.id


def forwarded(person):
    return {"forward_origin": {"type": "user", "date": 1, "sender_user": user_json(person)}}


async def test_nobody_else_can_tell_that_it_exists(telegram_stage):
    stage = telegram_stage
    olga, ann = await appoint(stage), stage.player("Ann")
    menu = (await says(olga, "/owner")).post

    assert (await ann.send("owner")).text == (await ann.send("ownex")).text
    assert "I do not know that command" in (await ann.press_data("go:owner bans", menu)).text
    assert not (await ann.at(stage.world.group()).send("owner")).text
    assert "owner" not in (await olga.send("help")).text
    assert not any("owner" in commands for commands in stage.world.menus.values())


async def test_discord_has_no_slash_command_for_it_and_ignores_other_dms(discord_stage):
    stage = discord_stage
    assert not any(session.hears_dms for session in stage.world.gateway.sessions)
    olga, ann = await appoint(stage), stage.player("Ann")
    stage.world.say(ann.person, ann.chat, "/owner")
    stage.world.say(olga.person, olga.chat, "hello")

    assert "Today" in (await says(olga, "/owner")).text
    assert (len(olga.posts), ann.posts, "owner" in stage.world.commands) == (1, [], False)


async def test_the_log_gives_an_operator_their_id_until_there_is_an_owner(telegram_stage, caplog):
    caplog.set_level(logging.INFO, "bots")
    ann, bob = telegram_stage.player("Ann"), telegram_stage.player("Bob")
    await ann.send("owner")
    await appoint(telegram_stage)
    await bob.send("owner")

    assert f"{account(ann)} sent /owner" in caplog.text
    assert account(bob) not in caplog.text


async def test_people_games_and_groups_are_counted_by_period_and_platform(open_stage):
    telegram, discord = TelegramWorld(), DiscordWorld()
    stage = await open_stage(telegram, discord)
    await until(stage, 12)
    olga, (ann, bob) = await appoint(stage), club(stage, "Ann", "Bob")
    for player, days in ((stage.player("Eve"), 21), (stage.player("Cy"), 7)):
        await finish(stage, (await player.send("play")).post)
        await stage.passes(days * DAY)
    await finish(stage, await challenge(ann, bob))
    await stage.passes(2 * DAY)
    await finish(stage, (await ann.in_private.send("play")).post)
    await stage.player("Dee", world=discord).send("help")

    assert (await says(olga, "/owner")).text.splitlines()[:9] == [
        "Discord · 0 groups in all",
        *(f"{period}: 1 person · 0 games · 0 groups" for period in ("Today", "7 days", "30 days")),
        "",
        "Telegram · 1 group in all",
        "Today: 2 people · 1 game · 0 groups",
        "7 days: 3 people · 2 games · 1 group",
        "30 days: 4 people · 3 games · 1 group",
    ]
    assert f"1. telegram:{ann.chat.id} · 1 game" in (await olga.press("Groups")).text


async def test_a_ban_ends_seeks_and_challenges_and_an_unban_lets_them_play_on(stage):
    olga, (ann, bob) = await appoint(stage), club(stage, "Ann", "Bob")
    board = (await ann.in_private.send("hotseat")).post
    card = (await ann.send("challenge")).post
    seek = (await ann.in_private.send("find")).post
    before = await stage.match(board)

    assert "Banned." in (await says(olga, f"/owner ban {ann.person.id}")).text

    assert (card.buttons, seek.deleted) == ([], True)
    assert "Looking for" in (await bob.in_private.send("find")).text
    assert "has banned you" in (await ann.press(board.labels[0], board)).toast
    assert not (await ann.send("play")).posts
    assert await stage.match(board) == before
    await olga.press("Unban")
    await ann.press(board.labels[0], board)
    assert await stage.match(board) != before


async def test_a_ban_takes_someone_off_the_tables_until_it_is_lifted(telegram_stage):
    stage = telegram_stage
    olga, (ann, bob) = await appoint(stage), club(stage, "Ann", "Bob")
    await ann.in_private.prefer(listed="on")
    await finish_match(stage, await challenge(ann, bob, length=3), 3)
    await play_daily(ann.in_private, 9)
    await play_daily(bob.in_private, 5)

    async def tables():
        asked = [(who, f"/top {which}") for who in (bob, bob.in_private) for which in ("", "daily")]
        asked += [(bob, "/top month"), (bob, "/top rivals")]
        return ["Ann" in (await says(who, command)).text for who, command in asked]

    await says(olga, f"/owner ban {account(ann)}")
    assert await tables() == [False] * 6
    assert "1. You" in (await says(bob.in_private, "/top daily")).text
    await says(olga, f"/owner unban {account(ann)}")
    assert await tables() == [True] * 6


async def test_a_ban_outlasts_forget_and_a_restart_without_keeping_the_id(stage):
    olga, ann = await appoint(stage), stage.player("Ann")
    await ann.send("help")
    await says(olga, f"/owner ban {ann.person.id}")

    await ann.send("forget")
    assert "has been deleted" in (await ann.press("Delete my data")).text
    await stage.restart()

    assert not (await ann.send("play")).posts
    assert sql(stage.url, "SELECT subject FROM bans") == [("",)]
    assert sql(stage.url, "SELECT name FROM people") == [("Olga",)]
    assert "1. Someone who has deleted their data" in (await says(olga, "/owner bans")).text
    await olga.press("1 ›")
    assert "Nobody is banned" in (await olga.press("Unban")).text
    assert (await ann.send("play")).post.file


async def test_a_refused_event_costs_no_query(stage, monkeypatch):
    olga, ann = await appoint(stage), stage.player("Ann")
    board = (await ann.send("play")).post
    await says(olga, f"/owner ban {ann.person.id}")
    await stage.core.updates.drop_released()
    asked, submit = [], Database._submit

    def counting(self, pool, work, *rest):
        asked.append(work.__qualname__)
        return submit(self, pool, work, *rest)

    monkeypatch.setattr(Database, "_submit", counting)
    for _ in range(5):
        await ann.press(board.labels[0], board)
        await ann.send("play")

    assert [name for name in asked if "take_over" not in name] == []


async def test_another_process_hears_of_a_ban_at_its_next_chores(open_stage):
    first, second = await open_stage(TelegramWorld()), await open_stage(DiscordWorld())
    olga, dee = await appoint(first), second.player("Dee")

    await says(olga, f"/owner ban {account(dee)}")
    await second.sweep()

    assert "has banned you" in (await dee.send("play")).toast


async def test_a_person_is_named_by_a_forward_or_by_an_answer_in_a_group(telegram_stage):
    stage = telegram_stage
    olga, (ann, bob) = await appoint(stage), club(stage, "Ann", "Bob")
    await ann.send("help")
    insult, posts = stage.world.say(bob.person, bob.chat, "Boo"), len(bob.chat.posts)

    card = (await says(olga, "/play", **forwarded(ann.person))).post
    assert f"Ann · {account(ann)}\nNot banned." in card.text
    await olga.press("Ban", card)
    answer = (await says(olga.at(bob.chat), "/owner ban", reply_to=insult)).post

    assert (answer.chat, len(bob.chat.posts)) == (olga.chat, posts)
    assert {*sql(stage.url, "SELECT subject FROM bans")} == {(account(ann),), (account(bob),)}
    hidden = {"type": "hidden_user", "date": 1, "sender_user_name": "Zed"}
    assert "cannot see the id of Zed" in (await says(olga, "Boo", forward_origin=hidden)).text


async def test_a_ban_that_names_nobody_bans_nothing(telegram_stage):
    olga = await appoint(telegram_stage)

    assert "forward me" in (await says(olga, "/owner ban")).text
    assert "Not banned" in (await says(olga.at(olga.world.group()), "/owner ban")).text
    assert "cannot see the id" in (await says(olga, "/owner ban @someone")).text
    assert "did not understand" in (await says(olga, "/owner ban Ann")).text
    assert "cannot be banned" in (await says(olga, f"/owner ban {olga.person.id}")).text
    assert sql(olga.stage.url, "SELECT * FROM bans") == []


async def test_a_banned_chat_is_ignored_but_its_members_are_not(stage):
    olga, (ann, bob) = await appoint(stage), club(stage, "Ann", "Bob")
    await ann.send("admin")
    await ann.press("Post the Daily Game here")
    board = await challenge(ann, bob, pace="slow")

    await says(olga, f"/owner ban {id_of(ann.chat)}")

    assert "banned this chat" in (await bob.press(board.labels[0], board)).toast
    assert "Bob" in (await ann.in_private.send("games")).text
    assert [post for post in await stage.passes(2 * DAY) if post.chat is ann.chat] == []


async def test_a_chats_ban_follows_it_to_a_new_id_and_the_bot_will_not_be_added(telegram_stage):
    stage, world = telegram_stage, telegram_stage.world
    olga, [ann] = await appoint(stage), club(stage, "Ann", kind="group")
    await says(olga, f"/owner ban {ann.chat.id}")

    moved = world.migrate(ann.chat)
    async with asyncio.timeout(20):
        while not stage.core.services.bans.covers("telegram", moved.id):  # noqa: ASYNC110
            await asyncio.sleep(0.01)
    world.let_in(moved, by=ann.person)

    await world.until(lambda: moved.shut)
    assert moved.posts == []


async def test_leaving_a_chat_asks_first(stage):
    olga, (ann, bob) = await appoint(stage), club(stage, "Ann", "Bob")
    await finish(stage, await challenge(ann, bob), Side.WHITE)
    await says(olga, "/owner groups")
    await olga.press("1 ›")

    assert "Should I leave" in (await olga.press("Quit the chat")).text
    assert "I have left" in (await olga.press("Yes, quit it")).text
    assert "not in a chat" in (await says(olga, f"/owner leave {id_of(ann.chat)}")).text
    assert "not in a chat" in (await says(olga, f"/owner leave {ann.person.id}")).text
