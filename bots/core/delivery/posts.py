"""Messages that are sent once: replies, menus, alerts. A restart drops any that are queued."""

import asyncio
from collections.abc import Hashable
from contextlib import suppress
from functools import partial

from bots.core.delivery.outbox import Call, Job, Outbox, Urgency
from bots.core.ports import (
    Address,
    Message,
    MessageGone,
    NotPermitted,
    Place,
    Platform,
    Unreachable,
)
from bots.core.runtime.workers import Workers
from bots.core.screens import Screen, Worded
from bots.core.wording.catalogue import best_language
from bots.core.wording.text import Audience, Text, _

_PATIENCE = 4


def audience_for(platform: Platform, place: Place, *tags: str) -> Audience:
    return Audience(best_language(*tags), platform.name, partial(platform.command, place=place))


def rights_wanted(rights: tuple[str, ...]) -> Text:
    return _(
        "I need more permissions here. Please ask an admin to grant: {rights}.",
        rights=", ".join(rights),
    )


class Posts:
    def __init__(self, outbox: Outbox, workers: Workers) -> None:
        self._outbox = outbox
        self.workers = workers
        self.new_buttons = outbox.new_buttons

    def send(
        self, address: Address, screen: Screen, audience: Audience, *, at_most_once: bool = False
    ) -> asyncio.Future[str | None]:
        """Gives the message's id, or None if it could not be sent. It need not be awaited."""
        patience = 0 if at_most_once else _PATIENCE
        return self._submit(_Post(self, address, object(), screen, audience, "", patience))

    def edit(
        self, address: Address, message: str, screen: Screen, audience: Audience
    ) -> asyncio.Future[str | None]:
        return self._submit(_Post(self, address, message, screen, audience, message, _PATIENCE))

    def remove(self, address: Address, message: str) -> None:
        self._outbox.submit(_Removal(address, message))

    def submit(self, job: Job) -> None:
        """For a message whose content is decided only when its turn to be sent comes."""
        self._outbox.submit(job)

    def _submit(self, post: "_Post") -> asyncio.Future[str | None]:
        self._outbox.submit(post)
        return post.sent


class _Post(Job):
    def __init__(
        self,
        posts: Posts,
        address: Address,
        key: Hashable,
        screen: Screen,
        audience: Audience,
        replaces: str,
        patience: int,
    ) -> None:
        super().__init__(address, key, Urgency.REPLY, patience)
        self.is_broadcast = not (replaces or address.event)
        self._posts = posts
        self._screen = screen
        self._audience = audience
        self._replaces = replaces
        self.sent: asyncio.Future[str | None] = asyncio.get_running_loop().create_future()

    async def prepare(self, platform: Platform) -> Call:
        worded = Worded(self._screen, self._audience, platform.traits)
        figures = self._posts.workers.figures
        message = await figures.run(worded.finish) if self._screen.figure else worded.finish()
        return partial(self._deliver, platform, message)

    def close(self) -> None:
        self._resolve(None)

    async def _deliver(self, platform: Platform, message: Message) -> None:
        try:
            with self._posts.new_buttons.appearing(self.address.place, self._replaces, message):
                if self._replaces:
                    await platform.edit(self.address, self._replaces, message)
                self._resolve(self._replaces or await platform.send(self.address, message))
        except NotPermitted as error:
            if message.attachment:  # Words alone may still be allowed.
                self._posts.send(self.address, Screen(rights_wanted(error.rights)), self._audience)
        except (Unreachable, MessageGone):
            pass  # Whoever awaits `sent` learns of it.

    def _resolve(self, message: str | None) -> None:
        if not self.sent.done():
            self.sent.set_result(message)


class _Removal(Job):
    def __init__(self, address: Address, message: str) -> None:
        super().__init__(address, message, Urgency.TIDYING, _PATIENCE)
        self._message = message

    async def prepare(self, platform: Platform) -> Call:
        return partial(self._remove, platform)

    async def _remove(self, platform: Platform) -> None:
        with suppress(Unreachable, MessageGone):
            await platform.remove(self.address, self._message)
