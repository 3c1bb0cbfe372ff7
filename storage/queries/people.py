"""People and their settings."""

import json
from collections.abc import Callable, Sequence
from dataclasses import asdict, replace
from functools import lru_cache
from math import floor
from typing import Any

from pydantic import TypeAdapter
from sqlalchemy import bindparam, delete, insert, select, update

from storage.model.days_off import DaysOff
from storage.model.person import Person, Preferences, Progress
from storage.queries.repository import Repository
from storage.schema.games import people, rating_counts

_PREFERENCES, _PROGRESS = TypeAdapter(Preferences), TypeAdapter(Progress)
_BY_ACCOUNT = select(people).where(
    people.c.platform == bindparam("platform"), people.c.account == bindparam("account")
)
_IF_SEEN = _BY_ACCOUNT.where(people.c.seen_day + 0 >= bindparam("day"))  # `+ 0`: not by its index.
_THIS = people.c.id == bindparam("person")
_LOCK = select(people).where(_THIS).with_for_update(key_share=True)
_LISTED_RATING = _LOCK.with_only_columns(people.c.rating).where(~people.c.banned)
_UPDATE = update(people).where(_THIS)


@lru_cache(maxsize=1024)  # Nearly every player has a different text.
def _decoded(stored: str) -> tuple[Preferences, Progress, DaysOff]:
    values = json.loads(stored)
    # Release 0.1.0 did not note which settings were chosen, so any that it saved may have been.
    values.setdefault("keyboard_chosen", "keyboard" in values)
    days_off = DaysOff(**values.get("days_off", {}))
    return _PREFERENCES.validate_python(values), _PROGRESS.validate_python(values), days_off


def _encoded(person: Person) -> str:
    values = _PREFERENCES.dump_python(person.preferences, mode="json")
    values |= {"days_off": asdict(person.days_off)} if person.days_off.since else {}
    return json.dumps(values | _PROGRESS.dump_python(person.progress, mode="json"))


def person_from(row: Sequence[Any]) -> Person:
    """A person from the leading columns of a row, which are those of `people`."""
    id_, platform, account, name, locale, stored, rating, experience = row[:8]
    preferences, progress, days_off = _decoded(stored)
    return Person(
        id_, platform, account, name, locale, preferences, rating, experience, progress, days_off
    )


class People(Repository):
    def find(self, platform: str, account: str) -> Person | None:
        keys = {"platform": platform, "account": account}
        row = self._run(_BY_ACCOUNT, keys).first
        return person_from(row) if row else None

    def get(self, person_id: int) -> Person | None:
        row = self._connection.execute(select(people).where(people.c.id == person_id)).first()
        return person_from(row) if row else None

    def find_if_seen(self, platform: str, account: str, day: int) -> Person | None:
        """None too if `note_seen` has not been called for them on this day."""
        row = self._run(_IF_SEEN, {"platform": platform, "account": account, "day": day}).first
        return person_from(row) if row else None

    def note_seen(self, person_id: int, day: int) -> None:
        self._update(person_id, seen_day=day)

    def set_banned(self, person_id: int, banned: bool) -> None:
        """For the tables to leave them out. `bans` is what refuses their events."""
        self._count_rating(person_id, -1)
        self._update(person_id, banned=banned)
        self._count_rating(person_id, +1)

    def lock(self, *ids: int) -> dict[int, Person]:
        """Read people afresh, and keep other processes off them until the transaction ends."""
        rows = (row for id_ in sorted(ids) for row in self._run(_LOCK, {"person": id_}).rows)
        return {person.id: person for person in map(person_from, rows)}

    def meet(self, platform: str, account: str, name: str, locale: str) -> Person:
        """Add a person, or bring their name and language up to date."""
        if person := self.find(platform, account):
            # Telegram sometimes leaves the language out, and then the stored one stays.
            self._update(person.id, name=name, **({"locale": locale} if locale else {}))
            return replace(person, name=name, locale=locale or person.locale)
        statement = insert(people).values(
            platform=platform, account=account, name=name, locale=locale, preferences="{}"
        )
        row = self._connection.execute(statement.values(experience=0).returning(people)).one()
        return person_from(row)

    def change(self, person_id: int, changed: Callable[[Person], Person]) -> Person | None:
        """The only way to save preferences or progress. None if the person has been deleted.

        `changed` gets the person as read under the lock, so no other change is written over.
        """
        before = self.lock(person_id).get(person_id)
        after = before and changed(before)
        if after and after != before:
            self._update(person_id, preferences=_encoded(after))
        return after

    def rate(self, person_id: int, rating: float, experience: int) -> None:
        self._count_rating(person_id, -1)
        self._update(person_id, rating=rating, experience=experience)
        self._count_rating(person_id, +1)

    def delete(self, person_id: int) -> None:
        """Their results, tries, challenges and memberships go too. Their seats become NULL."""
        self._count_rating(person_id, -1)
        self._connection.execute(delete(people).where(people.c.id == person_id))

    def _count_rating(self, person_id: int, change: int) -> None:
        """Keeps `rating_counts` right. Call it before and after a change to a rating or a ban."""
        rating = self._connection.scalar(_LISTED_RATING, {"person": person_id})
        if rating is not None:
            self._add_to(rating_counts.c.people, change, whole=floor(rating))

    def _update(self, person_id: int, **values: object) -> None:
        self._run(_UPDATE, {"person": person_id, **values})
