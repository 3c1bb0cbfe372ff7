"""One game: its phases, and what each action makes of it."""

from collections.abc import Iterator
from dataclasses import dataclass, field, replace
from datetime import date
from enum import StrEnum

from engine.actions import Action, Beaver, Double, Margin, Move, Pass, Resign, Roll, SetBoard, Take
from engine.errors import IllegalAction, IllegalMove
from engine.position import OPENING, Position, Side
from engine.rules import Dice, Turn, follow, legal_steps
from engine.scoring import MAX_CUBE, Cube, Ending, Result, Score, margin_as_it_stands
from engine.variants import Rules


class Phase(StrEnum):
    OPENING = "opening"
    TO_ROLL = "to_roll"
    TO_MOVE = "to_move"
    DOUBLED = "doubled"
    OVER = "over"


@dataclass(frozen=True, slots=True)
class Game:
    """All that a player may know. It holds no seed, so it is safe to hand to the computer.

    `position` is seen from `on_roll`, who stays the doubler while a double awaits its answer.
    """

    position: Position = OPENING
    on_roll: Side = Side.WHITE
    phase: Phase = Phase.OPENING
    dice: Dice | None = None
    cube: Cube = field(default_factory=Cube)
    cube_in_play: bool = True
    score: Score = field(default_factory=Score)
    result: Result | None = None
    rules: Rules = field(default_factory=Rules)

    def position_of(self, side: Side) -> Position:
        return self.position if side is self.on_roll else self.position.flipped()

    @property
    def to_act(self) -> Side:
        return self.on_roll.other if self.phase is Phase.DOUBLED else self.on_roll

    @property
    def turn(self) -> Turn:
        """The roll to be played; no dice in any other phase."""
        return Turn.of(self.position, self.dice) if self.dice else Turn(self.position, ())

    @property
    def may_double(self) -> bool:
        """Whether the rules allow a double, even a pointless one."""
        return (
            self.phase is Phase.TO_ROLL
            and self.cube_in_play
            and not self.score.crawford
            and self.cube.owner is not self.on_roll.other
            and self.cube.value < MAX_CUBE
        )

    @property
    def can_double(self) -> bool:
        """Whether a double is allowed and could gain the doubler anything."""
        stake = self.cube.value
        return self.may_double and self.score.worth(self.on_roll, 2 * stake) > stake

    @property
    def may_beaver(self) -> bool:
        return self.phase is Phase.DOUBLED and self.rules.beavers and self.cube.value < MAX_CUBE / 2

    @property
    def highest_margin(self) -> Margin:
        """The most that a win counts for just now: under the Jacoby rule, the cube must turn."""
        if self.rules.jacoby and not self.cube.owner:
            return Margin.SINGLE
        return self.rules.highest_margin

    @property
    def final_score(self) -> Score:
        """The score with this game's result counted, if it has one."""
        return self.score.after(self.result) if self.result else self.score


def new_game(rules: Rules, score: Score, *, cube: bool = True) -> Game:
    """A game that waits for its opening roll."""
    return Game(rules.opening, cube_in_play=cube and rules.has_cube, score=score, rules=rules)


def game_after(finished: Game) -> Game:
    """The next game of the same match."""
    game = new_game(finished.rules, finished.final_score, cube=finished.cube_in_play)
    if finished.result and game.rules.winner_starts:
        return replace(game, on_roll=finished.result.winner, phase=Phase.TO_ROLL)
    return game


_PHASES_FOR: dict[type[Action], tuple[Phase, ...]] = {
    Roll: (Phase.OPENING, Phase.TO_ROLL),
    Move: (Phase.TO_MOVE,),
    Double: (Phase.TO_ROLL,),
    Take: (Phase.DOUBLED,),
    Beaver: (Phase.DOUBLED,),
    Pass: (Phase.DOUBLED,),
    Resign: (Phase.OPENING, Phase.TO_ROLL, Phase.TO_MOVE, Phase.DOUBLED),
    SetBoard: (Phase.TO_ROLL, Phase.TO_MOVE, Phase.DOUBLED),
}


def apply(game: Game, action: Action) -> Game:
    """The game after an action. Raises IllegalAction or IllegalMove."""
    if game.phase not in _PHASES_FOR[type(action)]:
        raise IllegalAction("That cannot be done at this point of the game.")
    anyone_may = isinstance(action, Resign | SetBoard) or game.phase is Phase.OPENING
    if not anyone_may and action.side is not game.to_act:
        raise IllegalAction("It is the other side's turn.")
    match action:
        case Roll():
            return _roll(game, action)
        case Move():
            return _move(game, action)
        case Double():
            if not game.may_double:
                raise IllegalAction("The cube is not available.")
            return replace(game, phase=Phase.DOUBLED)
        case Beaver():
            return _beaver(game, action)
        case Take(side):
            return replace(game, phase=Phase.TO_ROLL, cube=Cube(2 * game.cube.value, side))
        case Pass(side):
            return _finish(game, side.other, Margin.SINGLE, Ending.PASSED)
        case Resign(side, margin):
            return _finish(game, side.other, margin, Ending.RESIGNED)
        case SetBoard(side, position, cube, owner):
            if not position.all_off or min(position.theirs) < 0 or position.flipped().all_off:
                position.validate()
            return _end_turn(replace(game, cube=Cube(cube, owner)), side, position)


def _roll(game: Game, roll: Roll) -> Game:
    if game.phase is Phase.OPENING and roll.dice[0] == roll.dice[1]:
        raise IllegalAction("The opening roll cannot be a double.")
    position = game.position_of(roll.side)
    if game.phase is Phase.OPENING and game.rules.starter_rolls_again:
        return replace(game, position=position, on_roll=roll.side, phase=Phase.TO_ROLL)
    return replace(game, position=position, on_roll=roll.side, phase=Phase.TO_MOVE, dice=roll.dice)


def _beaver(game: Game, beaver: Beaver) -> Game:
    value = game.cube.value * (8 if beaver.raccooned else 4)
    if not game.may_beaver or value > MAX_CUBE:
        raise IllegalAction("Beavers are not allowed here.")
    return replace(game, phase=Phase.TO_ROLL, cube=Cube(value, beaver.side))


def _move(game: Game, move: Move) -> Game:
    rest, _ = follow(game.turn, move.steps)
    if legal_steps(rest):
        raise IllegalMove("Every die that can be played must be played.")
    return _end_turn(game, move.side, rest.position)


def _end_turn(game: Game, side: Side, position: Position) -> Game:
    if position.all_off:
        margin = margin_as_it_stands(position.flipped())
        return _finish(
            replace(game, position=position, on_roll=side), side, margin, Ending.BORNE_OFF
        )
    position = position.flipped()
    return replace(game, position=position, on_roll=side.other, phase=Phase.TO_ROLL, dice=None)


def _finish(game: Game, winner: Side, margin: Margin, ending: Ending) -> Game:
    result = Result(winner, min(margin, game.highest_margin), game.cube.value, ending)
    return replace(game, phase=Phase.OVER, dice=None, result=result)


@dataclass(frozen=True, slots=True)
class GameRecord:
    """A game as it began and all that was done in it."""

    start: Game
    actions: tuple[Action, ...] = ()

    def replay(self) -> Iterator[tuple[Game, Action, Game]]:
        """Each action between the game before it and the game after it, checking the rules."""
        game = self.start
        for action in self.actions:
            before, game = game, apply(game, action)
            yield before, action, game

    def end(self) -> Game:
        game = self.start
        for action in self.actions:
            game = apply(game, action)
        return game


@dataclass(frozen=True, slots=True)
class MatchRecord:
    """The games of a match, played here or read from a file. White is a file's left column."""

    white: str
    black: str
    length: int
    games: tuple[GameRecord, ...]
    day: date | None = None
