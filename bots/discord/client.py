"""discord.py's client, set up to cache next to nothing and to pass every interaction on."""

import logging
from collections.abc import Awaitable, Callable
from typing import Any

import discord

from bots.core.ports import Place, SlowDown
from bots.discord.commands import ANYWHERE
from bots.discord.errors import impatience
from bots.discord.places import chosen_language, welcoming_place
from bots.discord.rights import invitation_url, note_whether_bot_is_there, personal_install_url

log = logging.getLogger(__name__)

NO_USER_INSTALL = (
    "To let people play in their own DMs and in servers without the bot, tick User Install on the "
    "Developer Portal's Installation page, and restart."
)


def _is_news(record: logging.LogRecord) -> bool:
    """False for discord.py's warnings about voice, which we do without."""
    return "voice will NOT" not in str(record.msg)


def use_api(url: str | None) -> None:
    if url:
        discord.http.Route.BASE = url.rstrip("/")  # There is no setting per client.


class Client(discord.Client):
    def __init__(
        self,
        commands: list[dict[str, Any]],
        receive: Callable[[discord.Interaction], None],
        on_short_wait: Callable[[], None],
        on_joined: Callable[[Place, str], Awaitable[None]] | None = None,
        on_dm: Callable[[Any], Awaitable[None]] | None = None,
    ) -> None:
        logging.getLogger("discord.client").addFilter(_is_news)
        # An interaction needs no intent, and carries its own channel, member and permissions.
        # `guilds` tells which servers the bot is in, and `dm_messages` lets an owner type /owner.
        super().__init__(
            intents=discord.Intents(guilds=True, dm_messages=on_dm is not None),
            max_messages=None,
            allowed_mentions=discord.AllowedMentions.none(),
            max_ratelimit_timeout=30.0,
            guild_ready_timeout=0.0,
            http_trace=impatience(on_short_wait),
        )
        self._commands = commands
        self._receive = receive
        self._on_joined = on_joined
        self._on_dm = on_dm
        self._servers: set[int] = set()

    def count_shards(self, count: int) -> None:
        self.shard_count = self._connection.shard_count = count

    def event_parsers(self) -> dict[str, Callable[[Any], None]]:
        """In place of discord.py's own, which keep every server's channels and roles in memory."""
        state = self._connection
        return {
            "READY": self._parse_ready,
            "INTERACTION_CREATE": state.parse_interaction_create,
            "GUILD_CREATE": self._parse_server,
            "MESSAGE_CREATE": lambda data: self.dispatch("direct_message", data),
            "GUILD_DELETE": self._parse_lost_server,
        }

    async def setup_hook(self) -> None:
        application = self.application
        assert application is not None
        for_users = application.user_integration_config is not None
        commands: list[Any] = [each | ANYWHERE if for_users else each for each in self._commands]
        try:
            await self.http.bulk_upsert_global_commands(application.id, commands)
        except discord.DiscordServerError:
            raise
        except (discord.HTTPException, SlowDown) as error:
            # Games can go on with the commands of the last start.
            log.error("Discord did not take the list of commands: %s", error)
        log.info("Add the bot to a Discord server: %s", invitation_url(application.id))
        if for_users:
            log.info("Add it to your own Discord account: %s", personal_install_url(application.id))
        else:
            log.info(NO_USER_INSTALL)

    async def on_interaction(self, interaction: discord.Interaction) -> None:
        note_whether_bot_is_there(interaction, self._servers)
        self._receive(interaction)

    async def on_direct_message(self, data: Any) -> None:
        if self._on_dm:
            await self._on_dm(data)

    async def on_added_to(self, server: discord.Guild) -> None:
        if self._on_joined and (place := welcoming_place(server)):
            await self._on_joined(place, chosen_language(server, server.preferred_locale))

    def _parse_ready(self, data: Any) -> None:
        shard, count = data.get("shard", (0, 1))
        of_other_shards = {id for id in self._servers if (id >> 22) % count != shard}
        self._servers = of_other_shards | {int(server["id"]) for server in data["guilds"]}
        self._connection.parse_ready(data | {"guilds": []})

    def _parse_lost_server(self, data: Any) -> None:
        if not data.get("unavailable"):  # An unavailable server is in an outage, and still ours.
            self._servers.discard(int(data["id"]))

    def _parse_server(self, data: Any) -> None:
        self._servers.add(int(data["id"]))
        if "unavailable" not in data:  # With that key it is a server that we were already in.
            self.dispatch("added_to", discord.Guild(data=data, state=self._connection))
