"""Sending, editing and removing messages."""

from typing import Any, NamedTuple

from cachetools import LRUCache
from telegram import InputFile, LinkPreviewOptions, ReplyParameters
from telegram.constants import MessageLimit, ParseMode
from telegram.error import BadRequest

from bots.core.ports import UNDER, Address, Media, Message, MessageGone, Place, Unreachable
from bots.telegram import markup
from bots.telegram.client import Client, Json
from bots.telegram.errors import GONE, says, translated
from bots.telegram.events import is_inline

NO_PREVIEW = LinkPreviewOptions(is_disabled=True)
UNCHANGED = "message is not modified"
REMEMBERED = 4096


class _Target(NamedTuple):
    """A message, by the fields that name it in an edit."""

    chat_id: int | None = None
    message_id: int | None = None
    inline_message_id: str | None = None


def _target(place: Place, message_id: str) -> _Target:
    if is_inline(place):
        return _Target(inline_message_id=message_id)
    return _Target(int(place.chat), int(message_id))


class Outbox:
    def __init__(self, bot: Client) -> None:
        self._bot = bot
        # Recent messages known to have a caption. Editing one as a text would waste a call.
        self._captioned: LRUCache[_Target, None] = LRUCache(REMEMBERED)

    async def send(self, address: Address, message: Message) -> str:
        place = address.place
        if is_inline(place):
            raise Unreachable("nothing can be posted in the chat of an inline message")
        options: dict[str, Any] = {
            "message_thread_id": int(place.topic) if place.topic else None,
            "parse_mode": ParseMode.HTML,
            "reply_markup": markup.keyboard(message, place.one_reader),
        }
        under = "" if place.topic else place.thread.removeprefix(UNDER)
        if reply_to := address.reply_to or under:
            options["reply_parameters"] = ReplyParameters(
                int(reply_to), allow_sending_without_reply=True
            )
        with translated():
            return str(await self._send(int(place.chat), message, options))

    async def edit(self, address: Address, message_id: str, message: Message) -> None:
        keys = markup.keyboard_fields(message, address.place.one_reader)
        with translated():
            try:
                await self._edit(_target(address.place, message_id), message, keys)
            except BadRequest as error:
                if not says(error, UNCHANGED):
                    raise

    async def remove(self, address: Address, message_id: str) -> None:
        target = _target(address.place, message_id)
        with translated():
            if target.inline_message_id or not await self._delete(target):
                await self._take_keys(target)

    async def _send(self, chat: int, message: Message, options: dict[str, Any]) -> int:
        text, attachment = markup.html(message), message.attachment
        if attachment is None:
            sent = await self._bot.send_message(
                chat, text, link_preview_options=NO_PREVIEW, **options
            )
            return sent.message_id
        file = attachment.url or InputFile(attachment.content, attachment.filename)
        match attachment.kind:
            case Media.PICTURE:
                sent = await self._bot.send_photo(chat, file, caption=text, **options)
            case Media.ANIMATION:
                sent = await self._bot.send_animation(chat, file, caption=text, **options)
            case Media.DOCUMENT:
                sent = await self._bot.send_document(chat, file, caption=text, **options)
        self._captioned[_Target(chat, sent.message_id)] = None
        return sent.message_id

    async def _edit(self, target: _Target, message: Message, keys: Json | None) -> None:
        text, attachment = markup.html(message), message.attachment
        fields = target._asdict() | {"reply_markup": keys}
        if attachment and attachment.url:
            media = markup.media(attachment, text) | {"media": attachment.url}
            await self._bot.call("editMessageMedia", fields | {"media": media})
        elif attachment:
            if target.chat_id is None or target.message_id is None:
                raise Unreachable("an inline message takes no upload")
            file = InputFile(attachment.content, attachment.filename)
            media = markup.media(attachment, text)
            await self._bot.replace_media(target.chat_id, target.message_id, media, file, keys)
        elif target not in self._captioned and await self._edit_text(fields, text):
            return
        elif sum(len(span.text) for span in message.text) > MessageLimit.CAPTION_LENGTH:
            raise MessageGone("the text is too long to become a caption")
        else:
            caption = {"caption": text, "parse_mode": ParseMode.HTML}
            await self._bot.call("editMessageCaption", fields | caption)
        self._captioned[target] = None

    async def _edit_text(self, fields: Json, text: str) -> bool:
        """False if the message turns out to have a caption instead."""
        words = {"text": text, "parse_mode": ParseMode.HTML, "link_preview_options": NO_PREVIEW}
        try:
            await self._bot.call("editMessageText", fields | words)
        except BadRequest as error:
            if says(error, "no text in the message"):
                return False
            raise
        return True

    async def _delete(self, target: _Target) -> bool:
        """False if the message has to stay."""
        try:
            await self._bot.call("deleteMessage", target._asdict())
        except BadRequest as error:
            return says(error, "message to delete not found")
        return True

    async def _take_keys(self, target: _Target) -> None:
        try:
            await self._bot.call("editMessageReplyMarkup", target._asdict())
        except BadRequest as error:
            if not says(error, UNCHANGED, *GONE):
                raise
