"""How much of a person's name a stranger is shown."""

import re
import unicodedata
from dataclasses import dataclass, replace

from engine.position import Side
from storage.model.person import Person

_WITHIN_A_NAME = "-'’\u200c"


@dataclass(frozen=True, slots=True)
class Privacy:
    strangers: bool = False  # The lobby paired them, so each sees only the other's first name.
    named_by_handle: frozenset[Side] = frozenset()  # Their display name is their handle.

    def shown(self, person: Person, side: Side) -> Person:
        if not self.strangers:
            return person
        name = name_for_strangers(person.name, is_handle=side in self.named_by_handle)
        return replace(person, name=name)


def name_for_strangers(name: str, *, is_handle: bool = False) -> str:
    """The first name, or only its initial if it could be a handle, a number or an address."""
    first = next((word for word in name.split() if any(map(str.isalpha, word))), "")
    if first and not is_handle and all(map(_belongs_in_a_name, first)):
        # A name such as "Ann 2" is kept whole: the digit gives nothing away.
        return name if re.fullmatch(rf"{re.escape(first)} \d", name) else first
    initial = next(filter(str.isalpha, first), "")
    return f"{initial.upper()}." if initial else "?"


def _belongs_in_a_name(character: str) -> bool:
    return character in _WITHIN_A_NAME or unicodedata.category(character)[0] in "LM"
