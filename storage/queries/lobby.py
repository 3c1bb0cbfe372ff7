"""Seeks for an opponent, who has met whom, and whom a person will not meet again."""

from dataclasses import dataclass
from enum import StrEnum

from pydantic import TypeAdapter
from sqlalchemy import ColumnElement, exists, insert, select

from engine.variants import Variant
from storage.model.clocks import Tempo
from storage.model.person import Person
from storage.model.place import Place
from storage.queries.challenges import Terms
from storage.queries.people import person_from
from storage.queries.repository import Repository, unindexed
from storage.schema.games import people
from storage.schema.lobby import avoidances, lobby_lock, meetings, seeks, walkouts

_MOST_LET_DOWNS = 2


class SeekState(StrEnum):
    WAITING = "waiting"
    ASKED = "asked"  # Paired, and asked to press Ready.
    READY = "ready"
    # A seek that has ended is kept only until its card says so.
    STARTED = "started"
    STOPPED = "stopped"
    EXPIRED = "expired"
    MISSED = "missed"
    TOO_MANY_GAMES = "too_many_games"

    @property
    def is_paired(self) -> bool:
        return self in (SeekState.ASKED, SeekState.READY)

    @property
    def has_ended(self) -> bool:
        return not (self.is_paired or self is SeekState.WAITING)


@dataclass(frozen=True, slots=True)
class Seek:
    """One person's search for an opponent. `terms.place` is their private chat.

    It is stored as JSON by field name, so a new field needs a default.
    """

    id: int
    person: Person
    terms: Terms
    opens_at: float  # Delayed for someone who keeps abandoning games.
    expires_at: float
    named_by_handle: bool = False
    who: str = ""  # A keyed digest of the account. Unlike the person's id, it outlasts /forget.
    state: SeekState = SeekState.WAITING
    wake_at: float = 0.0
    partner_id: int = 0
    partner_who: str = ""
    asked_at: float = 0.0  # On the uptime clock, which stands still during an outage.
    match_id: int = 0
    let_down: bool = False  # The last partner did not play.
    let_down_by: tuple[str, ...] = ()  # The partners who did not, once for each time.
    asked_in: tuple[Place, str] | None = None  # A server's channel and the command sent there.
    reached: bool = False  # Its card has arrived, so the seeker can be written to.

    @property
    def wish(self) -> tuple[int, Tempo, Variant]:
        """What two seeks must agree on."""
        return self.terms.length, self.terms.tempo, self.terms.variant

    def is_tired_of(self, other: "Seek") -> bool:
        """Whether the other has backed out on this seeker too often to be offered again."""
        return bool(other.who) and self.let_down_by.count(other.who) >= _MOST_LET_DOWNS

    def is_open(self, now: float) -> bool:
        """A slow game starts without a Ready, so its seeker must be known to be reachable."""
        reachable = self.reached or self.terms.tempo is not Tempo.SLOW
        in_time = self.opens_at <= now < self.expires_at
        return self.state is SeekState.WAITING and reachable and in_time


_SEEK = TypeAdapter(Seek)
_DETAILS = TypeAdapter(dict[str, object])


class Lobby(Repository):
    def lock(self) -> None:
        """Seeks change one transaction at a time, so that nobody is paired twice."""
        self._insert_if_new(lobby_lock, id=1)
        self._connection.execute(select(lobby_lock).with_for_update())

    def seek_of(self, person_id: int) -> Seek | None:
        return next(iter(self._where(seeks.c.person_id == person_id, limit=1)), None)

    def put(self, seek: Seek, trace: bytes) -> None:
        self.remove(seek.person.id)
        self._connection.execute(
            insert(seeks).values(
                person_id=seek.person.id,
                state=seek.state,
                trace=trace,
                details=_SEEK.dump_json(seek, exclude={"person"}).decode(),
                wake_at=seek.wake_at,
            )
        )

    def remove(self, person_id: int) -> None:
        self._delete(seeks, seeks.c.person_id == person_id)

    def waiting_for(self, person_id: int, trace: bytes, limit: int) -> list[Seek]:
        """The other people's seeks, except where either avoids the other."""
        avoided = exists().where(
            avoidances.c.person_id == person_id, avoidances.c.trace == seeks.c.trace
        )
        avoiding = exists().where(
            avoidances.c.person_id == seeks.c.person_id, avoidances.c.trace == trace
        )
        others = (seeks.c.state == SeekState.WAITING) & (seeks.c.person_id != person_id)
        return self._where(others & ~avoided & ~avoiding, limit)

    def due(self, now: float, platforms: list[str], limit: int) -> list[Seek]:
        here = unindexed(people.c.platform).in_(platforms)
        return self._where(here & (seeks.c.wake_at <= now), limit)

    def avoid(self, person_id: int, trace: bytes) -> None:
        self._insert_if_new(avoidances, person_id=person_id, trace=trace)

    def add_walkout(self, trace: bytes, occasion: int, now: float) -> None:
        self._insert_if_new(walkouts, trace=trace, occasion=occasion, left_at=now)

    def count_walkouts(self, trace: bytes) -> int:
        return self._count(walkouts.c.trace == trace)

    def drop_walkouts(self, before: float) -> None:
        self._delete(walkouts, walkouts.c.left_at < before)

    def add_meeting(self, person_id: int, trace: bytes, occasion: int, now: float) -> None:
        """The person has finished a rated match against the one with this trace."""
        self._insert_if_new(
            meetings, person_id=person_id, trace=trace, occasion=occasion, met_at=now
        )

    def count_meetings(self, person_id: int, trace: bytes) -> int:
        return self._count(meetings.c.person_id == person_id, meetings.c.trace == trace)

    def drop_meetings(self, before: float) -> None:
        self._delete(meetings, meetings.c.met_at < before)

    def _where(self, condition: ColumnElement[bool], limit: int) -> list[Seek]:
        query = select(people, seeks.c.details).join_from(seeks, people).where(condition)
        return [
            _SEEK.validate_python(
                {**_DETAILS.validate_json(row.details), "person": person_from(row)}
            )
            for row in self._connection.execute(query.order_by(seeks.c.wake_at).limit(limit))
        ]
