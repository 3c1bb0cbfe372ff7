"""Puzzles, quizzes and what the reviews found."""

from enum import StrEnum
from typing import NamedTuple

from pydantic import TypeAdapter
from sqlalchemy import insert, select

from engine.problems import Problem
from engine.review import Topic, topic_of
from storage.queries.batches import Batches
from storage.queries.findings import Findings
from storage.queries.history import History
from storage.queries.imports import Imports, Libraries
from storage.queries.puzzles import Puzzles
from storage.queries.quizzes import Quizzes
from storage.queries.repository import Part, Repository
from storage.queries.subjects import Subjects
from storage.schema.coach import stock_problems

_SEARCHED = 500
_PROBLEM = TypeAdapter(Problem)


class Purpose(StrEnum):
    """Each purpose has its own stock, so that a quiz never repeats a voter's recent puzzle."""

    PUZZLE = "puzzle"
    QUIZ = "quiz"
    SOLO_QUIZ = "solo quiz"


class Stocked(NamedTuple):
    id: int
    problem: Problem


class Coach(Repository):
    history = Part(History)
    puzzles = Part(Puzzles)
    quizzes = Part(Quizzes)
    subjects = Part(Subjects)
    findings = Part(Findings)
    imports = Part(Imports)
    batches = Part(Batches)
    libraries = Part(Libraries)

    def stocked_after(
        self, purpose: Purpose, stock_id: int, topic: Topic | None = None
    ) -> Stocked | None:
        """The next problem in stock. With a topic, only the next few hundred are searched."""
        columns = stock_problems.c
        query = select(stock_problems).where(columns.id > stock_id, columns.purpose == purpose)
        query = query.order_by(columns.id).limit(_SEARCHED if topic else 1)
        rows = self._connection.execute(query.execution_options(bounded_by="a LIMIT along the ids"))
        stock = (Stocked(row.id, _PROBLEM.validate_json(row.problem)) for row in rows.all())
        return next((each for each in stock if topic in (None, topic_of(each.problem.game))), None)

    def stock(self, purpose: Purpose, problem: Problem) -> None:
        stored = _PROBLEM.dump_json(problem).decode()
        self._connection.execute(insert(stock_problems).values(purpose=purpose, problem=stored))
