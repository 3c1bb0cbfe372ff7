"""Sending, editing and removing messages."""

from typing import Any

from telegram import InputFile, LinkPreviewOptions, ReplyParameters
from telegram.constants import MessageLimit, ParseMode
from telegram.error import BadRequest

from bots.core.ports import Address, Media, Message, MessageGone
from bots.telegram import markup
from bots.telegram.client import Client
from bots.telegram.errors import GONE, says, translated

NO_PREVIEW = LinkPreviewOptions(is_disabled=True)
UNCHANGED = "message is not modified"
REMEMBERED = 4096


class Outbox:
    def __init__(self, bot: Client) -> None:
        self._bot = bot
        # The latest messages known to have a caption, not a text: a wrong guess costs a call.
        self._captioned: dict[tuple[int, int], None] = {}

    async def send(self, address: Address, message: Message) -> str:
        chat, thread = int(address.place.chat), address.place.thread
        options: dict[str, Any] = {
            "message_thread_id": int(thread) if thread else None,
            "parse_mode": ParseMode.HTML,
            "reply_markup": markup.keyboard(message),
        }
        if address.reply_to:
            options["reply_parameters"] = ReplyParameters(
                int(address.reply_to), allow_sending_without_reply=True
            )
        with translated():
            return str(await self._send(chat, message, options))

    async def edit(self, address: Address, message_id: str, message: Message) -> None:
        with translated():
            try:
                await self._edit(int(address.place.chat), int(message_id), message)
            except BadRequest as error:
                if not says(error, UNCHANGED):
                    raise

    async def remove(self, address: Address, message_id: str) -> None:
        chat, number = int(address.place.chat), int(message_id)
        with translated():
            try:
                await self._bot.delete_message(chat, number)
            except BadRequest as error:
                if not says(error, "message to delete not found"):
                    await self._take_keys(chat, number)

    async def _send(self, chat: int, message: Message, options: dict[str, Any]) -> int:
        text, attachment = markup.html(message), message.attachment
        if attachment is None:
            sent = await self._bot.send_message(
                chat, text, link_preview_options=NO_PREVIEW, **options
            )
            return sent.message_id
        file = InputFile(attachment.content, attachment.filename)
        match attachment.kind:
            case Media.PICTURE:
                sent = await self._bot.send_photo(chat, file, caption=text, **options)
            case Media.ANIMATION:
                sent = await self._bot.send_animation(chat, file, caption=text, **options)
            case Media.DOCUMENT:
                sent = await self._bot.send_document(chat, file, caption=text, **options)
        self._remember(chat, sent.message_id)
        return sent.message_id

    async def _edit(self, chat: int, number: int, message: Message) -> None:
        text = markup.html(message)
        if attachment := message.attachment:
            file = InputFile(attachment.content, attachment.filename)
            media, keys = markup.media(attachment, text), markup.keyboard_fields(message)
            await self._bot.replace_media(chat, number, media, file, keys)
            self._remember(chat, number)
            return
        if (chat, number) not in self._captioned and await self._edit_text(chat, number, message):
            return
        self._remember(chat, number)
        if sum(len(span.text) for span in message.text) > MessageLimit.CAPTION_LENGTH:
            raise MessageGone("the text is too long to become a caption")
        await self._bot.edit_message_caption(
            chat,
            number,
            caption=text,
            parse_mode=ParseMode.HTML,
            reply_markup=markup.keyboard(message),
        )

    async def _edit_text(self, chat: int, number: int, message: Message) -> bool:
        """False if the message turns out to have a caption instead."""
        try:
            await self._bot.edit_message_text(
                markup.html(message),
                chat,
                number,
                parse_mode=ParseMode.HTML,
                reply_markup=markup.keyboard(message),
                link_preview_options=NO_PREVIEW,
            )
        except BadRequest as error:
            if says(error, "no text in the message"):
                return False
            raise
        return True

    async def _take_keys(self, chat: int, number: int) -> None:
        try:
            await self._bot.edit_message_reply_markup(chat, number)
        except BadRequest as error:
            if not says(error, UNCHANGED, *GONE):
                raise

    def _remember(self, chat: int, number: int) -> None:
        self._captioned[chat, number] = None
        if len(self._captioned) > REMEMBERED:
            del self._captioned[next(iter(self._captioned))]
