"""/daily: one counting try a day, against Medium, with everyone's dice."""

from bots.core.buttons import command_button
from bots.core.chat.arguments import Words
from bots.core.chat.request import Request, existing
from bots.core.chat.router import Menu, Router
from bots.core.daily.links import linked_community
from bots.core.daily.secrecy import require_privacy, seed_for, trace_of
from bots.core.match.daily_calendar import closes_at, day_before, day_of
from bots.core.match.doors import MatchTerms, start_match
from bots.core.match.turns import first_game
from bots.core.play.resuming import bring_here
from bots.core.refusals import Refusal
from bots.core.wording.text import _, command
from engine.levels import Level
from engine.position import Side
from storage.database import Transaction
from storage.model.match import Kind, Match
from storage.queries.views import Seating

router = Router()


@router.command("daily", _("Today’s game: the same dice for everyone"), menu=Menu.BOTH)
async def daily(request: Request) -> None:
    words = Words(request.arguments)
    words.matching("[0-9a-f]{14,}")  # From a group's link.
    words.finish(command("daily"))
    require_privacy(request)
    await request.write(lambda tx: _open(request, tx))


def _open(request: Request, tx: Transaction) -> None:
    person, today = request.person, day_of(request.now)
    tx.people.lock(person.id)
    if community := linked_community(tx, person.platform, request.arguments):
        tx.communities.add_member(community, person.id)
    if match := _try_in_hand(request, tx, today):
        bring_here(request, tx, match)
        return
    if tx.housekeeping.is_marked(trace_of(tx, person, today)):
        play = command_button(_("Play the computer"), "play")
        raise Refusal(_("You have had today’s try. A new game begins at midnight UTC."), [play])
    start, seed = first_game(1, cube=False), seed_for(tx, today)
    terms = MatchTerms(Kind.DAILY, start, Level.MEDIUM, day=today, seed=seed)
    only_for = "" if request.place.one_reader else person.account
    seating = Seating(request.place, Side.WHITE, only_for, request.event.id)
    match = start_match(request.services.writer, tx, terms, person, None, seating)
    tx.daily.add(person.id, today, match.id)


def _try_in_hand(request: Request, tx: Transaction, today: str) -> Match | None:
    """Yesterday's while it can still be finished, else today's, finished or not."""
    yesterday = day_before(today)
    late = (
        tx.daily.get(request.person.id, yesterday) if request.now < closes_at(yesterday) else None
    )
    tried = late if late and late.score is None else tx.daily.get(request.person.id, today)
    return existing(tx, tried.match_id) if tried else None
