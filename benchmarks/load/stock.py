"""Fills a database with old games: copies of one that was stored in the usual way."""

from collections.abc import Sequence
from contextlib import closing
from dataclasses import replace
from unittest.mock import Mock

from sqlalchemy import delete, insert, select

from bots.core.match.turns import act, new_match
from bots.core.match.writer import MatchWriter
from bots.core.runtime.clock import Clock
from engine.levels import Level
from engine.position import Side
from engine.selfplay import play_game
from storage import schema
from storage.database import Database, Transaction
from storage.model.match import Kind
from storage.model.place import Place
from storage.queries.views import Seating
from tests.fakes.world import Person
from tests.support.raw_sql import connected

GAMES_EACH = 20
SEATS = dict.fromkeys(Side, Level.MEDIUM)
_TABLES = (schema.games.matches, schema.games.games, schema.live.views, schema.games.game_results)


async def stock(url: str, people: Sequence[Person]) -> None:
    """Give each of these people on Telegram GAMES_EACH finished games."""
    with closing(Database(url)) as database:
        database.migrate()
        writer = MatchWriter(database, Clock())
        writer.consequences = Mock()  # Nothing is to be shown.
        await database.write(lambda tx: _store_one(tx, writer))
        ids = await database.write(
            lambda tx: [tx.people.meet("telegram", p.id, p.name, p.language).id for p in people]
        )
    with connected(url) as connection:
        connection.exec_driver_sql("BEGIN")
        rows = [connection.execute(select(table)).one()._asdict() for table in _TABLES]
        for table in reversed(_TABLES):
            connection.execute(delete(table))
        for game in range(GAMES_EACH):
            copies = [
                _copy(rows, game * len(people) + number + 1, person_id, person.id)
                for number, (person_id, person) in enumerate(zip(ids, people, strict=True))
            ]
            for table, values in zip(_TABLES, zip(*copies, strict=True), strict=True):
                connection.execute(insert(table), values)


def _store_one(tx: Transaction, writer: MatchWriter) -> None:
    record = next(
        record
        for number in range(100)
        if len((record := play_game(SEATS, f"stock {number}")).actions) >= 100
    )
    match = new_match(Kind.COMPUTER, record.start, tx.people.meet("telegram", "0", "Old", ""))
    after = match = replace(match, level=Level.MEDIUM)
    tx.matches.add(match)
    tx.views.add(match.id, Seating(Place("telegram", "0", private=True), Side.WHITE), 0)
    for action in record.actions:
        after = act(after, action)
    writer.save(tx, match, after)


def _copy(rows: list[dict], number: int, person_id: int, chat: str) -> tuple[dict, ...]:
    match, game, view, result = rows
    match_id = number * 0x9E3779B97F4B % 2**48  # Scattered, as real ids are.
    shown = {"id": number, "chat": chat, "message": f"9{number}", "owed_since": None}
    return (
        match | {"id": match_id, "white_id": person_id},
        game | {"match_id": match_id},
        view | {"match_id": match_id} | shown,
        result | {"match_id": match_id, "person_id": person_id},
    )
