"""Stores a seek, and has its card follow it."""

from dataclasses import replace

from bots.core.chat.services import Services
from bots.core.lobby import cards
from bots.core.match.traces import trace_of
from bots.core.screens import Screen
from bots.core.wording.text import Audience
from storage.database import Transaction
from storage.queries.lobby import Seek, SeekState
from storage.queries.notices import Notice

TOPIC = "seek"

_MOST_CANDIDATES = 500
# An edit notifies nobody, so these come as a new message.
_NEWS = (SeekState.ASKED, SeekState.EXPIRED)
# A seek that has ended is deleted once its card says so, or after this long.
_ENDED_SECONDS = 3600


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


def show(services: Services, tx: Transaction, seek: Seek) -> None:
    if seek.state.has_ended:
        seek = replace(seek, wake_at=services.clock.now() + _ENDED_SECONDS)
    store(tx, seek)
    services.cards.refresh(tx, TOPIC, seek.id, afresh=seek.state in _NEWS)


def drop(tx: Transaction, seek: Seek) -> None:
    """Delete a seek, and leave its card as it is."""
    tx.lobby.remove(seek.person.id)
    tx.notices.remove(TOPIC, seek.id, None)


def seek_on(tx: Transaction, card: Notice) -> Seek | None:
    seek = tx.lobby.seek_of(card.person_id or 0)
    return seek if seek and seek.id == card.subject else None


def draw(services: Services, tx: Transaction, card: Notice, audience: Audience) -> Screen | None:
    seek, now = seek_on(tx, card), services.clock.now()
    if seek is None:
        return None
    if seek.state is SeekState.STARTED:
        match = tx.matches.get(seek.match_id)
        sides = match.sides_of(seek.person.id) if match else []
        return cards.started_card(seek, match.person(sides[0].other) if match and sides else None)
    if seek.state.has_ended:
        return cards.ended_card(seek)
    if partner := partner_of(tx, seek):
        return cards.paired_card(seek, partner)
    return cards.waiting_card(seek, candidates(tx, seek, now), now)
