"""A finger on Chromium's touch screen, and what it can see of the board."""

from contextlib import asynccontextmanager

from engine.notation import point_name
from engine.position import OFF
from tests.local.browser import phone
from tests.support.process import eventually

_POINTS = {point_name(point): point for point in range(26)}
_LOOK = """() => {
  const all = (selector) => [...document.querySelectorAll(selector)];
  const named = (selector) => all(selector).map((each) => each.dataset.point);
  const working = all("button[aria-disabled=false]:enabled:not([value=sound])");
  const ready = working.map((each) => each.textContent);
  return [named("[data-source]"), named("[data-target]"), ready];
}"""
_CENTRE = """(name) => {
  const box = document.querySelector(`[data-point="${name}"]`).getBoundingClientRect();
  return { x: box.x + box.width / 2, y: box.y + box.height / 2 };
}"""


class Finger:
    def __init__(self, page, screen):
        self.page, self._screen = page, screen

    async def open(self, link):
        await self.page.goto(link)
        await self.page.locator("main:not([hidden])").wait_for()

    async def look(self):
        """The checkers that can move, the points that glow, and the buttons that work."""
        sources, targets, buttons = await self.page.evaluate(_LOOK)
        return {_POINTS[n] for n in sources}, {_POINTS[n] for n in targets}, buttons

    async def next_thing_to_do(self):
        """As `look`, once there is one. A tap skips the opponent's slides."""
        waiting_for = "[data-source], #turn .primary, #decisions button"
        while not await self.page.locator(waiting_for).count():
            await self.tap(OFF)
        return await self.look()

    async def sees(self, text):
        await self.page.get_by_text(text, exact=True).first.wait_for()

    async def centre(self, point):
        return await self.page.evaluate(_CENTRE, point_name(point))

    async def tap(self, *points):
        for point in points:
            await self.page.touchscreen.tap(**await self.centre(point))

    async def middle_of(self, selector):
        box = await self.page.locator(selector).first.bounding_box()
        return {"x": box["x"] + box["width"] / 2, "y": box["y"] + box["height"] / 2}

    async def drag(self, source, target, resting=None):
        """`resting` is where another finger lies all the while."""
        start, end = [await self.centre(each) | {"id": 1} for each in (source, target)]
        others = [resting | {"id": 0}] if resting else []
        touches = [("Start", [*others, start]), ("Move", [*others, end]), ("End", [])]
        for kind, points in [("Start", others)] * len(others) + touches:
            event = {"type": f"touch{kind}", "touchPoints": points}
            await self._screen.send("Input.dispatchTouchEvent", event)

    def button(self, label):
        return self.page.get_by_role("button", name=label, exact=True)

    async def press(self, label):
        await self.button(label).tap()

    async def may_move(self):
        await self.page.locator("[data-source]").first.wait_for()


@asynccontextmanager
async def finger_on(link, script="", **options):
    async with phone(**{"has_touch": True, "is_mobile": True} | options) as page:
        finger = Finger(page, await page.context.new_cdp_session(page))
        await page.add_init_script(script)
        await finger.open(link)
        yield finger


async def saved_steps(site, board, expected):
    async def agree():
        return [step[:2] for step in (await site.match(board)).draft.steps] == expected

    await eventually(agree)
