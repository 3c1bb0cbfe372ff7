import logging
import os
import random
import shutil
from contextlib import AsyncExitStack, closing

import pytest

from bots.core.daily import game as daily
from bots.core.match import newcomers, turns
from storage.database import Database
from storage.model.person import Keyboard
from tests.fakes.discord import DiscordWorld
from tests.fakes.telegram import TelegramWorld
from tests.plans.checking import check_plans
from tests.plans.gathering import gathering
from tests.support.postgres import Cluster
from tests.support.problems import quicken_problems
from tests.support.stage import Stage

WORLDS = {"telegram": TelegramWorld, "discord": DiscordWorld}


@pytest.fixture
def rng():
    return random.Random(1)


@pytest.fixture(autouse=True)
def children_can_import_from_their_folder():
    """A test that started a worker process has set this for its children."""
    os.environ.pop("PYTHONSAFEPATH", None)


@pytest.fixture(scope="session")
def empty_database(tmp_path_factory):
    path = tmp_path_factory.mktemp("template") / "empty.db"
    with closing(Database(f"sqlite:///{path}")) as database:
        database.migrate()
    return path


@pytest.fixture(scope="session", autouse=True)
def no_query_walks_a_growing_table(request, tmp_path_factory):
    """Checks the plan of every statement that the tests ran, once the last test has ended.

    PostgreSQL takes seconds to start, so a run of a few files asks it only under `--postgres`.
    """
    with gathering() as gathered:
        yield
    if statements := list(filter(None, gathered.values())):
        whole = any(item.path.name == "test_planners.py" for item in request.session.items)
        postgres_too = whole or request.config.getoption("postgres")
        check_plans(statements, tmp_path_factory.mktemp("plans"), postgres_too=postgres_too)


@pytest.fixture
def sqlite_url(empty_database, tmp_path):
    return f"sqlite:///{shutil.copy(empty_database, tmp_path / 'barpoint.db')}"


@pytest.fixture(scope="session")
def postgres():
    """Each pytest-xdist worker has its own, so a test may restart it."""
    with Cluster() as cluster:
        yield cluster


def pytest_addoption(parser):
    parser.addoption("--postgres", action="store_true", help="run the scenarios on PostgreSQL")


@pytest.fixture
def stage_url(request):
    if request.config.getoption("postgres"):
        return request.getfixturevalue("postgres").new_database()
    return request.getfixturevalue("sqlite_url")


@pytest.fixture
def as_newcomers():
    """Players start as newcomers do. Without it they skip the first keyboard and /daily's card."""


@pytest.fixture
async def open_stage(request, stage_url, monkeypatch, caplog):
    """Makes a running Stage on fakes of its own. Its dice and its matches' ids are seeded.

    The test fails if a call broke a platform's rules, or if the product logged an error.
    """
    seeded = random.Random(2026)
    monkeypatch.setattr(turns, "new_seed", lambda: seeded.randbytes(32))
    monkeypatch.setattr(turns, "new_id", lambda: seeded.getrandbits(48))
    if "as_newcomers" not in request.fixturenames:
        monkeypatch.setattr(newcomers, "FIRST_KEYBOARD", Keyboard.QUICK)
        monkeypatch.setattr(daily, "knows_the_terms", lambda *arguments: True)
    quicken_problems(monkeypatch)
    opened = []
    async with AsyncExitStack() as stack:

        async def open_(*worlds, url=stage_url, clock=None, public_url=""):
            for world in worlds:
                await world.start()
                stack.push_async_callback(world.stop)
                opened.append(world)
            stage = Stage(url, *worlds, clock=clock, public_url=public_url)
            await stage.start()
            stack.push_async_callback(stage.stop)
            return stage

        yield open_
    assert [each for world in opened for each in world.violations] == []
    errors = [each for each in caplog.get_records("call") if each.levelno >= logging.ERROR]
    assert [logging.Formatter().format(each) for each in errors] == []


@pytest.fixture(params=WORLDS)
async def stage(request, open_stage):
    """A scenario that takes this runs on each platform."""
    return await open_stage(WORLDS[request.param]())


@pytest.fixture
async def telegram_stage(open_stage):
    return await open_stage(TelegramWorld())


@pytest.fixture
async def discord_stage(open_stage):
    return await open_stage(DiscordWorld())
