"""When each button appeared, so that the second half of a double tap can be told from a choice."""

from collections.abc import Iterator
from contextlib import contextmanager
from math import inf

from bots.core.ports import Message, Place, Press
from bots.core.runtime.clock import Clock

_REMEMBER_SECONDS = 60.0

# A button's row and column, each with the count that it is one of, and its data.
_Layout = frozenset[tuple[int, int, int, int, str]]


class NewButtons:
    def __init__(self, clock: Clock) -> None:
        self._clock = clock
        self._appeared: dict[tuple[str, str], float] = {}
        self._layouts: dict[tuple[str, str], tuple[float, _Layout]] = {}
        self._last_taps: dict[tuple[str, str], tuple[float, Press]] = {}

    def age(self, place: Place, data: str) -> float:
        """Seconds since the button came to where it is. Endless if that was not lately."""
        return max(0.0, self._clock.steady() - self._appeared.get((place.key, data), -inf))

    def tap_just_before(self, press: Press) -> Press | None:
        """The same person's last counted press in this chat, if it came only a moment ago."""
        at, earlier = self._last_taps.get((press.place.key, press.sender.id), (-inf, None))
        return earlier if self._clock.steady() - at < self._clock.reading_seconds else None

    def note_tap(self, press: Press) -> None:
        self._last_taps[press.place.key, press.sender.id] = self._clock.steady(), press

    @contextmanager
    def appearing(self, place: Place, message_id: str, message: Message) -> Iterator[None]:
        """Around the call, since a phone may show the message before the call returns."""
        if not self._clock.reading_seconds:
            yield
            return
        layout = _layout_of(message)
        _at, earlier = self._layouts.get((place.key, message_id), (0.0, frozenset()))
        new = [(place.key, data) for *_spot, data in layout - earlier]
        self._appeared |= dict.fromkeys(new, inf)
        try:
            yield
        finally:
            now = self._clock.steady()
            self._appeared |= dict.fromkeys(new, now)
            if message_id:
                self._layouts[place.key, message_id] = now, layout

    def note_sent(self, place: Place, message_id: str, message: Message) -> None:
        """So that the first edit, which someone else's press may cause, makes no button new."""
        if self._clock.reading_seconds:
            self._layouts[place.key, message_id] = self._clock.steady(), _layout_of(message)

    def forget_old(self) -> None:
        now = self._clock.steady()
        read = now - self._clock.reading_seconds
        self._appeared = {key: at for key, at in self._appeared.items() if at > read}
        self._last_taps = {key: tap for key, tap in self._last_taps.items() if tap[0] > read}
        self._layouts = {
            key: entry for key, entry in self._layouts.items() if entry[0] > now - _REMEMBER_SECONDS
        }


def _layout_of(message: Message) -> _Layout:
    return frozenset(
        (row, len(message.keys), column, len(keys), key.data)
        for row, keys in enumerate(message.keys)
        for column, key in enumerate(keys)
    )
