"""The parts that every kind of ID has, checked as they are read."""

from dataclasses import replace

from engine.actions import Double
from engine.errors import BadPosition
from engine.game import Game, Phase, apply
from engine.position import Position, Side
from engine.rules import Dice
from engine.scoring import MAX_CUBE, MAX_LENGTH, Cube, Score
from engine.variants import Rules

MAX_DOUBLINGS = MAX_CUBE.bit_length() - 1


def larger_first(dice: Dice | None) -> Dice:
    return (max(dice), min(dice)) if dice else (0, 0)


def checked_dice(first: int, second: int) -> Dice | None:
    if first == second == 0:
        return None
    if not (1 <= first <= 6 and 1 <= second <= 6):
        raise bad_dice()
    return first, second


def checked_cube(doublings: int, owner: int, sides: dict[int, Side | None]) -> Cube:
    if not 0 <= doublings <= MAX_DOUBLINGS:
        raise BadPosition("The cube runs from 1 to {limit}.", limit=MAX_CUBE)
    if owner not in sides:
        raise BadPosition("The cube must be in the centre or belong to one side.")
    if sides[owner] and not doublings:
        raise BadPosition("Nobody can own a cube that has not been turned.")
    return Cube(1 << doublings, sides[owner])


def checked_score(length: int, white: int, black: int, *, crawford: bool) -> Score:
    if not 0 <= length <= MAX_LENGTH:
        raise BadPosition("A match can be up to {limit} points long.", limit=MAX_LENGTH)
    if min(white, black) < 0 or 0 < length <= max(white, black):
        raise BadPosition(
            "No game starts at {white}-{black} in a match to {length}.",
            white=white,
            black=black,
            length=length,
        )
    if crawford and length != 1 and (white, black).count(length - 1) != 1:
        raise BadPosition("In the Crawford game, just one side is a point from winning the match.")
    # The running total of a money session has no bearing on the game.
    return Score(length, white, black, crawford) if length else Score()


def checked_game(
    position: Position, on_roll: Side, dice: Dice | None, cube: Cube, score: Score, *, doubled: bool
) -> Game:
    if score.crawford and cube != Cube():
        raise BadPosition("The cube cannot be turned in the Crawford game.")
    # Outside a match, automatic doubles can raise a cube that stays in the centre.
    if score.length and cube.value > 1 and not cube.owner:
        raise BadPosition("In a match, a cube that has been turned has an owner.")
    game = Game(
        position, on_roll, Phase.TO_MOVE if dice else Phase.TO_ROLL, dice, cube, score=score
    )
    if doubled and not game.may_double:
        raise BadPosition("The ID shows a double by a side that may not double.")
    return apply(game, Double(on_roll)) if doubled else game


def pending_beaver() -> BadPosition:
    return BadPosition("That ID stops in the middle of a beaver. Send the double before it.")


def bad_dice() -> BadPosition:
    return BadPosition("Each die must show 1 to 6.")


def with_money_rules(game: Game, *, jacoby: bool, beavers: bool = False) -> Game:
    """Programs leave these flags set in a match, where they mean nothing."""
    return game if game.score.length else replace(game, rules=Rules(jacoby=jacoby, beavers=beavers))
