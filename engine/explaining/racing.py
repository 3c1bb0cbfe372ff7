"""The reasons for a play that are about speed: in the race, or to win or save a gammon."""

from engine.explaining import counting
from engine.explaining.comparing import Candidates, Comparison, candidate
from engine.explaining.counting import NextRoll
from engine.explaining.reasons import Habit, Kind
from engine.position import CHECKERS, HOME, OFF

# A difference in chances below this is within the evaluator's noise.
_NOISE = 0.002
# Where nothing can be hit, speed is all there is, so any such reason outweighs the whole loss.
_ALL = 1.0


def bearing_off(plays: Comparison) -> Candidates:
    habit, contact = Habit.WASTES_PIPS, any(plays.both(lambda ending: ending.has_contact))
    many, few = plays.both(lambda ending: ending.mine[OFF])
    if many > few:
        weight = 0.06 * (many - few) if contact else _ALL
        yield candidate(weight, Kind.BEARS_OFF, habit, many=many, few=few)
    if contact or plays.good.all_off:
        return
    if many >= CHECKERS - 4:
        finishing = plays.my_rolls(NextRoll.bearing_off)._replace(weight=0.9 * _ALL)
        yield from finishing.if_more(Kind.FINISHES, habit)
    few, many = plays.both(counting.gaps)
    if few < many and plays.good.rearmost <= HOME + 3:
        yield candidate(0.3 * _ALL, Kind.GAPS, habit, few=few, many=many)


def bearing_in(plays: Comparison) -> Candidates:
    saved = plays.other.chances.lose_gammon - plays.better.chances.lose_gammon
    contact = any(plays.both(lambda ending: ending.has_contact))
    if contact and (saved < _NOISE or plays.before.flipped().rearmost > HOME):
        return
    weight = 2 * saved if contact else _ALL
    habit = Habit.MISJUDGES_GAMMONS if saved >= _NOISE else Habit.WASTES_PIPS
    if saved >= _NOISE and not plays.good.mine[OFF]:
        first_off = plays.my_rolls(lambda roll: roll.bearing_off(1))._replace(weight=0.8 * weight)
        if first_off.good > first_off.bad + 1:
            yield from first_off.if_more(Kind.FIRST_OFF, habit)
    few, many = plays.both(counting.crossovers)
    if few < many:
        yield candidate(0.7 * weight, Kind.CROSSOVERS, habit, few=few, many=many)
    few, many = plays.both(counting.pips_to_home)
    if few < many:
        weight *= 0.75 if many - few > 2 else 0.6
        yield candidate(weight, Kind.WASTES, habit, few=few, many=many)
