"""Getting a match started: Ready, and asking a particular opponent in a league."""

from bots.core.buttons import Fields, close_button
from bots.core.chat.request import Request, Toast
from bots.core.chat.router import Router
from bots.core.clubs.tournaments import running
from bots.core.clubs.tournaments.lookup import own_entry, under_way, visible
from bots.core.clubs.tournaments.messages import PAGE
from bots.core.clubs.tournaments.rules import readiness
from bots.core.clubs.tournaments.saving import uptime_of
from bots.core.clubs.tournaments.screens.page import outlook, waiting_for
from bots.core.clubs.tournaments.screens.pickers import player_picker
from bots.core.clubs.tournaments.screens.words import entrant_name
from bots.core.play.capacity import require_room_for
from bots.core.refusals import Refusal
from bots.core.screens import Screen
from bots.core.wording.text import _
from storage.database import Transaction
from storage.model.clocks import Tempo
from storage.model.tournament import Entrant, Tournament
from storage.queries.news import Happening, NewsItem

router = Router()

_READY = _("You are ready. The match starts when your opponent is.")
_BEGINS = Toast(_("The match begins, in our private chat."), routine=True)
_NO_MATCH = _("No match is waiting for you.")


@router.button("t-mine")
async def my_match(request: Request, fields: Fields) -> Toast:
    tournament_id = fields.id()

    def work(tx: Transaction) -> Toast:
        tournament = under_way(tx, tournament_id, request)
        entrant = own_entry(request, tournament)
        if waiting_for(tournament, entrant):
            request.services.cards.refresh(
                tx, PAGE, tournament.id, [request.person.id], afresh=True
            )
        return Toast(outlook(tournament, entrant), alert=True)

    return await running.write(request, tournament_id, work)


@router.button("t-ready")
async def ready(request: Request, fields: Fields) -> Toast:
    """The button names its round, so that an old one cannot answer a later call."""
    tournament_id, round_, services = fields.id(), fields.number(), request.services

    def work(tx: Transaction) -> Toast:
        tournament = under_way(tx, tournament_id, request)
        entrant, uptime = own_entry(request, tournament), uptime_of(services, tx, tournament)
        waiting = waiting_for(tournament, entrant)
        if tournament.is_league:
            _require_free(request, tx, tournament, entrant)
        if not (waiting and (tournament.is_league or waiting[0].round == round_)):
            raise Refusal(_NO_MATCH)
        if readiness.is_ready(entrant, uptime):
            raise Refusal(_READY)
        after = readiness.ready(tournament, waiting[0], entrant.number, uptime)
        begins = readiness.startable(after, uptime) is not None
        # In a league of several divisions, most of the group could do nothing about it.
        worth_telling = tournament.is_league and not begins and tournament.divisions <= 2
        news = [NewsItem(Happening.READY, request.person)] if worth_telling else []
        running.save(services, tx, tournament, after, *news)
        return _BEGINS if begins else Toast(_READY, routine=True)

    return await running.write(request, tournament_id, work)


@router.button("t-askable")
async def choose_opponent(request: Request, fields: Fields) -> None:
    tournament = await visible(request, fields.id(), [request.person.id])
    entrant = own_entry(request, tournament)
    opponents = (each.opponent_of(entrant.number) for each in waiting_for(tournament, entrant))
    if not (numbers := sorted(filter(None, opponents))):
        raise Refusal(_NO_MATCH)
    question = _("Whom do you want to play? I will ask them.")
    text, rows = player_picker(tournament, question, numbers, lambda n: ("t-ask", n, 1))
    request.whisper(Screen(text, [*rows, [close_button(request.person)]]))


@router.button("t-ask")
async def ask(request: Request, fields: Fields) -> Toast:
    """Asking someone who has asked you, or who is ready, starts the match."""
    tournament_id, opponent, in_picker = fields.id(), fields.number(), fields.number()

    def work(tx: Transaction) -> Toast:
        tournament = under_way(tx, tournament_id, request)
        entrant = own_entry(request, tournament)
        uptime = uptime_of(request.services, tx, tournament)
        pairing = tournament.pairing_between(entrant.number, opponent)
        if not (
            tournament.has_divisions and pairing and pairing in waiting_for(tournament, entrant)
        ):
            raise Refusal(_NO_MATCH)
        _require_free(request, tx, tournament, entrant)
        name = entrant_name(tournament, opponent)
        if tournament.tempo is Tempo.SLOW:
            asked = _("I have asked {name}. The match starts when they accept.", name=name)
        else:
            asked = _("I have asked {name}. They have 10 minutes to accept.", name=name)
        if readiness.asker(tournament, pairing, uptime) == entrant.number:
            raise Refusal(asked)
        after = readiness.ask(tournament, pairing, entrant.number, uptime)
        saved = running.save(request.services, tx, tournament, after)
        return _BEGINS if saved.pairings[pairing.key].playing else Toast(asked)

    toast = await running.write(request, tournament_id, work)
    if in_picker:
        request.dismiss()
    return toast


def _require_free(
    request: Request, tx: Transaction, tournament: Tournament, entrant: Entrant
) -> None:
    if tournament.tempo is Tempo.SLOW:
        require_room_for(tx, request.person)
    elif any(pairing.playing for pairing in tournament.pairings_of(entrant.number)):
        raise Refusal(_("Finish the match that you are playing first."))
