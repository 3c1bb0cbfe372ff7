"""Connections that never say who they are must keep no player out."""

import asyncio
from contextlib import AsyncExitStack

import pytest
from aiohttp import ClientSession, TCPConnector, WSMsgType, web

from bots.web import strangers
from tests.support.touch import Socket, link_of

ROOM = 20
REQUEST = b"GET / HTTP/1.1\r\nHost: here\r\n\r\n"


@pytest.fixture(autouse=True)
def small_rooms(monkeypatch):
    monkeypatch.setattr(strangers, "MOST_WAITING", ROOM)


@pytest.fixture
def patience():
    return 1.0


@pytest.fixture
async def connect(monkeypatch, patience):
    """Opens a connection to a guarded server, whose /slow outlasts both of its time limits."""
    monkeypatch.setattr(strangers, "FIRST_REQUEST_SECONDS", patience)
    monkeypatch.setattr(strangers, "NEXT_REQUEST_SECONDS", patience)

    async def answer(request):
        await asyncio.sleep(1.5 if request.path == "/slow" else 0)
        return web.Response(text="served")

    app = web.Application()
    app.add_routes([web.get("/", answer), web.get("/slow", answer)])
    async with AsyncExitStack() as stack:
        server = await stack.enter_async_context(strangers.guarded_server(app, 0, 0.1, "127.0.0.1"))

        async def connect_(saying=b""):
            reader, writer = await asyncio.open_connection(*server.sockets[0].getsockname())
            stack.callback(writer.close)
            writer.write(saying)
            return reader

        yield connect_


async def all_it_gets(reader):
    """Returns only once the server has closed the connection."""
    return await asyncio.wait_for(reader.read(), 30)


async def test_silence_is_timed_out_before_within_and_after_a_request(connect):
    readers = [await connect(each) for each in (b"", REQUEST[:-2], REQUEST)]

    assert [b"served" in await all_it_gets(each) for each in readers] == [False, False, True]


async def test_a_malformed_request_is_not_logged_as_our_error(connect, caplog):
    """Or any stranger could fill the log, and have the owners woken every hour."""
    answer = await all_it_gets(await connect(REQUEST.replace(b"Host:", b"Ho st\0")))

    assert (b" 400 " in answer, caplog.records) == (True, [])


async def test_a_request_in_hand_is_neither_timed_out_nor_crowded_out(connect):
    slow = await connect(REQUEST.replace(b"/", b"/slow", 1))
    await (await connect(REQUEST)).readuntil(b"served")
    for _ in range(2 * ROOM):
        await connect()

    assert b"served" in await all_it_gets(slow)


@pytest.mark.parametrize("patience", [600])
async def test_a_crowd_of_silent_connections_loses_its_oldest(connect):
    crowd = [await connect() for _ in range(3 * ROOM)]

    assert await (await connect(REQUEST)).readuntil(b"served")
    assert await all_it_gets(crowd[2 * ROOM - 1]) == b""


async def test_a_player_gets_in_past_sockets_that_never_log_in_and_stays_in(site):
    ann, address = site.player("Ann"), f"{site.address}/touch/socket"
    await ann.send("hotseat")
    async with ClientSession(connector=TCPConnector(limit=0)) as session:

        async def crowd():
            return [await session.ws_connect(address, origin=site.address) for _ in range(ROOM)]

        link, first = await link_of(ann), await crowd()
        page = await Socket.open(session, link)
        await crowd()

        assert (await first[0].receive()).type is WSMsgType.CLOSED
        assert "answer" in await page.order("undo")
