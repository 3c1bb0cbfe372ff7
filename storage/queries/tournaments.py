"""Reads and writes tournaments, with their entrants and pairings."""

import json
from collections.abc import Callable, Mapping
from dataclasses import fields, replace
from typing import Any, TypeVar

from pydantic import TypeAdapter
from sqlalchemy import Table, bindparam, delete, func, insert, select, update

from storage.model.place import Place
from storage.model.tournament import Decision, Entrant, Format, Pairing, Tournament
from storage.queries.people import person_from
from storage.queries.repository import Repository
from storage.schema import matches, people
from storage.schema.clubs import entrants, pairings, tournaments

Key = TypeVar("Key")
Value = TypeVar("Value")

_TOURNAMENT = TypeAdapter(Tournament)
_NOT_IN_STATE = {"id", "organiser", "entrants", "pairings"}
_PAIRING_FIELDS = [each.name for each in fields(Pairing)]
_DECISION = _PAIRING_FIELDS.index("decision")
_ENTRANT_FIELDS = [each.name for each in fields(Entrant) if each.name != "person"]


def changed(before: Mapping[Key, Value], after: Mapping[Key, Value]) -> dict[Key, Value]:
    """The entries that are new or different."""
    return {
        key: value
        for key, value in after.items()
        if (old := before.get(key)) is not value and old != value
    }


def _pairing_row(pairing: Pairing) -> dict[str, Any]:
    return {name: getattr(pairing, name) for name in _PAIRING_FIELDS}


def _entrant_row(entrant: Entrant) -> dict[str, Any]:
    row = {name: getattr(entrant, name) for name in _ENTRANT_FIELDS}
    return row | {"person_id": entrant.person and entrant.person.id}


def _own_columns(tournament: Tournament) -> dict[str, object]:
    champion = tournament.person(tournament.champion)
    return {
        "chat": tournament.place.chat,
        "state": _TOURNAMENT.dump_json(tournament, exclude=_NOT_IN_STATE).decode(),
        "champion_id": champion and champion.id,
    }


class Tournaments(Repository):
    def add(self, tournament: Tournament, wake_at: float | None) -> None:
        organiser = tournament.organiser
        values = {
            "id": tournament.id,
            "platform": tournament.place.platform,
            "organiser_id": organiser and organiser.id,
            "wake_at": wake_at,
        }
        self._connection.execute(insert(tournaments), values | _own_columns(tournament))

    def get(self, tournament_id: int, seen_by: int | None = None) -> Tournament | None:
        """A running league `seen_by` a person has only their pairings, of up to 8,128."""
        row = self._connection.execute(
            select(people, tournaments.c.state)
            .outerjoin_from(tournaments, people, people.c.id == tournaments.c.organiser_id)
            .where(tournaments.c.id == tournament_id)
        ).first()
        if row is None:
            return None
        found = _TOURNAMENT.validate_python({**json.loads(row.state), "id": tournament_id})
        narrowed = found.format is Format.LEAGUE and not found.ended
        # Pairings before entrants: a start between two queries then leaves no pairing seatless.
        return replace(
            found,
            organiser=person_from(row) if row.id else None,
            pairings=self._pairings(tournament_id, seen_by if narrowed else None),
            entrants=self._entrants(tournament_id),
        )

    def lock(self, tournament_id: int) -> Tournament | None:
        """Read it afresh, and keep other writers off it until the transaction ends."""
        query = select(tournaments.c.id).where(tournaments.c.id == tournament_id)
        self._connection.execute(query.with_for_update(key_share=True))
        return self.get(tournament_id)

    def update(
        self, before: Tournament, after: Tournament, now: float, wake_at: float | None
    ) -> None:
        """`before` must have come from `lock`."""
        values = _own_columns(after) | {"wake_at": wake_at}
        if after.ended and not before.ended:
            values["ended_at"] = now
        this = tournaments.c.id == after.id
        self._connection.execute(update(tournaments).where(this).values(values))
        if gone := before.entrants.keys() - after.entrants.keys():
            theirs = (entrants.c.tournament_id == after.id) & entrants.c.number.in_(gone)
            self._connection.execute(delete(entrants).where(theirs))
        self._write(entrants, after.id, before.entrants, after.entrants, _entrant_row)
        self._write(pairings, after.id, before.pairings, after.pairings, _pairing_row)

    def under_way(self, place: Place) -> list[int]:
        query = select(tournaments.c.id).where(
            tournaments.c.platform == place.platform,
            tournaments.c.chat == place.chat,
            tournaments.c.ended_at.is_(None),
        )
        return list(self._connection.scalars(query.order_by(tournaments.c.id)))

    def entered_by(self, person_id: int, *, ended_too: bool = False) -> list[int]:
        query = select(tournaments.c.id).join(entrants).where(entrants.c.person_id == person_id)
        if not ended_too:
            query = query.where(tournaments.c.ended_at.is_(None))
        return list(self._connection.scalars(query.order_by(tournaments.c.id)))

    def organised_by(self, person_id: int) -> list[int]:
        query = select(tournaments.c.id).where(tournaments.c.organiser_id == person_id)
        return list(self._connection.scalars(query))

    def due(self, now: float, platforms: list[str], limit: int) -> list[int]:
        query = select(tournaments.c.id).where(
            tournaments.c.wake_at <= now, tournaments.c.platform.in_(platforms)
        )
        return list(self._connection.scalars(query.order_by(tournaments.c.wake_at).limit(limit)))

    def stalled_matches(self, limit: int) -> list[int]:
        """Tournament matches in which no clock is left to run."""
        query = (
            select(matches.c.id)
            .join_from(pairings, matches, matches.c.id == pairings.c.match_id)
            .where(pairings.c.decision.is_(None), pairings.c.match_id.is_not(None))
            .where(~matches.c.finished, matches.c.wake_at.is_(None))
        )
        return list(self._connection.scalars(query.limit(limit)))

    def won_by(self, person_id: int) -> int:
        query = select(func.count()).where(tournaments.c.champion_id == person_id)
        return self._connection.execute(query).scalar_one()

    def move_chat(self, place: Place, chat: str) -> None:
        for tournament_id in self.under_way(place):
            if tournament := self.lock(tournament_id):
                moved = replace(tournament, place=replace(tournament.place, chat=chat))
                statement = update(tournaments).where(tournaments.c.id == tournament_id)
                self._connection.execute(statement.values(_own_columns(moved)))

    def _entrants(self, tournament_id: int) -> dict[int, Entrant]:
        rows = self._connection.execute(
            select(people, *entrants.c[tuple(_ENTRANT_FIELDS)])
            .outerjoin_from(entrants, people)
            .where(entrants.c.tournament_id == tournament_id)
            .order_by(entrants.c.number)
        )
        found = {}
        for row in rows:
            number, *rest = row[len(people.c) :]
            found[number] = Entrant(number, person_from(row) if row.id else None, *rest)
        return found

    def _pairings(
        self, tournament_id: int, person_id: int | None
    ) -> dict[tuple[int, int], Pairing]:
        query = select(*pairings.c[tuple(_PAIRING_FIELDS)]).where(
            pairings.c.tournament_id == tournament_id
        )
        if person_id:
            theirs = select(entrants.c.number).where(
                entrants.c.tournament_id == tournament_id, entrants.c.person_id == person_id
            )
            query = query.where(pairings.c.first.in_(theirs) | pairings.c.second.in_(theirs))
        rows = self._connection.execute(query.order_by(pairings.c.round, pairings.c.slot))
        found = {}
        for row in rows:
            values = list(row)
            if stored := values[_DECISION]:
                values[_DECISION] = Decision(stored)
            found[values[0], values[1]] = Pairing(*values)
        return found

    def _write(
        self,
        table: Table,
        tournament_id: int,
        old: Mapping[Key, Value],
        new: Mapping[Key, Value],
        row_of: Callable[[Value], dict[str, Any]],
    ) -> None:
        keys = [column.name for column in table.primary_key]
        added, altered = [], []
        for key, value in changed(old, new).items():
            row = row_of(value) | {"tournament_id": tournament_id}
            if key in old:
                altered.append({f"_{name}": row.pop(name) for name in keys} | row)
            else:
                added.append(row)
        if added:
            self._connection.execute(insert(table), added)
        if altered:
            this = (table.c[name] == bindparam(f"_{name}") for name in keys)
            self._connection.execute(update(table).where(*this), altered)
