import sqlite3
import time
from contextlib import closing, nullcontext
from types import SimpleNamespace

import pytest

from bots.cli import main
from storage.database import Database
from storage.db import copying
from storage.db.connecting import StorageError
from storage.db.copying import copy_database
from storage.db.inspecting import condition_of
from storage.schema import metadata
from tests.fakes.telegram import TelegramWorld
from tests.support.postgres import pooler
from tests.support.pressing import moves
from tests.support.raw_sql import sql
from tests.upgrade.write_fixture import RELEASES

from_sqlite = pytest.mark.parametrize("backend", ["sqlite"])


@pytest.fixture(autouse=True)
def short_wait_for_a_heartbeat(monkeypatch):
    monkeypatch.setattr(copying, "HEARTBEAT_WITHIN", 0.1)


@pytest.fixture
def other_url(backend, postgres, tmp_path):
    """A blank database of the other kind."""
    if backend == "sqlite":
        return postgres.new_database(migrated=False)
    return f"sqlite:///{tmp_path}/copy.db"


async def meet(url, *names):
    with closing(Database(url)) as database:
        return await database.write(
            lambda tx: [tx.people.meet("telegram", name, name, "en").id for name in names]
        )


async def test_a_game_goes_on_in_the_copy(open_stage, other_url, monkeypatch, capsys, tmp_path):
    stage = await open_stage(TelegramWorld())
    ann = stage.player("王 Ann")
    await ann.prefer(keyboard="quick")
    board = (await ann.send("hotseat")).post
    await ann.press(moves(board)[0])
    before = await stage.match(board)
    await stage.stop()
    monkeypatch.chdir(tmp_path)
    monkeypatch.setenv("DATABASE_URL", stage.url)

    status, stage.url = main(["copy-database", other_url]), other_url
    await stage.start()

    printed = capsys.readouterr()
    assert (status, await stage.match(board)) == (0, before)
    assert {line.split()[1] for line in printed.out.splitlines()[:-1]} == metadata.tables.keys()
    await ann.press("Undo")
    assert "Undo" not in board.labels
    assert (await stage.player("Bob").send("play")).post.file


async def test_the_id_of_someone_forgotten_is_not_given_out_again(url, other_url, monkeypatch):
    monkeypatch.setattr(copying, "_BATCH", 2)
    *_, last = await meet(url, *"abcdef")
    sql(url, "DELETE FROM people WHERE id = :id", id=last)

    assert copy_database(url, other_url)["people"] == 5
    assert await meet(other_url, "new") == [last + 1]


@from_sqlite
def test_an_earlier_releases_file_is_left_as_it_is_and_its_copy_migrated(other_url, tmp_path):
    file = tmp_path / "old.db"
    with closing(sqlite3.connect(file)) as connection:
        connection.executescript((RELEASES / "0.1.0.sql").read_text("utf-8"))
    before, games = file.read_bytes(), "SELECT * FROM games ORDER BY match_id, number"

    copy_database(f"sqlite:///{file}", other_url)

    assert file.read_bytes() == before
    assert condition_of(other_url).is_current
    assert sql(other_url, games) == sql(f"sqlite:///{file}", games) != []


@from_sqlite
async def test_a_migrated_target_will_do_but_not_one_that_holds_data(url, postgres):
    await meet(url, "Ann")
    target = postgres.new_database()
    copy_database(url, target)

    with pytest.raises(StorageError, match="already holds data"):
        copy_database(url, target)

    assert sql(target, "SELECT name FROM people") == [("Ann",)]


@from_sqlite
async def test_a_copy_that_differs_from_its_source_is_not_kept(url, postgres):
    await meet(url, "Ann")
    target = postgres.new_database()
    body = "BEGIN NEW.name = 'Anne'; RETURN NEW; END"
    sql(target, f"CREATE FUNCTION garble() RETURNS trigger LANGUAGE plpgsql AS $${body}$$")
    sql(target, "CREATE TRIGGER g BEFORE INSERT ON people FOR EACH ROW EXECUTE FUNCTION garble()")

    with pytest.raises(StorageError, match="`people` differs"):
        copy_database(url, target)

    assert sql(target, "SELECT name FROM people") == []


@from_sqlite
async def test_a_row_that_the_target_refuses_leaves_it_blank(url, other_url):
    await meet(url, "a NUL \0 in a name")

    with pytest.raises(StorageError, match="Nothing was copied"):
        copy_database(url, other_url)

    assert condition_of(other_url).is_blank


@from_sqlite
@pytest.mark.parametrize("pooled", [False, True])
def test_floats_are_whole_where_the_server_would_round_them(url, postgres, tmp_path, pooled):
    sql(url, "INSERT INTO uptime VALUES ('telegram', :beat, 0)", beat=(beat := 1e9 + 1 / 3))
    target, back = postgres.new_database(migrated=False), f"sqlite:///{tmp_path}/back.db"
    sql(target, f"ALTER DATABASE {target.rpartition('/')[2]} SET extra_float_digits = 0")

    with pooler(postgres, target) if pooled else nullcontext(target) as address:
        copy_database(url, address)
        copy_database(address, back)

    assert sql(back, "SELECT beat_at FROM uptime") == [(beat,)]


def test_a_source_that_a_bot_is_using_is_refused(url, other_url, monkeypatch):
    sql(url, "INSERT INTO uptime VALUES ('telegram', :now, 0)", now=time.time())
    monkeypatch.setattr(copying, "HEARTBEAT_WITHIN", 60)
    beat = "UPDATE uptime SET beat_at = beat_at + 4"
    clock = SimpleNamespace(time=time.time, sleep=lambda _: sql(url, beat))
    monkeypatch.setattr(copying, "time", clock)

    with pytest.raises(StorageError, match="stop it first"):
        copy_database(url, other_url)

    assert condition_of(other_url).is_blank


def test_a_source_that_is_not_there_is_not_made(tmp_path):
    with pytest.raises(StorageError, match="nothing to copy"):
        copy_database(f"sqlite:///{tmp_path}/typo.db", f"sqlite:///{tmp_path}/copy.db")

    assert list(tmp_path.iterdir()) == []


def test_a_bad_target_is_not_blamed_on_database_url(sqlite_url):
    with pytest.raises(StorageError, match=r"^The target must be"):
        copy_database(sqlite_url, "games.db")
