"""What a ban does. A person's games are left to their clocks, so that an unban can undo it."""

from contextlib import suppress
from dataclasses import replace

from bots.core.challenges.lost_chats import chat_closed
from bots.core.challenges.offers import close_all
from bots.core.chat.request import Request
from bots.core.chat.router import Router
from bots.core.chat.services import Services
from bots.core.lobby.queue import stop_seeking
from bots.core.match.traces import trace_key, trace_of, trace_with
from bots.core.ports import DeliveryError, Place
from storage.database import Transaction

router = Router()


def ban(services: Services, tx: Transaction, subject: str) -> None:
    """`subject` is an account or a chat, such as `telegram:123`."""
    tx.bans.add(subject, trace_with(trace_key(tx), subject), services.clock.now())
    services.bans.load(tx)
    platform, id_ = subject.split(":")
    if person := tx.people.find(platform, id_):
        stop_seeking(services, tx, person)
        close_all(services, tx, person)
        tx.people.set_banned(person.id, True)
    elif tx.communities.get(subject):
        stop_posting(services, tx, subject)


def unban(services: Services, tx: Transaction, trace: bytes, subject: str) -> None:
    tx.bans.remove(trace)
    services.bans.load(tx)
    if subject and (person := tx.people.find(*subject.split(":"))):
        tx.people.set_banned(person.id, False)


def stop_posting(services: Services, tx: Transaction, community: str) -> None:
    """Ends a chat's daily posts, and moves its games between people to their private chats."""
    if tx.communities.get(community):
        tx.communities.put(community, replace(tx.communities.for_update(community), daily_in=None))
        tx.communities.mark_posted(community, None)
        tx.coach.quizzes.stop_daily(community)
    platform, chat = community.split(":")
    tx.afterwards(lambda: services.tasks.spawn(chat_closed(services, Place(platform, chat))))


async def leave_again(services: Services, place: Place) -> None:
    """For a banned chat to which someone has added the bot."""
    with suppress(DeliveryError):
        await services.platforms[place.platform].leave(place.server or place.chat)


async def follow_move(services: Services, place: Place, chat: str) -> None:
    """A Telegram group gets a new id when it becomes a supergroup, and its ban goes with it."""
    if services.bans.covers_chat(place):
        await services.database.write(lambda tx: ban(services, tx, f"{place.platform}:{chat}"))


@router.chore
def hear_of_bans(services: Services, tx: Transaction) -> None:
    services.bans.load(tx)


@router.on_forget
def forget_who_is_banned(request: Request, tx: Transaction) -> None:
    tx.bans.drop_subject(trace_of(tx, request.person))
