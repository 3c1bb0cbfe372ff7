import hashlib
import subprocess
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing
from pathlib import Path

import pytest
from alembic.autogenerate import compare_metadata
from alembic.runtime.migration import MigrationContext
from alembic.script import ScriptDirectory

from storage.database import Database
from storage.db.connecting import StorageError
from storage.migrations import revisions
from storage.migrations.upgrading import alembic_config
from storage.schema import metadata
from tests.support.postgres import postgres_program
from tests.support.raw_sql import connected, sql, write_lock


def migrate(url):
    with closing(Database(url)) as database:
        database.migrate()


def contents(url):
    """Every byte of SQLite's files, or all that PostgreSQL would back up."""
    if url.startswith("sqlite"):
        path = Path(url.removeprefix("sqlite:///"))
        files = path.parent.glob(f"{path.name}*")
        return {file.name: hashlib.sha256(file.read_bytes()).hexdigest() for file in files}
    dump = subprocess.check_output([postgres_program("pg_dump"), url], text=True)
    return [line for line in dump.splitlines() if not line.startswith("\\")]  # A random key.


def test_the_migrations_build_exactly_what_the_models_describe(url):
    with connected(url) as connection:
        context = MigrationContext.configure(connection, opts={"compare_server_default": True})

        assert compare_metadata(context, metadata) == []


def test_the_files_of_the_migrations_are_named_in_the_order_of_their_revisions():
    scripts = ScriptDirectory.from_config(alembic_config(None)).walk_revisions()

    assert [script.revision for script in scripts] == revisions()[::-1]


def test_a_database_from_a_newer_version_is_refused_and_left_untouched(url):
    sql(url, "UPDATE alembic_version SET version_num = '9999'")
    before = contents(url)

    with pytest.raises(StorageError, match=r"newer Barpoint.*upgrade Barpoint, or restore"):
        migrate(url)

    assert contents(url) == before


def test_a_newer_backup_that_keeps_no_write_ahead_log_is_not_given_one(sqlite_url):
    sql(sqlite_url, "UPDATE alembic_version SET version_num = '9999'")
    sql(sqlite_url, "PRAGMA journal_mode = DELETE")
    before = contents(sqlite_url)

    with pytest.raises(StorageError):
        migrate(sqlite_url)

    assert contents(sqlite_url) == before


def test_a_migration_that_fails_leaves_no_table_behind(blank_url):
    sql(blank_url, "CREATE TABLE views (someone_elses INTEGER)")

    with pytest.raises(StorageError, match="already exists"):
        migrate(blank_url)

    with connected(blank_url) as connection:
        assert connection.dialect.get_table_names(connection) == ["views"]


def test_of_several_that_start_at_once_one_migrates(blank_url, caplog):
    caplog.set_level("INFO", "storage")

    with ThreadPoolExecutor(4) as pool:
        list(pool.map(migrate, [blank_url] * 4))

    assert caplog.messages.count("Migrating the database") == 1
    assert sql(blank_url, "SELECT * FROM alembic_version") == [(revisions()[-1],)]


def test_a_current_database_opens_while_someone_else_is_writing(url):
    with write_lock(url):
        migrate(url)

    assert sql(url, "SELECT count(*) FROM matches") == [(0,)]
