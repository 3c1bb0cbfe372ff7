"""What a game's review adds to its players' figures, lists of mistakes and puzzles."""

from collections.abc import Sequence
from typing import NamedTuple

from bots.core.coach.analysis.practice import as_white
from bots.core.coach.review.report import Report, ReviewedGame
from bots.core.match.daily_calendar import closes_at
from bots.core.match.kinds import kind_of
from bots.core.match.recording import SERIOUS, category_of
from engine.choices import choice_of
from engine.matfile.identity import game_digest
from engine.position import Side
from engine.problems import LEAST_MISTAKE, Problem
from engine.review import NOTABLE_LOSS, Note, Topic, performance
from storage.database import Transaction
from storage.model.imported import Imported
from storage.model.match import Match
from storage.queries.findings import Losses, Origin, Studied

_SUSPECTS_A_TOPIC = 3
# Added to a time, it keeps the games of one match, or the puzzles of one game, in their order.
_TICK = 0.001


class Found(NamedTuple):
    """One side of a reviewed game. `notable` and `suspects` have the costliest first."""

    number: int
    digest: bytes | None
    total: Losses
    topics: dict[Topic, Losses]
    notable: list[Note]
    suspects: list[Problem]


def findings_of(game: ReviewedGame, side: Side) -> Found:
    record, notes = game.record(), [note for note in game.notes if note.side is side]
    steps = list(record.replay())
    notable = sorted((n for n in notes if n.loss >= NOTABLE_LOSS), key=lambda note: -note.loss)
    worst = [
        note
        for topic in Topic
        for note in [each for each in notable if each.topic is topic][:_SUSPECTS_A_TOPIC]
    ]
    suspects = [
        Problem(as_white(steps[note.index][0]), (), note.depth, choice_of(steps[note.index][1]))
        for note in notable
        if note in worst and note.loss >= LEAST_MISTAKE
    ]
    topics = {topic: _losses([note for note in notes if note.topic is topic]) for topic in Topic}
    return Found(game.number, game_digest(record), _losses(notes), topics, notable, suspects)


def _losses(notes: Sequence[Note]) -> Losses:
    play = performance(notes)
    return Losses(play.decisions, play.loss)


def keep_review(tx: Transaction, match: Match, game: ReviewedGame, now: float) -> None:
    """Store the review of a game that was played here, in place of any earlier one."""
    stored = Report((game,), match.id).to_json()
    tx.reviews.put(tx.reviews.add_for_game(match.id, game.number, stored), stored)
    kind, origin = kind_of(match), Origin(match_id=match.id)
    played_at = tx.coach.history.finished_at(match.id, game.number) or match.played_at
    # On one device there is no telling whose mistake it was.
    for side in () if kind.one_device else kind.sides:
        if person := match.person(side):
            found = findings_of(game, side)
            if category_of(match) in SERIOUS:
                _count(tx, person.id, origin, found, 0, played_at)
            # A position of the Daily Game would give away its dice until the day closes.
            due_at = max(now, closes_at(match.day)) if match.day else now
            _suspect(tx, person.id, origin, found, due_at)
            tx.coach.puzzles.drop_old_suspects(person.id)


def count_import(tx: Transaction, match: Imported, games: Sequence[Found]) -> None:
    if tx.coach.imports.mark_counted(match):
        origin = Origin(import_id=match.id)
        for index, found in enumerate(games):
            played_at = match.played_at - (len(games) - index) * _TICK
            _count(tx, match.person_id, origin, found, index, played_at)
            _suspect(tx, match.person_id, origin, found, played_at)
        tx.coach.puzzles.drop_old_suspects(match.person_id)


def _count(
    tx: Transaction, person_id: int, origin: Origin, found: Found, index: int, played_at: float
) -> None:
    if found.total.decisions:
        game = Studied(played_at, origin.import_id is not None, found.total, found.topics)
        which = {"number": found.number, "index": index}
        tx.coach.findings.add_game(
            person_id, origin, game, found.notable, digest=found.digest, **which
        )


def _suspect(tx: Transaction, person_id: int, origin: Origin, found: Found, due_at: float) -> None:
    for rank, suspect in enumerate(found.suspects):
        # The newest is looked at first, and that should be the worst.
        tx.coach.puzzles.add(person_id, suspect, due_at - rank * _TICK, origin=origin)
