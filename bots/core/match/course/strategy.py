"""The second half of the course: playing well. A test holds each level to the evaluator's view."""

from bots.core.match.course.levels import (
    CONTACT,
    NO_BLOT,
    NO_CONTACT,
    Checkers,
    Level,
    Stage,
    bears_off,
    holds,
    play,
)
from bots.core.wording.text import _
from engine.choices import DOUBLE, NO_DOUBLE, PASS, TAKE
from engine.game import Game, Phase
from engine.position import BAR, Position, Side
from engine.rules import Dice

_START = {24: 2, 13: 5, 8: 3, 6: 5}
_BUILDING = {24: 2, 13: 3, 8: 2, 6: 4, 5: 2, 4: 2}
_HOME = {6: 4, 5: 4, 4: 3, 3: 2, 2: 2}
_NEARLY_HOME = {7: 1, 6: 4, 5: 4, 4: 3, 3: 2, 2: 1}


def _opening(dice: Dice, solution: str) -> Level:
    return play(_START, _START, dice, solution, _("Find the best play of this opening roll."))


def _on_the_cube(white: Checkers, black: Checkers, solution: str) -> Level:
    position = Position.of(white, black)
    if solution in (TAKE, PASS):
        game = Game(position.flipped(), Side.BLACK, Phase.DOUBLED)
        goal = _("Black doubles. Take if you trail by less than about 12% of Black’s pips.")
    else:
        game = Game(position, Side.WHITE, Phase.TO_ROLL)
        goal = _("Double if you lead by about 10% of your pips. Otherwise roll.")
    return Level(game, goal, solution)


STRATEGY = (
    Stage(
        "safety",
        _("Safety"),
        _("A blot 6 points or less from an enemy checker is hit about one time in three."),
        (
            play(
                {13: 1, 10: 1, 8: 2, 7: 2, 6: 3, 4: 4, 3: 2},
                {24: 2, 20: 1, 8: 1, 6: 3, 5: 2, 4: 2, 3: 2, 2: 2},
                (6, 4),
                "13/7 10/6",
                _("Leave no blot."),
                NO_BLOT,
            ),
            play(
                {15: 1, 8: 3, 6: 3, 4: 2, 3: 3, 1: 3},
                {23: 2, 14: 1, 8: 2, 6: 2, 5: 2, 4: 5, 1: 1},
                (5, 1),
                "15/9",
                _("You must leave a blot. Put it where no single die can hit it."),
            ),
        ),
    ),
    Stage(
        "points",
        _("Making points"),
        _("Two checkers make a point: they are safe, and they block. The best are in your home."),
        (
            play(
                {24: 2, 13: 3, 11: 1, 9: 1, 8: 3, 6: 5},
                {24: 2, 13: 4, 8: 3, 6: 4, 4: 2},
                (6, 4),
                "11/5 9/5",
                _("Make your 5-point, the most valuable of all."),
                holds(5),
            ),
            play(
                {24: 2, 13: 4, 9: 1, 8: 3, 6: 5},
                {24: 1, 21: 1, 13: 4, 8: 4, 6: 5},
                (5, 2),
                "9/4 6/4",
                _("Make a point on top of a black blot."),
                holds(4),
            ),
        ),
    ),
    Stage(
        "anchors",
        _("Anchors"),
        _("An anchor is a point that you hold in Black’s home. With one, you cannot be shut out."),
        (
            play(
                {24: 1, 22: 1, 13: 4, 8: 3, 6: 4, 5: 2},
                {24: 2, 13: 2, 9: 1, 8: 3, 7: 2, 6: 3, 5: 2},
                (3, 1),
                "24/21 22/21",
                _("Make an anchor."),
                holds(21),
            ),
            play(
                {21: 2, 13: 2, 7: 3, 6: 3, 5: 2, 4: 3},
                {11: 2, 9: 2, 8: 3, 6: 2, 5: 4, 2: 2},
                (6, 3),
                "13/4",
                _("Black is waiting to attack. Keep your anchor."),
                holds(21),
            ),
        ),
    ),
    Stage(
        "primes",
        _("Primes"),
        _("Points in a row are a prime. Five are hard to jump, and six cannot be jumped at all."),
        (
            play(
                {24: 2, 13: 2, 10: 1, 8: 3, 6: 3, 5: 2, 4: 2},
                {24: 2, 13: 4, 8: 3, 6: 4, 5: 2},
                (6, 3),
                "13/7 10/7",
                _("Make five points in a row."),
                holds(7),
            ),
            play(
                {13: 2, 11: 1, 10: 1, 9: 2, 8: 2, 7: 2, 6: 3, 5: 2},
                _BUILDING,
                (6, 2),
                "10/4 6/4",
                _("Make six points in a row."),
                holds(4),
            ),
        ),
    ),
    Stage(
        "pips",
        _("The race and pips"),
        _("Pips are the distance that a side has left, shown by its name. Fewer means ahead."),
        (
            play(
                {16: 2, 7: 3, 6: 3, 5: 1, 4: 2, 3: 2, 1: 2},
                {13: 2, 8: 4, 7: 1, 6: 6, 5: 1, 1: 1},
                (6, 5),
                "16/11 16/10",
                _("You are ahead, so run: get past all of Black’s checkers."),
                NO_CONTACT,
            ),
            play(
                {21: 1, 7: 1, 6: 2, 5: 2, 4: 2, 3: 2, 2: 3, 1: 2},
                {6: 2, 3: 3, 2: 2, 1: 6},
                (6, 3),
                "7/1 6/3",
                _("You are far behind, so stay back and wait for a blot to hit."),
                CONTACT,
            ),
        ),
    ),
    Stage(
        "openings",
        _("Openings"),
        _("With the first roll, make a point near home if you can. With 6-5, run a back checker."),
        (
            _opening((3, 1), "8/5 6/5"),
            _opening((4, 2), "8/4 6/4"),
            _opening((6, 1), "13/7 8/7"),
            _opening((6, 5), "24/13"),
        ),
    ),
    Stage(
        "gammons",
        _("Gammons"),
        _("Losing with no checker borne off is a gammon, and counts twice."),
        (
            play(
                {9: 1, 6: 5, 5: 4, 4: 3, 2: 2},
                {2: 1, 1: 1},
                (4, 2),
                "9/5 2/off",
                _("Black wins next turn. Save the gammon."),
                bears_off(1),
            ),
            play(
                {20: 1, 13: 2, 9: 1, 8: 2, 6: 3, 5: 2, 4: 2, 3: 2},
                {BAR: 1, 23: 1, 13: 5, 8: 3, 6: 5},
                (6, 4),
                "8/2 6/2",
                _("Play for a gammon: hit a second checker, and make the point."),
                holds(2),
            ),
        ),
        ("GAMMON",),
    ),
    Stage(
        "cube",
        _("The cube"),
        _(
            "Before rolling you may double the stake. The other side takes and plays on, or "
            "passes and loses 1 point."
        ),
        (
            _on_the_cube(_NEARLY_HOME, {8: 2, 6: 4, 5: 4, 4: 3, 3: 2}, DOUBLE),
            _on_the_cube(
                {8: 2, 6: 4, 5: 4, 4: 3, 3: 2}, {8: 1, 7: 1, 6: 4, 5: 4, 4: 3, 3: 2}, NO_DOUBLE
            ),
            _on_the_cube({11: 1, 10: 1, 8: 1, 6: 4, 5: 4, 4: 3, 3: 1}, _HOME, PASS),
            _on_the_cube({8: 1, 7: 1, 6: 4, 5: 4, 4: 3, 3: 2}, _NEARLY_HOME, TAKE),
        ),
        ("CUBE", "DOUBLED"),
    ),
)
