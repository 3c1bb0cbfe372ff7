"""What boards and notices have in common: a stored message that may be behind its subject."""

from abc import ABC, abstractmethod
from collections.abc import Sequence
from functools import cache
from typing import Any, ClassVar, Generic, Protocol, TypeVar

from sqlalchemy import (
    Column,
    ColumnElement,
    Executable,
    Select,
    Table,
    Update,
    bindparam,
    case,
    func,
    select,
    update,
)

from storage.queries.repository import Repository


class LiveMessage(Protocol):
    @property
    def id(self) -> int: ...

    @property
    def wanted(self) -> int:
        """Rises with each change, so that a delivery can tell whether it showed the newest."""


Row = TypeVar("Row", bound=LiveMessage)


def owing(table: Table) -> Update:
    """Marks messages as out of date. It takes the time as the parameter `now`."""
    since = func.coalesce(table.c.owed_since, bindparam("now"))
    return update(table).values(wanted=table.c.wanted + 1, owed_since=since)


def longest_owed(table: Table, query: Select[Any]) -> Select[Any]:
    """The rows that have waited the longest. It takes `platforms`, `before` and `limit`."""
    since, online = table.c.owed_since, table.c.platform.in_(bindparam("platforms"))
    owed = query.where(online, since <= bindparam("before"))
    return owed.order_by(since).limit(bindparam("limit"))


class LiveRows(Repository, ABC, Generic[Row]):
    table: ClassVar[Table]
    columns: ClassVar[Sequence[Column[Any]]]

    @staticmethod
    @abstractmethod
    def read(row: Sequence[Any]) -> Row:
        """The value that a row of `columns` stands for."""

    @abstractmethod
    def give_up(self, row: Row) -> None:
        """Stop trying a message whose chat cannot be reached."""

    def get(self, row_id: int) -> Row | None:
        row = self._run(self._by_id(), {"row": row_id}).first
        return self.read(row) if row else None

    def owed(self, platforms: list[str], before: float, limit: int) -> list[Row]:
        """The messages that have been out of date the longest."""
        return self._longest_owed(platforms, before, limit)

    def shown(self, row: Row, fingerprint: str, **values: object) -> bool:
        """Record a delivery, and any new column values. False if the row has gone meanwhile."""
        keys = {"row": row.id, "shown": row.wanted, "fingerprint": fingerprint}
        return bool(self._run(self._shown(), keys | values).changed)

    def lose_message(self, row_id: int) -> None:
        self._update(row_id, message="", fingerprint="")

    def put_off(self, row_id: int, until: float) -> None:
        self._update(row_id, owed_since=until)

    def _longest_owed(
        self, platforms: list[str], before: float, limit: int, *conditions: ColumnElement[bool]
    ) -> list[Row]:
        """The conditions must be constants, since the statement is built once for each."""
        values = {"platforms": platforms, "before": before, "limit": limit}
        return self._all(self._owed(*conditions), values)

    def _all(self, statement: Executable, values: dict[str, object] | None = None) -> list[Row]:
        return self._many(statement, self.read, values)

    def _update(self, row_id: int, **values: object) -> None:
        self._change(self.table, self.table.c.id == row_id, **values)

    @classmethod
    @cache
    def _by_id(cls) -> Select[Any]:
        return select(*cls.columns).where(cls.table.c.id == bindparam("row"))

    @classmethod
    @cache
    def _owed(cls, *conditions: ColumnElement[bool]) -> Select[Any]:
        return longest_owed(cls.table, select(*cls.columns).where(*conditions))

    @classmethod
    @cache
    def _shown(cls) -> Update:
        columns = cls.table.c
        still_owed = case((columns.wanted == bindparam("shown"), None), else_=columns.owed_since)
        return update(cls.table).where(columns.id == bindparam("row")).values(owed_since=still_owed)
