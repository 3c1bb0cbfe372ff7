"""Bear-offs of up to six checkers a side at match scores, beside tables made by separate code.

A table tries every play of every position, with Sage's move generator and GNU Backgammon's copy of
the match equity table. It shares no code with `engine.races`.
"""

import argparse
from collections import Counter
from dataclasses import replace
from functools import cache
from itertools import combinations_with_replacement, product
from pathlib import Path
from random import Random
from xml.etree import ElementTree

import bgbot_cpp as native
import numpy as np

from engine.advice import judge_cube, rank_plays
from engine.game import Game, Phase
from engine.position import HOME, Position, Side
from engine.scoring import Cube, Score

EQUITIES = Path("/usr/share/gnubg/met/Kazaross-XG2.xml")
# The points that White and Black still need, and whether it is the Crawford game.
SCORES = [
    *((1, 1, False), (1, 2, True), (1, 5, True), (1, 2, False), (1, 3, False), (1, 6, False)),
    *((2, 2, False), (2, 3, False), (2, 4, False), (2, 7, False), (3, 3, False), (3, 5, False)),
    *((4, 4, False), (4, 9, False), (5, 5, False), (7, 7, False), (3, 15, False), (9, 13, False)),
    *((2, 25, False), (25, 25, False)),
]
ROLLS = list(combinations_with_replacement(range(1, 7), 2))
SHARES = np.array([1 if low == high else 2 for low, high in ROLLS]) / 36
# The point of each of six checkers, with 0 for one that is off. Fewer pips come first.
SIDES = sorted(combinations_with_replacement(range(HOME + 1), 6), key=sum)
INDEX = {side: number for number, side in enumerate(SIDES)}


def index_of(counts: list[int] | tuple[int, ...]) -> int:
    points = [point for point in range(1, HOME + 1) for _ in range(counts[point])]
    return INDEX[(*[0] * (6 - len(points)), *points)]


@cache
def endings() -> tuple[np.ndarray, np.ndarray]:
    """The ending of every play, by position and then by roll, and where each roll's begin."""
    boards = [[0, *map(side.count, range(1, 24)), -1, 0] for side in SIDES]
    plays = [
        native.possible_moves(board, *roll) or [board] for board, roll in product(boards, ROLLS)
    ]
    flat = [index_of(ending) for each in plays for ending in each]
    return np.array(flat), np.cumsum([0, *map(len, plays)])


@cache
def published_rows() -> list[list[float]]:
    """The rows before the Crawford game, and last the trailer's chances after it."""
    rows = ElementTree.parse(EQUITIES).iter("row")
    return [[float(cell.text or "") for cell in row] for row in rows]


class MatchTable:
    """White's chance of the match before a roll, for every position, side and cube."""

    def __init__(self, white: int, black: int, crawford: bool) -> None:
        length = max(white, black) + 1
        self.score = Score(length, length - white, length - black, crawford)
        values = [2**power for power in range(1, 6) if 2**power < 2 * max(white, black)]
        self.cubes = [Cube(), *(Cube(*each) for each in product(values, Side) if not crawford)]
        self.won = {side: np.array([self._won(side, each) for each in self.cubes]) for side in Side}
        # By White's position, then Black's, then the cube.
        shape = len(SIDES), len(SIDES), len(self.cubes)
        self.rolling = {side: np.zeros(shape, np.float32) for side in Side}
        self._fill()

    def _won(self, winner: Side, cube: Cube) -> float:
        white, black = (self.score.away(side) - cube.value * (side is winner) for side in Side)
        if min(white, black) <= 0:
            return float(white <= 0)
        if min(map(self.score.away, Side)) > 1:
            return published_rows()[white - 1][black - 1]
        trailer = published_rows()[-1][max(white, black) - 1]
        return trailer if black == 1 else 1 - trailer

    def with_the_cube(self, side: Side, rolling: np.ndarray) -> np.ndarray:
        best, answer = (np.maximum, np.minimum) if side is Side.WHITE else (np.minimum, np.maximum)
        values = rolling.copy()
        for place, cube in enumerate(self.cubes):
            taken = Cube(2 * cube.value, side.other)
            if cube.owner is not side.other and taken in self.cubes:
                doubled = answer(rolling[..., self.cubes.index(taken)], self.won[side][place])
                values[..., place] = best(rolling[..., place], doubled)
        return values

    def _fill(self) -> None:
        flat, firsts = endings()
        black_to_act = np.zeros_like(self.rolling[Side.BLACK])
        black_to_act[0] = self.won[Side.WHITE]
        for white in range(1, len(SIDES)):
            own = firsts[len(ROLLS) * white : len(ROLLS) * (white + 1) + 1]
            after = black_to_act[flat[own[0] : own[-1]]]
            row = np.tensordot(SHARES, np.maximum.reduceat(after, own[:-1] - own[0]), 1)
            self.rolling[Side.WHITE][white] = row
            after = self.with_the_cube(Side.WHITE, self.rolling[Side.WHITE][white])
            after[0] = self.won[Side.BLACK]
            best = np.array([np.minimum.reduceat(each[flat], firsts[:-1]) for each in after.T])
            row = (best.reshape(len(self.cubes), len(SIDES), -1) @ SHARES).T
            self.rolling[Side.BLACK][white] = row
            black_to_act[white] = self.with_the_cube(Side.BLACK, row)

    def _rolling(self, side: Side, position: Position) -> np.ndarray:
        white, black = position if side is Side.WHITE else position.flipped()
        values: np.ndarray = self.rolling[side][index_of(white), index_of(black)]
        return values

    def errors(self, game: Game, roll: tuple[int, int]) -> list[float]:
        """How far our no double, each play of the roll and any double, take are from the table."""
        side, place = game.on_roll, self.cubes.index(game.cube)
        won, lost = self.won[side][place], self.won[side.other][place]
        advice, rolling = judge_cube(game), self._rolling(side, game.position)
        ranked = rank_plays(replace(game, phase=Phase.TO_MOVE, dice=roll), 3)
        assert advice.exact and ranked[0].exact
        pairs = [(advice.no_double, rolling[place])]
        if game.can_double:
            taken = self.cubes.index(Cube(2 * game.cube.value, side.other))
            pairs.append((advice.double_take, rolling[taken]))
        for rated in ranked:
            ending = game.position.after_all(rated.play)
            theirs = self.with_the_cube(side.other, self._rolling(side.other, ending.flipped()))
            pairs.append((rated.equity, won if ending.all_off else theirs[place]))
        return [abs(ours - (2 * (true - lost) / (won - lost) - 1)) for ours, true in pairs]

    def sample(self, count: int) -> list[float]:
        """The worst error in each of so many positions of five or six checkers a side."""
        lots, worst = Random(repr(self.score)), list[float]()
        while len(worst) < count:
            sides = [lots.choices(range(1, HOME + 1), k=lots.choice([5, 6, 6])) for _ in Side]
            position = Position.of(*map(Counter, sides))
            cube, side = lots.choice(self.cubes), lots.choice(list(Side))
            game = Game(position, phase=Phase.TO_ROLL, on_roll=side, cube=cube, score=self.score)
            worst.append(max(self.errors(game, lots.choice(ROLLS))))
        return worst


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--positions", type=int, default=25, help="for each score")
    count = parser.parse_args().positions
    for white, black, crawford in SCORES:
        worst = max(MatchTable(white, black, crawford).sample(count))
        print(f"{white}-away, {black}-away{', Crawford' * crawford}: {worst:.5f}", flush=True)


if __name__ == "__main__":
    main()
