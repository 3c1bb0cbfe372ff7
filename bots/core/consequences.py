"""Everything that follows the saving of a match, in the order in which it happens."""

from bots.core.board.lessons import note_lessons_read
from bots.core.challenges.alerts import Alerts
from bots.core.chat.lagging_boards import LaggingBoards
from bots.core.chat.services import Services
from bots.core.delivery.outbox import Urgency
from bots.core.features import FEATURES
from bots.core.match.turns import Owed, awaited, owed
from bots.core.match.writer import Change
from bots.core.play.autoplay import Autoplay
from bots.core.touch.pages import TouchPages
from storage.database import Transaction
from storage.model.match import Match
from storage.queries.views import View


class Consequences:
    def __init__(self, services: Services, pages: TouchPages, lagging: LaggingBoards) -> None:
        self._services = services
        self._pages = pages
        self._lagging = lagging
        self.autoplay = Autoplay(services)
        self.alerts = Alerts(services)

    def in_transaction(self, tx: Transaction, before: Match, after: Match) -> None:
        note_lessons_read(tx, before, after)
        self.alerts.clear_outdated(tx, before, after)
        for handler in FEATURES.save_handlers:
            handler(self._services, tx, before, after)
        if (after.game.result and not before.game.result) or after.finished > before.finished:
            for handler in FEATURES.result_handlers:
                handler(self._services, tx, before, after)

    def once_committed(self, change: Change) -> None:
        self._pages.follow(change)
        self.autoplay.follow(change)
        self._show_boards(change)
        self._lagging.follow(change)
        self.alerts.follow(change)

    def _show_boards(self, change: Change) -> None:
        # When the bot is about to move, the boards wait, so that one edit shows both turns. They
        # are owed all the same, and the sweeper sends them if the computer is slow.
        step = owed(change.after)
        if step is None or (step is Owed.FORCED and self._services.clock.paced):
            for view in change.views:
                self._services.live.deliver(view, _urgency(view, change))


def _urgency(view: View, change: Change) -> Urgency:
    match = change.after
    waiting = set(awaited(match))
    if view.side is None:  # A player with a board of their own does not wait for the group's.
        waiting -= {other.side for other in change.views if other.personal}
        waiting -= match.presence.touching
        return Urgency.AWAITED if waiting or match.finished else Urgency.WATCHED
    return Urgency.AWAITED if view.side in waiting or match.game.result else Urgency.REPLY
