"""The tables of /top, a page at a time."""

from dataclasses import dataclass, replace
from math import floor
from typing import Any

from sqlalchemy import ColumnElement, Select, Subquery, func, literal, select

from storage.model.person import Person
from storage.queries.people import person_from
from storage.queries.repository import Repository
from storage.queries.results import WonLost
from storage.schema.clubs import club_scores
from storage.schema.games import members, people, rating_counts

_NONE = WonLost()
_TALLIES = "games_won", "games_lost", "points_won", "points_lost"


@dataclass(frozen=True, slots=True)
class Ranked:
    """`person` is None for the row that sums up the opponents who have had their data deleted."""

    rank: int
    person: Person | None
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


def _tallied(whose: ColumnElement[int]) -> Select[*tuple[Any, ...]]:
    sums = (func.sum(club_scores.c[name]).label(name) for name in _TALLIES)
    return select(whose.label("person_id"), *sums).group_by(whose)


class Rankings(Repository):
    def by_rating(self, paging: Paging) -> Ranking:
        """Everyone who has a rating. They are too many to count, so `rating_counts` is summed."""
        rating, counts = people.c.rating, rating_counts.c
        counted = select(func.coalesce(func.sum(counts.people), 0))
        total = self._connection.execute(counted).scalar_one()
        page = paging.within(total)
        listed = select(people).where(rating.is_not(None), ~people.c.banned)
        query = listed.order_by(rating.desc(), people.c.id.desc())
        query = query.offset(page * paging.size).limit(paging.size)
        rows = self._connection.execute(query.execution_options(bounded_by="a page of the index"))
        first = page * paging.size + 1
        ranked = [Ranked(rank, person_from(row)) for rank, row in enumerate(rows, first)]
        own = self._connection.execute(listed.where(people.c.id == paging.person_id)).first()
        if own is None:
            return Ranking(ranked, page, total, None)
        whole = floor(own.rating)
        just_ahead = listed.with_only_columns(func.count()).where(
            rating.between(own.rating, whole + 1),
            rating != whole + 1,
            (rating != own.rating) | (people.c.id > own.id),
        )
        ahead = counted.where(counts.whole > whole), just_ahead
        rank = 1 + sum(
            self._connection.execute(each.execution_options(bounded_by="one rating")).scalar_one()
            for each in ahead
        )
        return Ranking(ranked, page, total, Ranked(rank, person_from(own)))

    def all_time(self, community: str, paging: Paging, unrated: float) -> Ranking:
        """By rating, then by the balance of points. Someone with no rating counts as `unrated`."""
        won, lost = members.c.points_won, members.c.points_lost
        no_games = literal(0).label("games_won"), literal(0).label("games_lost")
        query = select(members.c.person_id, *no_games, won, lost)
        tally = query.where(members.c.community == community, won + lost > 0).subquery()
        balance = tally.c.points_won - tally.c.points_lost
        rating = select(people.c.rating).where(people.c.id == tally.c.person_id).scalar_subquery()
        return self._page(tally, paging, func.coalesce(rating, unrated).desc(), balance.desc())

    def between(self, community: str, start: float, end: float, paging: Paging) -> Ranking:
        """By the balance of points scored in that time, and next by points won."""
        scored = club_scores.c.scored_at
        query = _tallied(club_scores.c.person_id).where(club_scores.c.community == community)
        tally = query.where(scored >= start, scored < end).subquery()
        balance = tally.c.points_won - tally.c.points_lost
        return self._page(tally, paging, balance.desc(), tally.c.points_won.desc())

    def head_to_head(self, community: str, paging: Paging) -> Ranking:
        """A person's opponents, the most played first. The counts are from the person's side."""
        query = _tallied(club_scores.c.opponent_id).where(club_scores.c.community == community)
        tally = query.where(club_scores.c.person_id == paging.person_id).subquery()
        return self._page(tally, paging, (tally.c.games_won + tally.c.games_lost).desc())

    def _page(self, tally: Subquery, paging: Paging, *order: ColumnElement[Any]) -> Ranking:
        # With a join in place of this subquery, PostgreSQL may choose to read every person.
        banned = select(people.c.banned).where(people.c.id == tally.c.person_id).scalar_subquery()
        shown = select(tally).where(banned.is_not(True))
        first, last = paging.page * paging.size + 1, (paging.page + 1) * paging.size
        rank = func.row_number().over(order_by=(*order, tally.c.person_id.nulls_last()))
        table = shown.add_columns(rank.label("rank"), func.count().over().label("total")).subquery()
        # The last row is always read, so that a page past the end still learns the total.
        wanted = table.c.rank.between(first, last) | (table.c.rank == table.c.total)
        rows = self._connection.execute(
            select(people, table)
            .outerjoin_from(table, people, people.c.id == table.c.person_id)
            .where(wanted | (table.c.person_id == paging.person_id))
            .order_by(table.c.rank)
        ).all()
        total = rows[-1].total if rows else 0
        if (page := paging.within(total)) != paging.page:
            return self._page(tally, replace(paging, page=page), *order)
        ranked = [
            Ranked(
                row.rank,
                person_from(row) if row.id else None,
                WonLost(row.games_won, row.games_lost),
                WonLost(row.points_won, row.points_lost),
            )
            for row in rows
        ]
        own = next(
            (each for each in ranked if each.person and each.person.id == paging.person_id), None
        )
        return Ranking([each for each in ranked if first <= each.rank <= last], page, total, own)
