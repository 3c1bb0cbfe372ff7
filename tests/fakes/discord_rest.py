"""The fake Discord's HTTP side: routes, bodies, injected faults and the log of calls."""

import asyncio
import json
import math
import re
import time
from collections import deque
from dataclasses import dataclass
from functools import partial

from aiohttp import web

from tests.fakes.discord_messages import Messages
from tests.fakes.discord_model import APPLICATION, BOT, application_json, channel_json, user_json
from tests.fakes.discord_rules import ERRORS, Refusal, check_commands, check_schema, require
from tests.fakes.world import File

ROUTES = {
    "me": "GET /users/@me",
    "application": "GET /oauth2/applications/@me",
    "gateway": "GET /gateway/bot",
    "commands": "PUT /applications/{application}/commands",
    "open_dm": "POST /users/@me/channels",
    "leave": "DELETE /users/@me/guilds/{server}",
    "send": "POST /channels/{channel}/messages",
    "edit": "PATCH /channels/{channel}/messages/{message}",
    "delete": "DELETE /channels/{channel}/messages/{message}",
    "callback": "POST /interactions/{id}/{token}/callback",
    "follow_up": "POST /webhooks/{application}/{token}",
    "edit_by_token": "PATCH /webhooks/{application}/{token}/messages/{message}",
    "delete_by_token": "DELETE /webhooks/{application}/{token}/messages/{message}",
}
WRITES = ("send", "edit", "callback", "follow_up", "edit_by_token")
_ALLOWANCE = {
    "X-RateLimit-Limit": "1000",
    "X-RateLimit-Remaining": "999",
    "X-RateLimit-Reset-After": "1",
}


@dataclass(frozen=True, slots=True)
class Call:
    route: str
    chat: object
    status: int  # 0 if no answer was given.


@dataclass
class Fault:
    answer: object  # Makes the response from the request.
    routes: tuple[str, ...]
    chat: object
    times: float
    landed: bool


def respond(data, status=200, headers=None):
    if data is None:
        return web.Response(status=204, headers=headers)
    # discord.py reads JSON only under this exact type, with no charset.
    headers = {"Content-Type": "application/json", "Via": "1.1 google"} | (headers or {})
    return web.Response(body=json.dumps(data).encode(), status=status, headers=headers)


def error(code):
    if code not in ERRORS:
        return web.Response(status=code, text="upstream error")
    status, text = ERRORS[code]
    wait = {"retry_after": 5.0} if status == 429 else {}
    headers = {"Retry-After": "5"} if wait else None
    return respond({"code": code, "message": text} | wait, status, headers)


def rate_limited(seconds, *, overall=False):
    body = {"message": "You are being rate limited.", "retry_after": seconds, "global": overall}
    return respond(body, 429, {"Retry-After": str(math.ceil(seconds))})


def parse(content_type, raw):
    """The JSON of a request, and its files by their index."""
    if not content_type.startswith("multipart/"):
        require(not raw or content_type == "application/json", f"a body of type {content_type}")
        return json.loads(raw) if raw else {}, {}
    boundary = content_type.partition("boundary=")[2].strip('"').encode()
    body, files = {}, {}
    for part in raw.split(b"--" + boundary)[1:-1]:
        head, _, content = part[:-2].partition(b"\r\n\r\n")
        if b'name="payload_json"' in head:
            body = json.loads(content)
        else:
            upload = re.search(r'name="files\[(\d+)\]"; filename="(.+?)"', head.decode())
            require(upload, f"an unknown part {head!r}")
            files[upload[1]] = File(upload[2], content)
    return body, files


class Rest(Messages):
    def __init__(self, world):
        super().__init__(world)
        self.faults = []
        self.stopping = asyncio.Event()
        self._last_second = deque()

    def routes(self):
        for name, route in ROUTES.items():
            method, path = route.split()
            yield web.route(method, f"/api/v10{path}", partial(self._serve, name))
        yield web.route("*", "/api/{rest:.*}", self._unknown)

    def me(self, body, files):
        return user_json(BOT)

    def application(self, body, files):
        world = self.world
        return application_json(world.installations, world.interactions_endpoint, world.scopes)

    def gateway(self, body, files):
        left = self.world.daily_logins - self.world.gateway.logins
        limit = {"total": 1000, "remaining": left, "reset_after": 3_600_000, "max_concurrency": 16}
        url, shards = self.world.gateway_url, self.world.advised_shards
        return {"url": url, "shards": shards, "session_start_limit": limit}

    def commands(self, body, files, application):
        require(application == APPLICATION, "another application's commands")
        check_commands(body, self.world.installations)
        self.world.commands = {command["name"]: command for command in body}
        return [command | {"id": self.world.next_id(), "version": "1"} for command in body]

    def open_dm(self, body, files):
        body["recipient_id"] = str(body["recipient_id"])
        check_schema("open_dm", body)
        if body["recipient_id"] not in self.world.people:
            raise Refusal(10013)
        return channel_json(self.world.private(self.world.people[body["recipient_id"]]))

    def leave(self, body, files, server):
        joined = [chats[0] for chats in self.world.servers() if chats[0].server == server]
        if not joined:
            raise Refusal(10004)
        self.world.shut_out(*joined)

    async def _unknown(self, request):
        self.world.violations.append(f"unknown route {request.method} {request.path}")
        return respond({"code": 0, "message": "404: Not Found"}, 404)

    async def _serve(self, route, request):
        try:
            raw = await request.read()
        except ConnectionError:  # The bot died in the middle of a call.
            return web.Response(status=400)
        await self.world.travel(with_file=request.content_type.startswith("multipart/"))
        event = self.world.interactions.get(request.match_info.get("token"))
        chat = event.chat if event else self.world.channels.get(request.match_info.get("channel"))
        fault = self._fault(route, chat)
        if fault is None or fault.landed:
            response = self._apply(route, request, raw)
        if fault:
            if event:
                event.excused = True
            response = fault.answer(request)
        self.world.record(Call(route, chat, 0 if response is None else response.status))
        if response is None:
            await self._hold(request)
            return web.Response(status=504)
        await self.world.travel()
        return response

    async def _hold(self, request):
        while request.transport and not self.stopping.is_set():  # noqa: ASYNC110
            await asyncio.sleep(0.05)

    def _fault(self, route, chat):
        for fault in self.faults:
            if route in fault.routes and fault.chat in (None, chat):
                fault.times -= 1
                if fault.times <= 0:
                    self.faults.remove(fault)
                return fault
        return None

    def _overall_wait(self):
        now = time.monotonic()
        while self._last_second and self._last_second[0] <= now - 1:
            self._last_second.popleft()
        if len(self._last_second) >= self.world.calls_a_second:
            return self._last_second[0] + 1 - now
        self._last_second.append(now)
        return 0

    def _apply(self, route, request, raw):
        by_token = "token" in request.match_info
        if not by_token and request.headers.get("Authorization") != f"Bot {self.world.token}":
            return error(0)
        if not by_token and (wait := self._overall_wait()):
            return rate_limited(wait, overall=True)
        try:
            body, files = parse(request.headers.get("Content-Type", ""), raw)
            answer = getattr(self, route)(body, files, **request.match_info)
        except Refusal as refusal:
            if refusal.fault:
                self.world.violations.append(f"{route}: {refusal.fault}")
            return error(refusal.code)
        except (KeyError, TypeError, ValueError) as malformed:
            self.world.violations.append(f"{route}: {malformed!r}")
            return error(50035)
        return respond(answer, headers=_ALLOWANCE | {"X-RateLimit-Bucket": route})
