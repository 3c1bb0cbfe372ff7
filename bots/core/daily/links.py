"""Links from a group to the Daily Game. Whoever follows one joins that group's table."""

import hmac

from storage.database import Transaction
from storage.model.place import Place

_SIGNATURE_BYTES = 6


def link_payload(tx: Transaction, place: Place) -> str:
    """Signed, or anyone could write their name into any group's table."""
    chat = (place.server or place.chat).encode()
    return f"daily-{(_signature(tx, place.community) + chat).hex()}"


def linked_community(tx: Transaction, platform: str, token: str) -> str | None:
    try:
        signed = bytes.fromhex(token)
        community = Place(platform, signed[_SIGNATURE_BYTES:].decode()).community
    except ValueError:
        return None
    genuine = hmac.compare_digest(signed[:_SIGNATURE_BYTES], _signature(tx, community))
    return community if genuine else None


def _signature(tx: Transaction, community: str) -> bytes:
    key = tx.housekeeping.secret("daily")
    return hmac.digest(key, f"link:{community}".encode(), "sha256")[:_SIGNATURE_BYTES]
