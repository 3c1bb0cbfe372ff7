"""How a person is recognised after /forget, without keeping who they are."""

import hmac

from storage.database import Transaction
from storage.model.person import Person


def trace_of(tx: Transaction, person: Person) -> bytes:
    """A keyed digest of their account."""
    who = f"{person.platform}:{person.account}"
    return hmac.digest(tx.housekeeping.secret("lobby"), who.encode(), "sha256")
