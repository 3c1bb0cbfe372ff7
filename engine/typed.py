"""Reads a play as people type it, and says what is wrong with one that cannot be played."""

from collections.abc import Iterator
from itertools import pairwise
from typing import NamedTuple

from engine.errors import AmbiguousMove, IllegalMove
from engine.notation import point_name, write_play
from engine.position import BAR, HOME, OFF, Play, Position, Step
from engine.rules import Turn, checker_moves, legal_steps, open_steps
from engine.typed_text import Reading, marks_a_hit, readings, unreadable


class Hop(NamedTuple):
    """One checker's way between two named points, by any number of dice."""

    source: int
    target: int


def read_hops(text: str) -> list[Hop]:
    """The hops that notation names, in the order written. Chatter raises UnreadableMove."""
    return _hops(readings(text)[0])


def read_play(turn: Turn, text: str) -> Play:
    """The steps that the text means: a whole play, or the beginning of one."""
    possible = readings(text)
    fitting = [each for each in possible if not each.roll or set(turn.dice) <= set(each.roll)]
    errors = []
    for reading in fitting:
        try:
            return _play(turn, reading, text)
        except IllegalMove as error:
            errors.append(error)
    roll = possible[0].roll
    if roll and possible[0] not in fitting:
        raise IllegalMove("You did not roll {roll}.", roll="{}-{}".format(*roll))
    raise errors[0]


def is_hit_on_the_way(position: Position, hops: list[Hop], text: str) -> bool:
    """Whether the text marks a hit that none of its points can account for, as `8/4*` may."""
    return marks_a_hit(text) and all(position.opposing(hop.target) != 1 for hop in hops)


def _hops(reading: Reading) -> list[Hop]:
    if any(len(path) < 2 for path in reading.paths):
        raise unreadable()
    return [Hop(*pair) for path in reading.paths for pair in pairwise(path)]


def _play(turn: Turn, reading: Reading, text: str) -> Play:
    if len(reading.paths) == 1 and len(reading.paths[0]) == 1:
        return _only_move_at(turn, reading.paths[0][0])
    hops = _hops(reading)
    ways = sorted(_ways(turn, hops), key=len) if len(hops) <= len(turn.dice) else []
    if not ways:
        raise _why_not(turn, hops)
    # Notation names every point where a checker hits, so `24/13` is the way that hits nothing.
    named, hits = {hop.target for hop in hops}, is_hit_on_the_way(turn.position, hops, text)
    meant = [way for way in ways if any(s.hit and s.target not in named for s in way) == hits]
    return _the_only(turn, meant or ways)


def _ways(turn: Turn, hops: list[Hop]) -> Iterator[Play]:
    """Every order of legal steps that makes all the hops."""
    if not hops:
        yield ()
    for hop in dict.fromkeys(hops):
        others = list(hops)
        others.remove(hop)
        for steps, rest in checker_moves(turn, hop.source).items():
            if steps[-1].target == hop.target:
                yield from ((*steps, *way) for way in _ways(rest, others))
            elif steps[-1].target > hop.target and others:
                # The others may have to go first: both checkers enter before either moves on.
                onward = Hop(steps[-1].target, hop.target)
                yield from ((*steps, *way) for way in _ways(rest, [*others, onward]))


def _the_only(turn: Turn, ways: list[Play]) -> Play:
    endings: dict[Position, Play] = {}
    for way in ways:
        endings.setdefault(turn.position.after_all(way), way)
    if len(endings) > 1:
        options = ", ".join(write_play(way) for way in endings.values())
        raise AmbiguousMove("Which do you mean: {options}?", options=options)
    return ways[0]


def _only_move_at(turn: Turn, point: int) -> Play:
    """A bare number is the point to move from or, failing that, the point to land on."""
    steps = legal_steps(turn)
    ways: list[Play] = [(step,) for step in steps if step.source == point]
    ways = ways or [(step,) for step in steps if step.target == point]
    ways = ways or [
        way
        for source in dict.fromkeys(step.source for step in steps)
        for way in checker_moves(turn, source)
        if way[-1].target == point
    ]
    if not ways:
        raise IllegalMove("No move starts or ends on {point}.", point=point_name(point))
    return _the_only(turn, ways)


def _why_not(turn: Turn, hops: list[Hop]) -> IllegalMove:
    """Walk the hops in the order written, and name the first rule that they break."""
    position = turn.position
    for hop in sorted(hops, key=lambda hop: hop.source != BAR):
        if error := _fault_of(Turn(position, turn.dice), hop):
            return error
        position = position.after(Step(*hop))
    if len(hops) == 1 and len(set(turn.dice)) == 2:
        high, low = turn.dice
        if any(
            step[:2] == hops[0] for die in (high, low) for step in open_steps(turn.position, die)
        ):
            if all(not legal_steps(rest) for rest in legal_steps(turn).values()):
                return IllegalMove("Only one die can be played, so it must be the larger.")
            return IllegalMove("Both dice can be played, and that move would leave one unplayed.")
    return _misfit(turn, hops)


def _fault_of(turn: Turn, hop: Hop) -> IllegalMove | None:
    position, (source, target) = turn.position, hop
    if target >= source:
        return IllegalMove("Checkers move from higher points to lower ones.")
    if not position.mine[source]:
        if source == BAR:
            return IllegalMove("You have no checker on the bar.")
        return IllegalMove("You have no checker on {point}.", point=source)
    if position.mine[BAR] and source != BAR:
        return IllegalMove("Bring your checker in from the bar first.")
    if position.opposing(target) >= 2:
        return IllegalMove("Point {point} is blocked.", point=target)
    if target == OFF and position.after(Step(*hop)).rearmost > HOME:
        return IllegalMove("You can bear off only when all your checkers are home.")
    if target == OFF and source < position.rearmost and source < min(turn.dice, default=0):
        return IllegalMove("A higher die bears off only from your highest point.")
    stops = {source - die for die in turn.dice}
    if source - target == sum(turn.dice[:2]) and all(position.opposing(p) >= 2 for p in stops):
        return IllegalMove("Every way from {source} to {target} is blocked.", **_names(hop))
    return None


def _misfit(turn: Turn, hops: list[Hop]) -> IllegalMove:
    play = " ".join("{source}/{target}".format(**_names(hop)) for hop in hops[:4])
    dice = "-".join(map(str, turn.dice))
    return IllegalMove("{play} cannot be played with {dice}.", play=play, dice=dice)


def _names(hop: Hop) -> dict[str, str]:
    return {"source": point_name(hop.source), "target": point_name(hop.target)}
