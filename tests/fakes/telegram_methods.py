"""The Bot API's methods on chats and messages, with Telegram's limits and its words of refusal."""

import re
import zlib

from tests.fakes.telegram_chats import BOT, TelegramPost, post_json, reply_json, user_json
from tests.fakes.telegram_contents import check_photo, read_keys, read_words
from tests.fakes.telegram_wire import Refusal, require, units
from tests.fakes.world import File

UNCHANGED = (
    "message is not modified: specified new message content and reply markup are exactly the same"
    " as a current content and reply markup of the message"
)
TOO_OLD = "query is too old and response timeout expired or query ID is invalid"
START_LINK = rf"https://t\.me/{BOT.username}\?start=[\w-]{{1,64}}"
RIGHTS = {
    "text": "text messages",
    "photo": "photos",
    "animation": "animations",
    "document": "documents",
}


def _admin_json(person):
    return {"status": "creator", "user": user_json(person), "is_anonymous": False}


class Methods:
    """Each public method serves the call of the same name."""

    def __init__(self, world):
        self._world = world

    def get_me(self, call):
        world = self._world
        modes = {"supports_inline_queries": world.inline_mode, "has_main_web_app": world.main_app}
        return user_json(BOT) | modes

    def set_my_commands(self, call):
        commands, language = call.fields["commands"], call.fields.get("language_code", "")
        require(len(commands) <= 100, "BOT_COMMANDS_TOO_MUCH")
        require(re.fullmatch("([a-z]{2})?", language), "invalid language code specified")
        for entry in commands:
            require(re.fullmatch("[a-z0-9_]{1,32}", entry["command"]), "BOT_COMMAND_INVALID")
            require(1 <= len(entry["description"]) <= 256, "BOT_COMMAND_DESCRIPTION_INVALID")
        scope = call.fields.get("scope", {"type": "default"})["type"]
        self._world.menus[scope, language] = {c["command"]: c["description"] for c in commands}
        return True

    def get_chat_menu_button(self, call):
        return self._world.menu_button

    def set_chat_menu_button(self, call):
        button = call.fields["menu_button"]
        is_secure = button["type"] != "web_app" or button["web_app"]["url"].startswith("https://")
        require(is_secure, "Only HTTPS links are allowed")
        self._world.menu_button = button
        return True

    def answer_callback_query(self, call):
        text = call.fields.get("text", "")
        require(units(text) <= 200, "MESSAGE_TOO_LONG")
        url = call.fields.get("url", "")
        require(not url or re.fullmatch(START_LINK, url, re.ASCII), "URL_INVALID")
        event = self._world.presses.get(call.fields["callback_query_id"])
        require(event, TOO_OLD)
        event.answers += 1
        require(event.answers <= event.deliveries, TOO_OLD)
        if event.expired or event.toast is not None:
            raise Refusal(400, TOO_OLD)
        event.toast, event.alert = text, call.fields.get("show_alert", False)
        event.url = "" if text else url  # Given both, the apps show the text and open nothing.
        return True

    def get_chat_member(self, call):
        chat, person = self._chat(call), self._world.people.get(str(call.fields["user_id"]))
        if person is None:
            raise Refusal(400, "user not found")
        if not chat.bot_is_admin:
            raise Refusal(400, "CHAT_ADMIN_REQUIRED")
        if person in chat.admins:
            return _admin_json(person)
        return {"status": "member", "user": user_json(person)}

    def get_chat_administrators(self, call):
        chat = self._chat(call)
        require(not chat.private, "there are no administrators in the private chat")
        hidden = () if chat.bot_is_admin else chat.anonymous
        return [_admin_json(person) for person in chat.admins if person not in hidden]

    def leave_chat(self, call):
        chat = self._chat(call)
        require(not chat.private, "chat member status can't be changed in private chats")
        self._world.shut_out(chat)
        return True

    def get_file(self, call):
        file_id = call.fields["file_id"]
        size = len(self._world.file(file_id).content)
        if size > 20 * 2**20:
            raise Refusal(400, "file is too big")
        path = f"documents/{file_id}"
        return {"file_id": file_id, "file_unique_id": file_id, "file_size": size, "file_path": path}

    def send_message(self, call):
        return self._send(call, {"kind": "text"} | read_words(call.fields, "text"))

    async def send_photo(self, call):
        return self._send(call, await self._media("photo", call.fields["photo"], call.fields))

    async def send_animation(self, call):
        file = call.fields["animation"]
        return self._send(call, await self._media("animation", file, call.fields))

    async def send_document(self, call):
        return self._send(call, await self._media("document", call.fields["document"], call.fields))

    def edit_message_text(self, call):
        words, post = read_words(call.fields, "text"), self._post(call)
        if post.kind != "text":
            raise Refusal(400, "there is no text in the message to edit")
        return self._edit(call, post, words)

    def edit_message_caption(self, call):
        words, post = read_words(call.fields, "caption"), self._post(call)
        require(post.kind != "text", "there is no caption in the message to edit")
        return self._edit(call, post, words)

    async def edit_message_media(self, call):
        media, post = call.fields["media"], self._post(call)
        require(not (post.inline and isinstance(media["media"], File)), "invalid message content")
        content = await self._media(media["type"], media["media"], media)
        self._check_right(post.chat, media["type"])
        return self._edit(call, post, content)

    def edit_message_reply_markup(self, call):
        return self._edit(call, self._post(call), {})

    def delete_message(self, call):
        chat = self._chat(call)
        message = chat.messages.get(str(call.fields["message_id"]))
        if message is None or message.deleted:
            raise Refusal(400, "message to delete not found")
        if message.old if isinstance(message, TelegramPost) else not chat.private:
            raise Refusal(400, "message can't be deleted")
        message.deleted = True
        return True

    async def _media(self, kind, file, fields):
        url = file if isinstance(file, str) and re.match("https?://", file) else ""
        if url:
            file = await self._world.fetcher.fetch(url)
        require(isinstance(file, File), "wrong file identifier/HTTP URL specified")
        require(file.content, "file must be non-empty")
        require(len(file.content) <= (10 if kind == "photo" else 50) * 2**20, "file is too big")
        digest = zlib.crc32(file.content)
        if kind == "photo":
            check_photo(file.content)
        if kind != "document" and not self._world.keep_pictures:
            file = File(file.name, b"")
        media = {"kind": kind, "file": file, "digest": digest, "url": url}
        return media | read_words(fields, "caption")

    def _chat(self, call):
        chat = self._world.chats.get(call.chat)
        if chat is None or not chat.has_bot:
            raise Refusal(400, "chat not found")
        if chat.shut and chat.private:
            raise Refusal(403, "bot was blocked by the user")
        if chat.shut:
            raise Refusal(403, f"bot was kicked from the {chat.kind} chat")
        if not chat.started:
            raise Refusal(403, "bot can't initiate conversation with a user")
        return chat

    def _post(self, call):
        if "inline_message_id" in call.fields:
            return self._world.inline.post(call)
        chat = self._chat(call)
        post = chat.messages.get(str(call.fields.get("message_id")))
        if post is None or post.deleted:
            raise Refusal(400, "message to edit not found")
        if chat.moved_to or not isinstance(post, TelegramPost):
            raise Refusal(400, "message can't be edited")
        return post

    def _check_right(self, chat, kind):
        if RIGHTS[kind] in chat.denied:
            raise Refusal(400, f"not enough rights to send {RIGHTS[kind]} to the chat")

    def _send(self, call, content):
        chat = self._chat(call)
        keys = read_keys(call.fields, chat.private)
        if chat.moved_to:
            words = "group chat was upgraded to a supergroup chat"
            raise Refusal(400, words, migrate_to_chat_id=int(chat.moved_to.id))
        thread = str(call.fields.get("message_thread_id", ""))
        if thread and thread not in chat.topics:
            raise Refusal(400, "message thread not found")
        self._check_right(chat, content["kind"])
        reply_to = self._reply_to(chat, call.fields.get("reply_parameters"))
        if reply_to and not thread:
            root = str(reply_json(chat, chat.messages[reply_to]).get("message_thread_id"))
            thread = root if root in chat.comments else ""
        self._world.spend_allowance(chat, is_new=True)
        post = TelegramPost(
            str(chat.next_message_id()), chat, thread=thread, reply_to=reply_to, **content, **keys
        )
        links = (entity.get("url", "") for entity in post.entities)
        post.pinged = [url.partition("=")[2] for url in links if url.startswith("tg://user?id=")]
        chat.posts.append(post)
        chat.messages[post.id] = call.post = post
        return post_json(post)

    def _reply_to(self, chat, reply):
        if reply is None:
            return ""
        original = chat.messages.get(str(reply["message_id"]))
        if original and not original.deleted:
            return str(reply["message_id"])
        if not reply.get("allow_sending_without_reply"):
            raise Refusal(400, "message to be replied not found")
        return ""

    def _edit(self, call, post, content):
        content |= read_keys(call.fields, post.chat.private and not post.inline)
        self._world.spend_allowance(post.chat)
        if all(getattr(post, name) == value for name, value in content.items()):
            raise Refusal(400, UNCHANGED)
        vars(post).update(content)
        post.edits += 1
        call.post = post
        return True if post.inline else post_json(post)
