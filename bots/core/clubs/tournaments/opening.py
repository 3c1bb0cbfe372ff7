"""/tournament: opening one, showing those under way, and the words that lead to the rest."""

from dataclasses import replace

from bots.core.chat.arguments import LENGTH, PACE, RULES, TEMPO_WORDS, VARIANT_WORDS, Words
from bots.core.chat.request import Request
from bots.core.chat.router import Menu, Option, Router
from bots.core.clubs.tournaments import archive
from bots.core.clubs.tournaments.directing.timetable import typed_order
from bots.core.clubs.tournaments.messages import CARD, PAGE
from bots.core.clubs.tournaments.repeating import open_sign_up
from bots.core.clubs.tournaments.screens.words import ALL_EVENTS
from bots.core.match import turns
from bots.core.play.capacity import require_allowed_here
from bots.core.refusals import Refusal
from bots.core.settings.admin import is_admin
from bots.core.wording.text import _, command
from engine.variants import Rules, Variant
from storage.database import Transaction
from storage.model.clocks import Tempo
from storage.model.tournament import Format, Tournament
from storage.queries.repository import new_id

router = Router()

_FORMAT = Option("format", _("Knockout, Swiss or league"), choices=tuple(Format))
_MORE = Option("more", _("events, archive or season; to organise: name, start or deadline"))
_USUAL_LENGTH = 3
_MOST_FOR_A_MEMBER, _MOST_FOR_AN_ADMIN = 2, 10  # Under way at once, in one chat.
_LISTS = {
    "events": archive.show_events,
    "archive": archive.show_archive,
    "season": archive.show_season,
}


@router.command(
    "tournament",
    _("Hold a tournament, or see its standings"),
    *(_FORMAT, LENGTH, PACE, RULES, _MORE),
    menu=Menu.GROUP,
)
async def tournament(request: Request) -> None:
    if order := typed_order(request.arguments):
        await order(request)
        return
    words = Words(request.arguments)
    asked_for_one, show_list = bool(words), words.choice(_LISTS)
    if request.place.one_reader:
        _read_terms(request, words)
        await request.write(lambda tx: _show_own_pages(request, tx, asked_for_one))
    elif not request.place.can_post:
        raise Refusal(_("I am not a member of this chat, so I cannot post here."))
    elif show_list:
        await show_list(request, words)
    elif asked_for_one or not await _show_under_way(request):
        await _open(request, _read_terms(request, words))


def _read_terms(request: Request, words: Words) -> Tournament:
    format_ = words.choice({each.value: each for each in Format}) or Format.KNOCKOUT
    tempo = words.choice(TEMPO_WORDS) or Tempo.LIVE
    variant = words.choice(VARIANT_WORDS) or Variant.STANDARD
    length = words.length() or max(Rules(variant).usual_length, _USUAL_LENGTH)
    words.finish(command("tournament", "swiss 5"))
    return Tournament(
        new_id(),
        request.place,
        format_,
        length,
        tempo,
        variant,
        turns.new_seed().hex(),
        opened_at=request.now,
        organiser=request.person,
    )


async def _show_under_way(request: Request) -> bool:
    """One tournament's card is moved to the foot of the chat. Several are listed."""

    def work(tx: Transaction) -> int:
        for head in tx.clubs.tournaments.under_way(request.place.community):
            if head.homeless and (lost := tx.clubs.tournaments.lock(head.id, around=())):
                tx.clubs.tournaments.update(
                    lost, replace(lost, place=request.place, homeless=False)
                )
        here = archive.under_way_here(request, tx)
        if len(here) == 1:
            request.services.cards.post(tx, CARD, here[0].id, request.place, event=request.event.id)
        return len(here)

    count = await request.write(work)
    if count > 1:
        await archive.show_events(request, Words(""))
    return count > 0


async def _open(request: Request, wanted: Tournament) -> None:
    def own_count(tx: Transaction) -> int:
        organisers = (each.organiser for each in archive.under_way_here(request, tx))
        return sum(each is not None and each.id == request.person.id for each in organisers)

    def work(tx: Transaction) -> None:
        tx.communities.lock(request.place.community)
        if own_count(tx) >= most:
            reason = _("You can have {most} tournaments open here. End one first.", most=most)
            raise Refusal(reason, [ALL_EVENTS])
        open_sign_up(request.services, tx, wanted, request.event.id)
        tx.clubs.directors.note(request.person.id, wanted.id, request.now, None)

    require_allowed_here(request)
    restricted = request.community.admins_open_events
    # Asking the platform who is an admin costs a call, so it is done only where it matters.
    in_doubt = restricted or await request.read(own_count) >= _MOST_FOR_A_MEMBER
    by_admin = in_doubt and await is_admin(request)
    if restricted and not by_admin:
        raise Refusal(_("Only admins can open tournaments."), [ALL_EVENTS])
    most = _MOST_FOR_AN_ADMIN if by_admin else _MOST_FOR_A_MEMBER
    await request.write(work)


def _show_own_pages(request: Request, tx: Transaction, asked_for_one: bool) -> None:
    person, event = request.person, request.event.id
    entered = tx.clubs.tournaments.entered_by(person.id)
    if asked_for_one or not entered:
        raise Refusal(_("Tournaments are for groups. Add me to one, and send {/tournament} there."))
    for each in entered:
        request.services.cards.refresh(tx, PAGE, each, [person.id], afresh=True, event=event)
