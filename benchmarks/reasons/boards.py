"""A second way to count, for checking the coach: our own move generator, one play at a time.

It shares no code with `engine.explaining`, which takes its plays from Sage.
"""

import re
from collections import Counter
from collections.abc import Callable, Iterable
from dataclasses import dataclass
from functools import cached_property, lru_cache
from itertools import pairwise, product

import bgbot_cpp as native

from engine.position import Position
from engine.rules import Turn, legal_plays

DICE = list(product(range(1, 7), repeat=2))


@dataclass(frozen=True)
class Board:
    """Their bar, the points 1 to 24 with my checkers positive, and my bar."""

    cells: tuple[int, ...]

    @classmethod
    def of(cls, position: Position) -> "Board":
        points = (position.mine[point] - position.theirs[25 - point] for point in range(1, 25))
        return cls((position.theirs[25], *points, position.mine[25]))

    def after(self, notation: str) -> "Board":
        """The play as the sentence writes it."""
        cells = list(self.cells)
        for word in notation.split():
            path, _, times = word.replace("bar", "25").replace("off", "0").partition("(")
            stops = [int(stop) for stop in re.findall(r"\d+", path)]
            for source, target in list(pairwise(stops)) * int(times[:1] or 1):
                cells[source] -= 1
                if target and cells[target] == -1:
                    cells[0], cells[target] = cells[0] + 1, 0
                cells[target] += bool(target)
        return Board(tuple(cells))

    @cached_property
    def turned(self) -> "Board":
        return Board(tuple(native.flip_board(self.cells)))

    @cached_property
    def checkers(self) -> list[int]:
        """The point of each of mine."""
        return [point for point in range(1, 26) for _ in range(self.cells[point])]

    @property
    def pips(self) -> int:
        return sum(self.checkers)

    @property
    def contact(self) -> bool:
        return not native.is_race(self.cells)

    def on(self, first: int, last: int | None = None) -> int:
        return sum(first <= point <= (last or first) for point in self.checkers)

    def made(self, first: int, last: int) -> set[int]:
        return {point for point in range(first, last + 1) if self.cells[point] > 1}

    def blots(self, first: int = 1, last: int = 24) -> list[int]:
        return [point for point in range(first, last + 1) if self.cells[point] == 1]

    @property
    def first_in_front(self) -> int:
        """The lowest of my points that one of their checkers has yet to pass."""
        return 26 - max(self.turned.checkers)

    @property
    def prime(self) -> int:
        row = "".join("x" if self.cells[at] > 1 else " " for at in range(self.first_in_front, 25))
        return max(map(len, row.split()), default=0)

    def rolls(self, can: Callable[["Board"], object]) -> int:
        """How many of my 36 rolls have a play that ends so."""
        return sum(any(map(can, endings(self, *sorted(dice)))) for dice in DICE)

    def hits(self, their_points: Iterable[int] = range(1, 25), blots: int = 1) -> int:
        targets = [25 - point for point in their_points if self.cells[25 - point] == -1]
        return self.rolls(lambda end: sum(end.cells[at] >= 0 for at in targets) >= blots)

    def pointings(self) -> int:
        targets = [point for point in range(1, 7) if self.cells[point] == -1]
        return self.rolls(lambda end: any(end.cells[at] > 1 for at in targets))

    def dances(self) -> int:
        closed = self.turned.made(1, 6) if self.cells[25] else set()
        return sum(set(dice) <= closed for dice in DICE)

    def makes(self, points: Iterable[int]) -> int:
        held, new = self.made(1, 12), [point for point in points if self.cells[point] < 2]
        return self.rolls(
            lambda end: any(end.cells[at] > 1 for at in new) and held <= end.made(1, 12)
        )

    def escapes(self) -> int:
        back = self.on(19, 25)
        return self.rolls(lambda end: end.on(19, 25) < back)

    def forced_blots(self) -> int:
        first = self.first_in_front
        return 36 - self.rolls(lambda end: not end.blots(first))

    def bears_off(self, left: int) -> int:
        return self.rolls(lambda end: len(end.checkers) <= left)


@lru_cache(maxsize=256)
def endings(board: Board, low: int, high: int) -> list[Board]:
    position = Position.of(Counter(board.checkers), Counter(board.turned.checkers))
    return [Board.of(ending) for ending in legal_plays(Turn.of(position, (high, low)))]
