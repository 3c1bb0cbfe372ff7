"""What a chat has been told of its matches and tournaments."""

import json
from dataclasses import dataclass
from enum import StrEnum

from sqlalchemy import insert, select

from storage.model.person import Person
from storage.model.place import Place
from storage.queries.notices import place_columns
from storage.queries.people import person_from
from storage.queries.repository import Repository, unindexed
from storage.schema.clubs import news_items
from storage.schema.games import people
from storage.schema.live import notices

NEWS = "news"  # The topic of its live messages.
_PEOPLE = "first_id", "second_id", "third_id"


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
    LEAGUE_PUT_OFF = "league_put_off"
    LEAGUE_CLOSED = "league_closed"
    SCHEDULED = "scheduled"
    UNSCHEDULED = "unscheduled"
    REMOVED = "removed"
    EXTENDED = "extended"
    AWARDED = "awarded"  # As release 0.2.0 told it, without the loser.
    CANCELLED = "cancelled"
    TOO_FEW = "too_few"
    NEVER_STARTED = "never_started"
    CHAMPION = "champion"
    NO_CHAMPION = "no_champion"
    CONSOLED = "consoled"
    NAMED = "named"
    TERM_SET = "term_set"
    DEADLINE_SET = "deadline_set"
    AWARDED_AGAINST = "awarded_against"
    ENTERED = "entered"
    UNDONE = "undone"
    REPORTED = "reported"
    APPLIED = "applied"
    ADMITTED = "admitted"
    TURNED_AWAY = "turned_away"
    NEW_SEASON = "new_season"


@dataclass(frozen=True, slots=True)
class NewsItem:
    """It refers to people by id, so that no name outlives its owner's data.

    In an organiser's act, `first` is the organiser, and the other two are the players.
    """

    happening: Happening
    first: Person | None = None
    second: Person | None = None
    numbers: tuple[int, ...] = ()
    third: Person | None = None
    tournament_id: int | None = None


class News(Repository):
    def latest(self, place: Place, since: float) -> tuple[int, list[tuple[Happening, int | None]]]:
        """The subject of the place's newest news since then, or 0, and what its items are about."""
        wanted = (notices.c[name] == value for name, value in place_columns(place).items())
        newest = self._connection.execute(
            select(notices.c.id, notices.c.subject)
            .where(*wanted, notices.c.created_at >= since, unindexed(notices.c.topic) == NEWS)
            .order_by(notices.c.created_at.desc(), notices.c.id.desc())
            .limit(1)
        ).first()
        if newest is None:
            return 0, []
        about = select(news_items.c.happening, news_items.c.tournament_id)
        rows = self._connection.execute(about.where(news_items.c.notice_id == newest.id))
        return newest.subject, [(Happening(happening), event) for happening, event in rows]

    def add(self, notice_id: int, item: NewsItem) -> None:
        values = {
            "notice_id": notice_id,
            "happening": item.happening,
            "numbers": json.dumps(item.numbers),
            "tournament_id": item.tournament_id,
        }
        named = zip(_PEOPLE, (item.first, item.second, item.third), strict=True)
        ids = {column: person and person.id for column, person in named}
        self._connection.execute(insert(news_items), values | ids)

    def items(self, notice_id: int) -> list[NewsItem]:
        query = select(news_items).where(news_items.c.notice_id == notice_id)
        rows = self._connection.execute(query.order_by(news_items.c.id)).mappings().all()
        ids = {row[column] for row in rows for column in _PEOPLE} - {None}
        found = self._connection.execute(select(people).where(people.c.id.in_(ids))) if ids else ()
        named = {person.id: person for person in map(person_from, found)}
        items = []
        for row in rows:
            first, second, third = (named.get(row[column]) for column in _PEOPLE)
            happening, numbers = Happening(row["happening"]), tuple(json.loads(row["numbers"]))
            items.append(NewsItem(happening, first, second, numbers, third, row["tournament_id"]))
        return items
