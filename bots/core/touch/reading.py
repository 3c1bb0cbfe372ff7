"""The screens that are read from the database, where a game's page follows its match in memory."""

from bots.core.chat.services import Services
from bots.core.ports import PageSocket
from bots.core.touch.admission import Admitted
from bots.core.touch.page import Page

_STALE_SECONDS = 20.0


class ReadingPage(Page):
    """It is refreshed after each turn in its person's matches."""

    def __init__(self, services: Services, socket: PageSocket, admitted: Admitted) -> None:
        super().__init__(services, socket, admitted)
        self._read_at = services.clock.now()

    def refresh_if_stale(self) -> None:
        """For the time left, and for moves that were made through another process."""
        if self._services.clock.now() - self._read_at >= _STALE_SECONDS:
            self.refresh()

    def refresh(self) -> None:
        self._read_at = self._services.clock.now()
        super().refresh()
