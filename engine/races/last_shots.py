"""A search of a game's last rolls that ends in solved races, wherever it reaches one.

Sage's own search cannot be told of them, so this one takes its place. It goes a whole turn at a
time, since solving many races together costs little more than solving one.
"""

from collections.abc import Collection, Iterable, Iterator
from dataclasses import replace

import numpy as np

from engine import sage
from engine.game import Game
from engine.position import CHECKERS, HOME, OFF, Position, Side
from engine.races.sides import packed
from engine.races.solving import Sheets, is_gammonless, solve, use_the_cube
from engine.races.turns import SHARES
from engine.scoring import margin_as_it_stands

# For each position, what it is worth on each sheet to the side that sees it.
_Values = dict[Position, np.ndarray]

# Against a side with no checker off, only the last two rolls' races for a gammon can be solved.
_FEW_LEFT, _FEW_LEFT_FOR_A_GAMMON = 8, 4


def is_near_the_end(position: Position) -> bool:
    """Whether one side is bearing off, and one has few checkers left."""
    sides = position, position.flipped()
    leader = max(sides, key=lambda side: side.mine[OFF])
    for_gammon = leader.rearmost <= HOME and not leader.theirs[OFF]
    few = _FEW_LEFT_FOR_A_GAMMON if for_gammon else _FEW_LEFT
    return CHECKERS - leader.mine[OFF] <= few and min(side.rearmost for side in sides) <= HOME


def cube_equities(game: Game, depth: int) -> sage.CubeEquities:
    sheets = Sheets(game)
    values = _rolling(sheets, game.on_roll, [game.position], depth - 1)
    return sheets.cube_equities(values[game.position])


def after_plays(game: Game, endings: Iterable[Position], depth: int) -> list[sage.Evaluation]:
    sheets, endings = Sheets(game), list(endings)
    values = _moved(sheets, game.on_roll, endings, depth - 1)
    return [sheets.evaluation(values[ending]) for ending in endings]


def _moved(sheets: Sheets, side: Side, endings: Collection[Position], rolls: int) -> _Values:
    """To the side whose play has ended there, allowing for a double by the other."""
    won = [ending for ending in endings if ending.all_off]
    found = {each: sheets.pays[side][margin_as_it_stands(each.flipped()) - 1] for each in won}
    if replies := [ending.flipped() for ending in endings if not ending.all_off]:
        theirs = _rolling(sheets, side.other, replies, rolls)
        values = np.array(list(theirs.values()))
        use_the_cube(sheets, side.other, values)
        found |= zip(map(Position.flipped, theirs), -values, strict=True)
    return found


def _rolling(sheets: Sheets, side: Side, positions: list[Position], rolls: int) -> _Values:
    """To the side that is about to roll, with so many rolls of the search to go."""
    game = replace(sheets.game, on_roll=side, position=positions[0])
    found = dict(_races(sheets, game, [each for each in positions if not each.has_contact]))
    rest = [each for each in positions if each not in found]
    if not rolls:
        glances = sage.with_each_cube(game, sheets.cubes, rest)
        return found | {
            position: sheets.from_the_net(side, *glance)
            for position, glance in zip(rest, glances, strict=True)
        }
    plays = {each: sage.likeliest_endings(replace(game, position=each)) for each in rest}
    after = _moved(sheets, side, {end for each in plays.values() for end in each}, rolls - 1)
    return found | {start: SHARES @ [after[end] for end in each] for start, each in plays.items()}


def _races(
    sheets: Sheets, game: Game, races: list[Position]
) -> Iterator[tuple[Position, np.ndarray]]:
    gammonless = {race for race in races if is_gammonless(replace(game, position=race))}
    for batch, may_estimate in ((gammonless, True), (set(races) - gammonless, False)):
        pairs = {race: (packed(race), packed(race.flipped())) for race in batch}
        mine, theirs = (sorted({pair[place] for pair in pairs.values()}) for place in (0, 1))
        solved = pairs and solve(sheets, game.on_roll, (mine, theirs), may_estimate=may_estimate)
        if solved:
            for race, (rolling, waiting) in pairs.items():
                yield race, solved.values[mine.index(rolling), :, theirs.index(waiting)]
