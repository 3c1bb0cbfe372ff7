"""A psycopg cursor that is quicker to describe. Only a bot on PostgreSQL imports it."""

from typing import Any

import psycopg

_UNKNOWN = (None,) * 5  # The sizes and so on, which PEP 249 leaves optional.


class Cursor(psycopg.Cursor[Any]):
    @property
    def description(self) -> Any:
        """SQLAlchemy asks after every query, and psycopg's own columns are slow to build."""
        result = self.pgresult
        if not (result and result.nfields):
            return super().description
        return [
            ((result.fname(column) or b"").decode(), result.ftype(column), *_UNKNOWN)
            for column in range(result.nfields)
        ]
