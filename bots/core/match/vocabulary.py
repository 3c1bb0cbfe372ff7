"""The game's words that several features use."""

from bots.core.match.kinds import kind_of
from bots.core.wording.text import Part, Text, _, join, ngettext
from engine.actions import Margin
from engine.levels import Level
from engine.position import Side
from engine.rules import Dice
from engine.scoring import Score
from engine.variants import Rules, Variant
from storage.model.clocks import Tempo
from storage.model.match import Match
from storage.model.person import Person

COLOURS = {Side.WHITE: _("White"), Side.BLACK: _("Black")}
LEVELS = {
    Level.EASY: _("Easy"),
    Level.MEDIUM: _("Medium"),
    Level.HARD: _("Hard"),
    Level.EXPERT: _("Expert"),
}
MARGINS = {
    Margin.SINGLE: _("a single game"),
    Margin.GAMMON: _("a gammon"),
    Margin.BACKGAMMON: _("a backgammon"),
}
VARIANTS = {
    Variant.STANDARD: _("Backgammon"),
    Variant.TAVLA: _("Tavla"),
    Variant.NACKGAMMON: _("Nackgammon"),
}
TEMPOS = {
    Tempo.FAST: _("fast (2 minutes a point, 20 seconds free each turn)"),
    Tempo.LIVE: _("live (5 minutes a turn)"),
    Tempo.SLOW: _("slow (3 days a turn)"),
}


def points(count: int) -> Text:
    return ngettext("{n} point", "{n} points", count)


def pips(count: int) -> Text:
    return ngettext("{n} pip", "{n} pips", count)


def roll_name(dice: Dice) -> str:
    return f"{max(dice)}-{min(dice)}"


def percent(share: float) -> str:
    return f"{share:.0%}" if 0.095 <= share <= 0.905 else f"{share:.1%}"


def length_name(length: int) -> Text:
    """Lengths 0 and 1 both mean a single game."""
    return _("Match to {length}", length=length) if length > 1 else _("Single game")


def unusual_rules(rules: Rules) -> list[Text]:
    """Those that a board or a card has to name."""
    variant = VARIANTS[rules.variant] if rules.variant is not Variant.STANDARD else None
    jacoby = _("Jacoby rule") if rules.jacoby else None
    return list(filter(None, (variant, jacoby, _("beavers") if rules.beavers else None)))


def score_line(score: Score, first: Side) -> str:
    return f"{score.of(first)}–{score.of(first.other)}"


def player(match: Match, side: Side) -> Part:
    if match.is_computer(side):
        return _("Computer")
    if kind_of(match).one_device:
        return COLOURS[side]
    person = match.person(side)
    return person.name if person else _("Former player")


def full_name(match: Match, side: Side) -> Part:
    """A player's name, with the computer's level."""
    if match.level and match.is_computer(side):
        return join(" · ", (player(match, side), LEVELS[match.level]))
    return player(match, side)


def listed_name(person: Person) -> Part:
    """For a table that strangers see."""
    return person.name if person.preferences.listed else _("A player")


def players(match: Match) -> Text:
    white, black = (full_name(match, side) for side in Side)
    return _("{white} against {black}", white=white, black=black)
