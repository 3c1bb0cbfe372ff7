"""What one side has going for it on the board at a cube decision."""

from collections.abc import Iterator

from engine.explaining import counting
from engine.explaining.counting import THEIR_HOME, next_roll, of_36
from engine.explaining.reasons import Kind, Reason
from engine.game import Game
from engine.position import BAR, CHECKERS, HOME, OFF, Position, Side

# With so few checkers left, their number says more than their pips.
_LAST_CHECKERS = 8
# A doubler who leads by less than this share of their pips has no double on the race alone.
_CLOSE_RACE = 0.08


def best_asset(game: Game, side: Side) -> Reason:
    """The weightiest fact that favours the side."""
    position, decider = game.position_of(side), game.position_of(game.to_act)
    race = Reason.of(Kind.RACE, mine=decider.pips, theirs=decider.flipped().pips)
    if not position.has_contact:
        return _in_a_race(game, side) or race
    lead = counting.race_lead(position) / position.pips
    lead += 0 if side is game.on_roll else _CLOSE_RACE
    found = [(0.6 * min(lead, 0.25), race), *_in_contact(game, side)]
    return max(found, key=lambda each: each[0])[1]


def _in_a_race(game: Game, side: Side) -> Reason | None:
    """The count that says more than the pips do, if there is one."""
    position, decider = game.position_of(side), game.position_of(game.to_act)
    misleading = counting.race_lead(position) < _CLOSE_RACE / 2 * position.pips
    counts = {Kind.CHECKERS_LEFT: _left, Kind.CROSSOVERS_LEFT: counting.crossovers}
    for kind, count in counts.items():
        favours = misleading and count(position) + 2 <= count(position.flipped())
        if favours or _is_short(game):
            return Reason.of(kind, mine=count(decider), theirs=count(decider.flipped()))
    return None


def _left(position: Position) -> int:
    return CHECKERS - position.mine[OFF]


def _is_short(game: Game) -> bool:
    sides = game.position, game.position.flipped()
    return all(each.pips <= 3 * _left(each) <= 3 * _LAST_CHECKERS for each in sides)


def _in_contact(game: Game, side: Side) -> Iterator[tuple[float, Reason]]:
    position, mine = game.position_of(side), side is game.to_act
    points, trapped = counting.home_points(position), counting.back_checkers(position.flipped())
    if position.theirs[BAR] and points >= 2:
        weight = 0.06 * points + 0.08 * (position.theirs[BAR] - 1)
        kind = Kind.MY_BOARD if mine else Kind.THEIR_BOARD
        yield weight, Reason.of(kind, points=points, checkers=position.theirs[BAR])
    if trapped and (length := counting.prime(position)) >= 4:
        yield (
            0.08 * (length - 2),
            Reason.of(Kind.MY_PRIME if mine else Kind.THEIR_PRIME, many=length),
        )
    if side is game.on_roll:
        roll = next_roll(position)
        if shots := of_36(roll.hitting()):
            # A loose hit in the home board is nearly always possible, and is much less of a threat.
            weight = (0.2 * shots + of_36(roll.hitting(range(1, THEIR_HOME)))) / 36 * 0.3
            yield weight, Reason.of(Kind.MY_THREATS if mine else Kind.THEIR_THREATS, many=shots)
        if many := of_36(roll.pointing()):
            yield (
                many / 36 * 0.35,
                Reason.of(Kind.MY_ATTACK if mine else Kind.THEIR_ATTACK, many=many),
            )
    elif point := counting.anchor(position):
        weight = 0.15 if point <= THEIR_HOME + HOME // 2 else 0.07
        yield weight, Reason.of(Kind.MY_ANCHOR if mine else Kind.THEIR_ANCHOR, point=point)
    if trapped:
        kind = Kind.THEIR_STRAGGLERS if mine else Kind.MY_STRAGGLERS
        yield (
            (0.005 if side is game.on_roll else 0.02) * trapped * (1 + points),
            Reason.of(kind, checkers=trapped),
        )
    # With contact this is always true, so it stands in where nothing weightier is.
    theirs = position.flipped()
    unpassed = sum(theirs.mine[counting.their_rearmost(theirs) + 1 :])
    yield 0.001, Reason.of(Kind.THEIR_UNPASSED if mine else Kind.MY_UNPASSED, checkers=unpassed)
