"""Seeded games between levels of the computer, for the benchmarks to measure."""

from collections.abc import Iterator
from itertools import count

from engine.game import Game, GameRecord, MatchRecord
from engine.levels import Level
from engine.position import Side
from engine.scoring import Score
from engine.selfplay import Seats, play_game


def play_match(seats: Seats, name: str, length: int) -> MatchRecord:
    games: list[GameRecord] = []
    score = Score(length)
    while not score.winner:
        games.append(play_game(seats, f"{name} game {len(games)}", Game(score=score)))
        score = games[-1].end().final_score
    return MatchRecord("White", "Black", length, tuple(games))


def single_games(level: Level, name: str) -> Iterator[GameRecord]:
    """Games of a level against itself, without end."""
    return (play_game(dict.fromkeys(Side, level), f"{name} {number}") for number in count())
