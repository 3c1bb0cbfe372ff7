"""Which interactions can still answer an event or edit a message."""

from dataclasses import dataclass

from cachetools import LRUCache

from bots.discord.reply import Reply

_EVENTS = 2048
_MESSAGES = 2048
# A press that is answered by a new message can no longer edit the board, so keep an older one too.
_PER_MESSAGE = 2


@dataclass(frozen=True, slots=True)
class _Held:
    replies: tuple[Reply, ...]  # Newest first.
    hidden: bool


class Tokens:
    def __init__(self) -> None:
        self._by_event: LRUCache[str, Reply] = LRUCache(_EVENTS)
        self._by_message: LRUCache[str, _Held] = LRUCache(_MESSAGES)

    def add(self, event: str, reply: Reply) -> None:
        self._by_event[event] = reply

    def hold(self, message_id: str, reply: Reply, *, hidden: bool) -> None:
        replies = (reply, *self.reaching(message_id))
        self._by_message[message_id] = _Held(replies[:_PER_MESSAGE], hidden)
        for passed_over in replies[_PER_MESSAGE:]:
            passed_over.hurry()

    def answering(self, event: str) -> Reply | None:
        return self._by_event.get(event)

    def reaching(self, message_id: str) -> list[Reply]:
        """Newest first."""
        held = self._by_message.get(message_id)
        return [reply for reply in held.replies if reply.reaches(message_id)] if held else []

    def is_hidden(self, message_id: str) -> bool:
        held = self._by_message.get(message_id)
        return held is not None and held.hidden
