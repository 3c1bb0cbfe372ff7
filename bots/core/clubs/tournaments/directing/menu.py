"""Opening the menu in private, and starting or cancelling a tournament."""

from dataclasses import replace

from bots.core.buttons import Fields
from bots.core.chat.request import Request, Toast
from bots.core.chat.router import Router
from bots.core.clubs.tournaments.directing import acting
from bots.core.clubs.tournaments.directing.menu_screen import menu_screen
from bots.core.clubs.tournaments.reaching import send_in_private
from bots.core.clubs.tournaments.rules import limits, progress
from bots.core.clubs.tournaments.screens.times import Times
from bots.core.clubs.tournaments.screens.words import button
from bots.core.play.capacity import go_private
from bots.core.ports import Tone
from bots.core.refusals import Refusal
from bots.core.wording.text import _, lines
from storage.model.tournament import Tournament
from storage.queries.news import Happening, NewsItem

router = Router()


@router.button("t-menu", harmless=True)
async def menu(request: Request, fields: Fields) -> Toast | None:
    tournament_id = fields.id()
    request.in_place = bool(fields.number())  # Otherwise the press came from the card.
    return await _open(request, tournament_id)


@router.link("organise")
async def menu_by_link(request: Request) -> Toast | None:
    return await _open(request, Fields(request.arguments).id())


async def _open(request: Request, tournament_id: int) -> Toast | None:
    tournament, times = await acting.taken_up(request, tournament_id, finished_too=True)
    screen = menu_screen(request, tournament, times)
    if not (request.in_place or request.place.one_reader):
        if await send_in_private(request, screen):
            return Toast(_("The menu is in our private chat."))
        if not request.can_keep_secret:
            reason = _("{name}, I cannot write to you in private yet.", name=request.person.name)
            raise go_private(request, reason, f"organise-{tournament.id}")
    request.show(screen)
    return None


@router.button("t-start")
async def start(request: Request, fields: Fields) -> Toast:
    """It sets the start for now. The draw is then made as for any start that is due."""

    def act(tournament: Tournament, times: Times) -> tuple[Tournament, NewsItem]:
        acting.require_sign_up(tournament, times.now)
        if len(tournament.remaining) < limits.FEWEST:
            raise Refusal(_("A tournament needs at least 3 players."))
        due = replace(
            tournament, starts_at=times.now, repeats_from=tournament.repeats_from or times.now
        )
        return due, NewsItem(Happening.STARTED_BY, request.person)

    tournament, _times = await acting.carry_out(request, fields.id(), act)
    if fields.more:  # The press came from the menu, and not from the card.
        begun = _("The tournament has begun. Players, look in your private chat with me.")
        acting.show(request, tournament, begun)
    return Toast(_("Done."), routine=True)


@router.button("t-stop")
async def confirm_cancelling(request: Request, fields: Fields) -> None:
    tournament, _times = await acting.managed(request, fields.id())
    question = _(
        "<b>Cancel the tournament?</b> It will have no winner. Matches under way go on as "
        "ordinary matches."
    )
    series = _("It will not be repeated.") if tournament.repeat else None
    confirm = button(tournament, _("Yes, cancel it"), "t-cancel", tone=Tone.DANGER)
    acting.show(request, tournament, lines(question, series), [confirm])


@router.button("t-cancel")
async def cancel(request: Request, fields: Fields) -> Toast:
    def act(tournament: Tournament, _times: Times) -> tuple[Tournament, NewsItem]:
        return progress.cancel(tournament), NewsItem(Happening.CANCELLED, request.person)

    return await acting.perform(request, fields.id(), act)
