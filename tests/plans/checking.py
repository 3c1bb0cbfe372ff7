"""Fails the run if a statement's plan walks a growing table, on SQLite or on PostgreSQL."""

from contextlib import closing, suppress

import pytest

from storage.database import Database
from tests.plans.planners import faults
from tests.support.postgres import Cluster

_ADVICE = """\
These queries get slower as the database grows. The test named above is only the last that ran.
Add an index that starts with what the query narrows by, or a partial index of the live rows.
tests/plans/growth.py has the rules.
"""


def check_plans(statements, folder, *, postgres_too):
    url = f"sqlite:///{folder / 'empty.db'}"
    with closing(Database(url)) as database:
        database.migrate()
    found = faults(url, statements)
    if postgres_too:
        with suppress(pytest.skip.Exception), Cluster() as cluster:  # Only CI must have it.
            found += faults(cluster.url("migrated"), statements)
    if found:
        pytest.fail("\n".join([_ADVICE, *sorted(set(found))]), pytrace=False)
