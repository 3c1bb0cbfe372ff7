"""Who may open which match."""

import re
from dataclasses import dataclass
from typing import cast

from bots.core.board.snapshot import Viewer
from bots.core.chat.services import Services
from bots.core.ports import MiniApps
from bots.core.touch.messages import Hello
from bots.core.touch.passes import PASS_SECONDS, read_pass, signing_key
from storage.database import Transaction
from storage.model.match import Match
from storage.model.person import Person

_MATCH_ID = re.compile("[0-9]{1,18}")


@dataclass(frozen=True, slots=True)
class Admitted:
    """At `until` the page has to show its credential again."""

    viewer: Viewer
    until: float


class Admission:
    def __init__(self, services: Services) -> None:
        self._services = services
        self._key: bytes | None = None

    async def admit(self, hello: Hello) -> Admitted | None:
        """A credential says who is asking. Only a seat, or leave to watch, lets them in."""
        return await (self._by_link(hello.key) if hello.key else self._by_platform(hello))

    async def _by_link(self, written: str) -> Admitted | None:
        database = self._services.database
        self._key = self._key or await database.write(signing_key)
        found = read_pass(self._key, written, self._services.clock.now())
        if found is None:
            return None
        viewer = await database.read(
            lambda tx: _viewer(tx, found.match_id, tx.touch.person(found.person_id))
        )
        return Admitted(viewer, found.expires_at) if viewer else None

    async def _by_platform(self, hello: Hello) -> Admitted | None:
        now = self._services.clock.now()
        for name, platform in self._services.platforms.items():
            if platform.traits.mini_apps and (
                vouched := cast(MiniApps, platform).vouched_for(hello.launched, now)
            ):
                user, payload = vouched
                viewer = await self._account_viewer(name, user.id, payload or hello.match)
                return Admitted(viewer, now + PASS_SECONDS) if viewer else None
        return None

    async def _account_viewer(self, platform: str, account: str, asked: str) -> Viewer | None:
        """Opened from the bot's profile, the page names no match, and gets the last played."""

        def find(tx: Transaction) -> Viewer | None:
            person = tx.people.find(platform, account)
            if _MATCH_ID.fullmatch(asked):
                return _viewer(tx, int(asked), person)
            unfinished = tx.matches.unfinished(person.id) if person and not asked else []
            return _viewer(tx, unfinished[0].id, person) if unfinished else None

        return await self._services.database.read(find)


def may_open(tx: Transaction, match: Match, person: Person) -> bool:
    return bool(match.sides_of(person.id)) or tx.views.is_watching(match.id, person.id)


def _viewer(tx: Transaction, match_id: int, person: Person | None) -> Viewer | None:
    """A player is taken on to the latest rematch."""
    match = tx.matches.get(match_id)
    if not (person and match and may_open(tx, match, person)):
        return None
    while match.ending.rematch_id and (again := tx.matches.get(match.ending.rematch_id)):
        if not again.sides_of(person.id):
            break
        match = again
    return Viewer(match, person)
