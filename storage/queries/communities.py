"""Groups and servers: their settings, and who has played in them."""

from dataclasses import dataclass

from pydantic import TypeAdapter
from sqlalchemy import bindparam, delete, select, update

from storage.model.person import Person
from storage.model.place import Place
from storage.queries.people import person_from
from storage.queries.repository import Repository
from storage.schema import communities, members, people


@dataclass(frozen=True, slots=True)
class Community:
    language: str = ""  # As an admin chose it.
    locale: str = ""  # As the platform, or the first person to speak there, gave it.
    games_in: Place | None = None  # None allows games anywhere.
    daily_in: Place | None = None  # None leaves the daily post off.
    quiet: bool = False  # Cards and results only: boards go to private chats.
    greeted: bool = False


@dataclass(frozen=True, slots=True)
class Standing:
    person: Person
    points_won: int
    points_lost: int


_COMMUNITY = TypeAdapter(Community)
_SETTINGS = select(communities.c.settings).where(communities.c.key == bindparam("key"))
_MEMBER = select(members.c.person_id).where(
    members.c.community == bindparam("key"), members.c.person_id == bindparam("person")
)


class Communities(Repository):
    def get(self, key: str) -> Community | None:
        row = self._run(_SETTINGS, {"key": key}).first
        return _COMMUNITY.validate_json(row[0]) if row else None

    def add(self, key: str, community: Community) -> bool:
        """False if it is there already."""
        settings = _COMMUNITY.dump_json(community).decode()
        return self._insert_if_new(communities, key=key, settings=settings)

    def put(self, key: str, community: Community) -> None:
        if not self.add(key, community):
            self._update(key, settings=_COMMUNITY.dump_json(community).decode())

    def lock(self, key: str) -> None:
        """Keep other writers off a community until the transaction ends."""
        self._connection.execute(_SETTINGS.with_for_update(key_share=True), {"key": key})

    def has_member(self, key: str, person_id: int) -> bool:
        return bool(self._run(_MEMBER, {"key": key, "person": person_id}).rows)

    def add_member(self, key: str, person_id: int) -> None:
        self._insert_if_new(
            members, community=key, person_id=person_id, points_won=0, points_lost=0
        )

    def add_points(self, key: str, person_id: int, won: int, lost: int) -> None:
        self.add_member(key, person_id)
        self._connection.execute(
            update(members)
            .where(members.c.community == key, members.c.person_id == person_id)
            .values(points_won=members.c.points_won + won, points_lost=members.c.points_lost + lost)
        )

    def standings(self, key: str, limit: int) -> list[Standing]:
        """Those who have played each other there: by rating, then by the balance of points."""
        won, lost = members.c.points_won, members.c.points_lost
        rows = self._connection.execute(
            select(people, won, lost)
            .join_from(members, people)
            .where(members.c.community == key, won + lost > 0)
            .order_by(people.c.rating.desc().nulls_last(), (won - lost).desc(), people.c.id)
            .limit(limit)
        )
        return [Standing(person_from(row), row.points_won, row.points_lost) for row in rows]

    def mark_posted(self, key: str, day: str | None) -> None:
        """Note the last day whose daily post was dealt with; None takes it off the list."""
        self._update(key, daily_posted=day)

    def claim_daily_posts(self, day: str, platform: str, limit: int) -> list[Community]:
        """The communities still owed the day's post. Each is handed out once only."""
        unposted = communities.c.daily_posted < day
        due = select(communities.c.key).where(
            unposted, communities.c.key.startswith(f"{platform}:")
        )
        claimed = self._connection.scalars(
            update(communities)
            .where(unposted, communities.c.key.in_(due.limit(limit)))
            .values(daily_posted=day)
            .returning(communities.c.settings)
        )
        return [_COMMUNITY.validate_json(stored) for stored in claimed]

    def rename(self, old: str, new: str) -> None:
        """Carry settings and standings over to a new key, keeping what was earned under both."""
        if self.get(old) is None:
            return
        self._connection.execute(delete(communities).where(communities.c.key == new))
        self._update(old, key=new)
        moved = delete(members).where(members.c.community == old).returning(members)
        for row in self._connection.execute(moved).all():
            self.add_points(new, row.person_id, row.points_won, row.points_lost)

    def _update(self, key: str, /, **values: object) -> None:
        self._connection.execute(update(communities).where(communities.c.key == key).values(values))
