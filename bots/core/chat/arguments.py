"""A command's arguments, in any order, letter case and language."""

import re
from collections.abc import Mapping
from itertools import pairwise
from typing import TypeVar

from bots.core.buttons import command_button
from bots.core.chat.keywords import SMALL_WORD, folded, meanings, names_other_game
from bots.core.chat.router import Option
from bots.core.ports import OptionKind, Tone
from bots.core.refusals import Refusal
from bots.core.wording.text import Text, _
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
    """For a command that names no length: the person's own, or else that of the rules."""
    return preferences.length if preferences.length > 1 else Rules(variant).usual_length


class OtherGame(Refusal):
    def __init__(self) -> None:
        super().__init__(
            _("Long nardy and its kin are not offered. I play backgammon, tavla and nackgammon."),
            [command_button(_("Play the computer"), "play", Tone.PRIMARY)],
        )


class Words:
    """Each reader takes the word that it knows; `finish` refuses any that is left."""

    def __init__(self, text: str) -> None:
        self._words = [
            part
            for word in re.findall(r"[^\s,،]+", text.replace("İ", "i").replace("ı", "i").casefold())
            for part in _split_number(word.strip(_PUNCTUATION) or word)
        ]

    def __bool__(self) -> bool:
        return bool(self._left())

    def choice(self, choices: Mapping[str, T]) -> T | None:
        """A word counts as typed, without its accents, or by what it means in any language."""
        for index, pair in enumerate(pairwise(self._words)):
            # Backgammon's name is two words in Russian, and is often typed as two in Persian.
            for phrase in (" ".join(pair), "".join(pair)):
                if found := meanings(folded(phrase)) & choices.keys():
                    del self._words[index : index + 2]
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
        length = self.number()
        if length is not None and not 1 <= length <= MAX_LENGTH:
            raise Refusal(_("The length must be from 1 to {most} points.", most=MAX_LENGTH))
        return length

    def finish(self, example: Text) -> None:
        if not (left := self._left()):
            return
        if names_other_game(" ".join(self._words)):
            raise OtherGame
        raise not_understood(left[0], example)

    def _left(self) -> list[str]:
        return [word for word in self._words if not _is_small(word)]


def not_understood(word: str, example: Text) -> Refusal:
    word = word[:_ECHOED]
    return Refusal(_("I did not understand “{word}”. Try {example}", word=word, example=example))


def _is_small(word: str) -> bool:
    return SMALL_WORD in meanings(folded(word))


def _split_number(word: str) -> list[str]:
    """`5pt`, `5-point` and `5'e` are a number and a small word."""
    found = re.fullmatch(r"(\d+)[-'’\u200c]?(\D+)", word)
    return [found[1]] if found and _is_small(found[2]) else [word]
