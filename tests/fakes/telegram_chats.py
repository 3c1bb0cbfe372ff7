"""The fake Telegram's chats and messages, and how the Bot API writes them."""

import hashlib
import math
import time
from dataclasses import dataclass, field

from tests.fakes.world import Chat, Person, Post

BOT = Person("7000000001", "Barpoint", "barpoint_bot", language="", is_bot=True)


@dataclass(eq=False)
class TelegramChat(Chat):
    kind: str = "private"  # Or group, supergroup, channel.
    started: bool = True  # False for a private chat until its person writes there.
    has_bot: bool = True  # False where only inline messages reach.
    shut: bool = False
    moved_to: "TelegramChat | None" = None
    denied: set[str] = field(default_factory=set)  # Of text messages, photos, documents, ...
    topics: dict[str, dict] = field(default_factory=dict)  # The message that opened each.
    comments: dict[str, dict] = field(default_factory=dict)  # The channel's post above each.
    bot_is_admin: bool = False
    anonymous: list[Person] = field(default_factory=list)  # Admins whom only admins can see.
    heard_at: float = -math.inf
    messages: dict = field(default_factory=dict)  # The bot's Posts and people's Events, by id.
    last_id: int = 1  # As on Telegram, ids repeat from chat to chat.

    @property
    def instance(self):
        """All that a press on an inline message tells of its chat."""
        return str(int.from_bytes(hashlib.sha256(self.id.encode()).digest()[:8], signed=True))

    def next_message_id(self):
        self.last_id += 1
        return self.last_id


@dataclass(eq=False)
class TelegramPost(Post):
    kind: str = "text"  # Or photo, animation, document.
    entities: list[dict] = field(default_factory=list)
    markup: dict | None = None
    digest: int = 0  # Of the file, which may not be kept.
    old: bool = False  # Past the 48 hours in which a bot may delete it.
    inline: bool = False  # Someone sent it in inline mode, and `id` is its inline_message_id.
    url: str = ""  # Where its file was fetched from, unless it was uploaded.


@dataclass(eq=False)
class Event:
    update: dict
    deliveries: int = 0
    answers: int = 0
    toast: str | None = None
    alert: bool = False
    url: str = ""  # What the answer to a press opens.
    expired: bool = False  # Set it, and the press is too old to answer.
    deleted: bool = False
    results: list | None = None  # Of an inline query, once it is answered.

    @property
    def message(self):
        kinds = "message", "edited_message", "channel_post"
        return next(self.update[kind] for kind in kinds if kind in self.update)


def user_json(person):
    fields = {"id": int(person.id), "is_bot": person.is_bot, "first_name": person.name}
    optional = {"username": person.username, "language_code": person.language}
    return fields | {name: value for name, value in optional.items() if value}


def chat_json(chat):
    fields = {"id": int(chat.id), "type": chat.kind}
    if not chat.private:
        fields["title"] = "The Club"
    return fields | {"is_forum": True} if chat.topics else fields


def message_json(chat, message_id, author, thread=""):
    fields = {"message_id": int(message_id), "date": int(time.time()), "chat": chat_json(chat)}
    if chat.kind == "channel":
        fields["sender_chat"] = chat_json(chat)
    else:
        fields["from"] = user_json(author)
    if thread:
        fields["message_thread_id"] = int(thread)
    return fields | {"is_topic_message": True} if thread in chat.topics else fields


def reply_json(chat, original):
    """The fields of a reply. In a supergroup, every chain of replies is a thread."""
    fields = post_json(original) if isinstance(original, Post) else original.message
    reply = {"reply_to_message": {k: v for k, v in fields.items() if k != "reply_to_message"}}
    thread = fields.get("message_thread_id", fields["message_id"])
    return reply | {"message_thread_id": thread} if chat.kind == "supergroup" else reply


def post_json(post):
    fields = message_json(post.chat, post.id, BOT, post.thread)
    if post.reply_to:
        fields = reply_json(post.chat, post.chat.messages[post.reply_to]) | fields
    if post.markup:
        fields["reply_markup"] = post.markup
    if post.kind == "text":
        return fields | {"text": post.text, "entities": post.entities}
    file_id = f"{post.chat.id}_{post.id}"
    file = {"file_id": file_id, "file_unique_id": file_id, "file_size": len(post.file.content)}
    if post.kind == "photo":
        fields["photo"] = [file | {"width": side, "height": side} for side in (90, 320, 800, 1280)]
    else:
        fields["document"] = file | {"file_name": post.file.name}
    if post.kind == "animation":
        fields["animation"] = file | {"width": 640, "height": 480, "duration": 10}
    return fields | {"caption": post.text, "caption_entities": post.entities}
