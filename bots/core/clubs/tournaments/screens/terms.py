"""The settings of a tournament that its organiser chooses from a list."""

from dataclasses import replace
from enum import IntEnum

from bots.core.clubs.tournaments.formats.swiss import MOST_ROUNDS
from bots.core.clubs.tournaments.rules import readiness
from bots.core.clubs.tournaments.rules.limits import DAY, HOUR
from bots.core.wording.text import Part, Text, _, join
from engine.scoring import MAX_LENGTH
from storage.model.tournament import Format, Repeat, Status, Tournament


class Term(IntEnum):
    """The values are in buttons and in stored news. For each term, 0 is the usual choice."""

    ROUNDS = 1
    FINAL = 2
    CONSOLATION = 3
    CALL = 4
    REPEAT = 5


TITLES = {
    Term.ROUNDS: _("Rounds"),
    Term.FINAL: _("Points in the final"),
    Term.CONSOLATION: _("Consolation"),
    Term.CALL: _("Time to begin a match"),
    Term.REPEAT: _("Repeats"),
}
_LABELS: dict[Term, dict[int, Text]] = {
    Term.ROUNDS: {0: _("Automatic")},
    Term.FINAL: {0: _("Same as the others")},
    Term.CONSOLATION: {0: _("No"), 1: _("Yes")},
    Term.CALL: {0: _("10 min"), HOUR: _("1 hour"), DAY: _("1 day"), 7 * DAY: _("1 week")},
    Term.REPEAT: {0: _("Never"), Repeat.WEEKLY: _("Weekly"), Repeat.MONTHLY: _("Monthly")},
}


def terms_of(tournament: Tournament) -> dict[Term, int]:
    """The terms that its format has, with their values."""
    terms = {}
    if tournament.format is Format.SWISS:
        terms[Term.ROUNDS] = tournament.rounds
    if tournament.format is Format.KNOCKOUT:
        terms |= {Term.FINAL: tournament.final_length, Term.CONSOLATION: tournament.consolation}
    if not tournament.is_league and readiness.needs_ready(tournament):
        terms[Term.CALL] = tournament.ready_seconds
    return terms | {Term.REPEAT: tournament.repeat}


def open_terms(tournament: Tournament) -> dict[Term, int]:
    """Those that can still be changed."""
    terms, begun = terms_of(tournament), tournament.status is not Status.SIGN_UP
    return {term: terms[term] for term in terms if not begun or term is Term.REPEAT}


def choices(tournament: Tournament, term: Term) -> list[int]:
    if term is Term.ROUNDS:
        return [0, *range(2, MOST_ROUNDS + 1)]
    if term is Term.FINAL:
        return [0, *(n for n in range(tournament.length + 1, MAX_LENGTH + 1) if n % 2)]
    return list(map(int, _LABELS[term]))


def with_term(tournament: Tournament, term: Term, value: int) -> Tournament:
    match term:
        case Term.ROUNDS:
            return replace(tournament, rounds=value)
        case Term.FINAL:
            return replace(tournament, final_length=value)
        case Term.CONSOLATION:
            return replace(tournament, consolation=bool(value))
        case Term.CALL:
            return replace(tournament, ready_seconds=value)
        case Term.REPEAT:
            return replace(tournament, repeat=Repeat(value))


def label(term: Term, value: int) -> Part:
    return _LABELS[term].get(value, str(value))


def term_line(term: Term, value: int) -> Text:
    return join(": ", (TITLES[term], label(term, value)))
