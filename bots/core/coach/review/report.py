"""A review as it is stored. Its fields are stored by name: a new one needs a default."""

from collections.abc import Sequence
from dataclasses import dataclass

from pydantic import TypeAdapter

from engine.actions import from_line, to_line
from engine.game import Game, GameRecord
from engine.review import Note, Review


@dataclass(frozen=True, slots=True)
class ReviewedGame:
    number: int
    start: Game
    log: tuple[str, ...]
    review: Review
    notes: tuple[Note, ...] = ()  # One for each action. Version 0.1.0 kept only the worst.

    @classmethod
    def of(
        cls, number: int, record: GameRecord, review: Review, notes: Sequence[Note] = ()
    ) -> "ReviewedGame":
        return cls(number, record.start, tuple(map(to_line, record.actions)), review, tuple(notes))

    def record(self, actions: int | None = None) -> GameRecord:
        return GameRecord(self.start, tuple(map(from_line, self.log[:actions])))


@dataclass(frozen=True, slots=True)
class Report:
    """Of one game played here, whose match has the names, or of a file's games."""

    games: tuple[ReviewedGame, ...]
    match_id: int | None = None
    white: str = ""
    black: str = ""
    day: str = ""  # When a file says that it was played.
    partial: bool = False  # Some of the file's games are missing.

    def to_json(self) -> str:
        return _REPORT.dump_json(self).decode()

    @staticmethod
    def from_json(stored: str) -> "Report":
        return _REPORT.validate_json(stored)


_REPORT = TypeAdapter(Report)
