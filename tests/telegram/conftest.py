from contextlib import closing

import pytest

from bots.core.chat.update_store import DatabaseUpdateStore
from bots.core.ports import Address, Place
from bots.telegram import adapter as adapter_module
from bots.telegram import inbox, polling
from storage.database import Database
from tests.fakes.telegram import TelegramWorld
from tests.support.stage import SkippingClock
from tests.telegram.recording import RecordingCore, serving, text


@pytest.fixture(autouse=True)
def no_deadlines(monkeypatch):
    """So that a busy machine changes no outcome. A test of a deadline sets its own."""
    monkeypatch.setattr(inbox, "ANSWER_WITHIN", 3600)
    monkeypatch.setattr(inbox, "VERDICT_WITHIN", 3600)
    monkeypatch.setattr(inbox, "COURTESY_SECONDS", 3600)
    monkeypatch.setattr(inbox, "MIGRATION_SECONDS", 0)
    monkeypatch.setattr(polling, "HOLD_SECONDS", 3600)
    monkeypatch.setattr(polling, "PATIENCE_SECONDS", 3600)
    monkeypatch.setattr(adapter_module, "FIRST_PAUSE", 0.01)


@pytest.fixture
async def world():
    world = TelegramWorld()
    await world.start()
    yield world
    await world.stop()
    assert world.violations == []


@pytest.fixture
def core():
    """Its store fails, so an update is confirmed only once it has been handled."""
    return RecordingCore()


@pytest.fixture
def clock():
    return SkippingClock()


@pytest.fixture
def database(stage_url):
    with closing(Database(stage_url)) as opened:
        yield opened


@pytest.fixture
def new_core(database, clock):
    """Makes cores that store their updates in one database, as processes would."""

    def new_core():
        core = RecordingCore()
        core.updates = DatabaseUpdateStore(database, clock)
        return core

    return new_core


@pytest.fixture
async def adapter(world, core):
    adapter = world.adapter()
    async with serving(adapter, core):
        yield adapter


@pytest.fixture
def ann(world):
    """Someone who has started the bot."""
    ann = world.person("Ann", username="ann_a", language="pt-br")
    world.private(ann).started = True
    return ann


@pytest.fixture
async def post(world):
    adapter, group = world.adapter(), world.group()
    await adapter.send(Address(Place("telegram", group.id)), text("Board"))
    await adapter.close()
    return group.posts[0]
