"""The permissions that the bot needs, and those that make someone an admin."""

from collections.abc import Container

import discord

IN_SERVERS, FOR_USERS = 0, 1  # The ways in which an app is installed.

VIEW_CHANNEL = "View Channel"
# As Discord's own settings name them.
_NAMES = {
    "view_channel": VIEW_CHANNEL,
    "send_messages": "Send Messages",
    "send_messages_in_threads": "Send Messages in Threads",
    "attach_files": "Attach Files",
}
TO_POST = (_NAMES["send_messages"], _NAMES["attach_files"])


def invitation_url(application_id: int) -> str:
    # The history is only for alerts that reply to a board; they go out without it too.
    permissions = discord.Permissions(read_message_history=True, **dict.fromkeys(_NAMES, True))
    return discord.utils.oauth_url(application_id, permissions=permissions)


def personal_install_url(application_id: int) -> str:
    url = discord.utils.oauth_url(application_id, scopes=["applications.commands"])
    return f"{url}&integration_type={FOR_USERS}"


def note_whether_bot_is_there(interaction: discord.Interaction, servers: Container[int]) -> None:
    """The gateway lists the bot's `servers`. Any other server has only the app's commands."""
    # An app without its bot is never given View Channel, so that right settles it as well.
    there = interaction.guild_id in servers or interaction.app_permissions.view_channel
    interaction.extras["has_bot"] = there and not is_members_own_app(interaction)


def has_bot(interaction: discord.Interaction) -> bool:
    return bool(interaction.extras["has_bot"])


def is_members_own_app(interaction: discord.Interaction) -> bool:
    # `is_user_integration` is false when anyone but that member presses.
    return interaction._integration_owners.keys() == {FOR_USERS}


def can_play_in(channel: discord.TextChannel) -> bool:
    granted = channel.permissions_for(channel.guild.me)
    return granted.view_channel and granted.send_messages and granted.attach_files


def lacking(interaction: discord.Interaction) -> tuple[str, ...]:
    """What the bot would need to keep a board up to date where this interaction happened."""
    granted = interaction.app_permissions
    if interaction.guild_id is None or granted.administrator:
        return ()
    in_thread = isinstance(interaction.channel, discord.Thread)
    sending = "send_messages_in_threads" if in_thread else "send_messages"
    needed = ["view_channel", sending, "attach_files"] if has_bot(interaction) else ["attach_files"]
    return tuple(_NAMES[right] for right in needed if not getattr(granted, right))


def by_admin(interaction: discord.Interaction) -> bool:
    held = interaction.permissions
    return held.administrator or held.manage_guild or held.manage_channels
