"""Which tournament a button means, and who may use it."""

from collections.abc import Collection

from bots.core.chat.request import Request
from bots.core.clubs.tournaments.running import turn_of
from bots.core.refusals import OldButton, Refusal
from bots.core.wording.text import _
from storage.database import Transaction
from storage.model.tournament import Entrant, Tournament


class Over(Refusal):
    def __init__(self) -> None:
        super().__init__(_("That tournament is over."))


async def visible(
    request: Request, tournament_id: int, around: Collection[int] | None = None
) -> Tournament:
    """A tournament shows itself in its own chat, and in private to its club and its players."""

    def read(tx: Transaction) -> Tournament:
        tournament, person = tx.clubs.tournaments.get(tournament_id, around), request.person
        if tournament is None:
            raise OldButton
        if tournament.place.key == request.place.key or tournament.entrant_of(person.id):
            return tournament
        if request.place.one_reader and tx.communities.has_member(
            tournament.place.community, person.id
        ):
            return tournament
        raise OldButton

    async with turn_of(request.services, tournament_id):
        return await request.read(read)


def under_way(tx: Transaction, tournament_id: int, request: Request) -> Tournament:
    """Locked and ready to be saved, with the pairings that concern whoever is asking."""
    tournament = tx.clubs.tournaments.lock(tournament_id, around=[request.person.id])
    if tournament is None:
        raise OldButton
    if tournament.ended:
        raise Over
    return tournament


def own_entry(request: Request, tournament: Tournament) -> Entrant:
    entrant = tournament.entrant_of(request.person.id)
    if entrant is None or entrant.withdrawn:
        raise Refusal(_("You are not in this tournament."))
    return entrant
