"""What the reviews of a person's games found: the losses by topic, and each mistake."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from typing import NamedTuple

from sqlalchemy import ColumnElement, func, insert, select

from engine.explaining import Habit
from engine.review import Note, Topic, error_rate
from storage.queries.repository import Repository, new_id
from storage.schema.library import mistakes, studied_games

_GAMES, _MISTAKES = studied_games.c, mistakes.c


class Losses(NamedTuple):
    decisions: int = 0
    loss: float = 0.0

    @property
    def rate(self) -> float:
        return error_rate(self.loss, self.decisions)

    def plus(self, other: "Losses") -> "Losses":
        return Losses(self.decisions + other.decisions, self.loss + other.loss)


class Origin(NamedTuple):
    """The match that a game is from: one played here, or an imported one."""

    match_id: int | None = None
    import_id: int | None = None


class Studied(NamedTuple):
    """One side of a reviewed game. One that was reviewed by version 0.1.0 has no topics."""

    played_at: float
    imported: bool
    total: Losses
    topics: Mapping[Topic, Losses]


class HabitCost(NamedTuple):
    habit: Habit
    mistakes: int
    games: int
    loss: float


@dataclass(frozen=True, slots=True)
class Narrowing:
    """Which mistakes to list. No topics means any."""

    topics: Sequence[Topic] = ()
    habit: Habit | None = None
    since: float = 0.0


@dataclass(frozen=True, slots=True)
class Listed:
    """`game_index` and `action_index` find the mistake in its review."""

    id: int
    loss: float
    topic: Topic
    habit: Habit | None
    played_at: float
    origin: Origin
    number: int
    game_index: int
    action_index: int


class Findings(Repository):
    def add_game(
        self,
        person_id: int,
        origin: Origin,
        game: Studied,
        notable: Sequence[Note],
        *,
        number: int,
        index: int,
        digest: bytes | None,
    ) -> None:
        """A game counts once. Played here, it replaces any copy; imported, it gives way to one."""
        theirs = _GAMES.person_id == person_id
        same = theirs & (_GAMES.digest == digest)
        if origin.match_id:
            earlier = (_GAMES.match_id == origin.match_id) & (_GAMES.number == number)
            for copies in (theirs & earlier, *([same] if digest else [])):
                self._delete(studied_games, copies)
        elif digest and self._connection.scalar(select(_GAMES.id).where(same)):
            return
        whose = {"person_id": person_id, "played_at": game.played_at}
        values = {"number": number, "digest": digest} | origin._asdict() | game.total._asdict()
        for topic in Topic:
            sums = game.topics.get(topic, Losses())
            values |= {f"{topic}_decisions": sums.decisions, f"{topic}_loss": sums.loss}
        added = insert(studied_games).values(**whose, **values).returning(_GAMES.id)
        where = whose | {"game_id": self._connection.scalar(added), "game_index": index}
        rows = [
            {"id": new_id(), "loss": note.loss, "topic": note.topic, "habit": note.habit}
            | {"action_index": note.index, **where}
            for note in notable
        ]
        if rows:
            self._connection.execute(insert(mistakes), rows)

    def latest(self, person_id: int, limit: int) -> list[Studied]:
        """Oldest first."""
        sums = [_GAMES[f"{topic}_{name}"] for topic in Topic for name in Losses._fields]
        query = select(_GAMES.played_at, _GAMES.import_id, _GAMES.decisions, _GAMES.loss, *sums)
        query = query.where(_GAMES.person_id == person_id).order_by(_GAMES.played_at.desc())
        return [
            Studied(
                played_at,
                import_id is not None,
                Losses(decisions, loss),
                dict(zip(Topic, map(Losses, rest[::2], rest[1::2]), strict=True)),
            )
            for played_at, import_id, decisions, loss, *rest in reversed(
                self._connection.execute(query.limit(limit)).all()
            )
        ]

    def habits(self, person_id: int, since: float) -> list[HabitCost]:
        """The costliest first."""
        loss, games = func.sum(_MISTAKES.loss), func.count(_MISTAKES.game_id.distinct())
        recent = select(_GAMES.id).where(_GAMES.person_id == person_id, _GAMES.played_at >= since)
        query = select(_MISTAKES.habit, func.count(), games, loss).group_by(_MISTAKES.habit)
        query = query.where(_MISTAKES.game_id.in_(recent), _MISTAKES.habit.in_(list(Habit)))
        rows = self._connection.execute(query.order_by(loss.desc()))
        return [HabitCost(Habit(habit), *sums) for habit, *sums in rows]

    def count(self, person_id: int, narrowing: Narrowing) -> int:
        return self._count(*_narrowed(person_id, narrowing))

    def dearest(
        self, person_id: int, narrowing: Narrowing, offset: int, limit: int
    ) -> list[Listed]:
        order = _MISTAKES.loss.desc(), _MISTAKES.id
        ids = select(_MISTAKES.id).where(*_narrowed(person_id, narrowing)).order_by(*order)
        page = self._connection.scalars(ids.offset(offset).limit(limit)).all()
        found = {each.id: each for each in self._listed(_MISTAKES.id.in_(page))}
        return [found[mistake_id] for mistake_id in page if mistake_id in found]

    def mistake(self, person_id: int, mistake_id: int) -> Listed | None:
        found = self._listed((_MISTAKES.id == mistake_id) & (_MISTAKES.person_id == person_id))
        return next(iter(found), None)

    def _listed(self, which: ColumnElement[bool]) -> list[Listed]:
        query = select(mistakes, _GAMES.match_id, _GAMES.import_id, _GAMES.number)
        return [
            Listed(
                row.id,
                row.loss,
                Topic(row.topic),
                next((habit for habit in Habit if habit == row.habit), None),
                row.played_at,
                Origin(row.match_id, row.import_id),
                row.number,
                row.game_index,
                row.action_index,
            )
            for row in self._connection.execute(query.join(studied_games).where(which))
        ]


def _narrowed(person_id: int, narrowing: Narrowing) -> list[ColumnElement[bool]]:
    conditions = [_MISTAKES.person_id == person_id, _MISTAKES.played_at >= narrowing.since]
    if narrowing.topics:
        conditions.append(_MISTAKES.topic.in_(narrowing.topics))
    if narrowing.habit:
        conditions.append(_MISTAKES.habit == narrowing.habit)
    return conditions
