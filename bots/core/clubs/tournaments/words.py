"""The words that a tournament's messages share."""

from collections.abc import Sequence
from datetime import UTC, datetime
from typing import TypeVar

from bots.core.buttons import data
from bots.core.clubs.tournaments.formats.draw import halvings
from bots.core.clubs.tournaments.formats.standings import Standing
from bots.core.match.vocabulary import TEMPOS, VARIANTS
from bots.core.ports import Tone
from bots.core.screens import Button
from bots.core.wording.text import Part, Text, _, bold, join, lines
from storage.model.person import Person
from storage.model.tournament import Decision, Format, Pairing, Tournament

T = TypeVar("T")

TITLES = {
    Format.KNOCKOUT: _("Knockout tournament"),
    Format.SWISS: _("Swiss tournament"),
    Format.LEAGUE: _("League"),
}
_LAST_ROUNDS = _("Final"), _("Semi-final"), _("Quarter-final")
_DECISIONS = {
    Decision.OUT_OF_TIME: _("on time"),
    Decision.NO_SHOW: _("no-show"),
    Decision.WITHDRAWAL: _("withdrawal"),
    Decision.AWARDED: _("awarded"),
    Decision.CANCELLED: _("cancelled"),
}


def button(
    tournament: Tournament, label: Part, verb: str, *fields: object, tone: Tone = Tone.PLAIN
) -> Button:
    return Button(label, data(verb, tournament.id, *fields), tone=tone)


def page_of(items: Sequence[T], page: int, size: int, turning: str) -> tuple[list[T], list[Button]]:
    """A page, or the last if there is no such page, with arrows whose data starts `turning`."""
    last = max(len(items) - 1, 0) // size
    page = min(page, last)
    ways = (("◀", page - 1), ("▶", page + 1))
    arrows = [Button(arrow, data(turning, to)) for arrow, to in ways if 0 <= to <= last]
    return list(items[page * size : (page + 1) * size]), arrows


def name_of(person: Person | None) -> Part:
    return person.name if person else _("Former player")


def entrant_name(tournament: Tournament, number: int | None) -> Part:
    return name_of(tournament.person(number))


def numbered_name(tournament: Tournament, number: int) -> Text:
    return join(" ", (f"#{number}", entrant_name(tournament, number)))


def moment(seconds: float) -> str:
    return f"{datetime.fromtimestamp(seconds, UTC):%Y-%m-%d %H:%M} UTC"


def time_of_day(seconds: float) -> str:
    return moment(seconds).partition(" ")[2]


def heading(tournament: Tournament) -> Text:
    length = _("Matches to {length}", length=tournament.length)
    terms = VARIANTS[tournament.variant], length, TEMPOS[tournament.tempo]
    return lines(join(" ", ("🏆", bold(TITLES[tournament.format]))), join(" · ", terms))


def victory(champion: Person | None) -> Text:
    return _("🏆 {name} wins the tournament!", name=name_of(champion))


def round_name(tournament: Tournament, number: int) -> Text:
    rounds = halvings(tournament)
    if tournament.format is Format.LEAGUE:
        return TITLES[Format.LEAGUE]
    if tournament.format is Format.KNOCKOUT and rounds - number < len(_LAST_ROUNDS):
        return _LAST_ROUNDS[rounds - number]
    return _("Round {number} of {rounds}", number=number, rounds=rounds)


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
    score = f"{pairing.points_of(first)}–{pairing.points_of(second)}" if pairing.match_id else None
    return join(" · ", (_("{winner} beat {loser}", winner=one, loser=other), score, how))


def staged_line(tournament: Tournament, pairing: Pairing) -> Text:
    return join(": ", (round_name(tournament, pairing.round), pairing_line(tournament, pairing)))


def standing_line(tournament: Tournament, rank: int, row: Standing) -> Text:
    swiss = tournament.format is Format.SWISS
    cells = (
        entrant_name(tournament, row.number),
        f"{row.wins}–{row.losses}",
        _("Buchholz {sum}", sum=row.buchholz) if swiss else None,
        _("withdrawn") if tournament.entrants[row.number].withdrawn else None,
    )
    return join(". ", (rank, join(" · ", cells)))
