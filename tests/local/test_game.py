"""The real process, in the real page."""

import asyncio
import os
import re
import sys
from contextlib import asynccontextmanager

from playwright.async_api import expect

from tests.local.browser import button, phone, say
from tests.support.outside import ROOT

ONWARD = re.compile(r"^((bar|\d+)(/.*)?|Rematch)$")
# Marks the whole keyboard, so that the next press waits for the next one.
PRESS = """key => {
    if (!key.isConnected) return "";
    for (const each of key.closest("article").querySelectorAll(".key")) each.dataset.pressed = "";
    if (key.textContent !== "Rematch") key.click();
    return key.textContent;
}"""


@asynccontextmanager
async def barpoint(folder):
    settings = {"DATABASE_URL": f"sqlite:///{folder}/games.db", "BARPOINT_PACING": "off"}
    process = await asyncio.create_subprocess_exec(
        *(sys.executable, "-m", "bots", "local", "--port", "0"),
        cwd=folder,
        env=os.environ | settings | {"PYTHONPATH": str(ROOT)},
        stdout=asyncio.subprocess.PIPE,
    )
    try:
        announced = await asyncio.wait_for(process.stdout.readline(), 60)
        yield re.search(r"http://\S+", announced.decode())[0]
    finally:
        process.kill()
        await process.wait()


async def test_a_whole_game_is_played_by_its_buttons_in_one_message(tmp_path):
    async with barpoint(tmp_path) as url, phone() as page:
        await page.goto(url)
        await button(page, "Medium").wait_for()
        for setting in ("keyboard quick", "confirm off", "cube off"):  # For the fewest presses.
            async with page.expect_response("**/say"):
                await say(page, f"/settings {setting}")
        await say(page, "/play")
        board = page.locator("article:has(img)")
        onward = board.locator(".key:not([data-pressed])").filter(has_text=ONWARD).first

        pressed = []
        while "Rematch" not in pressed:
            pressed.append(await onward.evaluate(PRESS))

        assert len(pressed) > 5
        await expect(board).to_have_count(1)
        await expect(board).to_contain_text(re.compile(r"wins? \d points?"))
        assert await board.locator("img").evaluate("picture => picture.naturalWidth") > 0


async def test_the_button_that_turns_a_page_stays_under_the_finger(tmp_path):
    async with barpoint(tmp_path) as url, phone() as page:
        await page.goto(url)
        await say(page, "/rules")
        await expect(page.locator("article img")).to_be_visible()
        spot = await button(page, "▶").bounding_box()

        for number in range(2, 10):
            await page.mouse.click(spot["x"] + spot["width"] / 2, spot["y"] + spot["height"] / 2)
            await expect(page.locator("article:has(img)")).to_contain_text(f"{number}/9")
