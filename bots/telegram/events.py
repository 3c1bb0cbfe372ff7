"""What Telegram's messages and presses mean to the core."""

import re
from datetime import datetime, timedelta

import telegram
from telegram import Chat, Document, Message, MessageEntity

from bots.core.ports import UNDER, Command, Place, Press, Upload, User
from bots.telegram.client import Json
from bots.telegram.errors import translated

PLATFORM = "telegram"
# Matched on the text, since a command pasted as code has no command entity.
COMMAND = re.compile(r"\s*/([A-Za-z][A-Za-z0-9_]*)(?:@(\w+))?(?=\s|$)")
INLINE = "inline:"  # Before the token that is all we know of the chat of an inline message.
# A message edited later than this is only being corrected, so its command is not run again.
EDITS_COUNT_FOR = timedelta(hours=1)
DOWNLOAD_SECONDS = 60.0  # For an archive of up to 20 MB.
# Whatever a person can send. Telegram's own notices, such as of a pinned message, are not here.
CONTENTS = (
    "text",
    "document",
    "photo",
    "sticker",
    "voice",
    "audio",
    "video",
    "video_note",
    "dice",
    "contact",
    "location",
    "poll",
    "story",
)
MENTIONS = (MessageEntity.MENTION, MessageEntity.TEXT_MENTION)


def user_of(fields: Json) -> User:
    name = " ".join(filter(None, (fields["first_name"], fields.get("last_name"))))
    username, language = fields.get("username", ""), fields.get("language_code", "")
    return User(str(fields["id"]), name, username, language, fields.get("is_bot", False))


def place_of(chat: Chat, message: Message | None = None) -> Place:
    return _place((message.to_dict() if message else {}) | {"chat": chat.to_dict()})


def _place(message: Json) -> Place:
    chat = message["chat"]
    return Place(PLATFORM, str(chat["id"]), chat["type"] == Chat.PRIVATE, _thread(message))


def _thread(message: Json) -> str:
    """A forum's topic, or the message to reply to so as to stay in a channel's comments."""
    thread, reply = message.get("message_thread_id"), message.get("reply_to_message")
    if thread and message.get("is_topic_message"):
        return str(thread)
    if not (thread and reply) or message["chat"].get("is_forum"):
        return ""
    # Any chain of replies is a thread, and a later reply does not show if it is under a post.
    may_be_comment = reply.get("is_automatic_forward") or reply["message_id"] != thread
    return f"{UNDER}{reply['message_id']}" if may_be_comment else ""


def is_inline(place: Place) -> bool:
    return place.chat.startswith(INLINE)


def press_of(query: Json) -> Press | None:
    """Read from the plain fields: the library's objects would cost more than a whole refusal."""
    if "data" not in query:
        return None
    if message := query.get("message"):
        place, pressed = _place(message), str(message["message_id"])
    else:
        chat, pressed = INLINE + query["chat_instance"], query["inline_message_id"]
        place = Place(PLATFORM, chat, can_post=False, takes_uploads=False)
    return Press(query["id"], user_of(query["from"]), place, pressed, query["data"])


def command_of(message: Message, me: telegram.User) -> Command | None:
    """None for whatever was not meant for this bot."""
    place, sender = place_of(message.chat, message), _author(message)
    typed = COMMAND.match(message.text or message.caption or "")
    if sender is None or sender.is_bot or not _is_for(me, message, typed):
        return None
    words, mentioned = _without_first_mention(message, me)
    reply = _replied_to(message)
    answers_me = reply is not None and reply.from_user is not None and reply.from_user.id == me.id
    document = message.document or (reply.document if reply and typed else None)
    # Answering a forward in private points at whoever first wrote it.
    quoted = _first_author(reply) if reply and place.one_reader else None
    replied = quoted if quoted and quoted.id else reply and _author(reply)
    return Command(
        id=f"{message.chat.id}:{message.message_id}",
        sender=sender,
        place=place,
        name=typed[1].lower() if typed else "",
        arguments=words[typed.end() if typed else 0 :].strip(),
        named=mentioned or replied or None,
        replied_to=str(reply.message_id) if reply and answers_me else None,
        upload=_upload(document) if document else None,
        edited=message.edit_date is not None,
        mentioned=mentioned is not None,
        forwarded_from=_first_author(message),
    )


def _is_for(me: telegram.User, message: Message, typed: re.Match[str] | None) -> bool:
    if typed and typed[2] and not _is_named(me, typed[2]):
        return False
    if message.via_bot and message.via_bot.id == me.id:  # Our own words, sent in inline mode.
        return False
    if message.edit_date and not _is_said_again(message, message.edit_date):
        return False
    if message.chat.type == Chat.PRIVATE:
        return any(getattr(message, content) for content in CONTENTS)
    # A channel's posts are forwarded to its discussion group, where they must not count again.
    return bool(typed) and not message.forward_origin and not message.is_automatic_forward


def _is_said_again(message: Message, edited_at: datetime) -> bool:
    """Only edits with text count, since a live location is edited at every step."""
    return bool(message.text or message.caption) and edited_at - message.date <= EDITS_COUNT_FOR


def _is_named(user: telegram.User, username: str) -> bool:
    return username.lower() == (user.username or "").lower()


def _user(user: telegram.User) -> User:
    return user_of(user.to_dict())


def _author(message: Message) -> User | None:
    """An anonymous admin or a channel gets the id of the chat that it speaks as."""
    chat = message.sender_chat or (message.chat if message.chat.type == Chat.CHANNEL else None)
    if chat:
        return User(str(chat.id), chat.title or "", anonymous=True)
    return _user(message.from_user) if message.from_user else None


def _first_author(message: Message) -> User | None:
    """Of a forward. Someone whose privacy settings hide their account has a name and no id."""
    match message.forward_origin:
        case telegram.MessageOriginUser(sender_user=user):
            return _user(user)
        case telegram.MessageOriginHiddenUser(sender_user_name=name):
            return User("", name)
        case (
            telegram.MessageOriginChat(sender_chat=chat) | telegram.MessageOriginChannel(chat=chat)
        ):
            return User(str(chat.id), chat.title or "", anonymous=True)
    return None


def _replied_to(message: Message) -> Message | None:
    # All that is said in a topic, or under a channel's post, replies to what opened it.
    reply = message.reply_to_message
    return None if not reply or reply.forum_topic_created or reply.is_automatic_forward else reply


def _without_first_mention(message: Message, me: telegram.User) -> tuple[str, User | None]:
    """The first person named, and the text without them."""
    text, entities = message.text or message.caption or "", message.entities
    entity = next((e for e in entities or message.caption_entities if e.type in MENTIONS), None)
    if entity is None:
        return text, None
    units = text.encode("utf-16-le", "surrogatepass")
    start, end = 2 * entity.offset, 2 * (entity.offset + entity.length)
    rest = units[:start] + units[end:].removeprefix(b" \0")
    named = _mentioned(entity, units[start:end].decode("utf-16-le", "replace"), me)
    return rest.decode("utf-16-le", "replace"), named


def _mentioned(entity: MessageEntity, text: str, me: telegram.User) -> User:
    if entity.user:
        return _user(entity.user)
    username = text.removeprefix("@")
    return _user(me) if _is_named(me, username) else User("", text, username)


def _upload(document: Document) -> Upload:
    async def read() -> bytes:
        with translated():
            file = await document.get_file()
            return bytes(await file.download_as_bytearray(read_timeout=DOWNLOAD_SECONDS))

    return Upload(document.file_name or "", document.file_size or 0, read)
