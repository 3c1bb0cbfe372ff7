"""Every iPhone runs WebKit, so a game and its review are played there too."""

from engine.scoring import Ending
from tests.support.boards import pos
from tests.support.stage import on_roll
from tests.support.touch import home_link
from tests.web.tapes import MEASURING
from tests.web.webkit import webkit

# Late enough to be quick, with contact still to come.
LATE = pos("13 8x2 6x3 5x2 4x2", "16 6x2 5x2 4x2")
NOTE_ERRORS = """
  window.errors = [];
  for (const type of ["error", "unhandledrejection", "securitypolicyviolation"]) {
    addEventListener(type, (event) => errors.push(String(event.message ?? event.reason ?? type)));
  }
"""
NEXT_THING = """
  const points = (selector) => [...document.querySelectorAll(selector)].map((e) => e.dataset.point);
  const button = document.querySelector("#turn .primary, #decisions button")?.value;
  return [points("[data-source]"), points("[data-target]"), button ?? ""];
"""


def point(name):
    return f"[data-point='{name}'] .reach"


async def play_out(browser):
    """By turns, it clicks a checker and then a point, and drags one."""
    for move in range(500):
        await browser.wait_for("[data-source], #turn .primary, #decisions button")
        sources, _targets, button = await browser.run(NEXT_THING)
        if button.startswith("open:review"):
            return
        if not sources:
            await browser.click(f"button[value='{button}']")
            continue
        source = point(sources[-1])
        await browser.click(source)
        await browser.wait_for("[data-target]")
        target = point((await browser.run(NEXT_THING))[1][0])
        await (browser.drag(source, target) if move % 2 else browser.click(target))
    raise AssertionError("the game never ended")


async def test_a_game_is_started_played_and_reviewed(site, tmp_path):
    ann = site.player("Ann")
    await ann.prefer(cube="off")
    link = await home_link(ann)

    async with webkit(tmp_path) as browser:
        await browser.ask("/url", {"url": link})
        await browser.run(NOTE_ERRORS + MEASURING.read_text())
        await browser.wait_for(".entry", "Daily Game")
        assert await browser.run("return misfits()") == []
        await browser.click("button[value='play']")
        await browser.wait_for("#far", "Computer")
        await site.settle()
        await site.arrange(board := ann.board, on_roll(LATE, (3, 1), cube_in_play=False))
        await browser.wait_for("#near", f"Pips {LATE.pips}")
        assert await browser.run("return misfits()") == []

        await play_out(browser)
        assert (await site.match(board)).game.result.ending is Ending.BORNE_OFF

        await browser.click("#decisions button")
        await browser.click("button[value='go:first']")
        await browser.wait_for("#lead", "Better: 13/9*")
        assert await browser.run("return misfits()") == []
        await browser.click("button[value='retry']")
        await browser.wait_for("[data-source]")
        await browser.drag(point(13), point(9))
        await browser.wait_for("#lead", "Right!")

        assert await browser.run("return errors") == []
