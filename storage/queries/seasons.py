"""What outlasts one tournament: the archive, a season's table, and who has been directing."""

from typing import NamedTuple

from sqlalchemy import case, delete, func, insert, select

from storage.model.person import Person
from storage.model.place import Place
from storage.queries.people import person_from
from storage.queries.repository import Repository
from storage.schema.clubs import directors, entrants, tournaments
from storage.schema.games import people


class Finished(NamedTuple):
    id: int
    champion: Person | None


class SeasonRow(NamedTuple):
    person: Person
    points: int
    titles: int
    events: int


class Seasons(Repository):
    def archive(self, place: Place, offset: int, limit: int) -> list[Finished]:
        """The chat's tournaments that were played to their end, the newest first."""
        rows = self._connection.execute(
            select(people, tournaments.c.id)
            .outerjoin_from(tournaments, people, people.c.id == tournaments.c.champion_id)
            .where(tournaments.c.platform == place.platform, tournaments.c.chat == place.chat)
            .where(tournaments.c.ended_at.is_not(None), tournaments.c.season.is_not(None))
            .order_by(tournaments.c.ended_at.desc())
            .offset(offset)
            .limit(limit)
            .execution_options(bounded_by="a page down the index")
        )
        return [Finished(row[-1], person_from(row) if row[0] else None) for row in rows]

    def table(self, community: str, season: int) -> list[SeasonRow]:
        """By points, then by titles, and then whoever needed fewer events."""
        won = case((tournaments.c.champion_id == entrants.c.person_id, 1), else_=0)
        tally = (
            select(entrants.c.person_id, func.sum(entrants.c.points), func.sum(won), func.count())
            .join_from(tournaments, entrants)
            .where(tournaments.c.community == community, tournaments.c.season == season)
            .where(entrants.c.points > 0)
            .group_by(entrants.c.person_id)
        )
        sums = {person_id: rest for person_id, *rest in self._connection.execute(tally)}
        shown = select(people).where(people.c.id.in_(filter(None, sums)), ~people.c.banned)
        rows = (
            SeasonRow(person_from(row), *sums[row.id]) for row in self._connection.execute(shown)
        )
        return sorted(rows, key=lambda row: (-row.points, -row.titles, row.events, row.person.id))

    def has_events(self, community: str, season: int) -> bool:
        query = select(tournaments.c.id).where(
            tournaments.c.community == community, tournaments.c.season == season
        )
        return self._connection.scalar(query.limit(1)) is not None


class Directors(Repository):
    """Who has opened which tournament's menu."""

    def note(self, person_id: int, tournament_id: int, now: float, admin_at: float | None) -> None:
        """`admin_at` is when the platform last said that they are an admin of its chat."""
        keys = {"person_id": person_id, "tournament_id": tournament_id}
        self._connection.execute(delete(directors).filter_by(**keys))
        self._connection.execute(insert(directors), keys | {"opened_at": now, "admin_at": admin_at})

    def admin_at(self, person_id: int, tournament_id: int) -> float | None:
        keys = {"person_id": person_id, "tournament_id": tournament_id}
        return self._connection.scalars(select(directors.c.admin_at).filter_by(**keys)).first()

    def latest(self, person_id: int) -> int | None:
        """The tournament whose menu they opened last."""
        query = select(directors.c.tournament_id).where(directors.c.person_id == person_id)
        return self._connection.scalars(query.order_by(directors.c.opened_at.desc())).first()
