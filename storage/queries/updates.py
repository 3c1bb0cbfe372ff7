"""Telegram's updates, from their arrival until they are dealt with."""

from collections.abc import Collection, Sequence
from dataclasses import dataclass

from sqlalchemy import bindparam, delete, update
from sqlalchemy.dialects import postgresql, sqlite

from storage.queries.repository import Repository
from storage.schema.updates import updates

_ADD = {
    "sqlite": sqlite.insert(updates).on_conflict_do_nothing(),
    "postgresql": postgresql.insert(updates).on_conflict_do_nothing(),
}
_DROP = delete(updates).where(updates.c.id.in_(bindparam("ids", expanding=True)))


@dataclass(frozen=True, slots=True)
class StoredUpdate:
    """An event as the platform sent it. It is dropped unhandled after `lifetime` seconds."""

    id: int
    content: str
    lifetime: float


class Updates(Repository):
    def add(self, arrived: Sequence[StoredUpdate], now: float) -> None:
        rows = [
            {"id": u.id, "content": u.content, "taken_at": now, "expires_at": now + u.lifetime}
            for u in arrived
        ]
        statement = _ADD[self._connection.dialect.name]
        if len(rows) == 1:
            self._run(statement, rows[0])
        else:
            self._connection.execute(statement, rows)

    def drop(self, ids: Sequence[int]) -> None:
        self._connection.execute(_DROP, {"ids": ids})

    def take_over(self, taken_before: float, now: float, own: Collection[int]) -> dict[int, str]:
        """Claim the updates that another process abandoned. Gives their contents, oldest first."""
        self._delete(updates, updates.c.expires_at <= now)
        left = update(updates).where(updates.c.taken_at < taken_before, updates.c.id.not_in(own))
        claim = left.values(taken_at=now).returning(updates.c.id, updates.c.content)
        return dict(sorted((row.id, row.content) for row in self._connection.execute(claim)))
