"""A tournament as a scene to draw: its bracket, its standings, or its divisions' cross-tables."""

from functools import partial
from typing import Any

from bots.core.clubs.tournaments.formats import knockout, league, swiss
from bots.core.clubs.tournaments.formats.standings import Standing, division_standings, standings
from bots.core.clubs.tournaments.screens.words import (
    TITLES,
    bracket_round,
    entrant_name,
    round_name,
)
from bots.core.screens import Figure
from bots.core.wording.text import Audience, Text, _, as_text, join, ngettext
from render.scenes import Plate
from render.tournament import (
    LINES_ALONE,
    MOST_STANDINGS,
    BracketScene,
    CrossRow,
    CrossScene,
    CrossTable,
    Line,
    Mark,
    Round,
    StandingsScene,
    draw_bracket,
    draw_cross_tables,
    draw_standings,
)
from storage.model.tournament import CONSOLATION, Decision, Format, Pairing, Status, Tournament

_FILENAME = "tournament.png"
# A phone shows a whole tree of this many rounds. A larger one is shown from its oldest open round.
_WHOLE_TREE = 4
_DIVISIONS_ON_A_CARD = 2
_FORFEITED, _GIVEN = "×", "+"
_LEGEND = _(
    "{given} won without a score · {forfeited} forfeited", given=_GIVEN, forfeited=_FORFEITED
)


def tournament_figure(tournament: Tournament, alt: Text, part: int | None = None) -> Figure[Any]:
    """`part` is a division counted from 0, or 1 for a consolation. None is for the group's card."""
    if tournament.format is Format.KNOCKOUT:
        return Figure(partial(_bracket, tournament, bool(part)), draw_bracket, alt, _FILENAME)
    if not tournament.has_divisions:
        return Figure(partial(_standings, tournament), draw_standings, alt, _FILENAME)
    first_few = range(1, min(tournament.divisions, _DIVISIONS_ON_A_CARD) + 1)
    divisions = first_few if part is None else range(part + 1, part + 2)
    return Figure(partial(_cross_tables, tournament, divisions), draw_cross_tables, alt, _FILENAME)


def _plate(tournament: Tournament, number: int, audience: Audience, score: str = "") -> Plate:
    return Plate(as_text(entrant_name(tournament, number)).drawn(audience), f"#{number}", "", score)


def _score(pairing: Pairing, number: int) -> str:
    """A player's points, or the sign for a result that has none."""
    if pairing.scored:
        return str(pairing.points_of(number))
    if pairing.decision in (None, Decision.CANCELLED, Decision.BYE):
        return ""
    return _GIVEN if pairing.winner == number else _FORFEITED


def _legend(tournament: Tournament, audience: Audience) -> str:
    pairings = (each for each in tournament.pairings.values() if each.players and not each.scored)
    return _LEGEND.drawn(audience) if any(_score(p, p.players[0]) for p in pairings) else ""


def _bracket(tournament: Tournament, consolation: bool, audience: Audience) -> BracketScene:
    first = CONSOLATION * consolation + 1
    last = knockout.last_round(tournament, consolation=consolation)
    open_rounds = (each.round for each in tournament.undecided if first <= each.round <= last)
    rounds = (
        Round(
            bracket_round(tournament, number).drawn(audience),
            tuple(
                _couple(tournament, number, slot, audience) for slot in range(2 ** (last - number))
            ),
        )
        for number in range(max(min([*open_rounds, last + 1 - _WHOLE_TREE]), first), last + 1)
    )
    return BracketScene(tuple(rounds), _legend(tournament, audience))


def _couple(
    tournament: Tournament, round_: int, slot: int, audience: Audience
) -> tuple[Line | None, Line | None]:
    if (round_, slot) in tournament.pairings:
        pairing = tournament.pairings[round_, slot]
    else:  # A pairing that is yet to be made already shows whoever has reached it.
        upper, lower = knockout.seats(tournament, round_, slot)
        pairing = Pairing(round_, slot, upper.number, lower.number)

    def line(number: int | None) -> Line | None:
        if number is not None:
            plate = _plate(tournament, number, audience, _score(pairing, number))
            return Line(plate, _mark(tournament, pairing, number))
        if pairing.decision is Decision.BYE and pairing.players:
            return Line(Plate(_("bye").drawn(audience), "", "", ""), Mark.OUT)
        return None

    return line(pairing.first), line(pairing.second)


def _mark(tournament: Tournament, pairing: Pairing, number: int) -> Mark:
    if pairing.decision is None:
        return Mark.PLAYING if pairing.playing else Mark.PLAIN
    if pairing.winner != number:
        return Mark.OUT
    return Mark.CHAMPION if number == tournament.champion else Mark.PLAIN


def _standing(tournament: Tournament, row: Standing, playing: bool, audience: Audience) -> Line:
    mark = Mark.PLAYING if playing else Mark.PLAIN
    if row.number == tournament.champion:
        mark = Mark.CHAMPION
    elif tournament.entrants[row.number].withdrawn:
        mark = Mark.OUT
    tie_break = str(row.buchholz) if tournament.format is Format.SWISS else f"{row.balance:+}"
    return Line(
        _plate(tournament, row.number, audience, f"{row.wins}–{row.losses}"), mark, tie_break
    )


def _playing(tournament: Tournament) -> set[int]:
    return {number for each in tournament.undecided if each.playing for number in each.players}


def _standings(tournament: Tournament, audience: Audience) -> StandingsScene:
    is_swiss = tournament.format is Format.SWISS
    rows, playing = standings(tournament), _playing(tournament)
    lines = [_standing(tournament, r, r.number in playing, audience) for r in rows[:MOST_STANDINGS]]
    title = TITLES[tournament.format]
    columns = [_("Won–lost"), _("Buchholz") if is_swiss else _("balance of points")]
    opponents: tuple[str, ...] = ()
    if is_swiss and tournament.status is Status.RUNNING:
        title = round_name(tournament, swiss.current_round(tournament))
        opponents = _opponents(tournament, rows, audience)[:MOST_STANDINGS]
        columns.insert(0, _("Opponent") if len(rows) <= LINES_ALONE else _("Opponent’s place"))
    left_out = len(rows) - len(lines)
    more = ngettext("and {n} more", "and {n} more", left_out) if left_out else None
    footer = join(" · ", (more, *columns))
    return StandingsScene(title.drawn(audience), tuple(lines), footer.drawn(audience), opponents)


def _opponents(tournament: Tournament, rows: list[Standing], audience: Audience) -> tuple[str, ...]:
    """Whom each row meets in this round: by name where there is room, and otherwise by place."""
    round_, places = swiss.current_round(tournament), {row.number: row.place for row in rows}
    met = {}
    for pairing in (each for each in tournament.pairings.values() if each.round == round_):
        for number in pairing.players:
            if (opponent := pairing.opponent_of(number)) is None:
                met[number] = _("bye").drawn(audience)
            elif len(rows) <= LINES_ALONE:
                met[number] = _plate(tournament, opponent, audience).name
            else:
                met[number] = str(places[opponent])
    return tuple(met.get(row.number, "") for row in rows)


def _cross_tables(tournament: Tournament, divisions: range, audience: Audience) -> CrossScene:
    playing = _playing(tournament)
    between = {frozenset(each.players): each for each in tournament.pairings.values()}

    def cell(own: int, other: int) -> tuple[str, Mark] | None:
        if (pairing := between.get(frozenset((own, other)))) is None:
            return None
        if pairing.playing:
            return "…", Mark.PLAYING
        score = _score(pairing, own) + (f"–{_score(pairing, other)}" if pairing.scored else "")
        return score, Mark.PLAIN if pairing.winner == own else Mark.OUT

    def table(division: int) -> CrossTable:
        rows = division_standings(tournament, division)
        drawn = (
            CrossRow(
                _standing(tournament, row, row.number in playing, audience),
                tuple(cell(row.number, other.number) for other in rows),
                league.movement(tournament, division, row.place, len(rows)),
            )
            for row in rows
        )
        return CrossTable(round_name(tournament, division).drawn(audience), tuple(drawn))

    return CrossScene(tuple(map(table, divisions)), _legend(tournament, audience))
