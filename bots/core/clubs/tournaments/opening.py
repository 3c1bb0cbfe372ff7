"""/tournament: opening one, or showing the one that is under way."""

from bots.core.chat.arguments import LENGTH, PACE, RULES, TEMPO_WORDS, VARIANT_WORDS, Words
from bots.core.chat.request import Request
from bots.core.chat.router import Menu, Option, Router
from bots.core.clubs.news.posting import CARD, PAGE
from bots.core.clubs.tournaments.progress import is_league
from bots.core.clubs.tournaments.saving import wake_time
from bots.core.match import turns
from bots.core.play.capacity import require_allowed_here
from bots.core.refusals import Refusal
from bots.core.wording.text import _, command
from engine.variants import Rules, Variant
from storage.database import Transaction
from storage.model.clocks import Tempo
from storage.model.tournament import Format, Tournament
from storage.queries.repository import new_id

router = Router()

_FORMAT = Option("format", _("Knockout, Swiss or league"), choices=tuple(Format))
_USUAL_LENGTH = 3


@router.command(
    "tournament",
    _("Hold a tournament, or see its standings"),
    *(_FORMAT, LENGTH, PACE, RULES),
    menu=Menu.GROUP,
)
async def tournament(request: Request) -> None:
    asked_for_one = bool(Words(request.arguments))
    wanted = _read_terms(request)
    if request.place.one_reader:
        await request.write(lambda tx: _show_own_pages(request, tx, asked_for_one))
        return
    if not request.place.can_post:
        raise Refusal(_("I am not a member of this chat, so I cannot post here."))

    def work(tx: Transaction) -> None:
        tx.communities.lock(request.place.community)
        tournaments = tx.clubs.tournaments
        running = list(filter(None, map(tournaments.get, tournaments.under_way(request.place))))
        if running and not asked_for_one:
            for each in running:
                _post_card(request, tx, each)
        elif any(is_league(each) == is_league(wanted) for each in running):
            raise Refusal(
                _(
                    "A chat has room for one league and one other tournament at a time. "
                    "{/tournament} shows what is under way."
                )
            )
        else:
            _open(request, tx, wanted)

    await request.write(work)


def _read_terms(request: Request) -> Tournament:
    words = Words(request.arguments)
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


def _open(request: Request, tx: Transaction, opened: Tournament) -> None:
    require_allowed_here(request)
    tx.clubs.tournaments.add(opened, wake_time(opened, 0))
    _post_card(request, tx, opened)


def _post_card(request: Request, tx: Transaction, shown: Tournament) -> None:
    request.services.cards.post(tx, CARD, shown.id, request.place, event=request.event.id)


def _show_own_pages(request: Request, tx: Transaction, asked_for_one: bool) -> None:
    person, event = request.person, request.event.id
    entered = tx.clubs.tournaments.entered_by(person.id)
    if asked_for_one or not entered:
        raise Refusal(_("Tournaments are for groups. Add me to one, and send {/tournament} there."))
    for each in entered:
        request.services.cards.refresh(tx, PAGE, each, [person.id], afresh=True, event=event)
