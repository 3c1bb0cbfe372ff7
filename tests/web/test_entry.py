"""Who gets a board, and who gets nothing."""

import logging
import time

import pytest
from yarl import URL

from bots.core.touch.pages import PAGES_EACH
from engine.dice import seed_hash
from engine.position import OPENING
from tests.support.rivals import DAY, club, in_a_group, in_private
from tests.support.stage import SkippingClock
from tests.support.touch import Gone, Socket, link_of

PUBLIC = "https://bot.example"


def is_turned_away(page):
    return len(page.heard) == 1 and set(page.last) == {"farewell"} and "Ann" not in page.heard[0]


async def test_without_a_public_address_nothing_offers_it(stage):
    ann = stage.player("Ann")
    await ann.send("play")

    assert "Touch" not in ann.board.labels
    assert "BARPOINT_PUBLIC_URL" in (await ann.send("touch")).text


async def test_the_boards_button_leads_to_a_link_that_opens_it(each_site, session):
    ann = each_site.player("Ann")
    await ann.send("play")

    link = (await ann.press("Touch")).post.button("Open the board").url
    page = await Socket.open(session, link)

    assert URL(link).path_qs == "/touch/"  # The secret is in the fragment alone.
    assert page.shown["players"]["white"]["name"] == "Ann"


async def test_a_link_asked_for_in_a_server_is_shown_to_its_owner_alone(site):
    ann, bob, _board = await in_a_group(site)

    post = (await ann.press("Touch")).post

    assert post in ann.posts
    assert post not in bob.posts


async def test_a_group_that_has_no_whispers_never_gets_a_personal_link(open_site):
    ann, _bob, _board = await in_a_group(await open_site("telegram"))

    await ann.send("touch")

    links = [button.url for post in ann.posts for button in post.buttons if button.url]
    assert any("start=touch-" in link for link in links)
    assert not any("key=" in link for link in links)


async def test_someone_who_is_not_playing_gets_no_link(site):
    rivals = await in_a_group(site)
    eve = site.player("Eve", rivals.ann.chat)

    reaction = await eve.press("Touch", rivals.board)

    assert "someone else’s game" in reaction.text
    assert not any(button.url for post in reaction.posts for button in post.buttons)


async def test_a_link_with_any_character_changed_gets_nothing(site, session):
    ann, _bob, _board = await in_private(site)
    address, _, key = (await link_of(ann)).partition("#key=")

    for index in range(0, len(key), 5):
        changed = key[:index] + ("A" if key[index] != "A" else "B") + key[index + 1 :]
        assert is_turned_away(await Socket.open(session, f"{address}#key={changed}"))


async def test_a_matchs_id_alone_gets_nothing(each_site, session):
    rivals = await in_private(each_site)

    assert is_turned_away(await Socket.open(session, f"{each_site.address}/?match={rivals.id}"))


async def test_a_link_expires_after_a_day_even_on_a_page_that_is_open(site, session):
    ann = site.player("Ann")
    await ann.send("play")
    link = await link_of(ann)
    page = await Socket.open(session, link)

    await site.passes(DAY + 1)

    await page.until(lambda: "reconnect" in page.last)
    assert is_turned_away(await Socket.open(session, link))


async def test_a_link_and_its_page_end_when_its_owner_is_forgotten(site, session):
    ann, _bob, _board = await in_private(site)
    link = await link_of(ann)
    page = await Socket.open(session, link)

    await ann.send("forget")
    await ann.press("Delete my data")

    await page.until(lambda: "farewell" in page.last)
    assert is_turned_away(await Socket.open(session, link))


@pytest.fixture
async def mini_app(open_site, session):
    stage = await open_site("telegram", public_url=PUBLIC)

    async def launch(init_data, url=f"{PUBLIC}/touch/"):
        return await Socket.open(session, url, server=stage.address, launched=init_data)

    return stage, launch


async def test_a_private_board_opens_as_a_mini_app(mini_app):
    stage, launch = mini_app
    _ann, bob, _board = await in_private(stage)
    button = bob.board.button("Touch")

    page = await launch(stage.world.init_data(bob.person), button.url)

    assert button.in_app
    assert page.shown["bottom"] == "black"


async def test_a_groups_board_opens_the_main_app_on_each_players_own_side(mini_app):
    stage, launch = mini_app
    ann, bob, board = await in_a_group(stage)
    payload = URL(board.button("Touch").url).query["startapp"]

    pages = [await launch(stage.world.init_data(each.person, payload)) for each in (ann, bob)]

    assert [page.shown["bottom"] for page in pages] == ["white", "black"]


async def test_forged_old_or_another_persons_init_data_gets_nothing(mini_app, caplog):
    caplog.set_level(logging.DEBUG, "bots")
    stage, launch = mini_app
    rivals = await in_private(stage)
    ann, eve, sign = rivals.ann.person, stage.player("Eve"), stage.world.init_data
    await eve.send("play")
    own = sign(eve.person, str(rivals.id))
    forged = own.replace(eve.person.id, ann.id)

    for init_data in (own, forged, sign(ann, str(rivals.id), at=time.time() - 2 * DAY), "hash=0"):
        assert is_turned_away(await launch(init_data))
    assert "hash=" not in caplog.text


async def test_no_snapshot_holds_the_seed_or_an_opponents_half_made_play(site, visit):
    rivals = await in_private(site)
    ann, bob = await visit(rivals.ann), await visit(rivals.bob)

    await ann.order("move:8/5")
    await bob.order("resign")

    seed = (await rivals.match()).seed
    assert (bob.played, bob.shown["tree"]) == ([], None)
    assert bob.shown["position"]["white"] == list(OPENING.mine)
    assert not any(each in "".join(ann.heard + bob.heard) for each in (seed.hex(), seed_hash(seed)))


async def test_an_onlooker_follows_the_game_and_can_do_nothing(site, visit, session):
    rivals = await in_a_group(site)
    eve = site.player("Eve", rivals.ann.chat)
    await eve.send("watch")
    await eve.press("Watch 1")
    link = (await eve.in_private.press("Touch")).post.button("Open the board").url
    page, ann = await Socket.open(session, link), await visit(rivals.ann)

    await ann.order("move:8/5")
    refused = [(await page.order(do))["answer"] for do in ("move:6/5", "resign", "say:gg", "roll")]

    assert refused == [False] * 4
    assert (page.offered, page.shown["tree"], page.played) == ([], None, [])
    await ann.order("move:6/5")
    await ann.order("done")
    await page.until(lambda: page.shown["position"]["white"][5] == 2)


async def test_a_persons_oldest_page_makes_room_for_a_new_one(site, session):
    (ann,) = club(site, "Ann")
    await ann.send("play")
    link = await link_of(ann)

    oldest, *others = [await Socket.open(session, link) for _ in range(PAGES_EACH + 1)]

    await oldest.until(lambda: "Too many boards" in oldest.last.get("farewell", ""))
    assert all([(await page.order("ping"))["answer"] for page in others])


async def test_a_page_is_kept_while_it_pings_and_dropped_once_silent(site, visit, monkeypatch):
    ann = site.player("Ann")
    await ann.send("play")
    page = await visit(ann)
    assert (await page.order("ping"))["answer"]

    monkeypatch.setattr("bots.core.touch.page._SILENCE_SECONDS", 0.05)
    assert (await page.order("ping"))["answer"]

    with pytest.raises(Gone):
        await page.until(lambda: False)


@pytest.mark.parametrize("text", ["{", '{"do": 5}', '{"do": "roll", "turn": "1"}', "x" * 9000])
async def test_a_message_that_no_page_sends_ends_the_connection(site, visit, text):
    ann = site.player("Ann")
    await ann.send("play")
    page = await visit(ann)

    await page.connection.send_str(text)

    with pytest.raises(Gone):
        await page.until(lambda: False)


async def test_a_page_that_never_lets_up_is_cut_off(open_site, session):
    class StillClock(SkippingClock):
        started = time.time()

        def now(self):
            return self.started

    stage = await open_site("discord", clock=StillClock())
    ann = stage.player("Ann")
    await ann.send("play")
    link = await link_of(ann)
    stage.clock.paced = True
    page = await Socket.open(session, link)

    with pytest.raises(Gone):
        for _ in range(50):
            await page.order("ping")
    assert len(page.heard) > 30
