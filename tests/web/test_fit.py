"""No word is cut off or covered, over whole games, in every language and on every screen.

Each language is measured on one of the two tightest screens. BARPOINT_TEST_EVERY_SCREEN=1 measures
each on all nine, which takes minutes.
"""

import os
from dataclasses import replace
from random import Random

from pydantic_core import to_json

from bots.core.match.course.syllabus import SPOTS
from bots.core.match.course.trying import at_level
from bots.core.wording.catalogue import languages
from bots.core.wording.text import Audience
from engine.position import OPENING
from engine.scoring import Score
from tests.local.browser import phone
from tests.support.rivals import LAST_CHECKER, invited
from tests.support.stage import match_id, on_roll
from tests.web.tapes import (
    MEASURING,
    SILENT_SOCKET,
    Recorder,
    game_tape,
    hint_tape,
    home_tape,
    review_tape,
    reviewed,
)

TIGHTEST = [(320, 568), (667, 375)]
OTHERS = [(360, 640), (390, 720), (430, 900), (568, 320), (844, 390), (768, 1024), (1440, 900)]
EVERY_SCREEN = bool(os.environ.get("BARPOINT_TEST_EVERY_SCREEN"))
SMALLEST_CHECKER = 14


async def measure(site, tapes):
    """For each tape and screen, its misfits and the width of its smallest checker."""
    seen = {}
    async with phone(reduced_motion="reduce") as page:
        await page.add_init_script(path=MEASURING)
        await page.add_init_script(SILENT_SOCKET)
        for turn, (width, height) in enumerate(TIGHTEST + OTHERS * EVERY_SCREEN):
            await page.set_viewport_size({"width": width, "height": height})
            await page.goto(f"{site.address}/touch/")
            for (name, language), tape in tapes.items():
                if EVERY_SCREEN or language in languages()[turn::2]:
                    found = await page.evaluate("playTape", to_json(tape).decode())
                    seen[name, language, width, height] = found
    return seen


async def first_game(site, visit):
    """A newcomer's, with its tips. Playing at random brings hits, blocked rolls and doubles."""
    ann, rng = site.player("Ann"), Random(1)
    await ann.send("play", level="medium", length=7)
    page, recorder = await visit(ann), Recorder(site, match_id(ann.board))
    while not (match := await recorder.note()).game.result:
        await page.until(lambda: page.shown["turn"] == match.turn)
        await page.order(page.next_order(rng))
    return recorder


async def fast_match(site, visit):
    """Between long names: talk, a double, an offer to resign that is declined, and two results."""
    ann, bob = site.player("Bartholomew Featherstonehaugh"), site.player("آرش کمانگیر")
    rivals = await invited(ann, bob, length=11, pace="fast", rules="nackgammon")
    recorder = Recorder(site, rivals.id)
    await rivals.arrange(dice=None, score=Score(11, 8, 7))
    pages = await visit(ann), await visit(bob)
    number = (await recorder.note()).number
    for side, order in (
        (0, "say:moment"),
        (1, "say:luck"),
        (0, "double"),
        (1, "take"),
        (1, f"yield:{number}:black:2:1"),
        (0, "refuse"),
    ):
        turn = (await recorder.note()).turn
        await pages[side].until(lambda: pages[side].shown["turn"] == turn)  # noqa: B023
        assert (await pages[side].order(order))["answer"], order
    for position, score in (
        (LAST_CHECKER, Score(11, 9, 7)),
        (OPENING, Score(11, 10, 7, crawford=True)),
    ):
        await recorder.note()
        await rivals.arrange(position, score=score)
    await recorder.note()
    await rivals.arrange(LAST_CHECKER, score=Score(11, 10, 7))
    await recorder.note()
    return recorder


async def test_every_word_can_be_read(site, visit):
    alone, together = await first_game(site, visit), await fast_match(site, visit)
    pages = await reviewed(site, alone.states[-1])
    eve = site.player("Eve")
    await eve.send("play")
    await site.arrange(eve.board, on_roll(OPENING, (4, 4)))
    asking = await site.match(eve.board)
    await eve.send("learn")
    course = await site.match(eve.board)
    levels = [at_level(replace(course, turn=n), spot) for n, spot in enumerate(SPOTS.values())]
    tapes = {}
    for audience in map(Audience, languages()):
        tapes |= {
            (name, audience.language): tape
            for name, tape in {
                "first game": await game_tape(site, alone.states, audience),
                "fast match": await game_tape(site, together.states, audience),
                "course": await game_tape(site, levels, audience),
                "hint": await hint_tape(site, asking, audience),
                "review": review_tape(pages, audience),
                "home": await home_tape(site, alone.states[0].white, audience),
            }.items()
        }

    seen = await measure(site, tapes)

    assert len(alone.states) > 20
    assert {name: each["misfits"] for name, each in seen.items() if each["misfits"]} == {}
    assert min(each["smallest"] for each in seen.values()) >= SMALLEST_CHECKER
