"""Why a cube action is right: the chances against what the score asks for, and the board."""

from dataclasses import replace
from typing import NamedTuple

from engine import sage
from engine.advice import CubeAdvice
from engine.analysis import AS_GOOD
from engine.chances import Chances
from engine.explaining.assets import best_asset
from engine.explaining.counting import next_roll, of_36
from engine.explaining.reasons import Explanation, Habit, Kind, Reason
from engine.game import Game, Phase
from engine.scoring import Cube

# With fewer wins than this, the evaluation says too little about the worth of a redouble.
_HOPELESS = 0.05
# Gammons are named if they raise the take point by this much.
_GAMMONISH = 0.03
# A double is urgent with this many rolls of 36 that lose the market, and can wait with fewer.
_MARKET_LOSERS = 7
# Nearer than this to the doubling point, naming it would make a bad double sound like a close one.
_WELL_SHORT = 0.03


class _Stake(NamedTuple):
    """What the doubler's average win is worth with some cube, and what their average loss costs."""

    win: float
    loss: float

    @classmethod
    def of(cls, game: Game, cube: Cube, chances: Chances) -> "_Stake":
        win, loss = _given_a_win(chances), _given_a_win(chances.flipped()).flipped()
        return cls(sage.outcome_equity(game, cube, win), -sage.outcome_equity(game, cube, loss))

    @property
    def take_point(self) -> float:
        """For a taker who will never get to redouble."""
        return (self.win - 1) / (self.win + self.loss)


def explain_cube(game: Game, advice: CubeAdvice, *, beavered: bool = False) -> Explanation:
    """The right action of the side that has to act: to double or not, or its answer to a double."""
    if game.phase is Phase.DOUBLED:
        reason, habit = _answer(game, advice, beavered)
    elif game.may_double:
        reason, habit = _offer(game, advice)
    else:
        return Explanation((Reason.of(Kind.CHANCES, wins=advice.chances.win),))
    # The board must show why the doubler stands so well, or else why not well enough.
    strong = habit in (Habit.DOUBLES_LATE, Habit.CASHES_TOO_GOOD, Habit.TAKES_TOO_MUCH)
    if reason.kind in (Kind.RISKS_NOTHING, Kind.GAINS_NOTHING, Kind.PASS_LOSES_MATCH):
        return Explanation((reason,), habit)
    return Explanation(
        (reason, best_asset(game, game.on_roll if strong else game.on_roll.other)), habit
    )


def take_point(game: Game, advice: CubeAdvice) -> float:
    """The wins that the taker needs, with this position's gammons and its chances to redouble.

    The taker's equity rises in a straight line from no wins at all to the wins that they have.
    The take point is where that line meets a pass, so it cannot contradict the verdict.
    """
    stake, wins = _Stake.of(game, _turned(game), advice.chances), 1 - advice.chances.win
    line = wins * (stake.win - 1) / max(stake.win - advice.double_take, 1e-9)
    if advice.should_take:
        return min(line, stake.take_point)  # Owning the cube can only help.
    if wins >= stake.take_point:
        return line
    return min(line, stake.take_point) if wins > _HOPELESS else stake.take_point


def _answer(game: Game, advice: CubeAdvice, beavered: bool) -> tuple[Reason, Habit]:
    wins, needed = 1 - advice.chances.win, take_point(game, advice)
    if advice.should_beaver:
        return Reason.of(Kind.BEAVER, wins=wins), Habit.PASSES_TOO_MUCH
    if beavered and advice.should_take:
        return Reason.of(Kind.NO_BEAVER, wins=wins), Habit.TAKES_TOO_MUCH
    habit = Habit.PASSES_TOO_MUCH if advice.should_take else Habit.TAKES_TOO_MUCH
    if not replace(game, phase=Phase.TO_ROLL).can_double:
        return Reason.of(Kind.PASS_LOSES_MATCH), habit
    if not advice.should_take and _is_gammonish(game, advice.chances):
        kind, gammons = Kind.TAKE_POINT_WITH_GAMMONS, advice.chances.gammon
        return Reason.of(kind, wins=wins, needed=needed, gammons=gammons), habit
    kind = Kind.TAKE_POINT_AT_SCORE if game.score.length else Kind.TAKE_POINT
    return Reason.of(kind, wins=wins, needed=needed), habit


def _is_gammonish(game: Game, chances: Chances) -> bool:
    with_gammons, without = (
        _Stake.of(game, _turned(game), each).take_point
        for each in (chances, Chances(chances.win, 0, 0, 0, 0))
    )
    return with_gammons - without >= _GAMMONISH


def _offer(game: Game, advice: CubeAdvice) -> tuple[Reason, Habit]:
    chances, late, early = advice.chances, Habit.DOUBLES_LATE, Habit.DOUBLES_EARLY
    if not advice.can_double:
        return Reason.of(Kind.GAINS_NOTHING), early
    if advice.too_good:
        reason = Reason.of(Kind.TOO_GOOD, gammons=chances.gammon, losses=1 - chances.win)
        return reason, Habit.CASHES_TOO_GOOD
    if advice.free:
        return Reason.of(Kind.RISKS_NOTHING), late
    needed = take_point(game, advice)
    name = "needed_with_gammons" if _is_gammonish(game, chances) else "needed"
    taker = {"wins": 1 - chances.win, name: needed}
    if not advice.should_take:
        return Reason.of(Kind.CASHES, **taker), late
    if not advice.should_double and advice.no_double - advice.doubled < AS_GOOD:
        return Reason.of(Kind.NO_HURRY), early
    rolls = sage.each_roll(replace(game, cube=_turned(game)))
    losers = of_36(frozenset(r for r in rolls if 1 - rolls[r].chances.win < needed))
    if advice.should_double:
        finishing = of_36(next_roll(game.position).bearing_off())
        if finishing >= max(losers, _MARKET_LOSERS):
            return Reason.of(Kind.LAST_ROLL, many=finishing), late
        if losers >= _MARKET_LOSERS:
            return Reason.of(Kind.LOSES_MARKET, many=losers, **taker), late
        return Reason.of(Kind.NEAR_PASS, **taker), late
    if chances.win < (least := _doubling_point(game, chances)) - _WELL_SHORT:
        return Reason.of(Kind.RISKS_MORE, wins=chances.win, needed=least), early
    if losers < _MARKET_LOSERS:
        return Reason.of(Kind.CAN_WAIT, few=losers, **taker), early
    return Reason.of(Kind.EASY_TAKE, **taker), early


def _doubling_point(game: Game, chances: Chances) -> float:
    """With fewer wins than this, a higher stake loses more than it gains even on the last roll."""
    now, doubled = (_Stake.of(game, cube, chances) for cube in (game.cube, _turned(game)))
    risk, gain = doubled.loss - now.loss, doubled.win - now.win
    return risk / (risk + gain)


def _turned(game: Game) -> Cube:
    return Cube(2 * game.cube.value, game.on_roll.other)


def _given_a_win(chances: Chances) -> Chances:
    wins = max(chances.win, 1e-9)
    return Chances(1.0, min(chances.gammon / wins, 1.0), min(chances.backgammon / wins, 1.0), 0, 0)
