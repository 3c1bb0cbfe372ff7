"""The morning's post, for chats that asked for it: yesterday's podium and a way to play."""

from functools import partial

from bots.core.buttons import command_button
from bots.core.chat.router import Router
from bots.core.chat.services import Services
from bots.core.daily.links import link_payload
from bots.core.delivery.posts import audience_for
from bots.core.match.daily_calendar import last_closed_day
from bots.core.match.daily_standing import podium
from bots.core.ports import Address, Place, Platform, Tone
from bots.core.screens import Button, Screen
from bots.core.wording.text import _, lines, paragraphs
from storage.database import Transaction

router = Router()

_POSTS_PER_SWEEP = 25


@router.chore
def post_daily(services: Services, tx: Transaction) -> None:
    """A post is marked as done before it is sent: better one missed than one posted twice."""
    day = last_closed_day(services.clock.now())
    for platform in (services.platforms[name] for name in services.online):
        for community in tx.communities.claim_daily_posts(day, platform.name, _POSTS_PER_SWEEP):
            if place := community.daily_in:
                screen = _post(tx, platform, day, place)
                audience = audience_for(platform, place, community.language, community.locale)
                send = partial(
                    services.posts.send, Address(place), screen, audience, at_most_once=True
                )
                tx.afterwards(send)


def _post(tx: Transaction, platform: Platform, day: str, place: Place) -> Screen:
    best = podium(tx, day, place.community) or [_("Nobody here finished it.")]
    text = paragraphs(
        _("🎲 <b>Today’s Daily Game is open.</b> The same dice for everyone, and one try."),
        lines(_("Yesterday’s podium:"), *best),
    )
    label, url = _("Play today’s game"), platform.start_link(link_payload(tx, place))
    play = Button(label, url=url) if url else command_button(label, "daily", Tone.PRIMARY)
    return Screen(text, [[play]])
