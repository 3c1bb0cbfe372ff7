"""A match as it is kept: the game in progress, and all that the chat adds to the rules.

These fields are stored by name. A new one needs a default, and renaming one takes a migration.
"""

from dataclasses import dataclass, field, replace
from enum import StrEnum
from typing import Any

from engine.actions import Action, Resign
from engine.game import Game, GameRecord
from engine.levels import Level
from engine.position import Play, Side
from engine.scoring import Score
from storage.model.clocks import Clocks, Tempo
from storage.model.ending import Ending
from storage.model.lesson_try import LessonTry
from storage.model.person import Person, Preferences
from storage.model.presence import Presence
from storage.model.privacy import Privacy
from storage.model.puzzle_try import PuzzleTry
from storage.model.talk import Remark


class Kind(StrEnum):
    COMPUTER = "computer"
    PEOPLE = "people"
    HOTSEAT = "hotseat"
    DAILY = "daily"
    PRACTICE = "practice"
    PUZZLE = "puzzle"
    LESSON = "lesson"


@dataclass(frozen=True, slots=True)
class Draft:
    """A play in the making. Each press starts a new frame; those before `floor` are void."""

    frame: int = 0
    floor: int = 0
    presses: tuple[Play, ...] = ()
    picked: int | None = None
    applied: tuple[str, ...] = ()  # The buttons already counted, each with its frame.

    @property
    def steps(self) -> Play:
        return tuple(step for press in self.presses for step in press)


@dataclass(frozen=True, slots=True, weakref_slot=True)
class Match:
    """A single game is a match of length 0. The computer, where it plays, is Black."""

    id: int
    kind: Kind
    white: Person | None
    black: Person | None
    seed: bytes = field(repr=False)
    start: Game
    game: Game
    log: tuple[Action, ...] = ()
    number: int = 1
    version: int = 0
    played_at: float = 0.0
    wake_at: float | None = None  # When something is due that no press will bring about.

    level: Level | None = None
    tempo: Tempo | None = None
    day: str = ""  # Of a daily game.
    community: str = ""  # Whose table the points count in.
    tournament: int = 0  # The id of the one that it is part of.
    hinted: bool = False
    # Set where the first decision gets a verdict. It names the review's page, or is empty.
    tried_from: tuple[int, ...] | None = None
    novices: frozenset[Side] = frozenset()

    turn: int = 0  # Rises whenever buttons change their meaning, through the whole match.
    draft: Draft = field(default_factory=Draft)
    news_from: dict[Side, int] = field(default_factory=dict)  # Indexes into the log.
    rolling_on: frozenset[Side] = frozenset()  # Chose Roll against a board that is still closed.
    offer: Resign | None = None
    have_offered: frozenset[Side] = frozenset()
    ready: frozenset[Side] = frozenset()  # For the next game, or for a rematch.

    clocks: Clocks = field(default_factory=Clocks)
    presence: Presence = field(default_factory=Presence)
    remarks: dict[Side, Remark] = field(default_factory=dict)
    privacy: Privacy = field(default_factory=Privacy)
    puzzle: PuzzleTry | None = None
    lesson: LessonTry | None = None
    ending: Ending = field(default_factory=Ending)

    def with_clocks(self, **changes: Any) -> "Match":
        clocks = replace(self.clocks, **changes)
        return self if clocks == self.clocks else replace(self, clocks=clocks)

    def with_presence(self, **changes: Any) -> "Match":
        return replace(self, presence=replace(self.presence, **changes))

    def with_ending(self, **changes: Any) -> "Match":
        return replace(self, ending=replace(self.ending, **changes))

    def person(self, side: Side) -> Person | None:
        """None for the computer, and for someone who has had their data deleted."""
        person = self.white if side is Side.WHITE else self.black
        return self.privacy.shown(person, side) if person else None

    def preferences(self, side: Side) -> Preferences:
        person = self.person(side)
        return person.preferences if person else Preferences()

    def sides_of(self, person_id: int) -> list[Side]:
        return [side for side in Side if (seated := self.person(side)) and seated.id == person_id]

    def is_computer(self, side: Side) -> bool:
        return self.level is not None and side is Side.BLACK

    @property
    def record(self) -> GameRecord:
        return GameRecord(self.start, self.log)

    @property
    def winner(self) -> Side | None:
        if self.ending.forfeited_by:
            return self.ending.forfeited_by.other
        if self.game.result and not self.game.score.length:
            return self.game.result.winner
        return self.game.final_score.winner

    @property
    def score(self) -> Score:
        """The one score that boards, lists, brackets and tables show.

        A match's winner has exactly its length, whether they overshot it or were given the match.
        """
        score = self.game.final_score
        if not (score.length and self.winner):
            return score
        if self.winner is Side.WHITE:
            return replace(score, white=score.length, black=min(score.black, score.length - 1))
        return replace(score, black=score.length, white=min(score.white, score.length - 1))

    @property
    def finished(self) -> bool:
        return self.ending.closure is not None or self.winner is not None
