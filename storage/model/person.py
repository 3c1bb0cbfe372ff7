"""A person and their settings, which are stored by field name."""

from dataclasses import dataclass, field, replace
from enum import StrEnum
from typing import Any

from engine.levels import Level
from engine.variants import Variant
from storage.model.days_off import DaysOff


class Keyboard(StrEnum):
    QUICK = "quick"
    CLASSIC = "classic"


@dataclass(frozen=True, slots=True)
class Preferences:
    confirm: bool = True
    cube: bool = True
    keyboard: Keyboard = Keyboard.QUICK
    level: Level = Level.MEDIUM
    length: int = 1
    home_right: bool = True
    theme: str = "classic"
    alerts: bool = True
    language: str = ""  # Empty follows the platform.
    listed: bool = False  # Consent to being named in the overall tables.
    variant: Variant = Variant.STANDARD
    phrases: bool = True  # Table talk between people.
    mover_numbers: bool = False  # The opponent's play is written as the opponent counts.
    chosen: frozenset[str] = frozenset()  # The fields that the person has set, even to a default.


@dataclass(frozen=True, slots=True)
class Progress:
    """How far someone is in learning the bot. It is stored in one object with the preferences."""

    keyboard_chosen: bool = False
    learning: bool = False
    lessons_read: frozenset[str] = frozenset()
    first_match: int = 0  # The id of the first real match that they began.
    course_level: str = ""  # The key of the level that comes next. Empty until they begin.
    stages_passed: frozenset[str] = frozenset()


@dataclass(frozen=True, slots=True)
class Person:
    """One account on one platform. `experience` sums the lengths of their rated matches."""

    id: int
    platform: str
    account: str
    name: str
    locale: str = ""
    preferences: Preferences = field(default_factory=Preferences)
    rating: float | None = None
    experience: int = 0
    progress: Progress = field(default_factory=Progress)
    days_off: DaysOff = field(default_factory=DaysOff)

    @property
    def language(self) -> str:
        return self.preferences.language or self.locale

    def with_preferences(self, **changes: Any) -> "Person":
        return replace(self, preferences=replace(self.preferences, **changes))

    def with_progress(self, **changes: Any) -> "Person":
        return replace(self, progress=replace(self.progress, **changes))
