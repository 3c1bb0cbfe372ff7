"""What each sentence about the cube claims, and whether the board and the verdict bear it out."""

from collections.abc import Callable
from dataclasses import replace
from functools import cache

from benchmarks.reasons.boards import DICE, Board, endings
from benchmarks.reasons.play_claims import Numbers
from benchmarks.reasons.stakes import Stakes
from engine import sage
from engine.advice import CubeAdvice
from engine.explaining import Kind
from engine.game import Game
from engine.position import Position
from engine.scoring import Cube

# Plays this close count as equally good, when it is asked what a roll leads to.
_AS_GOOD = 0.02


def holds_for_cube(kind: Kind, said: Numbers, game: Game, advice: CubeAdvice) -> bool:
    stakes, chances = Stakes(game), advice.chances
    needed = said.get("needed", said.get("needed_with_gammons", 0.0))
    win, loss = stakes.mean_win(chances, 2), stakes.mean_win(chances, -2)

    def quoted(name: str, share: float) -> bool:
        return abs(said[name] - share) < 1e-4

    def take_point() -> bool:
        """It agrees with the verdict, and lies between that of a dead cube and a perfect one."""
        dead, takers = (win - 1) / (win + loss), 1 - chances.win
        # A taker who wins many gammons does better to play on than to cash.
        perfect = min(dead, stakes.perfect_take_point(chances, 2))
        agrees = takers >= needed - 1e-4 if advice.should_take else takers <= needed + 1e-4
        return quoted("wins", takers) and agrees and perfect - 0.01 <= needed <= dead + 0.01

    def doubling_point() -> bool:
        risk, gain = loss - stakes.mean_win(chances, -1), win - stakes.mean_win(chances, 1)
        return (
            quoted("wins", chances.win)
            and chances.win < needed
            and quoted("needed", risk / (risk + gain))
        )

    taken, waits = advice.should_double and advice.should_take, not advice.should_double
    claims: dict[Kind, Callable[[], bool]] = {
        Kind.CHANCES: lambda: quoted("wins", chances.win),
        Kind.TAKE_POINT: take_point,
        Kind.TAKE_POINT_AT_SCORE: lambda: game.score.length > 0 and take_point(),
        Kind.TAKE_POINT_WITH_GAMMONS: lambda: (
            take_point() and quoted("gammons", chances.gammon) and win > stakes.worth(2)
        ),
        Kind.PASS_LOSES_MATCH: lambda: 0 < stakes.aways[0] <= game.cube.value,
        Kind.GAINS_NOTHING: lambda: waits and claims[Kind.PASS_LOSES_MATCH](),
        Kind.RISKS_NOTHING: lambda: not waits and 0 < stakes.aways[1] <= game.cube.value,
        Kind.BEAVER: lambda: advice.double_take < 0 and quoted("wins", 1 - chances.win),
        Kind.NO_BEAVER: lambda: 0 <= advice.double_take <= 1 and quoted("wins", 1 - chances.win),
        Kind.CASHES: lambda: not (waits or advice.should_take) and take_point(),
        Kind.LOSES_MARKET: lambda: taken and take_point() and _lose(game, needed, said["many"]),
        Kind.NEAR_PASS: lambda: taken and take_point(),
        Kind.LAST_ROLL: lambda: taken and Board.of(game.position).bears_off(0) == said["many"],
        Kind.TOO_GOOD: lambda: (
            advice.no_double > 1
            and advice.double_take > 1
            and quoted("gammons", chances.gammon)
            and quoted("losses", 1 - chances.win)
        ),
        Kind.RISKS_MORE: lambda: waits and doubling_point(),
        Kind.CAN_WAIT: lambda: waits and take_point() and _lose(game, needed, said["few"]),
        Kind.EASY_TAKE: lambda: waits and advice.should_take and take_point(),
        Kind.NO_HURRY: lambda: abs(advice.no_double - advice.doubled) < 0.002,
    }
    return claims[kind]() if kind in claims else _holds_on_board(kind, said, game, advice)


def _holds_on_board(kind: Kind, said: Numbers, game: Game, advice: CubeAdvice) -> bool:
    mine = Board.of(game.position_of(game.to_act))
    if kind is Kind.RACE:
        return (mine.pips, mine.turned.pips) == (said["mine"], said["theirs"])
    if kind is Kind.CHECKERS_LEFT:
        return (len(mine.checkers), len(mine.turned.checkers)) == (said["mine"], said["theirs"])
    if kind is Kind.CROSSOVERS_LEFT:
        counts = [sum(each.on(at, 25) for at in (7, 13, 19)) for each in (mine, mine.turned)]
        return counts == [said["mine"], said["theirs"]]
    whose, _, fact = kind.partition("_")
    board = mine if whose == "my" else mine.turned
    claims: dict[str, Callable[[], bool]] = {
        "threats": lambda: board.hits() == said["many"],
        "attack": lambda: board.pointings() == said["many"],
        "board": lambda: (
            (len(board.made(1, 6)), board.cells[0]) == (said["points"], said["checkers"])
        ),
        "prime": lambda: board.prime == said["many"],
        "anchor": lambda: said["point"] in board.made(18, 24),
        "stragglers": lambda: board.on(19, 25) == said["checkers"],
        "unpassed": lambda: board.on(board.first_in_front, 25) == said["checkers"] > 0,
    }
    # The fact must favour the doubler if the verdict says that they stand well, and else the taker.
    for_decider = (whose == "my") != (fact in ("stragglers", "unpassed"))
    if game.to_act is game.on_roll:
        return claims[fact]() and for_decider == (advice.should_double or advice.too_good)
    return claims[fact]() and for_decider == advice.should_take


def _lose(game: Game, needed: float, count: float) -> bool:
    """Whether so many rolls, each played about as well as it can be, leave the taker too little."""
    board = Board.of(game.position)
    taken = replace(game, cube=Cube(2 * game.cube.value, game.on_roll.other))

    @cache
    def below(low: int, high: int) -> list[bool]:
        values = sage.after_plays(taken, map(_position, endings(board, low, high)), 1)
        best = max(value.equity for value in values)
        return [1 - each.chances.win < needed for each in values if best - each.equity < _AS_GOOD]

    rolls = [below(*sorted(dice)) for dice in DICE]
    return sum(map(all, rolls)) <= count <= sum(map(any, rolls))


def _position(board: Board) -> Position:
    mine, theirs = (
        {at: side.on(at) for at in set(side.checkers)} for side in (board, board.turned)
    )
    return Position.of(mine, theirs)
