"""The first page of the Organise menu."""

from bots.core.buttons import close_button
from bots.core.chat.request import Request
from bots.core.clubs.tournaments.rules import corrections, deadlines
from bots.core.clubs.tournaments.screens.times import Times
from bots.core.clubs.tournaments.screens.words import button, heading
from bots.core.ports import Tone
from bots.core.screens import Button, Screen, in_rows
from bots.core.wording.text import Part, Text, _, join, lines, ngettext, paragraphs
from storage.model.tournament import Status, Tournament


def menu_screen(request: Request, tournament: Tournament, times: Times) -> Screen:
    close = close_button(request.person)
    if tournament.status is Status.CANCELLED:
        return Screen(lines(heading(tournament), _("The tournament was cancelled.")), [[close]])
    text = paragraphs(
        heading(tournament),
        _state(tournament, times),
        _("The group is told of whatever you do here."),
    )
    choices = _choices(tournament)
    rest = [
        button(tournament, _("Invite"), "t-invite"),
        button(tournament, _("Settings"), "t-settings"),
    ]
    last = [close] if tournament.ended else [*rest, close]
    per_row = -(-len(choices) // (request.platform.traits.rows - 1))
    return Screen(text, [*in_rows(choices, max(per_row, 1)), last])


def _state(tournament: Tournament, times: Times) -> Text:
    if tournament.ended:
        return _("It is over. Its results can be put right for 30 days.")
    players = ngettext("{n} player", "{n} players", len(tournament.remaining))
    start, deadline = tournament.starts_at, deadlines.next_deadline(tournament)
    closes_at = times.date_of(deadline) if deadline else None
    if tournament.status is Status.SIGN_UP:
        closes_at = tournament.closes_at
    return lines(
        players,
        _("It starts at {time}.", time=times.moment(start)) if start else None,
        _("The deadline is {time}.", time=times.moment(closes_at)) if closes_at else None,
    )


def _choices(tournament: Tournament) -> list[Button]:
    choices = []

    def offer(label: Part, verb: str, *fields: object, tone: Tone = Tone.PLAIN) -> None:
        choices.append(button(tournament, label, verb, *fields, tone=tone))

    signing_up, pairings = tournament.status is Status.SIGN_UP, tournament.pairings.values()
    if agreed := sum(each.agreed for each in pairings):
        offer(join(" ", (_("Confirm scores"), f"({agreed})")), "t-reports", 0, tone=Tone.PRIMARY)
    if tournament.applicants and not tournament.ended:
        waiting = f"({len(tournament.applicants)})"
        offer(join(" ", (_("Late entries"), waiting)), "t-applicants", tone=Tone.PRIMARY)
    if signing_up:
        offer(_("Start"), "t-start", 1, tone=Tone.PRIMARY)
        offer(_("Set a time"), "t-time", int(tournament.starts_at or 0))
    if any(map(corrections.is_changeable, pairings)):
        offer(_("Enter a result"), "t-winners", 0)
    if any(each.decision and corrections.is_changeable(each) for each in pairings):
        offer(_("Undo a result"), "t-undoable", 0)
    is_timed = deadlines.next_deadline(tournament) is not None
    if is_timed:
        label = _("Extend by 3 days") if tournament.is_league else _("Extend by 10 minutes")
        offer(label, "t-extend", tournament.extensions)
    if is_timed or (signing_up and tournament.is_league):
        offer(_("Set a deadline"), "t-deadline")
    if not tournament.ended:
        if tournament.remaining:
            offer(_("Remove a player"), "t-players", 0)
        offer(_("Cancel the tournament"), "t-stop")
    return choices
