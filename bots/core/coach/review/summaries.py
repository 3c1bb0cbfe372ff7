"""A review's figures and verdicts in words."""

from collections import Counter
from collections.abc import Sequence

from bots.core.wording.text import Part, Text, _, join, ngettext
from engine.explaining import Severity, severity
from engine.review import FEWEST_FOR_RATE, Note, Performance, Topic, error_rate, performance

_GRADES = (
    (3, _("world class")),
    (6, _("expert")),
    (10, _("advanced")),
    (17, _("intermediate")),
    (26, _("casual")),
)
_FEWEST_FOR_GRADE = 2 * FEWEST_FOR_RATE


def grade(rate: float) -> Text:
    return next((name for below, name in _GRADES if rate < below), _("beginner"))


def performance_line(name: Part, play: Performance) -> Text:
    rate, luck = f"{play.error_rate:.1f}", f"{play.luck:+.2f}"
    if not play.decisions:
        return _("{name}: no decisions", name=name)
    if not play.has_rate:
        return ngettext(
            "{name}: {n} decision, too few for an error rate; luck {luck}",
            "{name}: {n} decisions, too few for an error rate; luck {luck}",
            play.decisions,
            name=name,
            luck=luck,
        )
    is_graded = play.decisions >= _FEWEST_FOR_GRADE
    return _(
        "{name}: error rate <b>{rate}</b> ({grade}), luck {luck}",
        name=name,
        rate=rate,
        grade=grade(play.error_rate) if is_graded else _decisions(play.decisions),
        luck=luck,
    )


def mistake_counts(notes: Sequence[Note]) -> Text | None:
    counts = Counter(severity(note.loss) for note in notes)
    named = {
        Severity.BLUNDER: ngettext("{n} blunder", "{n} blunders", counts[Severity.BLUNDER]),
        Severity.ERROR: ngettext("{n} error", "{n} errors", counts[Severity.ERROR]),
        Severity.SLIP: ngettext("{n} slip", "{n} slips", counts[Severity.SLIP]),
    }
    made = [text for name, text in named.items() if counts[name]]
    return join(", ", made) if made else None


def plays_and_cube(notes: Sequence[Note]) -> Text | None:
    """One side's error rates for the checkers and for the cube, if both have enough decisions."""
    cube = performance([note for note in notes if note.topic is Topic.CUBE])
    plays = performance([note for note in notes if note.topic is not Topic.CUBE])
    if not (cube.has_rate and plays.has_rate):
        return None
    rates = {"plays": f"{plays.error_rate:.1f}", "cube": f"{cube.error_rate:.1f}"}
    return _("error rate {plays} with the checkers, {cube} with the cube", **rates)


def rate_by_topic(name: Text, decisions: int, loss: float) -> Text:
    values: dict[str, Part] = {
        "topic": name,
        "loss": f"{loss:.2f}",
        "decisions": _decisions(decisions),
    }
    if decisions < FEWEST_FOR_RATE:
        return _("{topic}: lost {loss} in {decisions}", **values)
    rate = f"{error_rate(loss, decisions):.1f}"
    return _("{topic}: error rate {rate}, lost {loss} in {decisions}", rate=rate, **values)


def _decisions(count: int) -> Text:
    return ngettext("{n} decision", "{n} decisions", count)
