"""Not meeting someone again. They are never told."""

from bots.core.buttons import Fields
from bots.core.chat.request import Request, Toast, existing
from bots.core.chat.router import Router
from bots.core.match.seats import own_side
from bots.core.match.traces import trace_of
from bots.core.refusals import OldButton
from bots.core.wording.text import _
from storage.database import Transaction

router = Router()

AVOIDED = _("I will never pair the two of you again.")


@router.button("avoid")
async def avoid(request: Request, fields: Fields) -> Toast:
    match_id = fields.id()

    def work(tx: Transaction) -> None:
        match = existing(tx, match_id)
        opponent = match.person(own_side(match, request.person).other)
        if not (match.privacy.strangers and opponent):
            raise OldButton
        tx.lobby.avoid(request.person.id, trace_of(tx, opponent))

    await request.write(work)
    return Toast(AVOIDED)
