"""Players report the score of a match over the board. Once both have, an organiser confirms it."""

from dataclasses import replace

from bots.core.buttons import Fields, close_button
from bots.core.chat.request import Request, Toast
from bots.core.chat.router import Router
from bots.core.clubs.tournaments import running
from bots.core.clubs.tournaments.lookup import own_entry, under_way, visible
from bots.core.clubs.tournaments.rules import progress
from bots.core.clubs.tournaments.rules.edits import with_pairings
from bots.core.clubs.tournaments.screens.page import undecided_of
from bots.core.clubs.tournaments.screens.pickers import PER_ROW, player_picker, score_picker
from bots.core.clubs.tournaments.screens.words import entrant_name
from bots.core.refusals import OldButton, Refusal
from bots.core.screens import Row, Screen
from bots.core.wording.text import Text, _
from storage.database import Transaction
from storage.model.tournament import Pairing, Report, Tournament
from storage.queries.news import Happening, NewsItem

router = Router()

DECIDED = _("That match has already been decided.")


@router.button("t-reportable", harmless=True)
async def choose_opponent(request: Request, fields: Fields) -> None:
    tournament = await visible(request, fields.id(), [request.person.id])
    request.in_place = bool(fields.number())  # Otherwise the press came from their page.
    entrant = own_entry(request, tournament)
    opponents = (each.opponent_of(entrant.number) for each in undecided_of(tournament, entrant))
    numbers = sorted(filter(None, opponents))
    if len(numbers) <= 1:
        _ask_score(request, tournament, numbers[0] if numbers else 0, 0)
        return
    question, turning = _("Whom did you play over the board?"), ("t-reportable", 1)
    text, rows = player_picker(
        tournament, question, numbers, lambda n: ("t-scores", n, 0), turning, fields.number()
    )
    _show(request, text, rows)


@router.button("t-scores", harmless=True)
async def choose_score(request: Request, fields: Fields) -> None:
    tournament = await visible(request, fields.id(), [request.person.id])
    request.in_place = True
    _ask_score(request, tournament, fields.number(), fields.number())


def _ask_score(request: Request, tournament: Tournament, opponent: int, page: int) -> None:
    length = progress.length_of(tournament, _own_pairing(request, tournament, opponent))
    scores = [*((length, n) for n in range(length)), *((n, length) for n in range(length))]
    question = _(
        "<b>How did your match over the board against {name} end?</b> Your points come first.",
        name=entrant_name(tournament, opponent),
    )
    rows = score_picker(
        tournament,
        scores,
        lambda own, other: ("t-report", opponent, own, other, 1),
        ("t-scores", opponent),
        page,
        min(length, PER_ROW),
    )
    _show(request, question, rows)


def _show(request: Request, text: Text, rows: list[Row]) -> None:
    request.show(Screen(text, [*rows, [close_button(request.person)]]))


def _own_pairing(request: Request, tournament: Tournament, opponent: int) -> Pairing:
    pairing = tournament.pairing_between(own_entry(request, tournament).number, opponent)
    if pairing is None or pairing.decision:
        raise Refusal(DECIDED)
    return pairing


@router.button("t-report")
async def report(request: Request, fields: Fields) -> Toast:
    tournament_id, opponent = fields.id(), fields.number()
    own, other, in_picker = fields.number(), fields.number(), fields.number()

    def work(tx: Transaction) -> bool:
        tournament = under_way(tx, tournament_id, request)
        pairing = _own_pairing(request, tournament, opponent)
        number = own_entry(request, tournament).number
        length = progress.length_of(tournament, pairing)
        if not min(own, other) < max(own, other) == length:
            raise OldButton
        winner, loser = (number, opponent) if own > other else (opponent, number)
        mine, earlier, news = Report(number, winner, min(own, other)), pairing.report, []
        if earlier and (earlier.winner, earlier.losers_points) == (winner, mine.losers_points):
            mine = (
                replace(earlier, agreed=True, disputed=False) if earlier.by == opponent else earlier
            )
            if mine != earlier:
                people = tournament.person(winner), tournament.person(loser)
                news.append(NewsItem(Happening.REPORTED, *people, (length, mine.losers_points)))
        after = with_pairings(tournament, [replace(pairing, report=mine)])
        running.save(request.services, tx, tournament, after, *news)
        return mine.agreed

    agreed = await running.write(request, tournament_id, work)
    if in_picker:
        request.dismiss()
    if agreed:
        return Toast(_("You both agree. The organiser is to confirm it."), routine=True)
    return Toast(_("I have asked your opponent to agree."), routine=True)


@router.button("t-dispute")
async def dispute(request: Request, fields: Fields) -> Toast:
    tournament_id, opponent = fields.id(), fields.number()

    def work(tx: Transaction) -> None:
        tournament = under_way(tx, tournament_id, request)
        pairing = _own_pairing(request, tournament, opponent)
        if not pairing.report or pairing.report.by != opponent or pairing.report.agreed:
            raise OldButton
        disputed = replace(pairing, report=replace(pairing.report, disputed=True))
        running.save(request.services, tx, tournament, with_pairings(tournament, [disputed]))

    await running.write(request, tournament_id, work)
    return Toast(_("I have told them. Report the right score, or ask the organiser to enter it."))
