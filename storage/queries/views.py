"""The messages that show a match, and which of them are behind it."""

from collections.abc import Collection, Sequence
from dataclasses import dataclass, fields
from typing import Any

from sqlalchemy import (
    Boolean,
    ColumnElement,
    bindparam,
    case,
    delete,
    func,
    insert,
    select,
    update,
)

from engine.position import Side
from storage.model.person import Person
from storage.model.place import Place
from storage.queries.people import person_from
from storage.queries.repository import Conflict, Repository
from storage.schema import matches, people, views


@dataclass(frozen=True, slots=True)
class Seating:
    """Where a board is wanted, and for whom. With no `side` it is shared by both."""

    place: Place
    side: Side | None = None
    only_for: str = ""  # The one account that may see it.
    event: str = ""  # The command or press that its first message answers.
    message: str = ""  # A message of ours to turn into the board.
    watcher_id: int | None = None  # An onlooker, whose board no player ever waits for.


@dataclass(frozen=True, slots=True)
class View:
    """One message in one chat. `wanted` rises with each change that it has to show."""

    id: int
    match_id: int
    place: Place
    side: Side | None
    only_for: str = ""
    event: str = ""
    message: str = ""
    retired: str = ""  # The message that it last replaced.
    fingerprint: str = ""  # Of what the message shows, so that no edit repeats it.
    wanted: int = 0
    turn_shown: int = -1
    dormant: bool = False  # The chat cannot be reached; nothing is tried until someone acts there.
    owed_since: float | None = None
    watcher_id: int | None = None

    @property
    def personal(self) -> bool:
        """Whether only its own player can see it."""
        return self.side is not None and (self.place.one_reader or bool(self.only_for))


# Read by position, since a row finds a name slowly.
_PLACE = [views.c[field.name] for field in fields(Place)]
_COLUMNS = _PLACE + [views.c[field.name] for field in fields(View) if field.name != "place"]
_DORMANT = [column.name for column in _COLUMNS].index("dormant") - len(_COLUMNS)


def _view_from(row: Sequence[Any]) -> View:
    platform, chat, private, thread, server, can_post, uploads = row[: len(_PLACE)]
    place = Place(platform, chat, bool(private), thread, server, bool(can_post), bool(uploads))
    id_, match_id, side, *rest = row[len(_PLACE) :]
    rest[_DORMANT] = bool(rest[_DORMANT])
    return View(id_, match_id, place, Side(side) if side else None, *rest)


def _in_chat(place: Place) -> ColumnElement[bool]:
    return (views.c.platform == place.platform) & (views.c.chat == place.chat)


_THIS = views.c.id == bindparam("view")
_PLAYED_ON = views.c.watcher_id.is_(None)
_WATCHING = views.c.watcher_id > 0  # As a range, so that the planner takes the index.
_PLAYERS_BOARDS = (views.c.match_id == bindparam("match")) & _PLAYED_ON
_BY_ID = select(*_COLUMNS).where(_THIS)
_OF_MATCH = select(*_COLUMNS).where(_PLAYERS_BOARDS).order_by(views.c.id)
_OWE = update(views).values(
    wanted=views.c.wanted + 1, owed_since=func.coalesce(views.c.owed_since, bindparam("now"))
)
_OWE_MATCH = _OWE.where(_PLAYERS_BOARDS, ~views.c.dormant).returning(*_COLUMNS)
_READ_BY_THOSE_EXCEPTED = case(
    *((views.c.side == side.value, bindparam(side.value, type_=Boolean)) for side in Side),
    else_=views.c.private,
)
_OWE_OTHERS = _OWE_MATCH.where(~_READ_BY_THOSE_EXCEPTED | (views.c.message == ""))
_STILL_OWED = case((views.c.wanted == bindparam("shown"), None), else_=views.c.owed_since)
_SHOWN = update(views).where(_THIS).values(event="", owed_since=_STILL_OWED)


class Views(Repository):
    def add(self, match_id: int, seating: Seating, now: float, retired: str = "") -> View:
        place = seating.place
        statement = insert(views).values(
            match_id=match_id,
            platform=place.platform,
            chat=place.chat,
            private=place.private,
            thread=place.thread,
            server=place.server,
            can_post=place.can_post,
            takes_uploads=place.takes_uploads,
            side=seating.side,
            only_for=seating.only_for,
            event=seating.event,
            message=seating.message,
            retired=retired,
            fingerprint="",
            wanted=0,
            turn_shown=-1,
            dormant=False,
            owed_since=now,
            watcher_id=seating.watcher_id,
        )
        return _view_from(self._connection.execute(statement.returning(*_COLUMNS)).one())

    def get(self, view_id: int) -> View | None:
        row = self._run(_BY_ID, {"view": view_id}).first
        return _view_from(row) if row else None

    def of_match(self, match_id: int) -> list[View]:
        return [_view_from(row) for row in self._run(_OF_MATCH, {"match": match_id}).rows]

    def of_message(self, place: Place, message: str) -> View | None:
        query = select(*_COLUMNS).where(_in_chat(place), views.c.message == message, _PLAYED_ON)
        row = self._connection.execute(query).first()
        return _view_from(row) if row else None

    def owe_match(self, match_id: int, now: float, except_for: Collection[Side] = ()) -> list[View]:
        """Note that the reachable boards are out of date, except those posted for some sides."""
        values: dict[str, object] = {"match": match_id, "now": now}
        if except_for:
            values |= {side.value: side in except_for for side in Side}
        rows = self._run(_OWE_OTHERS if except_for else _OWE_MATCH, values).rows
        return [_view_from(row) for row in rows]

    def owe(self, view_id: int, now: float) -> None:
        """Have a board drawn again even if it seems current, or its chat unreachable."""
        statement = _OWE.where(_THIS).values(fingerprint="", dormant=False)
        self._connection.execute(statement, {"view": view_id, "now": now})

    def owed(self, platforms: list[str], before: float, limit: int) -> list[View]:
        query = select(*_COLUMNS).where(
            views.c.owed_since <= before, views.c.platform.in_(platforms), _PLAYED_ON
        )
        rows = self._connection.execute(query.order_by(views.c.owed_since).limit(limit))
        return [_view_from(row) for row in rows]

    def watched_by(self, person_id: int) -> list[View]:
        rows = self._connection.execute(select(*_COLUMNS).where(views.c.watcher_id == person_id))
        return [_view_from(row) for row in rows]

    def watcher_of(self, view: View) -> Person | None:
        row = self._connection.execute(select(people).where(people.c.id == view.watcher_id)).first()
        return person_from(row) if row else None

    def is_watching(self, match_id: int, person_id: int) -> bool:
        return any(view.match_id == match_id for view in self.watched_by(person_id))

    def owe_watchers(self, platforms: list[str], now: float, limit: int) -> list[View]:
        """The watchers' boards that are furthest behind. Their `wanted` is a match's version,
        so a player's transaction need not touch them.
        """
        version = select(matches.c.version).where(matches.c.id == views.c.match_id)
        newest = version.scalar_subquery()
        self._connection.execute(
            update(views)
            .where(_WATCHING, ~views.c.dormant, views.c.wanted < newest)
            .values(wanted=newest, owed_since=func.coalesce(views.c.owed_since, now))
        )
        query = select(*_COLUMNS).where(
            _WATCHING, views.c.owed_since.is_not(None), views.c.platform.in_(platforms)
        )
        rows = self._connection.execute(query.order_by(views.c.owed_since).limit(limit))
        return [_view_from(row) for row in rows]

    def drop_watchers(self, finished_before: float) -> None:
        over = select(matches.c.id).where(
            matches.c.id == views.c.match_id,
            matches.c.finished,
            matches.c.played_at < finished_before,
        )
        self._connection.execute(delete(views).where(_WATCHING, over.exists()))

    def shown(self, view: View, message: str, fingerprint: str, turn: int) -> bool:
        """Record a delivery. False if the view was replaced while it was under way."""
        values = {"message": message, "fingerprint": fingerprint, "turn_shown": turn}
        keys = {"view": view.id, "shown": view.wanted}
        return bool(self._run(_SHOWN, keys | values).changed)

    def lose_message(self, view_id: int) -> None:
        self._update(view_id, message="", fingerprint="")

    def put_to_sleep(self, view_id: int) -> None:
        self._update(view_id, dormant=True, owed_since=None, event="")

    def delete(self, view_id: int) -> None:
        """Raises Conflict if it has gone, or two writers could each put a new one in its place."""
        if not self._connection.execute(delete(views).where(views.c.id == view_id)).rowcount:
            raise Conflict

    def move_chat(self, place: Place, chat: str) -> None:
        """Messages do not follow a chat to its new id, so the boards there have none."""
        values = {"chat": chat, "message": "", "retired": "", "fingerprint": "", "dormant": False}
        self._connection.execute(update(views).where(_in_chat(place)).values(values))

    def _update(self, view_id: int, **values: object) -> None:
        self._connection.execute(update(views).where(views.c.id == view_id).values(values))
