"""The coach's findings as lines for a terminal."""

from collections.abc import Iterator
from functools import lru_cache

from engine.advice import (
    SOLVING_DEPTH,
    CubeAdvice,
    RatedPlay,
    cube_is_solved,
    judge_cube,
    plays_are_solved,
    rank_plays,
    rate_plays,
)
from engine.game import Game
from engine.notation import write_exact
from engine.variants import Rules, Variant

# Every play can be searched this deep at once.
_QUICK_DEPTH = 2


def analysis(game: Game, depth: int) -> list[str]:
    if game.dice:
        ranked = _every_play(game, depth)
        return [f"{write_exact(game.turn, each.play)}\t{each.equity:+.4f}" for each in ranked]
    advice = judge_cube(game, depth)
    equities = {"no double": advice.no_double}
    if advice.can_double or game.to_act is not game.on_roll:
        equities |= {"double, take": advice.double_take, "double, pass": advice.double_pass}
        equities |= {"double, beaver": advice.double_beaver} if advice.beavers else {}
        verdict = _cube_verdict(advice)
    else:
        verdict = "No double: the cube is dead or not available"
    return [verdict, *(f"{choice}\t{equity:+.4f}" for choice, equity in equities.items())]


def remarks(game: Game, depth: int) -> Iterator[str]:
    """What a reader should know of an analysis, and a script need not."""
    if rules := special_rules(game.rules):
        yield f"With {rules}."
    if _is_exact(game, depth):
        yield "These values are exact: the game is solved to its last roll."
    elif game.dice and depth > _QUICK_DEPTH:
        ranked = _every_play(game, depth)
        deep = sum(each.depth == depth for each in ranked)
        if deep < len(ranked):
            yield f"The first {deep} at depth {depth}, the others at depth {_QUICK_DEPTH}."


def _is_exact(game: Game, depth: int) -> bool:
    if game.dice:
        return any(each.exact for each in _every_play(game, depth))
    return cube_is_solved(game) and judge_cube(game, depth).exact


@lru_cache(maxsize=1)
def _every_play(game: Game, depth: int) -> list[RatedPlay]:
    """Each with its own equity. Only the likeliest get a search of more than two plies."""
    if plays_are_solved(game):
        return rank_plays(game, max(depth, SOLVING_DEPTH))
    ranked = rank_plays(game, depth)
    deep = [each for each in ranked if each.depth == depth]
    others = [each.play for each in ranked if each.depth != depth]
    rest = rate_plays(game, others, _QUICK_DEPTH) if others else []
    return sorted(deep + rest, key=lambda each: (-each.depth, -each.equity))


def special_rules(rules: Rules) -> str:
    named = {
        f"the rules of {rules.variant}": rules.variant is not Variant.STANDARD,
        "the Jacoby rule": rules.jacoby,
        "beavers": rules.beavers,
    }
    return " and ".join(name for name, is_on in named.items() if is_on)


def _cube_verdict(advice: CubeAdvice) -> str:
    answer = "beaver" if advice.should_beaver else "take" if advice.should_take else "pass"
    if advice.too_good:
        return f"Too good to double, {answer}"
    return f"{'Double' if advice.should_double else 'No double'}, {answer}"
