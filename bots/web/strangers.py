"""Limits on connections that have shown nothing yet, so that a crowd of them locks nobody out."""

import asyncio
import logging
import sys
from collections.abc import AsyncIterator, Awaitable, Callable
from contextlib import asynccontextmanager

from aiohttp import web
from aiohttp.http import HttpProcessingError

if sys.platform != "win32":
    import resource

MOST_WAITING = 500
FIRST_REQUEST_SECONDS = 10.0
# Longer than proxies keep an idle connection (60 s), or they would reuse one as we close it.
NEXT_REQUEST_SECONDS = 75.0
_FILES = 10_240  # The most that macOS allows.

Connection = web.RequestHandler


class WaitingRoom:
    """Cuts off a connection that stays too long, and the oldest one when the room is full.

    Turning the newcomer away instead would let whoever fills the room keep everyone else out.
    """

    def __init__(self, seconds: float) -> None:
        self._seconds = seconds
        self._timers: dict[Connection, asyncio.TimerHandle] = {}

    def enter(self, connection: Connection) -> None:
        self.leave(connection)
        timer = asyncio.get_running_loop().call_later(self._seconds, self._cut_off, connection)
        self._timers[connection] = timer
        if len(self._timers) > _room_size():
            self._cut_off(next(iter(self._timers)))

    def leave(self, connection: Connection) -> None:
        if timer := self._timers.pop(connection, None):
            timer.cancel()

    def _cut_off(self, connection: Connection) -> None:
        self.leave(connection)
        if connection.transport:
            connection.transport.abort()


def _room_size() -> int:
    """The three rooms together must leave enough files for the players and the database."""
    if sys.platform == "win32":
        return MOST_WAITING
    files = resource.getrlimit(resource.RLIMIT_NOFILE)[0]
    return MOST_WAITING if files == resource.RLIM_INFINITY else min(MOST_WAITING, files // 8)


def allow_many_files() -> None:
    """Each touch board is an open file, and most systems start a process with room for 1,024."""
    if sys.platform != "win32":
        soft, hard = resource.getrlimit(resource.RLIMIT_NOFILE)
        wanted = _FILES if hard == resource.RLIM_INFINITY else min(_FILES, hard)
        if 0 <= soft < wanted:
            resource.setrlimit(resource.RLIMIT_NOFILE, (wanted, hard))


def _is_our_fault(record: logging.LogRecord) -> bool:
    """aiohttp logs an error for a malformed request too, and for a client that hangs up."""
    error = record.exc_info[1] if record.exc_info else None
    return not isinstance(error, HttpProcessingError | ConnectionResetError)


@asynccontextmanager
async def guarded_server(
    app: web.Application, port: int, stop_seconds: float, host: str | None = None
) -> AsyncIterator[asyncio.Server]:
    """Serves the app, and times out silence. By itself, aiohttp waits for a request for ever."""
    silent, idle = WaitingRoom(FIRST_REQUEST_SECONDS), WaitingRoom(NEXT_REQUEST_SECONDS)

    @web.middleware
    async def between_requests(
        request: web.Request, handler: Callable[[web.Request], Awaitable[web.StreamResponse]]
    ) -> web.StreamResponse:
        silent.leave(request.protocol)
        idle.leave(request.protocol)
        try:
            return await handler(request)
        finally:
            idle.enter(request.protocol)

    def accept() -> Connection:
        assert runner.server is not None
        connection = runner.server()
        # By then every earlier connection of a burst has a transport, and so can be cut off.
        asyncio.get_running_loop().call_soon(silent.enter, connection)
        return connection

    logging.getLogger("aiohttp.server").addFilter(_is_our_fault)
    app.middlewares.insert(0, between_requests)
    runner = web.AppRunner(app, access_log=None, shutdown_timeout=stop_seconds)
    await runner.setup()
    try:
        server = await asyncio.get_running_loop().create_server(accept, host, port)
        try:
            yield server
        finally:
            server.close()
    finally:
        await runner.cleanup()
