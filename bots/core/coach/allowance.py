"""How many deep searches one person may ask for."""

import hmac

from bots.core.chat.request import Request
from bots.core.refusals import Refusal
from bots.core.wording.text import _
from storage.database import Transaction

LOOKS_AN_HOUR = 10
_HOUR = 3600


def spend_deep_look(request: Request, tx: Transaction) -> None:
    """Each look is noted for an hour under a hash that names nobody, so /forget cannot reset it."""
    person, secret = request.person, tx.housekeeping.secret("deep looks")
    for slot in range(LOOKS_AN_HOUR):
        trace = hmac.digest(secret, f"{slot}:{person.platform}:{person.account}".encode(), "sha256")
        if tx.housekeeping.mark(trace, request.now + _HOUR):
            return
    raise Refusal(_("That is all the deeper looks for this hour. Please try again later."))
