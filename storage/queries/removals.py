"""Messages of ours that are still to be deleted from their chats."""

from dataclasses import dataclass

from sqlalchemy import insert, select

from storage.model.place import Place
from storage.queries.live import longest_owed
from storage.queries.repository import PLACE, AnyRow, Repository, new_id
from storage.schema.live import removals

_OWED = longest_owed(removals, select(removals))


@dataclass(frozen=True, slots=True)
class Removal:
    id: int
    place: Place
    only_for: str  # The one account that can see the message, if it is a whisper.
    message: str


def _removal_from(row: AnyRow) -> Removal:
    return Removal(row.id, PLACE.validate_json(row.place), row.only_for, row.message)


class Removals(Repository):
    def add(self, place: Place, only_for: str, message: str, now: float) -> Removal:
        removal = Removal(new_id(), place, only_for, message)
        where = {"platform": place.platform, "place": PLACE.dump_json(place).decode()}
        values = {"id": removal.id, "only_for": only_for, "message": message, "owed_since": now}
        self._connection.execute(insert(removals), where | values)
        return removal

    def is_owed(self, removal_id: int) -> bool:
        query = select(removals.c.id).where(removals.c.id == removal_id)
        return self._connection.scalar(query) is not None

    def owed(self, platforms: list[str], before: float, limit: int) -> list[Removal]:
        values = {"platforms": platforms, "before": before, "limit": limit}
        return self._many(_OWED, _removal_from, values)

    def delete(self, removal_id: int) -> None:
        self._delete(removals, removals.c.id == removal_id)

    def drop_older(self, before: float) -> None:
        self._delete(removals, removals.c.owed_since <= before)
