"""Messages that are owed as boards are: a tournament's card, a player's page, a chat's news."""

import json
from collections.abc import Iterable
from dataclasses import dataclass, fields, replace
from enum import StrEnum
from typing import Any

from pydantic import TypeAdapter
from sqlalchemy import ColumnElement, case, delete, func, insert, select, update

from storage.model.person import Person
from storage.model.place import Place
from storage.queries.people import person_from
from storage.queries.repository import Repository
from storage.schema import people
from storage.schema.clubs import news_items, notices

PLACE = TypeAdapter(Place)


class Topic(StrEnum):
    CARD = "card"
    PLAYER = "player"
    NEWS = "news"


class Happening(StrEnum):
    MATCH_WON = "match_won"
    GAME_WON = "game_won"
    MATCH_GIVEN_UP = "match_given_up"
    WON_ON_TIME = "won_on_time"
    STARTED = "started"
    STARTED_BY = "started_by"
    ROUND_BEGUN = "round_begun"
    NO_SHOW = "no_show"
    BOTH_ABSENT = "both_absent"
    WITHDREW = "withdrew"
    DROPPED = "dropped"
    UNREACHABLE = "unreachable"
    READY = "ready"
    LEAGUE_CLOSING = "league_closing"
    LEAGUE_CLOSED = "league_closed"
    SCHEDULED = "scheduled"
    UNSCHEDULED = "unscheduled"
    REMOVED = "removed"
    EXTENDED = "extended"
    AWARDED = "awarded"
    CANCELLED = "cancelled"
    TOO_FEW = "too_few"
    NEVER_STARTED = "never_started"
    CHAMPION = "champion"
    NO_CHAMPION = "no_champion"


@dataclass(frozen=True, slots=True)
class NewsItem:
    """It refers to people, so that no name outlives its owner's data."""

    happening: Happening
    first: Person | None = None
    second: Person | None = None
    numbers: tuple[int, ...] = ()


@dataclass(frozen=True, slots=True)
class Notice:
    """One message in one chat. `wanted` rises with each change that it has to show."""

    id: int
    topic: Topic
    place: Place
    tournament_id: int | None
    person_id: int | None
    event: str  # The command or press that its next new message answers.
    message: str
    replaced: str  # To be removed once the new message is up.
    fingerprint: str
    wanted: int
    owed_since: float | None


_COLUMNS = [notices.c[each.name] for each in fields(Notice)]


def _notice_from(row: Iterable[Any]) -> Notice:
    id_, topic, place, *rest = row
    return Notice(id_, Topic(topic), PLACE.validate_json(place), *rest)


def _place_columns(place: Place) -> dict[str, object]:
    stored = PLACE.dump_json(place).decode()
    return {"platform": place.platform, "chat": place.chat, "place": stored}


def _of_tournament(tournament_id: int, person_ids: Iterable[int] | None) -> ColumnElement[bool]:
    person = notices.c.person_id
    whose = person.is_(None) if person_ids is None else person.in_(list(person_ids))
    return (notices.c.tournament_id == tournament_id) & whose


class Notices(Repository):
    """Where `person_ids` is None, the card is meant."""

    def add(
        self,
        topic: Topic,
        place: Place,
        now: float,
        *,
        tournament_id: int | None = None,
        person_id: int | None = None,
        event: str = "",
        message: str = "",
        expires_at: float | None = None,
    ) -> Notice:
        statement = insert(notices).values(
            topic=topic,
            tournament_id=tournament_id,
            person_id=person_id,
            event=event,
            message=message,
            replaced="",
            fingerprint="",
            wanted=0,
            owed_since=now,
            created_at=now,
            expires_at=expires_at,
            **_place_columns(place),
        )
        return _notice_from(self._connection.execute(statement.returning(*_COLUMNS)).one())

    def get(self, notice_id: int) -> Notice | None:
        return next(iter(self._where(notices.c.id == notice_id)), None)

    def of_tournament(self, tournament_id: int, person_ids: Iterable[int] | None) -> list[Notice]:
        return self._where(_of_tournament(tournament_id, person_ids))

    def owe(
        self,
        tournament_id: int,
        person_ids: Iterable[int] | None,
        now: float,
        *,
        afresh: bool = False,
        event: str = "",
    ) -> list[Notice]:
        """`afresh` asks for a new message in place of the old, since an edit notifies nobody."""
        anew = {
            "replaced": func.coalesce(func.nullif(notices.c.message, ""), notices.c.replaced),
            "message": "",
            "event": event,
        }
        return self._owe(_of_tournament(tournament_id, person_ids), now, anew if afresh else {})

    def owed(self, platforms: list[str], limit: int) -> list[Notice]:
        query = select(*_COLUMNS).where(
            notices.c.owed_since.is_not(None), notices.c.platform.in_(platforms)
        )
        rows = self._connection.execute(query.order_by(notices.c.owed_since).limit(limit))
        return list(map(_notice_from, rows))

    def shown(self, notice: Notice, fingerprint: str, posted: str = "") -> bool:
        """Record a delivery, with its message if that is new. False if the notice has gone."""
        owed = case((notices.c.wanted == notice.wanted, None), else_=notices.c.owed_since)
        new = {"message": posted, "replaced": "", "event": ""} if posted else {}
        return self._update(notice.id, fingerprint=fingerprint, owed_since=owed, **new)

    def lose_message(self, notice_id: int) -> None:
        self._update(notice_id, message="")

    def remove(self, tournament_id: int, person_ids: Iterable[int]) -> list[Notice]:
        statement = delete(notices).where(_of_tournament(tournament_id, person_ids))
        return list(map(_notice_from, self._connection.execute(statement.returning(*_COLUMNS))))

    def expire(self, tournament_id: int, at: float) -> None:
        theirs = notices.c.tournament_id == tournament_id
        self._connection.execute(update(notices).where(theirs).values(expires_at=at))

    def drop_expired(self, now: float) -> None:
        self._connection.execute(delete(notices).where(notices.c.expires_at <= now))

    def latest_news(self, place: Place, since: float) -> tuple[int, int] | None:
        """The id of the place's newest news since then, and how many items it holds."""
        wanted = (notices.c[name] == value for name, value in _place_columns(place).items())
        row = self._connection.execute(
            select(notices.c.id, func.count())
            .join_from(notices, news_items)
            .where(*wanted, notices.c.created_at >= since)
            .group_by(notices.c.id)
            .order_by(notices.c.id.desc())
            .limit(1)
        ).first()
        return None if row is None else (row[0], row[1])

    def add_news(self, notice_id: int, item: NewsItem, now: float) -> list[Notice]:
        values = {
            "notice_id": notice_id,
            "happening": item.happening,
            "first_id": item.first and item.first.id,
            "second_id": item.second and item.second.id,
            "numbers": json.dumps(item.numbers),
        }
        self._connection.execute(insert(news_items), values)
        return self._owe(notices.c.id == notice_id, now, {})

    def news(self, notice_id: int) -> list[NewsItem]:
        first, second, seat = people.alias(), people.alias(), len(people.c)
        rows = self._connection.execute(
            select(first, second, news_items.c.happening, news_items.c.numbers)
            .outerjoin_from(news_items, first, first.c.id == news_items.c.first_id)
            .outerjoin(second, second.c.id == news_items.c.second_id)
            .where(news_items.c.notice_id == notice_id)
            .order_by(news_items.c.id)
        )
        return [
            NewsItem(
                Happening(row.happening),
                person_from(row) if row[0] else None,
                person_from(row[seat:]) if row[seat] else None,
                tuple(json.loads(row.numbers)),
            )
            for row in rows
        ]

    def move_chat(self, place: Place, chat: str, now: float) -> None:
        """Messages do not follow a chat to its new id, so a card under way is posted again."""
        here = (notices.c.platform == place.platform) & (notices.c.chat == place.chat)
        live = notices.c.owed_since.is_not(None) | notices.c.expires_at.is_(None)
        for notice in self._where(here & live):
            moved = _place_columns(replace(notice.place, chat=chat))
            self._owe(notices.c.id == notice.id, now, moved | {"message": "", "replaced": ""})

    def _owe(self, which: ColumnElement[bool], now: float, values: dict[str, Any]) -> list[Notice]:
        owing = {
            "wanted": notices.c.wanted + 1,
            "owed_since": func.coalesce(notices.c.owed_since, now),
        }
        statement = update(notices).where(which).values(owing | values).returning(*_COLUMNS)
        return list(map(_notice_from, self._connection.execute(statement)))

    def _where(self, which: ColumnElement[bool]) -> list[Notice]:
        return list(map(_notice_from, self._connection.execute(select(*_COLUMNS).where(which))))

    def _update(self, notice_id: int, **values: object) -> bool:
        statement = update(notices).where(notices.c.id == notice_id).values(values)
        return bool(self._connection.execute(statement).rowcount)
