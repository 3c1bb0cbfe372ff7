"""/owner. Only an owner's events reach this router, so nobody else can tell that it exists."""

import re
from functools import partial

from bots.core.chat.arguments import not_understood
from bots.core.chat.request import Request
from bots.core.chat.router import Option, Router
from bots.core.delivery.posts import audience_for
from bots.core.match.traces import trace_key, trace_with
from bots.core.owner import banning, screens
from bots.core.play.resuming import private_place
from bots.core.ports import Address, Command, DeliveryError, OptionKind, Unreachable
from bots.core.refusals import OldButton, Refusal
from bots.core.screens import Screen
from bots.core.wording.text import Text, _, as_text, paragraphs
from storage.database import Transaction

router = Router()

_ARGUMENTS = re.compile(
    r"(?P<action>bans|groups|ban|unban|leaving|leave)? ?"
    r"(?:#(?P<ban>\d{1,18})"
    r"|(?:(?P<platform>telegram|discord|local)[: ] ?)?(?:<@!?)?(?P<id>-?\d{1,20}|group\b)>?)?"
)


@router.command("owner", as_text(""), Option("who", as_text(""), OptionKind.USER))
async def owner(request: Request) -> None:
    try:
        screen = await _page(request)
    except Refusal as refusal:
        if request.place.one_reader:
            raise
        screen = Screen(refusal.reason)
    if request.place.one_reader:
        request.show(screen)
        return
    place = await private_place(request.services, request.person)
    audience = audience_for(request.platform, place, request.person.language)
    request.services.posts.send(Address(place), screen, audience)


async def _page(request: Request) -> Screen:
    services, asked = request.services, _ARGUMENTS.fullmatch(request.arguments.casefold())
    if asked is None:
        raise not_understood(request.arguments, screens.EXAMPLE)
    action = asked["action"]
    if action == "bans":
        page = int(asked["id"]) if (asked["id"] or "").isdigit() else 0
        return await request.read(lambda tx: screens.bans(tx, page))
    if action == "groups":
        return await request.read(partial(screens.groups, services))
    if asked["ban"]:
        return await _forgotten(request, int(asked["ban"]), lift=action == "unban")
    subject = _typed(request, asked) or (action != "leave" and _pointed_at(request))
    if not (subject or request.place.one_reader):
        # A ban that was meant to answer someone's message must not fall on the whole chat.
        subject, action = request.place.community, None if action == "ban" else action
    if subject:
        return await _act(request, action, subject)
    hint = screens.how_to_name(request.place.platform)
    if action:
        raise Refusal(hint)
    return await request.read(partial(screens.home, services, hint))


def _typed(request: Request, asked: re.Match[str]) -> str:
    """Only the local chat has an id that is no number: that of its group."""
    if not (id_ := asked["id"]):
        return ""
    return f"{asked['platform'] or request.place.platform}:{id_ if id_ == 'group' else int(id_)}"


def _pointed_at(request: Request) -> str:
    """The author of the message that was forwarded or answered, or whoever was mentioned."""
    event = request.event
    user = (event.forwarded_from or event.named) if isinstance(event, Command) else None
    if user is None or user.is_bot:
        return ""
    if not user.id:
        hidden = _("I cannot see the id of {name}.", name=user.name)
        raise Refusal(paragraphs(hidden, screens.how_to_name(request.place.platform)))
    return f"{request.place.platform}:{user.id}"


async def _act(request: Request, action: str | None, subject: str) -> Screen:
    services, news = request.services, None
    if action == "leaving":
        return screens.leaving(subject)
    if action == "leave":
        news = await _leave(request, subject)
    elif action == "ban":
        if subject in services.bans.owners:
            raise Refusal(_("An owner cannot be banned."))
        await request.write(lambda tx: banning.ban(services, tx, subject))
    elif action == "unban":
        await request.write(
            lambda tx: banning.unban(services, tx, trace_with(trace_key(tx), subject), subject)
        )
    banned = services.bans.covers(*subject.split(":"))
    return await request.read(lambda tx: screens.card(tx, subject, banned=banned, news=news))


async def _leave(request: Request, subject: str) -> Text:
    name, chat = subject.split(":")
    try:
        await request.services.platforms[name].leave(chat)
    except Unreachable:
        raise Refusal(_("I am not in a chat with that id.")) from None
    except (DeliveryError, KeyError):
        raise Refusal(_("I could not reach that chat just now. Please try again.")) from None
    await request.write(lambda tx: banning.stop_posting(request.services, tx, subject))
    return _("I have left the chat.")


async def _forgotten(request: Request, ban_id: int, *, lift: bool) -> Screen:
    """After /forget, a ban can be named by its number alone."""

    def work(tx: Transaction) -> Screen:
        ban = next((each for each in tx.bans.newest_first() if each.id == ban_id), None)
        if ban is None:
            raise OldButton
        if not lift:
            return screens.forgotten_card(ban_id)
        banning.unban(request.services, tx, ban.trace, ban.subject)
        return screens.bans(tx, 0)

    return await request.write(work)
