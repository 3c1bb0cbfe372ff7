"""Keeps cards, players' pages and news up to date. The database says what is still owed."""

from collections.abc import Iterable
from functools import partial

from bots.core.board.compose import group_audience
from bots.core.chat.router import Router
from bots.core.chat.services import Services
from bots.core.clubs.news.wording import news_screen
from bots.core.clubs.tournaments.card import card_screen
from bots.core.clubs.tournaments.player_page import player_screen
from bots.core.delivery.outbox import Call, Job, Urgency
from bots.core.delivery.posts import audience_for, rights_wanted
from bots.core.ports import Address, Message, MessageGone, NotPermitted, Platform, Unreachable
from bots.core.screens import Screen, Worded
from bots.core.wording.text import Audience
from storage.database import Transaction
from storage.model.place import Place
from storage.queries.club_notices import Happening, NewsItem, Notice, Topic

router = Router()

# News joins the last message for this long, while that is still near the foot of the chat.
_SHARED_SECONDS = 120
_SHARED_ITEMS = 7  # Discord has room for no more, with the longest names.
_NEWS_KEPT_SECONDS = 86_400
_COMPLAINT_SECONDS = 3600
_PATIENCE, _OWED_PER_CHORE = 8, 500


def post_news(
    services: Services, tx: Transaction, place: Place, item: NewsItem, *, alone: bool = False
) -> None:
    now, notices = services.clock.now(), tx.clubs.notices
    latest = None if alone else notices.latest_news(place, now - _SHARED_SECONDS)
    if latest and latest[1] < _SHARED_ITEMS:
        notice_id = latest[0]
    else:
        notice_id = notices.add(Topic.NEWS, place, now, expires_at=now + _NEWS_KEPT_SECONDS).id
    deliver(services, tx, notices.add_news(notice_id, item, now))


def deliver(services: Services, tx: Transaction, notices: Iterable[Notice]) -> None:
    for notice in notices:
        tx.afterwards(partial(services.posts.submit, _Delivery(services, notice)))


def take_down(services: Services, tx: Transaction, notices: Iterable[Notice]) -> None:
    for notice in notices:
        if message := notice.message or notice.replaced:
            tx.afterwards(partial(services.posts.remove, Address(notice.place), message))


def downtime_of(tx: Transaction, place: Place, now: float) -> float:
    """How far the clock that deadlines run on is behind the time of day."""
    return now - tx.housekeeping.uptime(place.platform, now)


@router.chore
def deliver_what_is_owed(services: Services, tx: Transaction) -> None:
    tx.clubs.notices.drop_expired(services.clock.now())
    deliver(services, tx, tx.clubs.notices.owed(online(services), _OWED_PER_CHORE))


def online(services: Services) -> list[str]:
    return [name for name, platform in services.platforms.items() if platform.online]


def _composed(
    tx: Transaction, notice: Notice, platform: Platform, now: float
) -> tuple[Screen, Audience] | None:
    tournament = tx.clubs.tournaments.get(notice.tournament_id or 0, seen_by=notice.person_id)
    downtime = downtime_of(tx, notice.place, now)
    if notice.topic is Topic.PLAYER:
        entrant = tournament.entrant_of(notice.person_id or 0) if tournament else None
        if not (tournament and entrant and entrant.person):
            return None
        screen = player_screen(tournament, entrant, now - downtime, downtime)
        return screen, audience_for(platform, notice.place, entrant.person.language)
    audience = group_audience(tx, platform, notice.place)
    if tournament:
        return card_screen(tournament, audience, downtime), audience
    return news_screen(tx.clubs.notices.news(notice.id)), audience


class _Delivery(Job):
    """It reads the notice only when the chat is its to write to, so processes cannot overlap."""

    def __init__(self, services: Services, notice: Notice) -> None:
        redrawn = notice.topic is Topic.CARD and notice.message
        urgency = Urgency.WATCHED if redrawn else Urgency.REPLY
        super().__init__(Address(notice.place), ("notice", notice.id), urgency, _PATIENCE)
        self.is_broadcast = not (notice.message or notice.event)
        self._services = services
        self._id = notice.id

    async def prepare(self, platform: Platform) -> Call | None:
        services = self._services
        edition = await services.database.read(partial(self._edition, platform))
        if edition is None:
            return None
        notice, worded, audience = edition
        if notice.message and worded.fingerprint == notice.fingerprint:
            await self._record(notice, notice.fingerprint)
            return None
        message = await services.workers.figures.run(worded.finish)
        return partial(self._send, platform, notice, message, worded.fingerprint, audience)

    def _edition(
        self, platform: Platform, tx: Transaction
    ) -> tuple[Notice, Worded, Audience] | None:
        notice = tx.clubs.notices.get(self._id)
        if notice is None or notice.owed_since is None:
            return None
        composed = _composed(tx, notice, platform, self._services.clock.now())
        return composed and (notice, Worded(*composed, platform.traits), composed[1])

    async def _send(
        self,
        platform: Platform,
        notice: Notice,
        message: Message,
        fingerprint: str,
        audience: Audience,
    ) -> None:
        services, address = self._services, Address(notice.place, notice.event)
        try:
            if notice.message:
                await platform.edit(address, notice.message, message)
            posted = "" if notice.message else await platform.send(address, message)
        except MessageGone:
            await services.database.write(partial(self._start_over, notice))
        except Unreachable as error:
            if isinstance(error, NotPermitted) and message.attachment:
                services.posts.send(address, Screen(rights_wanted(error.rights)), audience)
            await services.database.write(partial(self._give_up, notice))
        else:
            kept = await self._record(notice, fingerprint, posted)
            if stray := posted and (notice.replaced if kept else posted):
                services.posts.remove(Address(notice.place), stray)

    async def _record(self, notice: Notice, fingerprint: str, posted: str = "") -> bool:
        database = self._services.database
        # To forget an edit costs another edit. To forget a new message leaves a stray one.
        save = database.write if posted else database.note
        return await save(lambda tx: tx.clubs.notices.shown(notice, fingerprint, posted))

    def _start_over(self, notice: Notice, tx: Transaction) -> None:
        if notice.message:
            tx.clubs.notices.lose_message(notice.id)
            deliver(self._services, tx, [notice])
        else:
            self._give_up(notice, tx)

    def _give_up(self, notice: Notice, tx: Transaction) -> None:
        """Until its next change. A player who is missing their call is told so in the group."""
        tournament = tx.clubs.tournaments.lock(notice.tournament_id or 0)
        tx.clubs.notices.shown(notice, "")
        entrant = tournament.entrant_of(notice.person_id or 0) if tournament else None
        if not (tournament and entrant):
            return
        needed = any(entrant.number in pairing.players for pairing in tournament.undecided)
        until = self._services.clock.now() + _COMPLAINT_SECONDS
        if needed and tx.housekeeping.mark(f"unreachable:{notice.id}".encode(), until):
            item = NewsItem(Happening.UNREACHABLE, entrant.person)
            post_news(self._services, tx, tournament.place, item, alone=True)  # To notify.
