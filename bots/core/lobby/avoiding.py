"""Not meeting someone again. They are never told."""

from bots.core.buttons import Fields, close_button, data
from bots.core.chat.request import Request, Toast
from bots.core.chat.router import Router
from bots.core.lobby import queue
from bots.core.lobby.showing import partner_of
from bots.core.match.seats import own_side
from bots.core.match.traces import trace_of
from bots.core.ports import Tone
from bots.core.refusals import OldButton
from bots.core.screens import Button, Screen
from bots.core.wording.text import _
from storage.database import Transaction

router = Router()


@router.button("avoid")
async def ask_about_opponent(request: Request, fields: Fields) -> None:
    match = await request.read_match(fields.id())
    opponent = match.person(own_side(match, request.person).other)
    if not (match.privacy.strangers and opponent):
        raise OldButton
    _ask(request, opponent.id)


@router.button("unpair")
async def ask_about_partner(request: Request, fields: Fields) -> None:
    seek_ids = fields.id(), fields.id()

    def find(tx: Transaction) -> int:
        seek = tx.lobby.seek_of(request.person.id)
        partner = partner_of(tx, seek) if seek else None
        if not (seek and partner) or (seek.id, partner.id) != seek_ids:
            raise OldButton
        return partner.person.id

    _ask(request, await request.read(find))


def _ask(request: Request, other_id: int) -> None:
    question = _(
        "Never be paired with this person again? This cannot be undone. They are not told."
    )
    never = Button(_("Never again"), data("never", other_id), tone=Tone.DANGER)
    back = close_button(request.person, _("Back"))
    request.whisper(Screen(question, [[never, back]]))


@router.button("never")
async def avoid(request: Request, fields: Fields) -> Toast:
    """It names the person, so it still holds if their pairing has lapsed in the meantime."""
    other_id, services = fields.id(), request.services

    def work(tx: Transaction) -> None:
        tx.lobby.lock()
        other = tx.people.lock(other_id).get(other_id)
        if other is None:
            raise OldButton
        tx.lobby.avoid(request.person.id, trace_of(tx, other))
        seek = tx.lobby.seek_of(request.person.id)
        if seek and (partner := partner_of(tx, seek)) and partner.person.id == other_id:
            queue.put_back(services, tx, partner)
            queue.put_back(services, tx, seek, let_down=False)

    await request.write(work)
    request.dismiss()
    return Toast(_("I will never pair the two of you again."))
