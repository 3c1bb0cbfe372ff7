"""A strict Bot API on loopback, and the people who use it."""

import hmac
import json
import re
import time
from collections import OrderedDict
from urllib.parse import quote, urlencode

from bots.telegram.adapter import TelegramAdapter
from tests.fakes.telegram_chats import (
    BOT,
    Event,
    TelegramChat,
    chat_json,
    message_json,
    post_json,
    reply_json,
    user_json,
)
from tests.fakes.telegram_inline import Fetcher, Inline
from tests.fakes.telegram_methods import Methods
from tests.fakes.telegram_server import TOKEN, Allowances, Drop, Failure, Flood, Hang, Server, Slow
from tests.fakes.telegram_updates import Updates
from tests.fakes.telegram_wire import Refusal, units
from tests.fakes.world import Person, World

__all__ = ["BOT", "TOKEN", "Drop", "Failure", "Flood", "Hang", "Slow", "TelegramWorld"]

ANONYMOUS_ADMIN = Person("1087968824", "Group", "GroupAnonymousBot", language="", is_bot=True)
CHANNEL_STAND_IN = Person("136817688", "Channel", "Channel_Bot", language="", is_bot=True)
TELEGRAM = Person("777000", "Telegram", language="")
MARKED = re.compile(r"(?<![\w/])(?:(/[A-Za-z]\w*(?:@\w+)?)|@\w{4,})", re.ASCII)
REMEMBERED_PRESSES = 5000


class TelegramWorld(World):
    """With `limits`, too fast a chat gets a 429, by `clock`. Long runs drop `keep_pictures`."""

    name = "telegram"

    def __init__(self, *, limits=False, clock=time.monotonic, keep_pictures=True):
        super().__init__()
        self.keep_pictures, self.clock = keep_pictures, clock
        self.allowances = Allowances(clock) if limits else None
        self.chaos = None  # Given each Call, it returns a fault or None.
        self.people, self.chats, self.menus = {}, {}, {}
        self.menu_button = {"type": "commands"}
        self.presses = OrderedDict()
        self.updates = Updates(self)
        self.inline_mode = self.main_app = True  # As set with BotFather, before the bot starts.
        self.inline, self.fetcher = Inline(self), Fetcher()
        self.server = Server(self, [Methods(self), self.updates, self.inline])
        self._files = {}
        self._faults = []

    async def start(self):
        await self.server.start()

    async def stop(self):
        await self.updates.stop()
        await self.server.stop()

    def adapter(self, webhook_url=None, public_url=""):
        return TelegramAdapter(TOKEN, self.server.url, webhook_url, public_url)

    def environment(self):
        return {"TELEGRAM_TOKEN": TOKEN, "TELEGRAM_API_URL": self.server.url}

    def calls(self, *methods):
        """The latest calls of these methods, or of all, oldest first."""
        return [call for call in self.server.calls if not methods or call.method in methods]

    # People and places

    def person(self, name, **details):
        person = super().person(name, **details)
        self.people[person.id] = person
        self.private(person)
        return person

    def _new_private(self, person):
        return self._add(TelegramChat(person.id, private=True, started=False))

    def group(self, admins=(), kind="supergroup"):
        """`kind` may also be "group", which can migrate, or "channel"."""
        number = int(self.next_id()) + (0 if kind == "group" else 10**12)
        return self._add(TelegramChat(str(-number), False, list(admins), kind=kind))

    def elsewhere(self, kind="private"):
        """A chat that the bot is not in: one between two friends, or a "supergroup"."""
        return self._add(TelegramChat(self.next_id(), False, kind=kind, has_bot=False))

    def topic(self, chat, creator):
        """Open a forum topic, and return its id."""
        thread = str(chat.next_message_id())
        opening = {"forum_topic_created": {"name": f"Topic {thread}", "icon_color": 7322096}}
        chat.topics[thread] = message_json(chat, thread, creator, thread) | opening
        return thread

    def comments(self, chat):
        """A linked channel's post arrives in its discussion group. Returns the thread under it."""
        channel = self.group(kind="channel")
        event = self.say(TELEGRAM, chat, "News", speaking_as=channel, is_automatic_forward=True)
        thread = str(event.message["message_id"])
        chat.comments[thread] = event.message
        return thread

    def _add(self, chat):
        self.chats[chat.id] = chat
        return chat

    # What people do

    def command(self, person, chat, name, /, *, opponent=None, file=None, **options):
        """Among the options, `reply_to`, `thread` and `speaking_as` are those of `say`."""
        manner = {k: options.pop(k) for k in ("reply_to", "thread", "speaking_as") if k in options}
        words = [f"/{name}" if chat.private else f"/{name}@{BOT.username}"]
        if opponent:
            words.append(f"@{opponent.username}" if opponent.username else opponent.name)
        text = " ".join([*words, *map(str, options.values())])
        by_name = opponent if opponent and not opponent.username else None
        return self.say(person, chat, text, file=file, naming=by_name, **manner)

    def say(
        self, person, chat, text, *, file=None, naming=None, reply_to=None, thread="",
        speaking_as=None, **extra,
    ):  # fmt: skip
        """Queue any message. `extra` fields go into it as they are.

        `naming` is a Person picked by name, `reply_to` a Post or an Event, and `speaking_as` a
        chat: this one for an anonymous admin, or a channel.
        """
        assert chat.has_bot, "the bot hears nothing that is said in a chat without it"
        chat.started, chat.heard_at = True, self.clock()
        message = message_json(chat, chat.next_message_id(), person, thread) | extra
        if speaking_as:
            stand_in = ANONYMOUS_ADMIN if speaking_as is chat else CHANNEL_STAND_IN
            message |= {"from": user_json(stand_in), "sender_chat": chat_json(speaking_as)}
        if reply_to:
            message = reply_json(chat, reply_to) | message
        elif thread:
            message["reply_to_message"] = (chat.topics | chat.comments)[thread]
        if file:
            message["document"] = self._document(file)
        if text:
            message["caption" if file else "text"] = text
            message["caption_entities" if file else "entities"] = _entities(text, naming)
        event = Event({"channel_post" if chat.kind == "channel" else "message": message})
        chat.messages[str(message["message_id"])] = event
        return self.updates.add(event)

    def edit(self, event, text):
        """The author changes what they said."""
        words = {"text": text, "entities": _entities(text, None), "edit_date": int(time.time())}
        return self.inject(edited_message=event.message | words)

    async def ask_inline(self, person, chat, text=""):
        """Type the bot's name and this text, and wait for the results."""
        event = self.inline.ask(person, chat, text)
        await self.until(lambda: event.results is not None)
        return event.results

    def send_inline(self, result, chat=None):
        """Pick a result, and return its post. With `chat`, a copy of it turns up there."""
        return self.inline.send(result, chat or result.chat)

    def init_data(self, person, payload="", *, at=None, token=TOKEN):
        """What Telegram hands to a Mini App that this person opens, signed at the time `at`."""
        user = {name: value for name, value in user_json(person).items() if name != "is_bot"}
        fields = {
            "user": json.dumps(user, ensure_ascii=False, separators=(",", ":")),
            "auth_date": int(time.time() if at is None else at),
            "signature": "for-third-parties",
        } | ({"start_param": payload} if payload else {})
        lines = "\n".join(sorted(f"{name}={value}" for name, value in fields.items()))
        key = hmac.digest(b"WebAppData", token.encode(), "sha256")
        signature = hmac.digest(key, lines.encode(), "sha256").hex()
        return urlencode(fields | {"hash": signature}, quote_via=quote)

    def press(self, person, post, data):
        post.chat.heard_at = self.clock()
        query = {"id": self.next_id(), "from": user_json(person), "data": data}
        query |= {"chat_instance": post.chat.instance} | _pressed(post)
        self.presses[query["id"]] = event = Event({"callback_query": query})
        if len(self.presses) > REMEMBERED_PRESSES:
            self.presses.popitem(last=False)
        return self.updates.add(event)

    def inject(self, **update):
        """Queue an update written by hand, such as `edited_message={...}`."""
        return self.updates.add(Event(update))

    def redeliver(self, event):
        self.updates.add(event)

    def toast(self, event):
        return event.toast

    def delete(self, post):
        post.deleted = True
        self.changed()

    def shut_out(self, chat, announce=True):
        chat.shut = True
        if announce:
            self._announce_membership(chat)

    def let_in(self, chat, by=None):
        """The person unblocks or starts the bot, or someone adds it to the group."""
        chat.shut, chat.started, chat.has_bot = False, True, True
        return self._announce_membership(chat, by)

    def migrate(self, chat, announce=True):
        """Turn a group into a supergroup, and return that."""
        chat.moved_to = new = self.group(chat.admins)
        if announce:
            self._announce_membership(new)  # Just as if the bot had been added to it.
            self.say(ANONYMOUS_ADMIN, chat, "", migrate_to_chat_id=int(new.id))
            self.say(ANONYMOUS_ADMIN, new, "", migrate_from_chat_id=int(chat.id))
        return new

    def _announce_membership(self, chat, by=None):
        member = {"status": "member", "user": user_json(BOT)}
        kicked = member | {"status": "kicked", "until_date": 0}
        change = {
            "chat": chat_json(chat),
            "from": user_json(by or self.people.get(chat.id, ANONYMOUS_ADMIN)),
            "date": int(time.time()),
            "old_chat_member": member if chat.shut else kicked,
            "new_chat_member": kicked if chat.shut else member,
        }
        return self.inject(my_chat_member=change)

    def _document(self, file):
        file_id = self.next_id()
        self._files[file_id] = file
        names = {"file_id": file_id, "file_unique_id": file_id, "file_name": file.name}
        return names | {"file_size": len(file.content)}

    # What goes wrong

    def fail(self, fault, *methods, chat=None, times=1):
        """Spoil the next calls of these methods; with none named, the next sends and edits."""
        self._faults += [(fault, methods or ("send", "edit"), chat)] * times

    # For the server

    def fault_for(self, call):
        chat_id = self.inline.chat_of(call) or call.chat
        for index, (fault, methods, chat) in enumerate(self._faults):
            if call.method.startswith(methods) and (chat is None or chat.id == chat_id):
                del self._faults[index]
                return fault
        return self.chaos(call) if self.chaos else None

    def spend_allowance(self, chat, is_new=False):
        if self.allowances:
            self.allowances.spend(chat, is_new)

    def file(self, file_id):
        chat_id, _, message_id = file_id.partition("_")
        if chat_id in self.chats:
            return self.chats[chat_id].messages[message_id].file
        if file_id not in self._files:
            raise Refusal(400, "invalid file_id")
        return self._files[file_id]


def _pressed(post):
    if post.inline:
        return {"inline_message_id": post.id}
    inaccessible = {"chat": chat_json(post.chat), "message_id": int(post.id), "date": 0}
    return {"message": inaccessible if post.deleted else post_json(post)}


def _entities(text, naming):
    def entity(kind, start, words):
        return {"type": kind, "offset": units(text[:start]), "length": units(words)}

    found = [
        entity("bot_command" if match[1] else "mention", match.start(), match[0])
        for match in MARKED.finditer(text)
    ]
    if naming:
        start = text.index(naming.name, text.find(" "))
        found.append(entity("text_mention", start, naming.name) | {"user": user_json(naming)})
    return sorted(found, key=lambda entity: entity["offset"])
