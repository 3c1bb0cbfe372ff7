"""What the organiser, or an admin, can do to a tournament. The group is told of each act."""

from collections.abc import Callable
from dataclasses import replace

from bots.core.buttons import Fields
from bots.core.chat.request import Request, Toast
from bots.core.chat.router import Router
from bots.core.clubs.tournaments import progress
from bots.core.clubs.tournaments.lookup import managed, under_way
from bots.core.clubs.tournaments.saving import save, uptime_of
from bots.core.refusals import OldButton, Refusal
from bots.core.wording.text import _
from storage.database import Transaction
from storage.model.tournament import Decision, Status, Tournament
from storage.queries.news import Happening, NewsItem

router = Router()

# Given the tournament and the platform's uptime.
Act = Callable[[Tournament, float], tuple[Tournament, NewsItem | None]]


async def _perform(request: Request, tournament_id: int, act: Act, *, menu: bool = True) -> Toast:
    await managed(request, tournament_id)

    def work(tx: Transaction) -> None:
        tournament = under_way(tx, tournament_id)
        after, item = act(tournament, uptime_of(request.services, tx, tournament))
        save(request.services, tx, tournament, after, *filter(None, [item]))

    await request.write(work)
    if menu:
        request.dismiss()
    return Toast(_("Done."), routine=True)


def _require_sign_up(tournament: Tournament) -> None:
    if tournament.status is not Status.SIGN_UP:
        raise Refusal(_("The tournament has already begun."))


@router.button("t-start")
async def start(request: Request, fields: Fields) -> Toast:
    def act(tournament: Tournament, uptime: float) -> tuple[Tournament, NewsItem]:
        _require_sign_up(tournament)
        if len(tournament.remaining) < progress.FEWEST:
            raise Refusal(_("A tournament needs at least 3 players."))
        return progress.start(tournament, uptime), NewsItem(Happening.STARTED_BY, request.person)

    return await _perform(request, fields.id(), act, menu=False)


@router.button("t-schedule")
async def schedule(request: Request, fields: Fields) -> Toast:
    """A time of 0 takes the set time back."""
    tournament_id, time = fields.id(), fields.number(below=2**40)

    def act(tournament: Tournament, _uptime: float) -> tuple[Tournament, NewsItem]:
        _require_sign_up(tournament)
        if time == (tournament.starts_at or 0):
            raise OldButton
        if not time:
            reopened = replace(tournament, starts_at=None, opened_at=request.now)
            return reopened, NewsItem(Happening.UNSCHEDULED, request.person)
        if not request.now < time <= request.now + progress.FURTHEST_START:
            raise Refusal(_("Choose a time within the next 30 days."))
        item = NewsItem(Happening.SCHEDULED, request.person, numbers=(time,))
        return replace(tournament, starts_at=time), item

    return await _perform(request, tournament_id, act)


@router.button("t-extend")
async def extend(request: Request, fields: Fields) -> Toast:
    tournament_id, extensions = fields.id(), fields.number()

    def act(tournament: Tournament, uptime: float) -> tuple[Tournament, NewsItem]:
        if tournament.extensions != extensions:
            raise OldButton
        after = progress.extend(tournament)
        deadline = progress.next_deadline(after)
        if deadline is None:
            raise Refusal(_("No deadline is running."))
        time = int(deadline + request.now - uptime)
        return after, NewsItem(Happening.EXTENDED, request.person, numbers=(time,))

    return await _perform(request, tournament_id, act)


@router.button("t-remove")
async def remove(request: Request, fields: Fields) -> Toast:
    """By person, since before the start a number can pass to someone else."""
    tournament_id, person_id = fields.id(), fields.id()

    def act(tournament: Tournament, _uptime: float) -> tuple[Tournament, NewsItem]:
        entrant = tournament.entrant_of(person_id)
        if entrant is None or entrant.withdrawn:
            raise OldButton
        number = entrant.number
        after = progress.with_entrants(tournament, [number], withdrawn=True, ready_at=None)
        for pairing in tournament.pairings_of(number):
            if pairing.playing:
                opponent = pairing.opponent_of(number)
                after = progress.decide(after, pairing, Decision.WITHDRAWAL, opponent)
        return after, NewsItem(Happening.REMOVED, request.person, entrant.person)

    return await _perform(request, tournament_id, act)


@router.button("t-award")
async def award(request: Request, fields: Fields) -> Toast:
    tournament_id, winner, loser = fields.id(), fields.number(), fields.number()

    def act(tournament: Tournament, _uptime: float) -> tuple[Tournament, NewsItem]:
        theirs = (each for each in tournament.undecided if set(each.players) == {winner, loser})
        pairing = next(theirs, None)
        if pairing is None:
            raise Refusal(_("That match has already been decided."))
        item = NewsItem(Happening.AWARDED, request.person, tournament.person(winner))
        return progress.decide(tournament, pairing, Decision.AWARDED, winner), item

    return await _perform(request, tournament_id, act)


@router.button("t-cancel")
async def cancel(request: Request, fields: Fields) -> Toast:
    def act(tournament: Tournament, _uptime: float) -> tuple[Tournament, NewsItem]:
        return progress.cancel(tournament), NewsItem(Happening.CANCELLED, request.person)

    return await _perform(request, fields.id(), act)
