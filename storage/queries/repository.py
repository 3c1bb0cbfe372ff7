"""The base class of each group of queries, and helpers that they share."""

import secrets
from collections.abc import Callable, Mapping
from functools import cache
from typing import Any, Generic, TypeVar

from pydantic import TypeAdapter
from sqlalchemy import (
    ClauseElement,
    Column,
    ColumnElement,
    Connection,
    Executable,
    Row,
    Table,
    delete,
    func,
    select,
    true,
    update,
)
from sqlalchemy.dialects import postgresql, sqlite

from storage.db.direct import Outcome, run_directly
from storage.model.place import Place

T = TypeVar("T")
AnyRow = Row[*tuple[Any, ...]]

PLACE = TypeAdapter(Place)


class Conflict(Exception):
    """Another process wrote first. The database runs the transaction again."""


def new_id() -> int:
    """A random id, so that an old button matches nothing after the database is replaced."""
    return secrets.randbits(48)


def unindexed(text: ColumnElement[str]) -> ColumnElement[str]:
    """The same text, as an expression that no index matches.

    A planner that sees `platform = ?` may pick an index that starts with the platform, and so
    read half of the table in place of the few rows that the other conditions lead to.
    """
    return text.concat("")


class Repository:
    def __init__(self, connection: Connection) -> None:
        self._connection = connection

    def _run(self, statement: ClauseElement, values: Mapping[str, object]) -> Outcome:
        """A faster `execute`, for the constant statements that every press runs."""
        return run_directly(self._connection, statement, values)

    def _one(self, query: Executable, read: Callable[[AnyRow], T]) -> T | None:
        row = self._connection.execute(query).first()
        return read(row) if row else None

    def _many(
        self, query: Executable, read: Callable[[AnyRow], T], values: dict[str, Any] | None = None
    ) -> list[T]:
        return list(map(read, self._connection.execute(query, values)))

    def _count(self, *conditions: ColumnElement[bool]) -> int:
        return self._connection.execute(select(func.count()).where(*conditions)).scalar_one()

    def _change(self, table: Table, /, *conditions: ColumnElement[bool], **values: object) -> bool:
        """Update the rows that meet the conditions. False if there were none."""
        statement = update(table).where(*conditions).values(values)
        return bool(self._connection.execute(statement).rowcount)

    def _delete(self, table: Table, *conditions: ColumnElement[bool]) -> bool:
        return bool(self._connection.execute(delete(table).where(*conditions)).rowcount)

    def _insert_if_new(self, table: Table, **values: object) -> bool:
        statement = _insert_or_pass(self._connection.dialect.name, table)
        return bool(self._run(statement, values).rows)

    def _add_to(self, counter: Column[int], amount: int, **key: object) -> None:
        """Add to a counter, making its row if there is none."""
        if not self._insert_if_new(counter.table, **key, **{counter.name: amount}):
            statement = update(counter.table).filter_by(**key)
            self._connection.execute(statement.values({counter: counter + amount}))


class Part(Generic[T]):
    """An attribute of one repository that gives another, on the same connection."""

    def __init__(self, kind: Callable[[Connection], T]) -> None:
        self._kind = kind

    def __get__(self, owner: Repository, _owner_type: type) -> T:
        return self._kind(owner._connection)


@cache
def _insert_or_pass(dialect: str, table: Table) -> ClauseElement:
    insert = sqlite.insert if dialect == "sqlite" else postgresql.insert
    return insert(table).on_conflict_do_nothing().returning(true())
