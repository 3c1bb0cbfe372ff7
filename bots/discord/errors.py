"""Discord's failures as the core's DeliveryErrors."""

import asyncio
import logging
from collections.abc import AsyncIterator, Callable
from contextlib import asynccontextmanager
from functools import partial
from http import HTTPStatus

import aiohttp
import discord

from bots.core.ports import (
    DeliveryError,
    MessageGone,
    NotPermitted,
    SlowDown,
    TryAgain,
    Unreachable,
)
from bots.discord import rights

log = logging.getLogger(__name__)

CALL_SECONDS = 20.0
# discord.py sleeps through a rate limit. A longer one goes to the core, which can merge edits.
_LONGEST_SLEEP = 3.0
_UNSTATED_WAIT = 60.0

_OLD_MESSAGE_EDITS = 30046  # Messages over an hour old have a cap of their own.
_DMS_OPENED_TOO_FAST = 40003
_NO_ACCESS = 50001
_MISSING_PERMISSION = 50013


class TokenDead(DeliveryError):
    """An interaction can no longer be answered. The channel may still work."""


class AlreadyAnswered(TokenDead):
    """An interaction has had its first response."""


class CannotReply(Unreachable):
    """The bot may not read the channel's history, which a reply needs."""


_BY_CODE: dict[int, type[DeliveryError]] = {
    10003: Unreachable,  # The channel is gone.
    10008: MessageGone,
    10015: TokenDead,
    10062: TokenDead,  # Acknowledged too late.
    _OLD_MESSAGE_EDITS: MessageGone,
    40060: AlreadyAnswered,
    40094: Unreachable,  # Where the bot is absent, an interaction has five follow-ups.
    50007: Unreachable,  # Closed DMs.
    50027: TokenDead,
    50083: MessageGone,  # An archived thread, which a new message reopens.
    50278: Unreachable,  # No server in common.
    160002: CannotReply,
    160005: Unreachable,  # A locked thread.
}


@asynccontextmanager
async def delivery_errors(seconds: float | None = None) -> AsyncIterator[None]:
    """Bound a call to Discord in time, and translate whatever it raises."""
    try:
        async with asyncio.timeout(seconds or CALL_SECONDS):
            yield
    except discord.RateLimited as error:
        raise SlowDown(error.retry_after) from None
    except discord.HTTPException as error:
        raise _translated(error) from None
    except (OSError, aiohttp.ClientError) as error:
        # The error's own text can hold a URL, and in it an interaction's token.
        raise TryAgain(type(error).__name__) from None


def _translated(error: discord.HTTPException) -> DeliveryError:
    if error.code in _BY_CODE:
        return _BY_CODE[error.code](str(error))
    if error.code == _NO_ACCESS:
        return NotPermitted([rights.VIEW_CHANNEL])
    if error.code == _MISSING_PERMISSION:
        return NotPermitted(rights.TO_POST)
    # Discord bans an address that collects many 401s, so those wait too.
    if error.code == _DMS_OPENED_TOO_FAST or error.status in (401, 429):
        return SlowDown(_UNSTATED_WAIT)
    if error.status >= HTTPStatus.INTERNAL_SERVER_ERROR:
        return TryAgain(f"status {error.status}")
    if error.status in (HTTPStatus.FORBIDDEN, HTTPStatus.NOT_FOUND):
        return Unreachable(str(error))
    log.error("Discord refused a request: %s", error)
    return DeliveryError(str(error))


def impatience(on_short_wait: Callable[[], None]) -> aiohttp.TraceConfig:
    """A hook that takes a response from discord.py where its own retries would do harm."""
    hook = aiohttp.TraceConfig()
    hook.on_request_end.append(partial(_cut_retries_short, on_short_wait))
    return hook


async def _cut_retries_short(
    on_short_wait: Callable[[], None],
    _session: object,
    _context: object,
    call: aiohttp.TraceRequestEndParams,
) -> None:
    response = call.response
    if response.status == HTTPStatus.TOO_MANY_REQUESTS:
        await _check_rate_limit(response)
        on_short_wait()
    # A channel message has a nonce and is safe to repeat. A call with an interaction's token
    # has none, and a first response has no time for retries.
    by_token = "Authorization" not in call.headers
    if by_token and response.status >= HTTPStatus.INTERNAL_SERVER_ERROR:
        response.release()
        raise TryAgain(f"status {response.status}")


async def _check_rate_limit(response: aiohttp.ClientResponse) -> None:
    await response.read()
    # A ban by the proxy in front of Discord comes as a web page.
    body = await response.json() if response.content_type == "application/json" else {}
    if body.get("code") == _OLD_MESSAGE_EDITS:
        raise MessageGone("too many edits to old messages")
    wait = float(body.get("retry_after", response.headers.get("Retry-After", _UNSTATED_WAIT)))
    if wait > _LONGEST_SLEEP:
        raise SlowDown(wait)
