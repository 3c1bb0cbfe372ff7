"""Finds the legal play that a match file's notation stands for."""

import re
from collections.abc import Iterator
from contextlib import suppress
from typing import NoReturn

from engine.errors import AmbiguousMove, EngineError, IllegalMove
from engine.notation import write_play
from engine.position import BAR, OFF, Play, Position, Step
from engine.rules import Turn, follow, forced_play, legal_steps
from engine.typed import Hop, is_hit_on_the_way, read_hops, read_play

_BLOCKED = re.compile(r"(?:can ?not|can['’]t|no) move\.?", re.IGNORECASE)


def is_unwritten(text: str) -> bool:
    """Whether a roll stands without a play, as it does when blocked or before a resignation."""
    return not text.strip("? ")


def is_marked_illegal(text: str) -> bool:
    return text.lower().startswith("illegal play")


def names_a_play(text: str) -> bool:
    return not is_unwritten(text) and not _BLOCKED.fullmatch(text)


def find_play(turn: Turn, text: str) -> Play:
    """A play is judged by the board that it leaves, however its steps are cut and ordered."""
    if not names_a_play(text):
        # Some programs leave out a play that was forced.
        forced = forced_play(turn)
        if forced is None or (forced and not is_unwritten(text)):
            raise IllegalMove("The roll can be played, but no play is recorded.")
        return forced
    if is_marked_illegal(text):
        raise IllegalMove("The file itself marks this play as illegal.")
    hops = read_hops(text)
    with suppress(IllegalMove):  # Most plays are written step by step, which spares a search.
        rest, steps = follow(turn, tuple(Step(*hop) for hop in hops))
        if not legal_steps(rest):
            return steps
    hits = is_hit_on_the_way(turn.position, hops, text)
    return _play_with_the_same_board(turn, hops, hits=hits) or _refuse(turn, text)


def board_as_recorded(before: Position, text: str) -> Position | None:
    """What an illegal play left, or None if the text does not settle that."""
    if not names_a_play(text):
        # On the bar, a blank is how many programs write a roll that was taken to be blocked.
        return before if before.mine[BAR] or not is_unwritten(text) else None
    try:
        hops = read_hops(text)
    except EngineError:
        return None
    board = before.after_all(tuple(Step(*hop) for hop in hops))
    impossible = any(hop.source == OFF or hop.target == BAR for hop in hops)
    return None if impossible or min(board.mine) < 0 else board


def _play_with_the_same_board(turn: Turn, hops: list[Hop], *, hits: bool) -> Play | None:
    board = turn.position.after_all(tuple(Step(*hop) for hop in hops))
    plays = {turn.position.after_all(play): play for play in _plays_to(turn, board.mine)}
    quiet = plays.pop(board, None)
    if quiet and not hits:
        return quiet
    # `24/13` may leave out a hit on the way, if there is no way round it.
    fitting = [
        play
        for end, play in plays.items()
        if all(map(int.__le__, end.theirs[:BAR], board.theirs[:BAR]))
    ]
    if len(fitting) > 1:
        options = ", ".join(map(write_play, fitting))
        raise AmbiguousMove("The play could be any of these: {options}.", options=options)
    return fitting[0] if fitting else quiet


def _plays_to(turn: Turn, mine: tuple[int, ...]) -> Iterator[Play]:
    """The legal plays that leave the mover's checkers so, without a search of all the others."""
    steps, now = legal_steps(turn), turn.position.mine
    if not steps and now == mine:
        yield ()
    for step, rest in steps.items():
        # Checkers never move back, so a step helps only where too many stand behind.
        if sum(now[step.source :]) > sum(mine[step.source :]):
            yield from ((step, *play) for play in _plays_to(rest, mine))


def _refuse(turn: Turn, text: str) -> NoReturn:
    read_play(turn, text)  # Raises with the rule that is broken, unless the play just stops short.
    raise IllegalMove("Every die that can be played must be played.")
