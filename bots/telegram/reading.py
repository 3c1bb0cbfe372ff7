"""What an update asks of us, if anything."""

from typing import NamedTuple

from telegram import Chat, ChatMember, ChatMemberRestricted, ChatMemberUpdated, Message

from bots.core.ports import Command, InlineQuery, Place, Press
from bots.telegram.client import Client, Json
from bots.telegram.events import PLATFORM, command_of, place_of, press_of, user_of


class Query(NamedTuple):
    """A press to be answered, even if it means nothing to the core."""

    id: str
    press: Press | None


class Typing(NamedTuple):
    """An inline query, which comes again with each letter."""

    id: str
    query: InlineQuery


class Joined(NamedTuple):
    place: Place
    language: str
    may_have_moved: bool  # It may be a group of ours that has just become a supergroup.


class Closed(NamedTuple):
    place: Place


class Moved(NamedTuple):
    place: Place
    chat: str


Meaning = Query | Typing | Command | Joined | Closed | Moved


def meaning_of(update: Json, client: Client) -> Meaning | None:
    if query := update.get("callback_query"):
        return Query(query["id"], press_of(query))
    if query := update.get("inline_query"):
        return Typing(query["id"], InlineQuery(user_of(query["from"]), query["query"]))
    if change := update.get("my_chat_member"):
        return _membership(ChatMemberUpdated.de_json(change, client))
    fields = update.get("message") or update.get("edited_message") or update.get("channel_post")
    if fields:
        message = Message.de_json(fields, client)
        return _migration(message) or command_of(message, client.bot)
    return None


def _migration(message: Message) -> Moved | None:
    if not (message.migrate_to_chat_id or message.migrate_from_chat_id):
        return None
    old = message.migrate_from_chat_id or message.chat.id
    return Moved(Place(PLATFORM, str(old)), str(message.migrate_to_chat_id or message.chat.id))


def _membership(change: ChatMemberUpdated) -> Joined | Closed | None:
    if _is_out(change.new_chat_member):
        return Closed(place_of(change.chat))
    if _is_out(change.old_chat_member) and change.chat.type in (Chat.GROUP, Chat.SUPERGROUP):
        language = change.from_user.language_code or ""
        return Joined(place_of(change.chat), language, change.chat.type == Chat.SUPERGROUP)
    return None


def _is_out(member: ChatMember) -> bool:
    if isinstance(member, ChatMemberRestricted):
        return not member.is_member
    return member.status in (ChatMember.LEFT, ChatMember.BANNED)
