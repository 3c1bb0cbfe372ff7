"""The coach's review on the touch board."""

import json

import pytest
from playwright.async_api import expect
from yarl import URL

from bots.core.coach.review.report import Report
from engine.scoring import Score
from tests.fakes.world import File
from tests.support.library import bear_off, import_as
from tests.support.rivals import in_a_group, in_private
from tests.support.touch import Socket, home_link, link_of
from tests.web.fingers import finger_on
from tests.web.reviews import BEST, BLUNDER, blundered, opened, reply, two_games


@pytest.fixture
async def ann(site):
    ann = site.player("Ann")
    await ann.send("play", level="easy")
    return ann


async def test_a_mistake_has_both_plays_and_its_reason_and_can_be_tried_again(site, session, ann):
    page = await opened(session, *await blundered(site, session, ann))
    summary, mistake, *_rest = page.last["review"]["frames"]

    assert "1 blunder" in "".join(summary["text"])
    assert (mistake["severity"], mistake["stop"], mistake["unexplained"]) == (3, True, False)
    assert {each["stroke"] for each in mistake["arrows"]} == {"mistake", "best"}
    assert "Better: 13/9*" in "".join(mistake["text"])
    assert "hit" in "".join(mistake["text"])

    assert (await reply(page, "retry:1"))["retry"]["tree"]
    assert (await reply(page, f"try:1:{BEST}"))["verdict"]["right"]
    for wrong in (BLUNDER, "5/2,5/4"):
        assert not (await reply(page, f"try:1:{wrong}"))["verdict"]["right"]


async def test_only_a_whole_legal_play_is_priced(site, session, ann):
    page = await opened(session, *await blundered(site, session, ann))

    for order in ("try:1:13/10", "try:1:24/21,24/23", "try:1:double", "try:0:6/3", "retry:99"):
        assert (await page.order(order))["answer"] is False, order


async def test_a_review_stored_without_reasons_gets_them_when_asked(site, session, ann):
    link, screen = await blundered(site, session, ann)
    await opened(session, link, screen)

    def forget_reasons(tx):
        review_id = tx.reviews.of_game(*map(int, screen.split("-")[1:]))
        stored = json.loads(tx.reviews.get(review_id))
        for note in stored["games"][0]["notes"]:
            del note["why"]
        tx.reviews.put(review_id, Report.from_json(json.dumps(stored)).to_json())

    await site.database.write(forget_reasons)
    page = await opened(session, link, screen)

    assert page.last["review"]["frames"][1]["unexplained"]
    assert "hit" in "".join((await reply(page, "reason:1"))["reason"]["text"])


async def test_a_finished_match_opens_on_the_whole_of_it_by_every_way(site, session):
    ann = site.player("Ann")
    link = await two_games(site, session, ann)
    on_the_card = (await Socket.open(session, link)).offered[0][5:]
    at_home = (await Socket.open(session, await home_link(ann))).last["home"]["history"][0]["do"]
    in_the_chat = (await ann.send("review")).post
    from_the_chat = (await ann.press("Review on the board")).post.button("Open the board").url

    overview = (await opened(session, from_the_chat)).last["overview"]

    assert on_the_card == at_home[5:] == URL(from_the_chat).query["match"]
    assert overview["words"]["result"] == "Won by Ann: 3–0"
    for performance in overview["performances"]:
        assert "".join(performance["text"]) in in_the_chat.text
    [worst] = overview["worst"]
    assert (worst["title"], worst["detail"]) == ("Blunder · Game 2", "3-1: 6/5 6/3\nBetter: 13/9*")
    _verb, game, frame = worst["do"].split(":")
    assert (await opened(session, link, game)).last["review"]["frames"][int(frame)]["stop"]


async def test_a_match_and_its_games_are_stepped_through_slid_and_tried_by_touch(site, session):
    link = await two_games(site, session, site.player("Ann"))

    async with finger_on(link, reduced_motion="reduce") as finger:
        page, words = finger.page, finger.page.locator("#lead")
        await finger.press("Review")
        await page.locator("#chart .severity-3").tap()
        await expect(words).to_contain_text("Better: 13/9*")
        await page.reload()
        await finger.press("Next play")
        await expect(page.locator(".to-act")).to_contain_text("Computer")

        await page.touchscreen.tap(**await finger.middle_of("#chart .severity-3"))
        await finger.press("Try again")
        await expect(page.locator(".arrow")).to_have_count(0)
        await finger.drag(13, 9)
        await expect(words).to_contain_text("Right!")
        await page.get_by_role("slider").press("ArrowLeft")
        await expect(words).to_contain_text("1 blunder")
        await finger.press("First mistake")
        await expect(words).to_contain_text("Better: 13/9*")
        await finger.press("Back")

        await page.get_by_role("button", name="Game 3").tap()
        await finger.press("Play by play")
        await finger.press("Next play")
        await expect(words).to_contain_text("Won by Ann")
        await finger.press("The whole match")
        await finger.sees("Won by Ann: 3–0")
        await finger.press("Back")
        await finger.button("Rematch").wait_for()


async def test_a_game_that_is_still_being_played_has_no_review(site, session):
    rivals = await in_private(site)
    number = (await rivals.match()).number

    page = await opened(session, await link_of(rivals.ann), f"review-{rivals.id}-{number}")

    assert "not finished yet" in page.last["farewell"]


async def test_it_is_not_offered_to_someone_who_has_asked_to_play_on(site, visit):
    rivals = await in_private(site, length=5)
    page = await visit(rivals.ann)
    await rivals.ann_wins_a_game(score=Score(5))
    await page.until(lambda: page.shown["result"])
    assert any(order.startswith("open:review") for order in page.offered)

    await page.order("next")

    assert not any(order.startswith("open:review") for order in page.offered)


async def test_the_chats_review_leads_to_it(each_site, session):
    ann = each_site.player("Ann")
    await ann.send("play", level="easy")
    await blundered(each_site, session, ann)
    await ann.send("review")

    link = (await ann.press("Review on the board")).post.button("Open the board").url

    assert (await opened(session, link)).last["review"]["frames"][1]["stop"]


async def test_an_imported_match_opens_from_the_home_screen_on_its_senders_side(site, session):
    birch = site.player("Birch")
    await import_as(birch, "Birch", [1])
    link = await home_link(birch)
    screen = (await Socket.open(session, link)).last["home"]["history"][0]["do"][5:]

    review = (await opened(session, link, screen)).last["review"]

    assert (review["bottom"], review["players"]["white"]["name"]) == ("black", "Alder")
    assert {frame["side"] for frame in review["frames"] if frame["stop"]} == {"black"}
    assert "farewell" in (await opened(session, await home_link(site.player("Eve")), screen)).last


async def test_the_link_to_a_files_review_opens_only_that(site, session):
    ann = site.player("Ann")
    await ann.send("review", file=File("game.mat", bear_off(1)))

    link = (await ann.press("Review on the board")).post.button("Open the board").url

    assert (await opened(session, link)).last["review"]["frames"]
    assert "farewell" in (await opened(session, link, "home")).last


async def test_an_onlooker_gets_no_link_to_it(site):
    rivals = await (await in_a_group(site)).ann_wins_a_game()
    await rivals.ann.send("review")

    reaction = await site.player("Eve", rivals.ann.chat).press("Review on the board")

    assert not any(button.url for post in reaction.posts for button in post.buttons)
