"""A command's arguments, in any order, letter case and language."""

import re
from collections.abc import Mapping
from typing import TypeVar

from bots.core.buttons import command_button
from bots.core.chat.keywords import (
    BEST_OF,
    FAMILY_OF_GAMES,
    LONGEST_PHRASE,
    OTHER_GAME,
    SMALL_WORD,
    folded,
    meanings,
    meanings_in,
)
from bots.core.chat.router import Option
from bots.core.match.vocabulary import VARIANTS
from bots.core.ports import OptionKind, Traits
from bots.core.refusals import Refusal
from bots.core.wording.text import Text, _, code
from engine.levels import Level
from engine.scoring import MAX_LENGTH
from engine.variants import Rules, Variant
from storage.model.clocks import Tempo
from storage.model.person import Preferences

T = TypeVar("T")

LEVEL_WORDS = {level.value: level for level in Level} | {
    "normal": Level.MEDIUM,
    "sharp": Level.HARD,
}
TEMPO_WORDS = {tempo.value: tempo for tempo in Tempo}
VARIANT_WORDS = {variant.value: variant for variant in Variant} | {"nack": Variant.NACKGAMMON}
SPELLED_LENGTHS = {"3": 3, "5": 5, "7": 7}  # `keywords` gives "three" the meaning "3".

LEVEL = Option("level", _("How strong the computer plays"), choices=tuple(Level))
LENGTH = Option(
    "length",
    _("Points to play to; 1 is a single game"),
    OptionKind.NUMBER,
    bounds=(1, MAX_LENGTH),
)
PACE = Option(
    "pace",
    _("A tournament clock (fast), 5 minutes a turn (live) or 3 days (slow)"),
    choices=tuple(Tempo),
)
RULES = Option("rules", _("Which kind of backgammon"), choices=tuple(Variant))

_ECHOED = 24
_PUNCTUATION = '"“”«»[]().!?¡¿؟'


def usual_length(preferences: Preferences, variant: Variant) -> int:
    """The length when a command names none: the person's setting, or else the variant's own."""
    is_own = preferences.length > 1 or "length" in preferences.chosen
    return preferences.length if is_own else Rules(variant).usual_length


class NotUnderstood(Refusal):
    """To this refusal, `routing` adds the course and a game for someone who has not played yet."""


def other_game(text: str) -> Refusal | None:
    """If the text names a game that we lack, or a family such as nardy, say which ones we have."""
    if not meanings_in(text) & {OTHER_GAME, FAMILY_OF_GAMES}:
        return None
    reason = _(
        "I play backgammon (short nardy), tavla (portes) and nackgammon. Long nardy, plakoto and "
        "fevga are not offered. Which would you like?"
    )
    return Refusal(
        reason, [command_button(name, f"play {each}") for each, name in VARIANTS.items()]
    )


class Words:
    """A command's arguments. Each method removes the word it reads; `finish` refuses the rest."""

    def __init__(self, text: str) -> None:
        self._words = [
            part
            for word in re.findall(r"[^\s,،]+", text.replace("İ", "i").replace("ı", "i").casefold())
            for part in _split_number(word.strip(_PUNCTUATION) or word)
        ]

    def __bool__(self) -> bool:
        return bool(self._left())

    def choice(self, choices: Mapping[str, T]) -> T | None:
        """Take the first phrase or word that is a key, or that means one in any language."""
        for length in range(LONGEST_PHRASE, 1, -1):
            for start in range(len(self._words) - length + 1):
                run = self._words[start : start + length]
                # Persian compounds are typed with or without a space.
                for phrase in map(folded, (" ".join(run), "".join(run))):
                    own = {phrase} if " " in phrase else set()
                    if found := (meanings(phrase) | own) & choices.keys():
                        del self._words[start : start + length]
                        return choices[min(found)]
        for word in self._words:
            for reading in (word, folded(word), *sorted(meanings(folded(word)))):
                if reading in choices:
                    self._words.remove(word)
                    return choices[reading]
        return None

    def matching(self, pattern: str) -> str | None:
        return self.choice({word: word for word in self._words if re.fullmatch(pattern, word)})

    def number(self) -> int | None:
        word = self.matching(r"-?\d{1,18}")
        return None if word is None else int(word)

    def length(self) -> int | None:
        best_of, length = self.choice({BEST_OF: True}), self.number()
        if length is None:
            length = self.choice(SPELLED_LENGTHS)
        if best_of and length and length > 0:
            length = length // 2 + 1
        if length is not None and not 1 <= length <= MAX_LENGTH:
            raise Refusal(_("The length must be from 1 to {most} points.", most=MAX_LENGTH))
        return length

    def finish(self, example: Text) -> None:
        if not (left := self._left()):
            return
        raise other_game(" ".join(self._words)) or not_understood(left[0], example)

    def _left(self) -> list[str]:
        return [word for word in self._words if not _is_small(word)]


def not_understood(word: str, example: Text) -> Refusal:
    word = word[:_ECHOED]
    return NotUnderstood(
        _("I did not understand “{word}”. Try {example}", word=word, example=example)
    )


def typed_example(traits: Traits, name: str, option: str, words: str) -> Text:
    """A command for people to copy."""
    return code(f"/{name} {option}: {words}" if traits.named_options else f"/{name} {words}")


def _is_small(word: str) -> bool:
    return SMALL_WORD in meanings(folded(word))


def _split_number(word: str) -> list[str]:
    """Read `5pt`, `5-point` and the Turkish `5'e` as just the number."""
    found = re.fullmatch(r"(\d+)[-'’\u200c]?(\D+)", word)
    return [found[1]] if found and _is_small(found[2]) else [word]
