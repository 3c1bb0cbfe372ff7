"""Removing a player, and admitting a late one."""

from bots.core.buttons import Fields
from bots.core.chat.request import Request, Toast
from bots.core.chat.router import Router
from bots.core.clubs.tournaments.directing import acting
from bots.core.clubs.tournaments.rules import corrections, progress
from bots.core.clubs.tournaments.screens.pickers import player_picker
from bots.core.clubs.tournaments.screens.times import Times
from bots.core.clubs.tournaments.screens.words import button, entrant_name, numbered_name
from bots.core.ports import Tone
from bots.core.refusals import OldButton, Refusal
from bots.core.wording.text import _, bold, lines
from storage.model.tournament import Entrant, Format, Tournament
from storage.queries.news import Happening, NewsItem

router = Router()

_WHERE_LATECOMERS_GO = {
    Format.KNOCKOUT: _("They would play someone who had a bye."),
    Format.SWISS: _("They would play whoever has the bye, or else begin in the next round."),
    Format.LEAGUE: _("They would play everyone in the lowest division."),
}


@router.button("t-players", harmless=True)
async def choose_player(request: Request, fields: Fields) -> None:
    tournament, _times = await acting.managed(request, fields.id())
    numbers = [
        n for n, e in tournament.entrants.items() if progress.has_more_to_play(tournament, e)
    ]
    question = _("Whom do you want to remove?")
    text, rows = player_picker(
        tournament, question, numbers, lambda n: ("t-player", n), ("t-players",), fields.number()
    )
    acting.show(request, tournament, text, *rows)


@router.button("t-player")
async def confirm_removal(request: Request, fields: Fields) -> None:
    tournament, _times = await acting.managed(request, fields.id())
    entrant = _removable(request, tournament, tournament.entrants.get(fields.number()))
    question = _(
        "<b>Remove {name}?</b> They cannot join again, and forfeit every match that is not over.",
        name=entrant_name(tournament, entrant.number),
    )
    person_id = entrant.person and entrant.person.id
    confirm = button(tournament, _("Remove"), "t-remove", person_id, tone=Tone.DANGER)
    acting.show(request, tournament, question, [confirm])


@router.button("t-remove")
async def remove(request: Request, fields: Fields) -> Toast:
    """The button names a person, since before the start a number can pass to someone else."""
    tournament_id, person_id = fields.id(), fields.id()

    def act(tournament: Tournament, times: Times) -> tuple[Tournament, NewsItem]:
        entrant = _removable(request, tournament, tournament.entrant_of(person_id))
        after = corrections.remove(tournament, entrant.number, times.uptime)
        acting.require_impartial(request, tournament, after, times)
        return after, NewsItem(Happening.REMOVED, request.person, entrant.person)

    return await acting.perform(request, tournament_id, act)


def _removable(request: Request, tournament: Tournament, entrant: Entrant | None) -> Entrant:
    if not (entrant and entrant.person and progress.has_more_to_play(tournament, entrant)):
        raise OldButton
    own = tournament.entrant_of(request.person.id)
    if own and corrections.are_opponents(tournament, own.number, entrant.number):
        raise Refusal(_("You cannot remove your own opponent. Another admin can."))
    return entrant


@router.button("t-applicants", harmless=True)
async def choose_applicant(request: Request, fields: Fields) -> None:
    tournament, _times = await acting.managed(request, fields.id())
    if len(numbers := list(tournament.applicants)) == 1:
        _ask_admission(request, tournament, numbers[0])
        return
    question = _("Who is to be admitted?")
    text, rows = player_picker(tournament, question, numbers, lambda n: ("t-applicant", n))
    acting.show(request, tournament, text, *rows)


@router.button("t-applicant")
async def confirm_admission(request: Request, fields: Fields) -> None:
    tournament, _times = await acting.managed(request, fields.id())
    _ask_admission(request, tournament, fields.number())


def _ask_admission(request: Request, tournament: Tournament, number: int) -> None:
    applicant = tournament.applicants.get(number)
    if not (applicant and applicant.person):
        raise OldButton
    answers = [button(tournament, _("Turn away"), "t-admit", applicant.person.id, 0)]
    where = corrections.NO_ROOM
    if corrections.has_room_for_latecomer(tournament):
        where = _WHERE_LATECOMERS_GO[tournament.format]
        admit = button(tournament, _("Admit"), "t-admit", applicant.person.id, 1, tone=Tone.SUCCESS)
        answers.insert(0, admit)
    question = bold(_("{name} asks to join late.", name=numbered_name(tournament, number)))
    acting.show(request, tournament, lines(question, where), answers)


@router.button("t-admit")
async def admit(request: Request, fields: Fields) -> Toast:
    tournament_id, person_id, admitted = fields.id(), fields.id(), fields.number()

    def act(tournament: Tournament, times: Times) -> tuple[Tournament, NewsItem]:
        if (applicant := tournament.applicant_of(person_id)) is None:
            raise OldButton
        if not admitted:
            item = NewsItem(Happening.TURNED_AWAY, request.person, applicant.person)
            return corrections.turn_away(tournament, applicant.number), item
        after = corrections.admit(tournament, applicant.number, times.uptime)
        return after, NewsItem(Happening.ADMITTED, request.person, applicant.person)

    return await acting.perform(request, tournament_id, act)
