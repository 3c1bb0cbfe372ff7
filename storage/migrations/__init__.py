"""Brings a database up to date, or refuses one that a later version wrote."""

from pathlib import Path

from sqlalchemy import Connection, Engine, func, inspect, select
from sqlalchemy.exc import SQLAlchemyError

from storage.db.connecting import StorageError, describe

_MIGRATION_LOCK = 0x626172706F696E74  # "barpoint"


def revisions() -> list[str]:
    """Oldest first. A migration's file is named after its number."""
    scripts = Path(__file__).with_name("versions").glob("[0-9]*.py")
    return sorted(script.name.partition("_")[0] for script in scripts)


def migrate(engine: Engine) -> None:
    try:
        with engine.connect() as connection:
            if not _is_current(connection):
                _upgrade(connection)
            if connection.dialect.name == "sqlite":  # Only now, since it writes to the file.
                connection.exec_driver_sql("PRAGMA journal_mode=WAL")
    except SQLAlchemyError as error:
        raise StorageError(describe(error)) from None


def revision_of(connection: Connection) -> str | None:
    """None for a database that was never migrated."""
    if not inspect(connection).has_table("alembic_version"):
        return None
    found = set(connection.exec_driver_sql("SELECT version_num FROM alembic_version").scalars())
    if found - set(revisions()):
        raise StorageError(
            "This database was written by a newer Barpoint and was left untouched: "
            "upgrade Barpoint, or restore a backup."
        )
    return max(found, default=None)


def _is_current(connection: Connection) -> bool:
    return revision_of(connection) == revisions()[-1]


def _upgrade(connection: Connection) -> None:
    """All in one transaction, which other starting processes wait for."""
    from storage.migrations.upgrading import upgrade

    connection.rollback()  # What another process does while we wait must be seen.
    if connection.dialect.name == "sqlite":
        connection.exec_driver_sql("BEGIN IMMEDIATE")
    else:
        connection.exec_driver_sql("SET LOCAL lock_timeout = 0")
        connection.execute(select(func.pg_advisory_xact_lock(_MIGRATION_LOCK)))
    if not _is_current(connection):
        upgrade(connection)
    connection.commit()
