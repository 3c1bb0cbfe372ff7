"""Keeps this process's shards connected.

discord.py speaks the protocol, but its own loops log in again every 5 s for as long as Discord
drops them, and 1,000 logins in a day reset the token. So the pauses are ours.
"""

import asyncio
import logging
import math
import time
from collections import defaultdict
from collections.abc import Iterator, Sequence
from contextlib import suppress
from dataclasses import dataclass
from http import HTTPStatus

import aiohttp
import discord
from discord.gateway import DiscordWebSocket, ReconnectWebSocket
from yarl import URL

from bots.core.ports import BadToken, DeliveryError
from bots.discord.client import Client

log = logging.getLogger(__name__)

FIRST_PAUSE = 1.0
LONGEST_PAUSE = 180.0
LOGIN_GAP = 5.0  # Discord's least gap between logins of shards in one lane (rate-limit bucket).
LOGIN_INTERVAL = 300.0  # 288 a day.
_LOGIN_BURST = 5
_FEW_LOGINS_LEFT = 500
_CONNECT_SECONDS = 30.0
_CLOSE_SECONDS = 2.0
_END_SESSION = 1000
_KEEP_SESSION = 4000
_AUTHENTICATION_FAILED = 4004
_SESSION_LOST = (4007, 4009)  # A sequence number that it does not know, and a timeout.

_OUTAGES = (
    OSError,
    aiohttp.ClientError,
    discord.DiscordException,
    DeliveryError,
    ReconnectWebSocket,
)
BAD_TOKEN = "Discord refused DISCORD_TOKEN: copy it again from the Developer Portal's Bot page."


def pauses() -> Iterator[float]:
    pause = FIRST_PAUSE
    while True:
        yield pause
        pause = min(2 * pause, LONGEST_PAUSE)


def log_outage(what: str, error: Exception, pause: float) -> None:
    unforeseen = None if isinstance(error, _OUTAGES) else error
    reason = f"{type(error).__name__} {error}".strip()
    log.warning("%s is down (%s); next try in %g s", what, reason, pause, exc_info=unforeseen)


class LoginBudget:
    """A few logins for each shard at once, then one every LOGIN_INTERVAL."""

    def __init__(self) -> None:
        self._paid_off = 0.0

    def wait(self, now: float, shards: int) -> float:
        return max(0.0, self._paid_off - now - (_LOGIN_BURST * shards - 1) * LOGIN_INTERVAL)

    def spend(self, now: float) -> None:
        self._paid_off = max(self._paid_off, now) + LOGIN_INTERVAL


@dataclass(slots=True)
class _Shard:
    id: int
    lane: int
    up: bool = False
    socket: DiscordWebSocket | None = None  # The last one, which knows the session to resume.

    async def disconnect(self, code: int) -> None:
        self.up = False
        if self.socket:
            with suppress(TimeoutError):
                async with asyncio.timeout(_CLOSE_SECONDS):
                    await self.socket.close(code)


class Gateway:
    def __init__(
        self, url: str | None, shard_ids: Sequence[int] | None, shard_count: int | None
    ) -> None:
        if shard_ids and not (shard_count and all(0 <= id < shard_count for id in shard_ids)):
            raise ValueError("Shard ids need a shard count, and run from 0 to one below it.")
        self._proxy = URL(url) if url else None
        self._shard_ids = shard_ids
        self._shard_count = shard_count
        self._shards: list[_Shard] = []
        self._budget = LoginBudget()
        self._logging_in = asyncio.Lock()
        self._lane_free: defaultdict[int, float] = defaultdict(float)

    @property
    def online(self) -> bool:
        return bool(self._shards) and all(shard.up for shard in self._shards)

    def serves(self, server: str) -> bool:
        """Whether the server's interactions come to this process."""
        if not (self._shard_ids and self._shard_count):
            return True
        return (int(server or 0) >> 22) % self._shard_count in self._shard_ids

    async def run(self, client: Client) -> None:
        """Ends only by raising: BadToken, or any other error if it is to be run again."""
        advised, url, lanes, logins_left = await self._advice(client)
        count = self._shard_count or advised
        client.count_shards(count)
        ids = self._shard_ids or range(count)
        self._shards = [_Shard(id, lane=id % lanes) for id in ids]
        if logins_left < _FEW_LOGINS_LEFT:
            # Our own count of logins is lost at each crash, so go by Discord's.
            pause = LOGIN_INTERVAL * count
            log.warning("Few Discord logins are left today; waiting %.0f s", pause)
            await asyncio.sleep(pause)
        try:
            async with asyncio.TaskGroup() as group:
                for shard in self._shards:
                    group.create_task(self._keep(client, shard, url))
        except ExceptionGroup as errors:
            raise errors.exceptions[0] from None
        finally:
            await asyncio.gather(*(shard.disconnect(_END_SESSION) for shard in self._shards))

    async def _advice(self, client: Client) -> tuple[int, URL, int, float]:
        """How many shards, where, how many may log in at once, and the logins left today."""
        try:
            shards, url, limits = await client.http.get_bot_gateway()
        except discord.GatewayNotFound as error:
            status = getattr(error.__cause__, "status", 0)
            # A REST proxy may not serve this route, and a gateway proxy makes it needless.
            if self._proxy and status // 100 == 4 and status != HTTPStatus.UNAUTHORIZED:
                return 1, self._proxy, 1, math.inf
            raise
        return shards, self._proxy or URL(url), limits["max_concurrency"], limits["remaining"]

    async def _keep(self, client: Client, shard: _Shard, url: URL) -> None:
        waits = pauses()
        while True:
            try:
                await self._listen(client, shard, url)
            except discord.ConnectionClosed as error:
                if error.code == _AUTHENTICATION_FAILED:
                    raise BadToken(BAD_TOKEN) from None
                raise
            except Exception as error:
                if shard.up:
                    waits = pauses()
                # Resume quickly, because a press made meanwhile must be answered within 3 s.
                pause = FIRST_PAUSE / 10 if shard.up else next(waits)
                log_outage(f"Discord shard {shard.id}", error, pause)
            await shard.disconnect(_KEEP_SESSION)
            await asyncio.sleep(pause)

    async def _listen(self, client: Client, shard: _Shard, url: URL) -> None:
        # Try to resume a session only once, since its server may be what failed.
        last, shard.socket = shard.socket, None
        if last and last.session_id and last.socket.close_code not in _SESSION_LOST:
            socket = await self._resume(client, shard, last)
        else:
            socket = await self._log_in(client, shard, url)
        shard.socket = socket
        socket._discord_parsers = client.event_parsers()
        greetings = [socket.wait_for(event, lambda _: True) for event in ("READY", "RESUMED")]
        while True:
            await socket.poll_event()
            shard.up = shard.up or any(greeting.done() for greeting in greetings)

    async def _resume(
        self, client: Client, shard: _Shard, last: DiscordWebSocket
    ) -> DiscordWebSocket:
        async with asyncio.timeout(_CONNECT_SECONDS):
            return await DiscordWebSocket.from_client(
                client,
                gateway=self._proxy or last.gateway,
                shard_id=shard.id,
                resume=True,
                session=last.session_id,
                sequence=last.sequence,
            )

    async def _log_in(self, client: Client, shard: _Shard, url: URL) -> DiscordWebSocket:
        async with self._logging_in:
            now = time.monotonic()
            wait = self._budget.wait(now, len(self._shards))
            await asyncio.sleep(max(wait, self._lane_free[shard.lane] - now))
            async with asyncio.timeout(_CONNECT_SECONDS):
                socket = await DiscordWebSocket.from_client(
                    client, initial=True, gateway=url, shard_id=shard.id
                )
            self._budget.spend(time.monotonic())
            self._lane_free[shard.lane] = time.monotonic() + LOGIN_GAP
            return socket
