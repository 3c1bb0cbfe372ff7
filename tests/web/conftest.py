from contextlib import AsyncExitStack

import pytest
from aiohttp import ClientSession

from tests.conftest import WORLDS
from tests.support.touch import Socket, bound_socket, link_of, serving


@pytest.fixture(autouse=True)
def shallow_reviews(monkeypatch):
    """They have the same words as deep ones, in a fraction of the time."""
    monkeypatch.setattr("engine.review._FILTERS", ())


@pytest.fixture
async def open_site(open_stage):
    """Makes a stage with the touch board on. Its `address` is the public one, unless given."""
    async with AsyncExitStack() as stack:

        async def open_(*platforms, public_url=None, **options):
            listener, address = bound_socket()
            worlds = [WORLDS[each]() for each in platforms]
            stage = await open_stage(*worlds, public_url=public_url or address, **options)
            stage.address = address
            await stack.enter_async_context(serving(stage, listener))
            return stage

        yield open_


@pytest.fixture
async def site(open_site):
    return await open_site("discord")


@pytest.fixture(params=WORLDS)
async def each_site(request, open_site):
    return await open_site(request.param)


@pytest.fixture
async def session():
    async with ClientSession() as opened:
        yield opened


@pytest.fixture
def visit(session):
    async def open_(player):
        return await Socket.open(session, await link_of(player))

    return open_
