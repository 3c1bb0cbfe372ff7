"""The first half of the course: the rules, on an almost empty board."""

from bots.core.match.course.levels import ALL_HOME, Level, Stage, bears_off, hits, holds, play
from bots.core.wording.text import Text, _
from engine.game import Game, Phase
from engine.position import BAR, Position

_OUT_OF_THE_WAY = {2: 2}


def _one_to(point: int) -> Text:
    return _("Move a checker to point {point}.", point=point)


def _two_to(point: int) -> Text:
    return _("Bring two checkers to point {point}.", point=point)


RULES = (
    Stage(
        "moving",
        _("Moving"),
        _("You are White. Your checkers travel from point 24 to point 1, as far as the dice say."),
        (
            play(
                {20: 1, 11: 1},
                _OUT_OF_THE_WAY,
                (3, 2),
                "11/6",
                _("Follow the arrow: move the checker on 11 to point 6."),
                holds(6, 1),
                arrow=True,
            ),
            play(
                {20: 1, 15: 1}, _OUT_OF_THE_WAY, (4, 2), "15/9", _one_to(9), holds(9, 1), extra=True
            ),
        ),
        ("MOVING",),
    ),
    Stage(
        "dice",
        _("Both dice"),
        _("Each die is a move of its own. Play both, with one checker or with two."),
        (
            play(
                {8: 1, 6: 1}, _OUT_OF_THE_WAY, (3, 1), "8/5 6/5", _two_to(5), holds(5), arrow=True
            ),
            play({13: 1, 11: 1, 9: 1}, _OUT_OF_THE_WAY, (6, 4), "13/7 11/7", _two_to(7), holds(7)),
        ),
    ),
    Stage(
        "doubles",
        _("Equal dice"),
        _("Two equal dice are called doubles, and are played four times, by any checkers."),
        (
            play(
                {21: 1, 11: 1}, _OUT_OF_THE_WAY, (4, 4), "21/5", _one_to(5), holds(5, 1), arrow=True
            ),
            play(
                {20: 1, 13: 2}, _OUT_OF_THE_WAY, (3, 3), "13/7(2)", _two_to(7), holds(7), extra=True
            ),
        ),
        ("DOUBLES",),
    ),
    Stage(
        "blocked",
        _("Blocked points"),
        _("You cannot land on a point that holds two or more black checkers, but you may jump it."),
        (
            play({20: 1, 13: 1}, {17: 2}, (5, 3), "13/10/5", _one_to(5), holds(5, 1), arrow=True),
            play(
                {20: 1, 14: 1, 13: 1},
                {16: 2, 15: 2, 14: 2, 13: 2},
                (6, 5),
                "14/8 13/8",
                _("Jump two checkers over Black’s wall."),
                holds(8),
            ),
        ),
        ("BLOCKED",),
    ),
    Stage(
        "hitting",
        _("Hitting"),
        _("A lone checker is a blot. Land on it, and it goes to the bar to start again."),
        (
            play(
                {20: 1, 13: 1},
                {18: 1, 2: 2},
                (4, 2),
                "13/7",
                _("Hit Black’s blot."),
                hits(1),
                arrow=True,
            ),
            play(
                {20: 1, 11: 1},
                {17: 1, 11: 1, 2: 2},
                (6, 3),
                "20/14 11/8",
                _("Hit both of Black’s blots."),
                hits(2),
            ),
        ),
        ("HIT",),
    ),
    Stage(
        "entering",
        _("Entering"),
        _("Your checker on the bar must enter before any other moves: a 1 on 24, a 6 on 19."),
        (
            play(
                {BAR: 1, 13: 1},
                {5: 2, 6: 2},
                (5, 2),
                "bar/23/18",
                _("Enter from the bar, and go on to point 18."),
                holds(18, 1),
                arrow=True,
            ),
            play(
                {BAR: 1, 13: 1},
                {7: 1, 4: 2, 6: 2},
                (4, 3),
                "bar/22/18",
                _("Enter from the bar, and hit Black’s blot."),
                hits(1),
            ),
        ),
        ("WAS_HIT",),
    ),
    Stage(
        "bearoff",
        _("Bearing off"),
        _("Points 1 to 6 are your home. Once all your checkers are there, the dice take them off."),
        (
            play(
                {9: 1, 8: 1, 4: 2},
                _OUT_OF_THE_WAY,
                (4, 2),
                "9/5 8/6",
                _("Bring your last two checkers home."),
                ALL_HOME,
                arrow=True,
            ),
            play(
                {5: 1, 3: 2, 2: 1},
                _OUT_OF_THE_WAY,
                (6, 2),
                "5/off 2/off",
                _("Bear off two checkers. A die that is too big takes your highest one."),
                bears_off(2),
            ),
        ),
        ("BEARING_OFF",),
    ),
    Stage(
        "race",
        _("A first race"),
        _("Now Black moves too. Whoever first bears off all 15 checkers wins the game."),
        (
            Level(
                Game(
                    Position.of({7: 1, 3: 1, 2: 1, 1: 1}, {10: 1, 8: 1, 6: 2, 5: 1, 4: 1, 3: 1}),
                    phase=Phase.TO_ROLL,
                    cube_in_play=False,
                ),
                _("Bear off your last four checkers first."),
            ),
        ),
    ),
)
