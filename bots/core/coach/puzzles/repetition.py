"""When a puzzle comes back, by the FSRS model of memory."""

from dataclasses import replace
from datetime import UTC, datetime, timedelta

from fsrs import Card, Rating, Scheduler

from storage.queries.puzzles import Puzzle, Standing

_AGAIN = (timedelta(minutes=10),)
_SCHEDULER = Scheduler(learning_steps=_AGAIN, relearning_steps=_AGAIN, enable_fuzzing=False)
_LEARNED = timedelta(days=30)


def rescheduled(puzzle: Puzzle, now: float, *, right: bool) -> Puzzle:
    """One of the computer's puzzles that is solved at the first try does not come back."""
    moment = datetime.fromtimestamp(now, UTC)
    card = Card.from_json(puzzle.card) if puzzle.card else Card(puzzle.id, due=moment)
    card, _log = _SCHEDULER.review_card(card, Rating.Good if right else Rating.Again, moment)
    learned = card.due - moment >= _LEARNED or (right and not (puzzle.own or puzzle.card))
    standing = Standing.LEARNED if learned else Standing.LEARNING
    return replace(puzzle, standing=standing, card=card.to_json(), due_at=card.due.timestamp())
