"""A double tap counts once, whichever button its second half lands on."""

from bots.core.chat.request import Request
from bots.core.ports import Press
from bots.core.refusals import Refusal, Repeated
from bots.core.wording.text import _
from storage.model.match import Match

# Someone who turns a page or goes on with a play knows which button is coming, and finds it sooner.
_SHARE_WHEN_EXPECTED = 2 / 3


class TooSoon(Refusal):
    def __init__(self) -> None:
        super().__init__(_("The buttons had just changed. Tap again if you meant that."))


def require_first_tap(request: Request, press: Press, *, expected: bool) -> None:
    """Refuse a second tap. It may land on the same button again, on a new one that took its
    place, or on another message that slid under the finger when a menu closed.
    """
    buttons = request.services.posts.new_buttons
    earlier = buttons.tap_just_before(press)
    if earlier and (earlier.message, earlier.data) == (press.message, press.data):
        raise Repeated
    if earlier and earlier.message != press.message:
        raise TooSoon
    _require_age(request, request.button_age, expected=expected)
    buttons.note_tap(press)


def require_deliberate(request: Request, match: Match, frame: int | None) -> None:
    """A stricter check for a press on a board, given the match as it was before the press."""
    age = request.button_age
    # Another process may have sent these buttons, so we do not know their age. They cannot be
    # older than the last change to the match.
    since_change = request.now - match.played_at
    if frame in (None, match.draft.frame) and not match.ready and since_change >= 0:
        age = min(age, since_change)
    _require_age(request, age, expected=bool(match.draft.frame) and frame is not None)


def _require_age(request: Request, age: float, *, expected: bool) -> None:
    if age < request.services.clock.reading_seconds * (_SHARE_WHEN_EXPECTED if expected else 1):
        raise TooSoon
