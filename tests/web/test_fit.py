"""No word is cut off or covered, over whole games, in every language and on every screen.

Each language is measured on one of the two tightest screens, and the two longest tapes in two
languages each. BARPOINT_TEST_EVERY_SCREEN=1 measures everything on all nine, which takes minutes.
"""

import os

from pydantic_core import to_json

from bots.core.wording.catalogue import languages
from tests.local.browser import phone
from tests.web.screens import every_screen
from tests.web.tapes import MEASURING, PLAYING

TIGHTEST = [(320, 568), (667, 375)]
OTHERS = [(360, 640), (390, 720), (430, 900), (568, 320), (844, 390), (768, 1024), (1440, 900)]
LONGEST = {"first game": ("ru", "fa"), "review": ("es", "tr")}
EVERY_SCREEN = bool(os.environ.get("BARPOINT_TEST_EVERY_SCREEN"))
SMALLEST_CHECKER = 14


def is_measured(name, language, screen):
    """`screen` is its index."""
    if EVERY_SCREEN:
        return True
    if name in LONGEST:
        return language == LONGEST[name][screen]
    return language in languages()[screen::2]


async def measure(site, tapes):
    """For each tape and screen, its misfits and the width of its smallest checker."""
    seen = {}
    async with phone(reduced_motion="reduce") as page:
        await page.add_init_script(MEASURING.read_text() + PLAYING.read_text())
        for screen, (width, height) in enumerate(TIGHTEST + OTHERS * EVERY_SCREEN):
            await page.set_viewport_size({"width": width, "height": height})
            await page.goto(f"{site.address}/touch/")
            for (name, language), tape in tapes.items():
                if is_measured(name, language, screen):
                    found = await page.evaluate("playTape", to_json(tape).decode())
                    seen[name, language, width, height] = found
    return seen


async def test_every_word_can_be_read(site, session, visit):
    tapes = await every_screen(site, session, visit, level_stride=1 if EVERY_SCREEN else 20)

    seen = await measure(site, tapes)

    moments = seen["first game", "ru", *TIGHTEST[0]]["moments"]
    assert moments > 2 * len(tapes["first game", "ru"]) > 40
    assert {name: each["misfits"] for name, each in seen.items() if each["misfits"]} == {}
    assert min(each["smallest"] for each in seen.values()) >= SMALLEST_CHECKER
