"""Hands the few statements that every press needs straight to the driver.

SQLAlchemy still writes their SQL, once. Its execution would take several times as long as the
database does: without this a press costs 10% more CPU on SQLite, and 16% more on PostgreSQL.
Values pass unconverted, so SQLite gives a boolean back as a number.
"""

from collections.abc import Mapping
from functools import lru_cache
from typing import Any, NamedTuple

from sqlalchemy import ClauseElement, Connection, Dialect
from sqlalchemy.exc import DBAPIError

Columns = tuple[Any, ...]


class Outcome(NamedTuple):
    rows: list[Columns]
    changed: int

    @property
    def first(self) -> Columns | None:
        return self.rows[0] if self.rows else None


def run_directly(
    connection: Connection, statement: ClauseElement, values: Mapping[str, object]
) -> Outcome:
    """The statement must be a constant, with no list among its parameters."""
    dialect, pooled = connection.dialect, connection.connection
    sql, constants, gives_rows = _compiled(statement, dialect, tuple(values))
    try:
        # One cursor for each statement, because psycopg then reuses its type converters.
        cursor = pooled.info.get(sql) or pooled.info.setdefault(sql, pooled.cursor())
        cursor.execute(sql, {**constants, **values})
        return Outcome(list(cursor.fetchall()) if gives_rows else [], cursor.rowcount)
    except dialect.loaded_dbapi.Error as error:
        if lost := dialect.is_disconnect(error, pooled, None):
            connection.invalidate(error)
        raise DBAPIError.instance(
            sql, None, error, dialect.loaded_dbapi.Error, connection_invalidated=lost
        ) from None


@lru_cache
def _compiled(
    statement: Any, dialect: Dialect, names: tuple[str, ...]
) -> tuple[str, dict[str, object], bool]:
    """`names` are the parameters. They tell an INSERT or an UPDATE which columns to set."""
    compiled = statement.compile(dialect=dialect, column_keys=list(names))
    constants = {name: value for name, value in compiled.params.items() if value is not None}
    return str(compiled), constants, bool(statement.exported_columns)
