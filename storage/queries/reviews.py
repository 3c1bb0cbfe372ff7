"""Finished reviews, of games played here and of files that people sent."""

from sqlalchemy import delete, insert, select, update

from storage.queries.repository import Repository, new_id
from storage.schema import reviews

FILES_KEPT = 20


class Reviews(Repository):
    def get(self, review_id: int) -> str | None:
        query = select(reviews.c.report).where(reviews.c.id == review_id)
        report: str | None = self._connection.scalar(query)
        return report

    def sender_of(self, review_id: int) -> int | None:
        query = select(reviews.c.sender_id).where(reviews.c.id == review_id)
        sender_id: int | None = self._connection.scalar(query)
        return sender_id

    def of_game(self, match_id: int, number: int) -> int | None:
        query = select(reviews.c.id).where(
            reviews.c.match_id == match_id, reviews.c.number == number
        )
        review_id: int | None = self._connection.scalar(query)
        return review_id

    def add_for_game(self, match_id: int, number: int, report: str) -> int:
        """Keeps the first review if two were made at once."""
        return self.of_game(match_id, number) or self._add(report, match_id=match_id, number=number)

    def of_match(self, match_id: int) -> dict[int, str]:
        """The report of each of its reviewed games, by the game's number."""
        query = select(reviews.c.number, reviews.c.report).where(reviews.c.match_id == match_id)
        return dict(self._connection.execute(query.order_by(reviews.c.number)).all())

    def put(self, review_id: int, report: str) -> None:
        self._connection.execute(
            update(reviews).where(reviews.c.id == review_id).values(report=report)
        )

    def add_for_file(self, sender_id: int, report: str, now: float) -> int:
        """Makes room by dropping the sender's oldest."""
        theirs = reviews.c.sender_id == sender_id
        latest = select(reviews.c.id).where(theirs).order_by(reviews.c.sent_at.desc())
        older = reviews.c.id.not_in(latest.limit(FILES_KEPT - 1))
        self._connection.execute(delete(reviews).where(theirs, older))
        return self._add(report, sender_id=sender_id, sent_at=now)

    def _add(self, report: str, **origin: float) -> int:
        review_id = new_id()
        self._connection.execute(insert(reviews).values(id=review_id, report=report, **origin))
        return review_id
