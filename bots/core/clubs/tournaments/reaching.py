"""Finding out whether someone who pressed in a group can be written to in private."""

from collections.abc import AsyncIterator
from contextlib import asynccontextmanager

from bots.core.chat.request import Request
from bots.core.delivery.posts import audience_for
from bots.core.play.capacity import go_private
from bots.core.play.resuming import private_place
from bots.core.ports import Address, Place
from bots.core.screens import Screen
from bots.core.wording.text import Text


@asynccontextmanager
async def first_message(
    request: Request, text: Text, unreachable: Text, link_payload: str
) -> AsyncIterator[tuple[Place, str]]:
    """Only sending tells. The block gets the chat and the message, to turn into what is wanted.

    If the block fails, the message is taken back.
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
