"""The check on query plans, which `tests/conftest.py` applies to every statement of the run."""

import pytest
from sqlalchemy import delete, select, update

from storage.database import Transaction
from storage.queries.repository import unindexed
from storage.schema import metadata
from storage.schema.games import game_results, matches, people
from storage.schema.live import views
from tests.plans.gathering import Statement, gathering
from tests.plans.growth import BOUNDED
from tests.plans.planners import faults
from tests.support.raw_sql import connected

_IN_CHAT = views.c.platform == "telegram", views.c.chat == "1"
_OTHER = people.alias("other")
WALKING = {
    "no index": select(people).where(people.c.name == "Ann"),
    "an alias": select(_OTHER).where(_OTHER.c.name == "Ann"),
    "a platform": select(people).where(people.c.platform == "telegram"),
    "an index's second column": select(people).where(people.c.account == "1"),
    "a chat's history": select(views).where(*_IN_CHAT),
    "every empty value": select(game_results).where(game_results.c.opponent_id.is_(None)),
    "an open range": select(people).where(people.c.rating > 0),
    "a subquery": select(people).where(
        people.c.id.in_(select(matches.c.white_id).where(matches.c.number == 2))
    ),
    "an update": update(matches).where(matches.c.played_at < 5).values(version=1),
    "a deletion": delete(matches).where(matches.c.played_at < 5),
}
BRIEF = {
    "a key": select(people).where(people.c.id == 1),
    "a deadline": select(matches).where(matches.c.wake_at <= 5),
    "a person's own": select(game_results).where(game_results.c.person_id == 1),
    "a partial index": select(views).where(*_IN_CHAT, views.c.only_for == "", ~views.c.finished),
    "a hidden platform": select(views).where(
        views.c.match_id == 1, unindexed(views.c.platform) == "telegram"
    ),
    "a stated reason": select(people).limit(1).execution_options(bounded_by="its limit"),
}


@pytest.mark.parametrize("backend", ["sqlite", "postgres"])
def test_plans_that_walk_a_table_are_reported_and_no_others(backend, request, sqlite_url):
    url = sqlite_url if backend == "sqlite" else request.getfixturevalue("postgres").new_database()
    statements = [Statement(clause, {}, name) for name, clause in (WALKING | BRIEF).items()]

    assert [fault.partition(":")[0] for fault in faults(url, statements)] == list(WALKING)


def test_statements_are_gathered_by_either_way_to_the_driver(sqlite_url):
    with gathering() as gathered, connected(sqlite_url) as connection:
        tx = Transaction(connection)
        tx.matches.get(1)
        tx.matches.games(1)
        tx.matches.games(2)

    assert [each.source for each in gathered.values()] == ["Matches.get", "Matches.games"]


def test_deleting_a_row_finds_the_rows_that_refer_to_it_by_an_index():
    """PostgreSQL's plans do not show the work of a cascade."""

    def is_indexed(column):
        table = column.table
        unique = [each for each in table.constraints if not hasattr(each, "referred_table")]
        return any(
            len(each.columns) and each.columns[0] is column for each in (*table.indexes, *unique)
        )

    growing = [table for table in metadata.tables.values() if table.name not in BOUNDED]
    keys = [key.parent for table in growing for key in table.foreign_keys]

    assert [str(column) for column in keys if not is_indexed(column)] == []
