"""Open Sage's evaluations. An impossible position can crash it, so each is checked on its way in.

Depth 1 is the neural net alone, and each further ply averages over one more roll. Equities are in
units of the cube as it stands: a single win is 1 and a single loss -1, at any score.
"""

import threading
from collections.abc import Iterable, Iterator, Mapping
from dataclasses import astuple, replace
from functools import cache, lru_cache
from operator import sub
from typing import Any, NamedTuple

import bgbot_cpp as native
from bgsage.weights import bearoff_db_path, default_weights

from engine import match_equity
from engine.actions import Margin
from engine.chances import Chances
from engine.errors import BadPosition
from engine.game import Game
from engine.position import BAR, CHECKERS, Position
from engine.rules import Dice
from engine.scoring import MAX_CUBE, MAX_LENGTH, Cube, margin_as_it_stands
from engine.variants import Rules

MAX_DEPTH = 4
ROLLS: dict[Dice, float] = {
    (high, low): (1 if high == low else 2) / 36
    for high in range(1, 7)
    for low in range(1, high + 1)
}

# Their bar, the points 1 to 24 (mine positive, theirs negative), my bar.
_Board = list[int]
# The fields of Chances, in their order.
_Odds = list[float]


class Evaluation(NamedTuple):
    equity: float
    chances: Chances


class CubeEquities(NamedTuple):
    no_double: float
    double_take: float
    chances: Chances


class _Nets(NamedTuple):
    strategy: Any
    bearoffs: Any


class _Stakes(NamedTuple):
    """The cube and the score as one side sees them. A single game is 0 away from 0."""

    cube: int
    owner: Any
    away: int
    their_away: int
    crawford: bool
    cubeless: bool
    rules: Rules

    def flipped(self) -> "_Stakes":
        return _Stakes(self.cube, _OTHER_OWNER[self.owner], self.their_away, self.away, *self[4:])

    @property
    def jacoby(self) -> bool:
        """Whether gammons are still waiting for the cube to be turned."""
        return self.rules.jacoby and self.owner == native.CubeOwner.CENTERED

    @property
    def can_double(self) -> bool:
        mine_to_turn = self.owner != native.CubeOwner.OPPONENT
        return mine_to_turn and not self.cubeless and not 0 < self.away <= self.cube


_OTHER_OWNER = {
    native.CubeOwner.CENTERED: native.CubeOwner.CENTERED,
    native.CubeOwner.PLAYER: native.CubeOwner.OPPONENT,
    native.CubeOwner.OPPONENT: native.CubeOwner.PLAYER,
}
_loading = threading.Lock()


def load() -> None:
    """Read the weights now, which the first evaluation would otherwise do."""
    _nets()


def after_plays(game: Game, endings: Iterable[Position], depth: int) -> list[Evaluation]:
    """What each position is worth to the side on roll, once its play has ended there."""
    check_depth(depth)
    before, stakes = _board(game.position), _stakes(game)
    return [
        _won(ending, stakes) if ending.all_off else _moved(before, _board(ending), stakes, depth)
        for ending in endings
    ]


def before_roll(game: Game) -> Chances:
    """The chances of the side on roll, at depth 1, whatever dice the game holds."""
    return _chances(_glance(_board(game.position.flipped())), game.rules).flipped()


def match_chance(game: Game, chances: Chances) -> float:
    """How often the side on roll wins the match, if this game goes so with the cube as it is."""
    return _match_chance(list(astuple(chances)), _stakes(game))


def outcome_equity(game: Game, cube: Cube, outcome: Chances) -> float:
    """What it is worth to the side on roll if the game ends so with that cube."""
    now, then = _stakes(game), _stakes(replace(game, cube=cube))
    odds = list(astuple(outcome))
    if not now.away:
        return _cubeless(odds, then) * then.cube / now.cube
    won, lost = (_match_chance([win, 0, 0, 0, 0], now) for win in (1, 0))
    return 2 * (_match_chance(odds, then) - lost) / (won - lost) - 1


def each_roll(game: Game, depth: int = 1) -> Mapping[Dice, Evaluation]:
    """What each roll is worth to the side on roll, played the way that looks best at depth 1."""
    check_depth(depth)
    return _each_roll(game.position, _stakes(game), depth)


@lru_cache(maxsize=8)
def _each_roll(position: Position, stakes: _Stakes, depth: int) -> Mapping[Dice, Evaluation]:
    """Remembered, since a review needs the same rolls to judge the cube and to weigh the luck."""
    board = _board(position)
    return {roll: _moved(board, _likeliest(board, roll, stakes), stakes, depth) for roll in ROLLS}


def likeliest_endings(game: Game) -> list[Position]:
    """For each of the 21 rolls, where the play that looks best at depth 1 ends."""
    board, stakes = _board(game.position), _stakes(game)
    return [_position(_likeliest(board, roll, stakes)) for roll in ROLLS]


def with_each_cube(
    game: Game, cubes: list[Cube], positions: Iterable[Position]
) -> Iterator[tuple[list[float], Chances]]:
    """At depth 1, the equity of rolling in each position with each cube, and the chances."""
    stakes = [_stakes(replace(game, cube=cube)) for cube in cubes]
    for board in map(_board, positions):
        odds = _flip(_glance(native.flip_board(board)))
        yield [_estimate(board, odds, each) for each in stakes], _chances(odds, game.rules)


def cube_equities(game: Game, depth: int) -> CubeEquities:
    """What rolling on and a taken double are worth to the side on roll. A passed one is 1."""
    check_depth(depth)
    board, stakes = _board(game.position), _stakes(game)
    doubled = _stakes(replace(game, cube=Cube(2 * game.cube.value, game.on_roll.other)))
    if depth == 1:
        odds = _flip(_glance(native.flip_board(board)))
        no_double, taken = _estimate(board, odds, stakes), _estimate(board, odds, doubled)
    else:
        # Sage's own cube decision reads the weights anew on each call.
        rolls = each_roll(game, depth - 1)
        no_double = sum(ROLLS[roll] * value.equity for roll, value in rolls.items())
        taken, odds = _search(board, board, doubled, depth)
    return CubeEquities(no_double, _in_units_of(stakes, taken, doubled), _chances(odds, game.rules))


def endings(position: Position) -> Iterator[list[_Board]]:
    """For each of the 21 rolls, the boards that its plays end in. It is quicker than our rules."""
    board = _board(position)
    return (native.possible_moves(board, *roll) or [board] for roll in ROLLS)


@lru_cache(maxsize=16)
def breadth(position: Position) -> int:
    """How many plays the 21 rolls allow in all. The time that a search takes grows with it."""
    board = _board(position)
    return sum(len(native.possible_moves(board, *roll)) for roll in ROLLS)


def mean_rolls(home: list[int]) -> float:
    """The rolls that it takes on average to bear off these checkers, listed from the 1-point up."""
    return float(_nets().bearoffs.get_mean_rolls(_against_aces(home, 1), 0)) if any(home) else 0.0


def beats_aces(home: list[int], aces: int) -> float:
    """How often these checkers, on roll, are off before so many on the other side's 1-point."""
    return float(_nets().bearoffs.lookup_probs(_against_aces(home, aces))[0]) if any(home) else 1.0


def _against_aces(home: list[int], aces: int) -> _Board:
    return [0, *home, *[0] * (BAR - 2 - len(home)), -aces, 0]


def _nets() -> _Nets:
    with _loading:
        return _read_nets()


@cache
def _read_nets() -> _Nets:
    weights = default_weights()
    nets = native.create_strategy(
        weights.strategy_type, weights.weight_paths_list, weights.hidden_sizes_list
    )
    bearoffs = native.BearoffDB()
    if not bearoffs.load(bearoff_db_path() or ""):
        raise RuntimeError("bgsage's bear-off database is missing. Install bgsage again.")
    return _Nets(native.BearoffStrategy(nets, bearoffs), bearoffs)


def check_depth(depth: int) -> None:
    if not 1 <= depth <= MAX_DEPTH:
        raise ValueError(f"The depth must be from 1 to {MAX_DEPTH}, not {depth}.")


def _board(position: Position) -> _Board:
    position.validate()
    mine, theirs = position
    return [theirs[BAR], *map(sub, mine[1:BAR], theirs[BAR - 1 : 0 : -1]), mine[BAR]]


def _position(board: _Board) -> Position:
    mine = {point: board[point] for point in range(1, BAR + 1) if board[point] > 0}
    theirs = {BAR - point: -board[point] for point in range(1, BAR) if board[point] < 0}
    return Position.of(mine, theirs | {BAR: board[0]})


def _stakes(game: Game) -> _Stakes:
    cube, side = game.cube, game.on_roll
    if game.score.winner:
        raise BadPosition("That match is already over.")
    aways = game.score.away(side), game.score.away(side.other)
    if max(aways) > MAX_LENGTH:
        aways = 0, 0  # Past the end of the match equity table, the score hardly matters.
    owners = {None: "CENTERED", side: "PLAYER", side.other: "OPPONENT"}
    owner = getattr(native.CubeOwner, owners[cube.owner])
    dead = game.score.crawford or cube.value >= MAX_CUBE or 0 < max(aways) <= cube.value
    cubeless = dead or not game.cube_in_play
    return _Stakes(cube.value, owner, *aways, game.score.crawford, cubeless, game.rules)


def _won(ending: Position, stakes: _Stakes) -> Evaluation:
    won = Chances.of_win(min(margin_as_it_stands(ending.flipped()), stakes.rules.highest_margin))
    return Evaluation(_cubeless(list(astuple(won)), stakes), won)


def _likeliest(board: _Board, roll: Dice, stakes: _Stakes) -> _Board:
    def first_impression(after: _Board) -> float:
        return _estimate(after, _glance(after), stakes)

    plays: list[_Board] = native.possible_moves(board, *roll) or [board]
    return max(plays, key=first_impression) if len(plays) > 1 else plays[0]


def _moved(before: _Board, after: _Board, stakes: _Stakes, depth: int) -> Evaluation:
    """The mover's value of a position, allowing for a double by the other side."""
    if native.check_game_over(after):
        odds = _glance(after)
        return Evaluation(_cubeless(odds, stakes), _chances(odds, stakes.rules))
    theirs = stakes.flipped()
    if depth == 1 and stakes.cubeless:
        odds = _flip(_glance(after))
        return Evaluation(-_cubeless(odds, theirs), _chances(_flip(odds), stakes.rules))
    board = native.flip_board(after)
    if depth > 1:
        equity, odds = _search(before, board, theirs, depth)
        return Evaluation(-equity, _chances(_flip(odds), stakes.rules))
    odds = _flip(_glance(after))
    equity = _estimate(board, odds, theirs)
    if theirs.can_double:
        doubled = theirs._replace(cube=2 * theirs.cube, owner=native.CubeOwner.OPPONENT)
        taken = _in_units_of(theirs, _estimate(board, odds, doubled), doubled)
        equity = max(equity, min(taken, 2 * taken if stakes.rules.beavers else taken, 1.0))
    return Evaluation(-equity, _chances(_flip(odds), stakes.rules))


def _glance(after: _Board) -> _Odds:
    """The mover's odds by the net alone. This keeps the GIL, which is quicker than yielding it."""
    if margin := native.check_game_over(after):
        return [1.0, float(margin >= 2), float(margin >= 3), 0.0, 0.0]
    odds: _Odds = _nets().strategy.evaluate_board(after, after)["probs"]
    # The net leaves a little chance of a gammon even against a side that has a checker off.
    mine, theirs = _on_board(after)
    if mine < CHECKERS:
        odds[3:] = 0.0, 0.0
    if theirs < CHECKERS:
        odds[1:3] = 0.0, 0.0
    return odds


def _on_board(board: _Board) -> tuple[int, int]:
    everyone, lead = sum(map(abs, board)), sum(board) - 2 * board[0]
    return (everyone + lead) // 2, (everyone - lead) // 2


def _search(root: _Board, board: _Board, stakes: _Stakes, depth: int) -> tuple[float, _Odds]:
    """The equity and odds of the side on roll, with its best use of the cube."""
    # Sage knows one kind of game without a cube, the Crawford game. At the start of its longest
    # match, gammons are worth what they are in a single game.
    far = MAX_LENGTH if stakes.cubeless else 0
    nets = _nets()
    found = native.cubeful_probs_and_equity_nply(
        board,
        stakes.owner,
        nets.strategy,
        depth,
        n_threads=1,
        cube_value=stakes.cube if stakes.away else 1,
        away1=stakes.away or far,
        away2=stakes.their_away or far,
        is_crawford=stakes.cubeless,
        jacoby=stakes.jacoby,
        beaver=stakes.rules.beavers,
        bearoff_db=nets.bearoffs,
        root_board=root,
    )
    odds = found["probs"]
    return _cubeless(odds, stakes) if stakes.cubeless else found["equity"], odds


def _estimate(board: _Board, odds: _Odds, stakes: _Stakes) -> float:
    """The equity of these odds with the cube left where it is, by Janowski's formula."""
    if stakes.cubeless:
        return _cubeless(odds, stakes)
    life = native.cube_efficiency(odds, native.is_race(board), *native.pip_counts(board))
    score = stakes.away, stakes.their_away
    return float(native.cl2cf(odds, stakes.cube, stakes.owner, life, *score, False, stakes.jacoby))


def _cubeless(odds: _Odds, stakes: _Stakes) -> float:
    if stakes.jacoby:
        return 2 * odds[0] - 1
    if not stakes.away:
        return float(native.cubeless_equity(_counted(odds, stakes.rules)))
    if stakes.rules.has_cube:
        return float(native.mwc2eq(_match_chance(odds, stakes), *_match(stakes)))
    won, lost = (_match_chance([win, 0, 0, 0, 0], stakes) for win in (1, 0))
    return 2 * (_match_chance(odds, stakes) - lost) / (won - lost) - 1


def _match_chance(odds: _Odds, stakes: _Stakes) -> float:
    if stakes.rules.has_cube:
        return float(native.cubeless_mwc(odds, *_match(stakes)))
    starter = _starter(stakes.rules)
    return match_equity.match_chance(Chances(*odds), stakes.away, stakes.their_away, starter)


@cache
def _starter(rules: Rules) -> Chances:
    return before_roll(Game(rules.opening, rules=rules))


def _counted(odds: _Odds, rules: Rules) -> _Odds:
    """Where there is no backgammon, one is a gammon like any other."""
    if rules.highest_margin is Margin.BACKGAMMON:
        return odds
    return [odds[0], odds[1], 0.0, odds[3], 0.0]


def _in_units_of(stakes: _Stakes, equity: float, doubled: _Stakes) -> float:
    if not stakes.away:
        return 2 * equity
    return float(native.mwc2eq(native.eq2mwc(equity, *_match(doubled)), *_match(stakes)))


def _match(stakes: _Stakes) -> tuple[int, int, int, bool]:
    return stakes.away, stakes.their_away, stakes.cube, stakes.crawford


def _flip(odds: _Odds) -> _Odds:
    return [1 - odds[0], odds[3], odds[4], odds[1], odds[2]]


def _chances(odds: _Odds, rules: Rules) -> Chances:
    odds = _counted(odds, rules)
    # The net's outputs are separate guesses, which can be slightly at odds with each other.
    win = min(max(odds[0], 0.0), 1.0)
    gammon, lose_gammon = min(odds[1], win), min(odds[3], 1 - win)
    return Chances(win, gammon, min(odds[2], gammon), lose_gammon, min(odds[4], lose_gammon))
