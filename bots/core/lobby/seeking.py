"""/find, and the buttons on its card."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial

from bots.core.buttons import Fields
from bots.core.challenges.offers import as_arguments, read_terms
from bots.core.chat.arguments import LENGTH, PACE, RULES, Words
from bots.core.chat.request import Request
from bots.core.chat.router import Menu, Router
from bots.core.lobby import queue, walkouts
from bots.core.lobby.showing import TOPIC, partner_of, store
from bots.core.match.time_limits import OFFER_SECONDS
from bots.core.match.traces import trace_of
from bots.core.play.capacity import go_private, require_room_for
from bots.core.play.resuming import private_place
from bots.core.refusals import OldButton, Refusal
from bots.core.wording.text import _, command
from storage.database import Transaction
from storage.model.clocks import Tempo
from storage.queries.challenges import Terms
from storage.queries.lobby import Seek, SeekState
from storage.queries.repository import new_id

router = Router()


@router.link("find")
@router.command("find", _("Find an opponent"), LENGTH, PACE, RULES, menu=Menu.PRIVATE)
async def find(request: Request) -> None:
    words = Words(request.arguments)
    terms = read_terms(request.person, request.place, words, Tempo.LIVE)
    words.finish(command("find", "5 slow"))
    if not request.can_keep_secret:
        payload = "-".join(["find", *as_arguments(terms, request.person)])
        raise go_private(request, _("I look for an opponent in our private chat."), payload)
    if not _is_private_chat(request):
        terms = replace(terms, place=await private_place(request.services, request.person))
    await request.write(partial(_seek, request, terms))


def _is_private_chat(request: Request) -> bool:
    return request.place.one_reader and request.place.can_post


def _seek(request: Request, terms: Terms, tx: Transaction) -> None:
    services, now, sender = request.services, request.now, request.event.sender
    tx.lobby.lock()
    require_room_for(tx, request.person)
    opens_at = now + walkouts.wait_for(tx, request.person)
    expires_at = opens_at + OFFER_SECONDS[terms.tempo]
    is_handle = request.person.name.split()[0] == sender.username
    who = trace_of(tx, request.person).hex()
    seek = Seek(new_id(), request.person, terms, opens_at, expires_at, is_handle, who)
    old = tx.lobby.seek_of(request.person.id)
    if old and old.state.is_paired:
        raise Refusal(_("I have found you an opponent. Press Ready, or Cancel."))
    if old:
        services.cards.take_down(tx, TOPIC, old.id)
    event = request.event.id if _is_private_chat(request) else ""
    seek = replace(seek, asked_in=None if event else (request.place, request.event.id))
    store(tx, seek := queue.waiting(seek, now))
    services.cards.post(tx, TOPIC, seek.id, terms.place, person_id=seek.person.id)
    if event:
        queue.try_to_pair(services, tx, seek)
        services.cards.refresh(tx, TOPIC, seek.id, event=event)


async def _on_card(
    request: Request, seek_id: int, work: Callable[[Transaction, Seek], None]
) -> None:
    def if_current(tx: Transaction) -> None:
        tx.lobby.lock()
        seek = tx.lobby.seek_of(request.person.id)
        if seek is None or seek.id != seek_id or seek.state.has_ended:
            raise OldButton
        work(tx, seek)

    await request.write(if_current)


def _partner(tx: Transaction, seek: Seek, partner_seek_id: int) -> Seek:
    partner = partner_of(tx, seek)
    if partner is None or partner.id != partner_seek_id:
        raise OldButton
    return partner


@router.button("ready")
async def ready(request: Request, fields: Fields) -> None:
    seek_id, partner_id = fields.id(), fields.id()

    def work(tx: Transaction, seek: Seek) -> None:
        queue.make_ready(request.services, tx, seek, _partner(tx, seek, partner_id))

    await _on_card(request, seek_id, work)


@router.button("unseek")
async def cancel(request: Request, fields: Fields) -> None:
    def work(tx: Transaction, seek: Seek) -> None:
        queue.end(request.services, tx, seek, SeekState.STOPPED)

    await _on_card(request, fields.id(), work)
