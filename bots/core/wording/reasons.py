"""The engine's explanations in words. They name no player, so anyone may read them."""

from collections.abc import Mapping
from itertools import combinations

from bots.core.wording.reason_sentences import cube_sentences, play_sentences
from bots.core.wording.text import Part, Text, _, lines, ngettext
from engine.explaining import Explanation, Habit, Reason, Severity, severity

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
    """One or two whole sentences, each on its own line, since both may begin with a play."""
    return lines(*(_sentence(reason, explanation) for reason in explanation.reasons))


def _sentence(reason: Reason, explanation: Explanation) -> Text:
    fields = _written(reason.numbers)
    if not explanation.better:
        return cube_sentences(fields)[reason.kind]
    plays = {"better": explanation.better, "other": explanation.other}
    return play_sentences(fields | plays)[reason.kind]


def _written(numbers: Mapping[str, float]) -> dict[str, Part]:
    counts = {name: count for name, count in numbers.items() if isinstance(count, int)}
    shares = {name: share for name, share in numbers.items() if name not in counts}
    fields: dict[str, Part] = {**counts, **_percentages(shares)}
    if "pips" in counts:
        fields["pips"] = ngettext("{n} pip", "{n} pips", counts["pips"])
    if "checkers" in counts:
        fields["checkers"] = ngettext("{n} checker", "{n} checkers", counts["checkers"])
    if "needed_with_gammons" in shares:
        fields["needed"] = _("{share} (counting gammons)", share=fields["needed_with_gammons"])
    return fields


def _percentages(shares: Mapping[str, float]) -> dict[str, str]:
    """Whole, unless that would blur a difference or round a real chance to 0% or 100%."""
    compared = [share for name, share in shares.items() if name != "price"]
    nearest = min((abs(a - b) for a, b in combinations({0, 1, *compared}, 2)), default=1)
    places = 0 if nearest >= 0.02 else 1 if nearest >= 0.001 or len(compared) != 2 else 2
    return {name: f"{share:.{places * (name != 'price')}%}" for name, share in shares.items()}
