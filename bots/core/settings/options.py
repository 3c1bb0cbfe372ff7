"""Every personal setting: its name in /settings, its values, and the words for both."""

from collections.abc import Mapping
from dataclasses import dataclass, field

from bots.core.chat.arguments import LEVEL_WORDS, VARIANT_WORDS, Words
from bots.core.chat.keywords import folded, spoken
from bots.core.match.vocabulary import LEVELS, VARIANTS
from bots.core.wording.catalogue import languages, name_of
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
        """What may be typed for each value: its word, a synonym, or its label in any language."""
        words = {value.word: value for value in self.values}
        labels = {
            word: value
            for value in self.values
            if isinstance(value.label, Text)
            for word in spoken(value.label)
        }
        return labels | words | {synonym: words[word] for synonym, word in self.synonyms.items()}


def _switch(name: str, title: Text, meaning: Text) -> Setting:
    return Setting(
        name, title, meaning, (Value("on", True, _("on")), Value("off", False, _("off")))
    )


def _language() -> Setting:
    offered = (Value(code, code, name_of(code, code)) for code in languages())
    names = {folded(name_of(code, reader)): code for code in languages() for reader in languages()}
    values = (Value("auto", "", _("automatic")), *offered)
    return Setting("language", _("Language"), _("Automatic follows your app."), values, names)


SETTINGS = {
    "confirm": _switch(
        "confirm",
        _("Confirm"),
        _(
            "On: a turn ends when you press Done, and you can undo until then. Off: it ends as "
            "soon as the dice are used."
        ),
    ),
    "cube": _switch(
        "cube",
        _("Cube"),
        _("The cube lets either side double the stake. This applies to games that you start."),
    ),
    "keyboard": Setting(
        "keyboard",
        _("Keyboard"),
        _("Quick has a button for each move. With classic you pick a checker, then its point."),
        (
            Value("quick", Keyboard.QUICK, _("quick")),
            Value("classic", Keyboard.CLASSIC, _("classic")),
        ),
    ),
    "home": Setting(
        "home_right",
        _("Home"),
        _("The side of the picture where your home is, and where you bear off."),
        (Value("right", True, _("right")), Value("left", False, _("left"))),
    ),
    "level": Setting(
        "level",
        _("Level"),
        _("How strong the computer plays, unless you name another level."),
        tuple(Value(level, level, label) for level, label in LEVELS.items()),
        LEVEL_WORDS,
    ),
    "length": Setting(
        "length",
        _("Length"),
        _("The points to play to, unless you name another length."),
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
        _("The kind of backgammon, unless you name another. {/rules} explains each."),
        tuple(Value(variant, variant, label) for variant, label in VARIANTS.items()),
        VARIANT_WORDS,
    ),
    "notation": Setting(
        "mover_numbers",
        _("Notation"),
        _("Your opponent’s plays are written in the board’s numbers, or in the mover’s own."),
        (Value("board", False, _("board")), Value("mover", True, _("mover"))),
    ),
    "theme": Setting(
        "theme",
        _("Theme"),
        _("The board’s colours. Contrast suits colour-blind players."),
        (
            Value("classic", Theme.CLASSIC.value, _("Classic")),
            Value("ocean", Theme.OCEAN.value, _("Ocean")),
            Value("night", Theme.NIGHT.value, _("Night")),
            Value("contrast", Theme.CONTRAST.value, _("Contrast")),
        ),
    ),
    "language": _language(),
    "alerts": _switch(
        "alerts", _("Alerts"), _("I send a message when a person is waiting for your move.")
    ),
    "phrases": _switch(
        "phrases", _("Table talk"), _("You see the set phrases that your opponent sends.")
    ),
    "listed": _switch(
        "listed", _("Listed"), _("Your name is shown in the tables that everyone sees.")
    ),
}

GROUPS = {
    "games": (_("New games"), ("level", "length", "rules", "cube")),
    "moving": (_("Moving"), ("keyboard", "confirm", "notation")),
    "look": (_("The board"), ("theme", "home")),
    "people": (_("With people"), ("alerts", "phrases", "listed")),
}


def read_name(words: Words) -> str:
    """The setting or the group that is named, by its word or by its title in any language."""
    titles = {word: name for name, each in SETTINGS.items() for word in spoken(each.title)}
    return words.choice(titles | {name: name for name in (*SETTINGS, *GROUPS)}) or ""
