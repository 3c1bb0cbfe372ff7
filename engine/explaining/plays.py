"""Why one play is better than another: the weightiest of the reasons that are true of them."""

from operator import attrgetter

from engine import sage
from engine.advice import RatedPlay
from engine.analysis import AS_GOOD
from engine.explaining import contact, racing
from engine.explaining.comparing import Candidate, Comparison
from engine.explaining.reasons import Explanation, Habit, Kind, Reason
from engine.explaining.trades import trade
from engine.game import Game
from engine.notation import write_exact

# Each rule gives at most one reason, so that two sentences do not say the same.
_CONTACT_RULES = (
    contact.hits,
    contact.attack,
    contact.safety,
    contact.points,
    contact.blockade,
    contact.builders,
    contact.distribution,
    contact.back_checkers,
    contact.coming_home,
)
_RACE_RULES = (racing.bearing_off, racing.bearing_in)
# A reason must account for this share of the loss, or it is beside the point,
_LEAST_SHARE = 0.2
# though no one reason is expected to account for more than a fifth of this.
_HUGE_LOSS = 0.25
_LEAST_WEIGHT = 0.01
# Between plays this close, whatever speaks for one is balanced by something for the other.
_TOSS_UP = 0.01
# Counting the rolls of a position with more plays than this would take about a second.
_WIDEST = 6000
# A second reason must weigh this much of the first.
_SECOND = 0.55


def explain_play(game: Game, better: RatedPlay, other: RatedPlay) -> Explanation:
    """Both must be rated at one depth. If `other` is rated higher, it is the one explained."""
    if other.equity > better.equity + AS_GOOD:
        better, other = other, better
    names = write_exact(game.turn, better.play), write_exact(game.turn, other.play)
    if better.equity - other.equity < AS_GOOD:
        return Explanation((Reason(Kind.AS_GOOD),), None, *names)
    return Explanation(*_reasons(Comparison(game, better, other)), *names)


def _reasons(plays: Comparison) -> tuple[tuple[Reason, ...], Habit | None]:
    traded, for_gammons = trade(plays.game, plays.better.chances, plays.other.chances, plays.loss)
    in_play = not (plays.good.all_off or plays.bad.all_off)
    fighting = any(plays.both(attrgetter("has_contact")))
    if not in_play or (fighting and (plays.loss < _TOSS_UP or _is_too_wide(plays))):
        return (traded,), None
    found = _candidates(plays, fighting)
    bold = next(contact.boldness(plays), None) if fighting else None
    if not found and bold and bold.weight:
        return (traded, bold.reason), bold.habit
    if not found:
        return (traded,), Habit.MISJUDGES_GAMMONS if for_gammons else None
    first, *rest = found
    habit = bold.habit if bold and first.habit is not Habit.MISSES_HITS else first.habit
    # These two say only that the chances do not show the difference.
    seconds = [] if traded.kind in (Kind.CLOSE, Kind.CUBE_LATER) else [traded]
    if fighting and not for_gammons:
        weighty = [each.reason for each in rest if each.weight >= _SECOND * first.weight]
        seconds = [*weighty, *([bold.reason] if bold else []), *seconds]
    return (first.reason, *seconds[:1]), habit


def _is_too_wide(plays: Comparison) -> bool:
    return sage.breadth(plays.good) + sage.breadth(plays.before.flipped()) > _WIDEST


def _candidates(plays: Comparison, fighting: bool) -> list[Candidate]:
    """The best of each rule, the weightiest first."""
    least = max(_LEAST_WEIGHT, _LEAST_SHARE * min(plays.loss, _HUGE_LOSS))
    rules = _CONTACT_RULES + _RACE_RULES if fighting else _RACE_RULES
    weight = attrgetter("weight")
    best = (max(rule(plays), key=weight, default=None) for rule in rules)
    return sorted(
        (each for each in best if each and each.weight >= least), key=weight, reverse=True
    )
