"""Until a day's tries have closed, nothing that shows its dice is posted where others see it."""

import hmac
from collections.abc import Callable

from bots.core.chat.request import Request
from bots.core.match.daily_calendar import closes_at
from bots.core.play.capacity import go_private
from bots.core.screens import Screen
from bots.core.wording.text import _
from storage.database import Transaction
from storage.model.match import Match
from storage.model.person import Person


def seed_for(tx: Transaction, day: str) -> bytes:
    return hmac.digest(tx.housekeeping.secret("daily"), f"seed:{day}".encode(), "sha256")


def trace_of(tx: Transaction, person: Person, day: str) -> bytes:
    """Recognises someone who deleted their data today, and says nothing else about them."""
    who = f"tried:{day}:{person.platform}:{person.account}"
    return hmac.digest(tx.housekeeping.secret("daily"), who.encode(), "sha256")


def is_secret(match: Match, now: float) -> bool:
    """Practice from a daily game's position starts with one of its rolls, and has its day."""
    return bool(match.day) and now < closes_at(match.day)


def require_privacy(request: Request) -> None:
    if not request.can_keep_secret:
        reason = _("Everyone gets the same dice in the Daily Game, so it is played in private.")
        raise go_private(request, reason, "daily")


def answerer(request: Request, match: Match) -> Callable[[Screen], object]:
    """The way to answer about a match: openly, unless that would give its dice away."""
    if not is_secret(match, request.now):
        return request.reply
    require_privacy(request)
    return request.whisper
