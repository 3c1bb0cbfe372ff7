"""What a message without a command means in a private chat."""

import re
from collections.abc import Container
from dataclasses import replace

from bots.core.chat.arguments import LEVEL_WORDS, SPELLED_LENGTHS, VARIANT_WORDS, Words
from bots.core.chat.keywords import (
    BEST_OF,
    LONGEST_PHRASE,
    OTHER_GAME,
    folded,
    meanings,
    meanings_in,
    words_of,
)
from bots.core.ports import Command
from engine.errors import UnreadableMove
from engine.ids import looks_like_id
from engine.typed import read_hops

# Only points, or anything that begins like a move. If it is no legal move, the player is told why.
_MEANT_AS_MOVE = re.compile(
    r"(\d|bar|off)(bar|off|[-–\d\s,*>()])*$|(\d{1,2}|b|bar)\s*/", re.IGNORECASE
)
_INVITATION = re.compile(r"(?i:join)[\W_]+[A-Za-z2-9]{12}\b|^(?=.*\d)[A-Z2-9]{12}$")
BUTTON_WORDS = frozenset({"roll", "double", "take", "pass", "undo", "done"})


def intent_of(event: Command, commands: Container[str] = ()) -> Command:
    """The message as the command that it stands for. If there is none, its name stays empty."""
    text = event.arguments
    if not event.place.one_reader or event.name in commands:
        return event
    if event.name:
        return _translated(event, commands)
    if event.upload:
        return replace(event, name="review")
    if looks_like_id(text):
        return replace(event, name="analyze")
    if _INVITATION.search(text):
        return replace(event, name="join")
    if not (_MEANT_AS_MOVE.match(text) or OTHER_GAME in meanings_in(text)):
        event = _as_command(event, commands)
    return replace(event, name="move") if not event.name and _is_move(text) else event


def _translated(event: Command, commands: Container[str]) -> Command:
    """A command that we lack may be one of ours in another language, or a button's name."""
    meant = meanings(folded(event.name))
    if meant & BUTTON_WORDS:
        return replace(event, name="move", arguments=event.name)
    return replace(
        event, name=next((each for each in sorted(meant) if each in commands), event.name)
    )


def _as_command(event: Command, commands: Container[str]) -> Command:
    """A message that is a keyword, or a command's name without its slash and with arguments."""
    words = words_of(event.arguments)
    if meanings(" ".join(words)) & BUTTON_WORDS:
        return replace(event, name="move")
    for length in range(min(len(words), LONGEST_PHRASE), 0, -1):
        phrase, rest = " ".join(words[:length]), " ".join(words[length:])
        name = next((each for each in (phrase, *sorted(meanings(phrase))) if each in commands), "")
        if name and not Words(rest):
            return replace(event, name=name, arguments="")
        is_sentence = name in ("start", "learn")  # Such as "hi, tavla?" or "teach me tavla".
        if name and not is_sentence and (name == "settings" or _are_terms(rest)):
            return replace(event, name=name, arguments=rest)
    if words and "play" in commands and _are_terms(event.arguments):
        return replace(event, name="play")
    return event


def _are_terms(text: str) -> bool:
    words = Words(text)
    cube = words.choice({"nocube": True})
    words.choice({BEST_OF: True})
    length = words.number() or words.choice(SPELLED_LENGTHS)
    found = words.choice(LEVEL_WORDS), words.choice(VARIANT_WORDS), length, cube
    return any(found) and not words


def _is_move(text: str) -> bool:
    try:
        return bool(_MEANT_AS_MOVE.match(text) or read_hops(text))
    except UnreadableMove:
        return False
