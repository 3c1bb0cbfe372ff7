"""The page keeps the chat's rules: no coach in a contest, and an open Daily Game stays private."""

import pytest

from bots.core.coach.review.pages import WHOLE
from engine.scoring import Score
from tests.support.results import finish_match
from tests.support.rivals import club, invited
from tests.support.stage import match_id, on_roll
from tests.support.touch import Socket, home_link, link_of
from tests.web.reviews import BEST, SHOT, blundered, opened, reply

NOTHING_OF_THE_COACH = {"arrows": [], "severity": 0, "canRetry": False, "chance": None}


def is_withheld(frame):
    said = "".join(frame["text"])
    return frame.items() >= NOTHING_OF_THE_COACH.items() and "still being played" in said


async def contest(site, ann, kind):
    """Gives the board of a game in which others have a stake."""
    if kind == "daily":
        return (await ann.send("daily")).post
    return (await invited(ann, site.player("Bob"))).board


@pytest.mark.parametrize("kind", ["daily", "against a person"])
async def test_a_contests_position_is_withheld_for_as_long_as_it_stands(site, session, kind):
    ann = site.player("Ann")
    await ann.send("play", level="easy")
    link, screen = await blundered(site, session, ann)
    already_open = await opened(session, link, screen)
    board = await contest(site, ann, kind)

    await site.arrange(board, on_roll(SHOT, (3, 1)))

    await already_open.hear()
    for page in (already_open, await opened(session, link, screen)):
        summary, frame, *_rest = page.last["review"]["frames"]
        assert is_withheld(frame)
        assert summary["chance"] is None
        for order in ("retry:1", f"try:1:{BEST}", "reason:1"):
            assert (await page.order(order))["answer"] is False

    await finish_match(site, board, 1)
    assert (await already_open.hear())["review"]["frames"][1]["stop"]


async def test_the_whole_match_withholds_it_too(site, session):
    ann = site.player("Ann")
    await ann.send("play", level="easy", length=3)
    link, screen = await blundered(site, session, ann, score=Score(3))
    overview = await opened(session, link, screen)
    assert overview.last["overview"]["worst"]

    await site.arrange(await contest(site, ann, "daily"), on_roll(SHOT, (3, 1)))

    shown = (await overview.hear())["overview"]
    assert shown["worst"] == []
    assert shown["games"][-1]["spots"][0] == {"chance": None, "severity": 0, "stop": False}


async def test_a_daily_game_in_play_has_no_hint_and_no_review(site, session):
    ann = site.player("Ann")
    board = (await ann.send("daily")).post
    page = await Socket.open(session, link := await link_of(ann))

    assert "hint" not in page.offered
    assert "not for this one" in (await reply(page, "hint"))["notice"]
    for number in (1, WHOLE):
        refused = await opened(session, link, f"review-{match_id(board)}-{number}")
        assert "not finished yet" in refused.last["farewell"]


async def test_an_open_daily_game_is_reviewed_and_tried_again_by_its_player_alone(
    each_site, session
):
    there, eve = club(each_site, "Ann", "Eve")
    ann = there if each_site.world.name == "discord" else there.in_private
    await eve.send("top")
    [public] = there.chat.posts
    board = (await ann.send("daily")).post
    link, screen = await blundered(each_site, session, ann)
    seed = (await each_site.match(board)).seed.hex()

    page = await opened(session, link, screen)
    assert (await reply(page, f"try:1:{BEST}"))["verdict"]["right"]
    assert seed not in "".join(page.heard)

    eves_link = await home_link(eve.in_private)
    for route in (match_id(board), screen, f"review-{match_id(board)}-{WHOLE}"):
        assert set((await opened(session, eves_link, str(route))).last) == {"farewell"}
        asked = await eve.press_data(f"touch:{route}", public)
        assert not any(button.url for post in asked.posts for button in post.buttons)
        await there.press_data(f"touch:{route}", public)
    for post in there.chat.seen_by(eve.person):
        assert not post.file
        assert not any("key=" in (button.url or "") for button in post.buttons)


async def test_a_daily_game_begun_on_the_home_screen_has_its_board_in_private(each_site, session):
    [there] = club(each_site, "Ann")
    await there.in_private.send("help")
    home = await Socket.open(session, await home_link(there.in_private))

    begin = (await reply(home, "daily"))["menu"]["choices"][0]["do"]
    game = (await reply(home, begin))["open"]

    await each_site.settle()
    assert str(match_id(there.in_private.board)) == game
    assert not there.chat.posts
