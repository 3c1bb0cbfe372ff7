"""Which tournament a button means, and who may use it."""

from bots.core.chat.request import Request
from bots.core.refusals import OldButton, Refusal
from bots.core.settings.admin import is_admin
from bots.core.wording.text import _
from storage.database import Transaction
from storage.model.tournament import Entrant, Tournament


async def visible(request: Request, tournament_id: int) -> Tournament:
    """A tournament shows itself in its own chat, and to its players anywhere."""
    tournament = await request.read(lambda tx: tx.clubs.tournaments.get(tournament_id))
    if tournament is None:
        raise OldButton
    here = tournament.place.key == request.place.key
    if not (here or tournament.entrant_of(request.person.id)):
        raise OldButton
    return tournament


async def managed(request: Request, tournament_id: int) -> Tournament:
    """For its organiser and its chat's admins, in that chat."""
    tournament = await visible(request, tournament_id)
    if tournament.place.key != request.place.key:
        raise OldButton
    if tournament.ended:
        raise Refusal(_("That tournament is over."))
    organiser = tournament.organiser
    if not ((organiser and organiser.id == request.person.id) or await is_admin(request)):
        raise Refusal(_("Only the organiser or an admin can do that."))
    return tournament


def under_way(tx: Transaction, tournament_id: int) -> Tournament:
    """Locked, ready to be saved."""
    tournament = tx.clubs.tournaments.lock(tournament_id)
    if tournament is None:
        raise OldButton
    if tournament.ended:
        raise Refusal(_("That tournament is over."))
    return tournament


def own_entry(request: Request, tournament: Tournament) -> Entrant:
    entrant = tournament.entrant_of(request.person.id)
    if entrant is None or entrant.withdrawn:
        raise Refusal(_("You are not in this tournament."))
    return entrant
