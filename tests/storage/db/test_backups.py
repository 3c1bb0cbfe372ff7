"""`barpoint backup`, and the restore steps of docs/operating.md as they stand there."""

import asyncio
import os
import sqlite3
import stat
import subprocess
import sys
from contextlib import closing

import pytest

from storage.database import Database
from storage.db import backup
from storage.db.backup import back_up
from storage.db.connecting import StorageError
from storage.db.copying import copy_database
from tests.fakes.telegram import TelegramWorld
from tests.support.outside import ROOT
from tests.support.pressing import moves
from tests.support.process import eventually
from tests.support.raw_sql import sql
from tests.support.stage import SkippingClock
from tests.upgrade.write_fixture import RELEASES

on_sqlite = pytest.mark.parametrize("backend", ["sqlite"])


def run_documented(words, folder, **variables):
    page = (ROOT / "docs/operating.md").read_text("utf-8")
    (command,) = [line for line in page.splitlines() if words in line and "`" not in line]
    script = f'barpoint() {{ "{sys.executable}" -m bots "$@"; }}; {command}'
    variables |= {"PYTHONPATH": str(ROOT), "PATH": os.defpath, "HOME": str(folder)}
    subprocess.run(["bash", "-c", script], cwd=folder, env=variables, check=True)


def meet(tx, name="Ann"):
    return tx.people.meet("telegram", name, name, "en")


@pytest.fixture
async def good(url, database, tmp_path):
    await database.write(meet)
    back_up(url, file := tmp_path / "good.db")
    return file


async def test_a_backup_of_a_running_bot_restores_its_games(open_stage, backend, request, tmp_path):
    clock = SkippingClock()
    clock.skipped = -3600  # So that the restore need not wait to see whether a bot is running.
    stage = await open_stage(TelegramWorld(), clock=clock)
    ann = stage.player("Ann")
    back_up(stage.url, tmp_path / "backup.db")  # The next has to replace it.
    await ann.prefer(keyboard="quick")
    board = (await ann.send("hotseat")).post
    as_backed_up = board.labels
    # Otherwise the restored bot would handle them again, which the stage would take for an event.
    await eventually(lambda: not sql(stage.url, "SELECT 1 FROM updates"))
    await asyncio.to_thread(run_documented, "barpoint backup", tmp_path, DATABASE_URL=stage.url)
    await ann.press(moves(board)[0])

    await stage.stop()
    if backend == "sqlite":
        run_documented("cp backup.db", tmp_path)
    else:
        stage.url = request.getfixturevalue("postgres").new_database(migrated=False)
        run_documented('"$NEW_URL"', tmp_path, NEW_URL=stage.url)
    await stage.start()

    assert "out of date" in (await ann.press("Undo")).toast
    assert board.labels == as_backed_up
    await ann.press(moves(board)[0])
    assert "Undo" in board.labels
    assert (await stage.player("Bob").send("play")).post.file


async def test_a_backup_is_of_one_moment_however_fast_the_writes_come(url, database, tmp_path):
    def join(tx, name):
        tx.communities.add_member("club", meet(tx, name).id)

    await database.write(lambda tx: (tx.communities.for_update("club"), join(tx, "first")))
    copying = asyncio.create_task(asyncio.to_thread(back_up, url, tmp_path / "a ?#%.db"))
    written = 0
    while not copying.done():
        await database.write(lambda tx, name=str(written): join(tx, name))
        written += 1

    with closing(sqlite3.connect(tmp_path / "a ?#%.db")) as copy:
        (members,) = copy.execute("SELECT count(*) FROM members").fetchone()
    assert written > 0
    assert copying.result()["people"] == members


def test_a_backup_and_a_new_database_are_for_their_owners_eyes(good, tmp_path):
    with closing(Database(f"sqlite:///{tmp_path}/new.db")) as new:
        new.migrate()

    assert {stat.S_IMODE(file.stat().st_mode) for file in (good, tmp_path / "new.db")} == {0o600}


@pytest.mark.parametrize("fault", ["empty", "absent", "damaged", "disk full"])
def test_a_good_file_is_never_replaced_by_a_bad_one(good, url, tmp_path, monkeypatch, fault):
    before, write = (good.read_bytes(), set(tmp_path.iterdir())), backup._write

    def spoilt(source, revision, draft):
        write(source, revision, draft)
        if fault == "disk full":
            raise OSError(28, "No space left on device")
        draft.write_bytes(draft.read_bytes()[:-4096] + b"?" * 4096)

    if fault == "empty":
        sql(url, "DELETE FROM people")
    elif fault == "absent":
        url = f"sqlite:///{tmp_path}/typo.db"
    else:
        monkeypatch.setattr(backup, "_write", spoilt)
    with pytest.raises(StorageError, match=r"empty|nothing to copy|damaged|malformed|No space"):
        back_up(url, good)

    assert (good.read_bytes(), set(tmp_path.iterdir())) == before


@on_sqlite
@pytest.mark.parametrize(
    ("name", "words"),
    [
        ("barpoint.db", "in use"),
        ("barpoint.db-wal", "in use"),
        (".env", "is not a backup"),
        ("recipes.db", "is not a backup"),
        (".", "Is a directory"),
        ("no/folder.db", "No such file"),
    ],
)
def test_a_name_that_is_not_a_backups_is_refused(url, tmp_path, name, words):
    (tmp_path / ".env").write_text("TELEGRAM_TOKEN=")
    sql(f"sqlite:///{tmp_path}/recipes.db", "CREATE TABLE recipes (name)")

    with pytest.raises(StorageError, match=words):
        back_up(url, tmp_path / name)

    assert (tmp_path / ".env").read_text() == "TELEGRAM_TOKEN="


def test_an_earlier_releases_database_is_backed_up_unmigrated(backend, request, tmp_path):
    with closing(sqlite3.connect(tmp_path / "old.db")) as connection:
        connection.executescript((RELEASES / "0.2.0.sql").read_text("utf-8"))
    old = url = f"sqlite:///{tmp_path}/old.db"
    if backend == "postgres":
        url = request.getfixturevalue("postgres").new_database(migrated=False)
        with pytest.MonkeyPatch.context() as patch:
            patch.setattr("storage.db.copying.upgrade", lambda _: None)
            copy_database(old, url)

    back_up(url, tmp_path / "copy.db")

    for (table,) in sql(old, "SELECT name FROM sqlite_master WHERE type = 'table'"):
        if table != "sqlite_sequence":
            rows = (
                sql(each, f"SELECT * FROM {table}")
                for each in (old, f"sqlite:///{tmp_path}/copy.db")
            )
            original, copied = (sorted(map(repr, each)) for each in rows)
            assert copied == original, table
