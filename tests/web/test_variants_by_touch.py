"""Tavla, nackgammon and the money rules on the touch board."""

from engine.variants import Rules, Variant
from tests.support.stage import on_roll
from tests.support.touch import link_of
from tests.web.fingers import finger_on, saved_steps

DOUBLED_FOR_MONEY = "XGID=b-BBBBBC----eB---c-e------:0:0:-1:D:0:0:3:0:10"


async def test_tavla_is_named_and_shows_no_cube(site, visit):
    ann = site.player("Ann")
    await ann.send("play", rules="tavla")

    shown = (await visit(ann)).shown

    assert (shown["title"], shown["cube"]) == ("Tavla · Match to 5", None)


async def test_nackgammon_and_the_money_rules_are_named_and_played(site):
    ann, rules = site.player("Ann"), Rules(Variant.NACKGAMMON)
    await ann.send("play", rules="nackgammon")
    await site.arrange(ann.board, on_roll(rules.opening, (3, 1), rules=rules))

    async with finger_on(await link_of(ann)) as finger:
        await finger.sees("Nackgammon · Single game")
        await finger.may_move()
        await finger.drag(23, 20)

        await saved_steps(site, ann.board, [(23, 20)])

        await ann.send("practice", id=DOUBLED_FOR_MONEY)
        link = (await ann.press("Touch", ann.board)).post.button("Open the board").url
        await finger.page.goto(link)
        await finger.sees("Jacoby rule · beavers · Practice")
        await finger.press("Beaver")
        await finger.button("Roll").wait_for()

    assert (await site.match(ann.board)).game.cube.value == 4
