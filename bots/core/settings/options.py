"""Every personal setting: its name in /settings, its values, and the words for both."""

from collections.abc import Mapping
from dataclasses import dataclass, field

from bots.core.chat.arguments import LEVEL_WORDS, VARIANT_WORDS
from bots.core.match.vocabulary import LEVELS, VARIANTS
from bots.core.wording.catalogue import ENGLISH, languages, name_of
from bots.core.wording.text import Part, Text, _
from engine.scoring import MAX_LENGTH
from render.scenes import Theme
from storage.model.person import Keyboard


@dataclass(frozen=True, slots=True)
class Value:
    word: str
    stored: object
    label: Part
    in_menu: bool = True


@dataclass(frozen=True, slots=True)
class Setting:
    attribute: str  # Of Preferences.
    title: Text
    meaning: Text
    values: tuple[Value, ...]
    synonyms: Mapping[str, str] = field(default_factory=dict)

    def chosen(self, preferences: object) -> Value:
        stored = getattr(preferences, self.attribute)
        return next((value for value in self.values if value.stored == stored), self.values[0])

    @property
    def accepted(self) -> str:
        words = [value.word for value in self.values]
        return f"{words[0]}–{words[-1]}" if words[0].isdigit() else ", ".join(words)

    @property
    def by_word(self) -> dict[str, Value]:
        words = {value.word: value for value in self.values}
        return words | {synonym: words[word] for synonym, word in self.synonyms.items()}


def _switch(name: str, title: Text, meaning: Text) -> Setting:
    values = (Value("on", True, _("on")), Value("off", False, _("off")))
    return Setting(name, title, meaning, values, {"yes": "on", "no": "off"})


def _language() -> Setting:
    spoken = (Value(code, code, name_of(code, code)) for code in languages())
    names = {
        name_of(code, reader).casefold(): code for code in languages() for reader in (code, ENGLISH)
    }
    values = (Value("auto", "", _("automatic")), *spoken)
    return Setting("language", _("Language"), _("automatic follows your app"), values, names)


SETTINGS = {
    "confirm": _switch("confirm", _("Confirm"), _("end each turn with Done, and undo until then")),
    "cube": _switch(
        "cube", _("Cube"), _("doubling, in the matches and single games that you start")
    ),
    "keyboard": Setting(
        "keyboard",
        _("Keyboard"),
        _("a button for each move, or checker then point"),
        (
            Value("quick", Keyboard.QUICK, _("quick")),
            Value("classic", Keyboard.CLASSIC, _("classic")),
        ),
    ),
    "home": Setting(
        "home_right",
        _("Home"),
        _("the side where you bear off"),
        (Value("right", True, _("right")), Value("left", False, _("left"))),
    ),
    "level": Setting(
        "level",
        _("Level"),
        _("the computer’s strength, unless you name another"),
        tuple(Value(level, level, label) for level, label in LEVELS.items()),
        LEVEL_WORDS,
    ),
    "length": Setting(
        "length",
        _("Length"),
        _("points to play to, unless you name another"),
        tuple(
            Value(
                str(length), length, length if length > 1 else _("1 game"), length in (1, 3, 5, 7)
            )
            for length in range(1, MAX_LENGTH + 1)
        ),
    ),
    "rules": Setting(
        "variant",
        _("Rules"),
        _("the kind of backgammon, unless you name another"),
        tuple(Value(variant, variant, label) for variant, label in VARIANTS.items()),
        VARIANT_WORDS,
    ),
    "notation": Setting(
        "mover_numbers",
        _("Notation"),
        _("your opponent’s play in the board’s numbers, or from their own side"),
        (Value("board", False, _("board")), Value("mover", True, _("mover"))),
    ),
    "theme": Setting(
        "theme",
        _("Theme"),
        _("the board’s colours; Contrast suits colour-blind players"),
        (
            Value("classic", Theme.CLASSIC.value, _("Classic")),
            Value("ocean", Theme.OCEAN.value, _("Ocean")),
            Value("night", Theme.NIGHT.value, _("Night")),
            Value("contrast", Theme.CONTRAST.value, _("Contrast")),
        ),
    ),
    "language": _language(),
    "alerts": _switch("alerts", _("Alerts"), _("a message when a person is waiting for you")),
    "phrases": _switch("phrases", _("Table talk"), _("set phrases between you and a person")),
    "listed": _switch("listed", _("Listed"), _("show your name in the tables that everyone sees")),
}
