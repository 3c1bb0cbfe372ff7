"""Interactions as the core's events."""

from collections.abc import Container, Mapping, Sequence
from typing import Any, cast

import discord

from bots.core.ports import Command, CommandInfo, Place, Press, Upload, User
from bots.discord.content import key_data
from bots.discord.errors import delivery_errors
from bots.discord.places import PLATFORM, chosen_language, place_of

_USER = discord.AppCommandOptionType.user.value
_FILE = discord.AppCommandOptionType.attachment.value
_DOWNLOAD_SECONDS = 60.0  # For an archive of up to 20 MB.

_Json = Mapping[str, Any]


def event_of(
    interaction: discord.Interaction, commands: Sequence[CommandInfo]
) -> Command | Press | None:
    """None for the kinds of interaction that the bot never asks for."""
    data = cast(_Json, interaction.data)
    event, sender, place = str(interaction.id), _sender(interaction), place_of(interaction)
    language = chosen_language(interaction.guild, interaction.guild_locale)
    if interaction.type is discord.InteractionType.component and interaction.message:
        pressed = str(interaction.message.id)
        return Press(event, sender, place, pressed, key_data(data["custom_id"]), language)
    if interaction.type is discord.InteractionType.application_command:
        return Command(
            event,
            sender,
            place,
            data["name"],
            _arguments(data, commands),
            named=_named(data),
            upload=_upload(data, interaction.client),
            chat_language=language,
        )
    return None


def owners_command(message: _Json, owners: Container[str]) -> Command | None:
    """/owner, typed as a plain DM. As a slash command it would be in everyone's menu."""
    author, (name, _, arguments) = message["author"], message["content"].strip().partition(" ")
    if f"{PLATFORM}:{author['id']}" not in owners or name.lower() not in ("/owner", "owner"):
        return None
    sender = User(author["id"], author.get("global_name") or author["username"], author["username"])
    place = Place(PLATFORM, message["channel_id"], private=True)
    return Command(message["id"], sender, place, "owner", arguments)


def _sender(interaction: discord.Interaction) -> User:
    user = interaction.user
    return User(str(user.id), user.display_name, user.name, interaction.locale.value, user.bot)


def _arguments(data: _Json, commands: Sequence[CommandInfo]) -> str:
    # Options arrive in the order that they were filled in.
    declared = [o.name for info in commands if info.name == data["name"] for o in info.options]
    values = dict.fromkeys(declared, "")
    for option in data.get("options", ()):
        if option["type"] not in (_USER, _FILE):
            values[option["name"]] = str(option["value"]).strip()
    return " ".join(filter(None, values.values()))


def _chosen(data: _Json, kind: int, table: str) -> _Json | None:
    for option in data.get("options", ()):
        if option["type"] == kind:
            return cast(_Json, data["resolved"][table][option["value"]])
    return None


def _named(data: _Json) -> User | None:
    user = _chosen(data, _USER, "users")
    if user is None:
        return None
    nickname = data["resolved"].get("members", {}).get(user["id"], {}).get("nick")
    name = nickname or user.get("global_name") or user["username"]
    return User(user["id"], name, user["username"], is_bot=user.get("bot", False))


def _upload(data: _Json, client: discord.Client) -> Upload | None:
    file = _chosen(data, _FILE, "attachments")
    if file is None:
        return None

    async def read() -> bytes:
        async with delivery_errors(_DOWNLOAD_SECONDS):
            return await client.http.get_from_cdn(file["url"])

    return Upload(file["filename"], file["size"], read)
