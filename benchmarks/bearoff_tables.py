"""GNU Backgammon's two-sided bear-off tables, as `makebearoff -t POINTSxCHECKERS` writes them."""

from math import comb
from pathlib import Path
from random import Random

import numpy as np

from engine.position import Position
from engine.rules import Dice, Turn, legal_plays

# The columns of an entry: the money equity of rolling, with the cube in each place.
CUBELESS, OWNED, CENTRED, THEIRS = range(4)
_FLIPPED = (CUBELESS, THEIRS, CENTRED, OWNED)
_HEADER = 40


class Table:
    def __init__(self, path: Path) -> None:
        with path.open("rb") as file:
            _name, _kind, points, checkers, *_ = file.read(_HEADER).split(b"-")
        self.points, self.checkers = int(points), int(checkers)
        size = comb(self.points + self.checkers, self.points)
        self.entries = np.memmap(path, "<u2", "r", _HEADER, (size, size, 4))

    def index(self, counts: tuple[int, ...]) -> int:
        """The rank of a string of bits with a 0 for each checker and a 1 after each point."""
        index, bit = 0, -1
        for rank, point in enumerate(range(self.points, 0, -1), 1):
            bit += counts[point] + 1
            index += comb(bit, rank)
        return index

    def no_double(self, position: Position, column: int) -> float:
        entry = self.entries[self.index(position.mine), self.index(position.theirs), column]
        return float(entry) / 32767.5 - 1

    def equity(self, position: Position, column: int) -> float:
        if position.flipped().all_off:
            return -1.0
        doubled = min(self.double_take(position), 1.0) if column in (OWNED, CENTRED) else -1.0
        return max(self.no_double(position, column), doubled)

    def plays(self, position: Position, roll: Dice, column: int) -> dict[Position, float]:
        endings = legal_plays(Turn.of(position, roll))
        return {ending: -self.equity(ending.flipped(), _FLIPPED[column]) for ending in endings}

    def double_take(self, position: Position) -> float:
        return 2 * self.no_double(position, THEIRS)

    def random_position(self, lots: Random, fewest: int = 1) -> Position:
        def side() -> dict[int, int]:
            highest = lots.randint(max(1, self.points - 3), self.points)
            points = lots.choices(range(1, highest + 1), k=lots.randint(fewest, self.checkers))
            return {point: points.count(point) for point in points}

        return Position.of(side(), side())
