"""What every group of queries starts from."""

import secrets
from collections.abc import Mapping
from functools import cache

from sqlalchemy import ClauseElement, Connection, Table, true
from sqlalchemy.dialects import postgresql, sqlite

from storage.db.direct import Outcome, run_directly


class Conflict(Exception):
    """Another process wrote first. The database runs the transaction again."""


def new_id() -> int:
    """An id for buttons to carry. Being random, it means nothing to a replaced database."""
    return secrets.randbits(48)


class Repository:
    def __init__(self, connection: Connection) -> None:
        self._connection = connection

    def _run(self, statement: ClauseElement, values: Mapping[str, object]) -> Outcome:
        """For a constant statement that presses wait on."""
        return run_directly(self._connection, statement, values)

    def _insert_if_new(self, table: Table, **values: object) -> bool:
        statement = _insert_or_pass(self._connection.dialect.name, table)
        return bool(self._run(statement, values).rows)


@cache
def _insert_or_pass(dialect: str, table: Table) -> ClauseElement:
    insert = sqlite.insert if dialect == "sqlite" else postgresql.insert
    return insert(table).on_conflict_do_nothing().returning(true())
