"""Checkers under a finger, in Chromium at the size of a phone."""

import pytest

from engine.game import Phase
from engine.position import OFF, OPENING, Side
from engine.rules import Turn, checker_moves, forced_play, legal_steps
from engine.scoring import Ending
from tests.support.boards import pos, random_position
from tests.support.process import eventually
from tests.support.stage import on_roll
from tests.support.touch import link_of
from tests.web.fingers import finger_on, saved_steps

STILL = {"reduced_motion": "reduce"}


@pytest.mark.parametrize("way", ["tap", "drag"])
async def test_a_whole_game_is_played_by(way, site):
    ann = site.player("Ann")
    await ann.prefer(confirm="on" if way == "tap" else "off", cube="off")
    await ann.send("play", level="easy")
    board = ann.board

    async with finger_on(await link_of(ann), **STILL) as finger:
        while "Rematch" not in (seen := await finger.next_thing_to_do())[2]:
            sources, _targets, buttons = seen
            if not sources:
                await finger.press(next(each for each in ("Done", "Roll") if each in buttons))
                continue
            source = max(sources)
            await finger.tap(source)
            target = min((await finger.look())[1])
            await (finger.tap(target) if way == "tap" else finger.drag(source, target))

        assert (await site.match(board)).game.result.ending is Ending.BORNE_OFF
        await finger.press("Rematch")
        await finger.may_move()
        assert (await site.match(board)).ending.rematched


async def test_the_points_that_glow_are_the_engines_legal_steps(site, rng):
    ann = site.player("Ann")
    await ann.send("play", level="easy")
    board, turns = ann.board, 0

    async with finger_on(await link_of(ann), **STILL) as finger:
        while turns < 12:
            position, dice = random_position(rng), (rng.randint(1, 6), rng.randint(1, 6))
            turn = Turn.of(position, dice)
            if forced_play(turn) is not None or position.mine[OFF] > 10:
                continue
            turns += 1
            await site.arrange(board, on_roll(position, dice))
            await finger.sees(f"Pips {position.pips}")
            while steps := legal_steps(turn):
                await finger.may_move()
                assert (await finger.look())[0] == {step.source for step in steps}
                step = rng.choice(list(steps))
                await finger.tap(step.source)
                landings = {play[-1].target for play in checker_moves(turn, step.source)}
                assert (await finger.look())[1] == landings
                await finger.tap(step.target)
                turn = steps[step]
            await finger.button("Done").wait_for()


async def test_the_ways_to_move_and_to_change_ones_mind(site):
    ann = site.player("Ann")
    await ann.send("play", level="easy")
    await site.arrange(board := ann.board, on_roll(OPENING, (6, 1)))

    async with finger_on(await link_of(ann)) as finger:
        await finger.drag(13, 9)  # No die leads there, so it slides back.
        assert await finger.look() == ({24, 13, 8, 6}, set(), ["Hint", "Resign"])

        await finger.tap(24, 24)  # The bigger die.
        await saved_steps(site, board, [(24, 18)])
        await finger.press("Undo")
        await finger.tap(24)
        await finger.drag(8, 7)  # A drag picks its own checker.
        await saved_steps(site, board, [(8, 7)])
        await finger.press("Undo")

        for _ in range(4):  # A tap just after a flick counts.
            await saved_steps(site, board, [])
            await finger.drag(8, 7)
            await saved_steps(site, board, [(8, 7)])
            await finger.press("Undo")

        await finger.tap(13, 6)  # Both dice.
        await saved_steps(site, board, [(13, 7), (7, 6)])
        await finger.press("Hint")
        await finger.press("Play the best")
        await saved_steps(site, board, [(13, 7), (8, 7)])

        # Both dice at once spare the blot on the way, if the other way round does.
        await site.arrange(board, on_roll(pos("13 6x14", "18 6x14"), (6, 2)))
        await finger.sees("Pips 97")
        await finger.drag(13, 5)
        await saved_steps(site, board, [(13, 11), (11, 5)])


async def test_a_turn_is_played_by_keyboard_and_read_aloud(site):
    ann = site.player("Ann")
    await ann.send("play", level="easy")
    await site.arrange(board := ann.board, on_roll(OPENING, (3, 1)))

    async with finger_on(await link_of(ann), has_touch=False, is_mobile=False) as finger:
        page = finger.page
        await finger.button("Point 8, White 3, can move").focus()
        await page.keyboard.press("Enter")
        await page.get_by_role("status").get_by_text("can land here: 7, 4, 5").wait_for()
        for key in [*["ArrowRight"] * 3, "Enter"]:
            await page.keyboard.press(key)
        await finger.button("Point 6, White 5, can move").dispatch_event("click")
        await finger.button("Point 5, White 1, can land here").dispatch_event("click")
        await page.keyboard.press("Enter")  # The focus has gone to Done.

        async def is_played():
            game = (await site.match(board)).game
            return game.phase is not Phase.TO_MOVE and game.position_of(Side.WHITE).mine[5] == 2

        await eventually(is_played)
