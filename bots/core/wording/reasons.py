"""The engine's explanations in words. They name no player, so anyone may read them."""

from bots.core.wording.text import Text, _, join
from engine.explaining import Explanation, Habit, Kind, Reason, Severity, severity

_SEVERITIES = {
    Severity.SLIP: _("Slip"),
    Severity.ERROR: _("Error"),
    Severity.BLUNDER: _("Blunder"),
}
HABITS = {
    Habit.LEAVES_SHOTS: _("Leaving too many shots"),
    Habit.TOO_SAFE: _("Playing too safe"),
    Habit.MISSES_HITS: _("Missing the right hit"),
    Habit.HITS_LOOSE: _("Hitting when a quiet play is better"),
    Habit.NEGLECTS_POINTS: _("Not making or keeping key points"),
    Habit.BACK_CHECKERS: _("Mishandling the back checkers"),
    Habit.BURIES_CHECKERS: _("Stacking or burying checkers"),
    Habit.WASTES_PIPS: _("Wasting pips in the race"),
    Habit.MISJUDGES_GAMMONS: _("Misjudging gammons"),
    Habit.DOUBLES_EARLY: _("Doubling too early"),
    Habit.DOUBLES_LATE: _("Doubling too late"),
    Habit.CASHES_TOO_GOOD: _("Doubling when too good"),
    Habit.TAKES_TOO_MUCH: _("Taking doubles that should be passed"),
    Habit.PASSES_TOO_MUCH: _("Passing doubles that should be taken"),
}


def severity_name(loss: float) -> Text | None:
    """A label that stands alone. None for a loss that is too small to call a mistake."""
    name = severity(loss)
    return _SEVERITIES[name] if name else None


def why(explanation: Explanation) -> Text:
    """One or two whole sentences."""
    return join(" ", (_sentence(reason, explanation) for reason in explanation.reasons))


def _sentence(reason: Reason, explanation: Explanation) -> Text:
    better, other, numbers = explanation.better, explanation.other, reason.numbers
    match reason.kind:
        case Kind.HIT:
            return _("{better} hits, and {other} does not.", better=better, other=other)
        case Kind.SHOTS:
            return _(
                "After {other}, {b} of 36 rolls hit a blot; after {better}, {a} of 36.",
                better=better,
                other=other,
                a=int(numbers[0]),
                b=int(numbers[1]),
            )
        case Kind.TRADE:
            return _(
                "{better} wins {a} of games, against {b}.",
                better=better,
                a=f"{numbers[0]:.1%}",
                b=f"{numbers[1]:.1%}",
            )
        case Kind.TAKE_POINT:
            return _("The winning chance is {a}.", a=f"{numbers[0]:.0%}")
