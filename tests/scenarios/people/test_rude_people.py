"""One person's flood of presses and commands must cost nobody else their share."""

from dataclasses import replace

import pytest

from bots.core.chat.flood import FloodGate
from bots.core.ports import Command, Place, Press, Upload, User
from tests.support.rivals import in_a_group
from tests.support.stage import SkippingClock
from tests.support.tournaments import begun


@pytest.fixture
def limit(monkeypatch):
    """Switches on the limits on events, whose time then moves only when the test skips it."""

    def switch_on(stage):
        clock = SkippingClock(paced=True)
        monkeypatch.setattr(clock, "steady", lambda: stage.clock.skipped)
        monkeypatch.setattr(stage.core.services.flood, "_clock", clock)

    return switch_on


@pytest.mark.parametrize("button", ["talk:{match}", "do:help"])
async def test_presses_that_post_have_a_share_and_moves_go_on(telegram_stage, limit, button):
    stage = telegram_stage
    ann, bob, board = rivals = await in_a_group(stage)
    limit(stage)
    before, data = len(ann.chat.posts), button.format(match=rivals.id)

    for _ in range(60):
        stage.clock.skipped += 1
        refused = await ann.press_data(data, board)

    assert len(ann.chat.posts) - before == 15  # Six at once, then one every six seconds.
    assert "Too fast" in refused.toast
    assert "Too fast" in (await ann.send("help")).text
    assert (await bob.press_data(data, board)).posts
    assert board in (await ann.press("8/5 6/5", board)).posts


async def test_a_file_goes_to_the_one_who_asked_for_it(stage):
    event = await begun(stage, 4)
    ann, bob = event.players[:2]

    assert (await ann.press("CSV", event.card)).post.file
    assert [post for post in bob.posts if post.file and "csv" in post.file.name] == []


@pytest.mark.parametrize("started", [True, False])
async def test_tapping_for_a_file_again_and_again_gets_few_files(telegram_stage, limit, started):
    """Someone who has never started the bot cannot be sent one in private."""
    event, stage = await begun(telegram_stage, 4), telegram_stage
    member = stage.player("Zed", event.group)
    member.in_private.chat.started = started
    limit(stage)

    for _ in range(77):
        stage.clock.skipped += 1
        await member.press("CSV", event.card)

    chats = member.in_private, member
    files = [sum(".csv" in post.file.name for post in each.posts if post.file) for each in chats]
    assert files == ([18, 0] if started else [0, 18])


async def test_the_warning_is_in_the_language_that_the_person_chose(stage, limit):
    ann = stage.player("Ann")
    await ann.prefer(language="tr")
    limit(stage)

    said = [(await ann.send("dice")).text for _ in range(21)]

    assert "Çok hızlı" in said[-1]


async def test_a_batch_of_files_is_not_taken_for_a_flood(telegram_stage):
    gate, traits = FloodGate(SkippingClock(paced=True)), telegram_stage.adapters[0].traits
    sender, place = User("1", "Ann"), Place("telegram", "1", private=True)
    file = Command("1", sender, place, "review", upload=Upload("a.mat", 1, None))

    assert all(gate.admits_event(file, traits) for _ in range(300))
    assert gate.admits_event(Press("2", sender, place, "3", "roll"), traits)
    assert not all(gate.admits_event(replace(file, upload=None), traits) for _ in range(300))
