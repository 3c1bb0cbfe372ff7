"""The messages that show a match, and which of them are behind it."""

from collections.abc import Collection, Sequence
from dataclasses import asdict, dataclass, fields
from typing import Any

from sqlalchemy import (
    Boolean,
    ColumnElement,
    bindparam,
    case,
    func,
    insert,
    select,
    update,
)

from engine.position import Side
from storage.model.place import Place
from storage.queries.live import LiveRows, owing
from storage.queries.repository import Conflict
from storage.schema.games import matches
from storage.schema.live import views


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
    """One board in one chat."""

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


def _in_chat(place: Place) -> ColumnElement[bool]:
    return (views.c.platform == place.platform) & (views.c.chat == place.chat)


_PLAYED_ON = views.c.watcher_id.is_(None)
_WATCHING = views.c.watcher_id > 0  # As a range, so that the planner takes the index.
_PLAYERS_BOARDS = (views.c.match_id == bindparam("match")) & _PLAYED_ON
_ADD = insert(views).returning(*_COLUMNS)
_OF_MATCH = select(*_COLUMNS).where(_PLAYERS_BOARDS).order_by(views.c.id)
_OWE_MATCH = owing(views).where(_PLAYERS_BOARDS, ~views.c.dormant).returning(*_COLUMNS)
_READ_BY_THOSE_EXCEPTED = case(
    *((views.c.side == side.value, bindparam(side.value, type_=Boolean)) for side in Side),
    else_=views.c.private,
)
_OWE_OTHERS = _OWE_MATCH.where(~_READ_BY_THOSE_EXCEPTED | (views.c.message == ""))


class Views(LiveRows[View]):
    table = views
    columns = _COLUMNS

    @staticmethod
    def read(row: Sequence[Any]) -> View:
        platform, chat, private, thread, server, can_post, uploads = row[: len(_PLACE)]
        place = Place(platform, chat, bool(private), thread, server, bool(can_post), bool(uploads))
        id_, match_id, side, *rest = row[len(_PLACE) :]
        rest[_DORMANT] = bool(rest[_DORMANT])
        return View(id_, match_id, place, Side(side) if side else None, *rest)

    def add(self, match_id: int, seating: Seating, now: float, retired: str = "") -> View:
        seated = asdict(seating)
        unshown = {"fingerprint": "", "wanted": 0, "turn_shown": -1, "dormant": False}
        values = {"match_id": match_id, "retired": retired, "owed_since": now}
        return self._all(_ADD, seated.pop("place") | seated | unshown | values)[0]

    def of_match(self, match_id: int) -> list[View]:
        return [self.read(row) for row in self._run(_OF_MATCH, {"match": match_id}).rows]

    def of_message(self, place: Place, message: str) -> View | None:
        query = select(*_COLUMNS).where(_in_chat(place), views.c.message == message, _PLAYED_ON)
        return self._one(query, self.read)

    def owe_match(self, match_id: int, now: float, except_for: Collection[Side] = ()) -> list[View]:
        """Mark the players' boards as out of date, except the own boards of `except_for`."""
        values: dict[str, object] = {"match": match_id, "now": now}
        if except_for:
            values |= {side.value: side in except_for for side in Side}
        rows = self._run(_OWE_OTHERS if except_for else _OWE_MATCH, values).rows
        return [self.read(row) for row in rows]

    def owe(self, view_id: int, now: float) -> None:
        """Have a board drawn again even if it seems current, or its chat unreachable."""
        statement = owing(views).where(views.c.id == view_id).values(fingerprint="", dormant=False)
        self._connection.execute(statement, {"now": now})

    def owed(self, platforms: list[str], before: float, limit: int) -> list[View]:
        """Players' boards only. Watchers' wait until the players' have been drawn."""
        return self._longest_owed(platforms, before, limit, _PLAYED_ON)

    def watched_by(self, person_id: int) -> list[View]:
        return self._all(select(*_COLUMNS).where(views.c.watcher_id == person_id))

    def is_watching(self, match_id: int, person_id: int) -> bool:
        return any(view.match_id == match_id for view in self.watched_by(person_id))

    def owe_watchers(self, platforms: list[str], now: float, limit: int) -> list[View]:
        """Find the watchers' boards that are behind their matches, the furthest behind first.

        Their `wanted` is the match's version, so a player's move does not have to update them.
        """
        version = select(matches.c.version).where(matches.c.id == views.c.match_id)
        newest = version.scalar_subquery()
        self._connection.execute(
            update(views)
            .where(_WATCHING, ~views.c.dormant, views.c.wanted < newest)
            .values(wanted=newest, owed_since=func.coalesce(views.c.owed_since, now))
        )
        return self._longest_owed(platforms, now, limit, _WATCHING)

    def drop_watchers(self, finished_before: float) -> None:
        over = select(matches.c.id).where(
            matches.c.id == views.c.match_id,
            matches.c.finished,
            matches.c.played_at < finished_before,
        )
        self._delete(views, _WATCHING, over.exists())

    def give_up(self, row: View) -> None:
        # Some boards can be edited only just after a press, and one may have come since the call.
        current = self.get(row.id)
        if row.place.can_post or (current and current.wanted == row.wanted):
            self.put_to_sleep(row.id)

    def put_to_sleep(self, view_id: int) -> None:
        self._update(view_id, dormant=True, owed_since=None, event="")

    def delete(self, view_id: int) -> None:
        """Raises Conflict if it has gone, or two writers could each put a new one in its place."""
        if not self._delete(views, views.c.id == view_id):
            raise Conflict

    def move_chat(self, place: Place, chat: str) -> None:
        """Messages do not follow a chat to its new id, so the boards there have none."""
        values = {"chat": chat, "message": "", "retired": "", "fingerprint": "", "dormant": False}
        statement = update(views).where(_in_chat(place)).values(values)
        self._connection.execute(statement.execution_options(bounded_by="A chat moves once."))
