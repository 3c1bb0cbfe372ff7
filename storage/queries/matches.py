"""Reads and writes matches, and the seed and log of each of their games."""

import json
from collections.abc import Sequence
from dataclasses import dataclass, replace
from functools import lru_cache
from typing import Any
from weakref import WeakValueDictionary

from pydantic import TypeAdapter
from sqlalchemy import (
    BindParameter,
    ColumnElement,
    and_,
    bindparam,
    delete,
    exists,
    insert,
    or_,
    select,
    update,
)

from engine.actions import Action, from_line, to_line
from engine.game import Game, GameRecord
from storage.model.match import Kind, Match
from storage.model.place import Place
from storage.queries.people import person_from
from storage.queries.repository import Conflict, Repository, unindexed
from storage.schema.games import games, matches, people
from storage.schema.live import views

_MATCH = TypeAdapter(Match)
_GAME = TypeAdapter(Game)
_OWN_COLUMNS = ("id", "version", "kind", "number", "played_at", "wake_at")
_NOT_IN_STATE = {*_OWN_COLUMNS, "white", "black", "seed", "start", "log"}

# Saved matches that are still in memory, as one is while a touch board shows it, by id and stored
# state. Not parsing them again at each move saves a page 3 to 6% of its CPU.
_in_use: WeakValueDictionary[tuple[int, str], Match] = WeakValueDictionary()

_white, _black = people.alias("white"), people.alias("black")
_PARTS = matches.c.state, games.c.seed, games.c.start, games.c.log, *matches.c[_OWN_COLUMNS]
_WHOLE = select(_white, _black, *_PARTS).select_from(
    matches.join(games, (games.c.match_id == matches.c.id) & (games.c.number == matches.c.number))
    .outerjoin(_white, _white.c.id == matches.c.white_id)
    .outerjoin(_black, _black.c.id == matches.c.black_id)
)
_BY_ID = _WHOLE.where(matches.c.id == bindparam("match"))
_UPDATE = update(matches).where(
    matches.c.id == bindparam("match"), matches.c.version == bindparam("expected")
)
_EXTEND_LOG = (
    update(games)
    .where(games.c.match_id == bindparam("match"), games.c.number == bindparam("game"))
    .values(log=games.c.log + bindparam("lines"))
)


@dataclass(frozen=True, slots=True)
class StoredGame:
    number: int
    seed: bytes
    record: GameRecord


# Logs repeat the same few thousand lines, so each is parsed once.
_action = lru_cache(maxsize=8192)(from_line)


@lru_cache(maxsize=256)
def _start(stored: str) -> Game:
    return _GAME.validate_json(stored)


def _log(stored: str) -> tuple[Action, ...]:
    return tuple(map(_action, stored.splitlines()))


def _match_from(row: Sequence[Any]) -> Match:
    seat = len(people.c)
    white, black = row[:seat], row[seat : 2 * seat]
    state, seed, start, log, *own = row[2 * seat :]
    beside_state: dict[str, Any] = {
        **dict(zip(_OWN_COLUMNS, own, strict=True)),
        "white": person_from(white) if white[0] else None,
        "black": person_from(black) if black[0] else None,
        "seed": bytes(seed),
        "start": _start(start),
        "log": _log(log),
    }
    if (known := _in_use.get((beside_state["id"], state))) is None:
        return _MATCH.validate_python(json.loads(state) | beside_state)
    differing = {name: new for name, new in beside_state.items() if getattr(known, name) != new}
    return replace(known, **differing) if differing else known


def _changing_columns(match: Match) -> dict[str, object]:
    state = _MATCH.dump_json(match, exclude=_NOT_IN_STATE).decode()
    _in_use[match.id, state] = match
    return {
        "version": match.version,
        "number": match.number,
        "state": state,
        "finished": match.finished,
        "played_at": match.played_at,
        "wake_at": match.wake_at,
    }


def _seats(
    person_id: int | BindParameter[int], *conditions: ColumnElement[bool]
) -> ColumnElement[bool]:
    # The conditions are repeated for each seat, so that each half can use its whole index.
    seats = (matches.c.white_id, matches.c.black_id)
    return or_(*(and_(seat == person_id, *conditions) for seat in seats))


def _shown_in(place: Place) -> ColumnElement[bool]:
    return exists().where(
        views.c.match_id == matches.c.id,
        unindexed(views.c.platform) == place.platform,
        views.c.chat == place.chat,
    )


_UNFINISHED = _WHOLE.where(_seats(bindparam("person"), ~matches.c.finished)).order_by(
    matches.c.played_at.desc()
)
_DUE = (
    select(matches.c.id)
    .where(matches.c.wake_at <= bindparam("now"))
    .order_by(matches.c.wake_at)
    .limit(bindparam("limit"))
)


class Matches(Repository):
    def get(self, match_id: int) -> Match | None:
        row = self._run(_BY_ID, {"match": match_id}).first
        return _match_from(row) if row else None

    def add(self, match: Match) -> None:
        self._connection.execute(
            insert(matches),
            {
                "id": match.id,
                "kind": match.kind,
                "white_id": match.white and match.white.id,
                "black_id": match.black and match.black.id,
                "ended_at": match.played_at if match.finished else None,
                **_changing_columns(match),
            },
        )
        self._add_game(match)

    def update(self, before: Match, after: Match) -> Match:
        """Store the next version, whose log may only have grown.

        Raises Conflict if `before` is no longer the newest.
        """
        after = replace(after, version=before.version + 1)
        values = {"match": before.id, "expected": before.version, **_changing_columns(after)}
        # SQLite rewrites the index entry of any column that is set, even to its old value.
        for indexed in ("finished", "wake_at"):
            if getattr(before, indexed) == values[indexed]:
                del values[indexed]
        if after.finished and not before.finished:
            values["ended_at"] = after.played_at
        if not self._run(_UPDATE, values).changed:
            raise Conflict
        if after.finished != before.finished:  # For the index that `running_in` uses.
            boards = update(views).where(views.c.match_id == after.id)
            self._connection.execute(boards.values(finished=after.finished))
        if after.number != before.number:
            self._add_game(after)
        elif added := after.log[len(before.log) :]:
            lines = "\n" * bool(before.log) + "\n".join(map(to_line, added))
            self._run(_EXTEND_LOG, {"match": after.id, "game": after.number, "lines": lines})
        return after

    def games(self, match_id: int) -> list[StoredGame]:
        query = select(games).where(games.c.match_id == match_id).order_by(games.c.number)
        return [
            StoredGame(row.number, row.seed, GameRecord(_start(row.start), _log(row.log)))
            for row in self._connection.execute(query)
        ]

    def unfinished(self, person_id: int, place: Place | None = None) -> list[Match]:
        """A person's matches, the last played first; with a place, those shown there."""
        query = _UNFINISHED.where(_shown_in(place)) if place else _UNFINISHED
        return self._many(query, _match_from, {"person": person_id})

    def last_played(self, person_id: int, place: Place) -> Match | None:
        """Among the person's unfinished matches here, and the last of those here to end."""
        ended_at = matches.c.ended_at
        here = select(matches.c.played_at, matches.c.id, ended_at).where(_shown_in(place))
        last = here.where(matches.c.finished).order_by(ended_at.desc()).limit(1)
        as_white = self._connection.execute(last.where(matches.c.white_id == person_id)).first()
        if as_white:  # Or someone who is never Black here would have all those matches searched.
            last = last.where(ended_at > as_white.ended_at)
        as_black = self._connection.execute(last.where(matches.c.black_id == person_id)).first()
        running = self._connection.execute(here.where(_seats(person_id, ~matches.c.finished)))
        found = [(row.played_at, row.id) for row in (as_black or as_white, *running) if row]
        return self.get(max(found)[1]) if found else None

    def running_in(self, place: Place, played_since: float, limit: int) -> list[Match]:
        """The unfinished matches whose board everyone in the chat can see."""
        boards = select(views.c.match_id).where(
            views.c.platform == place.platform,
            views.c.chat == place.chat,
            views.c.only_for == "",
            ~views.c.finished,
        )
        query = _WHOLE.where(
            matches.c.id.in_(boards), ~matches.c.finished, matches.c.played_at >= played_since
        )
        rows = self._connection.execute(query.order_by(matches.c.played_at.desc()).limit(limit))
        return [_match_from(row) for row in rows]

    def due(self, now: float, limit: int) -> list[int]:
        return list(self._connection.scalars(_DUE, {"now": now, "limit": limit}))

    def put_off(self, match_id: int, until: float) -> None:
        self._connection.execute(
            update(matches).where(matches.c.id == match_id).values(wake_at=until)
        )

    def erase_traces(self, person_id: int) -> None:
        """Delete a person's matches, except those that an opponent still has a seat in."""
        empty_seat = matches.c.white_id.is_(None) | matches.c.black_id.is_(None)
        theirs_alone = (matches.c.kind != Kind.PEOPLE) | empty_seat
        self._connection.execute(delete(matches).where(_seats(person_id), theirs_alone))
        for side, seat in (("white", matches.c.white_id), ("black", matches.c.black_id)):
            shared = select(matches.c.id).where(seat == person_id)
            own_boards = views.c.match_id.in_(shared) & (views.c.side == side)
            self._connection.execute(delete(views).where(own_boards))

    def _add_game(self, match: Match) -> None:
        self._connection.execute(
            insert(games),
            {
                "match_id": match.id,
                "number": match.number,
                "seed": match.seed,
                "start": _GAME.dump_json(match.start).decode(),
                "log": "\n".join(map(to_line, match.log)),
            },
        )
