"""The check of one explanation: every sentence of it, against counts made by other code."""

from benchmarks.reasons.boards import Board
from benchmarks.reasons.cube_claims import holds_for_cube
from benchmarks.reasons.play_claims import holds_in_evaluation, holds_on_board
from benchmarks.reasons.stakes import Stakes
from engine.advice import CubeAdvice, RatedPlay
from engine.explaining import Explanation, Kind, Reason
from engine.game import Game

_KINDS = list(Kind)
# These quote the evaluation, and nothing that stands on the board.
OFF_THE_BOARD = frozenset(_KINDS[_KINDS.index(Kind.AS_GOOD) : _KINDS.index(Kind.CHANCES) + 1])


def false_of_plays(
    explanation: Explanation, game: Game, better: RatedPlay, other: RatedPlay
) -> list[Reason]:
    before = Board.of(game.position)
    good, bad = before.after(explanation.better), before.after(explanation.other)
    named = [Board.of(game.position.after_all(rated.play)) for rated in (better, other)]
    if [good, bad] != named or better.equity < other.equity - 0.002:
        return list(explanation.reasons)

    def holds(reason: Reason) -> bool:
        kind, said = reason.kind, reason.numbers
        quotes_chances = kind in OFF_THE_BOARD or kind is Kind.BOLD
        if quotes_chances and not holds_in_evaluation(kind, said, Stakes(game), better, other):
            return False
        return kind in OFF_THE_BOARD or holds_on_board(kind, said, before, good, bad)

    return [reason for reason in explanation.reasons if not holds(reason)]


def false_of_cube(explanation: Explanation, game: Game, advice: CubeAdvice) -> list[Reason]:
    reasons = explanation.reasons
    return [each for each in reasons if not holds_for_cube(each.kind, each.numbers, game, advice)]
