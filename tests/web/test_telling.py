"""The page shows what happened, in the order in which it happened."""

from dataclasses import replace

import pytest
from playwright.async_api import expect

from bots.core.touch.stuck import why_stuck
from bots.core.wording.text import Audience
from engine.position import BAR, OPENING, Side
from engine.rules import Turn, legal_steps
from engine.scoring import Cube, Score
from tests.support.boards import pos
from tests.support.rivals import LAST_CHECKER, in_private
from tests.support.stage import on_roll
from tests.support.touch import link_of
from tests.web.fingers import finger_on, saved_steps

# White cannot enter with 6-5, and has a blot that Black's 3-1 hits.
SHUT_OUT = pos("bar 18 13x5 8x3 6x5", "13x3 8x3 6x3 5x2 4x2 3x2")
# Notes each different moment: the plate that is lit, the news, and the two pip counts.
WATCH = """() => {
  window.moments = [];
  const text = (selector) => document.querySelector(selector)?.textContent.trim() ?? "";
  new MutationObserver(() => {
    const now = [".to-act .name", "#news .lines > :last-child", "#far .pips", "#task"].map(text);
    if (String(now) !== String(moments.at(-1))) moments.push(now);
  }).observe(document.body, { subtree: true, childList: true, attributes: true });
}"""
COUNT_SOUNDS = """
  window.sounds = 0;
  const { start } = AudioBufferSourceNode.prototype;
  AudioBufferSourceNode.prototype.start = function (at) { sounds++; start.call(this, at); };
"""


async def test_a_blocked_roll_and_the_reply_are_told_in_order_and_a_tap_replays_it(site):
    ann = site.player("Ann")
    await ann.send("play", level="medium", length=5)
    rolls = {Side.WHITE: (6, 5), Side.BLACK: (3, 1)}
    await site.arrange(
        ann.board, on_roll(SHUT_OUT, score=Score(5, 1, 2), cube=Cube(2, Side.WHITE)), rolls=rolls
    )
    blocked = "You rolled 6-5. No move: the entry from the bar is blocked."

    async with finger_on(await link_of(ann), viewport={"width": 320, "height": 568}) as finger:
        page = finger.page
        await page.evaluate(WATCH)
        await finger.press("Roll")
        await expect(page.locator(".last .burst")).to_have_count(1, timeout=20_000)
        moments = await page.evaluate("moments.splice(0)")
        await expect(page.locator("#news")).to_contain_text(blocked)
        await expect(page.locator(".last")).to_have_count(2)

        await page.touchscreen.tap(**await finger.middle_of(".last .shaft"))
        await expect(page.locator(".last")).to_have_count(0)
        await expect(page.locator(".last")).to_have_count(2)
        replayed = await page.evaluate("moments")

    told = [(lit, news) for lit, news, _pips, _task in moments if news]
    played = told[-1][1]
    assert played.startswith("Computer rolled 3-1: ")
    assert list(dict.fromkeys(told)) == [
        ("Ann", "You rolled 6-5."),
        ("Ann", blocked),
        ("Computer · Medium", "Computer rolled 3-1."),
        ("Computer · Medium", played),
        ("Ann", played),
    ]
    assert not any(task for lit, _news, _pips, task in moments if lit != "Ann")
    assert (replayed[0][2], replayed[-1][2]) == ("Pips 105", "Pips 101")


async def test_the_last_play_stays_beside_talk_a_double_and_a_declined_offer(site, visit):
    rivals = await in_private(site, length=5)
    await rivals.arrange(score=Score(5))
    ann, bob = await visit(rivals.ann), await visit(rivals.bob)
    for order in ("move:8/5,6/5", "done", "say:luck"):
        await ann.order(order)
    await bob.until(lambda: bob.shown["talk"])
    assert (bob.shown["news"], bob.shown["talk"]) == (
        ["Ann rolled 3-1: 17/20 19/20."],
        ["💬 Ann: Good luck!"],
    )

    await bob.order(f"yield:{(await rivals.match()).number}:black:1:1")
    assert bob.shown["toAct"] == "white"  # The offer is hers to answer.
    await ann.until(lambda: "refuse" in ann.offered)
    await ann.order("refuse")
    await bob.until(lambda: "double" in bob.offered)
    assert bob.shown["tips"] == ["The offer to resign was declined."]

    await bob.order("double")
    await ann.until(lambda: "take" in ann.offered)
    assert ann.shown["news"] == ["You rolled 3-1: 8/5 6/5.", "Bob doubled."]
    assert ann.shown["story"][0]["cube"] == {"value": 2, "owner": "white", "offered": True}


@pytest.mark.parametrize(
    ("mine", "theirs", "dice", "point", "reason"),
    [
        ("bar 13x14", "6x15", (3, 1), 13, "Bring your checker in from the bar first."),
        ("24 13x14", "6x5 7x5 13x5", (6, 5), 24, "Points 18 and 19 are blocked."),
        ("24 13x14", "6x10 13x5", (5, 5), 24, "Point 19 is blocked."),
        ("13 2x14", "6x15", (4, 3), 2, "You can bear off only when all your checkers are home."),
        ("6x5 2x10", "6x15", (4, 3), 2, "A higher die bears off only from your highest point."),
        (
            "24 14 1x13",
            "6x5 12x5 16x5",
            (6, 5),
            24,
            "Both dice can be played, and that move would leave one unplayed.",
        ),
    ],
)
def test_a_checker_that_cannot_move_has_its_reason(mine, theirs, dice, point, reason):
    turn = Turn.of(pos(mine, theirs), dice)

    assert point not in {step.source for step in legal_steps(turn)}
    assert why_stuck(turn, point).plain(Audience()) == reason


async def test_a_stuck_checker_says_why_and_a_resting_finger_stops_no_drag(site):
    ann = site.player("Ann")
    await ann.send("play", level="easy")
    await site.arrange(board := ann.board, on_roll(OPENING, (5, 5)))

    async with finger_on(await link_of(ann)) as finger:
        await finger.tap(24)
        await finger.sees("Point 19 is blocked.")

        for resting in (await finger.centre(BAR), await finger.middle_of("#status")):
            await finger.drag(13, 8, resting=resting)
            await saved_steps(site, board, [(13, 8)])
            await finger.press("Undo")
            await saved_steps(site, board, [])

        await site.arrange(board, on_roll(OPENING, score=Score(5)))
        await finger.button("Roll").wait_for()
        await finger.tap(24)
        await finger.sees("Roll the dice first.")


async def test_sounds_are_made_until_they_are_switched_off_for_good(site):
    ann = site.player("Ann")
    await ann.send("play", level="easy")
    await site.arrange(board := ann.board, on_roll(OPENING, (3, 1)))

    async with finger_on(await link_of(ann), script=COUNT_SOUNDS) as finger:
        page = finger.page
        await finger.tap(8)
        await page.wait_for_timeout(300)  # A browser takes a moment to start its sound.
        await finger.tap(5)
        assert await page.evaluate("sounds") == 1
        await saved_steps(site, board, [(8, 5)])

        await finger.press("Sound")
        await page.reload()
        await expect(finger.button("Sound")).to_have_attribute("aria-pressed", "false")
        await finger.may_move()
        await finger.tap(6, 5)
        await saved_steps(site, board, [(8, 5), (6, 5)])
        assert await page.evaluate("sounds") == 0


async def test_a_fast_clock_keeps_its_reserve_between_games_and_the_card_goes_aside(site):
    rivals = await in_private(site, length=3, pace="fast")
    await rivals.arrange(score=Score(3))

    async with finger_on(await link_of(rivals.ann)) as finger:
        page = finger.page
        await expect(page.locator("#near .delay")).to_contain_text("s free")
        await expect(page.locator("#near .clock")).to_have_text("6:00")

        await site.arrange(rivals.board, replace(on_roll(LAST_CHECKER, (3, 1)), score=Score(3)))
        await finger.sees("You win 1 point!")
        await expect(page.locator("#card.won #limit")).to_contain_text("start the next game: 4:5")
        await expect(page.locator(".clock")).to_have_text(["6:00", "6:00"])

        await finger.press("Show the board")
        await expect(page.locator("#card")).to_be_hidden()
        await expect(page.locator("#turn button")).to_have_text(["Review", "Next game"])
        await expect(page.locator("#task")).to_have_text("You win 1 point!")
        await expect(page.locator("#limit")).to_be_visible()

        await finger.press("Result")
        await expect(page.locator("#card.won #limit")).to_be_visible()
        await expect(page.locator("#turn button")).to_have_count(0)


async def test_a_browser_that_is_too_old_gets_a_sentence_in_its_language(site):
    ann = site.player("Ann")
    await ann.send("play", level="easy")

    async with finger_on(await link_of(ann), locale="es") as finger:
        await finger.page.add_init_script("delete window.HTMLDialogElement")
        await finger.page.reload()

        await expect(finger.page.get_by_role("alert")).to_contain_text("navegador")
        await expect(finger.page.locator("#game")).to_be_hidden()
