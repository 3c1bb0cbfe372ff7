"""A club's live messages: a tournament's card, each player's page, and the chat's news."""

from bots.core.chat.router import Router
from bots.core.chat.services import Services
from bots.core.clubs.news.wording import news_screen
from bots.core.clubs.tournaments.card import card_screen
from bots.core.clubs.tournaments.player_page import player_screen
from bots.core.screens import Screen
from bots.core.wording.text import Audience
from storage.database import Transaction
from storage.model.place import Place
from storage.queries.news import Happening, NewsItem
from storage.queries.notices import Notice
from storage.queries.repository import new_id

router = Router()

# The topics are stored. The subject of a card or a page is its tournament's id.
CARD, PAGE, NEWS = "card", "player", "news"

# News joins the last message for this long, while that is still near the foot of the chat.
_SHARED_SECONDS = 120
_SHARED_ITEMS = 7  # Discord has room for no more, with the longest names.
_NEWS_KEPT_SECONDS = 86_400
_COMPLAINT_SECONDS = 3600


def post_news(
    services: Services, tx: Transaction, place: Place, item: NewsItem, *, alone: bool = False
) -> None:
    latest = None if alone else tx.clubs.news.latest(place, services.clock.now() - _SHARED_SECONDS)
    if latest and latest[1] < _SHARED_ITEMS:
        notice = services.cards.refresh(tx, NEWS, latest[0])[0]
    else:
        notice = services.cards.post(tx, NEWS, new_id(), place)
        services.cards.settle(tx, NEWS, notice.subject, _NEWS_KEPT_SECONDS)
    tx.clubs.news.add(notice.id, item)


def downtime_of(tx: Transaction, place: Place, now: float) -> float:
    """How far the clock that deadlines run on is behind the time of day."""
    return now - tx.housekeeping.uptime(place.platform, now)


def _complain(services: Services, tx: Transaction, page: Notice) -> None:
    """A player who has a match to play and cannot be written to is told so in the group."""
    tournament = tx.clubs.tournaments.lock(page.subject)
    entrant = tournament.entrant_of(page.person_id or 0) if tournament else None
    if not (tournament and entrant):
        return
    needed = any(entrant.number in pairing.players for pairing in tournament.undecided)
    until = services.clock.now() + _COMPLAINT_SECONDS
    if needed and tx.housekeeping.mark(f"unreachable:{page.id}".encode(), until):
        item = NewsItem(Happening.UNREACHABLE, entrant.person)
        post_news(services, tx, tournament.place, item, alone=True)  # Only a new message notifies.


@router.live(CARD)
def card(services: Services, tx: Transaction, notice: Notice, audience: Audience) -> Screen | None:
    tournament = tx.clubs.tournaments.get(notice.subject)
    downtime = downtime_of(tx, notice.place, services.clock.now())
    return card_screen(tournament, audience, downtime) if tournament else None


@router.live(PAGE, lost=_complain)
def page(services: Services, tx: Transaction, notice: Notice, audience: Audience) -> Screen | None:
    tournament = tx.clubs.tournaments.get(notice.subject, seen_by=notice.person_id)
    entrant = tournament.entrant_of(notice.person_id or 0) if tournament else None
    if not (tournament and entrant):
        return None
    now = services.clock.now()
    downtime = downtime_of(tx, notice.place, now)
    return player_screen(tournament, entrant, now - downtime, downtime)


@router.live(NEWS)
def news(services: Services, tx: Transaction, notice: Notice, audience: Audience) -> Screen:
    return news_screen(tx.clubs.news.items(notice.id))
