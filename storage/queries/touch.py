"""Who is on a touch board, and what the open boards need to know of other processes."""

from collections.abc import Collection

from sqlalchemy import BindParameter, bindparam, delete, func, select, union_all, update

from storage.db.broadcasts import CHANNEL
from storage.queries.repository import Repository
from storage.schema.games import matches, people
from storage.schema.touch import page_links, page_visits

_IDS: BindParameter[list[int]] = bindparam("ids", expanding=True)
_PROLONG = update(page_visits).where(page_visits.c.id.in_(_IDS))
_LAPSED = page_visits.c.expires_at <= bindparam("now")
_VERSIONS = select(matches.c.id, matches.c.version, matches.c.white_id, matches.c.black_id).where(
    matches.c.id.in_(_IDS)
)
_SERIES = (
    select(people.c.id, func.coalesce(page_links.c.series, 0))
    .outerjoin(page_links)
    .where(people.c.id.in_(_IDS))
)
_ANOTHER = union_all(
    *(
        select(matches.c.id).where(
            seat == bindparam("person"), ~matches.c.finished, matches.c.id != bindparam("match")
        )
        for seat in (matches.c.white_id, matches.c.black_id)
    )
)
_ANNOUNCE = select(func.pg_notify(CHANNEL, bindparam("payload")))

# A match's version, and who is in its seats, which /forget empties without a new version.
Stamp = tuple[int, int | None, int | None]


class Touch(Repository):
    def link_series(self, person_ids: Collection[int]) -> dict[int, int]:
        """The series of each person's valid links. Someone who has been forgotten is left out."""
        return dict(self._connection.execute(_SERIES, {"ids": list(person_ids)}).all())

    def withdraw_links(self, person_id: int) -> None:
        self._insert_if_new(page_links, person_id=person_id, series=0)
        own = update(page_links).where(page_links.c.person_id == person_id)
        self._connection.execute(own.values(series=page_links.c.series + 1))

    def has_another_match(self, person_id: int, match_id: int) -> bool:
        """Whether the person has an unfinished match besides this one."""
        return self._run(_ANOTHER, {"person": person_id, "match": match_id}).first is not None

    def arrive(self, visit_id: int, match_id: int, person_id: int, expires_at: float) -> None:
        self._insert_if_new(
            page_visits, id=visit_id, match_id=match_id, person_id=person_id, expires_at=expires_at
        )

    def leave(self, visit_id: int) -> None:
        self._connection.execute(delete(page_visits).where(page_visits.c.id == visit_id))

    def prolong(self, visit_ids: Collection[int], expires_at: float) -> None:
        self._connection.execute(_PROLONG, {"ids": list(visit_ids), "expires_at": expires_at})

    def drop_lapsed(self, now: float) -> set[int]:
        """End the visits that no process has vouched for lately. Returns their matches."""
        statement = delete(page_visits).where(_LAPSED).returning(page_visits.c.match_id)
        return set(self._connection.scalars(statement, {"now": now}))

    def visitors(self, match_id: int) -> set[int]:
        query = select(page_visits.c.person_id).where(page_visits.c.match_id == match_id)
        return set(self._connection.scalars(query))

    def stamps(self, match_ids: Collection[int]) -> dict[int, Stamp]:
        rows = self._connection.execute(_VERSIONS, {"ids": list(match_ids)}).all()
        return {id_: (version, white, black) for id_, version, white, black in rows}

    def announce(self, match_id: int, version: int) -> None:
        """For `Broadcasts`, so on PostgreSQL alone."""
        self._connection.execute(_ANNOUNCE, {"payload": f"{match_id} {version}"})
