"""Each person's imported matches, their names in them, and the lease on working through them."""

import json
from collections.abc import Iterable
from typing import Any

from pydantic import TypeAdapter
from sqlalchemy import ColumnElement, Select, func, insert, select

from storage.model.imported import Facts, Imported, Seat, Stage
from storage.queries.repository import AnyRow, Repository, new_id
from storage.schema.coach import puzzles
from storage.schema.library import imports, libraries, studied_games

_REMOVED_AT_ONCE = 25
_FACTS = TypeAdapter(Facts)
IMPORTED = imports.c["id", "person_id", "stage", "seat", "played_at", "games_done", "facts"]


def imported_from(row: AnyRow) -> Imported:
    id_, person_id, stage, seat, played_at, done, facts = row[: len(IMPORTED)]
    facts = _FACTS.validate_json(facts)
    return Imported(id_, person_id, Stage(stage), Seat(seat), played_at, done, facts)


def _stored(facts: Facts) -> str:
    return _FACTS.dump_json(facts, exclude_defaults=True).decode()


def _theirs(person_id: int) -> Select[*tuple[Any, ...]]:
    return select(*IMPORTED).where(imports.c.person_id == person_id)


class Imports(Repository):
    """`games` and `report` are compressed: the games to review, and the review so far."""

    def get(self, import_id: int) -> Imported | None:
        return self._first(select(*IMPORTED).where(imports.c.id == import_id))

    def with_digest(self, person_id: int, digest: bytes) -> Imported | None:
        return self._first(_theirs(person_id).where(imports.c.digest == digest))

    def next_to_count(self, person_id: int) -> Imported | None:
        return self._first(_theirs(person_id).where(imports.c.stage == Stage.TO_COUNT))

    def newest(self, person_id: int) -> list[Imported]:
        return self._many(_theirs(person_id).order_by(imports.c.played_at.desc()), imported_from)

    def dates(self, person_id: int, limit: int) -> list[tuple[float, int]]:
        """The time and the id of each of the newest."""
        query = select(imports.c.played_at, imports.c.id).where(imports.c.person_id == person_id)
        rows = self._connection.execute(query.order_by(imports.c.played_at.desc()).limit(limit))
        return [(played_at, import_id) for played_at, import_id in rows]

    def count(self, person_id: int, seat: Seat | None = None) -> int:
        query = select(func.count()).where(imports.c.person_id == person_id)
        return self._connection.scalar(query.where(imports.c.seat == seat) if seat else query) or 0

    def add(
        self, person_id: int, digest: bytes, facts: Facts, seat: Seat, at: float, games: bytes
    ) -> int:
        import_id = new_id()
        known = {"id": import_id, "person_id": person_id, "digest": digest, "played_at": at}
        fresh = {"stage": Stage.TO_REVIEW, "seat": seat, "games_done": 0, "report": b""}
        statement = insert(imports).values(facts=_stored(facts), games=games, **known, **fresh)
        self._connection.execute(statement)
        return import_id

    def work_on(self, import_id: int) -> tuple[Imported, bytes, bytes] | None:
        """The match with its `games` and `report`, all as of one moment."""
        query = select(*IMPORTED, imports.c.games, imports.c.report)
        row = self._connection.execute(query.where(imports.c.id == import_id)).first()
        return (imported_from(row), bytes(row.games), bytes(row.report)) if row else None

    def advance(self, before: Imported, facts: Facts, report: bytes, *, last: bool) -> None:
        """Store the review with one more game dealt with, unless another process has done so."""
        same = (imports.c.id == before.id) & (imports.c.games_done == before.games_done)
        values = {"games_done": before.games_done + 1, "facts": _stored(facts), "report": report}
        done = {"stage": Stage.TO_COUNT, "games": b""} if last else {}
        self._change(imports, same, **values, **done)

    def mark_counted(self, before: Imported) -> bool:
        """False if it has been removed, counted or seated otherwise since it was read."""
        same = imports.c.id == before.id, imports.c.seat == before.seat
        return self._change(imports, *same, imports.c.stage == Stage.TO_COUNT, stage=Stage.DONE)

    def seat(self, import_ids: Iterable[int], seat: Seat) -> None:
        """Whatever these matches counted for is dropped, and they are due to be counted again."""
        if not (ids := list(import_ids)):
            return
        for table in (studied_games, puzzles):
            self._delete(table, table.c.import_id.in_(ids))
        these = imports.c.id.in_(ids)
        self._change(imports, these, seat=seat)
        if seat.side:
            self._change(imports, these, imports.c.stage == Stage.DONE, stage=Stage.TO_COUNT)

    def remove(self, import_ids: Iterable[int]) -> None:
        self._delete(imports, imports.c.id.in_(list(import_ids)))

    def remove_some(self, person_id: int) -> bool:
        """A few at a time, so that a large library holds up no move. False if none was left."""
        some = [import_id for _at, import_id in self.dates(person_id, _REMOVED_AT_ONCE)]
        self.remove(some)
        return bool(some)

    def _first(self, query: Select[*tuple[Any, ...]]) -> Imported | None:
        return self._one(query.limit(1), imported_from)


class Libraries(Repository):
    def names(self, person_id: int) -> set[str]:
        query = select(libraries.c.names).where(libraries.c.person_id == person_id)
        return set(json.loads(self._connection.scalar(query) or "[]"))

    def set_names(self, person_id: int, names: set[str]) -> None:
        self._set(person_id, names=json.dumps(sorted(names)))

    def claim(self, person_id: int, now: float, until: float) -> bool:
        """Take the lease on a person's work. False if some process holds it."""
        self._insert_if_new(libraries, person_id=person_id, names="[]", due_at=None, tries=0)
        free = libraries.c.due_at.is_(None) | (libraries.c.due_at <= now)
        return self._set(person_id, free, due_at=until)

    def claim_lapsed(self, now: float, until: float, limit: int) -> list[int]:
        """The people whose work was interrupted. Each such claim counts as a try."""
        lapsed = libraries.c.due_at <= now
        query = select(libraries.c.person_id).where(lapsed).order_by(libraries.c.due_at)
        return [
            person_id
            for person_id in self._connection.scalars(query.limit(limit)).all()
            if self._set(person_id, lapsed, due_at=until, tries=libraries.c.tries + 1)
        ]

    def tries(self, person_id: int) -> int:
        """How often the work has been taken up again since it last got anywhere."""
        query = select(libraries.c.tries).where(libraries.c.person_id == person_id)
        return self._connection.scalar(query) or 0

    def reset_tries(self, person_id: int) -> None:
        self._set(person_id, libraries.c.tries > 0, tries=0)

    def move_lease(self, person_id: int, until: float | None) -> None:
        """None says that no work is left. A lease that has been given up stays so."""
        self._set(person_id, libraries.c.due_at.is_not(None), due_at=until)

    def _set(self, person_id: int, *only_if: ColumnElement[bool], **values: object) -> bool:
        return self._change(libraries, libraries.c.person_id == person_id, *only_if, **values)
