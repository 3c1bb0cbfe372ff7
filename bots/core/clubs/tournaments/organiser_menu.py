"""The pages on which an organiser chooses an act. `organising` carries it out."""

from collections.abc import Sequence

from bots.core.buttons import Fields, data
from bots.core.chat.request import Request
from bots.core.chat.router import Router
from bots.core.clubs.tournaments import progress
from bots.core.clubs.tournaments.lookup import managed
from bots.core.clubs.tournaments.player_page import is_still_in
from bots.core.clubs.tournaments.progress import DAY, HOUR, MINUTE
from bots.core.clubs.tournaments.words import (
    button,
    entrant_name,
    heading,
    moment,
    numbered_name,
    page_of,
)
from bots.core.ports import Tone
from bots.core.refusals import OldButton, Refusal
from bots.core.screens import Button, Row, Screen, in_rows
from bots.core.wording.text import Text, _, bold, join, lines
from storage.model.tournament import Status, Tournament

router = Router()

_PER_PAGE, _PER_ROW = 15, 5
_STEP = 15 * MINUTE
_STEPS = ((_STEP, _("15 min")), (HOUR, _("1 hour")), (DAY, _("1 day")))


def _show(request: Request, tournament: Tournament, text: Text, *rows: Row) -> None:
    request.in_place = True
    request.show(Screen(text, [*rows, [button(tournament, _("Back"), "t-menu", 1)]]))


@router.button("t-menu", harmless=True)
async def menu(request: Request, fields: Fields) -> None:
    tournament = await managed(request, fields.id())
    request.in_place = bool(fields.number())  # Or the press came from the card.
    choices = []
    if tournament.status is Status.SIGN_UP:
        time = int(tournament.starts_at or (request.now + HOUR) // _STEP * _STEP)
        choices.append(button(tournament, _("Set a time"), "t-time", time))
    if progress.next_deadline(tournament) is not None:
        league = progress.is_league(tournament)
        label = _("Extend by 3 days") if league else _("Extend by 10 minutes")
        choices.append(button(tournament, label, "t-extend", tournament.extensions))
    if tournament.undecided:
        choices.append(button(tournament, _("Award a match"), "t-winners", 0))
    if tournament.remaining:
        choices.append(button(tournament, _("Remove a player"), "t-players", 0))
    choices.append(button(tournament, _("Cancel the tournament"), "t-stop"))
    close = Button(_("Close"), data("close", request.person.id))
    text = lines(heading(tournament), _("The group is told of whatever you do here."))
    request.show(Screen(text, in_rows([*choices, close], 1)))


@router.button("t-time", harmless=True)
async def choose_time(request: Request, fields: Fields) -> None:
    tournament, now = await managed(request, fields.id()), request.now
    earliest = (now // _STEP + 1) * _STEP
    latest = (now + progress.FURTHEST_START) // _STEP * _STEP
    time = int(min(max(fields.number(below=2**40), earliest), latest))
    hours, minutes = divmod(int(time - now) // MINUTE, 60)
    text = lines(
        bold(moment(time)),
        _("That is {hours} h {minutes} min from now.", hours=hours, minutes=minutes),
    )
    steps = [
        [
            button(tournament, join(" ", (sign, label)), "t-time", time + way * step)
            for step, label in _STEPS
        ]
        for sign, way in (("+", 1), ("−", -1))
    ]
    decide = [button(tournament, _("Set this time"), "t-schedule", time, tone=Tone.SUCCESS)]
    if tournament.starts_at:
        decide.append(button(tournament, _("No set time"), "t-schedule", 0))
    _show(request, tournament, text, *steps, decide)


@router.button("t-players", harmless=True)
async def choose_player(request: Request, fields: Fields) -> None:
    tournament = await managed(request, fields.id())
    numbers = [n for n, each in tournament.entrants.items() if is_still_in(tournament, each)]
    question = _("Whom do you want to remove?")
    _pick(request, tournament, question, numbers, fields.number(), ("t-players", "t-player"))


@router.button("t-player")
async def confirm_removal(request: Request, fields: Fields) -> None:
    tournament = await managed(request, fields.id())
    entrant = tournament.entrants.get(fields.number())
    if not (entrant and entrant.person):
        raise OldButton
    question = _(
        "<b>Remove {name}?</b> They cannot come back, and forfeit every match that is not over.",
        name=entrant.person.name,
    )
    confirm = button(tournament, _("Remove"), "t-remove", entrant.person.id, tone=Tone.DANGER)
    _show(request, tournament, question, [confirm])


@router.button("t-winners", harmless=True)
async def choose_winner(request: Request, fields: Fields) -> None:
    tournament = await managed(request, fields.id())
    numbers = sorted({number for pairing in tournament.undecided for number in pairing.players})
    question = _("Who is to be awarded a match?")
    _pick(request, tournament, question, numbers, fields.number(), ("t-winners", "t-winner"))


@router.button("t-winner")
async def choose_loser(request: Request, fields: Fields) -> None:
    await _losers(request, fields.id(), fields.number(), 0)


@router.button("t-losers", harmless=True)
async def page_losers(request: Request, fields: Fields) -> None:
    await _losers(request, fields.id(), fields.number(), fields.number())


@router.button("t-loser")
async def confirm_award(request: Request, fields: Fields) -> None:
    _ask_award(request, await managed(request, fields.id()), fields.number(), fields.number())


@router.button("t-stop")
async def confirm_cancelling(request: Request, fields: Fields) -> None:
    tournament = await managed(request, fields.id())
    question = _(
        "<b>Cancel the tournament?</b> It will have no winner. Matches under way go on as "
        "ordinary matches."
    )
    confirm = button(tournament, _("Yes, cancel it"), "t-cancel", tone=Tone.DANGER)
    _show(request, tournament, question, [confirm])


async def _losers(request: Request, tournament_id: int, winner: int, page: int) -> None:
    tournament = await managed(request, tournament_id)
    theirs = (each for each in tournament.undecided if winner in each.players)
    numbers = sorted(filter(None, (pairing.opponent_of(winner) for pairing in theirs)))
    if not numbers:
        raise Refusal(_("That match has already been decided."))
    if len(numbers) == 1:
        _ask_award(request, tournament, winner, numbers[0])
    else:
        verbs = "t-losers", "t-loser"
        _pick(request, tournament, _("Against whom?"), numbers, page, verbs, winner)


def _ask_award(request: Request, tournament: Tournament, winner: int, loser: int) -> None:
    if not {winner, loser} <= tournament.entrants.keys():
        raise OldButton
    question = _(
        "<b>Award {winner} the match against {loser}?</b> If it has begun, it ends unrated.",
        winner=entrant_name(tournament, winner),
        loser=entrant_name(tournament, loser),
    )
    confirm = button(tournament, _("Award it"), "t-award", winner, loser, tone=Tone.DANGER)
    _show(request, tournament, question, [confirm])


def _pick(
    request: Request,
    tournament: Tournament,
    question: Text,
    numbers: Sequence[int],
    page: int,
    verbs: tuple[str, str],
    *fields: int,
) -> None:
    """A page of players. The first verb turns it, and the second takes the chosen number."""
    turning, choosing = (data(verb, tournament.id, *fields) for verb in verbs)
    shown, arrows = page_of(numbers, page, _PER_PAGE, turning)
    text = lines(bold(question), *(numbered_name(tournament, number) for number in shown))
    buttons = [Button(f"#{number}", data(choosing, number)) for number in shown]
    _show(request, tournament, text, *in_rows(buttons, _PER_ROW), arrows)
