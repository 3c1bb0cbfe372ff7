"""A tournament as it is kept. Its fields are stored by name, so a new one needs a default.

Deadlines, and the times at which players were ready, are on the platform's uptime: a clock that
stands still during an outage, so that an outage forfeits nobody.
"""

from collections.abc import Mapping
from dataclasses import dataclass, field
from enum import IntEnum, StrEnum

from engine.variants import Variant
from storage.model.clocks import Tempo
from storage.model.person import Person
from storage.model.place import Place

# A consolation's rounds are numbered from one more than this, to keep them apart from the others.
CONSOLATION = 100


class Format(StrEnum):
    KNOCKOUT = "knockout"
    SWISS = "swiss"
    LEAGUE = "league"


class Status(StrEnum):
    SIGN_UP = "sign_up"
    RUNNING = "running"
    FINISHED = "finished"
    CANCELLED = "cancelled"


class Edition(IntEnum):
    """The rules of pairing and ranking. A tournament keeps those that it began with."""

    FIRST = 1  # Release 0.2.0's.
    SECOND = 2


class Repeat(IntEnum):
    NEVER = 0
    WEEKLY = 1
    MONTHLY = 2


class Decision(StrEnum):
    """How a pairing was settled."""

    PLAYED = "played"
    OUT_OF_TIME = "out_of_time"
    ENTERED = "entered"  # Played over the board.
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
    ready_until: float | None = None  # None if their Ready holds until it is answered.
    waited: float = 0.0  # Seconds spent Ready: over a whole league, or else for the present match.
    removed: bool = False  # Withdrawn by an organiser.
    late: bool = False  # Came after the draw.
    division: int = 1
    place: int | None = None  # This and `points`, for the season's table, are set at the end.
    points: int = 0
    namesake: bool = field(default=False, compare=False)  # Not stored. Another has the same name.


@dataclass(frozen=True, slots=True)
class Report:
    """The score that a player says a match over the board ended with."""

    by: int
    winner: int
    losers_points: int
    agreed: bool = False  # Their opponent has reported the same.
    disputed: bool = False


@dataclass(frozen=True, slots=True)
class Pairing:
    """Two entrants, by their numbers. The first plays White. An empty seat makes it a bye.

    A league has no rounds, so there `round` holds the number of the division.
    """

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
    decided_at: float | None = None  # When it was last decided, or its result was undone.
    # In a league, these are added to `Entrant.waited` to give each player's time for this match.
    first_waited: float = 0.0
    second_waited: float = 0.0
    asked_by: int | None = None  # Who is asking the other for this match in particular.
    asked_at: float | None = None
    report: Report | None = None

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
    def agreed(self) -> bool:
        """Both players have reported the same score, which waits to be confirmed."""
        return self.report is not None and self.report.agreed

    @property
    def playing(self) -> bool:
        return self.decision is None and self.match_id is not None

    @property
    def scored(self) -> bool:
        return self.decision in (Decision.PLAYED, Decision.OUT_OF_TIME, Decision.ENTERED)

    @property
    def contested(self) -> bool:
        """It has a loser who did not merely stay away."""
        return self.scored or self.decision is Decision.AWARDED

    @property
    def outcome(self) -> tuple[Decision | None, int | None, int, int]:
        return self.decision, self.winner, self.first_points, self.second_points

    @property
    def loser(self) -> int | None:
        return None if self.winner is None else self.opponent_of(self.winner)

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
    deadline: float | None = None  # Of a league that is running. None once it has closed.
    reminded: bool = False
    lag_when_warned: float | None = None  # `Circumstances.lag` when its close was announced.
    extensions: int = 0
    champion: int | None = None
    edition: Edition = Edition.FIRST
    homeless: bool = False  # Its chat can no longer be posted in.

    # What its organiser can choose. Each 0 stands for the usual.
    name: str = ""
    rounds: int = 0
    final_length: int = 0
    consolation: bool = False
    ready_seconds: int = 0  # How long players have to begin each match.
    closes_at: float | None = None  # The deadline that a league is to start with, as a date.
    repeat: Repeat = Repeat.NEVER
    repeats_from: float | None = None  # The start that the later ones take their day and hour from.
    due_at: float | None = None  # The start that its series gave it.
    misses: int = 0  # How many of its series have been called off in a row.
    next_id: int | None = None  # The one that repeats it.

    # These have columns or tables of their own.
    version: int = 0
    wake_at: float | None = None  # When something is due that no press will bring about.
    ended_at: float | None = None
    season: int | None = None
    code: str | None = None
    organiser: Person | None = None
    entrants: Mapping[int, Entrant] = field(default_factory=dict)
    applicants: Mapping[int, Entrant] = field(default_factory=dict)  # Who ask to enter late.
    pairings: Mapping[tuple[int, int], Pairing] = field(default_factory=dict)
    whole: bool = True  # False if only some of its pairings were read.

    @property
    def ended(self) -> bool:
        return self.status in (Status.FINISHED, Status.CANCELLED)

    @property
    def is_league(self) -> bool:
        return self.format is Format.LEAGUE

    @property
    def has_divisions(self) -> bool:
        """A league that is played in one or more small groups."""
        return self.is_league and self.edition is not Edition.FIRST

    @property
    def divisions(self) -> int:
        return max((entrant.division for entrant in self.entrants.values()), default=1)

    @property
    def remaining(self) -> list[int]:
        """The numbers of those who have not withdrawn."""
        return [number for number, entrant in self.entrants.items() if not entrant.withdrawn]

    @property
    def undecided(self) -> list[Pairing]:
        return [pairing for pairing in self.pairings.values() if pairing.decision is None]

    def entrant_of(self, person_id: int) -> Entrant | None:
        return _entry_of(self.entrants, person_id)

    def applicant_of(self, person_id: int) -> Entrant | None:
        return _entry_of(self.applicants, person_id)

    def person(self, number: int | None) -> Person | None:
        return None if number is None else self.entrants[number].person

    def pairings_of(self, number: int) -> list[Pairing]:
        theirs = (each for each in self.pairings.values() if number in (each.first, each.second))
        return sorted(theirs, key=lambda pairing: pairing.key)

    def pairing_between(self, one: int, other: int) -> Pairing | None:
        """No format lets the same two meet twice."""
        return next(
            (each for each in self.pairings_of(one) if each.opponent_of(one) == other), None
        )


def _entry_of(entries: Mapping[int, Entrant], person_id: int) -> Entrant | None:
    return next((e for e in entries.values() if e.person and e.person.id == person_id), None)
