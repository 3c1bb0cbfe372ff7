"""Keeps each live message up with what it shows: a board, a card, a player's page, news.

A change marks the message as owed, in the transaction that makes the change. The message is drawn
from the newest state when its chat's turn comes, so changes that come quickly share one edit.
Whatever a crash or a full queue leaves owed, the sweeper hands in again.
"""

import asyncio
from collections.abc import Awaitable, Callable, Hashable, Iterable
from dataclasses import dataclass
from functools import partial
from typing import Any, NamedTuple, Protocol

from bots.core.delivery.frames import Frames
from bots.core.delivery.outbox import Call, Job, Outbox, Urgency
from bots.core.delivery.posts import Posts, rights_wanted
from bots.core.delivery.removals import Removals
from bots.core.ports import (
    Address,
    Elsewhere,
    Message,
    MessageGone,
    NotPermitted,
    Platform,
    Unreachable,
)
from bots.core.runtime.clock import Clock
from bots.core.runtime.locks import Locks, resting_after
from bots.core.runtime.metrics import Metrics
from bots.core.runtime.workers import Busy
from bots.core.screens import Screen, Worded
from bots.core.wording.text import Audience
from storage.database import Database, Transaction
from storage.db.connecting import StorageError
from storage.queries.live import LiveRows
from storage.queries.notices import Notice
from storage.queries.views import View

Live = View | Notice

# Work that fails because of a bug waits this long, so that it is not always first in its queue.
PUT_OFF_SECONDS = 300.0

_PATIENCE = 8
_HANDOVER_SECONDS = 60.0


class Drawn(NamedTuple):
    screen: Screen
    audience: Audience
    turn: int | None = None  # Of the match, if it is a board.


class Subjects(Protocol):
    """What the features know about their live messages."""

    def draw(self, tx: Transaction, row: Live, platform: Platform) -> Drawn | None:
        """None if there is no longer anything to show."""

    def on_shown(self, row: Live) -> Callable[[Transaction], None] | None:
        """Any work that belongs in the transaction that records a delivery."""

    def lost(self, tx: Transaction, row: Live) -> None:
        """The message's chat cannot be reached."""


@dataclass(frozen=True, slots=True)
class _Edition:
    row: Live
    drawn: Drawn
    worded: Worded
    fingerprint: str


class LiveMessages:
    subjects: Subjects

    def __init__(
        self,
        database: Database,
        clock: Clock,
        outbox: Outbox,
        posts: Posts,
        metrics: Metrics,
        frames: Frames,
        removals: Removals,
    ) -> None:
        self._database = database
        self._clock = clock
        self._outbox = outbox
        self._posts = posts
        self._metrics = metrics
        self._frames = frames
        self._removals = removals
        self._one_card = asyncio.Lock()
        self._subject_locks = Locks()
        # New messages whose ids could not be saved yet. A retry edits them and posts no second one.
        self._unrecorded: dict[Hashable, str] = {}

    def deliver(self, row: Live, urgency: Urgency | None = None) -> None:
        """Queue a message that is owed. With no urgency, one that is queued keeps its own."""
        if urgency is None and self._outbox.holds(_address(row), _key(row)):
            return
        urgency = _usual_urgency(row) if urgency is None else urgency
        self._outbox.submit(_Delivery(row, urgency, self._prepare))

    def deliver_after(self, tx: Transaction, rows: Iterable[Live]) -> None:
        for row in rows:
            tx.afterwards(partial(self.deliver, row, _usual_urgency(row)))

    def remove_after(self, tx: Transaction, row: Live) -> None:
        """Take the message of a deleted row out of its chat."""
        for message in {row.message, _replaced(row)} - {""}:
            self._removals.owe(tx, _address(row), message)

    async def _prepare(self, queued: Live, platform: Platform) -> Call | None:
        try:
            return await self._call_for(queued, platform)
        except (StorageError, Busy):
            raise
        except Exception:
            later = self._clock.now() + PUT_OFF_SECONDS
            await self._database.note(lambda tx: _rows(tx, queued).put_off(queued.id, later))
            raise

    async def _call_for(self, queued: Live, platform: Platform) -> Call | None:
        row, edition = await self._read(queued, platform)
        if edition is None:
            self._unrecorded.pop(_key(queued), None)
            if isinstance(row, Notice):
                await self._database.write(partial(self._discard, row, platform))
            return None
        row = edition.row
        if row.message and edition.fingerprint == row.fingerprint:
            await self._record(edition, row.message)
            return None
        return partial(self._send, platform, edition, await self._finished(edition))

    async def _read(self, queued: Live, platform: Platform) -> tuple[Live | None, _Edition | None]:
        work = partial(self._edition, queued, platform)
        if isinstance(queued, View):
            return await self._database.read(work)
        own_turn = resting_after(self._subject_locks[queued.topic, queued.subject], self._clock)
        async with own_turn, self._one_card:
            return await self._database.read(work)

    def _edition(
        self, queued: Live, platform: Platform, tx: Transaction
    ) -> tuple[Live | None, _Edition | None]:
        # The row is read before its subject. The other way round, a change that came between the
        # two reads would be recorded as shown.
        row = _rows(tx, queued).get(queued.id)
        if row is None or row.owed_since is None:
            return None, None
        drawn = self.subjects.draw(tx, row, platform)
        if drawn is None:
            return row, None
        worded = Worded(drawn.screen, drawn.audience, platform.traits)
        return row, _Edition(row, drawn, worded, worded.fingerprint)

    def _discard(self, notice: Notice, platform: Platform, tx: Transaction) -> None:
        if self.subjects.draw(tx, notice, platform) is None:
            tx.notices.delete(notice.id)
            self.remove_after(tx, notice)

    async def _finished(self, edition: _Edition) -> Message:
        row, finish, workers = edition.row, edition.worded.finish, self._posts.workers
        if isinstance(row, Notice):
            return await workers.figures.run(finish) if edition.drawn.screen.figure else finish()
        message = await workers.drawing.run(finish)
        if row.place.takes_uploads:
            return message
        return await self._frames.by_address(row.match_id, message)

    async def _send(self, platform: Platform, edition: _Edition, message: Message) -> None:
        row, address = edition.row, _address(edition.row)
        posted = row.message or self._unrecorded.get(_key(row), "")
        try:
            with self._outbox.new_buttons.appearing(row.place, posted, message):
                if posted:
                    await platform.edit(address, posted, message)
                else:
                    posted = self._unrecorded[_key(row)] = await platform.send(address, message)
                    self._outbox.new_buttons.note_sent(row.place, posted, message)
        except MessageGone:
            await (self._post_anew(row, posted) if posted else self._give_up(row))
        except Elsewhere:  # It stays owed, for the process that can reach it.
            if self._waited(row) > _HANDOVER_SECONDS:
                await self._give_up(row)
        except NotPermitted as error:
            if message.attachment:  # Words alone may still be allowed.
                wanted = Screen(rights_wanted(error.rights))
                self._posts.send(address, wanted, edition.drawn.audience)
            await self._give_up(row)
        except Unreachable:
            in_topic = isinstance(row, Notice) and row.place.thread
            await (self._leave_topic(row) if in_topic else self._give_up(row))
        else:
            if isinstance(row, View):
                self._metrics.board_latency.labels(platform.name).observe(self._waited(row))
            await self._record(edition, posted)

    async def _record(self, edition: _Edition, message: str) -> None:
        row, is_new = edition.row, message != edition.row.message
        replaced = _replaced(row)
        values: dict[str, object] = {"message": message} if is_new else {}
        values |= {"event": ""} if row.event else {}
        values |= {"replaced": ""} if replaced else {}
        values |= {} if edition.drawn.turn is None else {"turn_shown": edition.drawn.turn}
        follow_up = self.subjects.on_shown(row)

        def record(tx: Transaction) -> None:
            if _rows(tx, row).shown(row, edition.fingerprint, **values):
                if follow_up:
                    follow_up(tx)
                if replaced not in ("", message):
                    self._removals.owe(tx, _address(row), replaced)
            # The row was deleted during the call, so its message is not wanted. But where the bot
            # cannot post, a rematch reuses the message.
            elif row.place.can_post and (is_new or isinstance(row, View)):
                self._removals.owe(tx, _address(row), message)

        # A power cut that loses the record of an edit only costs another edit, so that record
        # need not wait for the disk. Losing that of a new message would leave a stray one.
        must_last = is_new or replaced or follow_up
        await (self._database.write if must_last else self._database.note)(record)
        self._unrecorded.pop(_key(row), None)

    async def _post_anew(self, row: Live, old: str) -> None:
        def lose(tx: Transaction) -> None:
            _rows(tx, row).lose_message(row.id)
            self.deliver_after(tx, [row])
            self._removals.owe(tx, _address(row), old)  # It may only be too old to edit.

        self._unrecorded.pop(_key(row), None)
        await self._database.write(lose)

    async def _leave_topic(self, row: Live) -> None:
        """Its forum topic was deleted or closed, so it goes on in the chat's main one."""

        def move(tx: Transaction) -> None:
            if notice := tx.notices.get(row.id):
                self.deliver_after(tx, tx.notices.leave_topic(notice, self._clock.now()))

        await self._database.write(move)

    async def _give_up(self, row: Live) -> None:
        def give_up(tx: Transaction) -> None:
            self.subjects.lost(tx, row)
            _rows(tx, row).give_up(row)

        await self._database.write(give_up)

    def _waited(self, row: Live) -> float:
        return self._clock.now() - (row.owed_since or 0.0)


class _Delivery(Job):
    def __init__(
        self,
        row: Live,
        urgency: Urgency,
        prepare: Callable[[Live, Platform], Awaitable[Call | None]],
    ) -> None:
        super().__init__(_address(row), _key(row), urgency, _PATIENCE)
        self.is_broadcast = not (row.message or row.event)
        self.in_bulk = isinstance(row, Notice) and not row.event
        self._prepare = partial(prepare, row)

    async def prepare(self, platform: Platform) -> Call | None:
        return await self._prepare(platform)


def _rows(tx: Transaction, row: Live) -> LiveRows[Any]:
    return tx.views if isinstance(row, View) else tx.notices


def _replaced(row: Live) -> str:
    return row.replaced if isinstance(row, Notice) else ""


def _key(row: Live) -> Hashable:
    return type(row).__name__, row.id


def _address(row: Live) -> Address:
    return Address(row.place, row.event, row.only_for if isinstance(row, View) else "")


def _usual_urgency(row: Live) -> Urgency:
    if isinstance(row, View):
        return Urgency.AWAITED
    unasked_edit = row.message and not row.event and not row.place.one_reader
    return Urgency.WATCHED if unasked_edit else Urgency.REPLY
