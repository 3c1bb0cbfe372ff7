"""What a level of the course is, and the tests of success that levels choose from."""

from collections.abc import Callable
from dataclasses import dataclass

from bots.core.wording.text import Text, _
from engine.choices import play_choice, steps_of
from engine.game import Game, Phase
from engine.position import BAR, HOME, OFF, Position, Side
from engine.rules import Dice
from engine.typed import read_play

Checkers = dict[int, int]


@dataclass(frozen=True, slots=True)
class Test:
    """`passes` gets the position before and after a play. `miss` says what a failed one lacked."""

    passes: Callable[[Position, Position], bool]
    miss: Text | None = None


@dataclass(frozen=True, slots=True)
class Level:
    """The learner is White. `solution` is a choice as `engine.choices` writes it.

    With no `test`, only the solution passes. With no solution either, the game is played to its
    end against the computer, and has to be won.
    """

    game: Game
    goal: Text
    solution: str = ""
    test: Test | None = None
    arrow: bool = False  # The solution is drawn from the start.
    extra: bool = False  # More practice, which Next passes over. It comes last in its stage.

    def accepts(self, choice: str) -> bool:
        if not self.game.dice:
            return choice == self.solution
        before = self.game.position
        after = before.after_all(steps_of(self.game, choice))
        if self.test:
            return self.test.passes(before, after)
        return after == before.after_all(steps_of(self.game, self.solution))


@dataclass(frozen=True, slots=True)
class Stage:
    """`name` is stored, and so is a level's key: the name and the level's number."""

    name: str
    title: Text
    introduction: Text
    levels: tuple[Level, ...]
    teaches: tuple[str, ...] = ()  # The names of the 💡 lines that it makes needless.


def play(
    white: Checkers,
    black: Checkers,
    dice: Dice,
    solution: str,
    goal: Text,
    test: Test | None = None,
    *,
    arrow: bool = False,
    extra: bool = False,
) -> Level:
    """Each side's checkers are counted from its own home. Those that are not listed are off."""
    game = Game(Position.of(white, black), Side.WHITE, Phase.TO_MOVE, dice, cube_in_play=False)
    return Level(game, goal, play_choice(game, read_play(game.turn, solution)), test, arrow, extra)


def holds(point: int, checkers: int = 2) -> Test:
    if checkers == 1:
        miss = _("No checker ended on point {point}.", point=point)
    else:
        miss = _("That does not leave two checkers on point {point}.", point=point)
    return Test(lambda before, after: after.mine[point] >= checkers, miss)


def hits(checkers: int) -> Test:
    return Test(
        lambda before, after: after.theirs[BAR] - before.theirs[BAR] >= checkers,
        _("A lone black checker got away. To hit it, land on its point."),
    )


def bears_off(checkers: int) -> Test:
    return Test(
        lambda before, after: after.mine[OFF] - before.mine[OFF] >= checkers,
        _("A die moved a checker along, when it could have taken one off."),
    )


ALL_HOME = Test(
    lambda before, after: after.rearmost <= HOME, _("A checker is still outside points 1 to 6.")
)
NO_BLOT = Test(lambda before, after: 1 not in after.mine[OFF + 1 :])
CONTACT = Test(lambda before, after: after.has_contact)
NO_CONTACT = Test(lambda before, after: not after.has_contact)
