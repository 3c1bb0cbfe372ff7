"""Entering, awarding, confirming and undoing results."""

import zlib

from bots.core.buttons import Fields, data
from bots.core.chat.request import Request, Toast
from bots.core.chat.router import Router
from bots.core.clubs.tournaments.directing import acting
from bots.core.clubs.tournaments.rules import corrections, progress
from bots.core.clubs.tournaments.scores import DECIDED
from bots.core.clubs.tournaments.screens.pickers import player_picker, score_picker
from bots.core.clubs.tournaments.screens.times import Times
from bots.core.clubs.tournaments.screens.words import button, entrant_name, page_of, staged_line
from bots.core.ports import Tone
from bots.core.refusals import OldButton, Refusal
from bots.core.screens import Screen, in_rows
from bots.core.wording.text import _, bold, join, lines, paragraphs
from storage.model.tournament import Decision, Pairing, Tournament
from storage.queries.news import Happening, NewsItem

router = Router()

_RESULTS_A_PAGE = 8


async def _managed(request: Request, fields: Fields) -> Tournament:
    return (await acting.managed(request, fields.id(), finished_too=True))[0]


def _seen(pairing: Pairing) -> int:
    """A button carries this, so that it cannot overrule a result that its presser never saw."""
    return zlib.crc32(repr(pairing.outcome).encode()) % 10**6 + 1 if pairing.decision else 0


def _pairing(tournament: Tournament, one: int, other: int, seen: int | None = None) -> Pairing:
    pairing = tournament.pairing_between(one, other)
    if pairing is None:
        raise OldButton
    if seen not in (None, _seen(pairing)):
        raise Refusal(DECIDED if pairing.decision else _("That result has been undone already."))
    return pairing


def _require_not_playing(request: Request, tournament: Tournament, pairing: Pairing) -> None:
    own = tournament.entrant_of(request.person.id)
    if own and own.number in pairing.players:
        raise acting.OwnMatch


@router.button("t-winners", harmless=True)
async def choose_winner(request: Request, fields: Fields) -> None:
    tournament = await _managed(request, fields)
    changeable = filter(corrections.is_changeable, tournament.pairings.values())
    numbers = sorted({number for pairing in changeable for number in pairing.players})
    question = _("Who is the winner?")
    text, rows = player_picker(
        tournament, question, numbers, lambda n: ("t-winner", n), ("t-winners",), fields.number()
    )
    acting.show(request, tournament, text, *rows)


@router.button("t-winner")
async def choose_loser(request: Request, fields: Fields) -> None:
    _losers(request, await _managed(request, fields), fields.number(), 0)


@router.button("t-losers", harmless=True)
async def page_losers(request: Request, fields: Fields) -> None:
    _losers(request, await _managed(request, fields), fields.number(), fields.number())


def _losers(request: Request, tournament: Tournament, winner: int, page: int) -> None:
    theirs = filter(corrections.is_changeable, tournament.pairings_of(winner))
    numbers = sorted(filter(None, (pairing.opponent_of(winner) for pairing in theirs)))
    if not numbers:
        raise Refusal(DECIDED)
    if len(numbers) == 1:
        _ask_result(request, tournament, winner, numbers[0], 0)
        return
    question, turning = _("Against whom?"), ("t-losers", winner)
    text, rows = player_picker(
        tournament, question, numbers, lambda n: ("t-loser", winner, n), turning, page
    )
    acting.show(request, tournament, text, *rows)


@router.button("t-loser")
async def choose_result(request: Request, fields: Fields) -> None:
    tournament, winner, loser = await _managed(request, fields), fields.number(), fields.number()
    _ask_result(request, tournament, winner, loser, fields.number() if fields.more else 0)


def _ask_result(
    request: Request, tournament: Tournament, winner: int, loser: int, page: int
) -> None:
    pairing = _pairing(tournament, winner, loser)
    _require_not_playing(request, tournament, pairing)
    corrections.set_result(tournament, pairing, winner, None)  # Refuses now what it would later.
    length, seen = progress.length_of(tournament, pairing), _seen(pairing)
    names = {"winner": entrant_name(tournament, winner), "loser": entrant_name(tournament, loser)}
    text = paragraphs(
        bold(_("{winner} beat {loser}", **names)),
        _(
            "Choose the score if they played over the board, or award the match with no score. "
            "Neither moves a rating."
        ),
        _("The match that they have begun here will end.") if pairing.playing else None,
        lines(_("This replaces:"), staged_line(tournament, pairing)) if pairing.decision else None,
    )
    rows = score_picker(
        tournament,
        [(length, points) for points in range(length)],
        lambda _length, points: ("t-score", winner, loser, points, seen),
        ("t-loser", winner, loser),
        page,
    )
    award = button(tournament, _("Award it"), "t-award", winner, loser, seen, tone=Tone.DANGER)
    request.show_instead(Screen(text, [*rows, [award, acting.back(tournament)]]))


@router.button("t-award")
async def award(request: Request, fields: Fields) -> Toast:
    tournament_id, winner, loser = fields.id(), fields.number(), fields.number()
    seen = fields.number() if fields.more else 0
    return await _set_result(request, tournament_id, (winner, loser), None, seen)


@router.button("t-score")
async def enter_score(request: Request, fields: Fields) -> Toast:
    tournament_id, players = fields.id(), (fields.number(), fields.number())
    return await _set_result(request, tournament_id, players, fields.number(), fields.number())


async def _set_result(
    request: Request, tournament_id: int, players: tuple[int, int], points: int | None, seen: int
) -> Toast:
    """`players` are the winner and the loser, and `points` are the loser's."""

    def act(tournament: Tournament, times: Times) -> tuple[Tournament, NewsItem]:
        pairing = _pairing(tournament, *players, seen)
        length, report = progress.length_of(tournament, pairing), pairing.report
        if points is not None and points >= length:
            raise OldButton
        after = corrections.set_result(tournament, pairing, players[0], points)
        # To confirm what both players have reported decides nothing, even in one's own match.
        agreed = (report.winner, report.losers_points) if report and report.agreed else None
        if agreed != (players[0], points):
            _require_not_playing(request, tournament, pairing)
            acting.require_impartial(request, tournament, after, times)
        winner, loser = map(tournament.person, players)
        if points is None:
            return after, NewsItem(Happening.AWARDED_AGAINST, request.person, winner, third=loser)
        return after, NewsItem(Happening.ENTERED, request.person, winner, (length, points), loser)

    return await acting.perform(request, tournament_id, act, finished_too=True)


@router.button("t-reports", harmless=True)
async def choose_report(request: Request, fields: Fields) -> None:
    tournament = await _managed(request, fields)
    agreed = [(p, p.report) for p in tournament.undecided if p.report and p.report.agreed]
    turning = data("t-reports", tournament.id)
    shown, arrows = page_of(list(enumerate(agreed, 1)), fields.number(), _RESULTS_A_PAGE, turning)
    listing, buttons = [], []
    for number, (pairing, report) in shown:
        line = staged_line(tournament, progress.as_reported(tournament, pairing, report))
        listing.append(join(". ", (number, line)))
        label, loser = _("Confirm {number}", number=number), pairing.opponent_of(report.winner)
        score = report.winner, loser, report.losers_points, 0
        buttons.append(button(tournament, label, "t-score", *score))
    text = lines(bold(_("Both players report these scores.")), *listing)
    acting.show(request, tournament, text, *in_rows(buttons, 3), arrows)


@router.button("t-undoable", harmless=True)
async def choose_undo(request: Request, fields: Fields) -> None:
    tournament = await _managed(request, fields)
    decided = [
        p for p in tournament.pairings.values() if p.decision and corrections.is_changeable(p)
    ]
    decided.sort(key=lambda pairing: pairing.decided_at or 0, reverse=True)
    turning = data("t-undoable", tournament.id)
    shown, arrows = page_of(list(enumerate(decided, 1)), fields.number(), _RESULTS_A_PAGE, turning)
    listing = (join(". ", (number, staged_line(tournament, each))) for number, each in shown)
    buttons = [
        button(tournament, f"№ {number}", "t-undo", *each.players, _seen(each), 0)
        for number, each in shown
    ]
    text = lines(bold(_("Which result do you want to undo?")), *listing)
    acting.show(request, tournament, text, *in_rows(buttons, 4), arrows)


@router.button("t-undo")
async def undo(request: Request, fields: Fields) -> Toast | None:
    tournament_id, one, other, seen = fields.id(), fields.number(), fields.number(), fields.number()

    def act(tournament: Tournament, times: Times) -> tuple[Tournament, NewsItem]:
        pairing = _pairing(tournament, one, other, seen)
        if pairing.decision is None:
            raise OldButton
        _require_not_playing(request, tournament, pairing)
        after = corrections.undo(tournament, pairing, times.uptime)
        acting.require_impartial(request, tournament, after, times)
        first, second = map(tournament.person, (one, other))
        return after, NewsItem(Happening.UNDONE, request.person, first, third=second)

    if fields.number():
        return await acting.perform(request, tournament_id, act, finished_too=True)
    tournament, times = await acting.managed(request, tournament_id, finished_too=True)
    act(tournament, times)  # Refuses now what it would refuse later.
    pairing = _pairing(tournament, one, other)
    question = lines(
        bold(staged_line(tournament, pairing)),
        _("Undo this result? The two are then called to play, even one who had been withdrawn."),
        _("The ratings that it moved stay.") if pairing.decision is Decision.OUT_OF_TIME else None,
    )
    confirm = button(tournament, _("Yes, undo it"), "t-undo", one, other, seen, 1, tone=Tone.DANGER)
    acting.show(request, tournament, question, [confirm])
    return None
