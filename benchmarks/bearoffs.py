"""Plays and cube actions in races, beside a two-sided table from GNU Backgammon's `makebearoff`."""

import argparse
import time
from collections import defaultdict
from dataclasses import replace
from pathlib import Path
from random import Random
from statistics import fmean
from unittest.mock import patch

from benchmarks.bearoff_tables import CENTRED, OWNED, Table
from engine import computer, sage
from engine.advice import CubeAdvice, judge_cube_deeply, rank_plays
from engine.game import Game, Phase
from engine.position import BAR, Position, Side
from engine.scoring import Cube

# A cube decision is close if double, take is worth this much.
CLOSE = (0.4, 1.3)
# A verdict is wrong if it costs more than the table's own rounding.
WRONG = 0.001


def close_decisions(table: Table, count: int, fewest: int) -> list[Game]:
    lots, games = Random(1), list[Game]()
    while len(games) < count:
        position = table.random_position(lots, fewest)
        is_race = position.rearmost + position.flipped().rearmost < BAR
        if is_race and CLOSE[0] <= table.double_take(position) <= CLOSE[1]:
            cube = lots.choice([Cube(), Cube(2, Side.WHITE)])
            games.append(Game(position, phase=Phase.TO_ROLL, cube=cube))
    return games


def cube_errors(table: Table, game: Game, ours: CubeAdvice) -> dict[str, float]:
    no_double = table.no_double(game.position, OWNED if game.cube.owner else CENTRED)
    true = replace(ours, no_double=no_double, double_take=table.double_take(game.position))
    cost = abs(true.no_double - true.doubled) * (ours.should_double != true.should_double)
    cost += abs(true.double_take - 1) * (ours.should_take != true.should_take)
    return {
        "no double": abs(ours.no_double - true.no_double),
        "double, take": abs(ours.double_take - true.double_take),
        "cost of the verdict": cost,
    }


def play_errors(table: Table, game: Game, ours: dict[Position, float]) -> dict[str, float]:
    assert game.dice
    true = table.plays(game.position, game.dice, OWNED if game.cube.owner else CENTRED)
    return {
        "equity of a play": max(abs(ours[ending] - true[ending]) for ending in true),
        "cost of the play": max(true.values()) - true[max(ours, key=ours.__getitem__)],
    }


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("table", type=Path)
    parser.add_argument("--positions", type=int, default=200)
    parser.add_argument("--fewest", type=int, default=1, help="the fewest checkers of a side")
    parser.add_argument("--estimate", action="store_true", help="solve nothing exactly")
    options = parser.parse_args()
    if options.estimate:
        # No table is large enough to hold many of the positions that are only estimated.
        patch("engine.races.solving.every_turn", return_value=None).start()

    computer.warm_up()
    table, lots, seconds = Table(options.table), Random(2), []
    errors: dict[tuple[str, str], list[float]] = defaultdict(list)
    for game in close_decisions(table, options.positions, options.fewest):
        rolled = replace(game, phase=Phase.TO_MOVE, dice=lots.choice(list(sage.ROLLS)))
        start = time.process_time()
        advice = judge_cube_deeply(game)
        seconds.append(time.process_time() - start)
        ranked = rank_plays(rolled, 3)
        ours = {game.position.after_all(rated.play): rated.equity for rated in ranked}
        net = sage.cube_equities(game, 3)
        nets = sage.after_plays(rolled, ours, 3)
        found = {
            "exact" if advice.exact else "inexact": cube_errors(table, game, advice),
            "exact " if ranked[0].exact else "inexact ": play_errors(table, rolled, ours),
            "net at 3-ply": cube_errors(table, game, CubeAdvice(*net[:2], 1.0, net.chances))
            | play_errors(table, rolled, {a: b.equity for a, b in zip(ours, nets, strict=True)}),
        }
        for method, measures in found.items():
            for measure, error in measures.items():
                errors[measure, method.strip()].append(error)

    for (measure, method), each in sorted(errors.items()):
        print(
            f"{measure}, {method} ({len(each)}): mean {fmean(each):.4f}, "
            f"at most {max(each):.4f}, {sum(error > WRONG for error in each)} over {WRONG}"
        )
    print(f"A cube decision takes {fmean(seconds):.2f} s on average, {max(seconds):.2f} s at most")


if __name__ == "__main__":
    main()
