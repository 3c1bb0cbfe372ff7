"""A tournament to take away or to check: a copy of its picture, its text, its draw and its CSV."""

import csv
import io

from bots.core.buttons import Fields, data
from bots.core.chat.request import Request, Toast
from bots.core.chat.router import Router
from bots.core.clubs.tournaments.formats.draw import drawn_order
from bots.core.clubs.tournaments.formats.standings import standings
from bots.core.clubs.tournaments.lookup import visible
from bots.core.clubs.tournaments.screens.card import draw_hash, part_screen, table_lines
from bots.core.clubs.tournaments.screens.times import Times
from bots.core.clubs.tournaments.screens.words import heading, page_of, round_name, staged_line
from bots.core.ports import Media
from bots.core.refusals import OldButton
from bots.core.screens import Figure, Screen
from bots.core.wording.text import Text, _, bold, code, lines, paragraphs
from storage.model.tournament import CONSOLATION, Edition, Format, Pairing, Tournament

router = Router()

_LONGEST_LINE = 240
_TIE_BREAKS = {
    Format.SWISS: _(
        "Ties are broken by Buchholz (the opponents’ wins), then by wins among those tied, the "
        "balance of points, and the draw."
    ),
    Format.LEAGUE: _(
        "Ties are broken by wins among those tied, then by the balance of points, and the draw."
    ),
}
_ABSENCES = _("Among players with as many wins, whoever forfeited fewer matches comes first.")
_STAND_IN = _("A win without a match counts as one against an opponent with the player’s own wins.")
_SEAT_COLUMNS = "number", "name", "points", "place"


async def _begun(request: Request, tournament_id: int) -> Tournament:
    tournament = await visible(request, tournament_id)
    if not tournament.pairings:
        raise OldButton
    return tournament


@router.button("t-show")
async def show(request: Request, fields: Fields) -> Toast | None:
    """A copy of the card's picture, which is not kept up to date."""
    return await request.hand_over(await _part(request, fields))


@router.button("t-part", harmless=True)
async def turn_to_part(request: Request, fields: Fields) -> None:
    request.show_instead(await _part(request, fields))


async def _part(request: Request, fields: Fields) -> Screen:
    tournament = await _begun(request, fields.id())
    times = await request.read(lambda tx: Times.of(tx, tournament.place, request.now))
    return part_screen(
        tournament, request.own_audience, times, fields.number() if fields.more else 0
    )


@router.button("t-text", harmless=True)
async def as_text(request: Request, fields: Fields) -> Toast | None:
    tournament = await _begun(request, fields.id())
    request.in_place = bool(fields.number())  # Otherwise the press came from the picture.
    turning = data("t-text", tournament.id, 1)
    size = request.platform.traits.text // _LONGEST_LINE
    shown, arrows = page_of(_every_line(tournament), fields.number(), size, turning)
    listing = (each if isinstance(each, Text) else staged_line(tournament, each) for each in shown)
    screen = Screen(paragraphs(heading(tournament), lines(*listing), _rules(tournament)), [arrows])
    return await request.hand_over(screen)


def _every_line(tournament: Tournament) -> list[Text | Pairing]:
    """The standings if it has them, and then the matches, the latest round first."""
    listed: list[Text | Pairing] = []
    for division in range(1, tournament.divisions + 1):
        if tournament.divisions > 1:
            listed.append(bold(round_name(tournament, division)))
        if tournament.format is not Format.KNOCKOUT:
            listed += table_lines(tournament, division)
    pairings = [each for each in tournament.pairings.values() if each.players]
    if tournament.is_league:
        return [*listed, *(each for each in pairings if not each.waiting)]
    return [*listed, *sorted(pairings, key=lambda each: (each.round > CONSOLATION, -each.round))]


def _rules(tournament: Tournament) -> Text | None:
    ties = _TIE_BREAKS.get(tournament.format)
    if ties is None or tournament.edition is Edition.FIRST:
        return ties
    return lines(_ABSENCES, ties, _STAND_IN if tournament.format is Format.SWISS else None)


@router.button("t-draw")
async def draw(request: Request, fields: Fields) -> Toast | None:
    tournament = await _begun(request, fields.id())
    order = " ".join(str(n) for n in drawn_order(tournament) if not tournament.entrants[n].late)
    text = paragraphs(
        _(
            "<b>The draw</b> was fixed before anyone joined: the sign-up card showed the start "
            "of this seed’s SHA-256 hash."
        ),
        lines(draw_hash(tournament), _("Seed: {seed}", seed=code(tournament.seed))),
        _(
            "Each player’s number N is sorted by {formula}, which gives this order:",
            formula=code('HMAC-SHA256(seed, "draw:N")'),
        ),
        code(order),
    )
    return await request.hand_over(Screen(text))


@router.button("t-csv")
async def export(request: Request, fields: Fields) -> Toast | None:
    tournament = await _begun(request, fields.id())
    file = Figure(lambda _audience: tournament, results_csv, "", "tournament.csv", Media.DOCUMENT)
    return await request.hand_over(Screen(heading(tournament), figure=file))


def results_csv(tournament: Tournament) -> bytes:
    """A row for each pairing. The byte order mark tells Excel that it is UTF-8."""
    places = {row.number: row.place for row in standings(tournament)}
    text = io.StringIO()
    writer = csv.writer(text, quoting=csv.QUOTE_NONNUMERIC)
    seats = [f"{side}_{column}" for side in ("white", "black") for column in _SEAT_COLUMNS]
    writer.writerow(["round", *seats, "result", "winner_number", "winner_name", "section"])
    for pairing in tournament.pairings.values():
        row: list[object] = [1 if tournament.is_league else pairing.round % CONSOLATION]
        for number in (pairing.first, pairing.second):
            points = pairing.points_of(number) if pairing.scored else None
            row += [number, _cell(tournament, number), points, places.get(number or 0)]
        result = pairing.decision or ("playing" if pairing.playing else "waiting")
        winner = pairing.winner, _cell(tournament, pairing.winner)
        writer.writerow([*row, result, *winner, _section(tournament, pairing)])
    return text.getvalue().encode("utf-8-sig")


def _section(tournament: Tournament, pairing: Pairing) -> str:
    if tournament.is_league:
        return f"division {pairing.round}"
    return "consolation" if pairing.round > CONSOLATION else "main"


def _cell(tournament: Tournament, number: int | None) -> str:
    """A spreadsheet takes whatever starts with no letter for a formula, a number or a date."""
    person = tournament.person(number)
    if person is None:
        return "" if number is None else "Former player"
    return person.name if person.name[:1].isalpha() else f"'{person.name}"
