"""An explanation for someone who holds only the choices, and not their evaluations."""

from engine.advice import is_vast, judge_cube_deeply, rate_plays
from engine.analysis import USUAL_DEPTH
from engine.explaining.cube import explain_cube
from engine.explaining.plays import explain_play
from engine.explaining.reasons import Explanation
from engine.game import Game, Phase
from engine.position import Play


def explain_choice(game: Game, better: Play = (), other: Play = ()) -> Explanation:
    """Why `better` beats `other`, or with no dice rolled, why the right cube action is right.

    It searches, so it belongs in a worker.
    """
    if game.phase is not Phase.TO_MOVE:
        return explain_cube(game, judge_cube_deeply(game))
    # The same depth as hints, puzzles and reviews, so that the reason agrees with their verdict.
    vast = is_vast(game.position) or is_vast(game.position.flipped())
    return explain_play(game, *rate_plays(game, (better, other), 1 if vast else USUAL_DEPTH))
