"""The home screen, and the links that lead to it."""

import pytest
from playwright.async_api import expect
from yarl import URL

from bots.core.match.course.syllabus import STAGES
from engine.choices import steps_of
from engine.position import Side
from tests.support.owners import account, appoint, says
from tests.support.problems import quicken_problems
from tests.support.rivals import HOUR, LAST_CHECKER, in_private, invited, waits
from tests.support.stage import match_id, on_roll
from tests.support.touch import Socket, home_link, link_of
from tests.web.fingers import finger_on

PUBLIC = "https://bot.example"


async def asked(page, order):
    """The reply that follows an order's answer."""
    await page.order(order)
    await page.until(lambda: page.last.keys() & {"open", "menu", "notice"})
    return page.last


@pytest.fixture
def go(session):
    async def open_(link, screen=""):
        return await Socket.open(session, link, **{"match": str(screen)} if screen else {})

    return open_


async def test_a_stranger_opens_it_from_the_bots_profile_and_plays(open_site, session, rng):
    stage = await open_site("telegram", public_url=PUBLIC)
    ann = stage.player("Ann")
    hello = {"server": stage.address, "launched": stage.world.init_data(ann.person)}

    home = await Socket.open(session, PUBLIC, **hello)
    assert (home.last["home"]["games"], home.last["home"]["words"]["play"]) == ([], "Play")
    game = (await asked(home, "play:hard:5"))["open"]
    page = await Socket.open(session, PUBLIC, **hello, match=game)

    await stage.settle()
    assert not ann.posts  # The bot may not write to someone who has never started it.
    assert (page.shown["title"], page.shown["players"]["black"]["name"]) == (
        "Match to 5",
        "Computer · Hard",
    )
    await page.play_turn(rng)
    assert (await asked(home, "play:hard:5"))["menu"]["choices"][0]["do"] == f"open:{game}"


async def test_games_that_wait_come_first_with_the_least_time_first(site, go):
    ann = site.player("Ann")
    for name, side in (("Bob", Side.WHITE), ("Cem", Side.WHITE), ("Dee", Side.BLACK)):
        rivals = await invited(ann, site.player(name), pace="slow")
        await rivals.arrange(side=side)
        await waits(site, 5 * HOUR)

    games = (await go(await home_link(ann))).last["home"]["games"]

    assert [(game["title"], game["urgent"]) for game in games] == [
        ("Bob", True),
        ("Cem", True),
        ("Dee", False),
    ]
    assert games[0]["detail"] == "Single game · your turn · 56 hours left"


async def test_it_follows_the_games_while_it_is_open(site, go, visit):
    rivals = await in_private(site)
    home, ann = await go(await home_link(rivals.bob)), await visit(rivals.ann)
    assert not home.last["home"]["games"][0]["urgent"]

    await ann.order("move:8/5,6/5")
    await ann.order("done")

    await home.until(lambda: home.last["home"]["games"][0]["urgent"])


async def test_after_a_slow_move_the_next_game_that_waits_is_offered(site, go):
    ann = site.player("Ann")
    first = await (await invited(ann, site.player("Bob"), pace="slow")).arrange()
    own_link = await link_of(ann)
    second = await (await invited(ann, site.player("Cem"), pace="slow")).arrange()
    page = await go(await home_link(ann), first.id)
    assert f"open:{second.id}" not in page.offered

    await page.order("move:8/5,6/5")
    await page.order("done")

    assert f"open:{second.id}" in page.offered
    confined = await go(own_link)
    assert not any(order.startswith("open:") for order in confined.offered)
    assert "/touch home" in confined.shown["elsewhere"]


async def test_play_asks_before_it_gives_up_an_unfinished_game(site, go):
    ann = site.player("Ann")
    await ann.send("play", level="easy")
    old, home = ann.board, await go(await home_link(ann))

    menu = (await asked(home, "play:hard:1"))["menu"]
    resume, anew = (choice["do"] for choice in menu["choices"])
    assert "costs you" in menu["text"]
    assert resume == f"open:{match_id(old)}"
    assert not (await site.match(old)).finished

    new = (await asked(home, anew))["open"]
    await site.settle()
    assert (await site.match(old)).finished
    assert str(match_id(ann.board)) == new  # It has a board in the private chat too.
    assert (await asked(home, anew))["menu"]["choices"][0]["do"] == f"open:{new}"


@pytest.mark.parametrize("order", ["play:godlike:1", "play:easy:0x", "play:easy:26", "open:1", ""])
async def test_a_bad_order_starts_nothing(site, go, order):
    home = await go(await home_link(site.player("Ann")))

    assert (await home.order(order))["answer"] is False


async def test_the_daily_game_states_its_terms_and_has_one_try(site, go):
    home = await go(await home_link(site.player("Ann")))

    menu = (await asked(home, "daily"))["menu"]
    assert "one try" in menu["text"]
    game = (await asked(home, menu["choices"][0]["do"]))["open"]

    assert (await asked(home, "daily"))["open"] == game


async def test_a_puzzle_starts_from_it(site, go, monkeypatch):
    quicken_problems(monkeypatch)
    link = await home_link(site.player("Ann"))

    page = await go(link, (await asked(await go(link), "puzzle"))["open"])

    assert "giveup" in page.offered


async def test_a_link_to_a_match_opens_nothing_else(site, go):
    rivals = await in_private(site)
    link = await link_of(rivals.ann)
    await rivals.ann.send("play", level="easy")
    other = rivals.ann.board
    await site.arrange(other, on_roll(LAST_CHECKER, (2, 1)))

    assert (await go(link)).last["hasHome"] is False
    for screen in ("home", match_id(other), f"review-{match_id(other)}-2", f"file-{rivals.id}-0"):
        assert set((await go(link, screen)).last) == {"farewell"}


async def test_a_link_to_the_home_screen_opens_nobody_elses_game(site, go):
    rivals = await (await in_private(site)).ann_wins_a_game()
    link = await home_link(site.player("Eve"))

    for screen in (rivals.id, f"review-{rivals.id}-2"):
        assert set((await go(link, screen)).last) == {"farewell"}


async def test_with_no_game_the_home_screen_is_offered_but_no_link_is_given(each_site):
    ann = each_site.player("Ann")

    offer = (await ann.send("touch")).post
    assert not any(button.url for button in offer.buttons)

    link = (await ann.press("Home screen", offer)).post.button("Open the board").url
    assert URL(link).path_qs == "/touch/?match=home"


async def test_withdrawn_links_end_with_their_pages_and_new_ones_work(each_site, go):
    ann, bob, _board = await in_private(each_site)
    links = [await link_of(ann), await home_link(ann)]
    pages, bobs = [await go(link) for link in links], await link_of(bob)

    await ann.press("Withdraw my links")
    await each_site.sweep()

    for page, link in zip(pages, links, strict=True):
        await page.until(lambda page=page: "farewell" in page.last)
        assert set((await go(link)).last) == {"farewell"}
    assert (await go(await link_of(ann))).shown
    assert (await go(bobs)).shown


async def test_it_closes_when_its_person_is_forgotten(site, go):
    ann = site.player("Ann")
    link = await home_link(ann)
    await ann.send("touch", link="withdraw")
    home = await go(await home_link(ann))

    await ann.send("forget")
    await ann.press("Delete my data")
    await site.sweep()

    await home.until(lambda: "farewell" in home.last)
    assert set((await go(link)).last) == {"farewell"}


async def test_someone_who_is_banned_loses_the_page(open_site, go):
    site = await open_site("telegram")
    olga, ann = await appoint(site), site.player("Ann")
    link = await home_link(ann)
    home = await go(link)

    await says(olga, f"/owner ban {account(ann)}")
    await site.sweep()

    await home.until(lambda: "reconnect" in home.last)
    assert set((await go(link)).last) == {"farewell"}


async def test_the_course_and_a_game_are_reached_by_touch(site):
    ann, level = site.player("Ann"), STAGES[0].levels[0]

    async with finger_on(await home_link(ann), reduced_motion="reduce") as finger:
        page = finger.page
        await page.get_by_role("button", name="Learn").tap()
        await expect(page.locator("#title")).to_contain_text("🎓")
        await expect(page.locator(".arrow.best").first).to_be_attached()
        for step in steps_of(level.game, level.solution):
            await finger.tap(step.source, step.target)
        await expect(page.locator("#lead")).to_contain_text("Right")
        await finger.press("Next")
        await expect(page.locator("#lead")).to_contain_text("🎯")

        await finger.press("Home screen")
        for label in ("Hard", "3", "Play"):
            await finger.press(label)
        await finger.sees("Computer · Hard")
        await finger.sees("Match to 3")

        await page.go_back()
        await expect(page.locator(".entry").first).to_contain_text("Computer · Hard")
