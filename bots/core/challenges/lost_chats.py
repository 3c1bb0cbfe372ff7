"""Keeps games within their players' reach when a chat moves, shuts, or loses a board."""

from contextlib import suppress
from dataclasses import replace

from bots.core.chat.services import Services
from bots.core.match.kinds import kind_of
from bots.core.match.reach import with_deliveries
from bots.core.play.resuming import private_place
from bots.core.refusals import Refusal
from engine.position import Side
from storage.database import Transaction
from storage.model.match import Match
from storage.model.person import Person
from storage.model.place import Place
from storage.queries.views import Seating, View

_MOST_BOARDS = 500


async def board_lost(services: Services, view: View) -> None:
    """Move a game between people to private chats when its group cannot be reached."""
    if view.side is None and not view.place.one_reader:
        match = await services.database.read(lambda tx: tx.matches.get(view.match_id))
        if match and kind_of(match).two_people and not match.finished:
            await move_to_private(services, match, view, remove=False)


async def move_to_private(
    services: Services, match: Match, view: View, *, remove: bool, by: Person | None = None
) -> None:
    """The clocks keep running. Otherwise an admin could gain time by removing the board."""
    seatings = []
    for side in kind_of(match).sides:
        if person := match.person(side):
            with suppress(Refusal):
                place = await private_place(services, person)
                seatings.append(Seating(place, kind_of(match).board_side(side)))

    def work(tx: Transaction, newest: Match) -> None:
        admins = frozenset(newest.sides_of(by.id)) if by else newest.presence.admins
        _note_boards(services, tx, newest, admins)
        _reseat(services, view.place, seatings, remove, tx, newest)

    await services.writer.change(match.id, work)


def _note_boards(
    services: Services, tx: Transaction, match: Match, admins: frozenset[Side]
) -> None:
    noted = with_deliveries(match, tx.views.of_match(match.id)).with_presence(admins=admins)
    if noted != match:
        services.writer.save(tx, match, noted, redraw=False)


def _reseat(
    services: Services,
    left: Place,
    seatings: list[Seating],
    remove: bool,
    tx: Transaction,
    match: Match,
) -> None:
    views = tx.views.of_match(match.id)
    for view in views:
        if remove and view.place.key == left.key and not view.only_for:
            services.boards.retire(tx, view)
    for seating in seatings:
        own = [view for view in views if view.personal and view.side is seating.side]
        if not any(view.place.one_reader for view in own):
            services.boards.open(tx, match.id, seating, *own)


async def chat_closed(services: Services, place: Place) -> None:
    def close(tx: Transaction) -> list[View]:
        views = _boards_in(tx, place)
        for view in views:
            tx.views.put_to_sleep(view.id)
        return views

    for view in await services.database.write(close):
        await board_lost(services, view)


async def chat_moved(services: Services, place: Place, chat: str) -> None:
    moved = replace(place, chat=chat)

    def move(tx: Transaction) -> None:
        tx.clubs.move_chat(place, chat)
        tx.coach.quizzes.move_chat(place.community, chat)
        services.live.deliver_after(tx, tx.notices.post_again(place, chat, services.clock.now()))
        views = _boards_in(tx, place)
        tx.views.move_chat(place, chat)
        for view in views:
            services.boards.open(
                tx, view.match_id, Seating(replace(view.place, chat=chat), view.side)
            )
            tx.views.delete(view.id)
            if (match := tx.matches.get(view.match_id)) and match.community == place.community:
                services.writer.save(tx, match, replace(match, community=moved.community))
        tx.communities.lock(place.community)
        if community := tx.communities.get(place.community):
            tx.communities.rename(place.community, moved.community)
            games_in, daily_in = (
                spot and replace(spot, chat=chat)
                for spot in (community.games_in, community.daily_in)
            )
            tx.communities.put(
                moved.community, replace(community, games_in=games_in, daily_in=daily_in)
            )
        # The platform also reports the new chat as one that the bot has just joined.
        settings = tx.communities.for_update(moved.community)
        tx.communities.put(moved.community, replace(settings, greeted=True))

    await services.database.write(move)


async def repost(services: Services, place: Place) -> None:
    """Post the live messages of a chat again, because it has lost its history."""

    def post_again(tx: Transaction) -> None:
        cards = tx.notices.post_again(place, place.chat, services.clock.now())
        services.live.deliver_after(tx, cards)
        for view in reversed(_boards_in(tx, place)):
            tx.views.lose_message(view.id)
            services.boards.redraw(tx, view)

    await services.database.write(post_again)


def _boards_in(tx: Transaction, place: Place) -> list[View]:
    return [
        view
        for match in tx.matches.running_in(place, played_since=0, limit=_MOST_BOARDS)
        for view in tx.views.of_match(match.id)
        if view.place.key == place.key
    ]
