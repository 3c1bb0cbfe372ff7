"""One interaction's side of the conversation: its first response, and all that its token can do.

The first response is held back for a moment, so that the core's message or edit can be that
response and a press costs one call.
"""

import asyncio
import logging
import time
from collections.abc import AsyncIterator, Awaitable, Callable
from contextlib import asynccontextmanager, suppress
from enum import Enum, auto

import discord

from bots.core.ports import DeliveryError, Message, MessageGone, TryAgain
from bots.discord.content import for_editing, for_sending
from bots.discord.errors import AlreadyAnswered, TokenDead, delivery_errors
from bots.discord.places import is_ephemeral, place_of

log = logging.getLogger(__name__)

# Discord allows 3 s for the first response, the way there and back included.
HOLD_SECONDS = 1.0
RESPONSE_SECONDS = 3.0
THINKING_SECONDS = 60.0
TOKEN_SECONDS = 14.5 * 60
_QUICK_UPLOAD_BYTES = 300_000
_RETRY_PAUSES = (0.2, 0.5)

_Receipt = discord.InteractionCallbackResponse[discord.Client]


class _Stage(Enum):
    WAITING = auto()
    THINKING = auto()  # A placeholder that everyone sees is waiting to be filled.
    THINKING_HIDDEN = auto()
    ANSWERED = auto()
    DEAD = auto()


def _thinking(hidden: bool) -> _Stage:
    return _Stage.THINKING_HIDDEN if hidden else _Stage.THINKING


class Reply:
    """Methods raise TokenDead when the interaction cannot do what is asked.

    A press that is answered by a new message can no longer edit the pressed one. `only_way` says
    that nothing else could edit it either, so the first response is kept for that.
    """

    def __init__(self, interaction: discord.Interaction, *, only_way: bool) -> None:
        place = place_of(interaction)
        self.chat = place.chat
        self._always_hidden = is_ephemeral(place)
        self.user = str(interaction.user.id)
        self._original = str(interaction.message.id) if interaction.message else ""
        self._is_press = bool(self._original)
        # This object is kept for minutes, and the message is most of it.
        interaction.message = None
        self._interaction = interaction
        self._only_way = only_way
        self._expires = time.monotonic() + TOKEN_SECONDS
        self._stage = _Stage.WAITING
        self._unconfirmed: set[_Stage] = set()  # Stages set by responses that may have arrived.
        self._follow_ups: set[str] = set()
        self._lock = asyncio.Lock()
        self._settled = asyncio.Event()

    def reaches(self, message_id: str) -> bool:
        return self._live and (message_id == self._original or message_id in self._follow_ups)

    def hurry(self) -> None:
        """No message is coming, so acknowledge now and take any placeholder away."""
        self._settled.set()

    async def hold_back(self) -> None:
        """Give the core's message or edit its chance to be the first response."""
        await self._wait(HOLD_SECONDS)

    async def attend(self) -> None:
        """See that the interaction is acknowledged in time, and is not left thinking."""
        try:
            await self.hold_back()
            await self._insist(self._acknowledge)
            await self._wait(THINKING_SECONDS)
            await self._insist(self._clear_placeholder)
        except DeliveryError as error:
            log.warning("An interaction went unanswered: %r", error)

    async def send(self, message: Message, *, hidden: bool) -> str:
        async with self._lock:
            if self._stage is _Stage.WAITING:
                if self._only_way or _is_heavy(message):
                    await self._defer(hidden=hidden)
                elif sent := await self._respond_with(message, hidden):
                    return sent
            # Filling a placeholder keeps its audience and notifies nobody.
            if self._stage is _thinking(hidden) and (hidden or not message.ping):
                with suppress(MessageGone):
                    return await self._fill_placeholder(message)
            await self._clear_placeholder()
            return await self._follow_up(message, hidden)

    async def edit(self, message_id: str, message: Message) -> None:
        async with self._lock:
            self._require(message_id)
            if self._stage is _Stage.WAITING:
                if _is_heavy(message):
                    await self._defer()
                elif await self._update_with(message):
                    return
                self._require(message_id)
            async with self._call():
                if message_id == self._original:
                    await self._interaction.edit_original_response(**for_editing(message))
                else:
                    webhook = self._interaction.followup
                    await webhook.edit_message(int(message_id), **for_editing(message))

    async def remove(self, message_id: str) -> None:
        async with self._lock:
            await self._acknowledge()
            self._require(message_id)
            async with self._call():
                if message_id == self._original:
                    await self._interaction.delete_original_response()
                else:
                    await self._interaction.followup.delete_message(int(message_id))

    @property
    def _live(self) -> bool:
        return self._stage is not _Stage.DEAD and time.monotonic() < self._expires

    @property
    def _has_placeholder(self) -> bool:
        return self._stage in (_Stage.THINKING, _Stage.THINKING_HIDDEN)

    def _require(self, message_id: str) -> None:
        if not self.reaches(message_id):
            raise TokenDead("the token does not reach that message")

    def _enter(self, stage: _Stage) -> None:
        self._stage = stage
        if self._has_placeholder:
            self._original = ""
        else:
            self._settled.set()

    async def _wait(self, seconds: float) -> None:
        with suppress(TimeoutError):
            async with asyncio.timeout(seconds):
                await self._settled.wait()

    async def _insist(self, step: Callable[[], Awaitable[None]]) -> None:
        for pause in _RETRY_PAUSES:
            with suppress(TryAgain):
                async with self._lock:
                    return await step()
            await asyncio.sleep(pause)
        async with self._lock:
            return await step()

    @asynccontextmanager
    async def _call(self, seconds: float | None = None) -> AsyncIterator[None]:
        if not self._live:
            raise TokenDead("the token has expired")
        try:
            async with delivery_errors(seconds):
                yield
        except AlreadyAnswered:
            # If exactly one of our responses may have arrived, it did. Otherwise give up.
            self._enter(self._unconfirmed.pop() if len(self._unconfirmed) == 1 else _Stage.DEAD)
            raise
        except TokenDead:
            self._enter(_Stage.DEAD)
            raise

    # The first response

    async def _acknowledge(self) -> None:
        if self._stage is _Stage.WAITING:
            await self._defer()

    async def _defer(self, *, hidden: bool = False) -> None:
        hidden = hidden or self._always_hidden
        stage = _Stage.ANSWERED if self._is_press else _thinking(hidden)
        if await self._respond(lambda: self._interaction.response.defer(ephemeral=hidden), stage):
            self._enter(stage)

    async def _update_with(self, message: Message) -> bool:
        response = self._interaction.response
        if await self._respond(
            lambda: response.edit_message(**for_editing(message)), _Stage.ANSWERED
        ):
            self._enter(_Stage.ANSWERED)
            return True
        return False

    async def _respond_with(self, message: Message, hidden: bool) -> str:
        # If this arrives but we never hear so, the core's retry edits it like a placeholder.
        response = self._interaction.response
        receipt = await self._respond(
            lambda: response.send_message(**for_sending(message), ephemeral=hidden),
            _thinking(hidden),
        )
        if receipt is None:
            return ""
        self._original = str(receipt.message_id)
        self._enter(_Stage.ANSWERED)
        return self._original

    async def _respond(
        self, call: Callable[[], Awaitable[_Receipt | None]], if_landed: _Stage
    ) -> _Receipt | None:
        """Give the first response. None if there turns out to have been one."""
        try:
            async with self._call(RESPONSE_SECONDS):
                return await call()
        except AlreadyAnswered:
            return None
        except TryAgain:
            self._unconfirmed.add(if_landed)
            raise

    # After it

    async def _fill_placeholder(self, message: Message) -> str:
        async with self._call():
            filled = await self._interaction.edit_original_response(**for_editing(message))
        self._original = str(filled.id)
        self._enter(_Stage.ANSWERED)
        return self._original

    async def _clear_placeholder(self) -> None:
        if not self._has_placeholder:
            return
        # Edit it first, or Discord would put the next follow-up in its place, shown to its readers.
        with suppress(MessageGone):
            async with self._call():
                await self._interaction.edit_original_response(content="…")
                await self._interaction.delete_original_response()
        self._enter(_Stage.ANSWERED)

    async def _follow_up(self, message: Message, hidden: bool) -> str:
        async with self._call():
            sent: discord.WebhookMessage = await self._interaction.followup.send(
                **for_sending(message), ephemeral=hidden, wait=True
            )
        self._follow_ups.add(str(sent.id))
        return str(sent.id)


def _is_heavy(message: Message) -> bool:
    """Whether its upload could outlast the time for a first response."""
    return message.attachment is not None and len(message.attachment.content) > _QUICK_UPLOAD_BYTES
