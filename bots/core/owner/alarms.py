"""Tells the owners in private, at most hourly, of a logged bug or a failing database."""

import logging
from contextlib import suppress
from math import inf

from bots.core.chat.services import Services
from bots.core.chat.sweeper import every
from bots.core.delivery.posts import audience_for
from bots.core.ports import Address, DeliveryError
from bots.core.screens import Screen
from bots.core.wording.text import Text, _, code, lines, ngettext
from storage.database import Transaction
from storage.db.connecting import StorageError

QUIET_SECONDS = 3600
# A database that is back within this time, as after a restart, is not worth a note.
FAILING_SECONDS = 20
_CHECK_SECONDS = 4.0
_MARK = b"owners were told"


class Alarms(logging.Handler):
    """What happens during the quiet hour is kept for the next note."""

    def __init__(self, services: Services) -> None:
        super().__init__(logging.ERROR)
        self._services = services
        self._errors, self._last_error = 0, ""
        self._failing_since = inf
        self._has_failed = False
        self._quiet_until = -inf
        self._languages: dict[str, str] = {}  # Read beforehand, for when the database is down.

    async def run(self) -> None:
        if not self._services.bans.owners:
            return
        logging.getLogger().addHandler(self)
        try:
            await every(_CHECK_SECONDS, self.check)
        finally:
            logging.getLogger().removeHandler(self)

    def emit(self, record: logging.LogRecord) -> None:
        """Only the error's type and its logger are passed on, since its text may hold a secret."""
        kind = record.exc_info and record.exc_info[0]
        self._errors += 1
        self._last_error = f"{kind.__name__ if kind else record.levelname} ({record.name})"

    async def check(self) -> None:
        services = self._services
        healthy = await services.database.is_healthy()
        now = services.clock.steady()
        self._failing_since = inf if healthy else min(self._failing_since, now)
        self._has_failed |= now - self._failing_since >= FAILING_SECONDS
        if healthy:
            with suppress(StorageError):
                self._languages = await services.database.read(self._read_languages)
        if not (self._errors or self._has_failed) or now < self._quiet_until:
            return
        if not any(self._is_online(owner) for owner in services.bans.owners):
            return
        with suppress(StorageError):
            if healthy and not await services.database.write(self._claim):
                return
        note = Screen(self._note(healthy))
        self._errors, self._has_failed, self._quiet_until = 0, False, now + QUIET_SECONDS
        for owner in filter(self._is_online, sorted(services.bans.owners)):
            with suppress(DeliveryError):
                await self._send(owner, note)

    def _is_online(self, owner: str) -> bool:
        return owner.partition(":")[0] in self._services.online

    def _read_languages(self, tx: Transaction) -> dict[str, str]:
        found = {owner: tx.people.find(*owner.split(":")) for owner in self._services.bans.owners}
        return {owner: person.language for owner, person in found.items() if person}

    def _claim(self, tx: Transaction) -> bool:
        """The mark keeps the hour across restarts, and between processes."""
        return tx.housekeeping.mark(_MARK, self._services.clock.now() + QUIET_SECONDS)

    def _note(self, healthy: bool) -> Text:
        errors = ngettext(
            "{n} error was logged: {error}.",
            "{n} errors were logged. The last was {error}.",
            self._errors,
            error=code(self._last_error),
        )
        database = (
            _("The database was failing, and is working again.")
            if healthy
            else _("The database is failing, so no move can be saved.")
        )
        return lines(
            _("⚠️ <b>Barpoint needs your attention</b>"),
            database if self._has_failed else None,
            errors if self._errors else None,
            _("The log has the details. I send at most one such note an hour."),
        )

    async def _send(self, owner: str, note: Screen) -> None:
        name, account = owner.split(":")
        platform = self._services.platforms[name]
        place = await platform.private_place(account)
        audience = audience_for(platform, place, self._languages.get(owner, ""))
        self._services.posts.send(Address(place), note, audience)
