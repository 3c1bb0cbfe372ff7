"""Challenges and invitations that await an answer."""

from dataclasses import dataclass

from pydantic import TypeAdapter
from sqlalchemy import ColumnElement, insert, or_, select

from engine.variants import Variant
from storage.model.clocks import Tempo
from storage.model.person import Person
from storage.model.place import Place
from storage.queries.people import person_from
from storage.queries.repository import AnyRow, Repository, unindexed
from storage.schema.games import challenges, people


@dataclass(frozen=True, slots=True)
class Terms:
    """What is offered. An `invitation` is accepted by its code, and played in private chats."""

    place: Place
    length: int
    cube: bool
    tempo: Tempo
    invitation: bool = False
    account: str = ""  # If set, only this person may accept.
    username: str = ""  # The same, for someone who is known only by their @name.
    name: str = ""
    variant: Variant = Variant.STANDARD
    by_admin: bool = False


@dataclass(frozen=True, slots=True)
class Challenge:
    code: str
    challenger: Person
    terms: Terms
    expires_at: float
    message: str = ""


_TERMS = TypeAdapter(Terms)


class Challenges(Repository):
    def add(self, challenge: Challenge) -> None:
        self._connection.execute(
            insert(challenges).values(
                code=challenge.code,
                challenger_id=challenge.challenger.id,
                terms=_TERMS.dump_json(challenge.terms).decode(),
                message=challenge.message,
                expires_at=challenge.expires_at,
            )
        )

    def get(self, code: str) -> Challenge | None:
        return next(iter(self._where(challenges.c.code == code, limit=1)), None)

    def expired(self, now: float, platforms: list[str], limit: int) -> list[Challenge]:
        return self._where(
            (challenges.c.expires_at <= now) & unindexed(people.c.platform).in_(platforms), limit
        )

    def of_person(self, person_id: int, limit: int) -> list[Challenge]:
        return self._where(challenges.c.challenger_id == person_id, limit)

    def involving(self, person: Person, username: str) -> list[Challenge]:
        """A person's own challenges, and those that name them by account or by @name."""
        marks = [f'"account":"{person.account}"', f'"username":"{username.casefold()}"']
        naming = [
            challenges.c.terms.contains(mark, autoescape=True)
            for mark in (marks if username else marks[:1])
        ]
        here = unindexed(people.c.platform) == person.platform
        return self._where(
            (challenges.c.challenger_id == person.id) | (here & or_(*naming)), limit=None
        )

    def count_open(self, person_id: int, now: float) -> int:
        return self._count(challenges.c.challenger_id == person_id, challenges.c.expires_at > now)

    def set_message(self, code: str, message: str) -> None:
        self._change(challenges, challenges.c.code == code, message=message)

    def take(self, code: str) -> bool:
        """Close a challenge. Of two who try at once, only one is told True."""
        return self._delete(challenges, challenges.c.code == code)

    def _where(self, condition: ColumnElement[bool], limit: int | None) -> list[Challenge]:
        query = select(people, challenges).join_from(challenges, people).where(condition)
        return self._many(query.limit(limit), _challenge_from)


def _challenge_from(row: AnyRow) -> Challenge:
    terms = _TERMS.validate_json(row.terms)
    return Challenge(row.code, person_from(row), terms, row.expires_at, row.message)
