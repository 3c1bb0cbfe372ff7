"""Why one play is better than another."""

from engine.advice import RatedPlay
from engine.explaining.reasons import Explanation, Habit, Kind, Reason
from engine.game import Game
from engine.notation import write_exact
from engine.position import BAR, Position
from engine.rules import Turn, legal_plays
from engine.sage import ROLLS


def explain_play(game: Game, better: RatedPlay, other: RatedPlay) -> Explanation:
    names = write_exact(game.turn, better.play), write_exact(game.turn, other.play)
    good, bad = (game.position.after_all(each.play) for each in (better, other))
    if good.theirs[BAR] > bad.theirs[BAR] == game.position.theirs[BAR]:
        return Explanation((Reason(Kind.HIT),), Habit.MISSES_HITS, *names)
    if (few := _shots(good)) < (many := _shots(bad)):
        return Explanation((Reason(Kind.SHOTS, (few, many)),), Habit.LEAVES_SHOTS, *names)
    wins = better.chances.win, other.chances.win, better.chances.gammon, other.chances.gammon
    return Explanation((Reason(Kind.TRADE, wins),), None, *names)


def _shots(ending: Position) -> int:
    return sum(
        round(36 * share)
        for roll, share in ROLLS.items()
        if any(
            after.theirs[BAR] > ending.mine[BAR]
            for after in legal_plays(Turn.of(ending.flipped(), roll))
        )
    )
