"""Chats fill up, move and shut, and no game is lost."""

import pytest

from engine.position import Side
from tests.fakes.telegram import Failure
from tests.support.pressing import is_board
from tests.support.rivals import (
    HOUR,
    LAST_CHECKER,
    MINUTE,
    at_once,
    challenged,
    club,
    finish_turn,
    in_a_group,
    in_private,
    noticed,
    waits,
)


def boards(player):
    return [post for post in player.posts if is_board(post)]


async def test_chatter_is_never_answered(telegram_stage):
    ann, _bob, board = await in_a_group(telegram_stage)
    for text in ("nice roll", "8/5 6/5", "/weather", "/play@other_bot"):
        ann.world.say(ann.person, ann.chat, text, reply_to=board)
    edits = board.edits

    await ann.in_private.send("help")

    assert (ann.posts, board.edits) == ([board], edits)


async def test_a_game_stays_in_its_forum_topic(telegram_stage):
    ann, bob = club(telegram_stage, "Ann", "Bob")
    topic = ann.world.topic(ann.chat, ann.person)
    rivals = await (await challenged(ann, bob, thread=topic)).arrange()

    await waits(telegram_stage, 2 * MINUTE)
    await ann.send("board", thread=topic)

    assert rivals.board.deleted
    assert [post.thread for post in ann.chat.posts] == [topic] * 3


async def test_a_game_in_a_closed_topic_goes_on_in_private(telegram_stage):
    ann, bob = club(telegram_stage, "Ann", "Bob")
    await ann.in_private.send("help")
    rivals = await challenged(ann, bob, thread=ann.world.topic(ann.chat, ann.person))
    ann.world.fail(Failure(400, "TOPIC_CLOSED"), chat=ann.chat)

    await rivals.arrange()

    assert "Your turn" in ann.in_private.board.text


@pytest.mark.parametrize("announced", [True, False])
async def test_a_game_follows_its_group_into_a_supergroup(telegram_stage, announced):
    ann, bob = club(telegram_stage, "Ann", "Bob", kind="group")
    rivals = await (await challenged(ann, bob)).arrange(LAST_CHECKER, None)
    await ann.send("admin", text="games here")

    new = ann.world.migrate(ann.chat, announce=announced)
    if not announced:
        await waits(telegram_stage, 2 * MINUTE)  # The alert is the first to learn of it.
    await noticed(telegram_stage, lambda: new.posts)
    await ann.at(new).press("Roll")

    assert len(boards(ann.at(new))) == 1
    assert (await rivals.tally(ann)).games == (1, 0)
    assert "Ann" in (await bob.at(new).send("top")).text
    assert "only here" in (await ann.at(new).send("admin")).text


async def test_a_game_goes_on_in_private_when_the_bot_is_removed(stage):
    ann, bob, _board = rivals = await in_a_group(stage)
    for player in (ann, bob):
        await player.in_private.send("help")

    stage.world.shut_out(ann.chat)
    if stage.world.name == "discord":  # Which says nothing until a call fails.
        stage.world.expire_tokens()
        await rivals.arrange()
    await noticed(stage, lambda: boards(ann.in_private) and boards(bob.in_private))
    await finish_turn(ann.in_private)

    assert "Your turn" in bob.in_private.board.text


async def test_removing_the_bot_does_not_undo_a_claim(telegram_stage):
    ann, bob, _board = await in_a_group(telegram_stage)
    await bob.in_private.send("help")
    await waits(telegram_stage, 5 * MINUTE)

    ann.world.shut_out(ann.chat)
    await noticed(telegram_stage, lambda: boards(bob.in_private))

    assert "Claim" in bob.in_private.board.labels


async def test_someone_who_unblocks_the_bot_finds_their_game(stage):
    ann, bob, _board = await in_private(stage)
    stage.world.shut_out(bob.chat)
    if stage.world.name == "discord":
        stage.world.expire_tokens()
    await finish_turn(ann)

    stage.world.let_in(bob.chat)
    await bob.press("⏳ Waiting…")

    assert "Your turn" in bob.board.text


async def test_a_deleted_board_comes_back_with_the_next_change(stage):
    ann, _bob, old = await in_a_group(stage)
    stage.world.delete(old)

    await ann.send("move", play="8/5 6/5")

    assert [("Done" in post.labels) for post in boards(ann)] == [True]


async def crowded(stage):
    """A group with three games against the computer, and two people who have none."""
    ann, bob, *others = club(stage, "Ann", "Bob", "Cy", "Di", "Ed")
    for player in others:
        await player.send("play")
    return ann, bob


async def test_the_fourth_game_in_a_telegram_group_is_offered_in_private(telegram_stage):
    ann, _bob = await crowded(telegram_stage)

    link = (await ann.send("play", level="hard", length=3)).post.button("Open a private chat").url
    await ann.in_private.send("start", payload=link.partition("start=")[2])

    match = await telegram_stage.match(ann.in_private.board)
    assert (match.level, match.game.score.length, len(boards(ann))) == ("hard", 3, 3)


async def test_idle_boards_leave_room(telegram_stage):
    ann, _bob = await crowded(telegram_stage)
    await telegram_stage.passes(11 * MINUTE)

    assert is_board((await ann.send("play")).post)


async def test_a_discord_channel_takes_a_fourth_game(discord_stage):
    ann, _bob = await crowded(discord_stage)

    assert is_board((await ann.send("play")).post)


async def test_a_challenge_in_a_full_group_waits_for_a_player_who_never_saw_it(telegram_stage):
    ann, bob = await crowded(telegram_stage)
    await bob.in_private.send("help")
    card = (await ann.send("challenge")).post
    await bob.press("Accept", card)
    assert "playing in private" in card.text
    if (await telegram_stage.match(bob.in_private.board)).game.on_roll is Side.BLACK:
        await finish_turn(bob.in_private)

    await waits(telegram_stage, HOUR)
    assert "Claim" not in bob.in_private.board.labels

    link = card.button("Open my board").url
    await ann.in_private.send("start", payload=link.partition("start=")[2])
    assert "Your turn" in ann.in_private.board.text


async def test_challenges_accepted_at_once_do_not_overfill_a_group(telegram_stage):
    ann, bob, cy = club(telegram_stage, "Ann", "Bob", "Cy")
    cards = [(await ann.send("challenge")).post for _ in range(4)]

    await at_once(
        telegram_stage, *((who, c, "Accept") for who, c in zip((bob, cy) * 2, cards, strict=True))
    )

    assert len(boards(ann)) == 3


async def test_a_rematch_does_not_overfill_a_group(telegram_stage):
    ann, _bob, board = rivals = await in_a_group(telegram_stage)
    await rivals.ann_wins_a_game()
    for name in ("Cy", "Di", "Ed"):
        await telegram_stage.player(name, ann.chat).send("play")

    refusal = (await ann.press("Rematch", board)).post

    assert refusal.button("Open a private chat").url.endswith("start=invite-1-live")


async def test_a_board_is_edited_after_its_tokens_have_died(discord_stage):
    ann, _bob, board = await in_a_group(discord_stage)
    ann.world.expire_tokens()

    await waits(discord_stage, 5 * MINUTE)

    assert boards(ann) == [board]
    assert "Claim" in board.labels


async def test_a_game_reopens_its_archived_thread_and_leaves_one_board(discord_stage):
    ann, bob = club(discord_stage, "Ann", "Bob")
    thread = ann.world.thread(ann.chat)
    ann, bob, old = await (await challenged(ann.at(thread), bob.at(thread))).arrange()
    ann.world.expire_tokens()
    thread.archived = True

    await waits(discord_stage, 5 * MINUTE)

    assert old.deleted
    await finish_turn(ann)
    assert ["Bob’s turn" in post.text for post in boards(bob)] == [True]


async def test_a_game_in_a_locked_thread_goes_on_in_private(discord_stage):
    ann, bob = club(discord_stage, "Ann", "Bob")
    thread = ann.world.thread(ann.chat)
    rivals = await challenged(ann.at(thread), bob.at(thread))
    ann.world.expire_tokens()
    thread.archived = thread.locked = True

    await rivals.arrange()

    assert "Your turn" in ann.in_private.board.text
