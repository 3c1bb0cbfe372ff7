"""The routes under /touch/."""

import asyncio
import gzip
import hashlib
from collections.abc import Callable
from contextlib import suppress
from dataclasses import dataclass
from functools import cache, partial
from pathlib import Path

from aiohttp import WSMsgType, hdrs, web
from yarl import URL

from bots.core.ports import Core
from bots.web.strangers import WaitingRoom

STATIC = Path(__file__).with_name("static")
# Spelt out, since Windows takes them from its registry, where they are often wrong.
_TYPES = {
    ".html": "text/html",
    ".css": "text/css",
    ".js": "text/javascript",
    ".svg": "image/svg+xml",
}
# The first message is the largest, with what Telegram signs about a person.
LARGEST_MESSAGE = 8192
# For a socket to be let in. The core gives up sooner on one that sends no credential.
_ADMISSION_SECONDS = 30.0
_CLOSING_SECONDS = 1.0


@dataclass(frozen=True, slots=True)
class _File:
    kind: str
    plain: bytes
    packed: bytes
    tag: str


def touch_routes(core: Core, public_url: str) -> list[web.RouteDef]:
    """For a server that outlives the core, whose closing ends the sockets."""
    return _Site(core, public_url).routes()


def add_touch_board(app: web.Application, core: Core) -> None:
    """For the local chat. The page's origin is whatever host it was asked of."""
    site = _Site(core, "")
    app.add_routes(site.routes())
    app.on_shutdown.append(site.hang_up)


class _Site:
    def __init__(self, core: Core, public_url: str) -> None:
        self._core = core
        self._public = URL(public_url).origin() if public_url else None
        self._strangers = WaitingRoom(_ADMISSION_SECONDS)
        self._open: set[web.WebSocketResponse] = set()

    def routes(self) -> list[web.RouteDef]:
        return [
            web.get("/touch", _add_slash),
            web.get("/touch/", self.file),
            web.get("/touch/socket", self.socket),
            web.get("/touch/{name}", self.file),
        ]

    async def hang_up(self, app: web.Application) -> None:
        await asyncio.gather(*(response.close() for response in self._open))

    async def file(self, request: web.Request) -> web.Response:
        file = _files().get(request.match_info.get("name", "index.html"))
        if file is None:
            raise web.HTTPNotFound
        headers = self._headers(request) | {hdrs.ETAG: file.tag}
        if request.headers.get(hdrs.IF_NONE_MATCH) == file.tag:
            return web.Response(status=304, headers=headers)
        packed = "gzip" in request.headers.get(hdrs.ACCEPT_ENCODING, "")
        if packed:
            headers[hdrs.CONTENT_ENCODING] = "gzip"
        body = file.packed if packed else file.plain
        return web.Response(body=body, content_type=file.kind, charset="utf-8", headers=headers)

    async def socket(self, request: web.Request) -> web.WebSocketResponse:
        if request.headers.get(hdrs.ORIGIN) != str(self._origin(request)):
            raise web.HTTPForbidden(text="Only the touch board's own page may connect.")
        # Compression would keep some 300 kB for each socket.
        response = web.WebSocketResponse(
            timeout=_CLOSING_SECONDS, compress=False, max_msg_size=LARGEST_MESSAGE
        )
        await response.prepare(request)
        self._strangers.enter(request.protocol)
        admit = partial(self._strangers.leave, request.protocol)
        self._open.add(response)
        try:
            await self._core.serve_page(_Socket(response, admit))
        finally:
            self._strangers.leave(request.protocol)
            self._open.discard(response)
        with suppress(TimeoutError):
            await asyncio.wait_for(response.close(), _CLOSING_SECONDS)
        return response

    def _origin(self, request: web.Request) -> URL:
        return self._public or request.url.origin()

    def _headers(self, request: web.Request) -> dict[str, str]:
        origin = self._origin(request)
        # Older Safaris do not count a socket as 'self'.
        sockets = origin.with_scheme("wss" if origin.scheme == "https" else "ws")
        return {
            "Content-Security-Policy": (
                "default-src 'none'; script-src 'self'; style-src 'self'; img-src 'self'; "
                f"connect-src 'self' {sockets}; base-uri 'none'; form-action 'none'; "
                "frame-ancestors https://web.telegram.org"
            ),
            "Referrer-Policy": "no-referrer",
            "X-Content-Type-Options": "nosniff",
            hdrs.CACHE_CONTROL: "no-cache",
            hdrs.VARY: hdrs.ACCEPT_ENCODING,
        }


async def _add_slash(request: web.Request) -> web.Response:
    """The address is relative, so that it keeps any prefix that a proxy has stripped."""
    raise web.HTTPFound(URL.build(path="touch/", query=request.query))


class _Socket:
    """A `PageSocket`. The core first writes to it once it has checked the page's credential."""

    def __init__(self, response: web.WebSocketResponse, on_send: Callable[[], None]) -> None:
        self._response = response
        self._on_send = on_send

    async def receive(self) -> str | None:
        message = await self._response.receive()
        return str(message.data) if message.type is WSMsgType.TEXT else None

    async def send(self, text: str) -> None:
        self._on_send()
        await self._response.send_str(text)


@cache
def _files() -> dict[str, _File]:
    found = {path: path.read_bytes() for path in STATIC.iterdir() if path.suffix in _TYPES}
    return {
        path.name: _File(
            _TYPES[path.suffix],
            body,
            gzip.compress(body),
            f'W/"{hashlib.sha256(body).hexdigest()}"',
        )
        for path, body in found.items()
    }
