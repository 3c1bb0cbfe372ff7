"""What keeps a group in the picture: results, /watch, its tables, quiet, and the greeting."""

from datetime import UTC, datetime

import pytest

from bots.core.clubs.watching import following as watching
from bots.core.records import tables
from engine.position import OPENING
from storage.model.place import Place
from tests.support.games import set_up
from tests.support.pressing import is_board
from tests.support.rivals import DAY, Rivals, challenged, club, in_private, noticed
from tests.support.stage import match_id


async def quiet_club(stage, *names):
    players = club(stage, *names)
    for player in players:
        player.in_private.chat.started = True
    await players[0].send("admin")
    await players[0].press("Keep boards in private")
    return players


async def away_from_the_group(ann, bob, **terms):
    card = (await ann.send("challenge", opponent=bob.person, **terms)).post
    await bob.press("Accept", card)
    return await Rivals(ann.in_private, bob.in_private, ann.in_private.board).arrange()


async def watches(player):
    await player.send("watch")
    return await player.press("Watch 1")


async def test_a_quiet_group_gets_cards_and_results_and_no_boards(stage):
    ann, bob, cat = await quiet_club(stage, "Ann", "Bob", "Cat")

    rivals = await away_from_the_group(ann, bob)
    await cat.send("play")
    await rivals.ann_wins_a_game()

    assert not any(map(is_board, ann.chat.seen_by(None)))
    assert ann.chat.posts[-1].text == "🎲 Ann beat Bob, 1 point."
    assert is_board(cat.posts[-2]) or "Open a private chat" in cat.posts[-2].labels


async def test_results_that_come_close_together_share_a_message(stage):
    ann, bob, cat, dan = await quiet_club(stage, "Ann", "Bob", "Cat", "Dan")
    games = [await away_from_the_group(*couple) for couple in ((ann, bob), (cat, dan))]

    for game in games:
        await game.ann_wins_a_game()

    assert ann.posts[-1].text == "🎲 Ann beat Bob, 1 point.\n🎲 Cat beat Dan, 1 point."
    await stage.passes(121)
    for player in (games[0].ann, games[0].bob):
        await player.press("Rematch")
    await games[0].ann_wins_a_game()
    assert ann.posts[-1].text == "🎲 Ann beat Bob, 1 point."


async def test_a_result_on_the_groups_own_board_is_not_repeated(telegram_stage):
    rivals = await challenged(*club(telegram_stage, "Ann", "Bob"))

    await rivals.ann_wins_a_game()

    assert rivals.ann.posts == [rivals.board]


async def test_a_watcher_follows_whole_plays_on_a_board_with_no_controls(stage):
    ann, bob, cat = await quiet_club(stage, "Ann", "Bob", "Cat")
    rivals = await away_from_the_group(ann, bob)
    await watches(cat)
    board = cat.in_private.board
    assert board.labels == ["Stop watching"] and "Ann against Bob" in board.text
    seen = board.text, board.file.content

    await rivals.ann.press("8/5")
    await stage.sweep()
    assert (board.text, board.file.content) == seen
    await rivals.ann.press("6/5")
    move = await rivals.ann.press("Done")
    assert board not in move.posts
    await stage.sweep()

    assert "Waiting for Bob." in board.text
    forged = await cat.in_private.press_data(rivals.bob.board.button("Roll").data, board)
    assert "someone else’s game" in forged.toast
    await rivals.ann_wins_a_game()
    await stage.sweep()
    assert "Ann wins 1 point" in board.text and board.labels == []


async def test_a_watcher_sees_no_hint_and_reads_their_own_language(telegram_stage):
    group = telegram_stage.world.group()
    ann, bob = (
        telegram_stage.player("Ann", group),
        telegram_stage.player("Bob", group, language="es"),
    )
    bob.in_private.chat.started = True
    hers = await set_up(ann, OPENING, (3, 1))
    await bob.send("watch")
    await bob.press_data(f"watch:{match_id(hers)}", bob.posts[-1])

    await ann.press("Hint", hers)
    await telegram_stage.sweep()

    (board,) = bob.in_private.posts
    assert "8/5" not in board.text and "Esperando a Ann" in board.text


async def test_only_a_groups_own_games_can_be_watched(telegram_stage):
    ann, bob, cat = await quiet_club(telegram_stage, "Ann", "Bob", "Cat")
    ours, secret = await away_from_the_group(ann, bob), await in_private(telegram_stage)
    stranger = telegram_stage.player("Dan")
    listing = (await cat.send("watch")).post

    refusals = [
        await cat.press_data(f"watch:{secret.id}", listing),
        await cat.in_private.send("start", link=f"watch-{secret.id}-{cat.chat.id.encode().hex()}"),
        await stranger.send("start", link=f"watch-{ours.id}-{cat.chat.id.encode().hex()}"),
    ]

    assert listing.labels == ["Watch 1"]
    assert all("did not begin in your group" in each.text for each in refusals)
    assert "your own game" in (await ann.press("Watch 1", listing)).toast


async def test_a_watcher_whose_chat_is_not_open_gets_a_link(telegram_stage):
    ann, bob = await quiet_club(telegram_stage, "Ann", "Bob")
    await away_from_the_group(ann, bob)
    cat = telegram_stage.player("Cat", ann.chat)

    link = (await watches(cat)).post.buttons[0].url

    board = (await cat.in_private.send("start", link=link.partition("start=")[2])).post
    await cat.in_private.press("Stop watching")
    assert is_board(board) and board.deleted


async def test_however_many_watch_a_chore_draws_only_its_share(telegram_stage, monkeypatch):
    monkeypatch.setattr(watching, "_BOARDS_PER_CHORE", 1)
    ann, bob, *watchers = await quiet_club(telegram_stage, "Ann", "Bob", "Cat", "Dan")
    rivals = await away_from_the_group(ann, bob)
    for watcher in watchers:
        await watches(watcher)
    await rivals.arrange(dice=(6, 5))

    drawn = [await telegram_stage.sweep() for _chore in range(3)]

    assert list(map(len, drawn)) == [1, 1, 0] and drawn[0] != drawn[1]


async def test_the_table_has_pages_months_and_head_to_head(telegram_stage, monkeypatch):
    monkeypatch.setattr(tables, "TABLE_ROWS", 2)
    stage = telegram_stage
    stage.clock.skipped += datetime(2031, 1, 20, tzinfo=UTC).timestamp() - stage.clock.now()
    ann, bob, cat = club(stage, "Ann", "Bob", "Cat")
    for couple in ((ann, cat), (ann, cat), None, (bob, ann)):
        if couple:
            await (await challenged(*couple)).ann_wins_a_game()
        else:
            await stage.passes(15 * DAY)
    elsewhere = stage.world.group()
    await (await challenged(cat.at(elsewhere), ann.at(elsewhere))).ann_wins_a_game()

    table = (await cat.send("top")).post

    async def after(player, label):
        await player.press(label, table)
        return table.text.partition("\n\n")[0].splitlines()[1:]

    assert [line[:6] for line in table.text.splitlines()[1:4]] == ["1. Ann", "2. Bob", "3. Cat"]
    assert [line[:6] for line in await after(bob, "▶")] == ["2. Bob", "3. Cat"]
    assert "▶" not in table.labels
    assert await after(ann, "This month") == [
        "1. Bob · games 1–0 · points 1–0",
        "2. Ann · games 0–1 · points 0–1",
    ]
    assert (await after(ann, "Last month"))[0] == "1. Ann · games 2–0 · points 2–0"
    assert await after(ann, "Head to head") == [
        "1. Cat · games 2–0 · points 2–0",
        "2. Bob · games 0–1 · points 0–1",
    ]
    assert "Last month" in (await ann.send("top", words="last month 9")).post.text


@pytest.mark.parametrize("in_group", [False, True])
async def test_the_overall_table_tells_an_unlisted_place_only_in_private(
    telegram_stage, monkeypatch, in_group
):
    monkeypatch.setattr(tables, "TABLE_ROWS", 1)
    ann, bob = club(telegram_stage, "Ann", "Bob")

    def rate(tx):
        for player, rating in ((ann, 1600), (bob, 1400)):
            person = tx.people.meet("telegram", player.person.id, player.person.name, "en")
            tx.people.rate(person.id, rating, 5)

    await telegram_stage.database.write(rate)

    text = (await (bob if in_group else bob.in_private).send("top", scope="all")).text

    assert "1. A player · 1600" in text
    assert ("2. You · 1400" in text, "1400" in text) == (not in_group, not in_group)


async def test_a_group_is_greeted_once(stage):
    (ann,) = club(stage, "Ann")

    getattr(stage.world, "add_bot", stage.world.let_in)(ann.chat)
    await noticed(stage, lambda: ann.posts)
    place = Place(stage.world.name, ann.chat.id, server=getattr(ann.chat, "server", ""))
    await stage.core.chat_joined(place, "")
    await stage.settle()

    (greeting,) = ann.posts
    assert "/challenge" in greeting.text and len(greeting.text.splitlines()) == 4
