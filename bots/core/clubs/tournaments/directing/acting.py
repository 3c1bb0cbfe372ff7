"""Who may direct a tournament, and the steps that every one of their acts shares."""

from collections.abc import Callable

from bots.core.chat.arguments import typed_example
from bots.core.chat.request import Request, Toast
from bots.core.clubs.tournaments import running
from bots.core.clubs.tournaments.directing.menu_screen import menu_screen
from bots.core.clubs.tournaments.lookup import Over
from bots.core.clubs.tournaments.rules import corrections, limits, progress
from bots.core.clubs.tournaments.screens.times import Times
from bots.core.clubs.tournaments.screens.words import button
from bots.core.refusals import OldButton, Refusal
from bots.core.screens import Button, Row, Screen
from bots.core.settings.admin import is_admin
from bots.core.wording.text import Text, _
from storage.database import Transaction
from storage.model.tournament import Status, Tournament
from storage.queries.news import NewsItem

Act = Callable[[Tournament, Times], tuple[Tournament, NewsItem]]

# Discord says who is an admin only with a press in the server. That answer is trusted this long.
_ADMIN_TRUSTED = limits.HOUR


class OwnMatch(Refusal):
    def __init__(self) -> None:
        super().__init__(_("That would decide a match of your own. Another admin can do it."))


async def managed(
    request: Request, tournament_id: int, *, finished_too: bool = False
) -> tuple[Tournament, Times]:
    """For its organiser and its chat's admins, in that chat or in private."""

    def read(tx: Transaction) -> tuple[Tournament, Times, float | None]:
        if (found := tx.clubs.tournaments.get(tournament_id)) is None:
            raise OldButton
        admin_at = tx.clubs.directors.admin_at(request.person.id, tournament_id)
        return found, Times.of(tx, found.place, request.now), admin_at

    async with running.turn_of(request.services, tournament_id):
        tournament, times, admin_at = await request.read(read)
    in_its_chat = tournament.place.key == request.place.key
    if not (in_its_chat or request.place.one_reader):
        raise OldButton
    _require_open(tournament, request.now, finished_too=finished_too)
    is_organiser = tournament.organiser and tournament.organiser.id == request.person.id
    if is_organiser or (in_its_chat and await is_admin(request)):
        return tournament, times
    if in_its_chat or admin_at is None:
        raise Refusal(_("Only the organiser or an admin can do that."))
    if request.now - admin_at > _ADMIN_TRUSTED:
        raise Refusal(_("Press Organise in the group again, so that I can see you are an admin."))
    return tournament, times


async def taken_up(
    request: Request, tournament_id: int, *, finished_too: bool = False
) -> tuple[Tournament, Times]:
    """As `managed`, and what the person types next is taken to be about this tournament."""
    tournament, times = await managed(request, tournament_id, finished_too=finished_too)

    def note(tx: Transaction) -> None:
        directors, person_id = tx.clubs.directors, request.person.id
        just_checked = tournament.place.key == request.place.key
        admin_at = request.now if just_checked else directors.admin_at(person_id, tournament.id)
        directors.note(person_id, tournament.id, request.now, admin_at)

    await request.write(note)
    return tournament, times


def _require_open(tournament: Tournament, now: float, *, finished_too: bool) -> None:
    recent = now < (tournament.ended_at or now) + limits.AFTERMATH
    if tournament.ended and not (finished_too and recent and tournament.status is Status.FINISHED):
        raise Over


def require_sign_up(tournament: Tournament, now: float) -> None:
    if tournament.status is not Status.SIGN_UP or (tournament.starts_at or now + 1) <= now:
        raise Refusal(_("The tournament has already begun."))


def require_impartial(
    request: Request, before: Tournament, after: Tournament, times: Times
) -> None:
    own = before.entrant_of(request.person.id)
    if own and corrections.alters_results_of(
        before, progress.settle(after, times.uptime), own.number
    ):
        raise OwnMatch


async def carry_out(
    request: Request, tournament_id: int, act: Act, *, finished_too: bool = False
) -> tuple[Tournament, Times]:
    await managed(request, tournament_id, finished_too=finished_too)

    def work(tx: Transaction) -> tuple[Tournament, Times]:
        if (tournament := tx.clubs.tournaments.lock(tournament_id)) is None:
            raise OldButton
        _require_open(tournament, request.now, finished_too=finished_too)
        times = Times.of(tx, tournament.place, request.now)
        after, item = act(tournament, times)
        return running.save(request.services, tx, tournament, after, item), times

    return await running.write(request, tournament_id, work)


async def perform(
    request: Request, tournament_id: int, act: Act, *, finished_too: bool = False
) -> Toast:
    """For a press in the menu, which then shows its first page again."""
    tournament, times = await carry_out(request, tournament_id, act, finished_too=finished_too)
    request.show_instead(menu_screen(request, tournament, times))
    return Toast(_("Done."), routine=True)


def example(request: Request, order: str) -> Text:
    return typed_example(request.platform.traits, "tournament", "more", order)


def back(tournament: Tournament) -> Button:
    return button(tournament, _("Back"), "t-menu", 1)


def show(request: Request, tournament: Tournament, text: Text, *rows: Row) -> None:
    request.show_instead(Screen(text, [*rows, [back(tournament)]]))
