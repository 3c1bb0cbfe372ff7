"""How a person is recognised after /forget, without keeping who they are."""

import hmac

from storage.database import Transaction
from storage.model.person import Person


def trace_of(tx: Transaction, person: Person) -> bytes:
    """A keyed digest of their account."""
    return trace_with(trace_key(tx), f"{person.platform}:{person.account}")


def trace_key(tx: Transaction) -> bytes:
    return tx.housekeeping.secret("lobby")


def trace_with(key: bytes, account: str) -> bytes:
    return hmac.digest(key, account.encode(), "sha256")
