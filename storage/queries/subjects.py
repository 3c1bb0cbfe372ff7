"""The decisions that the coach has lately shown to each person."""

from typing import NamedTuple

from sqlalchemy import ColumnElement, select

from storage.model.place import Place
from storage.queries.repository import Repository, unindexed
from storage.schema.subjects import subjects

KEPT = 10


class Subject(NamedTuple):
    """`decision` is JSON. An analysis `takes_plays` to be priced."""

    decision: str
    takes_plays: bool
    shown_at: float


class Subjects(Repository):
    def put(self, person_id: int, place: Place, message: str, subject: Subject | None) -> None:
        """Note what a message shows now. Only a person's latest few are kept."""
        self._delete(subjects, _message(place, message))
        if subject is None:
            return
        keys = {"chat": place.key, "message": message, "person_id": person_id}
        self._insert_if_new(subjects, **keys, **subject._asdict())
        theirs, shown_at = subjects.c.person_id == person_id, subjects.c.shown_at
        oldest = select(shown_at).where(theirs).order_by(shown_at.desc()).offset(KEPT - 1).limit(1)
        self._delete(subjects, theirs, shown_at < oldest.scalar_subquery())

    def of_message(self, place: Place, message: str) -> Subject | None:
        return self._latest(_message(place, message))

    def latest(self, person_id: int, place: Place) -> Subject | None:
        here = unindexed(subjects.c.chat) == place.key
        return self._latest((subjects.c.person_id == person_id) & here)

    def _latest(self, condition: ColumnElement[bool]) -> Subject | None:
        query = select(*subjects.c[Subject._fields]).where(condition)
        row = self._connection.execute(query.order_by(subjects.c.shown_at.desc()).limit(1)).first()
        return Subject(*row) if row else None


def _message(place: Place, message: str) -> ColumnElement[bool]:
    return (subjects.c.chat == place.key) & (subjects.c.message == message)
