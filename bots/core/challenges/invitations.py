"""A private game with a friend on any platform, by a code that works once."""

import re
from dataclasses import replace

from bots.core.buttons import data
from bots.core.challenges import offers
from bots.core.chat.arguments import LENGTH, PACE, RULES, Words
from bots.core.chat.request import Request
from bots.core.chat.router import Menu, Router
from bots.core.play.capacity import go_private
from bots.core.play.resuming import private_place
from bots.core.ports import Tone
from bots.core.refusals import Refusal
from bots.core.screens import Button, Screen
from bots.core.wording.text import Text, _, code, command, lines, link, paragraphs
from engine.position import Side
from storage.database import Transaction
from storage.model.clocks import Tempo
from storage.queries.challenges import Challenge, Terms
from storage.queries.views import Seating

router = Router()

_CODE = rf"([{offers.CODE_ALPHABET}]{{{offers.CODE_LENGTH}}})(?![A-Z0-9])"
_AFTER_JOIN = re.compile(rf"JOIN\W+{_CODE}")
_ALONE = re.compile(rf"\b{_CODE}")


@router.command("invite", _("Invite a friend by a link"), LENGTH, PACE, RULES, menu=Menu.PRIVATE)
async def invite(request: Request) -> None:
    words = Words(request.arguments)
    terms = replace(
        offers.read_terms(request.person, request.place, words, Tempo.SLOW), invitation=True
    )
    words.finish(command("invite", "5 live"))
    if not request.can_keep_secret:
        reason = _("Anyone here could use your invitation, so let us make it in private.")
        raise go_private(
            request, reason, "-".join(["invite", *offers.as_arguments(terms, request.person)])
        )
    issued = await request.write(lambda tx: offers.issue(request, tx, terms))
    offers.post_card(request, issued, _card(request, issued))


def _card(request: Request, invitation: Challenge) -> Screen:
    terms = invitation.terms
    text = paragraphs(
        lines(
            _("🎲 <b>{name}</b> invites you to backgammon!", name=request.person.name),
            offers.describe(terms),
        ),
        where_to_join(request, invitation.code),
        lines(_("Forward this to one friend: it works once."), offers.lifetime(terms)),
    )
    withdraw = Button(_("Withdraw"), data("withdraw", invitation.code))
    return Screen(text, [_in_any_chat(request, terms), [withdraw]])


def where_to_join(request: Request, join_code: str) -> Text:
    platforms = request.services.platforms.values()
    urls = (each.start_link(f"join-{join_code}") or each.home_link() for each in platforms)
    how = _("Send me {join} on Telegram or Discord. I am here:", join=code(f"/join {join_code}"))
    return lines(how, *map(link, filter(None, urls)))


def _in_any_chat(request: Request, terms: Terms) -> list[Button]:
    if not request.platform.traits.inline or terms.tempo is Tempo.FAST:
        return []
    query = " ".join(offers.as_arguments(terms, request.person))
    return [Button(_("Play in a friend’s chat"), share=query, tone=Tone.PRIMARY)]


def code_in(text: str) -> str | None:
    """In a pasted invitation, a name or a word such as "transparente" can look like one too."""
    found = _AFTER_JOIN.search(text.upper()) or _ALONE.search(text.upper())
    return found[1] if found else None


async def join(request: Request) -> None:
    """For a code that is no tournament's. `clubs/tournaments/entering.py` declares the command."""
    services, found = request.services, code_in(request.arguments)
    if not found:
        raise Refusal(_("That is not an invitation’s code. A code has 12 letters and digits."))
    invitation = await request.read(lambda tx: offers.still_open(tx, found, request.now))
    inviter = invitation.challenger
    if inviter.id == request.person.id:
        raise Refusal(_("This is your own invitation. Send it to a friend."))
    if not invitation.terms.invitation:
        raise Refusal(_("That is not an invitation’s code. A code has 12 letters and digits."))
    if not request.can_keep_secret:
        raise go_private(request, _("Invited games are played in private."), f"join-{found}")
    origin, here = invitation.terms.place, request.place
    theirs = Seating(
        origin if origin.one_reader and origin.can_post else await private_place(services, inviter),
        Side.WHITE,
    )
    in_private = here.one_reader and here.can_post
    if in_private:
        mine = Seating(here, Side.BLACK, event=request.event.id)
    else:
        mine = Seating(await private_place(services, request.person), Side.BLACK)

    def work(tx: Transaction) -> int:
        match_id = offers.seat(request, tx, invitation, theirs, mine)
        joined = _("{name} accepted your invitation.", name=request.person.name)
        offers.close_card(services, tx, invitation, Screen(joined))
        return match_id

    match_id = await request.write(work)
    if not in_private:
        show = Button(_("Show the board here"), data("resume", match_id))
        request.whisper(Screen(_("Your board is in our private chat."), [[show]]))
