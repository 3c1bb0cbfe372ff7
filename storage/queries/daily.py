"""Tries at the daily game. A higher score ranks higher; a try in progress has none."""

from dataclasses import dataclass

from sqlalchemy import ColumnElement, func, insert, select

from storage.model.person import Person
from storage.queries.people import person_from
from storage.queries.repository import Repository, unindexed
from storage.schema.games import daily_tries, members, people


@dataclass(frozen=True, slots=True)
class Try:
    match_id: int
    score: int | None


@dataclass(frozen=True, slots=True)
class Placing:
    """Among the day's finished tries: how many did better, and how many there are."""

    better: int
    total: int

    @property
    def rank(self) -> int:
        return self.better + 1

    @property
    def percentile(self) -> int:
        """The share of the tries that this one equals or beats."""
        return 100 * (self.total - self.better) // max(self.total, 1)


def _the_try(person_id: int, day: str) -> ColumnElement[bool]:
    return (daily_tries.c.person_id == person_id) & (daily_tries.c.day == day)


class DailyTries(Repository):
    def get(self, person_id: int, day: str) -> Try | None:
        row = self._connection.execute(select(daily_tries).where(_the_try(person_id, day))).first()
        return Try(row.match_id, row.score) if row else None

    def add(self, person_id: int, day: str, match_id: int) -> None:
        values = {"person_id": person_id, "day": day, "match_id": match_id}
        self._connection.execute(insert(daily_tries), values)

    def finish(self, person_id: int, day: str, score: int) -> None:
        self._change(daily_tries, _the_try(person_id, day), score=score)

    def placing(self, day: str, score: int) -> Placing:
        scores = daily_tries.c.score
        better = func.count().filter(scores > score)
        counts, run = select(better, func.count(scores)), self._connection.execute
        everyone = run(counts.where(daily_tries.c.day == day)).one()
        # The few banned are counted apart, so that the first count reads nothing but an index.
        theirs = daily_tries.c.person_id.in_(select(people.c.id).where(people.c.banned))
        banned = run(counts.where(theirs, unindexed(daily_tries.c.day) == day)).one()
        return Placing(everyone[0] - banned[0], everyone[1] - banned[1])

    def best(self, day: str, limit: int, community: str | None = None) -> list[tuple[Person, int]]:
        score: ColumnElement[int] = daily_tries.c.score
        query = select(people, score).join_from(daily_tries, people).where(~people.c.banned)
        if community:
            present = select(members.c.person_id).where(members.c.community == community)
            query = query.where(daily_tries.c.person_id.in_(present))
            # `+ 0` hides the index of scores, by which it would read every try of the day.
            score = score + 0
        query = query.where(daily_tries.c.day == day, score.is_not(None))
        rows = self._connection.execute(query.order_by(score.desc()).limit(limit))
        return [(person_from(row), row.score) for row in rows]

    def days_played(self, person_id: int, until: str, above: int) -> list[str]:
        """The days on which the person scored more than `above`, newest first."""
        query = select(daily_tries.c.day).where(
            daily_tries.c.person_id == person_id,
            daily_tries.c.day <= until,
            daily_tries.c.score > above,
        )
        return list(self._connection.scalars(query.order_by(daily_tries.c.day.desc())))
