"""Puzzles, quizzes and what the reviews found."""

from enum import StrEnum
from typing import NamedTuple

from pydantic import TypeAdapter
from sqlalchemy import func, insert, select

from engine.problems import Problem
from engine.review import Performance, Topic
from storage.queries.history import History
from storage.queries.puzzles import Puzzles
from storage.queries.quizzes import Quizzes
from storage.queries.repository import Repository
from storage.queries.subjects import Subjects
from storage.schema.coach import stock_problems, topic_losses

_PROBLEM = TypeAdapter(Problem)


class Purpose(StrEnum):
    """Each has a stock of its own, so that no voter has just seen the answer in a puzzle."""

    PUZZLE = "puzzle"
    QUIZ = "quiz"
    SOLO_QUIZ = "solo quiz"


class Stocked(NamedTuple):
    id: int
    problem: Problem


class Losses(NamedTuple):
    decisions: int
    loss: float


class Coach(Repository):
    @property
    def history(self) -> History:
        return History(self._connection)

    @property
    def puzzles(self) -> Puzzles:
        return Puzzles(self._connection)

    @property
    def quizzes(self) -> Quizzes:
        return Quizzes(self._connection)

    @property
    def subjects(self) -> Subjects:
        return Subjects(self._connection)

    def add_losses(
        self, match_id: int, number: int, person_id: int, topic: Topic, play: Performance, at: float
    ) -> None:
        self._insert_if_new(
            topic_losses,
            match_id=match_id,
            number=number,
            person_id=person_id,
            topic=topic,
            decisions=play.decisions,
            loss=play.loss,
            played_at=at,
        )

    def losses(self, person_id: int, games: int) -> dict[Topic, Losses]:
        """Summed over a person's latest reviewed games, at least this many if there are."""
        theirs = select(topic_losses).where(topic_losses.c.person_id == person_id)
        latest = theirs.order_by(topic_losses.c.played_at.desc()).limit(games * len(Topic))
        columns = latest.subquery().c
        sums = select(columns.topic, func.sum(columns.decisions), func.sum(columns.loss))
        rows = self._connection.execute(sums.group_by(columns.topic))
        return {Topic(topic): Losses(decisions, loss) for topic, decisions, loss in rows}

    def stocked_after(self, purpose: Purpose, stock_id: int) -> Stocked | None:
        columns = stock_problems.c
        query = select(stock_problems).where(columns.id > stock_id, columns.purpose == purpose)
        row = self._connection.execute(query.order_by(columns.id).limit(1)).first()
        return Stocked(row.id, _PROBLEM.validate_json(row.problem)) if row else None

    def stock(self, purpose: Purpose, problem: Problem) -> None:
        stored = _PROBLEM.dump_json(problem).decode()
        self._connection.execute(insert(stock_problems).values(purpose=purpose, problem=stored))
