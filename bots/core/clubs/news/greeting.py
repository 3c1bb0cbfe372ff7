"""The few lines that a group gets when the bot is added to it."""

from dataclasses import replace

from bots.core.board.compose import group_audience
from bots.core.chat.services import Services
from bots.core.ports import Address, Place
from bots.core.screens import Screen
from bots.core.wording.text import Audience, _, lines
from storage.database import Transaction

_GREETING = lines(
    _("🎲 <b>Barpoint</b>: backgammon, right here in the chat."),
    _("{/challenge} plays someone here, and {/play} the computer."),
    _("{/tournament} holds a tournament, and {/watch} follows a game."),
    _("Admins have {/admin}, and {/help} has the rest."),
)


async def greet(services: Services, place: Place, language: str) -> None:
    """A group is greeted only once, even if several processes hear that the bot was added."""

    def claim(tx: Transaction) -> Audience | None:
        key = place.community
        community = tx.communities.for_update(key)
        if community.greeted:
            return None
        locale = community.locale or language
        tx.communities.put(key, replace(community, greeted=True, locale=locale))
        return group_audience(tx, services.platforms[place.platform], place)

    if audience := await services.database.write(claim):
        services.posts.send(Address(place), Screen(_GREETING), audience, at_most_once=True)
