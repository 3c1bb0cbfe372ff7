"""Telegram as the core sees it, and the connection's life from logging in to stopping."""

import asyncio
import logging
from collections.abc import Awaitable, Callable
from dataclasses import replace

from aiohttp import web
from telegram.error import InvalidToken, RetryAfter, TelegramError

from bots.core.ports import Address, BadToken, Core, Message, Pace, Place, Traits, Unreachable, User
from bots.telegram.client import Client
from bots.telegram.errors import retry_after, says, translated
from bots.telegram.events import PLATFORM, is_inline
from bots.telegram.inbox import KINDS, Inbox
from bots.telegram.menus import register_menus
from bots.telegram.mini_apps import can_open, visitor
from bots.telegram.outbox import Outbox
from bots.telegram.polling import PATIENCE_SECONDS, Poller
from bots.telegram.webhook import Webhook

log = logging.getLogger(__name__)

FIRST_PAUSE = 0.25
LONGEST_PAUSE = 30.0
HEARTBEAT_SECONDS = 4.0
SUPERGROUP_BASE = -1_000_000_000_000


class TelegramAdapter:
    name = PLATFORM
    traits = Traits(
        caption=1024,
        text=4096,
        rows=21,
        keys_per_row=8,
        private_pace=Pace(1, 3),
        group_pace=Pace(3, 3),
        overall_pace=Pace(1 / 30, 15),
        alt_text=False,
        group_games=3,
        mini_apps=True,
    )

    def __init__(
        self,
        token: str,
        api_url: str | None = None,
        webhook_url: str | None = None,
        public_url: str = "",
    ) -> None:
        self.online = False
        self._token = token.strip()
        self._client = Client(token, api_url)
        self._outbox = Outbox(self._client)
        self._webhook = Webhook(webhook_url, token) if webhook_url else None
        self._public_url = public_url
        self._username = ""
        self._has_main_app = False

    def routes(self) -> list[web.RouteDef]:
        return self._webhook.routes() if self._webhook else []

    async def serve(self, core: Core) -> None:
        await self._insist(self._client.get_me)
        me = self._client.bot
        self._username, self._has_main_app = self._client.username, bool(me.has_main_web_app)
        self.traits = replace(self.traits, inline=bool(me.supports_inline_queries))
        inbox = Inbox(self._client, core)
        menus = asyncio.create_task(register_menus(self._client, core, self._public_url))
        try:
            await (self._listen(self._webhook, inbox) if self._webhook else self._poll(inbox))
        finally:
            menus.cancel()

    async def close(self) -> None:
        await self._client.request.shutdown()

    async def _poll(self, inbox: Inbox) -> None:
        poller = Poller(self._client, inbox)
        try:
            await inbox.open()
            await self._insist(self._client.delete_webhook)
            while True:
                # After an outage the first poll does not wait, so that its end is seen at once.
                await self._insist(lambda: poller.poll(wait=self.online))
                self.online = True
        finally:
            self.online = False
            await inbox.finish()
            await poller.confirm()

    async def _listen(self, webhook: Webhook, inbox: Inbox) -> None:
        """The webhook is left set on stopping, for the other processes and the next one."""
        try:
            await inbox.open()
            webhook.inbox = inbox
            await self._insist(
                lambda: self._client.set_webhook(
                    webhook.url, allowed_updates=KINDS, secret_token=webhook.secret
                )
            )
            self.online = True
            while True:
                # Without a call now and then, a broken webhook would look like a quiet hour.
                await asyncio.sleep(HEARTBEAT_SECONDS)
                await self._insist(lambda: self._check(webhook))
        finally:
            self.online = False
            webhook.inbox = None
            await inbox.finish()

    async def _check(self, webhook: Webhook) -> None:
        info = await self._client.get_webhook_info(read_timeout=PATIENCE_SECONDS)
        trouble = webhook.trouble(info)
        if trouble and self.online:
            log.warning("Telegram's updates are not arriving. %s", trouble)
        self.online = not trouble

    async def _insist(self, call: Callable[[], Awaitable[object]]) -> None:
        pause = FIRST_PAUSE
        while True:
            try:
                await call()
            except TelegramError as error:
                self.online = False
                # A 404 means a malformed token before we have logged in, and an outage afterwards.
                if isinstance(error, InvalidToken) and (
                    not self._username or says(error, "unauthorized")
                ):
                    raise BadToken(
                        "Telegram refused the token: check TELEGRAM_TOKEN with @BotFather."
                    ) from None
                wait = retry_after(error) if isinstance(error, RetryAfter) else pause
                log.warning("Trying Telegram again in %g s: %s", wait, error)
            else:
                return
            await asyncio.sleep(wait)
            pause = min(2 * pause, LONGEST_PAUSE)

    async def send(self, address: Address, message: Message) -> str:
        return await self._outbox.send(address, message)

    async def edit(self, address: Address, message_id: str, message: Message) -> None:
        await self._outbox.edit(address, message_id, message)

    async def remove(self, address: Address, message_id: str) -> None:
        await self._outbox.remove(address, message_id)

    async def private_place(self, user: str) -> Place:
        return Place(PLATFORM, user, private=True)

    async def is_admin(self, place: Place, user: User) -> bool:
        if place.one_reader or user.anonymous or is_inline(place):
            return user.id == place.chat  # Only an admin can speak as the chat itself.
        with translated():  # Asking about one member works only where the bot is an admin.
            admins = await self._client.get_chat_administrators(int(place.chat))
        return any(str(admin.user.id) == user.id for admin in admins)

    async def leave(self, chat: str) -> None:
        if not chat.startswith("-"):
            raise Unreachable("that id is a person's")
        with translated():
            await self._client.leave_chat(int(chat))

    def home_link(self) -> str | None:
        return f"https://t.me/{self._username}" if self._username else None

    def start_link(self, payload: str) -> str | None:
        return f"https://t.me/{self._username}?start={payload}" if self._username else None

    def opens_in_app(self, url: str) -> bool:
        return can_open(url)

    def app_link(self, payload: str) -> str | None:
        return f"https://t.me/{self._username}?startapp={payload}" if self._has_main_app else None

    def vouched_for(self, credential: str, now: float) -> tuple[User, str] | None:
        return visitor(credential, self._token, now)

    def message_link(self, place: Place, message_id: str) -> str | None:
        if is_inline(place):
            return None
        inner_id = SUPERGROUP_BASE - int(place.chat)
        if inner_id <= 0:
            return None  # Only supergroups and channels have links.
        topic = f"{place.topic}/" if place.topic else ""
        return f"https://t.me/c/{inner_id}/{topic}{message_id}"

    def command(self, name: str, place: Place) -> str:
        return f"/{name}" if place.one_reader or not self._username else f"/{name}@{self._username}"
