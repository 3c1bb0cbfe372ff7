"""A moment of a game as one line of text, and how it is found in whatever was pasted."""

import re
import unicodedata
from urllib.parse import unquote

from engine.errors import BadPosition
from engine.game import Game
from engine.ids.gnubg import POSITION_ID, read_gnubg_id, to_gnubg_id
from engine.ids.opengammon import OGID, read_ogid
from engine.ids.xgid import XGID, incomplete_xgid, read_board, read_xgid, to_xgid, write_board

__all__ = [
    "MAX_PASTED",
    "looks_like_id",
    "read_board",
    "read_id",
    "split_id",
    "to_gnubg_id",
    "to_xgid",
    "write_board",
]

# The longest message that Telegram or Discord delivers.
MAX_PASTED = 4096

_DASHES = str.maketrans({"―": "—", "−": "-", "‐": "-", "‑": "-", "‒": "-"})
_MEANT_AS_ID = re.compile(
    r"(?:xg|og|position )id\s*[=:]|[-–—a-p]{9}(?::[-–—]?\d){3}|[a-z0-9+/]{14}:[a-z0-9+/]{12}",
    re.IGNORECASE,
)


def read_id(text: str) -> Game:
    """The game that the first ID in the text describes. Raises BadPosition."""
    return split_id(text)[0]


def split_id(text: str) -> tuple[Game, str]:
    """As `read_id`, with the text that follows the ID."""
    if len(text) > MAX_PASTED:
        raise BadPosition("That text is too long. Send just the position's ID.")
    game, rest = _read(_plain(text))
    return game, rest.lstrip(" `'\"”’»).,:;")


def looks_like_id(text: str) -> bool:
    """Whether a message is meant as an ID, even a damaged one, and not as chatter."""
    plain = _plain(text[:MAX_PASTED])
    return bool(_MEANT_AS_ID.search(plain) or OGID.search(plain))


def _plain(text: str) -> str:
    visible = "".join(char for char in unquote(text) if unicodedata.category(char) != "Cf")
    return " ".join(unicodedata.normalize("NFKC", visible).translate(_DASHES).split())


def _read(text: str) -> tuple[Game, str]:
    ogid, xgid, gnubg = (pattern.search(text) for pattern in (OGID, XGID, POSITION_ID))
    # Part of another ID can look like a Position ID, which therefore counts only if it ends first.
    ogid_at, xgid_at = (found.start() if found else len(text) for found in (ogid, xgid))
    if gnubg and gnubg.end() <= min(ogid_at, xgid_at):
        return read_gnubg_id(gnubg[0], text[: gnubg.start()], text[gnubg.end() :])
    if xgid and xgid.end() <= ogid_at:
        return read_xgid(xgid), text[xgid.end() :]
    if ogid:
        return read_ogid(ogid), text[ogid.end() :]
    if "xgid" in text.lower():
        raise incomplete_xgid()
    raise BadPosition("That is neither an XGID nor a GNU Backgammon or OpenGammon ID.")
