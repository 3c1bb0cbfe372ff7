"""Which of a person's games wait for them, and how long they have."""

from math import inf
from typing import NamedTuple

from bots.core.match.kinds import kind_of
from bots.core.match.timing import read_clocks
from bots.core.match.turns import awaited, awaited_of
from storage.database import Transaction
from storage.model.match import Match


class Unfinished(NamedTuple):
    match: Match
    own_turn: bool
    seconds_left: float | None  # Of whoever is waited for. None where there is no clock.


def unfinished_games(tx: Transaction, person_id: int, now: float) -> list[Unfinished]:
    """Those that wait for the person come first, and of those the one with the least time."""
    games = []
    for match in tx.matches.unfinished(person_id):
        own = awaited_of(match, person_id)
        clocks = read_clocks(tx, match, now)
        left = (clocks[side].left for side in own or awaited(match) if side in clocks)
        games.append(Unfinished(match, bool(own), next(left, None)))
    games.sort(key=lambda game: inf if game.seconds_left is None else game.seconds_left)
    return sorted(games, key=lambda game: not game.own_turn)


def next_waiting(tx: Transaction, person_id: int, now: float) -> Match | None:
    """The most urgent game in which another person is waiting for this one."""
    games = unfinished_games(tx, person_id, now)
    return next((game.match for game in games if _is_awaited(game.match, person_id)), None)


def is_awaited_anywhere(tx: Transaction, person_id: int) -> bool:
    return any(_is_awaited(match, person_id) for match in tx.matches.unfinished(person_id))


def _is_awaited(match: Match, person_id: int) -> bool:
    return kind_of(match).two_people and bool(awaited_of(match, person_id))
