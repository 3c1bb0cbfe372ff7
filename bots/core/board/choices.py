"""The moves that each keyboard offers. They come in board order, never in order of merit."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from functools import lru_cache

from bots.core.screens import rows_on_a_phone
from engine.notation import journeys, point_name, write_exact
from engine.position import OFF, Play
from engine.rules import Turn, checker_moves, legal_plays, legal_steps
from storage.model.person import Keyboard

MOST_WHOLE_PLAYS = 12
MOST_MOVES = 20
# With the row of tools and the caption, these fit under the board on a small and a usual phone.
USUAL_ROWS, MOST_ROWS = 3, 4


@dataclass(frozen=True, slots=True)
class Choice:
    """Plays its steps or, if it has none, picks the checker on `point`."""

    label: str
    steps: Play = ()
    point: int = 0


@lru_cache(maxsize=16)  # Each board asks twice: for its caption and for its keyboard.
def choices(turn: Turn, keyboard: Keyboard, picked: int | None) -> Sequence[Choice]:
    if not legal_steps(turn):
        return []
    if keyboard is Keyboard.CLASSIC:
        return _checkers(turn) if picked is None else _points(turn, picked)
    if picked is not None:
        return _labelled(turn, (play for play in _moves(turn) if play[0].source == picked))
    for offered in _offers(turn):
        if _fits(offered, USUAL_ROWS):
            return offered
    return offered if _fits(offered, MOST_ROWS) else _checkers(turn)


def _offers(turn: Turn) -> Iterator[list[Choice]]:
    """Sets of buttons for the turn. Each needs less room than the one before, and more presses."""
    plays = legal_plays(turn)
    if len(plays) <= MOST_WHOLE_PLAYS:
        yield _labelled(turn, plays.values())
    moves = _labelled(turn, _moves(turn))
    yield moves
    yield [move for move in moves if len(journeys(move.steps)) == len(move.steps)]
    yield [move for move in moves if len(move.steps) == 1]


def _fits(offered: Sequence[Choice], rows: int) -> bool:
    return len(offered) <= MOST_MOVES and rows_on_a_phone(each.label for each in offered) <= rows


def landings(turn: Turn, source: int) -> dict[int, Play]:
    """The points that a checker can reach, with the steps to each.

    A point is left out if there are several ways to it and all of them hit on the way.
    """
    ways: dict[int, list[Play]] = {}
    for steps in checker_moves(turn, source):
        ways.setdefault(steps[-1].target, []).append(steps)
    chosen = {}
    for target, options in sorted(ways.items(), reverse=True):
        quiet = [steps for steps in options if not any(step.hit for step in steps[:-1])]
        if quiet or len(options) == 1:
            chosen[target] = (quiet or options)[0]
    return chosen


def _sources(turn: Turn) -> list[int]:
    return list(dict.fromkeys(step.source for step in legal_steps(turn)))


def _checkers(turn: Turn) -> list[Choice]:
    return [Choice(point_name(point), point=point) for point in _sources(turn)]


def _points(turn: Turn, picked: int) -> list[Choice]:
    targets = [Choice(point_name(point), steps) for point, steps in landings(turn, picked).items()]
    return [Choice(point_name(picked), point=picked), *targets]


def _moves(turn: Turn) -> Iterator[Play]:
    for source in _sources(turn):
        yield from checker_moves(turn, source)
    for first, rest in legal_steps(turn).items():
        if first.target != OFF and not turn.position.mine[first.target]:
            makers = (step for step in legal_steps(rest) if step.target == first.target)
            yield from ((first, second) for second in makers)


def _labelled(turn: Turn, plays: Iterable[Play]) -> list[Choice]:
    """Of the ways to one result, such as `8/5* 6/5` and `8/5 6/5*`, the first is kept."""
    by_label: dict[str, Play] = {}
    for play in sorted(plays, key=len):
        by_label.setdefault(write_exact(turn, play), play)
    by_result: dict[object, Choice] = {}
    for label, play in sorted(by_label.items(), key=lambda item: _board_order(item[1])):
        by_result.setdefault((turn.position.after_all(play), len(play)), Choice(label, play))
    return list(by_result.values())


def _board_order(play: Play) -> list[tuple[int, int]]:
    return [(-path[0].source, -path[-1].target) for path in journeys(play)]
