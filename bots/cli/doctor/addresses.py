"""Whether PORT can be had, and the public address leads to it."""

import asyncio
from contextlib import AsyncExitStack

import aiohttp
from aiohttp import web
from yarl import URL

from bots.cli.prefixes import with_and_without_prefix
from bots.cli.settings import Settings
from bots.findings import Finding

_TIMEOUT = aiohttp.ClientTimeout(total=10)
# A proxy may well hide /healthz, but it has to let the touch board through.
_PAGE = "/touch/"
_SOCKET = "/touch/socket"
_OUR_WORD = "Barpoint"


async def check_addresses(settings: Settings) -> list[Finding]:
    off = Finding("Public address", "None is set, so the touch board is off.")
    if not settings.port:
        return [off]
    async with AsyncExitStack() as stack:
        try:
            await _stand_in(stack, settings)
            port = Finding("Port", f"{settings.port} is free.")
        except OSError:
            port = await _check_running_bot(settings.bind_host or "127.0.0.1", settings.port)
        url = settings.barpoint_public_url
        return [port, await _check_public_address(url, settings.port) if url else off]


async def _stand_in(stack: AsyncExitStack, settings: Settings) -> None:
    """Answers in the bot's place for a moment, so that a proxy can be tried before a start."""

    async def page(request: web.Request) -> web.Response:
        return web.Response(text=_OUR_WORD)

    async def socket(request: web.Request) -> web.WebSocketResponse:
        response = web.WebSocketResponse()
        await response.prepare(request)
        await response.receive()
        return response

    application, routes = web.Application(), [web.get(_PAGE, page), web.get(_SOCKET, socket)]
    application.add_routes(with_and_without_prefix(routes, settings.barpoint_public_url))
    runner = web.AppRunner(application, access_log=None, shutdown_timeout=1)
    await runner.setup()
    stack.push_async_callback(runner.cleanup)
    await web.TCPSite(runner, settings.bind_host, settings.port).start()


async def _check_running_bot(host: str, port: int) -> Finding:
    try:
        url = URL.build(scheme="http", host=host, port=port, path="/healthz")
        async with aiohttp.request("GET", url, timeout=_TIMEOUT) as response:
            health = await response.json()
    except (aiohttp.ClientError, TimeoutError, ValueError):
        health = None
    if not (isinstance(health, dict) and "database" in health):
        fact = f"{port} is in use by another program, or not allowed."
        return Finding("Port", fact, "Choose another PORT.")
    if down := ", ".join(name for name, is_up in health.items() if not is_up):
        return Finding("Port", f"Barpoint runs on {port}, without: {down}.", "Its log says why.")
    return Finding("Port", f"Barpoint runs on {port}, and is healthy.")


async def _check_public_address(url: str, port: int) -> Finding:
    name, mend = "Public address", f"Make your proxy pass BARPOINT_PUBLIC_URL on to port {port}."
    try:
        async with aiohttp.request("GET", url + _PAGE, timeout=_TIMEOUT) as response:
            is_ours = response.ok and _OUR_WORD.encode() in await response.read()
    except aiohttp.ClientConnectorCertificateError:
        return Finding(name, f"{url} has no valid certificate.", "Renew it, or get one.")
    except (aiohttp.ClientError, TimeoutError):
        return Finding(name, f"{url} does not answer.", mend)
    if not is_ours:
        fact = f"{url}{_PAGE} answers {response.status}, and not with the touch board."
        return Finding(name, fact, f"{mend} Restart Barpoint if the variable is new.")
    if not await _opens_socket(url):
        fact = f"{url} serves the touch board's page, but not its WebSocket, so no game would load."
        mend = (
            "Let WebSockets through your proxy. For nginx, add: proxy_http_version 1.1; "
            'proxy_set_header Upgrade $http_upgrade; proxy_set_header Connection "upgrade";'
        )
        return Finding(name, fact, mend)
    return Finding(name, f"{url} leads to Barpoint, WebSockets included.")


async def _opens_socket(url: str) -> bool:
    try:
        async with (
            asyncio.timeout(_TIMEOUT.total),
            aiohttp.ClientSession() as session,
            session.ws_connect(url + _SOCKET, origin=str(URL(url).origin())),
        ):
            return True
    except (aiohttp.ClientError, TimeoutError):
        return False
