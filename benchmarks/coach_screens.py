"""What Details costs beside a hint, what fair play costs, and how many arrows a mistake has."""

import sys
from functools import partial
from pathlib import Path
from statistics import mean

from benchmarks.coach import POSITIONS, cpu_seconds
from bots.core.coach.analysis.advice import advise
from bots.core.coach.analysis.tables import Figures, rolls_figure, table_figure
from bots.core.coach.fairness import IN_PLAY, Withheld
from bots.core.wording.text import Audience
from engine import sage
from engine.actions import Move
from engine.advice import rank_plays
from engine.analysis import top_plays
from engine.comparing import differences
from engine.game import Game
from engine.ids import read_id
from engine.matfile import read_match
from engine.outlook import after_the_play
from engine.position import Play
from render.scenes import Theme


def details(game: Game) -> None:
    figure = table_figure(Figures(game, "", top_plays(game, 6)), Theme.CLASSIC)
    figure.draw(figure.scene(Audience()))


def next_rolls(game: Game, found: Figures) -> None:
    outlooks = [
        ("", after_the_play(game, each.play, found.rolls_depth)) for each in found.plays[:2]
    ]
    figure = rolls_figure(game, outlooks, Theme.CLASSIC)
    figure.draw(figure.scene(Audience()))


def time_screens() -> None:
    print(f"{'CPU s':10} {'hint':>6} {'Details':>8} {'Next rolls':>11}")
    details(read_id(POSITIONS["ordinary"].format("65")))  # Loads the font and the palette.
    for name, xgid in POSITIONS.items():
        game = read_id(xgid.format("21"))
        hint, table = (cpu_seconds(partial(work, game)) for work in (advise, details))
        rolls = cpu_seconds(partial(next_rolls, game, Figures(game, "", top_plays(game, 6))))
        print(f"{name:10} {hint:6.2f} {table:8.2f} {rolls:11.2f}")


def time_fair_play(turns: list[tuple[Game, Play]]) -> None:
    positions = list(dict.fromkeys(game.position for game, _play in turns))
    for count in (64, 640):
        live = dict.fromkeys(positions[:: len(positions) // count][:count], IN_PLAY)
        built = cpu_seconds(partial(Withheld, live))
        print(f"Fair play with {count} running games: {1000 * built:.1f} ms")


def count_arrows(turns: list[tuple[Game, Play]]) -> None:
    whole, drawn = [], []
    for game, play in turns:
        ranked = rank_plays(game)
        best = ranked[0].play if ranked else play
        if (apart := differences(game.position, play, best)).one:
            whole.append(len(play) + len(best))
            drawn.append(sum(map(len, apart)))
    print(
        f"Arrows for {len(whole)} plays unlike the net's: {mean(drawn):.2f}, of {mean(whole):.2f}"
    )
    print(f"With 8 arrows: {drawn.count(8)}, of {whole.count(8)}")


def main() -> None:
    """Takes the match files from which real positions are drawn."""
    sage.load()
    records = (read_match(Path(name).read_bytes()).record for name in sys.argv[1:])
    steps = (step for record in records for game in record.games for step in game.replay())
    turns = [(game, action.steps) for game, action, _after in steps if isinstance(action, Move)]
    time_screens()
    time_fair_play(turns)
    count_arrows(turns)


if __name__ == "__main__":
    main()
