"""The coach's words for a choice and for how bad it is, and its arrows for comparing two plays."""

from bots.core.wording.reasons import severity_name
from bots.core.wording.text import Part, Text, _, join, lines
from engine import choices
from engine.comparing import differences
from engine.explaining import Severity, severity
from engine.game import Game
from engine.notation import write_exact
from engine.position import Play
from render.scenes import Arrows, Stroke

EXACT = _("This is exact: every roll to the end of the game is counted.")

_ON_THE_CUBE = {
    choices.NO_DOUBLE: _("No double"),
    choices.DOUBLE: _("Double"),
    choices.TAKE: _("Take"),
    choices.BEAVER: _("Beaver"),
    choices.PASS: _("Pass"),
}
_ON_AN_OWNED_CUBE = _ON_THE_CUBE | {
    choices.NO_DOUBLE: _("No redouble"),
    choices.DOUBLE: _("Redouble"),
}
_MISTAKES = {
    Severity.SLIP: _("a slip"),
    Severity.ERROR: _("an error"),
    Severity.BLUNDER: _("a blunder"),
}


def choice_name(game: Game, choice: str) -> Part:
    if game.dice:
        return write_exact(game.turn, choices.steps_of(game, choice))
    return (_ON_AN_OWNED_CUBE if game.cube.owner else _ON_THE_CUBE)[choice.partition(" ")[0]]


def mistake_name(cost: float) -> Text:
    """For the end of a sentence, such as "That is a blunder"."""
    name = severity(cost)
    return _MISTAKES[name] if name else _("about as good")


def judgement(game: Game, answer: str, best: str, cost: float) -> Text:
    """The verdict on someone's answer to a position."""
    chosen = choice_name(game, answer)
    if choices.is_same(game, answer, best):
        return _("✅ <b>Right!</b> Nothing is better than this: {choice}", choice=chosen)
    if grade := severity_name(cost):
        heading = join(" · ", (_("❌ <b>Not the best:</b> {choice}", choice=chosen), grade))
    else:
        heading = _("✅ <b>Right!</b> This is as good as the best: {choice}", choice=chosen)
    return lines(heading, _("Best: <b>{choice}</b>", choice=choice_name(game, best)))


def compared_arrows(game: Game, played: Play, best: Play) -> tuple[Arrows, ...]:
    """Where the two plays differ, with the worse one dashed. If they do not, the whole play."""
    apart = differences(game.position, played, best)
    strokes = (
        (apart.lead_in, Stroke.OWN),
        (apart.one, Stroke.MISTAKE),
        (apart.other or best, Stroke.BEST),
    )
    return tuple(Arrows(game.to_act, play, stroke, made=False) for play, stroke in strokes if play)
