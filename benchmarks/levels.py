"""The four levels: their errors by GNU Backgammon at 2-ply, their habits, and who beats whom."""

import argparse
import time
from collections.abc import Iterator
from itertools import count, pairwise

from benchmarks import gnubg
from benchmarks.estimates import error_rate, mean
from benchmarks.selfplay import play_match
from engine import computer
from engine.actions import Move
from engine.advice import rank_plays
from engine.game import Game, GameRecord, Phase
from engine.levels import Level
from engine.position import BAR, OFF, Position, Side
from engine.review import luck_of_roll
from engine.rules import legal_plays
from engine.selfplay import play_game

MATCH_LENGTH = 7
# GNU Backgammon's threshold for a bad play.
MISTAKE = 0.06
# The nearer two levels are, the more the dice hide; the slower they are, the fewer games fit.
LADDER_GAMES = {Level.MEDIUM: 200, Level.HARD: 200, Level.EXPERT: 100}


def measure_errors(judge: gnubg.Gnubg, level: Level, seed: str, decisions: int) -> list[GameRecord]:
    records: list[GameRecord] = []
    errors: list[gnubg.Errors] = []
    seconds = 0.0
    for number in count():
        started = time.process_time()
        match = play_match(dict.fromkeys(Side, level), f"{seed} {level} {number}", MATCH_LENGTH)
        seconds += time.process_time() - started
        records += match.games
        errors += [each for game in judge.analyse(match) for each in game.values()]
        if (judged := sum(each.decisions for each in errors)) >= decisions:
            break
    turns = sum(isinstance(action, Move) for record in records for action in record.actions)
    print(
        f"{level}: error {error_rate(errors):.1f} over {judged} decisions in {len(records)} games, "
        f"{seconds / turns * 1000:.1f} ms a turn"
    )
    return records


def choices_made(records: list[GameRecord]) -> Iterator[tuple[Game, Position]]:
    for record in records:
        for game, action, _ in record.replay():
            if isinstance(action, Move) and len(legal_plays(game.turn)) > 1:
                yield game, game.position.after_all(action.steps)


def blots_in_range(position: Position) -> int:
    """My lone checkers that one of theirs has still to pass."""
    hindmost = BAR - position.flipped().rearmost
    return sum(position.mine[point] == 1 for point in range(hindmost + 1, BAR))


def race_loss(judge: gnubg.Gnubg, game: Game, ending: Position) -> float:
    best, _ = judge.best_play(game)
    if best == ending or ending.all_off:
        return 0.0
    return judge.equity_after(game, best, 2) - judge.equity_after(game, ending, 2)


def report_habits(judge: gnubg.Gnubg, records: list[GameRecord]) -> None:
    race_losses, extra_blots, left_on = [], [], []
    for game, ending in choices_made(records):
        if game.position.has_contact:
            rated = {game.position.after_all(each.play): each.equity for each in rank_plays(game)}
            best = next(iter(rated))
            if rated[best] - rated[ending] >= MISTAKE:
                extra_blots.append(blots_in_range(ending) - blots_in_range(best))
            continue
        race_losses.append(race_loss(judge, game, ending))
        if any(other.mine[OFF] > game.position.mine[OFF] for other in legal_plays(game.turn)):
            left_on.append(ending.mine[OFF] == game.position.mine[OFF])
    more, fewer = sum(n > 0 for n in extra_blots), sum(n < 0 for n in extra_blots)
    print(
        f"  {len(extra_blots)} bad plays with contact: {more} leave more blots, {fewer} fewer\n"
        f"  {len(race_losses)} plays in races: the worst loses {max(race_losses):.3f}; "
        f"no checker off in {sum(left_on)} of the {len(left_on)} that could take one",
        flush=True,
    )


def points_and_luck(record: GameRecord, side: Side) -> tuple[float, float]:
    """What the side won, and how much of that the dice gave it. Luck is 0 in the long run."""
    luck = 0.0
    for before, action, after in record.replay():
        if after.phase is Phase.TO_MOVE:
            sign = 1 if action.side is side else -1
            luck += sign * before.cube.value * luck_of_roll(before, after)
    result = record.end().result
    assert result
    return result.points if result.winner is side else -result.points, luck


def report_duel(weaker: Level, stronger: Level, seed: str) -> None:
    results = []
    for number in range(LADDER_GAMES[stronger]):
        side = list(Side)[number % 2]
        record = play_game({side: stronger, side.other: weaker}, f"{seed} {stronger} duel {number}")
        results.append(points_and_luck(record, side))
    print(
        f"{stronger} against {weaker}, {len(results)} games: "
        f"wins {sum(points > 0 for points, _ in results)}, "
        f"{mean([points for points, _ in results]):+.2f} points a game, "
        f"{mean([points - luck for points, luck in results]):+.2f} with luck taken out",
        flush=True,
    )


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("part", choices=["errors", "ladder"])
    parser.add_argument("--levels", nargs="+", type=Level, default=list(Level))
    parser.add_argument("--decisions", type=int, default=2000)
    parser.add_argument("--seed", default="levels")
    options = parser.parse_args()

    computer.warm_up()
    if options.part == "ladder":
        for weaker, stronger in pairwise(options.levels):
            report_duel(weaker, stronger, options.seed)
        return
    with gnubg.running() as judge:
        for level in options.levels:
            report_habits(judge, measure_errors(judge, level, options.seed, options.decisions))


if __name__ == "__main__":
    main()
