import time

from tests.fakes.telegram import Drop, Flood
from tests.support.pressing import is_board
from tests.support.rivals import club, in_private


async def test_fast_taps_behind_a_429_merge_and_hold_up_no_other_chat(stage):
    ann, _bob, board = rivals = await in_private(stage)
    world, cy, edits = stage.world, stage.player("Cy"), board.edits
    game = f"{rivals.id}:{(await rivals.match()).turn}"
    taps = [f"undo:{game}:{n}" if n % 2 else f"move:{game}:{n}:8/5" for n in range(19)]
    edited_at = []
    world.observers.append(lambda post: post is board and edited_at.append(time.monotonic()))
    if world.name == "telegram":
        calls = world.server.calls
        world.fail(Flood(2), chat=ann.chat)
    else:
        calls = world.calls
        world.rate_limit(2, chat=ann.chat)

    started_at = time.monotonic()
    world.press(ann.person, board, taps[0])
    await world.until(lambda: any(call.status == 429 for call in calls))
    for data in [*taps[1:], f"move:{game}:19:6/5"]:
        world.press(ann.person, board, data)
    world.command(cy.person, cy.chat, "help")
    await world.until(lambda: cy.posts)
    assert board.edits == edits
    await world.until(lambda: "Done" in board.labels)

    assert "8/5 6/5" in board.text
    assert edited_at[0] - started_at >= 2
    assert board.edits - edits <= 3


async def test_a_send_that_landed_unanswered_leaves_one_board_once_it_is_pressed(telegram_stage):
    ann = telegram_stage.player("Ann")
    ann.world.fail(Drop(landed=True), "sendPhoto")
    await ann.send("play")
    first = ann.posts[0]

    await ann.press(first.labels[0], first)

    assert [post for post in ann.posts if is_board(post)] == [first]
    assert first.edits > 0


async def test_an_edit_that_landed_unanswered_is_not_an_error(stage):
    ann, _bob, board = await in_private(stage)
    if stage.world.name == "telegram":
        stage.world.fail(Drop(landed=True), chat=ann.chat)
    else:
        stage.world.cut(chat=ann.chat)

    await ann.press("8/5 6/5")

    assert [post for post in ann.posts if is_board(post)] == [board]
    assert "Done" in board.labels


async def test_a_missing_right_is_named(stage):
    (ann,) = club(stage, "Ann")
    on_telegram = stage.world.name == "telegram"
    ann.chat.denied = {"photos" if on_telegram else "Attach Files"}

    ann.world.command(ann.person, ann.chat, "play")
    await ann.world.until(lambda: ann.posts)
    await stage.settle()

    assert ("Send Photos" if on_telegram else "Attach Files") in ann.posts[0].text
