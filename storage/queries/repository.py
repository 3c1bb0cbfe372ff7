"""The base class of each group of queries, and helpers that they share."""

import secrets
from collections.abc import Mapping
from functools import cache

from sqlalchemy import ClauseElement, Column, ColumnElement, Connection, Table, true, update
from sqlalchemy.dialects import postgresql, sqlite

from storage.db.direct import Outcome, run_directly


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

    def _insert_if_new(self, table: Table, **values: object) -> bool:
        statement = _insert_or_pass(self._connection.dialect.name, table)
        return bool(self._run(statement, values).rows)

    def _add_to(self, counter: Column[int], amount: int, **key: object) -> None:
        """Add to a counter, making its row if there is none."""
        if not self._insert_if_new(counter.table, **key, **{counter.name: amount}):
            statement = update(counter.table).filter_by(**key)
            self._connection.execute(statement.values({counter: counter + amount}))


@cache
def _insert_or_pass(dialect: str, table: Table) -> ClauseElement:
    insert = sqlite.insert if dialect == "sqlite" else postgresql.insert
    return insert(table).on_conflict_do_nothing().returning(true())
