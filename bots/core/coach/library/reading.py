"""Picks the games to review out of a match file, as a job for a worker."""

from engine.game import GameRecord
from engine.matfile import MatchFile, read_match
from engine.position import Position

# A 25-point match that goes the distance has about 2,500.
MAX_ACTIONS = 4000

Numbered = list[tuple[int, GameRecord]]


def finished_games(content: bytes) -> tuple[MatchFile, Numbered, set[Position]]:
    """The file, its finished games up to the limit, and every position in those."""
    file = read_match(content)
    games: Numbered = []
    positions: set[Position] = set()
    room = MAX_ACTIONS
    for number, record in enumerate(file.record.games, 1):
        room -= len(record.actions)
        if room < 0:
            break
        states = [record.start, *(after for _before, _action, after in record.replay())]
        if states[-1].result:
            games.append((number, record))
            positions.update(state.position for state in states)
    return file, games, positions
