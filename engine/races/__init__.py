"""Races worked out to the end of the game: exactly if they are small, and else closely."""

from collections.abc import Mapping
from functools import lru_cache
from typing import NamedTuple

from engine import sage
from engine.game import Game
from engine.position import OFF, Position
from engine.races.sides import ALL_HOME, packed, pips
from engine.races.solving import Sheets, is_gammonless, solve, use_the_cube
from engine.rules import legal_plays

# With a side this far from home and no checker off, the net picks plays as well as an estimate.
_FAR_FROM_HOME = 10


class Cubed(NamedTuple):
    equities: sage.CubeEquities
    exact: bool


class Played(NamedTuple):
    by_ending: Mapping[Position, sage.Evaluation]
    exact: bool


@lru_cache(maxsize=4)
def cube(game: Game) -> Cubed | None:
    """The cube decision of the side on roll. None with contact, or in a large gammon race."""
    game.position.validate()
    if game.position.has_contact:
        return None
    sheets, starts = Sheets(game), ([packed(game.position)], [packed(game.position.flipped())])
    if not (solved := solve(sheets, game.on_roll, starts, may_estimate=is_gammonless(game))):
        return None
    return Cubed(sheets.cube_equities(solved.values[0, :, 0]), solved.exact)


@lru_cache(maxsize=4)
def plays(game: Game) -> Played | None:
    """What each legal play is worth. None if one keeps contact, and where the net must judge."""
    game.position.validate()
    endings = list(legal_plays(game.turn))
    if any(ending.has_contact for ending in endings):
        return None
    won = [ending for ending in endings if ending.all_off]
    found = dict(zip(won, sage.after_plays(game, won, 1), strict=True))
    if not (endings := [ending for ending in endings if not ending.all_off]):
        return Played(found, exact=True)
    sheets, other = Sheets(game), game.on_roll.other
    starts = [packed(game.position.flipped())], list(map(packed, endings))
    may_estimate = not is_long(game.position) and is_gammonless(game)
    if not (solved := solve(sheets, other, starts, may_estimate=may_estimate)):
        return None
    use_the_cube(sheets, other, solved.values)
    found |= zip(endings, map(sheets.evaluation, -solved.values[0].T), strict=True)
    return Played(found, solved.exact)


def is_long(position: Position) -> bool:
    """Whether it is the usual kind of race, which the net knows well."""
    sides = position, position.flipped()
    outside = max(pips(packed(side) // ALL_HOME) for side in sides)
    return outside >= _FAR_FROM_HOME and not any(side.mine[OFF] for side in sides)
