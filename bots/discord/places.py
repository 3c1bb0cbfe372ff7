"""Where an interaction happened: who reads it, and whether the bot is there at all."""

import discord

from bots.core.ports import Place
from bots.discord import rights

PLATFORM = "discord"

_READER = "/"  # Between a channel's id and that of the one person who sees our messages there.


def place_of(interaction: discord.Interaction) -> Place:
    channel, server = str(interaction.channel_id), str(interaction.guild_id or "")
    if not server:
        with_bot = interaction.context.dm_channel
        return Place(PLATFORM, channel, private=with_bot, can_post=with_bot)
    if rights.has_bot(interaction):
        return Place(PLATFORM, channel, server=server)
    if rights.is_members_own_app(interaction) and _is_forced_ephemeral(interaction):
        # Only this user sees our messages here, so the core treats it as their private chat.
        chat = f"{channel}{_READER}{interaction.user.id}"
        return Place(PLATFORM, chat, private=True, server=server, can_post=False)
    return Place(PLATFORM, channel, server=server, can_post=False)


def channel_of(place: Place) -> str:
    return place.chat.partition(_READER)[0]


def is_ephemeral(place: Place) -> bool:
    """Whether it has one reader only because each message there is ephemeral."""
    return _READER in place.chat


def welcoming_place(server: discord.Guild) -> Place | None:
    """The channel in which Discord itself greets newcomers, or else the first one that will do."""
    for channel in (server.system_channel, *server.text_channels):
        if channel and rights.can_play_in(channel):
            return Place(PLATFORM, str(channel.id), server=str(server.id))
    return None


def chosen_language(server: discord.Guild | None, locale: discord.Locale | None) -> str:
    """Only a Community server can choose one. All others are said to be `en-US`."""
    return locale.value if server and locale and "COMMUNITY" in server.features else ""


def _is_forced_ephemeral(interaction: discord.Interaction) -> bool:
    on_public_message = interaction.message is not None and not interaction.message.flags.ephemeral
    return not (interaction.permissions.use_external_apps or on_public_message)
