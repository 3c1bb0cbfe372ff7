"""Someone in a hurry taps twice, on every screen."""

from playwright.async_api import expect

from engine.position import OPENING
from tests.support.stage import on_roll
from tests.support.touch import home_link
from tests.web.fingers import finger_on
from tests.web.reviews import two_games

# The guard against a second tap lasts until the test ends it.
HOLD_THE_GUARD = """
  const wait = setTimeout;
  window.setTimeout = (then, ms) => (ms === 3600_000 ? (window.endGuard = then) : wait(then, ms));
"""


async def test_a_second_tap_undoes_nothing_and_goes_no_further(site, session):
    ann = site.player("Ann")
    await two_games(site, session, ann)
    await ann.send("play", level="easy")
    await site.arrange(ann.board, on_roll(OPENING, (3, 1)))
    link, small = await home_link(ann), {"width": 320, "height": 568}
    site.clock.reading_seconds = 3600

    async with finger_on(link, script=HOLD_THE_GUARD, viewport=small) as finger:
        page = finger.page

        async def tap_twice(label, brings):
            """The second tap comes once the first has changed what lies under the finger."""
            button = f"button:visible:has-text('{label}')"
            await page.locator(button).first.scroll_into_view_if_needed()
            await page.evaluate("endGuard()")
            spot = await finger.middle_of(button)
            for _tap in range(2):
                await page.touchscreen.tap(**spot)
                await expect(page.get_by_text(brings).first).to_be_visible(timeout=20_000)

        await tap_twice("your turn", "Your turn: 3-1.")
        await tap_twice("Hint", "Best: ")
        await tap_twice("Home screen", "My games")
        await tap_twice("won 3–0", "Game by game")
        await tap_twice("Won by Computer", "1 blunder")  # The list says so too, until it goes.
        await tap_twice("First mistake", "Better: ")
        await tap_twice("Try again", "Find the best play")
        await tap_twice("Back", "Game by game")
        await expect(page.get_by_text("Won by Computer")).to_be_in_viewport()
