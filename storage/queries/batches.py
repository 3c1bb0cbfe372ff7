"""The files that a person sent together, and what became of each."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass
from enum import StrEnum
from typing import NamedTuple

from pydantic import TypeAdapter
from sqlalchemy import delete, func, insert, select

from storage.model.imported import Imported, Reason, Seat, Stage
from storage.model.place import Place
from storage.queries.imports import IMPORTED, imported_from
from storage.queries.repository import PLACE, AnyRow, Repository, new_id
from storage.schema.library import batch_files, batches, imports

FINISHED_KEPT = 20
_SAMPLE = 100

_REASON = TypeAdapter(Reason)
_FILES = batch_files.c


class Fate(StrEnum):
    WAITING = "waiting"
    KEPT = "kept"
    REPEAT = "repeat"  # The library had this match already.
    REFUSED = "refused"


@dataclass(frozen=True, slots=True)
class Batch:
    """`share` is how much of the match in hand is reviewed, and `game` is the one asked for."""

    id: int
    person_id: int
    place: Place
    added_at: float
    finished: bool
    share: float
    game: int


class Arrival(NamedTuple):
    """A file with its content, compressed, or else the reason why there is none."""

    name: str
    content: bytes = b""
    reason: Reason | None = None


class Sent(NamedTuple):
    """`match` is None unless the file gave one that is still in the library."""

    name: str
    fate: Fate
    reason: Reason | None
    match: Imported | None


class Tally(NamedTuple):
    fates: Counter[Fate]
    unreviewed: int

    @property
    def files(self) -> int:
        return self.fates.total()


def _batch_from(row: AnyRow) -> Batch:
    id_, person_id, place, *rest = row
    return Batch(id_, person_id, PLACE.validate_json(place), *rest)


def _written(reason: Reason | None) -> str:
    return _REASON.dump_json(reason).decode() if reason else ""


class Batches(Repository):
    def get(self, batch_id: int) -> Batch | None:
        return self._one(select(batches).where(batches.c.id == batch_id), _batch_from)

    def unfinished(self, person_id: int) -> list[Batch]:
        """The one that was added to last comes first."""
        query = select(batches).where(batches.c.person_id == person_id, ~batches.c.finished)
        return self._many(query.order_by(batches.c.added_at.desc()), _batch_from)

    def open(self, person_id: int, place: Place, now: float, game: int) -> int:
        """Makes room by dropping the oldest that have finished. Their matches stay."""
        finished = (batches.c.person_id == person_id) & batches.c.finished
        latest = select(batches.c.id).where(finished).order_by(batches.c.added_at.desc())
        older = batches.c.id.not_in(latest.limit(FINISHED_KEPT))
        self._delete(batches, finished, older)
        batch_id, where = new_id(), PLACE.dump_json(place).decode()
        known = {"id": batch_id, "person_id": person_id, "place": where, "game": game}
        statement = insert(batches).values(added_at=now, finished=False, share=0.0, **known)
        self._connection.execute(statement)
        return batch_id

    def add(self, batch_id: int, arrivals: Sequence[Arrival], now: float) -> None:
        rows = [
            {"batch_id": batch_id, "name": name, "content": content, "size": len(content)}
            | {"fate": Fate.REFUSED if reason else Fate.WAITING, "reason": _written(reason)}
            for name, content, reason in arrivals
        ]
        self._connection.execute(insert(batch_files), rows)
        self.update(batch_id, added_at=now, finished=False)

    def update(self, batch_id: int, **values: float) -> None:
        self._change(batches, batches.c.id == batch_id, **values)

    def waiting(self, batch_id: int) -> tuple[int, int]:
        """How many of its files are still to be read, and their stored size."""
        query = select(func.count(), func.coalesce(func.sum(_FILES.size), 0))
        query = query.where(_FILES.batch_id == batch_id, _FILES.fate == Fate.WAITING)
        count, size = self._connection.execute(query).one()
        return count, int(size)

    def is_single(self, batch_id: int) -> bool:
        query = select(_FILES.id).where(_FILES.batch_id == batch_id).limit(2)
        return len(self._connection.execute(query).all()) == 1

    def next_file(self, batch_id: int) -> tuple[int, Arrival] | None:
        query = select(_FILES.id, _FILES.name, _FILES.content).order_by(_FILES.id).limit(1)
        query = query.where(_FILES.batch_id == batch_id, _FILES.fate == Fate.WAITING)
        row = self._connection.execute(query).first()
        return (row.id, Arrival(row.name, bytes(row.content))) if row else None

    def is_waiting(self, file_id: int) -> bool:
        query = select(_FILES.fate).where(_FILES.id == file_id)
        return bool(self._connection.scalar(query) == Fate.WAITING)

    def settle(
        self, file_id: int, fate: Fate, import_id: int | None = None, reason: Reason | None = None
    ) -> None:
        """The file itself is not kept."""
        values = {"fate": fate, "import_id": import_id, "reason": _written(reason), "content": b""}
        self._change(batch_files, _FILES.id == file_id, **values)

    def next_match(self, batch_id: int) -> int | None:
        """The id of the first of its matches that is not wholly reviewed."""
        query = select(imports.c.id).join_from(batch_files, imports).order_by(_FILES.id).limit(1)
        query = query.where(_FILES.batch_id == batch_id, imports.c.stage == Stage.TO_REVIEW)
        return self._connection.scalars(query).first()

    def tally(self, batch_id: int) -> Tally:
        query = select(_FILES.fate, imports.c.stage, func.count())
        query = query.select_from(batch_files.outerjoin(imports)).where(_FILES.batch_id == batch_id)
        fates, unreviewed = Counter[Fate](), 0
        for fate, stage, count in self._connection.execute(query.group_by(_FILES.fate, "stage")):
            fates[Fate(fate)] += count
            unreviewed += count if (fate, stage) == (Fate.KEPT, Stage.TO_REVIEW) else 0
        return Tally(fates, unreviewed)

    def files(self, batch_id: int) -> list[Sent]:
        query = select(*IMPORTED, _FILES.name, _FILES.fate, _FILES.reason)
        query = query.select_from(batch_files.outerjoin(imports)).where(_FILES.batch_id == batch_id)
        return [
            Sent(
                row.name,
                Fate(row.fate),
                _REASON.validate_json(row.reason) if row.reason else None,
                None if row.id is None else imported_from(row),
            )
            for row in self._connection.execute(query.order_by(_FILES.id))
        ]

    def unseated(self, batch_id: int) -> list[Imported]:
        """Enough of the matches whose player is not known to tell the commonest names by."""
        query = select(*IMPORTED).select_from(batch_files.join(imports)).order_by(_FILES.id)
        query = query.where(_FILES.batch_id == batch_id, imports.c.seat == Seat.UNKNOWN)
        return self._many(query.limit(_SAMPLE), imported_from)

    def stop(self, batch_id: int, reason: Reason) -> None:
        """Drop the files that are not yet read, and the matches that are not yet reviewed."""
        its = _FILES.batch_id == batch_id
        query = select(imports.c.id).join_from(batch_files, imports)
        query = query.where(its, _FILES.fate == Fate.KEPT, imports.c.stage == Stage.TO_REVIEW)
        unreviewed = self._connection.scalars(query).all()
        undone = (_FILES.fate == Fate.WAITING) | _FILES.import_id.in_(unreviewed)
        values = {"fate": Fate.REFUSED, "reason": _written(reason), "content": b""}
        self._change(batch_files, its, undone, **values)
        self._delete(imports, imports.c.id.in_(unreviewed))

    def remove_all(self, person_id: int) -> list[int]:
        theirs = delete(batches).where(batches.c.person_id == person_id)
        return list(self._connection.scalars(theirs.returning(batches.c.id)))
