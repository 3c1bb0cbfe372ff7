"""A tournament's message in its group: the sign-up card, and then the bracket or standings."""

from collections.abc import Callable, Sequence

from bots.core.buttons import data
from bots.core.clubs.tournaments.formats import knockout, swiss
from bots.core.clubs.tournaments.formats.standings import division_standings, standings
from bots.core.clubs.tournaments.rules import corrections
from bots.core.clubs.tournaments.screens.picture import tournament_figure
from bots.core.clubs.tournaments.screens.terms import term_line, terms_of
from bots.core.clubs.tournaments.screens.times import Times
from bots.core.clubs.tournaments.screens.words import (
    ALL_EVENTS,
    arrows,
    button,
    entrant_name,
    heading,
    numbered_name,
    pairing_line,
    round_name,
    staged_line,
    standing_line,
    victory,
)
from bots.core.ports import Tone
from bots.core.screens import Button, Row, Screen, is_within
from bots.core.wording.text import Audience, Text, _, bold, code, join, lines, ngettext, paragraphs
from engine.dice import seed_hash
from storage.model.tournament import CONSOLATION, Format, Status, Tournament

# Within a caption's limit on every platform, even if each letter of each name is escaped.
_ROOM = 950
_NAMES, _LINES, _HASH_SHOWN = 40, 8, 16

_HOW_IT_WORKS = {
    Format.KNOCKOUT: _("Lose a match and you are out."),
    Format.SWISS: _("Everyone plays every round, against someone on a like score."),
    Format.LEAGUE: _(
        "Everyone plays everyone, in any order, before a deadline. Ten or more are split into "
        "divisions."
    ),
}


def card_screen(tournament: Tournament, audience: Audience, times: Times) -> Screen:
    if tournament.status is Status.SIGN_UP:
        return _sign_up(tournament, audience, times)
    if not tournament.pairings:
        return Screen(lines(heading(tournament), _("The tournament was cancelled.")))
    return _standing(tournament, audience, times, None, _buttons(tournament))


def part_screen(tournament: Tournament, audience: Audience, times: Times, part: int) -> Screen:
    """One division, or the bracket (0) or the consolation (1), with arrows to the other parts."""
    last = _last_part(tournament)
    turning = arrows(min(part, last), last, data("t-part", tournament.id))
    rows = [turning, record_buttons(tournament)]
    return _standing(tournament, audience, times, min(part, last), rows)


def draw_hash(tournament: Tournament) -> Text:
    shown = seed_hash(bytes.fromhex(tournament.seed))[:_HASH_SHOWN]
    return _("Draw hash {hash}", hash=code(shown))


def record_buttons(tournament: Tournament) -> Row:
    return [
        button(tournament, _("As text"), "t-text", 0, 0),
        button(tournament, _("The draw"), "t-draw"),
        button(tournament, "CSV", "t-csv"),
    ]


def season_button(tournament: Tournament) -> Button:
    return button(tournament, _("Season’s table"), "t-season")


def table_lines(tournament: Tournament, division: int) -> list[Text]:
    """The standings of a Swiss, or of one division of a league."""
    rows = (
        division_standings(tournament, division) if tournament.is_league else standings(tournament)
    )
    return [standing_line(tournament, row, len(rows)) for row in rows]


def _last_part(tournament: Tournament) -> int:
    return int(tournament.consolation) + tournament.divisions - 1


def _standing(
    tournament: Tournament, audience: Audience, times: Times, part: int | None, rows: list[Row]
) -> Screen:
    subtitle, listing = _listing(tournament, part)

    def text(shown: Sequence[Text], more: Text | None) -> Text:
        body = lines(*_state(tournament, times), subtitle and bold(subtitle), *shown, more)
        return paragraphs(heading(tournament), body)

    figure = tournament_figure(tournament, join("; ", listing[:_NAMES]), part)
    return Screen(_fitted(listing, _LINES, text, audience), rows, figure)


def _listing(tournament: Tournament, part: int | None) -> tuple[Text | None, list[Text]]:
    """A table, or the matches: those to come, and at the end the latest."""
    if tournament.is_league:
        division = (part or 0) + 1
        subtitle = round_name(tournament, division) if tournament.divisions > 1 else None
        return subtitle, table_lines(tournament, division)
    if tournament.format is Format.SWISS and tournament.ended:
        return None, table_lines(tournament, 1)
    if tournament.format is Format.SWISS:
        round_ = swiss.current_round(tournament)
        listed = [each for each in tournament.pairings.values() if each.round == round_]
        listed.sort(key=lambda pairing: pairing.decision is not None)
        return round_name(tournament, round_), [pairing_line(tournament, each) for each in listed]
    listed = [
        pairing
        for pairing in tournament.pairings.values()
        if pairing.players and part in (None, pairing.round > CONSOLATION)
    ]
    listed = [each for each in listed if each.decision is None] or sorted(
        listed, key=lambda pairing: (pairing.round > CONSOLATION, -pairing.round)
    )
    return None, [staged_line(tournament, pairing) for pairing in listed]


def _sign_up(tournament: Tournament, audience: Audience, times: Times) -> Screen:
    organiser, names = tournament.organiser, tournament.remaining
    if tournament.starts_at:
        when = _("It starts at {time}.", time=times.moment(tournament.starts_at))
    elif organiser:
        when = _("{name} or an admin starts it, with 3 players or more.", name=organiser.name)
    else:
        when = _("An admin starts it, with 3 players or more.")
    closes = None
    if tournament.closes_at:
        closes = _("The league closes at {time}.", time=times.moment(tournament.closes_at))
    how = _HOW_IT_WORKS[tournament.format]
    if tournament.consolation:
        how = _(
            "Lose your first match and you play the consolation. Lose a later one and you are out."
        )
    chosen = [term_line(term, value) for term, value in terms_of(tournament).items() if value]

    def text(shown: Sequence[Text], more: Text | None) -> Text:
        count = bold(ngettext("{n} player", "{n} players", len(names)))
        return paragraphs(
            lines(
                heading(tournament),
                join(" · ", chosen) if chosen else None,
                how,
                _("Matches are rated, and played in your private chat with me."),
            ),
            lines(count, join(", ", (*shown, more))) if names else _("Nobody has joined yet."),
            lines(when, closes, draw_hash(tournament)),
        )

    listing = [numbered_name(tournament, number) for number in names]
    rows = [
        [
            button(tournament, _("Join"), "t-join", tone=Tone.SUCCESS),
            button(tournament, _("Leave"), "t-leave"),
        ],
        [button(tournament, _("Start"), "t-start", tone=Tone.PRIMARY), *_last_row(tournament)],
    ]
    return Screen(_fitted(listing, _NAMES, text, audience), rows)


def _state(tournament: Tournament, times: Times) -> list[Text]:
    if tournament.status is Status.CANCELLED:
        return [_("The tournament was cancelled.")]
    state = []
    if tournament.champion:
        state.append(bold(victory(entrant_name(tournament, tournament.champion))))
    elif tournament.ended:
        state.append(_("The tournament has ended with no winner."))
    if tournament.deadline:
        state.append(_("The league closes at {time}.", time=times.deadline(tournament.deadline)))
    final = tournament.consolation and knockout.final(tournament, consolation=True)
    if final and final.winner and len(final.players) == 2:
        state.append(_("{name} wins the consolation.", name=entrant_name(tournament, final.winner)))
    return state


def _buttons(tournament: Tournament) -> list[Row]:
    first = []
    if not tournament.ended:
        first.append(button(tournament, _("My match"), "t-mine", tone=Tone.PRIMARY))
    if tournament.deadline:
        first.append(button(tournament, _("Ready"), "t-ready", 0, tone=Tone.SUCCESS))
    if corrections.has_room_for_latecomer(tournament):
        first.append(button(tournament, _("Join"), "t-join"))
    if tournament.status is Status.FINISHED:
        first.append(season_button(tournament))
    parts = []
    if _last_part(tournament):
        label = _("Consolation") if tournament.consolation else _("Divisions")
        parts.append(button(tournament, label, "t-show", int(tournament.consolation)))
    cancelled = tournament.status is Status.CANCELLED
    last = [] if cancelled else _last_row(tournament)
    return [first, record_buttons(tournament), [*parts, *last]]


def _last_row(tournament: Tournament) -> list[Button]:
    return [button(tournament, _("Organise"), "t-menu", 0), ALL_EVENTS]


def _fitted(
    listing: Sequence[Text],
    most: int,
    text: Callable[[Sequence[Text], Text | None], Text],
    audience: Audience,
) -> Text:
    """The text, with as much of the listing as there is room for."""
    for count in range(min(len(listing), most), -1, -1):
        left_out = len(listing) - count
        more = ngettext("and {n} more", "and {n} more", left_out) if left_out else None
        if is_within(_ROOM, audience, fitted := text(listing[:count], more)):
            break
    return fitted
