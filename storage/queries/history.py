"""A person's finished matches, found by the result of the last game of each."""

from dataclasses import dataclass
from typing import NamedTuple

from sqlalchemy import ColumnElement, Select, exists, select

from storage.model.imported import Imported
from storage.model.match import Kind
from storage.model.place import Place
from storage.queries.imports import Imports
from storage.queries.repository import Repository
from storage.schema.games import game_results, matches, reviews
from storage.schema.live import views

_RESULTS = game_results.c


@dataclass(frozen=True, slots=True)
class Against:
    """One person, or the computer if that is None."""

    person_id: int | None = None
    imported: bool = False


IMPORTED = Against(imported=True)


class Finished(NamedTuple):
    match_id: int
    number: int
    finished_at: float


class History(Repository):
    def page(
        self, person_id: int, against: Against | None, offset: int, limit: int
    ) -> list[Finished]:
        """Newest first."""
        last_game = exists().where(
            matches.c.id == _RESULTS.match_id,
            matches.c.number == _RESULTS.number,
            matches.c.finished,
        )
        query = _newest_first(person_id).where(last_game)
        if against:
            query = query.where(_RESULTS.opponent_id == against.person_id)
        if against and against.person_id is None:
            query = query.where(_RESULTS.category.not_in([Kind.PEOPLE, Kind.HOTSEAT]))
        rows = self._connection.execute(query.offset(offset).limit(limit))
        return [Finished(*row) for row in rows]

    def with_imports(
        self, person_id: int, against: Against | None, offset: int, limit: int
    ) -> list[Finished | Imported]:
        """As `page`, with the imported matches among them by the dates in their files."""
        imports = Imports(self._connection)
        dated = imports.dates(person_id, offset + limit) if against in (None, IMPORTED) else []
        if not dated:
            return [] if against == IMPORTED else [*self.page(person_id, against, offset, limit)]
        played = [] if against == IMPORTED else self.page(person_id, None, 0, offset + limit)
        both: list[tuple[float, int | Finished]] = [*dated, *((g.finished_at, g) for g in played)]
        both.sort(key=lambda each: -each[0])
        chosen = (each for _at, each in both[offset : offset + limit])
        found = (imports.get(each) if isinstance(each, int) else each for each in chosen)
        return [each for each in found if each]

    def latest_in(self, person_id: int, place: Place) -> Finished | None:
        """The last game that a person finished on a board in this chat."""
        return self._first(_newest_first(person_id).where(_shown_in(place)))

    def finished_at(self, match_id: int, number: int) -> float | None:
        game = (_RESULTS.match_id == match_id) & (_RESULTS.number == number)
        return self._connection.scalars(select(_RESULTS.finished_at).where(game).limit(1)).first()

    def unreviewed(self, person_id: int, among: int) -> Finished | None:
        """The newest of a person's latest games that has no review, hotseat games aside."""
        latest = _newest_first(person_id).where(_RESULTS.category != Kind.HOTSEAT).limit(among)
        games = latest.subquery().c
        reviewed = exists().where(
            reviews.c.match_id == games.match_id, reviews.c.number == games.number
        )
        return self._first(select(*games).where(~reviewed).order_by(games.finished_at.desc()))

    def _first(self, query: Select[int, int, float]) -> Finished | None:
        row = self._connection.execute(query.limit(1)).first()
        return Finished(*row) if row else None


def _newest_first(person_id: int) -> Select[int, int, float]:
    """Practice is left out: it is nobody's last game, and no part of their history."""
    games = select(_RESULTS.match_id, _RESULTS.number, _RESULTS.finished_at)
    theirs = games.where(_RESULTS.person_id == person_id, _RESULTS.category != Kind.PRACTICE)
    return theirs.order_by(_RESULTS.finished_at.desc())


def _shown_in(place: Place) -> ColumnElement[bool]:
    # Compared as one string, so that the planner goes by the match and not by the chat's boards.
    return exists().where(
        views.c.match_id == _RESULTS.match_id,
        views.c.platform.concat(":").concat(views.c.chat) == place.key,
    )
