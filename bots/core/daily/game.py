"""/daily: one counting try a day, against Medium, with everyone's dice."""

from functools import partial

from bots.core.buttons import Fields, command_button, data
from bots.core.chat.arguments import Words
from bots.core.chat.request import Request, existing
from bots.core.chat.router import Menu, Router
from bots.core.chat.services import Services
from bots.core.daily.links import linked_community
from bots.core.daily.secrecy import require_privacy, seed_for, trace_of
from bots.core.match.daily_calendar import closes_at, day_before, day_of
from bots.core.match.daily_standing import UNFINISHED
from bots.core.match.doors import MatchTerms, start_match
from bots.core.match.turns import first_game
from bots.core.play.resuming import bring_here
from bots.core.ports import Tone
from bots.core.refusals import Refusal
from bots.core.screens import Button, Screen
from bots.core.wording.text import _, bold, command, lines
from engine.levels import Level
from engine.position import Side
from storage.database import Transaction
from storage.model.match import Kind, Match
from storage.model.person import Person
from storage.queries.views import Seating

router = Router()

TERMS = _(
    "Everyone plays Medium with the same dice today. You have <b>one try</b>, with no hints and "
    "no cube. Wins rank above losses: the more pips the computer has left, the higher. A loss "
    "ranks by how few you have left."
)


@router.command("daily", _("Today’s game: the same dice for everyone"), menu=Menu.BOTH)
async def daily(request: Request) -> None:
    words = Words(request.arguments)
    words.matching("[0-9a-f]{14,}")  # From a group's link.
    words.finish(command("daily"))
    require_privacy(request)
    await request.write(lambda tx: _open(request, tx))


@router.button("daily")
async def begin(request: Request, fields: Fields) -> None:
    require_privacy(request)
    await request.write(lambda tx: _open(request, tx, has_read=True))
    request.dismiss()


def _open(request: Request, tx: Transaction, *, has_read: bool = False) -> None:
    person, today = request.person, day_of(request.now)
    tx.people.lock(person.id)
    if community := linked_community(tx, person.platform, request.arguments):
        tx.communities.add_member(community, person.id)
    if match := _try_in_hand(tx, person, request.now):
        bring_here(request, tx, match)
        return
    _require_a_try_left(tx, person, today)
    if has_read or knows_the_terms(tx, person, today):
        only_for = "" if request.place.one_reader else person.account
        seating = Seating(request.place, Side.WHITE, only_for, request.event.id)
        open_daily(request.services, tx, person, seating)
    else:
        begin = Button(_("Play today’s game"), data("daily"), tone=Tone.PRIMARY)
        card = Screen(lines(bold(_("Daily Game")), TERMS), [[begin]])
        tx.afterwards(partial(request.whisper, card))


def knows_the_terms(tx: Transaction, person: Person, today: str) -> bool:
    """Whether they have had a try before, and so need not be told again."""
    return bool(tx.daily.days_played(person.id, today, above=UNFINISHED - 1))


def open_daily(services: Services, tx: Transaction, person: Person, *seatings: Seating) -> Match:
    """The person's try in hand, or else a new one with these boards."""
    now = services.clock.now()
    today = day_of(now)
    tx.people.lock(person.id)
    if match := _try_in_hand(tx, person, now):
        return match
    _require_a_try_left(tx, person, today)
    start, seed = first_game(1, cube=False), seed_for(tx, today)
    terms = MatchTerms(Kind.DAILY, start, Level.MEDIUM, day=today, seed=seed)
    match = start_match(services.writer, tx, terms, person, None, *seatings)
    tx.daily.add(person.id, today, match.id)
    return match


def _require_a_try_left(tx: Transaction, person: Person, today: str) -> None:
    """Someone who played today and then deleted their data has left only this mark."""
    if tx.housekeeping.is_marked(trace_of(tx, person, today)):
        play = command_button(_("Play the computer"), "play")
        raise Refusal(_("You have had today’s try. A new game begins at midnight UTC."), [play])


def _try_in_hand(tx: Transaction, person: Person, now: float) -> Match | None:
    """Yesterday's while it can still be finished, else today's, finished or not."""
    today = day_of(now)
    yesterday = day_before(today)
    late = tx.daily.get(person.id, yesterday) if now < closes_at(yesterday) else None
    tried = late if late and late.score is None else tx.daily.get(person.id, today)
    return existing(tx, tried.match_id) if tried else None
