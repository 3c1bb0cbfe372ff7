"""Keeps each view's message up with its match. The database says what is still owed."""

from collections.abc import Awaitable, Callable
from dataclasses import dataclass
from functools import partial

from bots.core.delivery.frames import Frames
from bots.core.delivery.outbox import Call, Job, Outbox, Urgency
from bots.core.delivery.posts import Posts, rights_wanted
from bots.core.ports import (
    Address,
    Elsewhere,
    Message,
    MessageGone,
    NotPermitted,
    Place,
    Platform,
    Unreachable,
)
from bots.core.runtime.clock import Clock
from bots.core.runtime.metrics import Metrics
from bots.core.screens import Screen, Worded
from bots.core.wording.text import Audience
from storage.database import Database, Transaction
from storage.model.match import Match
from storage.queries.views import Seating, View

Composer = Callable[[Transaction, Match, View, Platform], tuple[Screen, Audience]]

_PATIENCE = 8
_HANDOVER_SECONDS = 60.0


def address_of(view: View) -> Address:
    return Address(view.place, view.event, view.only_for)


@dataclass(frozen=True, slots=True)
class _Edition:
    view: View
    turn: int
    audience: Audience
    worded: Worded
    fingerprint: str


class Boards:
    def __init__(
        self,
        database: Database,
        clock: Clock,
        outbox: Outbox,
        posts: Posts,
        metrics: Metrics,
        compose: Composer,
        on_unreachable: Callable[[View], None],
        frames: Frames | None = None,
    ) -> None:
        self._database = database
        self._clock = clock
        self._outbox = outbox
        self._posts = posts
        self._metrics = metrics
        self._compose = compose
        self._on_unreachable = on_unreachable
        self._frames = frames
        # Sent while the database was failing. Without this, every retry would post another.
        self._unrecorded: dict[int, str] = {}

    def deliver(self, view: View, urgency: Urgency | None = None) -> None:
        """With no urgency, a board that is queued keeps its own, and any other is awaited."""
        if urgency is None and self._outbox.holds(address_of(view), view.id):
            return
        prepare = partial(self._prepare, view.id)
        self._outbox.submit(_Board(view, urgency or Urgency.AWAITED, prepare))

    def open(self, tx: Transaction, match_id: int, seating: Seating, *replacing: View) -> None:
        """Post a board, and retire those that it takes the place of."""
        here = (view.message for view in replacing if view.place.key == seating.place.key)
        opened = tx.views.add(match_id, seating, self._clock.now(), retired=next(here, ""))
        tx.afterwards(partial(self.deliver, opened))
        for view in replacing:
            self.retire(tx, view)

    def retire(self, tx: Transaction, view: View) -> None:
        tx.views.delete(view.id)
        if view.message and not view.dormant:
            address = Address(view.place, only_for=view.only_for)
            tx.afterwards(partial(self._posts.remove, address, view.message))

    def redraw(self, tx: Transaction, view: View) -> None:
        tx.views.owe(view.id, self._clock.now())
        tx.afterwards(partial(self.deliver, view, Urgency.AWAITED))

    async def catch_up(self, place: Place, message: str) -> None:
        """After a press in a place whose boards can be edited only for a while after one."""
        view = await self._database.read(lambda tx: tx.views.of_message(place, message))
        if view and (view.dormant or view.owed_since is not None):
            await self._database.write(lambda tx: self.redraw(tx, view))

    async def _prepare(self, view_id: int, platform: Platform) -> Call | None:
        edition = await self._database.read(partial(self._edition, view_id, platform))
        if edition is None:
            self._unrecorded.pop(view_id, None)
            return None
        if edition.view.message and edition.fingerprint == edition.view.fingerprint:
            await self._record(edition, edition.view.message)
            return None
        message = await self._posts.workers.drawing.run(edition.worded.finish)
        if self._frames and not edition.view.place.takes_uploads:
            message = await self._frames.by_address(edition.view.match_id, message)
        return partial(self._send, platform, edition, message)

    def _edition(self, view_id: int, platform: Platform, tx: Transaction) -> _Edition | None:
        # The view is read first: a newer match is harmless, an older one would be taken as shown.
        view = tx.views.get(view_id)
        match = tx.matches.get(view.match_id) if view and view.owed_since is not None else None
        if not (view and match):
            return None
        screen, audience = self._compose(tx, match, view, platform)
        worded = Worded(screen, audience, platform.traits)
        return _Edition(view, match.turn, audience, worded, worded.fingerprint)

    async def _send(self, platform: Platform, edition: _Edition, message: Message) -> None:
        view = edition.view
        posted = view.message or self._unrecorded.get(view.id)
        try:
            with self._outbox.new_buttons.appearing(view.place, posted or "", message):
                if posted:
                    await platform.edit(address_of(view), posted, message)
                else:
                    posted = await platform.send(address_of(view), message)
                    self._unrecorded[view.id] = posted
        except MessageGone:
            await (self._post_anew(view, posted) if posted else self._give_up(view))
        except Elsewhere:  # It stays owed, for the sweep of the process that can reach it.
            if self._clock.now() - (view.owed_since or 0.0) > _HANDOVER_SECONDS:
                await self._give_up(view)
        except Unreachable as error:
            if isinstance(error, NotPermitted):
                notice = Screen(rights_wanted(error.rights))
                self._posts.send(address_of(view), notice, edition.audience)
            await self._give_up(view)
        else:
            waited = self._clock.now() - (view.owed_since or 0.0)
            self._metrics.board_latency.labels(platform.name).observe(waited)
            await self._record(edition, posted)

    async def _record(self, edition: _Edition, message: str) -> None:
        view = edition.view
        # To forget an edit costs another edit. To forget a new message leaves a stray board.
        save = self._database.note if message == view.message else self._database.write
        kept = await save(
            lambda tx: tx.views.shown(view, message, edition.fingerprint, edition.turn)
        )
        self._unrecorded.pop(view.id, None)
        if not kept and view.place.can_post:  # Elsewhere a rematch has taken the message over.
            self._posts.remove(address_of(view), message)

    async def _post_anew(self, view: View, old: str) -> None:
        self._unrecorded.pop(view.id, None)
        await self._database.write(lambda tx: tx.views.lose_message(view.id))
        self.deliver(view, Urgency.AWAITED)
        self._posts.remove(address_of(view), old)  # It may only have been closed to edits.

    async def _give_up(self, view: View) -> None:
        def sleep(tx: Transaction) -> None:
            # Where only a press lets a board be edited, one may have come since the call failed.
            current = tx.views.get(view.id)
            if view.place.can_post or (current and current.wanted == view.wanted):
                tx.views.put_to_sleep(view.id)

        await self._database.write(sleep)
        self._on_unreachable(view)


class _Board(Job):
    def __init__(
        self, view: View, urgency: Urgency, prepare: Callable[[Platform], Awaitable[Call | None]]
    ) -> None:
        super().__init__(address_of(view), view.id, urgency, _PATIENCE)
        self.is_broadcast = not (view.message or view.event)
        self._prepare = prepare

    async def prepare(self, platform: Platform) -> Call | None:
        return await self._prepare(platform)
