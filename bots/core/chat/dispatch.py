"""From an event to its answer: bans, rate limits, repeats, who sent it, and refusals."""

import logging
from collections.abc import Callable
from contextlib import suppress
from dataclasses import replace
from math import inf

from bots.core.buttons import command_button, data
from bots.core.chat.failures import refusal_for
from bots.core.chat.flood import sender_of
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
_GLANCE = 70  # A longer toast would vanish before it was read, so it becomes a dialog.
_MAX_ARGUMENTS = 4096


class Dispatcher:
    def __init__(self, services: Services, router: Router, for_owners: Router) -> None:
        self._services = services
        self._router = router
        self._owners_router = Router([router, for_owners])
        self._flood = services.flood
        self._bans = services.bans
        self._arrivals = Locks()
        # These locks are apart from `_arrivals`, or a flood warning would wait behind the flood.
        self._look_ups = Locks()
        self._in_hand: set[bytes] = set()

    async def handle(self, event: Command | Press, on_lengthy: Callable[[], None] | None) -> Answer:
        metrics = self._services.metrics
        counter = metrics.presses if isinstance(event, Press) else metrics.commands
        counter.labels(event.place.platform).inc()
        if self._bans.refuses(event):
            return self._tell_of_ban(event)
        sender = sender_of(event)
        if isinstance(event, Command):
            event = self._understood(event, sender)
            if event.name not in self._router_for(sender).commands and not event.place.one_reader:
                return Answer()  # Chatter, or a command for another bot.
        traits = self._services.platforms[event.place.platform].traits
        if not self._flood.admits_event(event, traits):
            return await self._turn_away(event, sender)
        digest = digest_of(event)
        if digest in self._in_hand:
            return Answer()
        self._in_hand.add(digest)
        try:
            return await self._serve(event, sender, digest, on_lengthy)
        finally:
            self._in_hand.discard(digest)

    def _router_for(self, sender: str) -> Router:
        return self._owners_router if sender in self._bans.owners else self._router

    def _understood(self, event: Command, sender: str) -> Command:
        event = replace(event, arguments=printable(event.arguments[:_MAX_ARGUMENTS]))
        event = intent_of(event, self._router_for(sender).commands)
        owners = self._bans.owners
        if sender not in owners:
            # The log names no account unless an operator may be looking for their own.
            no_owner = not any(each.startswith(event.place.platform) for each in owners)
            if event.name == "owner" and event.place.one_reader and no_owner:
                logger.info("%s sent /owner. If that is you, add it to BARPOINT_OWNERS.", sender)
            return event
        # An owner forwards someone's message to ban them, unless it is a file or a position.
        author = event.forwarded_from if event.place.one_reader else None
        by_another = author and not author.is_bot and author.id != event.sender.id
        if by_another and event.name not in ("review", "analyze"):
            return replace(event, name="owner", arguments="")
        return event

    async def _serve(
        self,
        event: Command | Press,
        sender: str,
        digest: bytes,
        on_lengthy: Callable[[], None] | None,
    ) -> Answer:
        audience, database = self._guessed_audience(event), self._services.database
        request, new_buttons = None, self._services.posts.new_buttons
        age = new_buttons.age(event.place, event.data) if isinstance(event, Press) else inf
        try:
            if isinstance(event, Command) and _needs_a_person(event):
                raise _unmask(event)
            async with self._arrivals[sender]:  # So that fast taps keep their order.
                if not self._bans.loaded:  # The process has only just started.
                    await database.write(self._bans.load)
                    if self._bans.refuses(event):
                        return self._tell_of_ban(event)
                known = await identify(database, event, digest, self._services.clock.now())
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
            answer = answer_with(await route(self._router_for(sender), request), audience)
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
            return answer_with(Toast(refusal.reason), audience)
        self._flood.count_post(event)
        address = Address(event.place, event.id, event.sender.id, asker=event.sender.id)
        self._services.posts.send(address, Screen(refusal.reason, refusal.rows), audience)
        return Answer()

    def _tell_of_ban(self, event: Command | Press) -> Answer:
        """Only as a toast or a receipt, since a message would let a pest keep the bot posting."""
        self._services.metrics.failures.labels("banned").inc()
        if self._bans.covers(event.place.platform, event.sender.id):
            reason = _("The operator of this bot has banned you.")
        else:
            reason = _("The operator of this bot has banned this chat.")
        return answer_with(Toast(reason), self._guessed_audience(event))

    async def _turn_away(self, event: Command | Press, sender: str) -> Answer:
        self._services.metrics.failures.labels("flood").inc()
        reason = _("Too fast. Wait a moment, then try again.")
        audience = self._guessed_audience(event, await self._chosen_language(event, sender))
        if isinstance(event, Command) and self._flood.should_warn(sender):
            return self._refuse(event, Refusal(reason), audience)
        return answer_with(Toast(reason), audience)

    async def _chosen_language(self, event: Command | Press, sender: str) -> str:
        """Read once for each flood, so that refusals stay cheap."""
        if (language := self._flood.languages.get(sender)) is not None:
            return language
        async with self._look_ups[sender]:
            if (language := self._flood.languages.get(sender)) is None:
                person = None
                with suppress(StorageError):
                    person = await self._services.database.read(
                        lambda tx: tx.people.find(event.place.platform, event.sender.id)
                    )
                language = self._flood.languages[sender] = person.language if person else ""
            return language

    def _guessed_audience(self, event: Command | Press, chosen: str = "") -> Audience:
        """Goes by the language of the sender's app, for when their settings have not been read."""
        platform = self._services.platforms[event.place.platform]
        return audience_for(
            platform, event.place, chosen, event.sender.language, event.chat_language
        )


def answer_with(toast: Toast | None, audience: Audience) -> Answer:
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
    """An anonymous admin or a channel cannot play, but a press always names the real person."""
    named = f"@{event.named.username}" if event.named and event.named.username else ""
    command = " ".join(filter(None, (event.name, event.arguments, named)))
    if ":" in command or not OUR_DATA.fullmatch(data("do", command)):
        command = event.name
    return Refusal(
        _("That was posted anonymously. Press the button to go on under your own name."),
        [command_button(_("Continue as myself"), command)],
    )
