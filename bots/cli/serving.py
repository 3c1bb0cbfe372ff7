"""Runs the core and its adapters in one loop, until told to stop."""

import asyncio
import logging
import signal
import sys
from collections.abc import Sequence
from contextlib import AsyncExitStack, closing
from functools import partial

from aiohttp import web

from bots.cli.disks import danger_to
from bots.cli.logs import set_up_logging
from bots.cli.monitoring import frame_routes, listening
from bots.cli.prefixes import with_and_without_prefix
from bots.cli.settings import BadSetting, Settings
from bots.cli.starting import is_local
from bots.core.app import Barpoint
from bots.core.chat.sweeper import every
from bots.core.ports import Adapter, BadToken
from bots.core.runtime.clock import Clock
from bots.core.runtime.executors import shorten_turns
from bots.core.runtime.memory import share_one_heap, start_collecting, trim_heap
from bots.web.site import touch_routes
from storage.database import Database
from storage.db.connecting import StorageError, sqlite_file

if sys.platform == "win32":
    from asyncio import run
else:
    from uvloop import run

logger = logging.getLogger("barpoint")

_STOP_SIGNALS = (signal.SIGTERM, signal.SIGINT)
_TRIM_SECONDS = 20


def serve(settings: Settings, command: str | None, local_port: int) -> int:
    local = is_local(settings, command)
    set_up_logging(settings.secrets, logging.WARNING if local else logging.INFO)
    share_one_heap()
    url = settings.database_url.get_secret_value()
    try:
        if not local and (file := sqlite_file(url)) and (danger := danger_to(file)):
            raise BadSetting(" ".join(danger))
        with closing(Database(url)) as database:
            database.migrate()
            if command == "migrate":
                print("The database is up to date.")
            elif local:
                run(_run_local(settings, database, local_port))
            else:
                run(_run_bots(settings, database))
    except (BadToken, StorageError) as error:
        print(error, file=sys.stderr)
        return 1
    return 0


# Each adapter is imported only if it is used, since its library costs start-up time and memory.


async def _run_local(settings: Settings, database: Database, port: int) -> None:
    from bots.local.adapter import LocalAdapter

    adapter, clock = LocalAdapter(port), Clock(paced=settings.barpoint_pacing)

    async def announce() -> None:
        print(f"Play at {await adapter.address()} (Ctrl+C stops it)", flush=True)

    announcement = asyncio.create_task(announce())
    try:
        await _run(Barpoint(database, [adapter], clock, owners=settings.barpoint_owners), [adapter])
    except OSError:
        raise BadSetting(f"Port {port} is in use: try `barpoint local --port 0`.") from None
    finally:
        announcement.cancel()


async def _run_bots(settings: Settings, database: Database) -> None:
    adapters: list[Adapter] = []
    routes: list[web.RouteDef] = []
    if settings.telegram_token:
        from bots.telegram.adapter import TelegramAdapter

        token = settings.telegram_token.get_secret_value()
        telegram = TelegramAdapter(
            token,
            settings.telegram_api_url,
            settings.telegram_webhook_url,
            settings.barpoint_public_url,
        )
        adapters.append(telegram)
        routes += telegram.routes()
    if settings.discord_token:
        from bots.discord.adapter import DiscordAdapter

        adapters.append(
            DiscordAdapter(
                settings.discord_token.get_secret_value(),
                settings.discord_api_url,
                settings.discord_gateway_url,
                settings.discord_shard_ids,
                settings.discord_shard_count,
                paced=settings.barpoint_pacing,
            )
        )
    core = Barpoint(
        database,
        adapters,
        Clock(paced=settings.barpoint_pacing),
        processes=True,
        public_url=settings.barpoint_public_url,
        owners=settings.barpoint_owners,
    )
    if public := settings.barpoint_public_url:
        routes += with_and_without_prefix(frame_routes(core) + touch_routes(core, public), public)
    async with AsyncExitStack() as stack:
        if settings.port:
            host, key = settings.bind_host, settings.barpoint_metrics_token
            server = listening(core, settings.port, routes, host=host, metrics_token=key)
            await stack.enter_async_context(server)
        await _run(core, adapters)


async def _run(core: Barpoint, adapters: Sequence[Adapter]) -> None:
    start_collecting()
    shorten_turns()
    stop = _stop_on_signal()
    serving = asyncio.create_task(_serve_all(core, adapters))
    trimming = every(_TRIM_SECONDS, partial(asyncio.to_thread, trim_heap))
    tasks = [serving, *map(asyncio.create_task, (core.run(), trimming, stop.wait()))]
    try:
        done, _pending = await asyncio.wait(tasks, return_when=asyncio.FIRST_COMPLETED)
        for task in done:
            task.result()
    finally:
        for task in tasks:
            task.cancel()
        await asyncio.gather(*tasks, return_exceptions=True)
        await core.close()
        await asyncio.gather(*(adapter.close() for adapter in adapters), return_exceptions=True)


def _stop_on_signal() -> asyncio.Event:
    """Hosts repeat the signal. The loop's own handlers end with it, before we have finished."""
    loop, stop = asyncio.get_running_loop(), asyncio.Event()

    def on_signal(*_: object) -> None:
        for number in _STOP_SIGNALS:
            signal.signal(number, signal.SIG_IGN)
        if not loop.is_closed():
            loop.call_soon_threadsafe(stop.set)

    for number in _STOP_SIGNALS:
        signal.signal(number, on_signal)
    return stop


async def _serve_all(core: Barpoint, adapters: Sequence[Adapter]) -> None:
    """One platform's failure leaves the other playing. The last one's is raised."""
    running = set(adapters)

    async def serve_one(adapter: Adapter) -> None:
        try:
            await adapter.serve(core)
        except Exception as error:
            running.remove(adapter)
            if not running:
                raise
            trace = None if isinstance(error, BadToken) else error
            logger.error("%s The other platform plays on.", error, exc_info=trace)

    # Errors are collected first, so that a stop waits for every adapter to finish.
    for outcome in await asyncio.gather(*map(serve_one, adapters), return_exceptions=True):
        if outcome:
            raise outcome
