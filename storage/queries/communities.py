"""Groups and servers: their settings, and who has played in them."""

from collections import defaultdict
from collections.abc import Collection
from dataclasses import dataclass

from pydantic import TypeAdapter
from sqlalchemy import bindparam, delete, select, update

from storage.model.place import Place
from storage.queries.repository import Repository
from storage.schema.games import communities, members, people


@dataclass(frozen=True, slots=True)
class Community:
    language: str = ""  # As an admin chose it.
    locale: str = ""  # As the platform, or the first person to speak there, gave it.
    games_in: Place | None = None  # None allows games anywhere.
    daily_in: Place | None = None  # None leaves the daily post off.
    quiet: bool = False  # Cards and results only: boards go to private chats.
    greeted: bool = False
    zone: str = ""  # The name of its time zone. Empty is UTC.
    admins_open_events: bool = False  # Only admins may open a tournament.
    season: int = 1  # The one that a tournament counts in if it ends now.


_COMMUNITY = TypeAdapter(Community)
_SETTINGS = select(communities.c.settings).where(communities.c.key == bindparam("key"))
_MEMBER = select(members.c.person_id).where(
    members.c.community == bindparam("key"), members.c.person_id == bindparam("person")
)


class Communities(Repository):
    def get(self, key: str) -> Community | None:
        row = self._run(_SETTINGS, {"key": key}).first
        return _COMMUNITY.validate_json(row[0]) if row else None

    def settings(self, key: str) -> Community:
        """The defaults, for a chat that has none stored."""
        return self.get(key) or Community()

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

    def for_update(self, key: str) -> Community:
        """The newest settings, locked, so that `put` cannot undo another writer's change."""
        self.add(key, Community())
        self.lock(key)
        return self.settings(key)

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

    def namesakes(self, key: str, names: Collection[str]) -> dict[int, int]:
        """Numbers the members who share one of these names, from 1, in the order they came."""
        rows = self._connection.execute(
            select(people.c.id, people.c.name)
            .join_from(members, people)
            .where(members.c.community == key, people.c.name.in_(names))
            .order_by(members.c.person_id)
        )
        bearers = defaultdict(list)
        for person_id, name in rows:
            bearers[name].append(person_id)
        shared = (ids for ids in bearers.values() if len(ids) > 1)
        return {person_id: number for ids in shared for number, person_id in enumerate(ids, 1)}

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
        self._delete(communities, communities.c.key == new)
        self._update(old, key=new)
        moved = delete(members).where(members.c.community == old).returning(members)
        for row in self._connection.execute(moved).all():
            self.add_points(new, row.person_id, row.points_won, row.points_lost)

    def _update(self, key: str, /, **values: object) -> None:
        self._change(communities, communities.c.key == key, **values)
