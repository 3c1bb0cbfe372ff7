"""The reasons for a play while the two sides can still hit each other.

Counts of rolls are weighed by the evaluation. The other weights are a player's rules of thumb,
which only choose among true reasons.
"""

from functools import partial
from operator import gt, lt

from engine.explaining import counting
from engine.explaining.comparing import Candidates, Comparison, RollCount, candidate
from engine.explaining.counting import THEIR_BAR_POINT, THEIR_HOME, NextRoll, next_roll, of_36
from engine.explaining.reasons import Habit, Kind
from engine.position import BAR, HOME, Position

_OUTSIDE_THEIR_HOME = range(1, THEIR_HOME)
_ADVANCED = range(THEIR_BAR_POINT, 22)
_BLOCKING = range(3, 10)
_MIDPOINT = 13
_POINT_WORTH = {1: 0.02, 2: 0.04, 3: 0.08, 4: 0.13, 5: 0.16, 6: 0.18, 7: 0.11, 8: 0.08, 9: 0.06}
_POINT_WORTH |= {_MIDPOINT: 0.06, 18: 0.12, 19: 0.12, 20: 0.16, 21: 0.15, 22: 0.11, 23: 0.06}
_OTHER_POINT_WORTH = 0.045
# Checkers from this point down can join an attack at once.
_ZONE = 11
# The side that has just moved needs a lead of half a roll to be level.
_HALF_A_ROLL = 4
# So many more shots make a play the bold one.
_BOLDER = 4
# So many pips behind, a side with two anchors can win only by a late shot.
_BACK_GAME = 60


def hits(plays: Comparison) -> Candidates:
    good, bad = plays.both(lambda ending: ending.theirs[BAR] - plays.before.theirs[BAR])
    pips, fewer_pips = plays.both(lambda end: end.flipped().pips - plays.before.flipped().pips)
    stay_out = of_36(next_roll(plays.good.flipped()).entering_nothing())
    weight, habit = 0.1 + 0.01 * (pips - fewer_pips) + 0.005 * stay_out, Habit.MISSES_HITS
    if good > max(bad, 1) or (good > bad and plays.bad.theirs[BAR]):
        many, few = plays.both(lambda ending: ending.theirs[BAR])
        yield candidate(weight + 0.04, Kind.MORE_HITS, habit, many=many, few=few)
    elif good > bad and (point := _pointed_on(plays)):
        yield candidate(weight + 0.05, Kind.POINTS_ON, habit, point=point)
    elif good > bad and pips > HOME:
        yield candidate(weight, Kind.HIT, habit, pips=pips)
    elif good > bad and stay_out >= 16:
        yield candidate(weight, Kind.HIT_SHUTS_OUT, habit, many=stay_out)
    elif good > bad:
        yield candidate(weight, Kind.HIT_TEMPO, habit)
    elif good == bad and pips >= fewer_pips + HOME:
        yield candidate(weight - 0.08, Kind.BETTER_HIT, habit, many=pips, few=fewer_pips)


def _pointed_on(plays: Comparison) -> int | None:
    made = (point for point in range(1, HOME + 2) if plays.good.mine[point] >= 2)
    return next((point for point in made if plays.before.opposing(point)), None)


def attack(plays: Comparison) -> Candidates:
    if not all(plays.both(lambda ending: ending.theirs[BAR])):
        return
    stay_out = plays.their_rolls(NextRoll.entering_nothing)
    yield from stay_out.if_more(Kind.SHUTS_OUT, Habit.NEGLECTS_POINTS)
    if plays.good.theirs == plays.bad.theirs:
        yield from plays.my_rolls(NextRoll.hitting).if_more(Kind.AIMS, Habit.MISSES_HITS)
    many, few = plays.both(lambda ending: sum(ending.mine[1 : _ZONE + 1]))
    # One more attacker decides little, and none can harm a side that has an anchor.
    can_attack = counting.home_points(plays.good) < HOME and not counting.anchor(
        plays.good.flipped()
    )
    if many > few + 1 and can_attack:
        yield candidate(0.03 * (many - few), Kind.ZONE, Habit.NEGLECTS_POINTS, many=many, few=few)


def safety(plays: Comparison) -> Candidates:
    hits_more = plays.bad.theirs[BAR] > plays.good.theirs[BAR]
    habit = Habit.HITS_LOOSE if hits_more else Habit.LEAVES_SHOTS
    shots = plays.their_rolls(NextRoll.hitting)
    outer = plays.their_rolls(lambda roll: roll.hitting(_OUTSIDE_THEIR_HOME))
    in_range = [point for point in _blots_in_range(plays.bad) if point < THEIR_HOME]
    if in_range and not outer.good:
        # The same rolls may hit a back checker after the better play, but that costs far less.
        pips_at_risk = (BAR - in_range[0]) * outer.bad / 36
        outer = outer._replace(weight=max(outer.weight, 0.01 * pips_at_risk))
    if not outer.good and len(in_range) == 1 and plays.good.mine[in_range[0]] != 1:
        weight = max(outer.weight, shots.weight)
        yield candidate(weight, Kind.BLOT, habit, point=in_range[0], many=outer.bad)
    if shots.bad > outer.bad and shots.good:
        # Nearly any roll can hit a back checker loose, so that count says little to a player.
        shots = shots._replace(weight=0.4 * shots.weight)
    yield from shots.if_fewer(Kind.SHOTS if shots.good else Kind.NO_SHOTS, habit)
    yield from outer._replace(weight=0.8 * outer.weight).if_fewer(Kind.OUTER_SHOTS, habit)
    yield from plays.their_rolls(NextRoll.pointing).if_fewer(Kind.POINTED_ON, habit)
    twice = plays.their_rolls(lambda roll: roll.hitting(blots=2))
    yield from twice._replace(weight=0.7 * twice.weight).if_fewer(Kind.DOUBLE_SHOTS, habit)
    if outer.good > outer.bad + 2:
        return
    few, many = map(len, plays.both(counting.exposed_blots))
    if (
        few < many
        and shots.bad
        and plays.better.chances.lose_gammon < plays.other.chances.lose_gammon
    ):
        weight = 0.012 * (many - few) * counting.home_points(plays.before.flipped())
        yield candidate(weight, Kind.BLOTS, habit, few=few, many=many)
    few, many = (BAR - min(each, default=BAR) for each in plays.both(_blots_in_range))
    if outer.good and few + HOME <= many:
        weight = 0.01 * (many - few) * outer.bad / 36
        yield candidate(weight, Kind.CHEAPER_HIT, habit, few=few, many=many)


def _blots_in_range(ending: Position) -> list[int]:
    reply = next_roll(ending.flipped())
    return [point for point in counting.blots(ending) if reply.hitting([point])]


def boldness(plays: Comparison) -> Candidates:
    """Why the risk is worth taking, where the better play is the one that leaves more shots."""
    shots = plays.their_rolls(NextRoll.hitting)
    outer = plays.their_rolls(lambda roll: roll.hitting(_OUTSIDE_THEIR_HOME))
    if min(shots.good - shots.bad, outer.good - outer.bad) < _BOLDER:
        return
    theirs = plays.good.flipped()
    points = counting.home_points(theirs)
    risked = {
        point: of_36(next_roll(theirs).hitting([point]))
        for point in counting.blots(plays.good, _OUTSIDE_THEIR_HOME)
        if plays.bad.mine[point] != 1
    }
    if max(risked.values(), default=0) <= _BOLDER:
        return
    point = max(risked, key=risked.__getitem__)
    bold = partial(candidate, 0.03, habit=Habit.TOO_SAFE, point=point, many=risked[point])
    if counting.blots(theirs, range(1, HOME + 1)):
        yield bold(Kind.BOLD_HOME_BLOT)
    elif points <= 2 and points <= counting.home_points(plays.good):
        yield bold(Kind.BOLD_WEAK_BOARD, points=points)
    elif (wins := plays.better.chances.win) > (fewer := plays.other.chances.win) + 0.005:
        yield bold(Kind.BOLD, wins=wins, fewer=fewer)._replace(weight=0.0)


def points(plays: Comparison) -> Candidates:
    gained, lost = _points_only_in(plays.good, plays.bad), _points_only_in(plays.bad, plays.good)
    for point, worth in gained.items():
        is_back = point >= THEIR_BAR_POINT
        rivals = [each for other, each in lost.items() if (other >= THEIR_BAR_POINT) == is_back]
        weight = worth - 0.5 * min(max(rivals, default=0.0), 1.5 * worth)
        kept = plays.before.mine[point] >= 2
        if point == BAR - 1 and counting.home_points(plays.before.flipped()) < 4:
            continue  # Until their board is strong, this is only where the back checkers start.
        if is_back:
            kind = Kind.KEEPS_ANCHOR if kept else Kind.MAKES_ANCHOR
            yield candidate(weight, kind, Habit.BACK_CHECKERS, point=point)
        else:
            kind = Kind.KEEPS_POINT if kept else Kind.MAKES_POINT
            yield candidate(weight, kind, Habit.NEGLECTS_POINTS, point=point)


def _points_only_in(ending: Position, rival: Position) -> dict[int, float]:
    """With their worth. Points that the other side has already passed block nothing."""
    passed = counting.their_rearmost(ending)
    attacking = 0.07 if ending.theirs[BAR] else 0.0
    return {
        point: _POINT_WORTH.get(point, _OTHER_POINT_WORTH) + attacking * (point <= HOME)
        for point in counting.POINTS
        if ending.mine[point] >= 2 > rival.mine[point] and (point <= HOME or point > passed)
    }


def blockade(plays: Comparison) -> Candidates:
    many, few = plays.both(counting.prime)
    closing = plays.good.theirs[BAR] and gt(*plays.both(counting.home_points))
    if many > max(few, 3) and counting.their_rearmost(plays.good) <= HOME and not closing:
        weight = 0.04 * (many - 2) + 0.02 * (many - few)
        yield candidate(weight, Kind.PRIME, Habit.NEGLECTS_POINTS, many=many, few=few)
    if plays.good.theirs == plays.bad.theirs:
        escapes = plays.their_rolls(NextRoll.escaping)
        yield from escapes.if_fewer(Kind.BLOCKS, Habit.NEGLECTS_POINTS)
    if not _has_advanced_anchor(plays.before.flipped()):
        anchoring = plays.their_rolls(lambda roll: roll.making(_ADVANCED))
        yield from anchoring.if_fewer(Kind.DENIES_ANCHOR, Habit.NEGLECTS_POINTS)


def _has_advanced_anchor(position: Position) -> bool:
    return (counting.anchor(position) or BAR) in _ADVANCED


def builders(plays: Comparison) -> Candidates:
    # The two deepest points are worth making only to close the board.
    for point in range(1 if counting.home_points(plays.good) >= 4 else 3, 10):
        if max(plays.good.mine[point], plays.bad.mine[point]) >= 2:
            continue
        making = plays.my_rolls(partial(NextRoll.making, points=[point]))
        if making.good >= making.bad + 3:
            slots = plays.good.mine[point] > plays.bad.mine[point] + plays.before.mine[point]
            making = making._replace(weight=making.weight + 0.02 * slots)
            kind = Kind.SLOTS if slots and point <= HOME + 1 else Kind.BUILDS
            yield from making.if_more(kind, Habit.NEGLECTS_POINTS, point=point)
    held = [[ending.mine[point] >= 2 for point in _BLOCKING] for ending in (plays.good, plays.bad)]
    if held[0] == held[1] and (making := _making_a_point(plays)).good >= making.bad + 3:
        yield from making.if_more(Kind.BUILDERS, Habit.NEGLECTS_POINTS)


def _making_a_point(plays: Comparison) -> RollCount:
    new = [point for point in _BLOCKING if max(plays.good.mine[point], plays.bad.mine[point]) < 2]
    return plays.my_rolls(lambda roll: roll.making(new))


def distribution(plays: Comparison) -> Candidates:
    habit = Habit.BURIES_CHECKERS
    if plays.before.rearmost <= HOME + 2:
        return  # Every checker is on its way off.
    for point, worth in ((1, 0.06), (2, 0.055), (3, 0.03)):
        few, many = (sum(ending.mine[1 : point + 1]) for ending in (plays.good, plays.bad))
        went_deep = plays.bad.mine[point] > max(plays.before.mine[point], plays.good.mine[point])
        if few < many and went_deep and (point < 3 or plays.bad.mine[point] > 2):
            kind = Kind.BURIES if point > 1 else Kind.BURIES_ON_ACE
            yield candidate(worth * (many - few), kind, habit, point=point, few=few, many=many)
    for point in range(4, _MIDPOINT + 1):
        few, many = plays.good.mine[point], plays.bad.mine[point]
        # A stack is a fault only where its spare checkers would otherwise help to make points.
        if many > max(4, few) and (making := _making_a_point(plays)).good > making.bad:
            weight = 0.012 * (many - few) * (many - 3)
            yield candidate(weight, Kind.STACKS, habit, point=point, few=few, many=many)
    few, many = (len(counting.blots(end, range(1, HOME + 1))) for end in (plays.good, plays.bad))
    if few < many and plays.good.rearmost > _MIDPOINT:
        yield candidate(0.025 * (many - few), Kind.HOME_BLOTS, habit, few=few, many=many)


def back_checkers(plays: Comparison) -> Candidates:
    habit, lead = Habit.BACK_CHECKERS, counting.race_lead(plays.good)
    good, bad = plays.both(counting.back_checkers)
    # A checker that stops on their bar point has not run yet.
    runs = lt(*plays.both(lambda ending: sum(ending.mine[THEIR_BAR_POINT:])))
    if good < bad and runs and not plays.good.mine[BAR]:
        yield from _running(plays)
    waiting = not (plays.good.theirs[BAR] or (bad and counting.back_checkers(plays.good.flipped())))
    if (
        good > bad
        and lead <= -2 * _HALF_A_ROLL
        and waiting
        and plays.good.theirs == plays.bad.theirs
    ):
        yield candidate(0.07, Kind.STAYS, habit, pips=-lead)
    anchors = sum(count >= 2 for count in plays.good.mine[THEIR_HOME:BAR])
    only_bad_hits = plays.before.theirs == plays.good.theirs != plays.bad.theirs
    if only_bad_hits and anchors >= 2 and lead <= -_BACK_GAME:
        yield candidate(0.1, Kind.TIMING, Habit.HITS_LOOSE, pips=-lead)
    if plays.good.mine[THEIR_BAR_POINT:] == plays.bad.mine[THEIR_BAR_POINT:]:
        return
    if good == bad:
        yield from plays.my_rolls(NextRoll.escaping).if_more(Kind.FREES, habit)
    if not any(plays.both(_has_advanced_anchor)):
        making = plays.my_rolls(lambda roll: roll.making(_ADVANCED))
        yield from making.if_more(Kind.SEEKS_ANCHOR, habit)
    point = plays.bad.rearmost
    spread = gt(*plays.both(lambda ending: sum(map(bool, ending.mine[THEIR_BAR_POINT:]))))
    if spread and BAR - 3 < point < BAR and plays.bad.mine[point] > plays.good.mine[point] >= 1:
        yield candidate(0.05, Kind.SPLITS, habit, point=point, many=plays.bad.mine[point])


def _running(plays: Comparison) -> Candidates:
    habit, lead = Habit.BACK_CHECKERS, counting.race_lead(plays.good)
    few, many = plays.both(counting.back_checkers)
    point = counting.anchor(plays.good)
    if not few:
        yield candidate(0.09 + 0.04 * (lead > 0), Kind.ESCAPES_ALL, habit, checkers=many)
    elif lead > _HALF_A_ROLL:
        yield candidate(0.09, Kind.RUNS_AHEAD, habit, pips=lead)
    elif point and point >= THEIR_HOME and plays.bad.mine[point] > plays.good.mine[point]:
        yield candidate(0.07, Kind.RUNS_SPARE, habit, point=point, many=plays.bad.mine[point])
    elif few <= 2:  # With more left behind, one that gets out changes little.
        yield candidate(0.05, Kind.ESCAPES, habit, few=few, many=many)


def coming_home(plays: Comparison) -> Candidates:
    """For the side that has to pass the other's checkers, and for the one that waits for a shot."""
    lead, habit = counting.race_lead(plays.good), Habit.LEAVES_SHOTS
    if plays.good.has_contact and not plays.bad.has_contact and lead < _HALF_A_ROLL:
        mine, theirs = plays.bad.pips, plays.bad.flipped().pips
        yield candidate(0.2, Kind.KEEPS_CONTACT, Habit.BACK_CHECKERS, mine=mine, theirs=theirs)
    if plays.bad.has_contact and not plays.good.has_contact and lead > 0:
        yield candidate(0.1, Kind.BREAKS_CONTACT, habit, pips=lead)
    if not (plays.good.has_contact and plays.bad.has_contact):
        return
    if plays.good.theirs == plays.bad.theirs and not counting.back_checkers(plays.good.flipped()):
        forced = plays.their_rolls(NextRoll.forcing_a_blot)
        yield from forced.if_more(Kind.SQUEEZES, Habit.BACK_CHECKERS)
    if (last := plays.bad.rearmost) < THEIR_HOME:
        yield from plays.my_rolls(NextRoll.forcing_a_blot).if_fewer(Kind.AWKWARD, habit)
        if plays.good.rearmost < last and plays.before.mine[last] >= 2 and lead > 0:
            yield candidate(0.07, Kind.CLEARS, habit, point=last)
