"""Whom the operator has banned. The list is in memory, so a refused event costs no query."""

from bots.core.match.traces import trace_key, trace_with
from bots.core.ports import Command, Place, Press
from storage.database import Transaction


class Bans:
    """An account or a chat is named as `telegram:123`. No ban applies to an owner."""

    def __init__(self, owners: frozenset[str]) -> None:
        self.owners = owners
        self._key = b""
        self._traces: frozenset[bytes] = frozenset()
        self.loaded = False

    def load(self, tx: Transaction) -> None:
        """A chore calls this, so that every process hears of a ban within seconds."""
        traces = tx.bans.traces()
        key = self._key or (trace_key(tx) if traces else b"")

        def keep() -> None:
            self._key, self._traces, self.loaded = key, traces, True

        tx.afterwards(keep)

    def covers(self, platform: str, id_: str) -> bool:
        subject = f"{platform}:{id_}"
        if not self._traces or subject in self.owners:
            return False
        return trace_with(self._key, subject) in self._traces

    def covers_chat(self, place: Place) -> bool:
        ids = () if place.one_reader else (place.chat, place.server)
        return any(self.covers(place.platform, each) for each in ids if each)

    def refuses(self, event: Command | Press) -> bool:
        place, account = event.place, event.sender.id
        if not self._traces or f"{place.platform}:{account}" in self.owners:
            return False
        if place.one_reader and _is_about_forgetting(event):
            return False
        return self.covers(place.platform, account) or self.covers_chat(place)


def _is_about_forgetting(event: Command | Press) -> bool:
    """A banned person may still have their data deleted."""
    if isinstance(event, Command):
        return event.name == "forget"
    return event.data.startswith(("forget:", "close:"))
