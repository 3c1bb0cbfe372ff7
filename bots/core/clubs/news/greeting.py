"""The few lines that a group gets when the bot is added to it."""

from dataclasses import replace

from bots.core.board.compose import group_audience
from bots.core.chat.services import Services
from bots.core.ports import Address, Place
from bots.core.screens import Screen
from bots.core.wording.text import Audience, _, lines
from storage.database import Transaction
from storage.queries.communities import Community

_GREETING = lines(
    _("🎲 <b>Barpoint</b>: backgammon, right here in the chat."),
    _("{/challenge} plays someone here, and {/play} the computer."),
    _("{/tournament} holds a tournament, and {/watch} follows a game."),
    _("Admins have {/admin}, and {/help} has the rest."),
)


async def greet(services: Services, place: Place, language: str) -> None:
    """Once for good, however many processes hear of it."""

    def claim(tx: Transaction) -> Audience | None:
        key = place.community
        tx.communities.add(key, Community())
        tx.communities.lock(key)
        community = tx.communities.get(key) or Community()
        if community.greeted:
            return None
        locale = community.locale or language
        tx.communities.put(key, replace(community, greeted=True, locale=locale))
        return group_audience(tx, services.platforms[place.platform], place)

    if audience := await services.database.write(claim):
        services.posts.send(Address(place), Screen(_GREETING), audience, at_most_once=True)
