"""A player's own message about a tournament, in their private chat: whom they meet, and when."""

import math

from bots.core.buttons import data
from bots.core.clubs.tournaments.formats import league
from bots.core.clubs.tournaments.formats.standings import division_standings
from bots.core.clubs.tournaments.rules import progress, readiness
from bots.core.clubs.tournaments.rules.limits import HOUR, MINUTE
from bots.core.clubs.tournaments.screens.card import draw_hash, season_button
from bots.core.clubs.tournaments.screens.times import Times
from bots.core.clubs.tournaments.screens.words import (
    button,
    entrant_name,
    heading,
    numbered_name,
    pairing_line,
    round_name,
    staged_line,
    victory,
)
from bots.core.ports import Tone
from bots.core.screens import Button, Row, Screen
from bots.core.wording.text import Text, _, bold, join, lines, ngettext, paragraphs
from storage.model.clocks import Tempo
from storage.model.tournament import CONSOLATION, Entrant, Format, Pairing, Status, Tournament

_OPPONENTS_SHOWN, _ASKERS_SHOWN = 9, 3
_NO_WINNER = _("The tournament has ended with no winner.")
_NEXT_SEASON = {1: _("You go up a division."), -1: _("You go down a division.")}


def player_screen(tournament: Tournament, entrant: Entrant, times: Times) -> Screen:
    reported, answers = _reports(tournament, entrant)
    text = paragraphs(
        heading(tournament),
        _last_result(tournament, entrant),
        lines(outlook(tournament, entrant), _task(tournament, entrant, times)),
        reported,
    )
    rows = [answers, *_ways_to_play(tournament, entrant, times), _last_row(tournament, entrant)]
    return Screen(text, rows)


def applicant_screen(tournament: Tournament) -> Screen:
    if tournament.ended:
        return Screen(paragraphs(heading(tournament), _("That tournament is over.")))
    asked = _("It has begun, so I have asked the organiser to admit you. I will write here.")
    leave = button(tournament, _("Leave"), "t-leave")
    return Screen(paragraphs(heading(tournament), asked), [[leave]])


def outlook(tournament: Tournament, entrant: Entrant) -> Text:
    """What comes next for a player, short enough for a toast."""
    if tournament.status is Status.CANCELLED:
        return _("The tournament was cancelled.")
    won = victory(entrant_name(tournament, tournament.champion)) if tournament.champion else None
    if tournament.ended:
        return lines(won, _place(tournament, entrant)) if won else _NO_WINNER
    if not progress.has_more_to_play(tournament, entrant):
        if entrant.number == tournament.champion and won:
            return won
        own = tournament.pairings_of(entrant.number)
        beaten = tournament.format is Format.KNOCKOUT and own and own[-1].winner != entrant.number
        if entrant.withdrawn or beaten:
            return _("You are out of the tournament.")
        return _("You have played all your matches. I will write when the others have.")
    if tournament.status is Status.SIGN_UP:
        number = entrant.number
        return _("You are in, as #{number}. I will write here when it starts.", number=number)
    ahead = undecided_of(tournament, entrant)
    if tournament.is_league:
        left = ngettext("You have {n} match left.", "You have {n} matches left.", len(ahead))
        division = round_name(tournament, entrant.division) if tournament.divisions > 1 else None
        return join(" · ", (division and bold(division), left))
    if ahead:
        name = entrant_name(tournament, ahead[0].opponent_of(entrant.number))
        stage = round_name(tournament, ahead[0].round)
        return bold(_("{round}: you meet {name}.", round=stage, name=name))
    return _between_matches(tournament, entrant)


def undecided_of(tournament: Tournament, entrant: Entrant) -> list[Pairing]:
    return [each for each in tournament.pairings_of(entrant.number) if each.decision is None]


def waiting_for(tournament: Tournament, entrant: Entrant) -> list[Pairing]:
    """The player's pairings that wait for Ready."""
    closed = tournament.is_league and tournament.deadline is None
    if closed or not readiness.needs_ready(tournament):
        return []
    return [each for each in undecided_of(tournament, entrant) if each.waiting and not each.agreed]


def _between_matches(tournament: Tournament, entrant: Entrant) -> Text:
    own = tournament.pairings_of(entrant.number)
    if tournament.format is Format.KNOCKOUT and own:
        last = own[-1]
        if last.winner != entrant.number and last.round < CONSOLATION:
            return _("You go on in the consolation. I will write when your match is due.")
        beside = tournament.pairings.get((last.round, last.slot ^ 1))
        if beside and len(beside.players) == 2:
            one, other = (entrant_name(tournament, number) for number in beside.players)
            return _("Next you meet {one} or {other}.", one=one, other=other)
    return _("Other matches are still being played. I will write when there is news.")


def _last_result(tournament: Tournament, entrant: Entrant) -> Text | None:
    own = (
        each for each in tournament.pairings_of(entrant.number) if each.decided_at or each.decision
    )
    last = max(own, key=lambda pairing: (pairing.decided_at or 0, pairing.key), default=None)
    if last is None:
        return None
    if last.decision:
        return (pairing_line if tournament.is_league else staged_line)(tournament, last)
    name = entrant_name(tournament, last.opponent_of(entrant.number))
    return _("The result of your match against {name} was undone.", name=name)


def _place(tournament: Tournament, entrant: Entrant) -> Text | None:
    if entrant.place is None:
        return None
    if tournament.divisions == 1:
        total = len(tournament.entrants)
        return _("Your place: {rank} of {total}.", rank=entrant.place, total=total)
    rows = division_standings(tournament, entrant.division)
    rank = next(row.place for row in rows if row.number == entrant.number)
    place = _("Your place: {rank} of {total}.", rank=rank, total=len(rows))
    movement = league.movement(tournament, entrant.division, rank, len(rows))
    return lines(
        join(" · ", (round_name(tournament, entrant.division), place)), _NEXT_SEASON.get(movement)
    )


def _task(tournament: Tournament, entrant: Entrant, times: Times) -> Text | None:
    if tournament.status is Status.SIGN_UP:
        start = tournament.starts_at
        when = _("It starts at {time}.", time=times.moment(start)) if start else None
        return lines(when, draw_hash(tournament))
    waiting = waiting_for(tournament, entrant)
    if not waiting:
        playing = any(each.playing for each in undecided_of(tournament, entrant))
        return _("{/games} brings back your board.") if playing else None
    if tournament.deadline:
        return _league_task(tournament, entrant, times, tournament.deadline)
    length = progress.length_of(tournament, waiting[0])
    longer = _("It is played to {length}.", length=length) if length != tournament.length else None
    return lines(longer, _call(tournament, entrant, waiting[0], times))


def _call(tournament: Tournament, entrant: Entrant, pairing: Pairing, times: Times) -> Text:
    opponent = tournament.entrants[pairing.opponent_of(entrant.number) or entrant.number]
    name, deadline = entrant_name(tournament, opponent.number), pairing.deadline or times.uptime
    time, left = times.deadline(deadline), deadline - times.uptime
    if readiness.is_ready(entrant, times.uptime) and entrant.ready_until:
        return _("You are ready for 10 minutes, and I have told {name}.", name=name)
    if readiness.is_ready(entrant, times.uptime):
        return _(
            "You are ready. The match starts when {name} is, or is yours by forfeit at {time}.",
            name=name,
            time=time,
        )
    if left > HOUR / 2:
        call = _(
            "Press Ready when you can play. If the match has not begun by {time}, it goes to "
            "whoever was ready for longer.",
            time=time,
        )
    else:
        call = ngettext(
            "Press Ready within {n} minute, by {time}, or you forfeit the match.",
            "Press Ready within {n} minutes, by {time}, or you forfeit the match.",
            max(math.ceil(left / MINUTE), 1),
            time=time,
        )
    keen = _("{name} is ready.", name=name) if readiness.is_ready(opponent, times.uptime) else None
    return join(" ", ("⏰" if pairing.reminded else None, keen, call))


def _league_task(tournament: Tournament, entrant: Entrant, times: Times, deadline: float) -> Text:
    waiting, uptime = waiting_for(tournament, entrant), times.uptime
    opponents = list(filter(None, (each.opponent_of(entrant.number) for each in waiting)))
    names = [entrant_name(tournament, number) for number in opponents[:_OPPONENTS_SHOWN]]
    listing = join(", ", (*names, "…" if len(opponents) > len(names) else None))
    asks = [
        _("<b>{name} asks for your match.</b>", name=numbered_name(tournament, number))
        for number in _askers(tournament, entrant, uptime)
    ]
    asked = [
        entrant_name(tournament, each.opponent_of(entrant.number))
        for each in waiting
        if readiness.asker(tournament, each, uptime) == entrant.number
    ]
    if asked:
        asks.append(_("You have asked: {names}", names=join(", ", asked[:_ASKERS_SHOWN])))
    if not readiness.is_ready(entrant, uptime):
        task = _("Press Ready to play whichever of them is ready too.")
    elif tournament.tempo is Tempo.SLOW:
        task = _("You are ready. A match starts as soon as one of them is too.")
    else:
        task = _("You are ready for 10 minutes. A match starts as soon as one of them is too.")
    closes = _("The league closes at {time}.", time=times.deadline(deadline))
    rule = _("An unplayed match then goes to whoever was ready for longer.")
    warning = (
        "⏰" if tournament.reminded else None,
        closes,
        rule if tournament.has_divisions else None,
    )
    return lines(_("Still to meet: {names}", names=listing), *asks, task, join(" ", warning))


def _askers(tournament: Tournament, entrant: Entrant, uptime: float) -> list[int]:
    asking = (
        readiness.asker(tournament, each, uptime) for each in waiting_for(tournament, entrant)
    )
    return [number for number in asking if number and number != entrant.number][:_ASKERS_SHOWN]


def _reports(tournament: Tournament, entrant: Entrant) -> tuple[Text | None, Row]:
    """One reported score: the first that waits for this player's answer, if any does."""
    own = [(p, p.report) for p in undecided_of(tournament, entrant) if p.report]
    own.sort(key=lambda each: each[1].agreed or each[1].disputed or each[1].by == entrant.number)
    if not own:
        return None, []
    pairing, report = own[0]
    opponent, length = pairing.opponent_of(entrant.number), progress.length_of(tournament, pairing)
    name, score = entrant_name(tournament, opponent), f"{length}–{report.losers_points}"
    won = report.winner == entrant.number
    if won:
        result = _("You beat {name}, {score}.", name=name, score=score)
    else:
        result = _("{name} beat you, {score}.", name=name, score=score)
    if report.agreed:
        return lines(_("You both report this, and the organiser is to confirm it:"), result), []
    if report.disputed:
        disputed = _("This report is disputed. Report another score, or ask the organiser:")
        return lines(disputed, result), []
    if report.by == entrant.number:
        return lines(_("You have reported this, and {name} is to agree:", name=name), result), []
    points = (length, report.losers_points) if won else (report.losers_points, length)
    answers = [
        button(tournament, _("That is right"), "t-report", opponent, *points, 0, tone=Tone.SUCCESS),
        button(tournament, _("That is wrong"), "t-dispute", opponent),
    ]
    return lines(bold(_("{name} reports a score from over the board:", name=name)), result), answers


def _ways_to_play(tournament: Tournament, entrant: Entrant, times: Times) -> list[Row]:
    waiting, first, second = waiting_for(tournament, entrant), [], []
    accept = [
        button(tournament, join(" ", (_("Accept"), f"#{n}")), "t-ask", n, 0, tone=Tone.SUCCESS)
        for n in _askers(tournament, entrant, times.uptime)
    ]
    if waiting and not readiness.is_ready(entrant, times.uptime):
        round_ = 0 if tournament.is_league else waiting[0].round
        first.append(button(tournament, _("Ready"), "t-ready", round_, tone=Tone.SUCCESS))
    if waiting and tournament.has_divisions:
        second.append(button(tournament, _("Ask an opponent"), "t-askable"))
    if undecided_of(tournament, entrant):
        second.append(button(tournament, _("Report a score"), "t-reportable", 0, 0))
    return [accept, first, second]


def _last_row(tournament: Tournament, entrant: Entrant) -> Row:
    row = []
    if tournament.pairings or tournament.status in (Status.RUNNING, Status.FINISHED):
        own = tournament.pairings_of(entrant.number)
        part = entrant.division - 1 + bool(own and own[-1].round > CONSOLATION)
        row.append(button(tournament, _("Standings"), "t-show", part))
    if progress.has_more_to_play(tournament, entrant):
        row.append(button(tournament, _("Leave"), "t-leave"))
    if tournament.status is Status.FINISHED:
        row.append(season_button(tournament))
    if tournament.next_id:
        row.append(Button(_("Join the next"), data("t-again", tournament.id), tone=Tone.SUCCESS))
    return row
