"""The page and the chat are two views of one match: boards, alerts and clocks."""

import pytest

from bots.core.chat.lagging_boards import LAG_SECONDS
from bots.core.touch.presence import LAPSE_SECONDS
from engine.position import OPENING, Side
from tests.support.boards import pos
from tests.support.process import eventually
from tests.support.rivals import MINUTE, in_a_group, in_private, waits
from tests.support.stage import on_roll
from tests.support.touch import Socket, link_of

TURN = ("move:8/5", "move:6/5", "done")


async def leave(page, rivals, side=Side.WHITE):
    async def has_left():
        return side not in (await rivals.match()).presence.on_page

    await page.close()
    await eventually(has_left)
    await rivals.stage.settle()


def alerts(posts):
    return [post for post in posts if "It is your turn" in post.text]


async def test_a_half_made_play_goes_to_the_buttons_and_back(each_site, visit):
    rivals = await in_private(each_site)
    ann, page = rivals.ann, await visit(rivals.ann)

    await page.order("move:8/5")
    await leave(page, rivals)
    await ann.press("6/5", ann.board)
    page = await visit(ann)

    assert page.played == [(8, 5), (6, 5)]
    assert (await page.order("done"))["answer"]


async def test_the_chats_board_catches_up_only_now_and_then(site, visit):
    rivals = await in_private(site)
    board, page = rivals.ann.board, await visit(rivals.ann)

    await page.order("move:8/5")
    await site.settle()
    await site.passes(LAG_SECONDS / 2)
    assert "8/5" not in board.text

    await site.passes(LAG_SECONDS / 2 + 4)
    assert "8/5" in board.text


async def test_a_crowd_of_lagging_boards_catches_up_one_at_a_time(site, visit):
    players = [site.player("Ann"), site.player("Bob")]
    pages = []
    for player in players:
        await player.send("play", level="easy")
        await site.arrange(player.board, on_roll(OPENING, (3, 1)))
        pages.append(await visit(player))
        await pages[-1].order("move:8/5")

    first, second = await site.passes(LAG_SECONDS), await site.passes(1)

    assert (len(first), len(second)) == (1, 1)
    assert all("8/5" in player.board.text for player in players)


async def test_a_turn_on_the_page_leaves_its_own_board_unowed(site, visit):
    rivals = await in_private(site)
    page = await visit(rivals.ann)

    for order in TURN:
        await page.order(order)
    await site.settle()

    assert not await site.passes(5)
    assert "8/5" not in rivals.ann.board.text


async def test_it_catches_up_when_the_player_looks_away(site, visit):
    rivals = await in_private(site)
    page = await visit(rivals.ann)

    await page.order("move:8/5")
    await page.order("away")
    await site.settle()

    assert "8/5" in rivals.ann.board.text


async def test_it_catches_up_when_the_game_ends(site, visit):
    rivals = await (await in_private(site)).arrange(pos("4 2", "6x14"), (4, 2))
    page = await visit(rivals.ann)

    await page.order("move:4/0")
    await page.order("move:2/0")
    await site.settle()

    assert "win 1 point" in rivals.ann.board.text


async def test_a_press_in_the_chat_is_shown_at_once_on_both(site, visit):
    rivals = await in_private(site)
    ann, page = rivals.ann, await visit(rivals.ann)
    await page.order("move:8/5")
    await site.settle()

    stale = await ann.press("24/23", ann.board)
    await ann.press("6/5", ann.board)

    assert "out of date" in stale.text
    assert "Done" in ann.board.labels
    await page.until(lambda: page.played == [(8, 5), (6, 5)])


@pytest.mark.parametrize("start", [in_private, in_a_group])
async def test_an_opponent_on_the_buttons_never_waits_for_a_lagging_board(site, visit, start):
    rivals = await start(site)
    page = await visit(rivals.ann)

    for order in TURN:
        await page.order(order)
    await site.settle()

    assert "Roll" in rivals.bob.board.labels


async def test_a_half_made_play_outlives_a_restart(site, session):
    rivals = await in_private(site)
    link = await link_of(rivals.ann)
    page = await Socket.open(session, link)
    await page.order("move:8/5")

    await site.restart()

    assert (await Socket.open(session, link)).played == [(8, 5)]


async def test_the_visits_of_a_process_that_died_lapse(site, visit):
    rivals = await in_private(site)
    await (await visit(rivals.ann)).order("move:8/5")

    await site.restart(down_for=LAPSE_SECONDS + 1)

    assert not (await rivals.match()).presence.on_page
    assert "8/5" in rivals.ann.board.text


async def test_someone_on_the_page_is_alerted_only_once_they_leave(site, visit):
    rivals = await in_private(site, pace="live")
    page = await visit(rivals.ann)

    assert not alerts(await waits(site, 2 * MINUTE))

    await leave(page, rivals)
    assert alerts(await site.passes(2))


async def test_a_clock_runs_while_the_chats_board_lags(site, visit):
    rivals = await in_private(site, pace="live")
    ann, bob = await visit(rivals.ann), await visit(rivals.bob)
    await ann.order("move:8/5")

    for _ in range(6):
        await site.passes(51)

    await bob.until(lambda: "claim" in bob.offered)
    assert (await bob.order("claim"))["answer"]


async def test_coming_and_going_gains_no_time(site, visit):
    rivals = await in_private(site, pace="fast")
    page = await visit(rivals.ann)
    clock = page.shown["clocks"]["white"]
    await page.order("move:8/5")

    await site.passes(40)
    await leave(page, rivals)
    await site.passes(15)

    later = (await visit(rivals.ann)).shown["clocks"]["white"]
    assert later["running"]
    assert later["left"] + later["delay"] <= clock["left"] + clock["delay"] - 55
