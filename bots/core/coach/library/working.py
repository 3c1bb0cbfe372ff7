"""Works through one person's files: reads each, reviews its games, and counts what they show.

Each file and each game is saved as it is done, so a restart goes on where the work stopped. A
process holds a lease on the person meanwhile, and any process takes over one that has lapsed.
"""

import asyncio
import logging
import time
import zlib
from collections.abc import Awaitable, Callable
from contextlib import suppress
from dataclasses import replace
from datetime import datetime
from functools import partial

from bots.core.chat.router import Router
from bots.core.chat.services import Services
from bots.core.coach.fairness import Withheld, live_at, live_for
from bots.core.coach.library.giving_way import Priority, review_in_steps, run_step
from bots.core.coach.library.reading import read_stored
from bots.core.coach.library.selecting import Selection, select, stored_game
from bots.core.coach.review.findings import count_import, findings_of
from bots.core.coach.review.report import Report, ReviewedGame
from bots.core.runtime.locks import Locks
from bots.core.runtime.workers import Busy
from engine.errors import BadMatchFile
from engine.game import GameRecord
from engine.position import Side
from engine.review import summarise
from storage.database import Transaction
from storage.db.connecting import StorageError
from storage.model.imported import Facts, Imported, Omission, Reason, Remark, Seat
from storage.queries.batches import Arrival, Batch, Fate

router = Router()
logger = logging.getLogger(__name__)

CARD = "batch"
# Several years of play for someone who plays a few matches every day.
MAX_MATCHES = 5000

_LEASE_SECONDS = 20.0
_TAKEN_OVER_AT_ONCE = 10
# A file or a game that has interrupted the work this often is given up on.
_MOST_TRIES = 5
_REST_FACTOR, _LONGEST_REST_SECONDS = 4, 0.5
# A group has a small allowance of edits, which its boards need.
_EDIT_SECONDS, _GROUP_EDIT_SECONDS = 2.0, 10.0
# An import that takes longer than this ends with a new message, since an edit notifies nobody.
_LOOKED_AWAY_SECONDS = 180
_CARD_LIVES_SECONDS = 30 * 86400

# Held for a person while a file of theirs is being taken in.
arriving = Locks()


def start_work(services: Services, tx: Transaction, person_id: int) -> None:
    """Call it with the person locked. Whoever holds the lease already will find the new work."""
    now = services.clock.now()
    if tx.coach.libraries.claim(person_id, now, now + _LEASE_SECONDS):
        _spawn(services, tx, person_id)


@router.chore
def take_over_lapsed_work(services: Services, tx: Transaction) -> None:
    now = services.clock.now()
    for person_id in tx.coach.libraries.claim_lapsed(
        now, now + _LEASE_SECONDS, _TAKEN_OVER_AT_ONCE
    ):
        _spawn(services, tx, person_id)


def _spawn(services: Services, tx: Transaction, person_id: int) -> None:
    tx.afterwards(lambda: services.tasks.spawn(_Work(services, person_id).run()))


def seat_by_name(facts: Facts, names: set[str]) -> Seat:
    sides = [side for side in Side if facts.name(side).casefold() in names]
    return Seat(sides[0]) if len(sides) == 1 else Seat.UNKNOWN


class _Work:
    def __init__(self, services: Services, person_id: int) -> None:
        self._services = services
        self._person_id = person_id
        self._shown_at = services.clock.now()
        self._gives_up = False

    async def run(self) -> None:
        services, person_id = self._services, self._person_id
        renewing = asyncio.create_task(self._renew_lease())
        try:
            while unit := await services.database.write(self._next):
                await unit()
        except BaseException as error:
            renewing.cancel()
            # A stop or a full queue is no fault of the file in hand, and does not count as a try.
            is_crowded = isinstance(error, Busy) and services.workers.background.waiting > 0
            blameless = is_crowded or isinstance(error, asyncio.CancelledError)

            def hand_back(tx: Transaction) -> None:
                tx.coach.libraries.move_lease(person_id, services.clock.now())
                if blameless:
                    tx.coach.libraries.reset_tries(person_id)

            with suppress(StorageError):
                await services.database.write(hand_back)
            raise
        finally:
            renewing.cancel()

    async def _renew_lease(self) -> None:
        """It is renewed on a timer, since a busy bot can keep one step waiting past the lease."""
        now = self._services.clock.now
        while True:
            await asyncio.sleep(_LEASE_SECONDS / 4)
            with suppress(StorageError):
                await self._services.database.write(
                    lambda tx: tx.coach.libraries.move_lease(
                        self._person_id, now() + _LEASE_SECONDS
                    )
                )

    def _next(self, tx: Transaction) -> Callable[[], Awaitable[None]] | None:
        """The newest batch comes first, so that one more file need not wait for a whole zip."""
        coach, person_id = tx.coach, self._person_id
        if not tx.people.lock(person_id):
            return None
        self._gives_up = coach.libraries.tries(person_id) >= _MOST_TRIES
        if match := coach.imports.next_to_count(person_id):
            return partial(_then_rest, partial(self._count, match))
        if not (batches := coach.batches.unfinished(person_id)):
            coach.libraries.move_lease(person_id, None)
            return None
        batch = batches[0]
        priority = Priority.AWAITED if coach.batches.is_single(batch.id) else Priority.IMPORT
        if file := coach.batches.next_file(batch.id):
            read = partial(self._read, batch, priority, *file)
            return read if priority is Priority.AWAITED else partial(_then_rest, read)
        if import_id := coach.batches.next_match(batch.id):
            return partial(self._review, batch, priority, import_id)
        return partial(self._finish, batch)

    async def _read(self, batch: Batch, priority: Priority, file_id: int, sent: Arrival) -> None:
        outcome: tuple[Selection, bytes] | BadMatchFile
        try:
            if self._gives_up:
                raise BadMatchFile("Something in that file kept going wrong on my side.")
            job = partial(read_stored, sent.content)
            file, digest = await run_step(self._services.workers, priority, job)
            outcome = select(file, sent.name), digest
        except BadMatchFile as error:
            outcome = error

        def keep(tx: Transaction) -> None:
            if not tx.coach.batches.is_waiting(file_id):
                return
            if isinstance(outcome, BadMatchFile):
                tx.coach.batches.settle(file_id, Fate.REFUSED, reason=Reason.of(outcome))
            else:
                self._shelve(tx, file_id, *outcome)

        await self._save(keep, batch)

    def _shelve(self, tx: Transaction, file_id: int, selection: Selection, digest: bytes) -> None:
        imports, batches, person_id = tx.coach.imports, tx.coach.batches, self._person_id
        if known := imports.with_digest(person_id, digest):
            batches.settle(file_id, Fate.REPEAT, known.id)
        elif imports.count(person_id) >= MAX_MATCHES:
            full = BadMatchFile(
                "Your library is full, at {limit} matches. Remove some first.", limit=MAX_MATCHES
            )
            batches.settle(file_id, Fate.REFUSED, reason=Reason.of(full))
        else:
            facts, played_at = selection.facts, self._services.clock.now()
            if facts.day:
                played_at = min(played_at, datetime.fromisoformat(f"{facts.day}T12Z").timestamp())
            seat = seat_by_name(facts, tx.coach.libraries.names(person_id))
            import_id = imports.add(person_id, digest, facts, seat, played_at, selection.games)
            batches.settle(file_id, Fate.KEPT, import_id)

    async def _review(self, batch: Batch, priority: Priority, import_id: int) -> None:
        """One game of the match."""
        services = self._services
        found, live = await services.database.read(
            lambda tx: (tx.coach.imports.work_on(import_id), _live(tx, batch))
        )
        if not found or found[0].games_done >= found[0].facts.games:
            return
        match, games, so_far = found
        facts, game = match.facts, stored_game(games, match.games_done)

        async def after_step(share: float) -> None:
            if self._is_time_to_show(batch):
                done = (match.games_done + share) / facts.games
                await self._save(
                    lambda tx: tx.coach.batches.update(batch.id, share=done),
                    batch,
                    progressed=False,
                )

        reviewed: list[ReviewedGame] = []
        omission = None
        if self._gives_up:
            logger.error("A game of an imported match could not be reviewed")
            omission = Omission.FAILED
        else:
            record = game.record()
            notes = await review_in_steps(services.workers, priority, record, live, after_step)
            reviewed.append(replace(game, review=summarise(notes), notes=tuple(notes)))
            if await asyncio.to_thread(_touches, record, live):
                omission = Omission.WITHHELD
        if omission:
            facts = replace(facts, remarks=(*facts.remarks, Remark(omission, game.number)))
        report = await asyncio.to_thread(_extended, so_far, facts, reviewed)
        last = match.games_done + 1 == facts.games
        await self._save(
            lambda tx: tx.coach.imports.advance(match, facts, report, last=last), batch
        )

    async def _count(self, match: Imported) -> None:
        stored = await self._services.database.read(lambda tx: tx.reviews.get(match.id))
        side = None if self._gives_up else match.seat.side

        def work_out() -> Callable[[Transaction], None]:
            games = Report.from_json(stored).games if stored else ()
            found = [findings_of(game, side) for game in games] if side else []
            return lambda tx: count_import(tx, match, found)

        await self._save(await asyncio.to_thread(work_out))

    async def _finish(self, batch: Batch) -> None:
        services = self._services

        def finish(tx: Transaction) -> None:
            batches = tx.coach.batches
            if batches.next_file(batch.id) or batches.next_match(batch.id):
                return
            batches.update(batch.id, finished=True)
            afresh = services.clock.now() - batch.added_at > _LOOKED_AWAY_SECONDS
            services.cards.refresh(tx, CARD, batch.id, afresh=afresh)
            services.cards.settle(tx, CARD, batch.id, _CARD_LIVES_SECONDS)

        async with arriving[self._person_id]:  # Files that are on their way belong to it too.
            await self._save(finish)

    def _is_time_to_show(self, batch: Batch) -> bool:
        pause = _EDIT_SECONDS if batch.place.one_reader else _GROUP_EDIT_SECONDS
        return self._services.clock.now() - self._shown_at >= pause

    async def _save(
        self,
        work: Callable[[Transaction], None],
        batch: Batch | None = None,
        *,
        progressed: bool = True,
    ) -> None:
        """Now and then it brings the batch's message up to date too."""
        services, now = self._services, self._services.clock.now()
        shown = batch if batch and self._is_time_to_show(batch) else None

        def save(tx: Transaction) -> None:
            if tx.people.lock(self._person_id):
                work(tx)
                if progressed:
                    tx.coach.libraries.reset_tries(self._person_id)
                if shown:
                    services.cards.refresh(tx, CARD, shown.id)

        await services.database.write(save)
        if shown:
            self._shown_at = now


async def _then_rest(unit: Callable[[], Awaitable[None]]) -> None:
    """Reading and counting come by the hundred, and share the GIL and the database with presses."""
    began = time.monotonic()
    await unit()
    await asyncio.sleep(min(_REST_FACTOR * (time.monotonic() - began), _LONGEST_REST_SECONDS))


def _live(tx: Transaction, batch: Batch) -> Withheld:
    person = tx.people.get(batch.person_id)
    return live_for(tx, person) | live_at(tx, batch.place) if person else Withheld()


def _touches(record: GameRecord, live: Withheld) -> bool:
    return any(before.position in live for before, _action, _after in record.replay())


def _extended(stored: bytes, facts: Facts, games: list[ReviewedGame]) -> bytes:
    earlier = Report.from_json(zlib.decompress(stored).decode()).games if stored else ()
    report = Report((*earlier, *games), None, facts.white, facts.black, facts.day, facts.is_partial)
    return zlib.compress(report.to_json().encode())
