"""Writes a running database, of either kind, to one checked SQLite file."""

import os
import sqlite3
from contextlib import closing, suppress
from pathlib import Path
from tempfile import TemporaryDirectory

from sqlalchemy import URL, Connection
from sqlalchemy.exc import SQLAlchemyError

from storage.db.connecting import StorageError, create_privately, describe, open_engine, sqlite_file
from storage.db.copying import copy_tables, opened_source
from storage.db.inspecting import connected

_SQLITE_HEADER = b"SQLite format 3\0"


def back_up(url: str, file: Path) -> dict[str, int]:
    """The numbers of people and matches in it. `file` is replaced only by a whole, sound copy.

    The copy is not migrated, so that the version that wrote the database can still open it.
    """
    try:
        file = file.expanduser().resolve()
        _require_replaceable(file, sqlite_file(url))
        with TemporaryDirectory(prefix=f".{file.name}-", dir=file.parent) as folder:
            draft = Path(folder, "draft.db")
            with opened_source(url) as (source, revision):
                _write(source, revision, draft)
            counts = _checked(draft)
            if not counts["people"] and _has_people(file):
                raise StorageError(
                    f"The database is empty, and {file} is not: check DATABASE_URL, or name "
                    "another file."
                )
            _replace(file, draft)
            return counts
    except (SQLAlchemyError, sqlite3.Error) as error:
        raise StorageError(f"{describe(error)} No backup was written.") from None
    except OSError as error:
        raise StorageError(f"{file} cannot be written: {error.strerror}.") from None


def _require_replaceable(file: Path, source: Path | None) -> None:
    live = [Path(f"{source.resolve()}{end}") for end in ("", "-wal", "-shm")] if source else []
    if file in live or Path(f"{file}-wal").exists():
        raise StorageError(f"{file} is a database in use: name another file.")
    if file.exists() and not _may_be_backup(file):
        raise StorageError(f"{file} exists and is not a backup: name another file.")


def _may_be_backup(file: Path) -> bool:
    """An empty or damaged SQLite file counts, so that a bad backup can be replaced."""
    with file.open("rb") as existing:
        if existing.read(len(_SQLITE_HEADER)) not in (_SQLITE_HEADER, b""):
            return False
    with suppress(sqlite3.Error), closing(_reading(file)) as older:
        tables = {name for (name,) in older.execute("SELECT name FROM sqlite_master")}
        return not tables or {"people", "matches"} <= tables
    return True


def _write(source: Connection, revision: str, draft: Path) -> None:
    create_privately(draft)
    if source.dialect.name == "sqlite":
        source.exec_driver_sql("VACUUM INTO :path", {"path": str(draft)})
        return
    address = URL.create("sqlite", database=str(draft)).render_as_string()
    with connected(open_engine(address)) as target:
        copy_tables(source, target, revision)
        target.commit()


def _checked(draft: Path) -> dict[str, int]:
    with closing(_reading(draft)) as copy:
        is_sound = copy.execute("PRAGMA integrity_check(1)").fetchone() == ("ok",)
        if not is_sound or copy.execute("PRAGMA foreign_key_check").fetchone():
            raise StorageError("The copy is damaged, so it was not kept: run `barpoint doctor`.")
        return {
            table: copy.execute(f"SELECT count(*) FROM {table}").fetchone()[0]
            for table in ("people", "matches")
        }


def _has_people(file: Path) -> bool:
    with suppress(sqlite3.Error), closing(_reading(file)) as older:
        return bool(older.execute("SELECT 1 FROM people").fetchone())
    return False


def _reading(file: Path) -> sqlite3.Connection:
    return sqlite3.connect(f"{file.as_uri()}?immutable=1", uri=True)


def _replace(file: Path, draft: Path) -> None:
    """The draft reaches the disk first, so that a power cut leaves the old file or the new one."""
    with draft.open("rb+") as written:
        os.fsync(written.fileno())
    draft.replace(file)
