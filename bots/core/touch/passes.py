"""A personal link's secret: one person's way in, for a day. It is signed, not stored."""

import hmac
import re
import struct
from base64 import urlsafe_b64decode, urlsafe_b64encode
from typing import NamedTuple

from storage.database import Transaction

PASS_SECONDS = 24 * 3600
# In place of a match's id, in a link to the home screen.
ANY_MATCH = 0

_FIELDS = struct.Struct(">QQII")
_SIGNATURE_BYTES = 18
# These bytes fill their base64 exactly, so a pass has a single spelling.
_WRITTEN = re.compile(r"[A-Za-z0-9_-]{56}")


class Pass(NamedTuple):
    """Withdrawing a person's links starts their next `series`, and ends the passes of the last."""

    match_id: int
    person_id: int
    series: int
    expires_at: int


def signing_key(tx: Transaction) -> bytes:
    return tx.housekeeping.secret("touch")


def write_pass(tx: Transaction, match_id: int, person_id: int, now: float) -> str:
    key, series = signing_key(tx), tx.touch.link_series([person_id]).get(person_id, 0)
    fields = _FIELDS.pack(match_id, person_id, series, int(now) + PASS_SECONDS)
    return urlsafe_b64encode(fields + _signature(key, fields)).decode()


def read_pass(key: bytes, written: str, now: float) -> Pass | None:
    """None if it is forged or has expired."""
    if not _WRITTEN.fullmatch(written):
        return None
    raw = urlsafe_b64decode(written)
    fields, signature = raw[: _FIELDS.size], raw[_FIELDS.size :]
    if not hmac.compare_digest(signature, _signature(key, fields)):
        return None
    found = Pass(*_FIELDS.unpack(fields))
    return found if now < found.expires_at else None


def _signature(key: bytes, fields: bytes) -> bytes:
    return hmac.digest(key, fields, "sha256")[:_SIGNATURE_BYTES]
