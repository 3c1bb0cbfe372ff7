"""Reviews each finished rated match while the bot has nothing else to think about.

Matches whose reviews were stored by an earlier version pass through here too, so that their
mistakes are listed and have reasons.
"""

import logging
from dataclasses import replace
from functools import partial

from bots.core.chat.router import Router
from bots.core.chat.services import Services
from bots.core.coach.library.giving_way import Priority, review_in_steps, run_step
from bots.core.coach.review.findings import keep_review
from bots.core.coach.review.report import Report, ReviewedGame
from bots.core.play.finished_games import finished_games
from bots.core.runtime.workers import Busy
from engine.review import NOTABLE_LOSS, Note, explain_note, summarise
from storage.database import Transaction
from storage.db.connecting import StorageError
from storage.model.match import Match
from storage.queries.matches import StoredGame

router = Router()
logger = logging.getLogger(__name__)

_LEASE_SECONDS = 300.0


@router.on_result
def queue_rated_match(services: Services, tx: Transaction, before: Match, after: Match) -> None:
    if after.ending.ratings and not before.ending.ratings:
        tx.reviews.queue(after.id, services.clock.now())


async def review_backlog(services: Services) -> None:
    """Until no match is waiting, the newest first."""
    database, now = services.database, services.clock.now
    while match_id := await database.read(lambda tx: tx.reviews.next_queued(now())):
        if await database.write(
            lambda tx: tx.reviews.claim(match_id, now(), now() + _LEASE_SECONDS)
        ):
            try:
                await _review_match(services, match_id)
            except (Busy, StorageError):
                raise
            except Exception:
                logger.exception("A match could not be reviewed in the background")
            await database.write(lambda tx: tx.reviews.unqueue(match_id))


async def _review_match(services: Services, match_id: int) -> None:
    def games_of(tx: Transaction) -> list[tuple[StoredGame, str | None]]:
        match, stored = tx.matches.get(match_id), tx.reviews.of_match(match_id)
        if match is None:
            return []
        wanted = (
            g for g in finished_games(tx, match) if match.ending.ratings or g.number in stored
        )
        return [(game, stored.get(game.number)) for game in wanted]

    def keep(game: ReviewedGame, tx: Transaction) -> None:
        now = services.clock.now()
        if match := tx.matches.get(match_id):
            keep_review(tx, match, game, now)
            tx.reviews.claim(match_id, now + _LEASE_SECONDS, now + _LEASE_SECONDS)

    for game, stored in await services.database.read(games_of):
        if known := Report.from_json(stored).games[0].notes if stored else ():
            notes = await _with_reasons(services, game, known)
        else:
            notes = await review_in_steps(services.workers, Priority.SPARE_TIME, game.record)
        reviewed = ReviewedGame.of(game.number, game.record, summarise(notes), notes)
        await services.database.write(partial(keep, reviewed))


async def _with_reasons(
    services: Services, game: StoredGame, notes: tuple[Note, ...]
) -> list[Note]:
    explained = []
    for (before, action, _after), note in zip(game.record.replay(), notes, strict=True):
        why, job = note.why, partial(explain_note, before, action, note)
        if note.loss >= NOTABLE_LOSS and not why:
            why = await run_step(services.workers, Priority.SPARE_TIME, job)
        explained.append(replace(note, why=why))
    return explained
