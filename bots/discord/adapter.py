"""Discord as the core sees it. A message goes by an interaction's token if one will do."""

import asyncio
from collections.abc import AsyncIterator, Iterator, Sequence
from contextlib import asynccontextmanager, contextmanager, nullcontext, suppress
from functools import partial

import discord

from bots.core.ports import (
    Address,
    BadToken,
    Core,
    Elsewhere,
    Message,
    MessageGone,
    NotPermitted,
    Place,
    SlowDown,
    Traits,
    TryAgain,
    Unreachable,
    User,
)
from bots.discord.allowance import Allowance
from bots.discord.client import Client, use_api
from bots.discord.commands import slash_commands
from bots.discord.content import for_editing, for_sending
from bots.discord.errors import CannotReply, TokenDead, delivery_errors
from bots.discord.gateway import BAD_TOKEN, Gateway, log_outage, pauses
from bots.discord.inbox import Inbox
from bots.discord.places import PLATFORM, channel_of, is_ephemeral
from bots.discord.tokens import Tokens

_LOGIN_SECONDS = 60.0


class DiscordAdapter:
    name = PLATFORM
    # A message holds 2,000 characters, of which escapes and mentions take some.
    traits = Traits(
        caption=1700, text=1700, rows=5, keys_per_row=5, whispers=True, named_options=True
    )

    def __init__(
        self,
        token: str,
        api_url: str | None = None,
        gateway_url: str | None = None,
        shard_ids: Sequence[int] | None = None,
        shard_count: int | None = None,
        *,
        paced: bool = True,
    ) -> None:
        self._token = token
        self._api_url = api_url
        self._gateway = Gateway(gateway_url, shard_ids, shard_count)
        share = len(shard_ids) / shard_count if shard_ids and shard_count else 1.0
        self._allowed_call = Allowance(share).call if paced else nullcontext
        self._tokens = Tokens()
        self._inbox = Inbox(self._tokens)
        self._client: Client | None = None

    @property
    def online(self) -> bool:
        return self._gateway.online

    def new_client(self, core: Core) -> Client:
        """A client, not yet logged in, that feeds the core and carries its messages from now on."""
        use_api(self._api_url)
        receive = partial(self._inbox.receive, core, core.commands(core.languages[0]))
        on_short_wait = partial(core.note_rate_limit, PLATFORM)
        has_owner = any(owner.startswith(PLATFORM) for owner in core.owners)
        on_dm = partial(self._inbox.receive_text, core) if has_owner else None
        self._client = Client(slash_commands(core), receive, on_short_wait, core.chat_joined, on_dm)
        return self._client

    async def serve(self, core: Core) -> None:
        client = None
        try:
            for pause in pauses():
                try:
                    client = client or await self._log_in(core)
                    await self._gateway.run(client)
                except BadToken:
                    raise
                except Exception as error:
                    wait = max(pause, error.seconds) if isinstance(error, SlowDown) else pause
                    log_outage("Discord", error, wait)
                    await asyncio.sleep(wait)
        finally:
            await self._inbox.finish_events()

    async def close(self) -> None:
        await self._inbox.close()
        client, self._client = self._client, None
        if client:
            await client.close()

    async def send(self, address: Address, message: Message) -> str:
        hidden = _is_hidden(address)
        reply = self._tokens.answering(address.event)
        if reply is None and (hidden or not address.place.can_post):
            # Such a message needs a token, and that of a press on the message it follows will do.
            reply = next(iter(self._tokens.reaching(address.reply_to)), None)
        # A token can post only in its own channel, and a hidden message only to its own user.
        if (
            reply
            and reply.chat == address.place.chat
            and (not hidden or address.only_for in ("", reply.user))
        ):
            with suppress(TokenDead, MessageGone), self._naming_rights(address.place):
                sent = await reply.send(message, hidden=hidden)
                self._tokens.hold(sent, reply, hidden=hidden)
                return sent
        if hidden:
            raise self._no_token(address.place)
        try:
            return await self._post(address.place, message, address.reply_to)
        except CannotReply:
            return await self._post(address.place, message, "")

    async def edit(self, address: Address, message_id: str, message: Message) -> None:
        replies = self._tokens.reaching(message_id)
        for reply in replies:
            with suppress(TokenDead), self._naming_rights(address.place):
                await reply.edit(message_id, message)
                # This edit also answers older presses, so acknowledge them now.
                for served in replies:
                    served.hurry()
                return
        async with self._posted(address, message_id) as posted:
            await posted.edit(**for_editing(message))

    async def remove(self, address: Address, message_id: str) -> None:
        with suppress(MessageGone):
            try:
                await self._delete(address, message_id)
            except NotPermitted:
                async with self._posted(address, message_id) as posted:
                    await posted.edit(view=None)

    async def private_place(self, user: str) -> Place:
        async with self._allowed_call(), delivery_errors():
            channel = await self._logged_in().create_dm(discord.Object(int(user)))
        return Place(PLATFORM, str(channel.id), private=True)

    async def is_admin(self, place: Place, user: User) -> bool:
        return self._inbox.is_admin(place, user.id)

    async def leave(self, chat: str) -> None:
        if not chat.isdigit():
            raise Unreachable("no server has that id")
        async with self._allowed_call(), delivery_errors():
            await self._logged_in().http.leave_guild(int(chat))

    def start_link(self, payload: str) -> None:
        return None

    def home_link(self) -> str | None:
        bot = self._client.user if self._client else None
        return f"https://discord.com/users/{bot.id}" if bot else None

    def message_link(self, place: Place, message_id: str) -> str:
        server = place.server or "@me"
        return f"https://discord.com/channels/{server}/{channel_of(place)}/{message_id}"

    def command(self, name: str, place: Place) -> str:
        return f"/{name}"

    async def _log_in(self, core: Core) -> Client:
        client = self.new_client(core)
        try:
            async with asyncio.timeout(_LOGIN_SECONDS):
                await client.login(self._token)
        except BaseException as error:
            self._client = None
            await client.close()
            if isinstance(error, discord.LoginFailure):
                raise BadToken(BAD_TOKEN) from None
            raise
        return client

    def _logged_in(self) -> Client:
        if self._client is None or self._client.user is None:
            raise TryAgain("not logged in to Discord")
        return self._client

    async def _post(self, place: Place, message: Message, reply_to: str) -> str:
        fields = for_sending(message)
        if reply_to:
            fields["reference"] = discord.MessageReference(
                message_id=int(reply_to), channel_id=int(place.chat), fail_if_not_exists=False
            )
        async with self._channel(place) as channel:
            return str((await channel.send(**fields)).id)

    async def _delete(self, address: Address, message_id: str) -> None:
        for reply in self._tokens.reaching(message_id):
            with suppress(TokenDead):
                return await reply.remove(message_id)
        async with self._posted(address, message_id) as posted:
            return await posted.delete()

    @asynccontextmanager
    async def _channel(self, place: Place) -> AsyncIterator[discord.PartialMessageable]:
        if not place.can_post:
            raise self._no_token(place)
        with self._naming_rights(place):
            async with self._allowed_call(), delivery_errors():
                yield self._logged_in().get_partial_messageable(int(place.chat))

    @asynccontextmanager
    async def _posted(
        self, address: Address, message_id: str
    ) -> AsyncIterator[discord.PartialMessage]:
        if _is_hidden(address) or self._tokens.is_hidden(message_id):
            raise self._no_token(address.place)
        async with self._channel(address.place) as channel:
            yield channel.get_partial_message(int(message_id))

    def _no_token(self, place: Place) -> Unreachable:
        kind = Unreachable if self._gateway.serves(place.server) else Elsewhere
        return kind("only a live interaction reaches a message there")

    @contextmanager
    def _naming_rights(self, place: Place) -> Iterator[None]:
        # Discord's refusal does not say which right is missing, but an interaction did.
        try:
            yield
        except NotPermitted as error:
            raise NotPermitted(self._inbox.lacking(place) or error.rights) from None


def _is_hidden(address: Address) -> bool:
    place = address.place
    return is_ephemeral(place) if place.one_reader else bool(address.only_for)
