"""A tournament as a scene to draw: its bracket, or its standings."""

from functools import partial

from bots.core.clubs.tournaments.formats.draw import halvings
from bots.core.clubs.tournaments.formats.standings import standings
from bots.core.clubs.tournaments.words import TITLES, entrant_name, round_name
from bots.core.screens import Figure
from bots.core.wording.text import Audience, Text, _, as_text, join, ngettext
from render.scenes import Plate
from render.tournament import (
    MOST_STANDINGS,
    BracketScene,
    Line,
    Mark,
    Round,
    StandingsScene,
    draw_bracket,
    draw_standings,
)
from storage.model.tournament import Format, Pairing, Status, Tournament

_FILENAME = "tournament.png"
# A phone shows a whole tree of this many rounds. A larger one is shown from its oldest open round.
_WHOLE_TREE = 4


def tournament_figure(
    tournament: Tournament, alt: Text
) -> Figure[BracketScene] | Figure[StandingsScene]:
    if tournament.format is Format.KNOCKOUT:
        return Figure(partial(_bracket, tournament), draw_bracket, alt, _FILENAME)
    return Figure(partial(_standings, tournament), draw_standings, alt, _FILENAME)


def _plate(tournament: Tournament, number: int, audience: Audience, score: str = "") -> Plate:
    return Plate(as_text(entrant_name(tournament, number)).drawn(audience), f"#{number}", "", score)


def _bracket(tournament: Tournament, audience: Audience) -> BracketScene:
    last = halvings(tournament)
    oldest = min((pairing.round for pairing in tournament.undecided), default=last)
    rounds = (
        Round(
            round_name(tournament, number).drawn(audience),
            tuple(
                _couple(tournament, _pairing_at(tournament, number, slot), audience)
                for slot in range(2 ** (last - number))
            ),
        )
        for number in range(max(min(oldest, last + 1 - _WHOLE_TREE), 1), last + 1)
    )
    return BracketScene(tuple(rounds))


def _pairing_at(tournament: Tournament, round_: int, slot: int) -> Pairing:
    """One that is yet to be made already shows whoever has reached it."""
    feeders = (tournament.pairings.get((round_ - 1, 2 * slot + half)) for half in (0, 1))
    first, second = (feeder.winner if feeder else None for feeder in feeders)
    return tournament.pairings.get((round_, slot)) or Pairing(round_, slot, first, second)


def _couple(
    tournament: Tournament, pairing: Pairing, audience: Audience
) -> tuple[Line | None, Line | None]:
    def line(number: int | None) -> Line | None:
        if number is None:
            return None
        scored = pairing.match_id and (pairing.first_points or pairing.second_points)
        score = str(pairing.points_of(number)) if scored else ""
        return Line(_plate(tournament, number, audience, score), _mark(tournament, pairing, number))

    return line(pairing.first), line(pairing.second)


def _mark(tournament: Tournament, pairing: Pairing, number: int) -> Mark:
    if pairing.decision is None:
        return Mark.PLAYING if pairing.playing else Mark.PLAIN
    if pairing.winner != number:
        return Mark.OUT
    return Mark.CHAMPION if number == tournament.champion else Mark.PLAIN


def _standings(tournament: Tournament, audience: Audience) -> StandingsScene:
    playing = {number for each in tournament.undecided if each.playing for number in each.players}
    swiss, lines = tournament.format is Format.SWISS, []
    for row in standings(tournament)[:MOST_STANDINGS]:
        mark = Mark.PLAYING if row.number in playing else Mark.PLAIN
        if tournament.entrants[row.number].withdrawn:
            mark = Mark.OUT
        elif row.number == tournament.champion:
            mark = Mark.CHAMPION
        plate = _plate(tournament, row.number, audience, f"{row.wins}–{row.losses}")
        lines.append(Line(plate, mark, str(row.buchholz) if swiss else f"{row.balance:+}"))
    title = TITLES[tournament.format]
    if swiss and tournament.status is Status.RUNNING:
        title = round_name(tournament, max(tournament.pairings)[0])
    left_out = len(tournament.entrants) - len(lines)
    more = ngettext("and {n} more", "and {n} more", left_out) if left_out else None
    footer = join(" · ", (more, _("Won–lost"), _("Buchholz") if swiss else _("balance of points")))
    return StandingsScene(title.drawn(audience), tuple(lines), footer.drawn(audience))
