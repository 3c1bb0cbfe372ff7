"""What a play gains in wins and gammons, each at its worth at this score."""

from dataclasses import replace
from typing import NamedTuple

from engine import sage
from engine.actions import Margin
from engine.chances import Chances
from engine.explaining.reasons import Kind, Reason, severity
from engine.game import Game

# A smaller difference would not show in tenths of a percent.
_VISIBLE = 0.001


class Trade(NamedTuple):
    reason: Reason
    # Whether gammons, won or saved, are what makes the play better.
    for_gammons: bool = False


def trade(game: Game, better: Chances, other: Chances, loss: float) -> Trade:
    gammon, backgammon = _prices(game, won=True)
    lost_gammon, lost_backgammon = _prices(game, won=False)
    # What is gained, as the better play's share and the other's, and its price in wins.
    gains = {
        Kind.WINS: (better.win, other.win, 1.0),
        Kind.GAMMONS: (better.gammon, other.gammon, gammon),
        Kind.SAVES_GAMMONS: (better.lose_gammon, other.lose_gammon, -lost_gammon),
        Kind.BACKGAMMONS: (better.backgammon, other.backgammon, backgammon),
        Kind.SAVES_BACKGAMMONS: (better.lose_backgammon, other.lose_backgammon, -lost_backgammon),
    }
    worth = {kind: (good - bad) * price for kind, (good, bad, price) in gains.items()}
    kind = max(worth, key=worth.__getitem__)
    good, bad, price = gains[kind]
    if sum(worth.values()) <= 0 or abs(good - bad) < _VISIBLE:
        kind = Kind.CUBE_LATER if severity(loss) else Kind.CLOSE
        return Trade(Reason.of(kind, wins=better.win, others=other.win))
    shares = {"good": good, "bad": bad}
    if game.highest_margin is Margin.SINGLE:  # Under the Jacoby rule they have no price yet.
        return Trade(Reason.of(kind, **shares), kind is not Kind.WINS)
    given = other.win - better.win
    if given >= _VISIBLE and kind in (Kind.GAMMONS, Kind.SAVES_GAMMONS):
        kind = Kind.WINS_FOR_GAMMONS if kind is Kind.GAMMONS else Kind.WINS_FOR_SAFETY
        shares |= {"wins": better.win, "others": other.win, "price": abs(price)}
    elif kind is Kind.WINS and other.gammon - better.gammon >= max(-given, 0.01):
        kind = Kind.GAMMONS_FOR_WINS
        shares |= {"gammons": better.gammon, "others": other.gammon, "price": gammon}
    return Trade(Reason.of(kind, **shares), kind is not Kind.WINS)


def _prices(game: Game, *, won: bool) -> tuple[float, float]:
    """What a gammon adds to a single game and a backgammon to that, against turning a loss."""
    # Under the Jacoby rule a gammon is played for only once the cube will have been turned.
    game = replace(game, rules=replace(game.rules, jacoby=False))
    outcomes = (Chances.of_win(min(margin, game.rules.highest_margin)) for margin in Margin)
    single, gammon, backgammon = (
        abs(sage.outcome_equity(game, game.cube, each if won else each.flipped()))
        for each in outcomes
    )
    return (gammon - single) / 2, (backgammon - gammon) / 2
