"""A review's figures and verdicts in words."""

from collections.abc import Sequence

from bots.core.board.choice_names import it_costs
from bots.core.match.vocabulary import roll_name
from bots.core.wording.text import Part, Text, _, join, lines, ngettext
from engine.actions import Action, Beaver, Move, Pass
from engine.game import Game
from engine.notation import write_exact
from engine.position import Play
from engine.review import (
    FEWEST_FOR_RATE,
    Mistake,
    Note,
    Performance,
    Topic,
    error_rate,
    performance,
)

_GRADES = (
    (3, _("world class")),
    (6, _("expert")),
    (10, _("advanced")),
    (17, _("intermediate")),
    (26, _("casual")),
)
_FEWEST_FOR_GRADE = 2 * FEWEST_FOR_RATE
_CUBE_MISTAKES: dict[Mistake | None, Text] = {
    Mistake.MISSED_DOUBLE: _("Rolled, but a double was right."),
    Mistake.WRONG_DOUBLE: _("Doubled, but holding the cube was right."),
    Mistake.WRONG_TAKE: _("Took, but a pass was right."),
    Mistake.WRONG_PASS: _("Passed, but a take was right."),
    Mistake.MISSED_BEAVER: _("Took, but a beaver was right."),
    Mistake.WRONG_BEAVER: _("Beavered, but a take was right."),
}


def performance_line(name: Part, play: Performance) -> Text:
    rate, luck = f"{play.error_rate:.1f}", f"{play.luck:+.2f}"
    if not play.decisions:
        return _("{name}: no decisions", name=name)
    if not play.has_rate:
        return ngettext(
            "{name}: {n} decision, too few for an error rate; lost {loss}, luck {luck}",
            "{name}: {n} decisions, too few for an error rate; lost {loss}, luck {luck}",
            play.decisions,
            name=name,
            loss=f"{play.loss:.2f}",
            luck=luck,
        )
    if play.decisions < _FEWEST_FOR_GRADE:
        grade = _decisions(play.decisions)
    else:
        grade = next((grade for below, grade in _GRADES if play.error_rate < below), _("beginner"))
    return _(
        "{name}: error rate <b>{rate}</b> ({grade}), luck {luck}",
        name=name,
        rate=rate,
        grade=grade,
        luck=luck,
    )


def plays_and_cube(notes: Sequence[Note]) -> Text | None:
    """One side's error rates, for the checkers and for the cube apart."""
    cube = performance([note for note in notes if note.topic is Topic.CUBE])
    plays = performance([note for note in notes if note.topic is not Topic.CUBE])
    parts = [
        rate_by_topic(name, part.decisions, part.loss)
        for name, part in ((_("Plays"), plays), (_("Cube"), cube))
        if part.decisions
    ]
    return lines(*(join(" ", ("•", part)) for part in parts)) if parts else None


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


def steps(action: Action | None) -> Play:
    return action.steps if isinstance(action, Move) else ()


def mistake_lines(game: Game, action: Action, note: Note) -> Text:
    cost = it_costs(note.loss, note.depth)
    if game.dice is None:
        return lines(_cube_mistake(note), cost)
    return lines(
        _(
            "Played with {dice}: {play} (dashed)",
            dice=roll_name(game.dice),
            play=write_exact(game.turn, steps(action)),
        ),
        _("Better: <b>{play}</b>", play=write_exact(game.turn, steps(note.better_action))),
        cost,
    )


def _cube_mistake(note: Note) -> Text:
    if note.mistake is Mistake.WRONG_BEAVER and isinstance(note.better_action, Pass):
        return _("Beavered, but a pass was right.")
    if note.mistake is Mistake.WRONG_PASS and isinstance(note.better_action, Beaver):
        return _("Passed, but a beaver was right.")
    return _CUBE_MISTAKES[note.mistake]


def _decisions(count: int) -> Text:
    return ngettext("{n} decision", "{n} decisions", count)
