"""Keeps one person from taking more than their share of the bot."""

import re

from bots.core.delivery.pacing import Allowance
from bots.core.ports import Command, Pace, Press, Traits
from bots.core.runtime.clock import Clock

# Far above anyone's real play: 40 presses at once, then 4 a second.
_PACE = Pace(interval=0.25, burst=40)
_COMMAND_COST = 2
# Each file of a batch arrives as a message of its own.
_UPLOAD_PACE = Pace(interval=1.0, burst=500)
# Of the 20 messages a minute that a group may get, one member can ask for half.
_GROUP_PACE = Pace(interval=6.0, burst=6)
_QUIET_AFTER_WARNING = 15.0


def sender_of(event: Command | Press) -> str:
    return f"{event.place.platform}:{event.sender.id}"


class FloodGate:
    """A person has an allowance of events, and in each group a share of its messages.

    Nothing says beforehand whether a press will post a message. So it is charged when it does,
    and that kind of button is then refused to that person while their share is used up. Buttons
    that post nothing, such as moves, keep working.
    """

    def __init__(self, clock: Clock) -> None:
        self._clock = clock
        self._allowances: dict[str, Allowance] = {}
        self._posting_buttons: dict[str, set[str]] = {}
        self._warned_until: dict[str, float] = {}
        self.languages: dict[str, str] = {}  # Of those who are being refused.

    def admits(self, sender: str, *, is_command: bool) -> bool:
        return self._spend(sender, _PACE, _COMMAND_COST if is_command else 1)

    def admits_event(self, event: Command | Press, traits: Traits) -> bool:
        sender = sender_of(event)
        if isinstance(event, Command) and event.upload and event.place.one_reader:
            return self._spend(f"{sender}:uploads", _UPLOAD_PACE)
        if not self.admits(sender, is_command=isinstance(event, Command)):
            return False
        if event.place.one_reader or traits.whispers or not event.place.can_post:
            return True  # The answer draws on no allowance that others share.
        share = _share_of(event)
        if isinstance(event, Press) and not _is_command(event):
            return _kind(event) not in self._posting_buttons.get(share, ()) or self._has_room(share)
        is_move = isinstance(event, Command) and event.name == "move"
        return is_move or self._spend(share, _GROUP_PACE)

    def count_post(self, event: Command | Press) -> None:
        """The event is answered by a new message. Commands have paid for theirs already."""
        if isinstance(event, Press) and not (event.place.one_reader or _is_command(event)):
            share = _share_of(event)
            self._posting_buttons.setdefault(share, set()).add(_kind(event))
            if self._clock.paced:
                allowance = self._allowances.setdefault(share, Allowance(_GROUP_PACE))
                allowance.spend(self._clock.steady())

    def should_warn(self, sender: str) -> bool:
        """A warning for every command would be a flood of our own."""
        now = self._clock.steady()
        if self._warned_until.get(sender, 0.0) > now:
            return False
        self._warned_until[sender] = now + _QUIET_AFTER_WARNING
        return True

    def forget_rested(self) -> None:
        now = self._clock.steady()
        self._allowances = busy = {k: v for k, v in self._allowances.items() if v.rested_at > now}
        self._posting_buttons = {k: v for k, v in self._posting_buttons.items() if k in busy}
        self.languages = {k: v for k, v in self.languages.items() if k in busy}
        self._warned_until = {k: v for k, v in self._warned_until.items() if v > now}

    def _has_room(self, key: str) -> bool:
        allowance = self._allowances.get(key)
        return allowance is None or allowance.opens_at <= self._clock.steady()

    def _spend(self, key: str, pace: Pace, cost: int = 1) -> bool:
        if not self._has_room(key):
            return False
        if self._clock.paced:
            self._allowances.setdefault(key, Allowance(pace)).spend(self._clock.steady(), cost)
        return True


def _share_of(event: Command | Press) -> str:
    return f"{sender_of(event)}:{event.place.key}"


def _is_command(press: Press) -> bool:
    return press.data.startswith("do:")


def _kind(press: Press) -> str:
    """The button's data without its ids and arguments."""
    return re.sub(r"\d+| .*", "", press.data)
