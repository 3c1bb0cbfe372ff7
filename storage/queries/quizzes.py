"""Quizzes, their votes, and the chats that get one each day."""

from dataclasses import dataclass, field, replace
from typing import NamedTuple

from pydantic import TypeAdapter
from sqlalchemy import ColumnElement, exists, false, func, insert, select

from engine.explaining import Explanation
from engine.problems import Option, Problem
from storage.model.person import Person
from storage.model.place import Place
from storage.queries.people import person_from
from storage.queries.repository import PLACE, AnyRow, Repository
from storage.schema.coach import daily_quizzes, quiz_votes, quizzes, stock_problems
from storage.schema.games import members, people

DAY = 86400
KEPT_SECONDS = 30 * DAY


@dataclass(frozen=True, slots=True)
class Question:
    """Stored by field name. `offered` are the options, in the order that they are shown."""

    problem: Problem
    offered: tuple[Option, ...]
    place: Place
    daily: bool = False
    theme: str = ""
    reasons: dict[str, Explanation] = field(default_factory=dict)  # Against each worse choice.


@dataclass(frozen=True, slots=True)
class Quiz:
    """`due_at` is when it is revealed by itself, and after that when it is deleted."""

    id: int
    question: Question
    asker_id: int | None
    due_at: float
    revealed: bool = False


class Vote(NamedTuple):
    voter: Person
    choice: int


_QUESTION = TypeAdapter(Question)


def _quiz_from(row: AnyRow) -> Quiz:
    question = _QUESTION.validate_json(row.question)
    return Quiz(row.id, question, row.asker_id, row.due_at, row.revealed)


class Quizzes(Repository):
    def add(self, quiz: Quiz, stock_id: int | None) -> None:
        self._connection.execute(
            insert(quizzes).values(
                id=quiz.id,
                community=quiz.question.place.community,
                asker_id=quiz.asker_id,
                stock_id=stock_id,
                question=_QUESTION.dump_json(quiz.question).decode(),
                revealed=False,
                due_at=quiz.due_at,
            )
        )

    def get(self, quiz_id: int) -> Quiz | None:
        return self._one(select(quizzes).where(quizzes.c.id == quiz_id), _quiz_from)

    def lock(self, quiz_id: int) -> Quiz | None:
        """Reads it and locks its row, so that no vote is counted after the reveal."""
        query = select(quizzes).where(quizzes.c.id == quiz_id).with_for_update()
        return self._one(query, _quiz_from)

    def open_in(self, community: str) -> list[Quiz]:
        return self._open(quizzes.c.community == community)

    def open_to(self, person_id: int) -> list[Quiz]:
        """Those that anyone else has asked in the groups where this person has used the bot."""
        groups = select(members.c.community).where(members.c.person_id == person_id)
        found = self._open(quizzes.c.community.in_(groups))
        return [quiz for quiz in found if quiz.asker_id != person_id]

    def past_open_ones(self, purpose: str, stock_id: int) -> int:
        """Move `stock_id` on until the problem that follows it is not an open quiz in any chat."""
        stock = stock_problems.c
        is_open = exists().where(quizzes.c.stock_id == stock.id, ~quizzes.c.revealed)
        later = select(stock.id).where(stock.id > stock_id, stock.purpose == purpose).limit(1)
        later = later.execution_options(bounded_by="the problems that are open at this moment")
        if free := self._connection.scalar(later.where(~is_open).order_by(stock.id)):
            return int(free) - 1
        return self._connection.scalar(later.order_by(stock.id.desc())) or stock_id

    def asked_by(self, person_id: int) -> list[Quiz]:
        return self._many(select(quizzes).where(quizzes.c.asker_id == person_id), _quiz_from)

    def last_from_stock(self, community: str) -> int:
        query = select(func.max(quizzes.c.stock_id)).where(quizzes.c.community == community)
        return self._connection.scalar(query) or 0

    def vote(self, quiz_id: int, person_id: int, choice: int) -> None:
        """A second vote takes the place of the first."""
        if not self._insert_if_new(quiz_votes, quiz_id=quiz_id, person_id=person_id, choice=choice):
            theirs = (quiz_votes.c.quiz_id == quiz_id) & (quiz_votes.c.person_id == person_id)
            self._change(quiz_votes, theirs, choice=choice)

    def votes(self, quiz_id: int) -> list[Vote]:
        query = select(people, quiz_votes.c.choice).join_from(quiz_votes, people)
        rows = self._connection.execute(
            query.where(quiz_votes.c.quiz_id == quiz_id).order_by(people.c.id)
        )
        return [Vote(person_from(row), row.choice) for row in rows]

    def reveal(self, quiz_id: int, now: float) -> None:
        self._update(quiz_id, revealed=True, due_at=now + KEPT_SECONDS)

    def put_off(self, quiz_id: int, until: float) -> None:
        self._update(quiz_id, due_at=until)

    def remove(self, quiz_id: int) -> None:
        self._delete(quizzes, quizzes.c.id == quiz_id)

    def due(self, platform: str, now: float, limit: int) -> list[Quiz]:
        """Their rows are locked, and those that another process has locked are skipped."""
        query = select(quizzes).where(
            quizzes.c.due_at <= now, quizzes.c.community.startswith(f"{platform}:")
        )
        return self._many(query.limit(limit).with_for_update(skip_locked=True), _quiz_from)

    def daily_place(self, community: str) -> Place | None:
        query = select(daily_quizzes.c.place).where(daily_quizzes.c.community == community)
        stored = self._connection.scalar(query)
        return PLACE.validate_json(stored) if stored else None

    def start_daily(self, place: Place, now: float) -> None:
        stored = PLACE.dump_json(place).decode()
        self._insert_if_new(daily_quizzes, community=place.community, place=stored, due_at=now)

    def stop_daily(self, community: str) -> None:
        self._delete(daily_quizzes, daily_quizzes.c.community == community)

    def move_chat(self, community: str, chat: str) -> None:
        """The chat has a new id. The key of its daily quiz follows that of its community."""
        for quiz in self._many(select(quizzes).where(quizzes.c.community == community), _quiz_from):
            question = replace(quiz.question, place=replace(quiz.question.place, chat=chat))
            stored = _QUESTION.dump_json(question).decode()
            self._update(quiz.id, community=question.place.community, question=stored)
        if place := self.daily_place(community):
            moved = PLACE.dump_json(replace(place, chat=chat)).decode()
            self._change(daily_quizzes, daily_quizzes.c.community == community, place=moved)

    def claim_daily(self, platform: str, now: float, limit: int) -> list[Place]:
        """The chats whose quiz is due. Each is handed out once, and keeps its time of day."""
        columns = daily_quizzes.c
        query = select(daily_quizzes).where(
            columns.due_at <= now, columns.community.startswith(f"{platform}:")
        )
        rows = self._connection.execute(query.limit(limit).with_for_update(skip_locked=True)).all()
        for row in rows:
            following = now + DAY - (now - row.due_at) % DAY
            self._change(daily_quizzes, columns.community == row.community, due_at=following)
        return [PLACE.validate_json(row.place) for row in rows]

    def _open(self, condition: ColumnElement[bool]) -> list[Quiz]:
        query = select(quizzes).where(condition, quizzes.c.revealed == false())
        return self._many(query, _quiz_from)

    def _update(self, quiz_id: int, **values: object) -> None:
        self._change(quizzes, quizzes.c.id == quiz_id, **values)
