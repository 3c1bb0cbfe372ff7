"""Puzzles and quizzes that are the same in every run, and quick to find."""

from itertools import count

from engine.ids import to_xgid
from tests.support.boards import pos
from tests.support.results import resign
from tests.support.stage import on_roll

RACE = on_roll(pos("8 6x2 5x2", "6x3 5x2"), (5, 2), cube_in_play=True)
RACE_ID = to_xgid(RACE)


def quicken_problems(monkeypatch):
    """The look that confirms a mistake takes seconds at its real depth."""
    salts = map(str, count(1))
    monkeypatch.setattr("engine.problems.MAX_DEPTH", 2)
    monkeypatch.setattr("bots.core.coach.puzzles.stock.new_salt", lambda: next(salts))


async def blunder(player, game=RACE, play="6/1 6/4"):
    """A game against the computer, given up after one bad play."""
    board = (await player.send("play")).post
    await player.stage.arrange(board, game)
    await answer(player, play)
    if "Rematch" not in board.labels:
        await resign(player)
    return board


async def answer(player, play):
    await player.send("move", play=play)
    if "Done" in player.board.labels:
        await player.press("Done", player.board)
