"""Updates that Telegram posts to us."""

import asyncio
import hmac

from aiohttp import web
from telegram import WebhookInfo
from yarl import URL

from bots.telegram.client import parse
from bots.telegram.inbox import Inbox

SECRET_HEADER = "X-Telegram-Bot-Api-Secret-Token"


class Webhook:
    def __init__(self, url: str, token: str) -> None:
        self.url = url
        # Derived, so that every process agrees on it with nothing more to configure.
        self.secret = hmac.new(token.strip().encode(), b"barpoint webhook", "sha256").hexdigest()
        self.inbox: Inbox | None = None
        self._waiting_since_last_check = False

    def routes(self) -> list[web.RouteDef]:
        """A proxy may strip any leading part of the path, so each shorter form is served too."""
        parts = (URL(self.url).path or "/").split("/")[1:]
        paths = {"/" + "/".join(parts[start:]) for start in range(len(parts) + 1)}
        return [web.post(path, self._receive) for path in paths]

    def trouble(self, info: WebhookInfo) -> str:
        """Why updates are not arriving, if they are not. Call it every few seconds."""
        stuck = self._waiting_since_last_check and info.pending_update_count
        self._waiting_since_last_check = info.pending_update_count > 0
        if info.url != self.url:
            return "Another copy of this bot has taken them. Stop it, and restart this one."
        return (info.last_error_message or "The webhook does not answer.") if stuck else ""

    async def _receive(self, request: web.Request) -> web.Response:
        offered = request.headers.get(SECRET_HEADER, "").encode(errors="replace")
        if not hmac.compare_digest(offered, self.secret.encode()):
            raise web.HTTPForbidden
        try:
            fields = parse(await request.read())
        except (ValueError, RecursionError):
            raise web.HTTPBadRequest from None
        if not isinstance(fields, dict) or not isinstance(fields.get("update_id"), int):
            raise web.HTTPBadRequest
        if self.inbox is None:
            raise web.HTTPServiceUnavailable  # Telegram tries again, perhaps at another process.
        self._waiting_since_last_check = False
        if receipt := await self.inbox.take(fields):
            await asyncio.shield(receipt)
        return web.Response()
