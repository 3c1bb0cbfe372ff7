"""Reviews of games played here and of imported matches, and the matches that wait for one."""

import zlib

from sqlalchemy import insert, select

from storage.queries.repository import Repository, new_id
from storage.schema.games import reviews
from storage.schema.library import imports, review_backlog


class Reviews(Repository):
    """A review of a file that was sent before 0.3.0 is in `reviews`, with its sender."""

    def get(self, review_id: int) -> str | None:
        query = select(reviews.c.report).where(reviews.c.id == review_id)
        if report := self._connection.scalar(query):
            return str(report)
        packed = self._connection.scalar(select(imports.c.report).where(imports.c.id == review_id))
        return zlib.decompress(packed).decode() if packed else None

    def sender_of(self, review_id: int) -> int | None:
        sender = select(reviews.c.sender_id).where(reviews.c.id == review_id)
        owner = select(imports.c.person_id).where(imports.c.id == review_id)
        found: int | None = self._connection.scalar(sender) or self._connection.scalar(owner)
        return found

    def of_game(self, match_id: int, number: int) -> int | None:
        query = select(reviews.c.id).where(
            reviews.c.match_id == match_id, reviews.c.number == number
        )
        return self._connection.scalars(query).first()

    def add_for_game(self, match_id: int, number: int, report: str) -> int:
        """Keeps the first review if two were made at once."""
        if not (review_id := self.of_game(match_id, number)):
            review_id = new_id()
            values = {"id": review_id, "match_id": match_id, "number": number, "report": report}
            self._connection.execute(insert(reviews), values)
        return review_id

    def of_match(self, match_id: int) -> dict[int, str]:
        """The report of each of its reviewed games, by the game's number."""
        query = select(reviews.c.number, reviews.c.report).where(reviews.c.match_id == match_id)
        return dict(self._connection.execute(query.order_by(reviews.c.number)).all())

    def put(self, review_id: int, report: str) -> None:
        self._change(reviews, reviews.c.id == review_id, report=report)

    def queue(self, match_id: int, now: float) -> None:
        self._insert_if_new(review_backlog, match_id=match_id, due_at=now)

    def next_queued(self, now: float) -> int | None:
        due = select(review_backlog.c.match_id).where(review_backlog.c.due_at <= now)
        newest = due.order_by(review_backlog.c.due_at.desc()).limit(1)
        return self._connection.scalars(newest).first()

    def claim(self, match_id: int, now: float, until: float) -> bool:
        """Keep other processes off a queued match. False if one of them was first."""
        free = (review_backlog.c.match_id == match_id) & (review_backlog.c.due_at <= now)
        return self._change(review_backlog, free, due_at=until)

    def unqueue(self, match_id: int) -> None:
        self._delete(review_backlog, review_backlog.c.match_id == match_id)
