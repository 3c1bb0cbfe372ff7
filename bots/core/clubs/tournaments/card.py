"""A tournament's one message in its group: the sign-up card, and then the bracket or standings."""

from collections.abc import Callable, Sequence

from bots.core.clubs.tournaments import progress
from bots.core.clubs.tournaments.formats.standings import standings
from bots.core.clubs.tournaments.picture import tournament_figure
from bots.core.clubs.tournaments.words import (
    button,
    heading,
    moment,
    numbered_name,
    round_name,
    staged_line,
    standing_line,
    victory,
)
from bots.core.ports import Tone
from bots.core.screens import Row, Screen, is_within
from bots.core.wording.text import Audience, Text, _, bold, code, join, lines, ngettext, paragraphs
from engine.dice import seed_hash
from storage.model.tournament import Format, Status, Tournament

# Within a caption's limit on every platform, even if each letter of each name is escaped.
_ROOM = 950
_NAMES, _LINES, _HASH_SHOWN = 40, 5, 16

_HOW_IT_WORKS = {
    Format.KNOCKOUT: _("Lose a match and you are out."),
    Format.SWISS: _("Everyone plays every round, against someone on a like score."),
    Format.LEAGUE: _("Everyone plays everyone, in any order, before a deadline."),
}


def card_screen(tournament: Tournament, audience: Audience, downtime: float) -> Screen:
    """`downtime` turns a deadline into a time of day."""
    if tournament.status is Status.SIGN_UP:
        return _sign_up(tournament, audience)
    if not tournament.pairings:
        return Screen(lines(heading(tournament), _("The tournament was cancelled.")))
    listing = summary(tournament)

    def text(shown: Sequence[Text], more: Text | None) -> Text:
        return paragraphs(heading(tournament), lines(_state(tournament, downtime), *shown, more))

    caption = _fitted(listing, _LINES, text, audience)
    figure = tournament_figure(tournament, join("; ", listing[:_NAMES]))
    return Screen(caption, _buttons(tournament), figure)


def draw_hash(tournament: Tournament) -> Text:
    shown = seed_hash(bytes.fromhex(tournament.seed))[:_HASH_SHOWN]
    return _("Draw hash {hash}", hash=code(shown))


def record_buttons(tournament: Tournament) -> Row:
    return [
        button(tournament, _("As text"), "t-text", 0, 0),
        button(tournament, _("The draw"), "t-draw"),
        button(tournament, "CSV", "t-csv"),
    ]


def summary(tournament: Tournament) -> list[Text]:
    """The standings, or a knockout's matches: those to come, and at its end the latest."""
    if tournament.format is not Format.KNOCKOUT:
        return [standing_line(tournament, *each) for each in enumerate(standings(tournament), 1)]
    listed = tournament.undecided or list(tournament.pairings.values())[::-1]
    return [staged_line(tournament, pairing) for pairing in listed if pairing.players]


def _sign_up(tournament: Tournament, audience: Audience) -> Screen:
    organiser, names = tournament.organiser, tournament.remaining
    if tournament.starts_at:
        when = _("It starts at {time}.", time=moment(tournament.starts_at))
    elif organiser:
        when = _("{name} or an admin starts it, with 3 players or more.", name=organiser.name)
    else:
        when = _("An admin starts it, with 3 players or more.")

    def text(shown: Sequence[Text], more: Text | None) -> Text:
        count = bold(ngettext("{n} player", "{n} players", len(names)))
        return paragraphs(
            lines(
                heading(tournament),
                _HOW_IT_WORKS[tournament.format],
                _("Matches are rated, and played in your private chat with me."),
            ),
            lines(count, join(", ", (*shown, more))) if names else _("Nobody has joined yet."),
            lines(when, draw_hash(tournament)),
        )

    listing = [numbered_name(tournament, number) for number in names]
    rows = [
        [
            button(tournament, _("Join"), "t-join", tone=Tone.SUCCESS),
            button(tournament, _("Leave"), "t-leave"),
        ],
        [
            button(tournament, _("Start"), "t-start", tone=Tone.PRIMARY),
            button(tournament, _("Organise"), "t-menu", 0),
        ],
    ]
    return Screen(_fitted(listing, _NAMES, text, audience), rows)


def _state(tournament: Tournament, downtime: float) -> Text | None:
    if tournament.status is Status.CANCELLED:
        return _("The tournament was cancelled.")
    if tournament.champion:
        return bold(victory(tournament.person(tournament.champion)))
    if tournament.ended:
        return _("The tournament has ended with no winner.")
    if tournament.deadline:
        return _("The league closes at {time}.", time=moment(tournament.deadline + downtime))
    if tournament.format is Format.SWISS:
        return bold(round_name(tournament, max(tournament.pairings)[0]))
    return None


def _buttons(tournament: Tournament) -> list[Row]:
    records = record_buttons(tournament)
    if tournament.ended:
        return [records]
    own = [button(tournament, _("My match"), "t-mine", tone=Tone.PRIMARY)]
    if progress.is_league(tournament) and tournament.deadline:
        own.append(button(tournament, _("Ready"), "t-ready", 0, tone=Tone.SUCCESS))
    return [own, records, [button(tournament, _("Organise"), "t-menu", 0)]]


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
