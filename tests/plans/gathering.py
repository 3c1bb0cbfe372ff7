"""Collects each distinct statement that the queries run, with the values of its first run."""

import sys
from contextlib import contextmanager
from dataclasses import dataclass
from pathlib import Path

import pytest
from sqlalchemy import ClauseElement, Engine, Insert, event

from storage.queries import repository

_QUERIES = str(Path(repository.__file__).parent)


@dataclass(frozen=True)
class Statement:
    clause: ClauseElement
    values: dict
    source: str = ""  # The method that ran it, such as `Views.owed`.


def _outermost_query():
    """None for a statement of a test, a migration or the copying of a database."""
    frame, found = sys._getframe(), None
    while frame:
        if frame.f_code.co_filename.startswith(_QUERIES):
            found = frame.f_code.co_qualname
        frame = frame.f_back
    return found


@contextmanager
def gathering():
    """Yields a dictionary whose values are the statements, which fills as they are run."""
    gathered = {}

    def keep(key, clause, values):
        if key not in gathered and (source := _outermost_query()):
            reading = clause.select if isinstance(clause, Insert) else clause
            gathered[key] = None if reading is None else Statement(reading, dict(values), source)

    def before_execute(connection, clause, many, values, options):
        connection.info[id(gathered)] = clause, many[0] if many else values

    def before_cursor_execute(connection, cursor, sql, *_):
        if executing := connection.info.pop(id(gathered), None):
            keep(sql, *executing)

    def run(self, clause, values, original=repository.Repository._run):
        keep(clause, clause, values)
        return original(self, clause, values)

    listeners = [(Engine, each.__name__, each) for each in (before_execute, before_cursor_execute)]
    for listener in listeners:
        event.listen(*listener)
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(repository.Repository, "_run", run)
        yield gathered
    for listener in listeners:
        event.remove(*listener)
