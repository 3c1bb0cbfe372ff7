"""What a feature can do with a live message that is not a board, such as a tournament's card.

A card is named by its topic, which `Router.live` declares, and by the id of its subject. Where
`person_ids` is None, every card about the subject is meant.
"""

from collections.abc import Iterable

from bots.core.delivery.live import LiveMessages
from bots.core.ports import Place
from bots.core.runtime.clock import Clock
from storage.database import Transaction
from storage.queries.notices import Notice


class Cards:
    def __init__(self, clock: Clock, live: LiveMessages) -> None:
        self._clock = clock
        self._live = live

    def post(
        self,
        tx: Transaction,
        topic: str,
        subject: int,
        place: Place,
        *,
        person_id: int | None = None,
        event: str = "",
        message: str = "",
    ) -> Notice:
        """Show the subject at the foot of this chat or topic, in place of any older card there.

        The card answers the command or press `event`. `message` is one of ours to turn into it.
        """
        now, notices = self._clock.now(), tx.notices
        theirs = notices.about(topic, subject, None if person_id is None else [person_id])
        old = next((n for n in theirs if (n.place, n.person_id) == (place, person_id)), None)
        if old:
            card = notices.renew(old, now, event, message)
        else:
            values = {"person_id": person_id, "event": event, "message": message}
            card = notices.add(topic, subject, place, now, **values)
        self._live.deliver_after(tx, [card])
        return card

    def refresh(
        self,
        tx: Transaction,
        topic: str,
        subject: int,
        person_ids: Iterable[int] | None = None,
        *,
        afresh: bool = False,
        event: str = "",
    ) -> list[Notice]:
        """The subject has changed. An edit notifies nobody, so `afresh` posts a new message."""
        now = self._clock.now()
        cards = tx.notices.owe(topic, subject, person_ids, now, afresh=afresh, event=event)
        self._live.deliver_after(tx, cards)
        return cards

    def take_down(
        self, tx: Transaction, topic: str, subject: int, person_ids: Iterable[int] | None = None
    ) -> None:
        for card in tx.notices.remove(topic, subject, person_ids):
            self._live.remove_after(tx, card)

    def settle(self, tx: Transaction, topic: str, subject: int, seconds: float) -> None:
        """The subject is over. Its cards can be refreshed for this long, and are then let be."""
        tx.notices.expire(topic, subject, self._clock.now() + seconds)
