"""The words and buttons that a tournament's messages share."""

from collections.abc import Sequence
from typing import TypeVar

from bots.core.buttons import command_button, data, paging
from bots.core.clubs.tournaments.formats import knockout, league
from bots.core.clubs.tournaments.formats.draw import rounds_of
from bots.core.clubs.tournaments.formats.standings import Standing
from bots.core.match.vocabulary import TEMPOS, VARIANTS
from bots.core.ports import Tone
from bots.core.screens import Button
from bots.core.wording.text import Part, Text, _, bold, join, lines
from storage.model.tournament import CONSOLATION, Decision, Format, Pairing, Tournament

T = TypeVar("T")

TITLES = {
    Format.KNOCKOUT: _("Knockout tournament"),
    Format.SWISS: _("Swiss tournament"),
    Format.LEAGUE: _("League"),
}
ALL_EVENTS = command_button(_("All events"), "tournament events")
FORMER_PLAYER = _("Former player")
_LAST_ROUNDS = _("Final"), _("Semi-final"), _("Quarter-final")
_DECISIONS = {
    Decision.OUT_OF_TIME: _("on time"),
    Decision.ENTERED: _("over the board"),
    Decision.NO_SHOW: _("no-show"),
    Decision.WITHDRAWAL: _("withdrawal"),
    Decision.AWARDED: _("awarded"),
    Decision.CANCELLED: _("cancelled"),
}
_MOVEMENTS = {1: _("goes up"), -1: _("goes down")}


def button(
    tournament: Tournament, label: Part, verb: str, *fields: object, tone: Tone = Tone.PLAIN
) -> Button:
    return Button(label, data(verb, tournament.id, *fields), tone=tone)


def arrows(page: int, last: int, turning: str) -> list[Button]:
    """To the pages on either side. Their data is `turning` and then the page's number."""
    back, on = Button("◀", data(turning, page - 1)), Button("▶", data(turning, page + 1))
    return paging(back, page > 0, on, page < last)


def page_of(items: Sequence[T], page: int, size: int, turning: str) -> tuple[list[T], list[Button]]:
    """A page, or the last if there is no such page, with its arrows."""
    last = max(len(items) - 1, 0) // size
    page = min(page, last)
    return list(items[page * size : (page + 1) * size]), arrows(page, last, turning)


def entrant_name(tournament: Tournament, number: int | None) -> Part:
    """With their number in front, if another entrant has the same name."""
    if number is not None and tournament.entrants[number].namesake:
        return numbered_name(tournament, number)
    person = tournament.person(number)
    return person.name if person else FORMER_PLAYER


def numbered_name(tournament: Tournament, number: int) -> Text:
    person = (tournament.entrants.get(number) or tournament.applicants[number]).person
    return join(" ", (f"#{number}", person.name if person else FORMER_PLAYER))


def name_of(tournament: Tournament) -> Part:
    return tournament.name or TITLES[tournament.format]


def title(tournament: Tournament) -> Text:
    return join(" ", ("🏆", bold(name_of(tournament))))


def heading(tournament: Tournament) -> Text:
    kind = TITLES[tournament.format] if tournament.name else None
    length = _("Matches to {length}", length=tournament.length)
    terms = kind, VARIANTS[tournament.variant], length, TEMPOS[tournament.tempo]
    return lines(title(tournament), join(" · ", terms))


def victory(champion: Part) -> Text:
    return _("🏆 {name} wins the tournament!", name=champion)


def round_name(tournament: Tournament, number: int) -> Text:
    if tournament.is_league:
        alone = tournament.divisions == 1
        return TITLES[Format.LEAGUE] if alone else _("Division {number}", number=number)
    if number > CONSOLATION:
        return join(" · ", (_("Consolation"), bracket_round(tournament, number)))
    if tournament.format is Format.KNOCKOUT:
        return bracket_round(tournament, number)
    return _("Round {number} of {rounds}", number=number, rounds=rounds_of(tournament))


def bracket_round(tournament: Tournament, number: int) -> Text:
    """A round's name within its own bracket."""
    last = knockout.last_round(tournament, consolation=number > CONSOLATION)
    if last - number < len(_LAST_ROUNDS):
        return _LAST_ROUNDS[last - number]
    return _("Round {number} of {rounds}", number=number % CONSOLATION, rounds=last % CONSOLATION)


def pairing_line(tournament: Tournament, pairing: Pairing) -> Text:
    """Who meets whom, or how it went. At least one seat must be taken."""
    first = pairing.winner or pairing.players[0]
    second = pairing.opponent_of(first)
    one, other = entrant_name(tournament, first), entrant_name(tournament, second)
    if second is None:
        return _("{name} has a bye", name=one)
    how = _DECISIONS.get(pairing.decision) if pairing.decision else None
    if pairing.winner is None:
        meeting = _("{white} against {black}", white=one, black=other)
        return join(" · ", (meeting, _("playing") if pairing.playing else how))
    score = f"{pairing.points_of(first)}–{pairing.points_of(second)}" if pairing.scored else None
    return join(" · ", (_("{winner} beat {loser}", winner=one, loser=other), score, how))


def staged_line(tournament: Tournament, pairing: Pairing) -> Text:
    return join(": ", (round_name(tournament, pairing.round), pairing_line(tournament, pairing)))


def standing_line(tournament: Tournament, row: Standing, among: int) -> Text:
    """`among` is the size of the table that the row's place is counted in."""
    entrant, swiss = tournament.entrants[row.number], tournament.format is Format.SWISS
    movement = league.movement(tournament, entrant.division, row.place, among)
    cells = (
        entrant_name(tournament, row.number),
        f"{row.wins}–{row.losses}",
        _("Buchholz {sum}", sum=row.buchholz) if swiss else None,
        _("withdrawn") if entrant.withdrawn else None,
        _MOVEMENTS.get(movement) if tournament.champion else None,
    )
    return join(". ", (row.place, join(" · ", cells)))
