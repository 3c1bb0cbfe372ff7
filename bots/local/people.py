"""The local chat's people and their chats, and what their typing means."""

import re
from dataclasses import replace

from bots.core.ports import Command, Place, Upload, User

PLATFORM = "local"
# Enough for a league of two divisions.
PEOPLE = {f"{n}": User(f"{n}", f"Player {n}", f"player{n}") for n in range(1, 13)}
ADMIN = "1"  # The group's only one.
BOT = User("0", "Barpoint", "barpoint", is_bot=True)
GROUP = Place(PLATFORM, "group")
PLACES = {person: Place(PLATFORM, person, private=True) for person in PEOPLE} | {GROUP.chat: GROUP}

COMMAND = re.compile(r"\s*/([A-Za-z][A-Za-z0-9_]*)(?:@barpoint)?(?=\s|$)", re.IGNORECASE)
MENTION = re.compile(r"(?<!\S)@(\w+) ?")


def speaker(person: str, language: str) -> User:
    return replace(PEOPLE[person], language=language.lower())


def command_of(
    event: str, sender: User, place: Place, text: str, upload: Upload | None
) -> Command | None:
    """None for chatter in the group."""
    typed = COMMAND.match(text)
    if not typed and not place.one_reader:
        return None
    words = text[typed.end() :] if typed else text
    mention = MENTION.search(words)
    return Command(
        event,
        sender,
        place,
        name=typed[1].lower() if typed else "",
        arguments=MENTION.sub("", words, count=1).strip(),
        named=_named(mention[1]) if mention else None,
        upload=upload,
        mentioned=mention is not None,
    )


def _named(username: str) -> User:
    known = (user for user in (*PEOPLE.values(), BOT) if user.username == username.lower())
    return next(known, User("", f"@{username}", username))
