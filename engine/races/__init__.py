"""Races worked out to the end of the game: exactly if they are small, and else closely."""

from collections.abc import Mapping, Sequence
from functools import lru_cache
from typing import NamedTuple

import numpy as np

from engine import sage
from engine.game import Game
from engine.position import CHECKERS, HOME, OFF, Position, Side
from engine.races.sides import ALL_HOME, Checkers, packed, pips, positions_ahead
from engine.races.solving import Sheets, solve, use_the_cube
from engine.races.turns import every_turn, likely_turns
from engine.rules import legal_plays

# Six checkers on the 6-point have 924 positions ahead of them, so two such sides 853,776 pairs.
_FEW_PAIRS = 2_000_000
# A side with so few ahead is off in a few turns, which is as far as the other side can get.
_SOON_OFF = 100
# The pips that a side may still need to get home, and that times the number of its checkers. With
# more, an estimate is slow; and the more checkers there are, the better the net knows the race.
_MOST_OUTSIDE, _MOST_OUTSIDE_BY_CHECKERS = 24, 135
_NO_GAMMONS = 0.001


class Cubed(NamedTuple):
    equities: sage.CubeEquities
    exact: bool


class Played(NamedTuple):
    by_ending: Mapping[Position, sage.Evaluation]
    exact: bool


@lru_cache(maxsize=4)
def cube(game: Game) -> Cubed | None:
    """The cube decision of the side on roll. None with contact, and in a long race."""
    if not _is_race(game):
        return None
    mine, theirs = packed(game.position), packed(game.position.flipped())
    if not (solved := _solved(game, game.on_roll, [mine], [theirs])):
        return None
    sheets, values, exact = solved
    no_double, taken = values[0, [0, sheets.if_taken], 0].tolist()
    return Cubed(sage.CubeEquities(no_double, taken, sheets.chances(values[0, :, 0])), exact)


@lru_cache(maxsize=4)
def plays(game: Game) -> Played | None:
    """What each legal play of the roll is worth. None with contact, and in a long race."""
    if not _is_race(game):
        return None
    endings = list(legal_plays(game.turn))
    won = [ending for ending in endings if ending.all_off]
    found = dict(zip(won, sage.after_plays(game, won, 1), strict=True))
    if not (endings := [ending for ending in endings if not ending.all_off]):
        return Played(found, exact=True)
    other = game.on_roll.other
    solved = _solved(game, other, [packed(game.position.flipped())], list(map(packed, endings)))
    if not solved:
        return None
    sheets, values, exact = solved
    use_the_cube(sheets, other, values)
    for ending, each in zip(endings, -values[0].T, strict=True):
        found[ending] = sage.Evaluation(float(each[0]), sheets.chances(each))
    return Played(found, exact)


def _is_race(game: Game) -> bool:
    game.position.validate()
    return not game.position.has_contact


def _solved(
    game: Game, first: Side, rolling: Sequence[Checkers], waiting: Sequence[Checkers]
) -> tuple[Sheets, np.ndarray, bool] | None:
    turns = every_turn(rolling, waiting) if _is_small(rolling, waiting) else None
    exact = turns is not None
    if turns is None:
        if not _is_nearly_home(game):
            return None
        turns = likely_turns(rolling, waiting)
    sheets = Sheets(game)
    return sheets, solve(sheets, first, (rolling, waiting), turns), exact


def _is_small(rolling: Sequence[Checkers], waiting: Sequence[Checkers]) -> bool:
    """A quick guess, which spares laying out a race that would prove too large."""
    fewer, more = sorted(positions_ahead(max(side)) for side in (rolling, waiting))
    return fewer <= _SOON_OFF or fewer * more <= _FEW_PAIRS


def _is_nearly_home(game: Game) -> bool:
    """The estimate plays each roll for speed, which is no way to save a gammon."""
    sides = game.position, game.position.flipped()
    for side in sides:
        outside, left = pips(packed(side) // ALL_HOME), CHECKERS - side.mine[OFF]
        if outside > _MOST_OUTSIDE or outside * left > _MOST_OUTSIDE_BY_CHECKERS:
            return False
    chances = sage.before_roll(game)
    return max(side.rearmost for side in sides) <= HOME or (
        chances.gammon + chances.lose_gammon < _NO_GAMMONS
    )
