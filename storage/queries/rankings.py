"""The tables of /top, a page at a time."""

from dataclasses import dataclass
from typing import Any

from sqlalchemy import ColumnElement, Select, Subquery, case, func, literal, select, tuple_

from storage.model.person import Person
from storage.queries.people import person_from
from storage.queries.repository import Repository
from storage.queries.results import WonLost
from storage.schema import game_results, members, people
from storage.schema.clubs import group_matches

_NONE = WonLost()


@dataclass(frozen=True, slots=True)
class Ranked:
    rank: int
    person: Person
    games: WonLost = _NONE
    points: WonLost = _NONE


@dataclass(frozen=True, slots=True)
class Paging:
    """Which page is wanted, from 0, and whose own row is to come with it."""

    page: int
    size: int
    person_id: int

    def within(self, total: int) -> int:
        """The page, or the last one if it lies past the end."""
        return min(self.page, max(total - 1, 0) // self.size)


@dataclass(frozen=True, slots=True)
class Ranking:
    rows: list[Ranked]
    page: int
    total: int
    own: Ranked | None


def _sum(amount: ColumnElement[int] | int, *, won: bool) -> ColumnElement[int]:
    return func.sum(case((game_results.c.won == won, amount), else_=0))


def _tallied(whose: ColumnElement[int], community: str) -> Select[*tuple[Any, ...]]:
    played_here = select(group_matches.c.match_id).where(group_matches.c.community == community)
    query = select(
        whose.label("person_id"),
        _sum(1, won=True).label("games_won"),
        _sum(1, won=False).label("games_lost"),
        _sum(game_results.c.points, won=True).label("points_won"),
        _sum(game_results.c.points, won=False).label("points_lost"),
    )
    return query.where(game_results.c.match_id.in_(played_here), whose.is_not(None)).group_by(whose)


class Rankings(Repository):
    def by_rating(self, paging: Paging) -> Ranking:
        """Everyone who has a rating. It walks the index, since they are too many to sort."""
        rating, count = people.c.rating, select(func.count()).select_from(people)
        total = self._connection.execute(count.where(rating.is_not(None))).scalar_one()
        page = paging.within(total)
        query = (
            select(people).where(rating.is_not(None)).order_by(rating.desc(), people.c.id.desc())
        )
        rows = self._connection.execute(query.offset(page * paging.size).limit(paging.size))
        first = page * paging.size + 1
        ranked = [Ranked(rank, person_from(row)) for rank, row in enumerate(rows, first)]
        own = self._connection.execute(query.where(people.c.id == paging.person_id)).first()
        if own is None:
            return Ranking(ranked, page, total, None)
        ahead = count.where(tuple_(rating, people.c.id) > (own.rating, own.id))
        rank = self._connection.execute(ahead).scalar_one() + 1
        return Ranking(ranked, page, total, Ranked(rank, person_from(own)))

    def all_time(self, community: str, paging: Paging) -> Ranking:
        """By rating, then by the balance of points. Games are not counted."""
        won, lost = members.c.points_won, members.c.points_lost
        no_games = literal(0).label("games_won"), literal(0).label("games_lost")
        query = select(members.c.person_id, *no_games, won, lost)
        tally = query.where(members.c.community == community, won + lost > 0).subquery()
        balance = tally.c.points_won - tally.c.points_lost
        return self._page(tally, paging, people.c.rating.desc().nulls_last(), balance.desc())

    def between(self, community: str, start: float, end: float, paging: Paging) -> Ranking:
        """By the balance of points in the games that ended then, and next by points won."""
        ended = game_results.c.finished_at
        query = _tallied(game_results.c.person_id, community).where(ended >= start, ended < end)
        tally = query.subquery()
        balance = tally.c.points_won - tally.c.points_lost
        return self._page(tally, paging, balance.desc(), tally.c.points_won.desc())

    def head_to_head(self, community: str, paging: Paging) -> Ranking:
        """A person's opponents, the most played first. The counts are from the person's side."""
        query = _tallied(game_results.c.opponent_id, community)
        tally = query.where(game_results.c.person_id == paging.person_id).subquery()
        return self._page(tally, paging, (tally.c.games_won + tally.c.games_lost).desc())

    def _page(self, tally: Subquery, paging: Paging, *order: ColumnElement[Any]) -> Ranking:
        total = self._connection.execute(select(func.count()).select_from(tally)).scalar_one()
        page = paging.within(total)
        first, last = page * paging.size + 1, (page + 1) * paging.size
        rank = func.row_number().over(order_by=(*order, people.c.id)).label("rank")
        table = select(tally, rank).join(people, people.c.id == tally.c.person_id).subquery()
        rows = self._connection.execute(
            select(people, table)
            .join_from(table, people, people.c.id == table.c.person_id)
            .where(table.c.rank.between(first, last) | (people.c.id == paging.person_id))
            .order_by(table.c.rank)
        )
        ranked = [
            Ranked(
                row.rank,
                person_from(row),
                WonLost(row.games_won, row.games_lost),
                WonLost(row.points_won, row.points_lost),
            )
            for row in rows
        ]
        own = next((each for each in ranked if each.person.id == paging.person_id), None)
        return Ranking([each for each in ranked if first <= each.rank <= last], page, total, own)
