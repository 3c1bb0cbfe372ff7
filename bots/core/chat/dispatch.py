"""From an event to its answer: limits, repeats, who sent it, and refusals."""

import logging
from collections.abc import Callable
from contextlib import suppress
from dataclasses import replace
from math import inf

from bots.core.buttons import command_button, data
from bots.core.chat.failures import refusal_for
from bots.core.chat.flood import FloodGate
from bots.core.chat.intents import intent_of
from bots.core.chat.request import Request, Toast, can_answer_in
from bots.core.chat.router import Router
from bots.core.chat.routing import OUR_DATA, route
from bots.core.chat.senders import digest_of, effect_digest_of, identify, printable
from bots.core.chat.services import Services
from bots.core.delivery.posts import audience_for
from bots.core.ports import Address, Answer, Command, Press
from bots.core.refusals import Refusal, Repeated
from bots.core.runtime.locks import Locks
from bots.core.screens import Screen
from bots.core.wording.text import Audience, _
from storage.db.connecting import StorageError

logger = logging.getLogger(__name__)

_TOAST_LIMIT = 200
_GLANCE = 70  # A longer toast is gone before it has been read.
_MAX_ARGUMENTS = 4096


class Dispatcher:
    def __init__(self, services: Services, router: Router, flood: FloodGate) -> None:
        self._services = services
        self._router = router
        self._flood = flood
        self._arrivals = Locks()
        self._in_hand: set[bytes] = set()

    async def handle(self, event: Command | Press, on_lengthy: Callable[[], None] | None) -> Answer:
        metrics = self._services.metrics
        counter = metrics.presses if isinstance(event, Press) else metrics.commands
        counter.labels(event.place.platform).inc()
        if isinstance(event, Command):
            event = replace(event, arguments=printable(event.arguments[:_MAX_ARGUMENTS]))
            event = intent_of(event, self._router.commands)
            if event.name not in self._router.commands and not event.place.one_reader:
                return Answer()  # Chatter, or a command for another bot.
        sender = f"{event.place.platform}:{event.sender.id}"
        if not self._admits(event, sender):
            return self._turn_away(event, sender)
        digest = digest_of(event)
        if digest in self._in_hand:
            return Answer()
        self._in_hand.add(digest)
        try:
            return await self._serve(event, sender, digest, on_lengthy)
        finally:
            self._in_hand.discard(digest)

    def _admits(self, event: Command | Press, sender: str) -> bool:
        if isinstance(event, Press):
            return self._flood.admits(sender, is_command=False)
        place, traits = event.place, self._services.platforms[event.place.platform].traits
        shares = not (place.one_reader or traits.whispers or event.name == "move")
        return self._flood.admits(sender, is_command=True) and (
            not shares or self._flood.admits_in_group(sender, place)
        )

    async def _serve(
        self,
        event: Command | Press,
        sender: str,
        digest: bytes,
        on_lengthy: Callable[[], None] | None,
    ) -> Answer:
        audience = self._guessed_audience(event)
        request, new_buttons = None, self._services.posts.new_buttons
        age = new_buttons.age(event.place, event.data) if isinstance(event, Press) else inf
        try:
            if isinstance(event, Command) and _needs_a_person(event):
                raise _unmask(event)
            async with self._arrivals[sender]:  # So that fast taps keep their order.
                known = await identify(self._services.database, event, digest)
            request = Request(
                self._services,
                event,
                known.person,
                known.community,
                digest,
                on_lengthy=on_lengthy,
                forget_handlers=self._router.forget_handlers,
                button_age=age,
                effect_digest=effect_digest_of(event) if isinstance(event, Command) else None,
            )
            audience = request.own_audience
            answer = _answer(await route(self._router, request), audience)
        except Repeated:
            return Answer()
        except StorageError as error:
            return self._refuse(event, refusal_for(error, self._services.metrics), audience)
        except Exception as error:
            if request:
                request.effect_digest = None
            answer = self._refuse(event, refusal_for(error, self._services.metrics), audience)
        if request and not request.remembered:
            with suppress(Repeated, StorageError):
                await request.write(lambda tx: None)
        if isinstance(event, Press) and not event.place.can_post:
            with suppress(StorageError):
                await self._services.boards.catch_up(event.place, event.message)
        return answer

    def _refuse(self, event: Command | Press, refusal: Refusal, audience: Audience) -> Answer:
        platform = self._services.platforms[event.place.platform]
        if isinstance(event, Press) and not (refusal.rows and can_answer_in(event.place, platform)):
            return _answer(Toast(refusal.reason), audience)
        address = Address(event.place, event.id, event.sender.id, asker=event.sender.id)
        self._services.posts.send(address, Screen(refusal.reason, refusal.rows), audience)
        return Answer()

    def _turn_away(self, event: Command | Press, sender: str) -> Answer:
        self._services.metrics.failures.labels("flood").inc()
        reason, audience = (
            _("Too fast. Wait a moment, then try again."),
            self._guessed_audience(event),
        )
        if isinstance(event, Command) and self._flood.should_warn(sender):
            return self._refuse(event, Refusal(reason), audience)
        return _answer(Toast(reason), audience)

    def _guessed_audience(self, event: Command | Press) -> Audience:
        """For when the database has not been asked, or cannot be."""
        platform = self._services.platforms[event.place.platform]
        return audience_for(platform, event.place, event.sender.language, event.chat_language)


def _answer(toast: Toast | None, audience: Audience) -> Answer:
    if toast is None:
        return Answer()
    text = toast.text.plain(audience)
    units = text.encode("utf-16-le")
    if len(units) > 2 * _TOAST_LIMIT:
        logger.error("A toast went past the limit of %d characters", _TOAST_LIMIT)
        text = units[: 2 * (_TOAST_LIMIT - 1)].decode("utf-16-le", "ignore") + "…"
    alert = toast.alert or (len(text) > _GLANCE and not toast.routine)
    return Answer(text, alert, toast.routine, toast.tidy, toast.url)


def _needs_a_person(event: Command) -> bool:
    """Only an admin can speak as the chat itself, and that is all that /admin has to know."""
    as_the_chat = event.sender.id == event.place.chat
    return event.sender.anonymous and not (as_the_chat and event.name == "admin")


def _unmask(event: Command) -> Refusal:
    """A stand-in cannot be seated, but a press always comes from a person."""
    named = f"@{event.named.username}" if event.named and event.named.username else ""
    command = " ".join(filter(None, (event.name, event.arguments, named)))
    if ":" in command or not OUR_DATA.fullmatch(data("do", command)):
        command = event.name
    return Refusal(
        _("That was posted anonymously. Press the button to go on under your own name."),
        [command_button(_("Continue as myself"), command)],
    )
