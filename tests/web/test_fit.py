"""No word is cut off or covered, over whole games, in every language and on every screen.

BARPOINT_TEST_EVERY_SCREEN=1 measures all the sizes below, and not only the tightest.
"""

import os
from random import Random

from bots.core.wording.catalogue import languages
from engine.position import OPENING, Side
from engine.scoring import Score
from tests.local.browser import phone
from tests.support.rivals import LAST_CHECKER, invited
from tests.support.stage import match_id, on_roll
from tests.web.tapes import MEASURING, Recorder, hint_tape

SCREENS = [(320, 568), (667, 375)]
if os.environ.get("BARPOINT_TEST_EVERY_SCREEN"):
    SCREENS += [
        (360, 640),
        (390, 720),
        (430, 900),
        (568, 320),
        (844, 390),
        (768, 1024),
        (1440, 900),
    ]
SMALLEST_CHECKER = 14


async def measure(site, tapes):
    """`tapes` has a list of them for each language."""
    found = {}
    async with phone(reduced_motion="reduce") as page:
        await page.add_init_script(path=MEASURING)
        for language, own in tapes.items():
            for tape in own:
                for width, height in SCREENS:
                    await page.set_viewport_size({"width": width, "height": height})
                    await page.goto(f"{site.address}/touch/")
                    seen = await page.evaluate("playTape", tape)
                    if seen["misfits"] or (seen["smallest"] or 99) < SMALLEST_CHECKER:
                        found.setdefault((language, width, height), []).append(seen)
    return found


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


async def test_every_word_of_a_game_can_be_read(site, visit):
    alone, together = await first_game(site, visit), await fast_match(site, visit)
    eve = site.player("Eve")
    await eve.send("play")
    await site.arrange(eve.board, on_roll(OPENING, (4, 4)))
    asking = await site.match(eve.board)

    tapes = {
        language: [
            await alone.tape(language),
            await together.tape(language, Side.WHITE) + await hint_tape(site, asking, language),
        ]
        for language in languages()
    }

    assert len(alone.states) > 5
    assert await measure(site, tapes) == {}
