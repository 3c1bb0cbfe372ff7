"""What a chat has been told of its matches and tournaments."""

import json
from dataclasses import dataclass
from enum import StrEnum

from sqlalchemy import func, insert, select

from storage.model.person import Person
from storage.model.place import Place
from storage.queries.notices import place_columns
from storage.queries.people import person_from
from storage.queries.repository import Repository
from storage.schema import people
from storage.schema.clubs import news_items
from storage.schema.live import notices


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


class News(Repository):
    def latest(self, place: Place, since: float) -> tuple[int, int] | None:
        """The subject of the place's newest news since then, and how many items it holds."""
        wanted = (notices.c[name] == value for name, value in place_columns(place).items())
        row = self._connection.execute(
            select(notices.c.subject, func.count())
            .join_from(notices, news_items)
            .where(*wanted, notices.c.created_at >= since)
            .group_by(notices.c.id, notices.c.subject)
            .order_by(notices.c.id.desc())
            .limit(1)
        ).first()
        return None if row is None else (row[0], row[1])

    def add(self, notice_id: int, item: NewsItem) -> None:
        values = {
            "notice_id": notice_id,
            "happening": item.happening,
            "first_id": item.first and item.first.id,
            "second_id": item.second and item.second.id,
            "numbers": json.dumps(item.numbers),
        }
        self._connection.execute(insert(news_items), values)

    def items(self, notice_id: int) -> list[NewsItem]:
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
