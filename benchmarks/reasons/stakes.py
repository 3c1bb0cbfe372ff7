"""What the outcomes of a game are worth, read straight from the match equity table."""

from dataclasses import astuple, dataclass

import bgbot_cpp as native

from engine.chances import Chances
from engine.game import Game


@dataclass(frozen=True)
class Stakes:
    """For the side on roll, in a game of standard backgammon."""

    game: Game

    @property
    def aways(self) -> tuple[int, int]:
        return self.game.score.away(self.game.on_roll), self.game.score.away(
            self.game.on_roll.other
        )

    @property
    def cube_is_live(self) -> bool:
        game = self.game
        return not (game.score.crawford or 0 < max(self.aways) <= game.cube.value)

    def _after(self, points: int) -> float:
        mine, theirs = self.aways
        if not 0 < max(self.aways) <= 25:
            return points
        after_crawford = 1 in self.aways
        mine, theirs = mine - max(points, 0), theirs + min(points, 0)
        if min(mine, theirs) <= 0:
            return float(mine <= 0)
        return float(native.get_met(mine, theirs, after_crawford))

    def worth(self, margin: int) -> float:
        """A single win with the cube as it stands is 1. A loss has a negative margin."""
        cube = self.game.cube.value
        won, lost = self._after(cube), self._after(-cube)
        return 2 * (self._after(margin * cube) - lost) / (won - lost) - 1

    def gammon_price(self, sign: int) -> float:
        return abs(self.worth(2 * sign) - self.worth(sign)) / 2

    def mean_win(self, chances: Chances, times: int) -> float:
        """With the cube multiplied by `times`. With negative `times`, the mean loss."""
        win, gammon, backgammon = astuple(chances if times > 0 else chances.flipped())[:3]
        single, double, triple = (abs(self.worth(margin * times)) for margin in (1, 2, 3))
        extra = gammon * (double - single) + backgammon * (triple - double)
        return single + extra / max(win, 1e-9)

    def equity(self, chances: Chances) -> float:
        won, lost = self.mean_win(chances, 1), self.mean_win(chances, -1)
        return chances.win * won - (1 - chances.win) * lost

    def perfect_take_point(self, chances: Chances, times: int) -> float:
        """If every redouble came just as the other side's take turned into a pass.

        `times` multiplies the cube, and is negative if the side on roll is the taker.
        """
        lost, passed = self.mean_win(chances, times), abs(self.worth(times // 2))
        takers_away = self.aways[times > 0]
        if 0 < takers_away <= abs(times) * self.game.cube.value or abs(times) > 32:
            return (lost - passed) / (lost + self.mean_win(chances, -times))
        cash_point = 1 - self.perfect_take_point(chances, -2 * times)
        return cash_point * (lost - passed) / (lost + abs(self.worth(-times)))
