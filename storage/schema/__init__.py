"""The tables. Times are seconds since 1970, and days are ISO dates in UTC."""

# Importing a module adds its tables to `metadata`.
from storage.schema import (  # noqa: F401
    clubs,
    coach,
    games,
    library,
    live,
    lobby,
    operator,
    subjects,
    touch,
    updates,
)
from storage.schema.columns import metadata

__all__ = ["metadata"]
