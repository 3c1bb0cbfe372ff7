"""What PORT serves: the health check, the metrics, pictures by address, and others' routes."""

import hmac
from collections.abc import AsyncIterator, Sequence
from contextlib import AsyncExitStack, asynccontextmanager

from aiohttp import hdrs, web
from prometheus_client import CONTENT_TYPE_LATEST
from pydantic import SecretStr

from bots.cli.settings import BadSetting
from bots.core.app import Barpoint
from bots.core.delivery.frames import FRAMES_PATH
from bots.web.strangers import allow_many_files, guarded_server
from storage.db.connecting import StorageError

_STOP_SECONDS = 3.0
_FRAME_HEADERS = {"Cache-Control": "private, no-store", "X-Content-Type-Options": "nosniff"}


def frame_routes(core: Barpoint) -> list[web.RouteDef]:
    """The pictures of inline boards, which the platform fetches."""

    async def frame(request: web.Request) -> web.Response:
        try:
            picture = await core.frame(request.match_info["token"])
        except StorageError:
            raise web.HTTPServiceUnavailable from None
        if picture is None:
            raise web.HTTPNotFound
        return web.Response(body=picture, content_type="image/jpeg", headers=_FRAME_HEADERS)

    return [web.get(FRAMES_PATH + "/{token:[A-Za-z0-9_-]{32}}.jpg", frame)]


def _metrics_route(core: Barpoint, token: str) -> web.RouteDef:
    async def metrics(request: web.Request) -> web.Response:
        scheme, _, offered = request.headers.get(hdrs.AUTHORIZATION, "").partition(" ")
        is_right = hmac.compare_digest(offered.encode(errors="replace"), token.encode())
        if not (is_right and scheme.lower() == "bearer"):
            raise web.HTTPUnauthorized(headers={hdrs.WWW_AUTHENTICATE: "Bearer"})
        return web.Response(body=core.metrics(), headers={"Content-Type": CONTENT_TYPE_LATEST})

    return web.get("/metrics", metrics)


@asynccontextmanager
async def listening(
    core: Barpoint,
    port: int,
    routes: Sequence[web.RouteDef],
    *,
    host: str | None = None,
    metrics_token: SecretStr | None = None,
) -> AsyncIterator[None]:
    async def healthz(request: web.Request) -> web.Response:
        # A platform's outage is no reason for a host to restart us, so only the database counts.
        health = await core.health()
        return web.json_response(health, status=200 if health["database"] else 503)

    application = web.Application()
    application.add_routes([web.get("/healthz", healthz), *routes])
    if metrics_token:
        application.add_routes([_metrics_route(core, metrics_token.get_secret_value())])
    allow_many_files()  # Before the limits on strangers are worked out from it.
    async with AsyncExitStack() as stack:
        try:
            await stack.enter_async_context(guarded_server(application, port, _STOP_SECONDS, host))
        except OSError:
            where = f" on {host}" if host else ""
            sentence = f"PORT {port} is in use, or not allowed{where}: choose another."
            raise BadSetting(sentence) from None
        yield
