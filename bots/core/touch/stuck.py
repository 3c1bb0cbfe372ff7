"""Why a checker that was tapped cannot move."""

from bots.core.wording.text import Text, _, join
from engine.position import BAR, HOME, OFF
from engine.rules import Turn, open_steps, playable_dice


def why_stuck(turn: Turn, source: int) -> Text:
    """For a point from which no legal step starts."""
    position, dice = turn.position, sorted(set(turn.dice), reverse=True)
    if position.mine[BAR] and source != BAR:
        return _("Bring your checker in from the bar first.")
    if any(step.source == source for die in dice for step in open_steps(position, die)):
        if playable_dice(turn) == 1:
            return _("Only one die can be played, so it must be the larger.")
        return _("Both dice can be played, and that move would leave one unplayed.")
    blocked = [source - die for die in dice if source - die > OFF]
    reasons = [_("Point {point} is blocked.", point=blocked[0])] if blocked else []
    if len(blocked) == 2:
        reasons = [_("Points {one} and {other} are blocked.", one=blocked[0], other=blocked[1])]
    elif len(blocked) < len(dice) and position.rearmost > HOME:
        reasons.append(_("You can bear off only when all your checkers are home."))
    elif len(blocked) < len(dice):
        reasons.append(_("A higher die bears off only from your highest point."))
    return join(" ", reasons)
