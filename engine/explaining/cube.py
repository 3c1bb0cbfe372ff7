"""Why a cube action is right."""

from engine.advice import CubeAdvice
from engine.explaining.reasons import Explanation, Habit, Kind, Reason
from engine.game import Game, Phase


def explain_cube(game: Game, advice: CubeAdvice) -> Explanation:
    """The right action of the side that has to act: to double or not, or its answer to a double."""
    if game.phase is Phase.DOUBLED:
        wins = 1 - advice.chances.win
        habit = Habit.PASSES_TOO_MUCH if advice.should_take else Habit.TAKES_TOO_MUCH
    else:
        wins = advice.chances.win
        habit = Habit.DOUBLES_LATE if advice.should_double else Habit.DOUBLES_EARLY
    return Explanation((Reason(Kind.TAKE_POINT, (wins,)),), habit)
