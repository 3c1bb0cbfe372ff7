"""Who may open which screen."""

from dataclasses import dataclass
from typing import cast

from bots.core.board.snapshot import Viewer
from bots.core.board.touch_routes import Home, Imported, Reviewed, Route, read_route
from bots.core.chat.senders import display_name
from bots.core.chat.services import Services
from bots.core.ports import MiniApps, User
from bots.core.touch.messages import Hello
from bots.core.touch.passes import ANY_MATCH, PASS_SECONDS, Pass, read_pass, signing_key
from storage.database import Transaction
from storage.model.match import Match
from storage.model.person import Person

Screen = Viewer | Home | Reviewed | Imported


@dataclass(frozen=True, slots=True)
class Admitted:
    """At `until` the page has to show its credential again. `link` is None in a Mini App."""

    person: Person
    screen: Screen
    until: float
    browser_language: str
    link: Pass | None = None

    @property
    def has_home(self) -> bool:
        return self.link is None or self.link.match_id == ANY_MATCH


class Admission:
    def __init__(self, services: Services) -> None:
        self._services = services
        self._key: bytes | None = None

    async def admit(self, hello: Hello) -> Admitted | None:
        """A credential says who is asking. Only a seat, or leave to watch, opens a match."""
        return await (self._by_link(hello) if hello.key else self._by_platform(hello))

    async def _by_link(self, hello: Hello) -> Admitted | None:
        database = self._services.database
        self._key = self._key or await database.write(signing_key)
        link = read_pass(self._key, hello.key, self._services.clock.now())
        if link is None:
            return None
        own: Route = link.match_id or Home()
        route = read_route(hello.match) if hello.match else own

        def find(tx: Transaction) -> Admitted | None:
            person = tx.people.get(link.person_id)
            if not (person and route and _is_covered(tx, link, route)):
                return None
            screen = _screen(tx, person, route)
            if screen is None:
                return None
            return Admitted(person, screen, link.expires_at, hello.language, link)

        return await database.read(find)

    async def _by_platform(self, hello: Hello) -> Admitted | None:
        now = self._services.clock.now()
        for name, platform in self._services.platforms.items():
            if platform.traits.mini_apps and (
                vouched := cast(MiniApps, platform).vouched_for(hello.launched, now)
            ):
                user, payload = vouched
                route = read_route(asked) if (asked := hello.match or payload) else Home()
                found = await self._for_account(name, user, route) if route else None
                return found and Admitted(*found, now + PASS_SECONDS, hello.language)
        return None

    async def _for_account(
        self, platform: str, user: User, route: Route
    ) -> tuple[Person, Screen] | None:
        """The home screen is also for someone who has never written to the bot."""

        def find(tx: Transaction) -> tuple[Person, Screen] | None:
            person = tx.people.find(platform, user.id)
            screen = _screen(tx, person, route) if person else None
            return (person, screen) if person and screen else None

        def meet(tx: Transaction) -> tuple[Person, Screen]:
            return tx.people.meet(platform, user.id, display_name(user), user.language), Home()

        found = await self._services.database.read(find)
        return await self._services.database.write(meet) if not found and route == Home() else found


def may_open(tx: Transaction, match: Match, person: Person) -> bool:
    return bool(match.sides_of(person.id)) or tx.views.is_watching(match.id, person.id)


def _is_covered(tx: Transaction, link: Pass, route: Route) -> bool:
    """A link to a match covers that match, its rematches and their reviews.

    A link to a file's review has that review's id in place of a match's. Ids are random, so it is
    no match's id too.
    """
    if tx.touch.link_series([link.person_id]).get(link.person_id) != link.series:
        return False
    if link.match_id == ANY_MATCH:
        return True
    if isinstance(route, Home | Imported):
        return isinstance(route, Imported) and route.review_id == link.match_id
    wanted, covered = route.match_id if isinstance(route, Reviewed) else route, link.match_id
    while covered != wanted:
        match = tx.matches.get(covered)
        if not (match and match.ending.rematch_id):
            return False
        covered = match.ending.rematch_id
    return True


def _screen(tx: Transaction, person: Person, route: Route) -> Screen | None:
    """A player is taken on to the latest rematch. A review is for the players alone."""
    if isinstance(route, Home):
        return route
    if isinstance(route, Imported):
        return route if tx.reviews.sender_of(route.review_id) == person.id else None
    match = tx.matches.get(route.match_id if isinstance(route, Reviewed) else route)
    if not (match and may_open(tx, match, person)):
        return None
    if isinstance(route, Reviewed):
        return route if match.sides_of(person.id) else None
    while match.ending.rematch_id and (again := tx.matches.get(match.ending.rematch_id)):
        if not again.sides_of(person.id):
            break
        match = again
    return Viewer(match, person)
