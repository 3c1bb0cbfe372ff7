"""Greeting a group, through the real core."""

from bots.telegram import inbox
from tests.telegram.recording import eventually


async def test_a_group_that_becomes_a_supergroup_is_not_greeted_again(telegram_stage, monkeypatch):
    monkeypatch.setattr(inbox, "MIGRATION_SECONDS", 1)
    world, core = telegram_stage.world, telegram_stage.core
    greeted, never_greeted = world.group(kind="group"), world.group(kind="group")
    world.let_in(greeted)
    await world.until(lambda: greeted.posts)
    joined, greet = [], core.chat_joined

    async def chat_joined(place, language):
        await greet(place, language)
        joined.append(place)

    monkeypatch.setattr(core, "chat_joined", chat_joined)
    supergroups = [world.migrate(chat) for chat in (greeted, never_greeted)]
    await eventually(lambda: len(joined) == 2)
    await telegram_stage.settle()

    assert [chat.posts for chat in supergroups] == [[], []]
