"""Telling a group what has happened. Items that come close together share one message."""

from bots.core.chat.router import Router
from bots.core.chat.services import Services
from bots.core.clubs.news.wording import news_screen
from bots.core.clubs.tournaments.screens.times import Times
from bots.core.screens import Screen
from bots.core.wording.text import Audience
from storage.database import Transaction
from storage.model.place import Place
from storage.queries.news import NEWS, Happening, NewsItem
from storage.queries.notices import Notice
from storage.queries.repository import new_id

router = Router()

_SHARED_SECONDS = 120
SHARED_ITEMS = 5  # Discord has room for no more, with the longest names.
_KEPT_SECONDS = 86_400
# Each of these has a message to itself, which later news neither changes nor replaces.
_ALONE = {Happening.CHAMPION, Happening.NO_CHAMPION, Happening.UNREACHABLE}


def post_news(services: Services, tx: Transaction, place: Place, item: NewsItem) -> None:
    """A message that gains an item is posted anew, since the chat may have moved on meanwhile."""
    subject, told = tx.clubs.news.latest(place, services.clock.now() - _SHARED_SECONDS)
    shares = all(
        event == item.tournament_id and not _ALONE & {happening, item.happening}
        for happening, event in told
    )
    if shares and 0 < len(told) < SHARED_ITEMS:
        notice = services.cards.refresh(tx, NEWS, subject, afresh=True)[0]
    else:
        notice = services.cards.post(tx, NEWS, new_id(), place)
        services.cards.settle(tx, NEWS, notice.subject, _KEPT_SECONDS)
    tx.clubs.news.add(notice.id, item)


@router.live(NEWS)
def news(services: Services, tx: Transaction, notice: Notice, audience: Audience) -> Screen:
    items = tx.clubs.news.items(notice.id)
    event = items[0].tournament_id
    tournament = tx.clubs.tournaments.get(event, around=()) if event else None
    names = {person.name for item in items for person in (item.first, item.second) if person}
    namesakes = {} if tournament else tx.communities.namesakes(notice.place.community, names)
    times = Times.of(tx, notice.place, services.clock.now())
    return news_screen(items, tournament, times, namesakes)
