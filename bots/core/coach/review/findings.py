"""What a game's review adds to its players' records and puzzles."""

from bots.core.coach.analysis.practice import as_white
from bots.core.coach.review.report import ReviewedGame
from bots.core.match.daily_calendar import closes_at
from bots.core.match.kinds import kind_of
from bots.core.match.recording import SERIOUS, category_of
from engine.actions import from_line
from engine.choices import choice_of
from engine.position import Side
from engine.problems import LEAST_MISTAKE, Problem
from engine.review import Topic, performance
from storage.database import Transaction
from storage.model.match import Match


def record_findings(tx: Transaction, match: Match, game: ReviewedGame, now: float) -> None:
    kind = kind_of(match)
    for side in kind.sides:
        if (play := game.review.of(side)).has_rate:
            tx.results.set_error_rate(match.id, game.number, side, play.error_rate)
        # On one device there is no telling whose mistake it was.
        if kind.one_device or not (person := match.person(side)):
            continue
        if category_of(match) in SERIOUS:
            _record_topics(tx, match, game, side, person.id)
        # A position of the Daily Game would give away its dice until the day closes.
        due_at = max(now, closes_at(match.day)) if match.day else now
        _suspect_mistakes(tx, game, side, person.id, due_at)


def _record_topics(
    tx: Transaction, match: Match, game: ReviewedGame, side: Side, person_id: int
) -> None:
    for topic in Topic:
        if notes := [note for note in game.notes if note.side is side and note.topic is topic]:
            play = performance(notes)
            tx.coach.add_losses(match.id, game.number, person_id, topic, play, match.played_at)


def _suspect_mistakes(
    tx: Transaction, game: ReviewedGame, side: Side, person_id: int, due_at: float
) -> None:
    worst = [note for note in game.review.worst if note.side is side and note.loss >= LEAST_MISTAKE]
    for rank, note in enumerate(worst):
        position, played = game.record(note.index).end(), from_line(game.log[note.index])
        suspect = Problem(as_white(position), (), note.depth, choice_of(played))
        # The newest is looked at first, and that should be the worst.
        tx.coach.puzzles.add(person_id, suspect, due_at - rank / 1000)
    tx.coach.puzzles.drop_old_suspects(person_id)
