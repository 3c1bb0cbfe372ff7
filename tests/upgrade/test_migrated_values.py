"""Values that a migration moves must arrive unchanged."""

import json
import sqlite3
from contextlib import closing
from dataclasses import fields

import pytest
from pydantic import TypeAdapter

from storage.database import Database
from storage.model.match import Match
from tests.upgrade.test_upgrade import restored
from tests.upgrade.write_fixture import RELEASES

RELEASE = RELEASES / "0.2.0.sql"
PLACE = {"platform": "telegram", "chat": "7", "private": True, "thread": "", "server": ""}
ALERT = {"place": PLACE | {"can_post": True, "takes_uploads": True}, "message": "9"}
WAIT = {"side": "black", "since": 5.0, "stage": 1, "unreachable": True, "left_page_at": 3.0}
# Each field as release 0.2.0 stored it, with a value that is not its default.
GROUPED = {
    "clocks": {
        "waits": [WAIT | {"alert": ALERT}],
        "excused": ["white"],
        "time_spent": {"white": 4.5},
        "reserve_used": {"black": 30.0},
        "alerted_group_at": 99.0,
    },
    "presence": {
        name: ["black"]
        for name in ("reached", "had_private_board", "on_page", "touching", "admins")
    },
    "privacy": {"strangers": True, "named_by_handle": ["white"]},
    "ending": {
        "closure": "conceded",
        "forfeited_by": "white",
        "called_off_by": "black",
        "ratings": {"white": [1500.0, 1490.0]},
        "suggested": "hard",
        "rematched": True,
        "rematch_id": 12,
    },
}


@pytest.fixture
def old():
    with closing(sqlite3.connect(":memory:")) as connection:
        connection.executescript(RELEASE.read_text("utf-8"))
        yield connection


async def migrated(old, tmp_path, read):
    script = tmp_path / "old.sql"
    script.write_text("\n".join(old.iterdump()), "utf-8")
    with closing(Database(restored(script, tmp_path / "old.db"))) as database:
        return await database.read(read)


async def test_every_field_of_a_stored_match_finds_its_group(old, tmp_path):
    match_id, stored = old.execute("SELECT id, state FROM matches").fetchone()
    state = json.loads(stored)
    moved = {name: value for group in GROUPED.values() for name, value in group.items()}
    assert state.keys() - {each.name for each in fields(Match)} == moved.keys()
    old.execute("UPDATE matches SET state = ? WHERE id = ?", (json.dumps(state | moved), match_id))

    match = await migrated(old, tmp_path, lambda tx: tx.matches.get(match_id))

    read = TypeAdapter(Match).dump_python(match, mode="json", exclude={"seed"})
    for group, values in GROUPED.items():
        assert {name: read[group][name] for name in values} == values


async def test_cards_keep_their_messages(old, tmp_path):
    columns = "topic, tournament_id, person_id, message"
    cards = set(old.execute(f"SELECT {columns} FROM notices WHERE topic != 'news'"))
    for person_id, details in old.execute("SELECT person_id, details FROM seeks"):
        seek = json.loads(details)
        cards.add(("seek", seek["id"], person_id, seek["message"]))

    found = await migrated(
        old,
        tmp_path,
        lambda tx: [
            each for topic, subject, *_ in cards for each in tx.notices.about(topic, subject)
        ],
    )

    assert {card[0] for card in cards} == {"card", "player", "seek"}
    assert {(each.topic, each.subject, each.person_id, each.message) for each in found} == cards
