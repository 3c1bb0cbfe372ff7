"""Recognises who an event comes from, and whether it has come before."""

import hashlib
import unicodedata
from dataclasses import dataclass

from bots.core.ports import Command, Press, User
from bots.core.refusals import Repeated
from storage.database import Database, Transaction
from storage.model.person import Person
from storage.queries.communities import Community
from storage.queries.operator import day_number

MAX_NAME = 32
# Persian spelling and emoji need these two; other invisible characters only disguise or reorder.
_JOINERS = "\u200c\u200d"
# Unicode counts these as letters or symbols, but they show nothing, so people use them as a name.
_BLANKS = "\u115f\u1160\u2800\u3164\uffa0"


@dataclass(frozen=True, slots=True)
class Sender:
    person: Person
    community: Community


def printable(text: str) -> str:
    """The text without control characters, and with plain single spaces."""
    spaced = " ".join(text.split())
    kept = (c for c in spaced if c in _JOINERS or unicodedata.category(c) not in ("Cc", "Cf", "Cs"))
    return "".join(kept).strip()


def display_name(user: User) -> str:
    name = printable(user.name).strip(_JOINERS + _BLANKS + " ") or printable(user.username) or "?"
    return name if len(name) <= MAX_NAME else name[: MAX_NAME - 1] + "…"


def digest_of(event: Command | Press) -> bytes:
    if isinstance(event, Press):
        return _digest(event, event.message, event.data)
    return (
        _digest(event, event.name, event.arguments) if event.edited else _digest(event, event.name)
    )


def effect_digest_of(event: Command | Press) -> bytes:
    """Identifies a typed message, whatever it is edited to say."""
    return _digest(event)


def _digest(event: Command | Press, *content: str) -> bytes:
    identity = ascii((event.place.key, event.id, event.sender.id, content))
    return hashlib.blake2s(identity.encode(), digest_size=16).digest()


async def identify(database: Database, event: Command | Press, digest: bytes, now: float) -> Sender:
    """Raises Repeated. Only a person's first event of the day, or a change, needs a write."""
    today = day_number(now)
    known = await database.read(lambda tx: _recall(tx, event, digest, today))
    return known or await database.write(lambda tx: _register(tx, event, today))


def _recall(tx: Transaction, event: Command | Press, digest: bytes, today: int) -> Sender | None:
    sender, place = event.sender, event.place
    if tx.housekeeping.is_marked(digest):
        raise Repeated
    is_edit = isinstance(event, Command) and event.edited
    if is_edit and tx.housekeeping.is_marked(effect_digest_of(event)):
        raise Repeated
    person = tx.people.find_if_seen(place.platform, sender.id, today)
    if not person or person.name != display_name(sender):
        return None
    if sender.language and person.locale != sender.language:
        return None
    if place.one_reader:
        return Sender(person, Community())
    community = tx.communities.get(place.community)
    if community and tx.communities.has_member(place.community, person.id):
        return Sender(person, community)
    return None


def _register(tx: Transaction, event: Command | Press, today: int) -> Sender:
    sender, place = event.sender, event.place
    person = tx.people.meet(place.platform, sender.id, display_name(sender), sender.language)
    tx.people.note_seen(person.id, today)
    if place.one_reader:
        return Sender(person, Community())
    community = tx.communities.get(place.community)
    if community is None:
        community = Community(locale=event.chat_language or sender.language)
        tx.communities.add(place.community, community)
    tx.communities.add_member(place.community, person.id)
    return Sender(person, community)
