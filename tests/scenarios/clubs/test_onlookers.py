"""Games against the computer where other people read along."""

from engine.position import OPENING
from tests.support.games import set_up


async def test_several_people_play_in_one_group_and_nobody_can_press_for_another(stage):
    group = stage.world.group()
    ann, bob = stage.player("Ann", group), stage.player("Bob", group)
    hers, his = await set_up(ann, OPENING, (3, 1)), await set_up(bob, OPENING)
    await ann.press("8/5", hers)
    before = await stage.match(hers), await stage.match(his), hers.edits, his.edits

    refusals = [await bob.press(label, hers) for label in ("6/5", "Undo", "Hint", "Resign")]
    refusals += [await ann.press(label, his) for label in ("Roll", "Double", "⌨ Classic")]

    assert all("someone else’s game" in each.toast and not each.posts for each in refusals)
    assert (await stage.match(hers), await stage.match(his), hers.edits, his.edits) == before
    await bob.press("Roll", his)
    await ann.send("move", play="6/5")
    assert "Bob’s turn: " in his.text
    assert "Ann’s turn: 3-1. Played: 8/5 6/5." in hers.text


async def test_any_name_stays_text_and_notifies_nobody(stage):
    names = ("<b>A&amp;</b> <a href='x'>", "**_`||~~[a](b) \\", "@everyone <@1> {name}", "🎲" * 32)
    ann = stage.player("Ann", stage.world.group())
    board = await set_up(ann, OPENING, (3, 1))

    for name, label in zip(names, ("8/5", "6/5", "Undo", "Undo"), strict=True):
        ann.person.name = name
        await ann.press(label)

        assert f"{name}’s turn: 3-1." in board.text
        assert board.pinged == []
