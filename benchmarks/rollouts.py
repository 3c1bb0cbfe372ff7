"""Close money cube decisions that no table holds, beside GNU Backgammon's rollouts."""

import argparse
from collections import Counter
from collections.abc import Iterator
from functools import partial
from itertools import islice
from pathlib import Path
from random import Random
from statistics import fmean

from benchmarks.bearoffs import CLOSE
from benchmarks.gnubg import rolled_out
from benchmarks.reasons.__main__ import decisions
from engine import sage
from engine.advice import judge_cube
from engine.game import Game, Phase
from engine.position import BAR, HOME, OFF, Position


def recorded_races(folder: Path, *, all_home: bool) -> list[Position]:
    """With 11 to 15 checkers a side."""
    positions = [game.position for game, _ in decisions(folder) if not game.position.has_contact]
    return [
        each
        for each in Random(1).sample(list(dict.fromkeys(positions)), len(set(positions)))
        if max(each.mine[OFF], each.theirs[OFF]) <= 4
        and (max(each.rearmost, each.flipped().rearmost) <= HOME) == all_home
    ]


def last_shots() -> Iterator[Position]:
    """One side bears off past a checker that it has hit, whose side has up to five more."""
    lots = Random(1)
    while True:
        points = range(1, lots.randint(2, 5) + 1)
        mine = Counter([*points, *points, *lots.choices(points, k=lots.randint(0, 3))])
        theirs = Counter([BAR, *lots.choices(range(1, 4), k=lots.randint(0, 5))])
        position = Position.of(mine, theirs)
        yield lots.choice([position, position.flipped()])


def is_close(game: Game) -> bool:
    return CLOSE[0] <= sage.cube_equities(game, 2).double_take <= CLOSE[1]


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("folder", type=Path, help="a folder of .mat files")
    parser.add_argument("kind", choices=["long", "home", "contact"])
    parser.add_argument("--positions", type=int, default=30)
    parser.add_argument("--games", type=int, default=648)
    options = parser.parse_args()

    races = partial(recorded_races, options.folder, all_home=options.kind == "home")
    positions = last_shots() if options.kind == "contact" else races()
    games = filter(is_close, (Game(each, phase=Phase.TO_ROLL) for each in positions))
    rows = []
    for game in islice(games, options.positions):
        no_double, taken, *noise = rolled_out(game, options.games)
        net, ours = sage.cube_equities(game, 3), judge_cube(game, 3)
        errors = [abs(each.no_double - no_double) for each in (net, ours)]
        rows.append([*errors, *(abs(each.double_take - taken) for each in (net, ours)), *noise])
    names = [f"{name}, {by}" for name in ("no double", "double, take") for by in ("net", "ours")]
    names += ["no double, standard error", "double, take, standard error"]
    for name, each in zip(names, zip(*rows, strict=True), strict=True):
        print(f"{name} ({len(each)}): mean {fmean(each):.4f}, at most {max(each):.4f}")


if __name__ == "__main__":
    main()
