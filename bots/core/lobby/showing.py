"""Stores a seek and keeps its one card up with it."""

import asyncio
from collections.abc import Callable
from dataclasses import replace
from functools import partial

from bots.core.chat.services import Services
from bots.core.delivery.posts import audience_for
from bots.core.lobby import cards
from bots.core.match.traces import trace_of
from bots.core.ports import Address
from bots.core.screens import Screen
from storage.database import Transaction
from storage.queries.lobby import Seek, SeekState

_MOST_CANDIDATES = 500
# An edit notifies nobody, so these come as a new message.
_NEWS = (SeekState.ASKED, SeekState.EXPIRED)


def store(tx: Transaction, seek: Seek) -> None:
    tx.lobby.put(seek, trace_of(tx, seek.person))


def candidates(tx: Transaction, seek: Seek, now: float) -> list[Seek]:
    """Everyone whom this person could meet now, on whatever terms."""
    waiting = tx.lobby.waiting_for(seek.person.id, trace_of(tx, seek.person), _MOST_CANDIDATES)
    return [
        other
        for other in waiting
        if other.is_open(now) and not (seek.is_tired_of(other) or other.is_tired_of(seek))
    ]


def partner_of(tx: Transaction, seek: Seek) -> Seek | None:
    """None too if the partner has had their data deleted."""
    partner = tx.lobby.seek_of(seek.partner_id) if seek.state.is_paired else None
    together = partner and partner.state.is_paired and partner.partner_id == seek.person.id
    return partner if together else None


def show(
    services: Services,
    tx: Transaction,
    seek: Seek,
    partner: Seek | None = None,
    *,
    event: str = "",
    then: Callable[[Transaction, Seek], object] | None = None,
) -> None:
    """A new card answers `event`. `then` hears of it, with no `message` if it was not sent."""
    platform = services.platforms.get(seek.person.platform)
    if platform is None:
        store(tx, replace(seek, owed=True))
        return
    screen = _card(tx, seek, partner, services.clock.now())
    address = Address(seek.terms.place, event)
    audience = audience_for(platform, address.place, seek.person.language)
    if seek.message and not (event or seek.state in _NEWS):
        tx.afterwards(partial(services.posts.edit, address, seek.message, screen, audience))
    else:
        if seek.message:
            tx.afterwards(partial(services.posts.remove, Address(address.place), seek.message))
        seek = replace(seek, card=seek.card + 1, message="")

        def post() -> None:
            sent = services.posts.send(address, screen, audience)
            if not seek.state.has_ended:
                services.tasks.spawn(_note_card(services, seek, sent, then))

        tx.afterwards(post)
    if seek.state.has_ended:
        tx.lobby.remove(seek.person.id)
    else:
        store(tx, replace(seek, owed=False))


async def _note_card(
    services: Services,
    seek: Seek,
    sent: asyncio.Future[str | None],
    then: Callable[[Transaction, Seek], object] | None,
) -> None:
    message = await sent or ""

    def note(tx: Transaction) -> None:
        tx.lobby.lock()
        current = tx.lobby.seek_of(seek.person.id)
        if current and (current.id, current.card) == (seek.id, seek.card):
            store(tx, current := replace(current, message=message))
            if then:
                then(tx, current)
        elif message and not (current and current.message == message):
            tx.afterwards(partial(services.posts.remove, Address(seek.terms.place), message))

    await services.database.write(note)


def _card(tx: Transaction, seek: Seek, partner: Seek | None, now: float) -> Screen:
    if seek.state is SeekState.STARTED:
        match = tx.matches.get(seek.match_id)
        sides = match.sides_of(seek.person.id) if match else []
        return cards.started_card(seek, match.person(sides[0].other) if match and sides else None)
    if seek.state.has_ended:
        return cards.ended_card(seek)
    if partner:
        return cards.paired_card(seek, partner)
    return cards.waiting_card(seek, candidates(tx, seek, now), now)
