"""Pairs seeks, and sees each pair to its match. Callers hold `tx.lobby.lock()`."""

from dataclasses import replace
from functools import partial

from bots.core.chat.request import Request
from bots.core.chat.router import Router
from bots.core.chat.services import Services
from bots.core.delivery.live import PUT_OFF_SECONDS
from bots.core.delivery.posts import audience_for
from bots.core.lobby.cards import agreed_terms
from bots.core.lobby.showing import TOPIC, candidates, draw, drop, partner_of, seek_on, show, store
from bots.core.match.doors import MatchTerms, start_match
from bots.core.match.rating import FIRST_RATING
from bots.core.match.turns import first_game
from bots.core.play.capacity import require_room_for
from bots.core.ports import Address
from bots.core.refusals import Refusal
from bots.core.screens import Screen
from bots.core.wording.text import Text, _
from engine.position import Side
from storage.database import Transaction
from storage.model.clocks import Tempo
from storage.model.match import Kind
from storage.model.person import Person
from storage.model.privacy import Privacy
from storage.queries.lobby import Seek, SeekState
from storage.queries.notices import Notice
from storage.queries.views import Seating

router = Router()

READY_SECONDS = 120
# Ratings further apart than this are paired only once a nearer one has had time to turn up.
NEAR_RATING = 200
CHOOSY_SECONDS = 30
_SEEKS_A_ROUND = 50


def waiting(seek: Seek, now: float) -> Seek:
    """The seek back in the queue. It is next looked at when it opens, widens or expires."""
    moments = (seek.opens_at, seek.opens_at + CHOOSY_SECONDS)
    wake_at = next((moment for moment in moments if moment > now), seek.expires_at)
    return replace(seek, state=SeekState.WAITING, partner_id=0, wake_at=wake_at)


def try_to_pair(services: Services, tx: Transaction, seek: Seek) -> bool:
    """True if the seek was paired or ended. Its card has then been updated."""
    now = services.clock.now()
    while seek.is_open(now) and (other := _best_partner(tx, seek, now)):
        if len(tx.people.lock(seek.person.id, other.person.id)) < 2:
            return False
        if not _has_room(services, tx, seek):
            return True
        if _has_room(services, tx, other):
            if seek.terms.tempo is Tempo.SLOW:
                _start(services, tx, other, seek)
            else:
                _ask(services, tx, other, seek)
                _ask(services, tx, seek, other)
            return True
    return False


def make_ready(services: Services, tx: Transaction, seek: Seek, partner: Seek) -> None:
    if partner.state is not SeekState.READY:
        show(services, tx, replace(seek, state=SeekState.READY))
        return
    tx.people.lock(seek.person.id, partner.person.id)
    able = [each for each in (partner, seek) if _has_room(services, tx, each)]
    if len(able) == 2:
        _start(services, tx, *sorted(able, key=lambda each: each.opens_at))
    elif able:
        put_back(services, tx, *able)


def end(services: Services, tx: Transaction, seek: Seek, how: SeekState) -> None:
    partner = partner_of(tx, seek)
    show(services, tx, replace(seek, state=how))
    if partner:
        put_back(services, tx, partner)


def put_back(services: Services, tx: Transaction, seek: Seek, *, let_down: bool = True) -> None:
    """After a pairing that came to nothing."""
    now = services.clock.now()
    if let_down:
        seek = replace(seek, let_down_by=(*seek.let_down_by, seek.partner_who))
    seek = replace(seek, let_down=let_down, expires_at=max(seek.expires_at, now + READY_SECONDS))
    seek = waiting(seek, now)
    if not try_to_pair(services, tx, seek):
        show(services, tx, seek)


@router.chore
def look_after_seeks(services: Services, tx: Transaction) -> None:
    now = services.clock.now()
    due = tx.lobby.due(now, services.online, _SEEKS_A_ROUND)
    if due:
        tx.lobby.lock()
    for person_id in (seek.person.id for seek in due):
        seek = tx.lobby.seek_of(person_id)  # One before it may have paired with it.
        if seek and seek.wake_at <= now and not tx.attempt(partial(_wake, services, tx, seek, now)):
            store(tx, replace(seek, wake_at=now + PUT_OFF_SECONDS))


def _card_shown(services: Services, tx: Transaction, card: Notice) -> None:
    tx.lobby.lock()
    seek, newest = seek_on(tx, card), tx.notices.get(card.id)
    if seek and not seek.reached:
        news = _("I am looking for an opponent, and will write in our private chat.")
        _answer_in_server(services, tx, seek, news)
        store(tx, seek := replace(seek, reached=True, asked_in=None))
        try_to_pair(services, tx, seek)
    if seek and seek.state.has_ended and newest and newest.owed_since is None:
        drop(tx, seek)


def _card_lost(services: Services, tx: Transaction, card: Notice) -> None:
    """Someone who cannot be written to is not paired. If they are paired, their time runs out."""
    tx.lobby.lock()
    if seek := seek_on(tx, card):
        news = _("I cannot write to you in private. Allow direct messages, then try again.")
        _answer_in_server(services, tx, seek, news)
        if not seek.state.is_paired:
            drop(tx, seek)


def _answer_in_server(services: Services, tx: Transaction, seek: Seek, news: Text) -> None:
    """A /find sent in a server is answered once it is known whether the private card arrived."""
    if seek.asked_in:
        (place, event), person = seek.asked_in, seek.person
        audience = audience_for(services.platforms[place.platform], place, person.language)
        address = Address(place, event, only_for=person.account)
        tx.afterwards(partial(services.posts.send, address, Screen(news), audience))


router.live(TOPIC, shown=_card_shown, lost=_card_lost)(draw)


@router.on_forget
def leave(request: Request, tx: Transaction) -> None:
    stop_seeking(request.services, tx, request.person)


def stop_seeking(services: Services, tx: Transaction, person: Person) -> None:
    if tx.lobby.seek_of(person.id):
        tx.lobby.lock()
        if (seek := tx.lobby.seek_of(person.id)) and not seek.state.has_ended:
            end(services, tx, seek, SeekState.STOPPED)
            services.cards.take_down(tx, TOPIC, seek.id)


def _wake(services: Services, tx: Transaction, seek: Seek, now: float) -> None:
    if seek.state.has_ended:
        drop(tx, seek)
    elif seek.state.is_paired:
        _stop_waiting_for_ready(services, tx, seek, now)
    elif now >= seek.expires_at:
        end(services, tx, seek, SeekState.EXPIRED)
    elif not try_to_pair(services, tx, seek):
        show(services, tx, waiting(seek, now))


def _stop_waiting_for_ready(services: Services, tx: Transaction, seek: Seek, now: float) -> None:
    left = seek.asked_at + READY_SECONDS - tx.housekeeping.uptime(seek.person.platform, now)
    if left > 0:  # The bot was down meanwhile, perhaps before the question had gone out.
        store(tx, replace(seek, wake_at=now + left))
        return
    pair = [seek, *filter(None, [partner_of(tx, seek)])]
    for each in sorted(pair, key=lambda each: each.state is SeekState.READY):
        if each.state is SeekState.READY:
            put_back(services, tx, each)
        else:
            show(services, tx, replace(each, state=SeekState.MISSED))


def _best_partner(tx: Transaction, seek: Seek, now: float) -> Seek | None:
    def gap(other: Seek) -> float:
        return abs((other.person.rating or FIRST_RATING) - (seek.person.rating or FIRST_RATING))

    def suits(other: Seek) -> bool:
        waited = now - min(seek.opens_at, other.opens_at)
        return other.wish == seek.wish and (gap(other) <= NEAR_RATING or waited >= CHOOSY_SECONDS)

    suitable = filter(suits, candidates(tx, seek, now))
    return min(suitable, key=lambda other: (gap(other), other.opens_at), default=None)


def _has_room(services: Services, tx: Transaction, seek: Seek) -> bool:
    """Ends the seek of someone who has started too many games since making it."""
    try:
        require_room_for(tx, seek.person)
    except Refusal:
        show(services, tx, replace(seek, state=SeekState.TOO_MANY_GAMES))
        return False
    return True


def _ask(services: Services, tx: Transaction, seek: Seek, partner: Seek) -> None:
    now = services.clock.now()
    asked = replace(
        seek,
        state=SeekState.ASKED,
        partner_id=partner.person.id,
        partner_who=partner.who,
        asked_at=tx.housekeeping.uptime(seek.person.platform, now),
        wake_at=now + READY_SECONDS,
    )
    show(services, tx, asked)


def _start(services: Services, tx: Transaction, white: Seek, black: Seek) -> None:
    seeks, terms = {Side.WHITE: white, Side.BLACK: black}, agreed_terms(white, black)
    agreed = MatchTerms(
        Kind.PEOPLE,
        first_game(terms.length, cube=terms.cube, variant=terms.variant),
        tempo=terms.tempo,
        privacy=Privacy(
            strangers=True,
            named_by_handle=frozenset(side for side, seek in seeks.items() if seek.named_by_handle),
        ),
    )
    seatings = [Seating(seek.terms.place, side) for side, seek in seeks.items()]
    match = start_match(services.writer, tx, agreed, white.person, black.person, *seatings)
    for seek in seeks.values():
        settled = replace(seek.terms, cube=terms.cube)
        show(services, tx, replace(seek, terms=settled, state=SeekState.STARTED, match_id=match.id))
