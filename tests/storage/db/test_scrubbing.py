"""After /forget, a name is in none of SQLite's files."""

import sqlite3
from contextlib import closing

import pytest

from storage.db import scrubbing
from tests.process.visiting import Visitor, both_worlds
from tests.support.process import Process, eventually

NAME = "Annabel Quixote"


@pytest.fixture
def backend():
    return "sqlite"


def traces(folder):
    return sum(file.read_bytes().count(NAME.encode()) for file in folder.glob("barpoint.db*"))


async def test_a_running_bot_soon_leaves_the_name_in_no_file(url, tmp_path, rng):
    async with both_worlds() as (world, _), Process(tmp_path, world, DATABASE_URL=url):
        ann = Visitor(world, NAME)
        await ann.send("play")
        await ann.play_on(rng, presses=10)
        assert traces(tmp_path) > 10

        await ann.press("Delete my data", await ann.send("forget"))

        await eventually(lambda: not traces(tmp_path), scrubbing.USUAL_SECONDS / 2)


async def test_a_long_reader_delays_the_scrubbing_and_no_write(database, tmp_path):
    ann = await database.write(lambda tx: tx.people.meet("telegram", "1", NAME, "en"))

    with closing(sqlite3.connect(tmp_path / "barpoint.db")) as reader:
        reader.execute("BEGIN").execute("SELECT * FROM people")
        await database.write(lambda tx: (tx.people.delete(ann.id), database.leave_no_trace()))
        assert traces(tmp_path)

    async def is_gone():
        await database.write(lambda tx: tx.housekeeping.drop_expired(0))
        return not traces(tmp_path)

    await eventually(is_gone, scrubbing.USUAL_SECONDS / 2)
