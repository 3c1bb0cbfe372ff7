"""Hands interactions to the core, and gives each its answer."""

import asyncio
import logging
from collections.abc import Coroutine, Sequence
from typing import Any

import discord
from cachetools import LRUCache

from bots.core.ports import (
    Command,
    CommandInfo,
    Core,
    DeliveryError,
    Message,
    Place,
    Press,
    Span,
    TryAgain,
)
from bots.discord import rights
from bots.discord.events import event_of, owners_command
from bots.discord.reply import Reply
from bots.discord.tokens import Tokens

log = logging.getLogger(__name__)

_REMEMBERED = 4096
_FINISH_SECONDS = 5.0


class Inbox:
    def __init__(self, tokens: Tokens) -> None:
        self._tokens = tokens
        self._admins: LRUCache[tuple[str, str], bool] = LRUCache(_REMEMBERED)
        self._lacking: LRUCache[str, tuple[str, ...]] = LRUCache(_REMEMBERED)
        self._told: LRUCache[tuple[str, str], tuple[str, ...]] = LRUCache(_REMEMBERED)
        self._handling: dict[asyncio.Task[None], Reply] = {}
        self._attending: dict[asyncio.Task[None], Reply] = {}

    def receive(
        self, core: Core, commands: Sequence[CommandInfo], interaction: discord.Interaction
    ) -> None:
        event = event_of(interaction, commands)
        # An interaction that is delivered twice is already being answered.
        if event is None or self._tokens.answering(event.id):
            return
        lacking = rights.lacking(interaction)
        self._lacking[event.place.chat] = lacking
        self._admins[(event.place.chat, event.sender.id)] = rights.by_admin(interaction)
        hidden = interaction.message is not None and interaction.message.flags.ephemeral
        only_way = hidden or bool(lacking) or not event.place.can_post
        reply = Reply(interaction, only_way=only_way and isinstance(event, Press))
        self._tokens.add(event.id, reply)
        if isinstance(event, Press):
            self._tokens.hold(event.message, reply, hidden=hidden)
        _start(self._attending, reply, reply.attend())
        _start(self._handling, reply, self._handle(core, event, reply, lacking))

    async def receive_text(self, core: Core, message: Any) -> None:
        if command := owners_command(message, core.owners):
            await core.handle(command)

    def is_admin(self, place: Place, user: str) -> bool:
        return bool(self._admins.get((place.chat, user)))

    def lacking(self, place: Place) -> tuple[str, ...]:
        """The rights that the bot lacked at the last interaction there."""
        return self._lacking.get(place.chat) or ()

    async def finish_events(self) -> None:
        if self._handling:
            await asyncio.wait(self._handling, timeout=_FINISH_SECONDS)

    async def close(self) -> None:
        """Acknowledge what is still held back, and take away the placeholders."""
        for reply in self._attending.values():
            reply.hurry()
        if tasks := [*self._handling, *self._attending]:
            _, late = await asyncio.wait(tasks, timeout=_FINISH_SECONDS)
            for task in late:
                task.cancel()

    async def _handle(
        self, core: Core, event: Command | Press, reply: Reply, lacking: tuple[str, ...]
    ) -> None:
        # Without its rights the bot could not keep a new board current. Presses still count.
        if lacking and isinstance(event, Command):
            await _whisper(reply, core.missing_rights(lacking, event.sender.language))
            return
        answer = await core.handle(event)
        if answer.text and not (answer.routine and isinstance(event, Press)):
            await _whisper(reply, answer.text)
        presser = (event.place.chat, event.sender.id)
        if lacking != (self._told.get(presser) or ()):
            self._told[presser] = lacking
            if lacking:
                await reply.hold_back()  # Let the board go first: a first response needs no rights.
                await _whisper(reply, core.missing_rights(lacking, event.sender.language))


async def _whisper(reply: Reply, text: str) -> None:
    message = Message((Span(text),))
    try:
        try:
            await reply.send(message, hidden=True)
        except TryAgain:
            await reply.send(message, hidden=True)
    except DeliveryError as error:
        log.warning("An answer was not delivered: %r", error)


def _start(
    tasks: dict[asyncio.Task[None], Reply], reply: Reply, work: Coroutine[Any, Any, None]
) -> None:
    def finished(task: asyncio.Task[None]) -> None:
        del tasks[task]
        if not task.cancelled() and task.exception():
            log.error("An interaction failed", exc_info=task.exception())

    task = asyncio.create_task(work)
    tasks[task] = reply
    task.add_done_callback(finished)
