"""New buttons arrive under the finger, where the second half of a double tap lands on them."""

from bots.core.chat.request import Request
from bots.core.refusals import Refusal
from bots.core.wording.text import _
from storage.model.match import Match

# Within a turn a player knows what is coming, and needs less time to find it.
_SHARE_WITHIN_A_TURN = 2 / 3


class TooSoon(Refusal):
    def __init__(self) -> None:
        super().__init__(_("The buttons had just changed. Tap again if you meant that."))


def require_time_to_read(request: Request) -> None:
    if request.button_age < request.services.clock.reading_seconds:
        raise TooSoon


def require_deliberate(request: Request, before: Match, after: Match, frame: int | None) -> None:
    """For a press on a board. Once a play is under way, what Undo takes back needs no time."""
    needed, age = request.services.clock.reading_seconds, request.button_age
    if before.draft.frame and frame is not None:
        needed *= _SHARE_WITHIN_A_TURN if after.turn != before.turn else 0
    # Another process may have sent the buttons, but not before the change that they follow.
    since_change = request.now - before.played_at
    if frame in (None, before.draft.frame) and not before.ready and since_change >= 0:
        age = min(age, since_change)
    if age < needed:
        raise TooSoon
