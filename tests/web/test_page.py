"""The page around the checkers: its guard, its connection, and Telegram."""

import json
import re
from dataclasses import replace
from urllib.parse import quote

from playwright.async_api import expect

from engine.game import Phase
from engine.position import OPENING, Side
from tests.local.browser import phone
from tests.support.boards import pos
from tests.support.process import eventually
from tests.support.rivals import in_private, invited
from tests.support.stage import on_roll
from tests.support.touch import link_of
from tests.web.fingers import Finger, finger_on, saved_steps


async def test_the_page_follows_the_settings_and_a_name_stays_text(site):
    ann, bob = site.player("<i>Bart</i>"), site.player("آرش")
    await invited(ann, bob)
    await bob.prefer(home="left", theme="ocean", language="fa")

    async with finger_on(await link_of(bob)) as finger:
        page = finger.page
        assert (await finger.centre(1))["x"] < (await finger.centre(12))["x"]
        await expect(page.locator("html")).to_have_attribute("dir", "rtl")
        await expect(page.locator(".felt").first).to_have_css("fill", "rgb(42, 111, 151)")
        await expect(page.locator("#far")).to_contain_text("<i>Bart</i>")


async def test_a_tap_just_after_new_buttons_appear_decides_nothing(site):
    rivals = await in_private(site)
    link = await link_of(rivals.bob)
    site.clock.reading_seconds = 3600

    async with finger_on(link) as finger:
        await finger.page.clock.install()
        await site.arrange(rivals.board, replace(on_roll(OPENING), phase=Phase.DOUBLED))
        await finger.button("Pass").tap(force=True)
        await finger.page.clock.fast_forward(3601_000)
        await finger.press("Take")

        async def is_taken():
            return (await rivals.match()).game.cube.value == 2

        await eventually(is_taken)


async def test_a_move_shows_at_once_and_goes_back_if_it_was_never_saved(site):
    rivals = await in_private(site)
    link, line = await link_of(rivals.ann), {"cut": False}

    def relay(socket):
        server = socket.connect_to_server()
        socket.on_message(lambda message: line["cut"] or server.send(message))
        line["socket"] = socket

    async with finger_on(link) as finger:
        page = finger.page
        await page.route_web_socket("**/socket", relay)
        await finger.tap(8, 5)
        await saved_steps(site, rivals.board, [(8, 5)])
        await page.reload()
        await finger.sees("Pips 164")

        line["cut"] = True
        await finger.tap(6, 5)
        await finger.sees("Pips 163")
        await line["socket"].close()
        await finger.sees("No connection. Trying again…")
        await finger.sees("Pips 164")
        assert await finger.look() == (set(), set(), [])

        line["cut"] = False
        await line["socket"].close()
        await finger.may_move()
        await site.restart()
        await page.get_by_text("No connection").wait_for(state="hidden")
        await finger.may_move()
        await finger.sees("Pips 164")


async def test_inside_telegram_it_asks_for_haptics_and_stops_swipes(open_site):
    site = await open_site("telegram")
    rivals = await in_private(site)
    init_data = site.world.init_data(rivals.ann.person, str(rivals.id))
    bridge = (
        "window.told = []; TelegramWebviewProxy = { postEvent: (...event) => told.push(event) }"
    )

    async with finger_on(await link_of(rivals.bob)) as finger:
        page = finger.page
        await page.add_init_script(bridge)
        await finger.open(f"{site.address}/touch/?#tgWebAppData={quote(init_data, safe='')}")
        await finger.tap(8, 5)
        told = {kind: json.loads(data) for kind, data in await page.evaluate("told")}

        async def is_on_page():
            return Side.WHITE in (await rivals.match()).presence.on_page

        async def has_left():
            return not await is_on_page()

        # Android speaks to the first. iPhones and Telegram Desktop speak to the second.
        for receiver in ("Telegram.WebView", "TelegramGameProxy"):
            for visible, condition in (("false", has_left), ("true", is_on_page)):
                event = f"'visibility_changed', {{is_visible: {visible}}}"
                await page.evaluate(f"window.{receiver}.receiveEvent({event})")
                await eventually(condition)

        # Someone who opens a board that is not theirs is shown the way to their own.
        strangers = quote(site.world.init_data(site.player("Eve").person, str(rivals.id)), safe="")
        await page.goto(f"{site.address}/touch/#tgWebAppData={strangers}")
        await expect(page.get_by_role("alert")).to_contain_text("not yours")
        await finger.press("Barpoint")
        await finger.button("Play").wait_for()

    assert told["web_app_setup_swipe_behavior"] == {"allow_vertical_swipe": False}
    assert told["web_app_trigger_haptic_feedback"]["type"] == "impact"
    assert {"web_app_ready", "web_app_expand"} <= set(told)


async def test_a_page_that_only_listens_still_tells_the_server_that_it_is_there(site):
    ann, sent = site.player("Ann"), []
    await ann.send("play", level="easy")

    async with phone() as page:
        page.on("websocket", lambda socket: socket.on("framesent", lambda text: sent.append(text)))
        await page.clock.install(time=0)
        await page.clock.pause_at(3600)
        finger = Finger(page, None)
        await finger.open(await link_of(ann))
        for point in (13, 12, 11):
            await site.arrange(ann.board, on_roll(pos(f"{point} 6x14", "6x15"), (2, 1)))
            await finger.sees(f"Pips {point + 84}")
            await page.clock.run_for(4000)

        await eventually(lambda: any('"ping"' in text for text in sent))


async def test_at_most_50_kb_come_before_the_first_move_and_none_of_it_is_the_review(site):
    ann, answers = site.player("Ann"), []
    await ann.send("play", level="easy")
    await site.arrange(ann.board, on_roll(OPENING, (3, 1)))

    async with phone() as page:
        page.on("response", lambda answer: answers.append(answer))
        finger = Finger(page, None)
        await finger.open(await link_of(ann))
        await finger.may_move()

    assert 20_000 < sum(int(answer.headers["content-length"]) for answer in answers) <= 50_000
    assert not [
        answer.url
        for answer in answers
        if re.search("review|chart|overview|lists|home", answer.url)
    ]
