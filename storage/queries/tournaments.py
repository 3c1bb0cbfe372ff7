"""Reads and writes tournaments, with their entrants and pairings."""

import json
from collections import Counter
from collections.abc import Callable, Collection, Mapping
from dataclasses import asdict, fields, replace
from functools import lru_cache
from typing import Any, TypeVar

from pydantic import TypeAdapter
from sqlalchemy import Table, bindparam, delete, func, insert, select, update

from storage.model.place import Place
from storage.model.tournament import Decision, Entrant, Format, Pairing, Report, Tournament
from storage.queries.people import person_from
from storage.queries.repository import Repository, unindexed
from storage.schema.clubs import entrants, pairings, tournaments
from storage.schema.games import matches, people

Key = TypeVar("Key")
Value = TypeVar("Value")

_TOURNAMENT = TypeAdapter(Tournament)
_COLUMNS = "id", "version", "wake_at", "ended_at", "season", "code"
_NOT_IN_STATE = {*_COLUMNS, "organiser", "entrants", "applicants", "pairings", "whole"}
_PAIRING_FIELDS = [each.name for each in fields(Pairing)]
_DECISION = _PAIRING_FIELDS.index("decision")
_ENTRANT_FIELDS = [each.name for each in fields(Entrant) if each.name not in ("person", "namesake")]
_NAME, _AFTER_PERSON = people.c.keys().index("name"), len(people.c)

_THIS = tournaments.c.id == bindparam("tournament")
_LOCK = select(tournaments.c.version).where(_THIS).with_for_update(key_share=True)
_HEAD = (
    select(people, tournaments.c.state, *tournaments.c[_COLUMNS])
    .outerjoin_from(tournaments, people, people.c.id == tournaments.c.organiser_id)
    .where(_THIS)
)
_ENTRANTS = (
    select(people, entrants.c.applying, *entrants.c[tuple(_ENTRANT_FIELDS)])
    .outerjoin_from(entrants, people)
    .where(entrants.c.tournament_id == bindparam("tournament"))
    .order_by(entrants.c.number)
)
_PAIRINGS = select(*pairings.c[tuple(_PAIRING_FIELDS)]).where(
    pairings.c.tournament_id == bindparam("tournament")
)
_DIVISION = _PAIRINGS.where(pairings.c.round == bindparam("number"))
_BY_SEAT = [_PAIRINGS.where(seat == bindparam("number")) for seat in pairings.c["first", "second"]]


def changed(before: Mapping[Key, Value], after: Mapping[Key, Value]) -> dict[Key, Value]:
    """The entries that are new or different."""
    if before is after:
        return {}
    return {
        key: value
        for key, value in after.items()
        if (old := before.get(key)) is not value and old != value
    }


def _pairing_row(pairing: Pairing) -> dict[str, Any]:
    report = pairing.report and json.dumps(asdict(pairing.report))
    return {name: getattr(pairing, name) for name in _PAIRING_FIELDS} | {"report": report}


def _entries(tournament: Tournament) -> dict[int, tuple[Entrant, bool]]:
    """Each row of the entrants' table, with whether its person is only applying."""
    admitted = {number: (entrant, False) for number, entrant in tournament.entrants.items()}
    return admitted | {number: (each, True) for number, each in tournament.applicants.items()}


@lru_cache(maxsize=512)
def _entrant_from(row: tuple[Any, ...], namesake: bool) -> Entrant:
    """Remembered by the row's whole content, as most of a big event's rows are read unchanged."""
    number, *rest = row[_AFTER_PERSON + 1 :]
    return replace(Entrant(number, person_from(row) if row[0] else None, *rest), namesake=namesake)


def _entrant_row(entry: tuple[Entrant, bool]) -> dict[str, Any]:
    entrant, applying = entry
    row = {name: getattr(entrant, name) for name in _ENTRANT_FIELDS}
    return row | {"person_id": entrant.person and entrant.person.id, "applying": applying}


def _own_columns(tournament: Tournament) -> dict[str, object]:
    champion = tournament.person(tournament.champion)
    return {name: getattr(tournament, name) for name in _COLUMNS if name != "id"} | {
        "chat": tournament.place.chat,
        "community": tournament.place.community,
        "state": _TOURNAMENT.dump_json(tournament, exclude=_NOT_IN_STATE).decode(),
        "champion_id": champion and champion.id,
    }


class Tournaments(Repository):
    def add(self, tournament: Tournament) -> None:
        organiser = tournament.organiser
        values = {
            "id": tournament.id,
            "platform": tournament.place.platform,
            "organiser_id": organiser and organiser.id,
        }
        self._connection.execute(insert(tournaments), values | _own_columns(tournament))

    def head(self, tournament_id: int) -> Tournament | None:
        """Its terms and its state, with no entrants or pairings."""
        row = self._connection.execute(_HEAD, {"tournament": tournament_id}).first()
        if row is None:
            return None
        state, *columns = row[_AFTER_PERSON:]
        values = json.loads(state) | dict(zip(_COLUMNS, columns, strict=True))
        organiser = person_from(row) if row[0] else None
        return replace(_TOURNAMENT.validate_python(values), organiser=organiser, whole=False)

    def get(self, tournament_id: int, around: Collection[int] | None = None) -> Tournament | None:
        """`around` has the ids of the people whose pairings are needed, so as to read no more.

        That gives their divisions' pairings in a league, and their own in a Swiss. A knockout has
        few pairings, which depend on each other, so it is read whole for anyone.
        """
        # Outside a transaction, a save can come between these queries. Then we read again.
        while found := self.head(tournament_id):
            found = self._with_entrants(found)
            whole = around is None or bool(around and found.format is Format.KNOCKOUT)
            read = self._pairings(found, None if whole else around)
            version = select(tournaments.c.version).where(tournaments.c.id == tournament_id)
            if self._connection.scalar(version) == found.version:
                return replace(found, pairings=read, whole=whole)
        return None

    def lock(self, tournament_id: int, around: Collection[int] | None = None) -> Tournament | None:
        """Read it afresh, and keep other writers off it until the transaction ends."""
        self._connection.execute(_LOCK, {"tournament": tournament_id})
        return self.get(tournament_id, around)

    def lock_if_unchanged(self, tournament: Tournament) -> bool:
        """For a tournament that was read before this transaction began."""
        version = self._connection.scalar(_LOCK, {"tournament": tournament.id})
        return bool(version == tournament.version)

    def update(self, before: Tournament, after: Tournament) -> Tournament:
        """Write what differs. `before` must be locked."""
        after = replace(after, version=before.version + 1)
        this = tournaments.c.id == after.id
        self._connection.execute(update(tournaments).where(this), _own_columns(after))
        self._write(entrants, after.id, _entries(before), _entries(after), _entrant_row)
        self._write(pairings, after.id, before.pairings, after.pairings, _pairing_row)
        return after

    def has_undecided(self, tournament_id: int) -> bool:
        query = select(pairings.c.slot).where(
            pairings.c.tournament_id == tournament_id, pairings.c.decision.is_(None)
        )
        return self._connection.scalar(query.limit(1)) is not None

    def under_way(self, community: str) -> list[Tournament]:
        """Their heads, the oldest first."""
        query = select(tournaments.c.id).where(
            tournaments.c.community == community, tournaments.c.ended_at.is_(None)
        )
        found = filter(None, map(self.head, self._connection.scalars(query).all()))
        return sorted(found, key=lambda tournament: tournament.opened_at)

    def with_code(self, code: str) -> int | None:
        """A series keeps one code, which its newest tournament holds."""
        query = select(tournaments.c.id).where(tournaments.c.code == code)
        return self._connection.scalars(query).first()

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
            tournaments.c.wake_at <= now, unindexed(tournaments.c.platform).in_(platforms)
        )
        return list(self._connection.scalars(query.order_by(tournaments.c.wake_at).limit(limit)))

    def stalled_matches(self, limit: int) -> list[int]:
        """Tournament matches in which no clock is left to run."""
        stalled = select(matches.c.id).where(
            matches.c.id == pairings.c.match_id, ~matches.c.finished, matches.c.wake_at.is_(None)
        )
        query = select(pairings.c.match_id).where(
            pairings.c.decision.is_(None),
            pairings.c.match_id.is_not(None),
            stalled.scalar_subquery().is_not(None),
        )
        return list(self._connection.scalars(query.limit(limit)))

    def won_by(self, person_id: int) -> int:
        query = select(func.count()).where(tournaments.c.champion_id == person_id)
        return self._connection.execute(query).scalar_one()

    def move_chat(self, place: Place, chat: str) -> None:
        query = select(tournaments.c.id).where(
            tournaments.c.platform == place.platform, tournaments.c.chat == place.chat
        )
        once = query.execution_options(bounded_by="a chat moves only once")
        for tournament_id in self._connection.scalars(once).all():
            if tournament := self.lock(tournament_id, around=()):
                moved = replace(tournament, place=replace(tournament.place, chat=chat))
                self.update(tournament, moved)

    def _with_entrants(self, tournament: Tournament) -> Tournament:
        rows = self._connection.execute(_ENTRANTS, {"tournament": tournament.id}).all()
        names = Counter((row[_NAME] or "").casefold() for row in rows)
        admitted: dict[int, Entrant] = {}
        applicants: dict[int, Entrant] = {}
        for row in rows:
            entrant = _entrant_from(tuple(row), names[(row[_NAME] or "").casefold()] > 1)
            (applicants if row[_AFTER_PERSON] else admitted)[entrant.number] = entrant
        return replace(tournament, entrants=admitted, applicants=applicants)

    def _pairings(
        self, tournament: Tournament, around: Collection[int] | None
    ) -> dict[tuple[int, int], Pairing]:
        theirs = list(filter(None, map(tournament.entrant_of, around or ())))
        if around is None:
            queries = [(_PAIRINGS, 0)]
        elif tournament.has_divisions:
            queries = [(_DIVISION, number) for number in {each.division for each in theirs}]
        else:
            queries = [(query, each.number) for each in theirs for query in _BY_SEAT]
        found = {}
        for query, number in queries:
            for row in self._connection.execute(
                query, {"tournament": tournament.id, "number": number}
            ).all():
                values = list(row)
                values[_DECISION] = values[_DECISION] and Decision(values[_DECISION])
                values[-1] = values[-1] and Report(**json.loads(values[-1]))
                found[values[0], values[1]] = Pairing(*values)
        return dict(sorted(found.items()))

    def _write(
        self,
        table: Table,
        tournament_id: int,
        old: Mapping[Any, Value],
        new: Mapping[Any, Value],
        row_of: Callable[[Value], dict[str, Any]],
    ) -> None:
        keys = [column.name for column in table.primary_key]
        this = [table.c[name] == bindparam(f"_{name}") for name in keys]

        def keyed(value: Value) -> dict[str, Any]:
            row = row_of(value) | {"tournament_id": tournament_id}
            return {f"_{name}": row.pop(name) for name in keys} | row

        differing = changed(old, new)
        if gone := [keyed(old[key]) for key in old.keys() - new.keys()]:
            self._connection.execute(delete(table).where(*this), gone)
        if altered := [keyed(value) for key, value in differing.items() if key in old]:
            self._connection.execute(update(table).where(*this), altered)
        if added := [value for key, value in differing.items() if key not in old]:
            rows = [row_of(value) | {"tournament_id": tournament_id} for value in added]
            # Half of a league's new cells are empty, and the time goes by the cell.
            filled = [name for name in rows[0] if any(row[name] is not None for row in rows)]
            self._connection.execute(insert(table), [{n: row[n] for n in filled} for row in rows])
