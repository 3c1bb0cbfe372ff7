"""Backward induction over a race's turns, for every place that the cube can get to."""

from collections.abc import Sequence
from dataclasses import replace
from typing import NamedTuple

import numpy as np

from engine import sage
from engine.actions import Margin
from engine.chances import Chances
from engine.game import Game, Phase
from engine.position import HOME, Side
from engine.races.sides import Checkers, empty_caches, margin_lost
from engine.races.turns import SHARES, Turn, every_turn, likely_turns
from engine.scoring import MAX_CUBE, MAX_LENGTH, Cube, worst_margin

# So many values at a time stay in the processor's cache.
_BLOCK = 2**16
# From a lower cube it takes six redoubles to reach the limit, so that plays no part.
_HIGH_CUBE = MAX_CUBE // 32
_NO_GAMMONS = 0.001


class Solved(NamedTuple):
    """The values to the side that rolls first: by its start, by sheet, and by the other's start."""

    values: np.ndarray
    exact: bool


class _Double(NamedTuple):
    """A double from one sheet leads to another, whose values count `times` over."""

    sheet: int
    taken: int
    times: int


class Sheets:
    """What is worked out for each position: its equity with each cube, and its chances.

    Each is a game of its own that the side on roll in `game` wants to maximise and the other side
    to minimise. They differ in what the outcomes pay, and in the doubles that they allow.
    """

    def __init__(self, game: Game) -> None:
        self.game = game
        self.cubes = [game.cube]
        # The first double is always priced, since even a pointless one must be answered.
        self.if_taken = self._taken(game.cube, game.on_roll)[0]
        self.doubles: dict[Side, list[_Double]] = {side: [] for side in Side}
        for sheet, cube in enumerate(self.cubes):  # The list grows as doubles are found.
            for side in Side:
                if replace(game, phase=Phase.TO_ROLL, on_roll=side, cube=cube).can_double:
                    self.doubles[side].append(_Double(sheet, *self._taken(cube, side)))
        self._odds = sorted({0, *self._gammons()})
        self.pays = {
            side: np.array([self._pays(side, each) for each in Margin], np.float32) for side in Side
        }

    def _taken(self, cube: Cube, doubler: Side) -> tuple[int, int]:
        """The sheet that a taken double leads to, and how many times its values count."""
        value = kept = 2 * cube.value
        score = self.game.score
        if not 0 < max(map(score.away, Side)) <= MAX_LENGTH and self.game.cube.value < _HIGH_CUBE:
            kept = 2 * self.game.cube.value  # For money, a higher cube only multiplies everything.
        if (after := Cube(kept, doubler.other)) not in self.cubes:
            self.cubes.append(after)
        return self.cubes.index(after), value // kept

    def cube_equities(self, values: np.ndarray) -> sage.CubeEquities:
        no_double, taken = values[[0, self.if_taken]].tolist()
        return sage.CubeEquities(no_double, taken, self._chances(values))

    def evaluation(self, values: np.ndarray) -> sage.Evaluation:
        return sage.Evaluation(float(values[0]), self._chances(values))

    def from_the_net(self, side: Side, equities: list[float], chances: Chances) -> np.ndarray:
        """The side's values, from its equity in units of each sheet's own cube."""
        count = len(equities)
        won, lost = self.pays[side][0, :count], -self.pays[side.other][0, :count]
        scaled = lost + (won - lost) * (np.array(equities) + 1) / 2
        return np.array([*scaled, *self._odds_for(side, chances)], np.float32)

    def _chances(self, values: np.ndarray) -> Chances:
        odds = dict(zip(self._odds, values[len(self.cubes) :].tolist(), strict=True))
        return Chances(*(min(abs(odds.get(field, 0.0)), 1.0) for field in range(5)))

    def _gammons(self) -> list[int]:
        """The fields of `Chances` that can be other than 0."""
        mine, theirs = (
            min(worst_margin(self.game.position_of(side)), self.game.rules.highest_margin)
            for side in (self.game.on_roll, self.game.on_roll.other)
        )
        return [*range(1, theirs), *range(3, 2 + mine)]

    def _pays(self, winner: Side, margin: Margin) -> list[float]:
        """What the winner gets on each sheet."""
        outcome = Chances.of_win(min(margin, self.game.rules.highest_margin))
        sign, mine = (1, outcome) if winner is self.game.on_roll else (-1, outcome.flipped())
        equities = [sign * sage.outcome_equity(self.game, cube, mine) for cube in self.cubes]
        return equities + self._odds_for(winner, outcome)

    def _odds_for(self, side: Side, chances: Chances) -> list[float]:
        sign, mine = (1, chances) if side is self.game.on_roll else (-1, chances.flipped())
        odds = mine.win, mine.gammon, mine.backgammon, -mine.lose_gammon, -mine.lose_backgammon
        return [sign * odds[field] for field in self._odds]


def is_gammonless(game: Game) -> bool:
    """An estimate plays each roll for speed, which saves a gammon only once all are home."""
    if max(game.position.rearmost, game.position.flipped().rearmost) <= HOME:
        return True
    chances = sage.before_roll(game)
    return chances.gammon + chances.lose_gammon < _NO_GAMMONS


def solve(
    sheets: Sheets,
    first: Side,
    starts: tuple[Sequence[Checkers], Sequence[Checkers]],
    *,
    may_estimate: bool,
) -> Solved | None:
    """The race from each pair of starts. None if it is too large, and may not be estimated."""
    # Several starts for the side on roll are the leaves of a search, each of them unlikely.
    exact = every_turn(*starts, hurried=may_estimate or len(starts[0]) > 1)
    turns = exact or (likely_turns(*starts) if may_estimate else None)
    empty_caches()
    if not turns:
        return None
    positions = [*starts, *(turn.endings for turn in turns)]
    widest = [max(map(len, positions[side::2])) for side in (0, 1)]
    # Each turn's values overwrite those of the turn after it, which halves the memory.
    table = np.empty((widest[0], sheets.pays[first].shape[1], widest[1]), np.float32)
    for number in reversed(range(len(turns))):
        side, seen = (first.other, table.T) if number % 2 else (first, table)
        margins = [margin_lost(checkers) - 1 for checkers in positions[number + 1]]
        _step_back(sheets, side, turns[number], seen, sheets.pays[side][margins].T)
    return Solved(table[: len(starts[0]), :, : len(starts[1])].copy(), bool(exact))


def _step_back(sheets: Sheets, side: Side, turn: Turn, table: np.ndarray, won: np.ndarray) -> None:
    """Replace the other side's values after this turn with the mover's values before it.

    `table` is by the mover's position, by sheet, and by the other's position. `won` is what
    bearing off the last checker pays, by sheet and by the other's position.
    """
    endings, (count, others) = len(turn.endings), won.shape
    width = _BLOCK // (turn.starts * count) + 1
    for start in range(0, others, width):
        part = slice(start, min(start + width, others))
        after = np.empty((endings + 1, *won[:, part].shape), np.float32)
        after[:-1] = table[:endings, :, part]
        use_the_cube(sheets, side.other, after[:-1])
        after[:-1] *= -1
        after[-1] = won[:, part]
        table[: turn.starts, :, part] = _rolled(after, turn)


def _rolled(after: np.ndarray, turn: Turn) -> np.ndarray:
    """From the mover's values by ending, those by starting position, with the best plays."""
    total = np.zeros((turn.starts, *after.shape[1:]), np.float32)
    for share, ((_, firsts), *others) in zip(SHARES, turn.choices, strict=True):
        best = after[firsts]
        for rows, indices in others:
            best[rows] = np.maximum(best[rows], after[indices])
        best *= share
        total += best
    return total


def use_the_cube(sheets: Sheets, side: Side, values: np.ndarray) -> None:
    """Raise the values of rolling to those of a double, wherever that is better for the side."""
    # A double leads to a sheet on which this side cannot double, so the order does not matter.
    for sheet, taken, times in sheets.doubles[side]:
        take = times * values[:, taken]
        if sheets.game.rules.beavers:
            take = np.minimum(take, 2 * take)
        passed = sheets.pays[side][0, sheet]
        values[:, sheet] = np.maximum(values[:, sheet], np.minimum(take, passed))
