"""The live messages that are not boards: cards, players' pages, a chat's news."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, fields, replace
from typing import Any

from sqlalchemy import ColumnElement, delete, func, insert, select

from storage.model.place import Place
from storage.queries.live import LiveRows, owing
from storage.queries.repository import PLACE
from storage.schema.live import notices


@dataclass(frozen=True, slots=True)
class Notice:
    """One message in one chat."""

    id: int
    place: Place
    topic: str  # What kind of thing it shows, which chooses the function that draws it.
    subject: int  # The id of that thing.
    person_id: int | None  # Whose own message it is. None for one that a group shares.
    event: str  # The command or press that its next delivery answers.
    message: str
    replaced: str  # An older message, to be removed once the new one is up.
    fingerprint: str  # Of what the message shows, so that no edit repeats it.
    wanted: int
    owed_since: float | None


def place_columns(place: Place) -> dict[str, object]:
    stored = PLACE.dump_json(place).decode()
    return {"platform": place.platform, "chat": place.chat, "place": stored}


def _about(topic: str, subject: int, person_ids: Iterable[int] | None) -> ColumnElement[bool]:
    about = (notices.c.topic == topic) & (notices.c.subject == subject)
    return about if person_ids is None else about & notices.c.person_id.in_(list(person_ids))


class Notices(LiveRows[Notice]):
    """Where `person_ids` is None, every message about the subject is meant."""

    table = notices
    columns = tuple(notices.c[each.name] for each in fields(Notice))

    @staticmethod
    def read(row: Sequence[Any]) -> Notice:
        id_, place, *rest = row
        return Notice(id_, PLACE.validate_json(place), *rest)

    def add(self, topic: str, subject: int, place: Place, now: float, **values: object) -> Notice:
        blank = dict.fromkeys(("event", "message", "replaced", "fingerprint"), "")
        known = {"topic": topic, "subject": subject, "owed_since": now, "created_at": now}
        row = blank | known | {"wanted": 0} | place_columns(place) | values
        return self._all(insert(notices).returning(*self.columns), row)[0]

    def about(
        self, topic: str, subject: int, person_ids: Iterable[int] | None = None
    ) -> list[Notice]:
        return self._all(select(*self.columns).where(_about(topic, subject, person_ids)))

    def owe(
        self,
        topic: str,
        subject: int,
        person_ids: Iterable[int] | None,
        now: float,
        *,
        afresh: bool,
        event: str,
    ) -> list[Notice]:
        return self._owe(_about(topic, subject, person_ids), now, _renewal(afresh, event))

    def renew(self, notice: Notice, now: float, event: str, message: str) -> Notice:
        """Have a new message take the place of the old. `message` is one of ours to use for it."""
        values = _renewal(True, event) | {"message": message, "fingerprint": ""}
        return self._owe(notices.c.id == notice.id, now, values)[0]

    def give_up(self, row: Notice) -> None:
        """Its subject's next change has it tried again."""
        self.shown(row, "", event="")

    def leave_topic(self, notice: Notice, now: float) -> list[Notice]:
        """Move it to its chat's main topic, unless the same thing is shown there already."""
        main = replace(notice.place, thread="")
        others = self.about(notice.topic, notice.subject)
        if any((each.place, each.person_id) == (main, notice.person_id) for each in others):
            self.delete(notice.id)
            return []
        return self._post_again(notice, main, now)

    def post_again(self, place: Place, chat: str, now: float) -> list[Notice]:
        """For a chat that has lost its messages, and is now called `chat`.

        A notice that is due to expire has said its last word, so it is not repeated.
        """
        here = (notices.c.platform == place.platform) & (notices.c.chat == place.chat)
        live = notices.c.owed_since.is_not(None) | notices.c.expires_at.is_(None)
        return [
            moved
            for notice in self._all(select(*self.columns).where(here, live).order_by(notices.c.id))
            for moved in self._post_again(notice, replace(notice.place, chat=chat), now)
        ]

    def remove(self, topic: str, subject: int, person_ids: Iterable[int] | None) -> list[Notice]:
        statement = delete(notices).where(_about(topic, subject, person_ids))
        return self._all(statement.returning(*self.columns))

    def delete(self, notice_id: int) -> None:
        self._delete(notices, notices.c.id == notice_id)

    def expire(self, topic: str, subject: int, at: float | None) -> None:
        """From then on the messages stay in their chats as they are. None keeps them live."""
        self._change(notices, _about(topic, subject, None), expires_at=at)

    def drop_expired(self, now: float) -> None:
        self._delete(notices, notices.c.expires_at <= now)

    def _post_again(self, notice: Notice, place: Place, now: float) -> list[Notice]:
        lost = dict.fromkeys(("message", "replaced", "event"), "")
        return self._owe(notices.c.id == notice.id, now, place_columns(place) | lost)

    def _owe(self, which: ColumnElement[bool], now: float, values: dict[str, Any]) -> list[Notice]:
        statement = owing(notices).where(which).values(values).returning(*self.columns)
        return self._all(statement, {"now": now})


def _renewal(afresh: bool, event: str) -> dict[str, Any]:
    if not afresh:
        return {"event": event} if event else {}
    newest = func.coalesce(func.nullif(notices.c.message, ""), notices.c.replaced)
    return {"replaced": newest, "message": "", "event": event}
