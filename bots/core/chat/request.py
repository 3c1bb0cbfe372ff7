"""One command or press, with who sent it and the ways to answer."""

import asyncio
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from dataclasses import dataclass
from math import inf
from typing import TypeVar

from bots.core.chat.services import Services
from bots.core.delivery.posts import audience_for
from bots.core.ports import Address, Command, Place, Platform, Press, User
from bots.core.refusals import OldButton, OthersMenu, Repeated
from bots.core.screens import Screen
from bots.core.wording.text import Audience, Text, _
from storage.database import Transaction
from storage.model.match import Match
from storage.model.person import Person
from storage.queries.communities import Community

T = TypeVar("T")

# Telegram delivers a message again for up to a day, and a press for minutes.
_REMEMBER_COMMAND = 25 * 3600
_REMEMBER_PRESS = 3600
# A platform says within this time that it will not deliver to someone.
_REFUSAL_SECONDS = 3.0


@dataclass(frozen=True, slots=True)
class Toast:
    """See `ports.Answer`."""

    text: Text
    alert: bool = False
    routine: bool = False
    tidy: bool = False
    url: str = ""


@dataclass(slots=True)
class Request:
    services: Services
    event: Command | Press
    person: Person
    community: Community
    digest: bytes
    arguments: str = ""
    in_place: bool = False  # `show` replaces the pressed message.
    remembered: bool = False  # The event's idempotency mark has been saved.
    on_lengthy: Callable[[], None] | None = None
    forget_handlers: Sequence[Callable[["Request", Transaction], None]] = ()
    button_age: float = inf  # How long the pressed button had been there when the press came.
    effect_digest: bytes | None = None  # Once this is marked, edits of the message are ignored.

    @property
    def place(self) -> Place:
        return self.event.place

    @property
    def platform(self) -> Platform:
        return self.services.platforms[self.place.platform]

    @property
    def now(self) -> float:
        return self.services.clock.now()

    @property
    def pressed(self) -> str:
        """The message whose button was pressed; empty for a command."""
        return self.event.message if isinstance(self.event, Press) else ""

    @property
    def named(self) -> User | None:
        """Whoever the command mentions or replies to."""
        return self.event.named if isinstance(self.event, Command) else None

    @property
    def can_keep_secret(self) -> bool:
        """Whether a whisper here is seen by this person alone."""
        return self.place.one_reader or self.platform.traits.whispers

    @property
    def own_audience(self) -> Audience:
        if self.event.sender.anonymous and not self.place.one_reader:
            return self.chat_audience  # An anonymous admin comes with no language of their own.
        return audience_for(self.platform, self.place, self.person.language)

    @property
    def chat_audience(self) -> Audience:
        if self.place.one_reader:
            return self.own_audience
        return audience_for(
            self.platform, self.place, self.community.language, self.community.locale
        )

    def address(self, *, personal: bool = False) -> Address:
        account = self.person.account
        return Address(self.place, self.event.id, account if personal else "", asker=account)

    def require_own(self, person_id: int) -> None:
        """For a menu that belongs to one person, though others may see it."""
        if person_id != self.person.id:
            raise OthersMenu

    def require_way_to_answer(self) -> None:
        if not can_answer_in(self.place, self.platform):
            raise NeedsPrivateChat

    def reply(self, screen: Screen) -> asyncio.Future[str | None]:
        """Post a message for the whole chat."""
        return self._post(self.address(), screen, self.chat_audience)

    def whisper(self, screen: Screen) -> asyncio.Future[str | None]:
        """Post a message for this person, hidden from the others where the platform can do that."""
        return self._post(self.address(personal=True), screen, self.own_audience)

    async def hand_over(self, screen: Screen) -> Toast | None:
        """For what only the presser wants, such as a file: they alone get it, where that can be.

        In a group without whispers it goes to their private chat, or to the group if they have
        never opened one. A typed command is answered where it was typed, as it has no toast.
        """
        if self.in_place or self.can_keep_secret or not (self.pressed and self.place.can_post):
            self.show(screen)
            return None
        place = await self.platform.private_place(self.person.account)
        audience = audience_for(self.platform, place, self.person.language)
        sent = self._post(Address(place), screen, audience)
        await asyncio.wait([sent], timeout=_REFUSAL_SECONDS)
        if not sent.done() or sent.result():
            return Toast(_("I am sending it to our private chat."))
        self.services.posts.send(self.address(personal=True), screen, self.own_audience)
        return None

    def _post(self, to: Address, screen: Screen, audience: Audience) -> asyncio.Future[str | None]:
        self.require_way_to_answer()
        self.services.flood.count_post(self.event)
        return self.services.posts.send(to, screen, audience)

    def show(self, screen: Screen) -> asyncio.Future[str | None]:
        """Show a menu or a page. After a page button it replaces the pressed message."""
        return self.show_instead(screen) if self.in_place else self.whisper(screen)

    def show_instead(self, screen: Screen) -> asyncio.Future[str | None]:
        """Replace the pressed message."""
        address = self.address(personal=True)
        return self.services.posts.edit(address, self.pressed, screen, self.own_audience)

    def dismiss(self) -> None:
        """Take away the menu that has been answered."""
        if self.pressed:
            self.services.posts.remove(self.address(personal=True), self.pressed)

    @contextmanager
    def costly_job(self, kind: str) -> Iterator[None]:
        """Wraps slow work, such as a review. A person may have one job of each kind at a time."""
        self.require_way_to_answer()
        with self.services.job_limits.one_for(self.person, kind):
            if self.on_lengthy:
                self.on_lengthy()
            yield

    async def read(self, work: Callable[[Transaction], T]) -> T:
        return await self.services.database.read(work)

    async def read_match(self, match_id: int) -> Match:
        return await self.read(lambda tx: existing(tx, match_id))

    async def write(self, work: Callable[[Transaction], T]) -> T:
        """Also saves the event's idempotency mark, so that a redelivered event changes nothing."""

        def remembering(tx: Transaction) -> T:
            until = self.now + (_REMEMBER_PRESS if self.pressed else _REMEMBER_COMMAND)
            if not (self.remembered or tx.housekeeping.mark(self.digest, until, self.person.id)):
                raise Repeated
            if self.effect_digest and not self.remembered:
                tx.housekeeping.mark(self.effect_digest, until, self.person.id)
            return work(tx)

        value = await self.services.database.write(remembering)
        self.remembered = True
        return value

    async def write_match(self, match_id: int, work: Callable[[Transaction, Match], T]) -> T:
        """Work on the newest state of a match, as its only writer."""
        async with self.services.writer.locks[match_id]:
            return await self.write(lambda tx: work(tx, existing(tx, match_id)))


class NeedsPrivateChat(Exception):
    """The answer is a message, and none can be posted where the press came from."""


def can_answer_in(place: Place, platform: Platform) -> bool:
    """Discord lets a bot answer an event even in a chat where it may not post by itself."""
    return place.can_post or platform.traits.whispers


def existing(tx: Transaction, match_id: int) -> Match:
    match = tx.matches.get(match_id)
    if match is None:
        raise OldButton
    return match
