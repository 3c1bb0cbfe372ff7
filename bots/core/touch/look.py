"""What stays the same from turn to turn: the page's colours, its own words, and its settings."""

from functools import lru_cache

from bots.core.board.pictures import theme_of
from bots.core.board.snapshot import Json
from bots.core.match.vocabulary import COLOURS
from bots.core.wording.text import Audience, _
from engine.position import Side
from render.scenes import Theme
from render.themes import THEMES, Colour, Material
from storage.model.person import Preferences

_WORDS = {
    "white": COLOURS[Side.WHITE],
    "black": COLOURS[Side.BLACK],
    "undo": _("Undo"),
    "done": _("Done"),
    "close": _("Close"),
    "board": _("Backgammon board"),
    "point": _("Point {point}", point="{point}"),
    "bar": _("On the bar"),
    "off": _("Borne off"),
    "canMove": _("can move"),
    "canLand": _("can land here"),
    "pips": _("Pips"),
    "cube": _("Doubling cube"),
    "howTo": _("Tap a checker, or drag it."),
    "whereTo": _("Tap a lit point, or the checker again."),
    "confirm": _("Press Done, or Undo."),
    "played": _("Played: {play}.", play="{play}"),
    "rollFirst": _("Roll the dice first."),
    "notNow": _("It is not your turn to move."),
    "allPlayed": _("You have played all that you can."),
    "replay": _("Show the last play again"),
    "sound": _("Sound"),
    "home": _("Home screen"),
    "back": _("Back"),
    "aside": _("Show the board"),
    "result": _("Result"),
    "delay": _("{seconds} s free", seconds="{seconds}"),
    "limit": _("Time to start the next game: {time}", time="{time}"),
    "searching": _("Looking for a puzzle…"),
    "offline": _("No connection. Trying again…"),
    "unsaved": _("The connection was lost, so check your last move."),
}


def look(preferences: Preferences, audience: Audience, guard_seconds: float) -> Json:
    return {
        "language": audience.language,
        "rightToLeft": audience.right_to_left,
        "words": _words(audience.language),
        "colours": _colours(theme_of(preferences)),
        "homeRight": preferences.home_right,
        "guardSeconds": guard_seconds,
    }


@lru_cache
def _words(language: str) -> dict[str, str]:
    return {name: text.plain(Audience(language)) for name, text in _WORDS.items()}


@lru_cache
def _colours(theme: Theme) -> dict[str, str]:
    """Named as the style sheet's variables are."""
    # On the contrast theme's black page, the usual panels would be too faint to pass for buttons.
    raised = THEMES[theme].tray if theme is Theme.CONTRAST else THEMES[theme].raised
    named: dict[str, Colour] = {"raised": raised}
    for name, value in THEMES[theme]._asdict().items():
        if isinstance(value, Material):
            named |= {f"{name}-{part}": colour for part, colour in value._asdict().items()}
        else:
            named[name.replace("_", "-")] = value
    return {name: f"#{bytes(colour).hex()}" for name, colour in named.items()}
