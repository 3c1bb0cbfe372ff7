"""The fake Discord's gateway: sessions, shards, and resuming with a replay."""

import asyncio
import json
import time
import zlib
from collections import OrderedDict, deque
from contextlib import suppress

from aiohttp import WSMsgType, web

from tests.fakes.discord_model import APPLICATION, BOT, server_json, user_json

DISPATCH, HEARTBEAT, IDENTIFY, RESUME, RECONNECT, INVALID, HELLO, ACK = 0, 1, 2, 6, 7, 9, 10, 11
GUILDS_INTENT, DMS_INTENT = 1, 1 << 12
PRIVILEGED_INTENTS = 1 << 1 | 1 << 8 | 1 << 15
BAD_SEQUENCE, SESSION_TIMED_OUT = 4007, 4009
KEPT_SESSIONS = 32
KEPT_FRAMES = 128


def compressor(method):
    """One stream for a whole connection, flushed after each frame."""
    if method == "zlib-stream":
        stream, flush = zlib.compressobj(), zlib.Z_SYNC_FLUSH
    else:  # discord.py asks for zstd-stream wherever it finds one of these.
        try:
            from compression.zstd import ZstdCompressor

            stream, flush = ZstdCompressor(), ZstdCompressor.FLUSH_BLOCK
        except ImportError:
            from zstandard import COMPRESSOBJ_FLUSH_BLOCK, ZstdCompressor

            stream, flush = ZstdCompressor().compressobj(), COMPRESSOBJ_FLUSH_BLOCK
    return lambda frame: stream.compress(frame.encode()) + stream.flush(flush)


class _Wire:
    """Frames travel side by side, and arrive in their order."""

    def __init__(self, travel):
        self._travel = travel
        self._under_way = asyncio.Queue()

    def put_nowait(self, frame):
        self._under_way.put_nowait((asyncio.ensure_future(self._travel()), frame))

    async def get(self):
        journey, frame = await self._under_way.get()
        await journey
        return frame


class Link:
    """One connection. Its frames go out in order, and a number among them closes it."""

    def __init__(self, transport, travel):
        self.transport = transport
        self.frames = _Wire(travel)
        self.session = None
        self.stalled = False

    def send(self, op, data=None):
        self.frames.put_nowait(json.dumps({"op": op, "d": data}))

    async def write(self, socket, compress):
        with suppress(ConnectionError):
            while isinstance(frame := await self.frames.get(), str):
                if not self.stalled:
                    await (
                        socket.send_bytes(compress(frame)) if compress else socket.send_str(frame)
                    )
            await socket.close(code=frame)


class Session:
    def __init__(self, id, shard, intents):
        self.id = id
        self.hears_of_servers = bool(intents & GUILDS_INTENT)
        self.hears_dms = bool(intents & DMS_INTENT)
        self.ended_with = None
        self.shard, self.shard_count = shard
        self.link = None
        self.sequence = 0
        self.sent = deque(maxlen=KEPT_FRAMES)

    def serves(self, chat):
        return self.shard == (int(chat.server or 0) >> 22) % self.shard_count

    def dispatch(self, name, data):
        self.sequence += 1
        frame = json.dumps({"op": DISPATCH, "t": name, "s": self.sequence, "d": data})
        self.sent.append((self.sequence, frame))
        self.link.frames.put_nowait(frame)


class Gateway:
    """`down` refuses connections, and `close_logins_with` is a close code for every login."""

    def __init__(self, world):
        self.world = world
        self.down = False
        self.close_logins_with = None
        self.attempts = deque(maxlen=1000)  # When each connection was tried.
        self.logins = 0
        self.resumes = 0
        self._links = set()
        self._sessions = OrderedDict()

    @property
    def sessions(self):
        """Those that are connected."""
        return [link.session for link in self._links if link.session]

    def stall(self):
        """Frames are lost on their way from now on, until the connection is dropped."""
        for link in self._links:
            link.stalled = True

    def drop(self, *, resumable=True):
        for link in list(self._links):
            self._detach(link)
            link.transport.abort()
        if not resumable:
            self._sessions.clear()

    def ask_to_reconnect(self):
        for link in list(self._links):
            self._detach(link)
            link.send(RECONNECT)

    def close(self, code):
        for link in list(self._links):
            if link.session and code in (BAD_SEQUENCE, SESSION_TIMED_OUT):
                link.session.ended_with = code
            self._detach(link)
            link.frames.put_nowait(code)

    def announce(self, chat, server, name="GUILD_CREATE"):
        for session in self.sessions:
            if session.serves(chat) and session.hears_of_servers:
                session.dispatch(name, server)

    async def serve(self, request):
        self.attempts.append(time.monotonic())
        self.world.changed()
        if self.down:
            return web.Response(status=503)
        socket = web.WebSocketResponse(compress=False)
        await socket.prepare(request)
        link = Link(request.transport, self.world.travel)
        self._links.add(link)
        method = request.query.get("compress")
        writer = asyncio.create_task(link.write(socket, method and compressor(method)))
        link.send(HELLO, {"heartbeat_interval": 41250})
        try:
            async for frame in socket:
                if frame.type is WSMsgType.TEXT:
                    self._read(link, json.loads(frame.data))
        finally:
            writer.cancel()
            self._detach(link)
            self._links.discard(link)
            self.world.changed()
        return socket

    def _detach(self, link):
        if session := link.session:
            link.session = session.link = None
            self.world.excuse(session)

    def _read(self, link, frame):
        if frame["op"] == HEARTBEAT:
            link.send(ACK)
        elif frame["op"] not in (IDENTIFY, RESUME):
            self.world.violations.append(f"gateway: unexpected op {frame['op']}")
        elif frame["d"]["token"] != self.world.token:
            link.frames.put_nowait(4004)
        elif frame["op"] == IDENTIFY:
            self._identify(link, frame["d"])
        else:
            self._resume(link, frame["d"])
        self.world.changed()

    def _identify(self, link, data):
        self.logins += 1
        shard = data.get("shard", [0, 1])
        if data["intents"] & PRIVILEGED_INTENTS or not 0 <= shard[0] < shard[1]:
            self.world.violations.append(f"gateway: intents {data['intents']}, shard {shard}")
            link.frames.put_nowait(4014 if data["intents"] & PRIVILEGED_INTENTS else 4010)
            return
        if self.close_logins_with:
            link.frames.put_nowait(self.close_logins_with)
            return
        session = Session(f"session-{self.logins}", shard, data["intents"])
        self._sessions[session.id] = session
        if len(self._sessions) > KEPT_SESSIONS:
            self._sessions.popitem(last=False)
        link.session, session.link = session, link
        servers = [channels for channels in self.world.servers() if session.serves(channels[0])]
        ready = {
            "v": 10,
            "user": user_json(BOT),
            "guilds": [{"id": channels[0].server, "unavailable": True} for channels in servers],
            "session_id": session.id,
            "resume_gateway_url": self.world.gateway_url,
            "shard": shard,
            "application": {"id": APPLICATION, "flags": 0},
        }
        session.dispatch("READY", ready)
        for channels in servers if session.hears_of_servers else ():
            session.dispatch("GUILD_CREATE", server_json(channels) | {"unavailable": False})
        self.world.flush()

    def _resume(self, link, data):
        session = self._sessions.get(data["session_id"])
        if session and session.ended_with:
            link.frames.put_nowait(session.ended_with)
            return
        if session is None or session.sequence - data["seq"] > KEPT_FRAMES:
            link.send(INVALID, False)
            return
        self.resumes += 1
        if session.link:
            self._detach(session.link)
        link.session, session.link = session, link
        for sequence, frame in session.sent:
            if sequence > data["seq"]:
                link.frames.put_nowait(frame)
        self.world.flush()
        session.dispatch("RESUMED", {})
