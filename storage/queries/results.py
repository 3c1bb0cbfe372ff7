"""Each person's results. Their keys see to it that none is counted twice."""

from dataclasses import dataclass
from typing import Any, NamedTuple

from sqlalchemy import ColumnElement, Table, case, func, insert, select

from engine.position import Side
from storage.model.person import Person
from storage.queries.people import person_from
from storage.queries.repository import Repository
from storage.schema.games import game_results, match_results, people


class Rolled(NamedTuple):
    rolls: int = 0
    doubles: int = 0
    pips: int = 0


@dataclass(frozen=True, slots=True)
class Outcome:
    """How a game or a match went for one person."""

    match_id: int
    side: Side
    person_id: int
    category: str
    won: bool
    finished_at: float


class WonLost(NamedTuple):
    won: int = 0
    lost: int = 0


@dataclass(frozen=True, slots=True)
class Tally:
    games: WonLost
    points: WonLost
    gammons: WonLost
    backgammons: WonLost
    matches: WonLost


def _won_lost(table: Table, amount: ColumnElement[int] | int = 1) -> list[ColumnElement[int]]:
    return [func.sum(case((table.c.won == won, amount), else_=0)) for won in (True, False)]


def _by_margin(margin: int) -> list[ColumnElement[int]]:
    return _won_lost(game_results, case((game_results.c.margin == margin, 1), else_=0))


def _columns(outcome: Outcome) -> dict[str, object]:
    return {name: getattr(outcome, name) for name in Outcome.__slots__}


class Results(Repository):
    def add_game(
        self,
        outcome: Outcome,
        *,
        number: int,
        opponent_id: int | None,
        points: int,
        margin: int,
        own: Rolled,
        other: Rolled,
    ) -> None:
        values = {"number": number, "opponent_id": opponent_id, "points": points, "margin": margin}
        for whose, rolled in (("own", own), ("other", other)):
            values |= {f"{whose}_{name}": count for name, count in rolled._asdict().items()}
        self._connection.execute(insert(game_results), _columns(outcome) | values)

    def add_match(self, outcome: Outcome, rating: float | None) -> None:
        self._connection.execute(insert(match_results), _columns(outcome) | {"rating": rating})

    def tallies(self, person_id: int) -> dict[str, Tally]:
        """A person's totals by category."""
        match_rows = self._connection.execute(
            select(match_results.c.category, *_won_lost(match_results))
            .where(match_results.c.person_id == person_id)
            .group_by(match_results.c.category)
        )
        matches = {category: WonLost(*counts) for category, *counts in match_rows}
        sums = _won_lost(game_results) + _won_lost(game_results, game_results.c.points)
        game_rows = self._connection.execute(
            select(game_results.c.category, *sums, *_by_margin(2), *_by_margin(3))
            .where(game_results.c.person_id == person_id)
            .group_by(game_results.c.category)
        )
        return {
            category: Tally(
                games=WonLost(*counts[:2]),
                points=WonLost(*counts[2:4]),
                gammons=WonLost(*counts[4:6]),
                backgammons=WonLost(*counts[6:]),
                matches=matches.get(category, WonLost()),
            )
            for category, *counts in game_rows
        }

    def rivals(self, person_id: int, limit: int) -> list[tuple[Person, WonLost]]:
        """The people whom a person has played most, with the games won and lost against each."""
        rows = self._connection.execute(
            select(people, *_won_lost(game_results))
            .join_from(game_results, people, people.c.id == game_results.c.opponent_id)
            .where(game_results.c.person_id == person_id)
            .group_by(people.c.id)
            .order_by(func.count().desc(), people.c.id)
            .limit(limit)
        )
        return [(person_from(row), WonLost(*row[-2:])) for row in rows]

    def wins(self, person_id: int, categories: list[str], limit: int) -> list[bool]:
        """Whether each of the latest games was won, oldest first."""
        chosen = game_results.c.category.in_(categories)
        return self._latest(game_results, "won", person_id, chosen, limit)

    def ratings(self, person_id: int, limit: int) -> list[float]:
        rated = match_results.c.rating.is_not(None)
        return self._latest(match_results, "rating", person_id, rated, limit)

    def has_played(self, person_id: int) -> bool:
        query = select(game_results.c.number).where(game_results.c.person_id == person_id)
        return self._connection.scalar(query.limit(1)) is not None

    def rolled(self, person_id: int) -> tuple[Rolled, Rolled]:
        """The dice of all of a person's finished games: their own, then their opponents'."""
        sums = [
            func.coalesce(func.sum(game_results.c[f"{whose}_{name}"]), 0)
            for whose in ("own", "other")
            for name in Rolled._fields
        ]
        query = select(*sums).where(game_results.c.person_id == person_id)
        row = self._connection.execute(query).one()
        return Rolled(*row[:3]), Rolled(*row[3:])

    def _latest(
        self, table: Table, column: str, person_id: int, condition: ColumnElement[bool], limit: int
    ) -> list[Any]:
        query = select(table.c[column]).where(table.c.person_id == person_id, condition)
        newest_first = query.order_by(table.c.finished_at.desc()).limit(limit)
        return list(self._connection.scalars(newest_first))[::-1]
