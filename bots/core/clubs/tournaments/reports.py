"""A tournament to take away or to check: a copy of its card, its text, its draw and its CSV."""

import csv
import io
from dataclasses import replace

from bots.core.buttons import Fields, data
from bots.core.chat.request import Request
from bots.core.chat.router import Router
from bots.core.clubs.news.posting import downtime_of
from bots.core.clubs.tournaments.card import card_screen, draw_hash, record_buttons, summary
from bots.core.clubs.tournaments.formats.draw import drawn_order
from bots.core.clubs.tournaments.formats.standings import standings
from bots.core.clubs.tournaments.lookup import visible
from bots.core.clubs.tournaments.words import heading, page_of, staged_line
from bots.core.ports import Media
from bots.core.refusals import OldButton
from bots.core.screens import Figure, Screen
from bots.core.wording.text import Text, _, code, lines, paragraphs
from storage.model.tournament import Format, Tournament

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
_SEAT_COLUMNS = "number", "name", "points", "place"


async def _begun(request: Request, tournament_id: int) -> Tournament:
    tournament = await visible(request, tournament_id)
    if not tournament.pairings:
        raise OldButton
    return tournament


def send_copy(request: Request, tournament: Tournament, downtime: float) -> None:
    """It is not kept up to date."""
    screen = card_screen(tournament, request.own_audience, downtime)
    if request.place.one_reader:  # The other buttons belong to the group.
        screen = replace(screen, rows=[record_buttons(tournament)])
    request.whisper(screen)


@router.button("t-show")
async def show(request: Request, fields: Fields) -> None:
    tournament = await _begun(request, fields.id())
    downtime = await request.read(lambda tx: downtime_of(tx, tournament.place, request.now))
    send_copy(request, tournament, downtime)


@router.button("t-text", harmless=True)
async def as_text(request: Request, fields: Fields) -> None:
    tournament = await _begun(request, fields.id())
    request.in_place = bool(fields.number())  # Or the press came from the picture.
    turning = data("t-text", tournament.id, 1)
    size = request.platform.traits.text // _LONGEST_LINE
    shown, arrows = page_of(_every_line(tournament), fields.number(), size, turning)
    text = paragraphs(heading(tournament), lines(*shown), _TIE_BREAKS.get(tournament.format))
    request.show(Screen(text, [arrows]))


def _every_line(tournament: Tournament) -> list[Text]:
    """The standings if it has them, and then the matches, the latest round first."""
    listed = [] if tournament.format is Format.KNOCKOUT else summary(tournament)
    for pairing in sorted(tournament.pairings.values(), key=lambda each: -each.round):
        if pairing.players and not (pairing.waiting and tournament.format is Format.LEAGUE):
            listed.append(staged_line(tournament, pairing))
    return listed


@router.button("t-draw")
async def draw(request: Request, fields: Fields) -> None:
    tournament = await _begun(request, fields.id())
    order = " ".join(map(str, drawn_order(tournament)))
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
    request.whisper(Screen(text))


@router.button("t-csv")
async def export(request: Request, fields: Fields) -> None:
    tournament = await _begun(request, fields.id())
    file = Figure(lambda _audience: tournament, results_csv, "", "tournament.csv", Media.DOCUMENT)
    request.whisper(Screen(heading(tournament), figure=file))


def results_csv(tournament: Tournament) -> bytes:
    """A row for each pairing. The byte order mark tells Excel that it is UTF-8."""
    places = {row.number: rank for rank, row in enumerate(standings(tournament), 1)}
    text = io.StringIO()
    writer = csv.writer(text, quoting=csv.QUOTE_NONNUMERIC)
    seats = [f"{side}_{column}" for side in ("white", "black") for column in _SEAT_COLUMNS]
    writer.writerow(["round", *seats, "result", "winner_number", "winner_name"])
    for pairing in tournament.pairings.values():
        row: list[object] = [pairing.round]
        for number in (pairing.first, pairing.second):
            points = pairing.points_of(number) if pairing.match_id and pairing.decision else None
            row += [number, _cell(tournament, number), points, places.get(number or 0)]
        result = pairing.decision or ("playing" if pairing.playing else "waiting")
        writer.writerow([*row, result, pairing.winner, _cell(tournament, pairing.winner)])
    return text.getvalue().encode("utf-8-sig")


def _cell(tournament: Tournament, number: int | None) -> str:
    """A spreadsheet takes whatever starts with no letter for a formula, a number or a date."""
    person = tournament.person(number)
    if person is None:
        return ""
    return person.name if person.name[:1].isalpha() else f"'{person.name}"
