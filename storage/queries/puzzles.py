"""Each person's puzzles, and when they are next due."""

from dataclasses import dataclass
from enum import StrEnum

from pydantic import TypeAdapter
from sqlalchemy import ColumnElement, func, select

from engine.ids import to_gnubg_id
from engine.problems import Problem
from engine.review import Topic, topic_of
from storage.model.match import Kind
from storage.queries.findings import Origin
from storage.queries.repository import AnyRow, Repository, new_id
from storage.schema.coach import puzzles
from storage.schema.games import matches

SUSPECTS_KEPT = 100  # Of each topic.

_PROBLEM = TypeAdapter(Problem)


class Standing(StrEnum):
    SUSPECT = "suspect"  # A review found it, and no deeper look has been taken.
    NEW = "new"
    LEARNING = "learning"
    LEARNED = "learned"


@dataclass(frozen=True, slots=True)
class Puzzle:
    """A suspect's problem has no options yet. `card` is the scheduler's state, as it writes it."""

    id: int
    problem: Problem
    own: bool
    standing: Standing
    card: str
    due_at: float
    origin: Origin


def _puzzle_from(row: AnyRow) -> Puzzle:
    problem, standing = _PROBLEM.validate_json(row.problem), Standing(row.standing)
    own, origin = row.stock_id is None, Origin(row.match_id, row.import_id)
    return Puzzle(row.id, problem, own, standing, row.card, row.due_at, origin)


def _position(problem: Problem, stock_id: int | None = None) -> str:
    return f"{to_gnubg_id(problem.game)} {stock_id or problem.game.rules.variant}"


def _theirs(person_id: int, topic: Topic | None) -> ColumnElement[bool]:
    theirs = puzzles.c.person_id == person_id
    return theirs & (puzzles.c.topic == topic) if topic else theirs


class Puzzles(Repository):
    def get(self, puzzle_id: int) -> Puzzle | None:
        return self._one(select(puzzles).where(puzzles.c.id == puzzle_id), _puzzle_from)

    def add(
        self,
        person_id: int,
        problem: Problem,
        due_at: float,
        stock_id: int | None = None,
        origin: Origin | None = None,
    ) -> None:
        """A position that the person has already is passed over."""
        self._insert_if_new(
            puzzles,
            id=new_id(),
            person_id=person_id,
            position=_position(problem, stock_id),
            problem=_PROBLEM.dump_json(problem).decode(),
            stock_id=stock_id,
            standing=Standing.NEW if problem.options else Standing.SUSPECT,
            card="",
            due_at=due_at,
            topic=topic_of(problem.game),
            **(origin or Origin())._asdict(),
        )

    def put_first(self, person_id: int, problem: Problem, due_at: float, origin: Origin) -> None:
        """As a new puzzle, whatever became of this position before."""
        same = (puzzles.c.person_id == person_id) & (puzzles.c.position == _position(problem))
        self.add(person_id, problem, due_at, origin=origin)
        stored = _PROBLEM.dump_json(problem).decode()
        self._change(puzzles, same, problem=stored, standing=Standing.NEW, due_at=due_at)

    def fill_in_topics(self, person_id: int) -> None:
        """For puzzles that were stored before 0.3.0."""
        query = select(puzzles).where(puzzles.c.person_id == person_id, puzzles.c.topic.is_(None))
        for puzzle in map(_puzzle_from, self._connection.execute(query).all()):
            self._change(puzzles, puzzles.c.id == puzzle.id, topic=topic_of(puzzle.problem.game))

    def put(self, puzzle: Puzzle) -> None:
        values = {"standing": puzzle.standing, "card": puzzle.card, "due_at": puzzle.due_at}
        problem = _PROBLEM.dump_json(puzzle.problem).decode()
        self._change(puzzles, puzzles.c.id == puzzle.id, problem=problem, **values)

    def remove(self, puzzle_id: int) -> None:
        self._delete(puzzles, puzzles.c.id == puzzle_id)

    def due(
        self, person_id: int, standing: Standing, now: float, limit: int, topic: Topic | None = None
    ) -> list[Puzzle]:
        """Repeats come in the order that they fell due, and the others newest first."""
        columns = puzzles.c
        query = select(puzzles).where(
            _theirs(person_id, topic), columns.standing == standing, columns.due_at <= now
        )
        order = columns.due_at if standing is Standing.LEARNING else columns.due_at.desc()
        return self._many(query.order_by(order).limit(limit), _puzzle_from)

    def last_from_stock(self, person_id: int, topic: Topic | None = None) -> int:
        query = select(func.max(puzzles.c.stock_id)).where(_theirs(person_id, topic))
        return self._connection.scalar(query) or 0

    def drop_old_suspects(self, person_id: int) -> None:
        suspects = (puzzles.c.person_id == person_id) & (puzzles.c.standing == Standing.SUSPECT)
        newest = (
            func.row_number()
            .over(partition_by=puzzles.c.topic, order_by=puzzles.c.due_at.desc())
            .label("place")
        )
        ranked = select(puzzles.c.id, newest).where(suspects).subquery()
        older = self._connection.scalars(select(ranked.c.id).where(ranked.c.place > SUSPECTS_KEPT))
        if ids := older.all():
            self._delete(puzzles, puzzles.c.id.in_(ids))

    def solvers_against(self, person_id: int) -> set[int]:
        """The other people who have a puzzle from a match against this person."""
        solvers = select(puzzles.c.person_id).join(matches).where(puzzles.c.person_id != person_id)
        seats = (matches.c.white_id, matches.c.black_id)
        return {
            id_
            for seat in seats
            for id_ in self._connection.scalars(solvers.where(seat == person_id))
        }

    def drop_tries(self, person_id: int, before: float) -> None:
        """Delete the matches in which a person's puzzles were answered."""
        theirs = matches.c.white_id == person_id, matches.c.kind == Kind.PUZZLE
        self._delete(matches, *theirs, matches.c.finished, matches.c.played_at < before)
