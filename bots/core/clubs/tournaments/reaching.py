"""Writing in private to someone who pressed a button in a group."""

from collections.abc import AsyncIterator
from contextlib import asynccontextmanager

from bots.core.chat.request import Request
from bots.core.delivery.posts import audience_for
from bots.core.play.capacity import go_private
from bots.core.play.resuming import private_place
from bots.core.ports import Address, Place
from bots.core.refusals import Refusal
from bots.core.screens import Screen
from bots.core.wording.text import Text


@asynccontextmanager
async def first_message(
    request: Request, text: Text, unreachable: Text, link_payload: str
) -> AsyncIterator[tuple[Place, str]]:
    """A platform does not say whether we may write to someone, so we find out by sending.

    The block gets the chat and the message, to edit as it needs. If it fails, the message goes.
    """
    posts, place = request.services.posts, await private_place(request.services, request.person)
    audience = audience_for(request.platform, place, request.person.language)
    message = await posts.send(Address(place), Screen(text), audience)
    if message is None:
        raise go_private(request, unreachable, link_payload)
    try:
        yield place, message
    except Exception:
        posts.remove(Address(place), message)
        raise


async def send_in_private(request: Request, screen: Screen) -> bool:
    """False if the person's private chat is closed to the bot."""
    try:
        place = await private_place(request.services, request.person)
    except Refusal:
        return False
    audience = audience_for(request.platform, place, request.person.language)
    return await request.services.posts.send(Address(place), screen, audience) is not None
