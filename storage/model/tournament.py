"""A tournament as it is kept. Its fields are stored by name, so a new one needs a default.

Deadlines and `ready_at` are on the platform's uptime, so that an outage forfeits nobody.
"""

from collections.abc import Mapping
from dataclasses import dataclass, field
from enum import StrEnum

from engine.variants import Variant
from storage.model.clocks import Tempo
from storage.model.person import Person
from storage.model.place import Place


class Format(StrEnum):
    KNOCKOUT = "knockout"
    SWISS = "swiss"
    LEAGUE = "league"


class Status(StrEnum):
    SIGN_UP = "sign_up"
    RUNNING = "running"
    FINISHED = "finished"
    CANCELLED = "cancelled"


class Decision(StrEnum):
    """How a pairing was settled."""

    PLAYED = "played"
    OUT_OF_TIME = "out_of_time"
    BYE = "bye"
    NO_SHOW = "no_show"
    WITHDRAWAL = "withdrawal"
    AWARDED = "awarded"
    CANCELLED = "cancelled"


@dataclass(frozen=True, slots=True)
class Entrant:
    """`number` is given on joining. `person` is None once they have had their data deleted."""

    number: int
    person: Person | None
    withdrawn: bool = False
    no_shows: int = 0
    ready_at: float | None = None
    turned_up: bool = False  # Has pressed Ready at some time.


@dataclass(frozen=True, slots=True)
class Pairing:
    """Two entrants, by their numbers. The first plays White. An empty seat makes it a bye."""

    round: int
    slot: int
    first: int | None
    second: int | None
    deadline: float | None = None  # For pressing Ready.
    reminded: bool = False
    match_id: int | None = None
    decision: Decision | None = None
    winner: int | None = None
    first_points: int = 0
    second_points: int = 0

    @property
    def key(self) -> tuple[int, int]:
        return self.round, self.slot

    @property
    def players(self) -> list[int]:
        return [number for number in (self.first, self.second) if number is not None]

    @property
    def waiting(self) -> bool:
        return self.decision is None and self.match_id is None

    @property
    def playing(self) -> bool:
        return self.decision is None and self.match_id is not None

    def opponent_of(self, number: int) -> int | None:
        return self.second if number == self.first else self.first

    def points_of(self, number: int | None) -> int:
        return self.first_points if number == self.first else self.second_points


@dataclass(frozen=True, slots=True)
class Tournament:
    id: int
    place: Place
    format: Format
    length: int
    tempo: Tempo
    variant: Variant
    seed: str = field(repr=False)  # Of the draw, in hex. It is secret until the start.
    opened_at: float = 0.0
    status: Status = Status.SIGN_UP
    starts_at: float | None = None
    deadline: float | None = None  # Of a league.
    reminded: bool = False
    extensions: int = 0
    champion: int | None = None

    organiser: Person | None = None
    entrants: Mapping[int, Entrant] = field(default_factory=dict)
    pairings: Mapping[tuple[int, int], Pairing] = field(default_factory=dict)

    @property
    def ended(self) -> bool:
        return self.status in (Status.FINISHED, Status.CANCELLED)

    @property
    def remaining(self) -> list[int]:
        """The numbers of those who have not withdrawn."""
        return [number for number, entrant in self.entrants.items() if not entrant.withdrawn]

    @property
    def undecided(self) -> list[Pairing]:
        return [pairing for pairing in self.pairings.values() if pairing.decision is None]

    def entrant_of(self, person_id: int) -> Entrant | None:
        everyone = self.entrants.values()
        return next(
            (each for each in everyone if each.person and each.person.id == person_id), None
        )

    def person(self, number: int | None) -> Person | None:
        return None if number is None else self.entrants[number].person

    def pairings_of(self, number: int) -> list[Pairing]:
        return [each for each in self.pairings.values() if number in (each.first, each.second)]
