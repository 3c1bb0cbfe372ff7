"""The fake Bot API's HTTP side: the log of calls, injected faults and rate limits."""

import asyncio
import inspect
import math
import re
import time
from collections import Counter, deque
from dataclasses import dataclass, field
from http import HTTPStatus

from aiohttp import web

from tests.fakes.telegram_wire import Refusal, Violation, read_call
from tests.fakes.world import Post

TOKEN = "7000000001:AAF-loopback_only_0123456789abcdefgh"
# A new message is taken for a broadcast where nobody has written or pressed for this long.
ANSWER_SECONDS = 60


@dataclass(frozen=True)
class Flood:
    """A 429, or a 400 if it strikes `in_upload`. With limits, the chat stays shut that long."""

    seconds: int = 1
    in_upload: bool = False


@dataclass(frozen=True)
class Failure:
    """An error with these words, or with none, a proxy's page that quotes the address."""

    status: int = 502
    words: str = ""
    landed: bool = False


@dataclass(frozen=True)
class Hang:
    """The call lands, and its answer is this late."""

    seconds: float = 60


@dataclass(frozen=True)
class Slow:
    """The call takes this long to land."""

    seconds: float = 1


@dataclass(frozen=True)
class Drop:
    """The connection is cut with no answer."""

    landed: bool = True


@dataclass(eq=False)
class Call:
    method: str
    at: float
    fields: dict = field(default_factory=dict)  # Without uploads, once it is served.
    content_type: str = ""
    status: int = 0  # 0 until it is answered, and for good if it never is.
    post: Post | None = None

    @property
    def uploads(self):
        return self.content_type == "multipart/form-data"

    @property
    def chat(self):
        return str(self.fields.get("chat_id", ""))


def too_many(seconds):
    return Refusal(429, f"Too Many Requests: retry after {seconds}", retry_after=seconds)


class Allowances:
    """Telegram's rates, each with room for a short burst. Only broadcasts share one."""

    def __init__(self, clock):
        self._clock = clock
        self._free_at = {}
        self._shut_until = {}

    def shut(self, chat_id, seconds):
        self._shut_until[chat_id] = self._clock() + seconds

    def spend(self, chat, is_new):
        now = self._clock()
        rates = {chat.id: (1 if chat.kind == "private" else 3, 4)}
        if is_new and now > chat.heard_at + ANSWER_SECONDS:
            rates["broadcasts"] = 1 / 30, 30
        free_at = {key: max(self._free_at.get(key, now), now) + rates[key][0] for key in rates}
        waits = [free_at[key] - now - interval * burst for key, (interval, burst) in rates.items()]
        wait = max(*waits, self._shut_until.get(chat.id, now) - now)
        if wait > 1e-6:
            raise too_many(math.ceil(wait))
        self._free_at |= free_at


class Server:
    def __init__(self, world, servants):
        self.url = ""
        self.token = TOKEN
        self.calls = deque(maxlen=2000)
        self.counts = Counter()  # By method and by status, over the whole run.
        self._world = world
        self._runner = None
        self._methods = {
            re.sub("_([a-z])", lambda found: found[1].upper(), name): method
            for servant in servants
            for name, method in inspect.getmembers(servant, inspect.ismethod)
            if not name.startswith("_")
        }

    async def start(self):
        app = web.Application(client_max_size=60 * 2**20)
        app.router.add_post("/bot{token:[^/]*}/{method}", self._call)
        app.router.add_get("/file/bot{token}/documents/{file}", self._download)
        self._runner = web.AppRunner(
            app, access_log=None, handler_cancellation=True, shutdown_timeout=0.01
        )
        await self._runner.setup()
        # The same port again after a stop, so that an outage can end.
        port = int(self.url.rpartition(":")[2] or 0)
        await web.TCPSite(self._runner, "127.0.0.1", port).start()
        self.url = f"http://127.0.0.1:{self._runner.addresses[0][1]}"

    async def stop(self):
        if self._runner:
            runner, self._runner = self._runner, None
            await runner.cleanup()

    async def _download(self, request):
        if request.match_info["token"] != self.token:
            raise web.HTTPNotFound
        return web.Response(body=self._world.file(request.match_info["file"]).content)

    async def _call(self, request):
        call = Call(request.match_info["method"], time.monotonic(), {}, request.content_type)
        try:
            self._read(call, request, await request.read())
            await self._world.travel(with_file=call.uploads)
            response = await self._answer(call, request)
        except Refusal as refusal:
            response = web.json_response(refusal.body, status=refusal.status)
            if isinstance(refusal, Violation):
                self._world.violations.append(f"{call.method}: {refusal}")
        except ConnectionError:
            raise  # The bot died halfway through its call.
        except Exception as error:
            self._world.violations.append(f"{call.method}: the fake failed with {error!r}")
            raise
        finally:
            for upload in ("photo", "animation", "document"):
                call.fields.pop(upload, None)
            call.fields.get("media", {}).pop("media", None)
        await self._world.travel()
        if request.transport and not request.transport.is_closing():
            call.status = response.status
            self.counts[call.status] += 1
        self._world.changed()
        return response

    def _read(self, call, request, body):
        self.calls.append(call)
        self.counts[call.method] += 1
        token = request.match_info["token"]
        if not re.fullmatch(r"\d+:[\w-]+", token):
            raise Refusal(404, "Not Found")
        if token != self.token:
            raise Refusal(401, "Unauthorized")
        if call.method not in self._methods:
            raise Violation("the fake has no such method")
        call.fields = read_call(call.method, request.headers.get("Content-Type", ""), body)

    async def _answer(self, call, request):
        fault = self._world.fault_for(call)
        if isinstance(fault, Flood):
            if self._world.allowances:
                self._world.allowances.shut(call.chat, fault.seconds)
            if fault.in_upload and call.uploads:
                raise Refusal(400, f"too Many Requests: retry after {fault.seconds}")
            raise too_many(fault.seconds)
        if isinstance(fault, Slow):
            await asyncio.sleep(fault.seconds)
        result = await self._land(call) if getattr(fault, "landed", True) else None
        match fault:
            case Hang(seconds):
                await asyncio.sleep(seconds)
            case Drop() if request.transport:
                request.transport.abort()
            case Failure(status, ""):
                page = f"<h1>{HTTPStatus(status).phrase}</h1>{request.path}"
                return web.Response(status=status, text=page, content_type="text/html")
            case Failure(status, words):
                raise Refusal(status, words)
        return web.json_response({"ok": True, "result": result})

    async def _land(self, call):
        result = self._methods[call.method](call)
        if inspect.isawaitable(result):
            result = await result
        self._world.changed(call.post)
        return result
