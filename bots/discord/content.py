"""A message as the arguments of discord.py's calls. Build them anew for each: files are used up."""

from collections import Counter
from collections.abc import Sequence
from io import BytesIO
from typing import Any

import discord

from bots.core.ports import Attachment, Key, Message, Tone
from bots.discord.markup import is_mention, markdown, shortened

_LABEL_LIMIT = 80
_ALT_LIMIT = 1024
# Discord refuses two buttons with one id, so repeats get this mark, which ASCII data cannot hold.
_REPEAT = "·"
_STYLES = {
    Tone.PLAIN: discord.ButtonStyle.secondary,
    Tone.PRIMARY: discord.ButtonStyle.primary,
    Tone.SUCCESS: discord.ButtonStyle.success,
    Tone.DANGER: discord.ButtonStyle.danger,
}


def for_sending(message: Message) -> dict[str, Any]:
    return _text_and_keys(message) | {"files": _files(message.attachment)}


def for_editing(message: Message) -> dict[str, Any]:
    return _text_and_keys(message) | {"attachments": _files(message.attachment)}


def key_data(custom_id: str) -> str:
    return custom_id.partition(_REPEAT)[0]


def _text_and_keys(message: Message) -> dict[str, Any]:
    pinged = {int(span.user) for span in message.text if message.ping and is_mention(span)}
    return {
        "content": markdown(message.text, ping=message.ping),
        "view": _view(message.keys),
        "allowed_mentions": discord.AllowedMentions(
            everyone=False,
            roles=False,
            replied_user=False,
            users=[discord.Object(user) for user in sorted(pinged)],
        ),
    }


def _view(rows: Sequence[Sequence[Key]]) -> discord.ui.View:
    view = discord.ui.View(timeout=None)
    seen: Counter[str] = Counter()
    for row, keys in enumerate(rows):
        for key in keys:
            view.add_item(_button(key, row, repeat=seen[key.data]))
            seen[key.data] += 1
    # Presses are routed by their id alone, and discord.py does not store a stopped view.
    view.stop()
    return view


def _button(key: Key, row: int, repeat: int) -> discord.ui.Button[discord.ui.View]:
    label = shortened(key.label, _LABEL_LIMIT)
    if key.url:
        return discord.ui.Button(label=label, url=key.url, row=row)
    custom_id = f"{key.data}{_REPEAT}{repeat}" if repeat else key.data
    return discord.ui.Button(label=label, custom_id=custom_id, style=_STYLES[key.tone], row=row)


def _files(attachment: Attachment | None) -> list[discord.File]:
    if attachment is None:
        return []
    alt = shortened(attachment.alt, _ALT_LIMIT) or None
    return [discord.File(BytesIO(attachment.content), attachment.filename, description=alt)]
