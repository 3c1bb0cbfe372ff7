"""Each person's puzzles, and when they are next due."""

from dataclasses import dataclass
from enum import StrEnum
from typing import Any

from pydantic import TypeAdapter
from sqlalchemy import Row, delete, func, select, update

from engine.ids import to_gnubg_id
from engine.problems import Problem
from storage.model.match import Kind
from storage.queries.repository import Repository, new_id
from storage.schema import matches
from storage.schema.coach import puzzles

SUSPECTS_KEPT = 200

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


def _puzzle_from(row: Row[*tuple[Any, ...]]) -> Puzzle:
    problem, standing = _PROBLEM.validate_json(row.problem), Standing(row.standing)
    return Puzzle(row.id, problem, row.stock_id is None, standing, row.card, row.due_at)


class Puzzles(Repository):
    def get(self, puzzle_id: int) -> Puzzle | None:
        row = self._connection.execute(select(puzzles).where(puzzles.c.id == puzzle_id)).first()
        return _puzzle_from(row) if row else None

    def add(
        self, person_id: int, problem: Problem, due_at: float, stock_id: int | None = None
    ) -> None:
        """A position that the person has already is passed over."""
        self._insert_if_new(
            puzzles,
            id=new_id(),
            person_id=person_id,
            position=f"{to_gnubg_id(problem.game)} {stock_id or problem.game.rules.variant}",
            problem=_PROBLEM.dump_json(problem).decode(),
            stock_id=stock_id,
            standing=Standing.NEW if problem.options else Standing.SUSPECT,
            card="",
            due_at=due_at,
        )

    def put(self, puzzle: Puzzle) -> None:
        self._connection.execute(
            update(puzzles)
            .where(puzzles.c.id == puzzle.id)
            .values(
                problem=_PROBLEM.dump_json(puzzle.problem).decode(),
                standing=puzzle.standing,
                card=puzzle.card,
                due_at=puzzle.due_at,
            )
        )

    def remove(self, puzzle_id: int) -> None:
        self._connection.execute(delete(puzzles).where(puzzles.c.id == puzzle_id))

    def due(self, person_id: int, standing: Standing, now: float, limit: int) -> list[Puzzle]:
        """Repeats come in the order that they fell due, and the others newest first."""
        columns = puzzles.c
        query = select(puzzles).where(
            columns.person_id == person_id, columns.standing == standing, columns.due_at <= now
        )
        order = columns.due_at if standing is Standing.LEARNING else columns.due_at.desc()
        return list(map(_puzzle_from, self._connection.execute(query.order_by(order).limit(limit))))

    def last_from_stock(self, person_id: int) -> int:
        query = select(func.max(puzzles.c.stock_id)).where(puzzles.c.person_id == person_id)
        return self._connection.scalar(query) or 0

    def drop_old_suspects(self, person_id: int) -> None:
        suspects = (puzzles.c.person_id == person_id) & (puzzles.c.standing == Standing.SUSPECT)
        latest = select(puzzles.c.id).where(suspects).order_by(puzzles.c.due_at.desc())
        older = puzzles.c.id.not_in(latest.limit(SUSPECTS_KEPT))
        self._connection.execute(delete(puzzles).where(suspects, older))

    def drop_tries(self, person_id: int, before: float) -> None:
        """Delete the matches in which a person's puzzles were answered."""
        columns = matches.c
        self._connection.execute(
            delete(matches).where(
                columns.white_id == person_id,
                columns.finished,
                columns.kind == Kind.PUZZLE,
                columns.played_at < before,
            )
        )
