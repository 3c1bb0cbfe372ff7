"""A player's own message about a tournament, in their private chat: whom they meet, and when."""

import math

from bots.core.clubs.tournaments import progress
from bots.core.clubs.tournaments.card import draw_hash
from bots.core.clubs.tournaments.formats.standings import standings
from bots.core.clubs.tournaments.words import (
    button,
    entrant_name,
    heading,
    moment,
    round_name,
    staged_line,
    time_of_day,
    victory,
)
from bots.core.ports import Tone
from bots.core.screens import Row, Screen
from bots.core.wording.text import Text, _, bold, join, lines, ngettext, paragraphs
from storage.model.tournament import Entrant, Format, Pairing, Status, Tournament

_OPPONENTS_SHOWN = 12


def player_screen(
    tournament: Tournament, entrant: Entrant, uptime: float, downtime: float
) -> Screen:
    decided = [each for each in tournament.pairings_of(entrant.number) if each.decision]
    recent = [] if progress.is_league(tournament) else decided[-1:]
    text = paragraphs(
        heading(tournament),
        *(staged_line(tournament, pairing) for pairing in recent),
        lines(outlook(tournament, entrant), _task(tournament, entrant, uptime, downtime)),
    )
    return Screen(text, _buttons(tournament, entrant, uptime))


def outlook(tournament: Tournament, entrant: Entrant) -> Text:
    """What comes next for a player, short enough for a toast."""
    if tournament.status is Status.CANCELLED:
        return _("The tournament was cancelled.")
    if tournament.champion:
        return lines(victory(tournament.person(tournament.champion)), _place(tournament, entrant))
    if tournament.ended:
        return _("The tournament has ended with no winner.")
    if not is_still_in(tournament, entrant):
        return _("You are out of the tournament.")
    if tournament.status is Status.SIGN_UP:
        number = entrant.number
        return _("You are in, as #{number}. I will write here when it starts.", number=number)
    ahead = _ahead(tournament, entrant)
    if progress.is_league(tournament):
        return ngettext("You have {n} match left.", "You have {n} matches left.", len(ahead))
    if ahead:
        name = entrant_name(tournament, ahead[0].opponent_of(entrant.number))
        stage = round_name(tournament, ahead[0].round)
        return bold(_("{round}: you meet {name}.", round=stage, name=name))
    feeder = _feeder(tournament, entrant)
    if feeder and feeder.first and feeder.second:
        one, other = (entrant_name(tournament, number) for number in feeder.players)
        return _("Next you meet {one} or {other}.", one=one, other=other)
    return _("Other matches are still being played. I will write when there is news.")


def is_still_in(tournament: Tournament, entrant: Entrant) -> bool:
    own = tournament.pairings_of(entrant.number)
    beaten = any(each.decision and each.winner != entrant.number for each in own)
    return not (entrant.withdrawn or (beaten and tournament.format is Format.KNOCKOUT))


def waiting_for(tournament: Tournament, entrant: Entrant) -> list[Pairing]:
    """The player's pairings that wait for Ready."""
    return [pairing for pairing in _ahead(tournament, entrant) if pairing.waiting]


def _ahead(tournament: Tournament, entrant: Entrant) -> list[Pairing]:
    return [each for each in tournament.pairings_of(entrant.number) if each.decision is None]


def _feeder(tournament: Tournament, entrant: Entrant) -> Pairing | None:
    if tournament.format is not Format.KNOCKOUT:
        return None
    last = tournament.pairings_of(entrant.number)[-1]
    return tournament.pairings.get((last.round, last.slot ^ 1))


def _place(tournament: Tournament, entrant: Entrant) -> Text | None:
    if tournament.format is Format.KNOCKOUT:
        return None
    order = [row.number for row in standings(tournament)]
    rank = order.index(entrant.number) + 1
    return _("Your place: {rank} of {total}.", rank=rank, total=len(order))


def _task(tournament: Tournament, entrant: Entrant, uptime: float, downtime: float) -> Text | None:
    if tournament.status is Status.SIGN_UP:
        return draw_hash(tournament)
    waiting = waiting_for(tournament, entrant)
    if not waiting:
        return _("{/games} brings back your board.") if _ahead(tournament, entrant) else None
    if tournament.deadline:
        return _league_task(tournament, entrant, uptime, tournament.deadline + downtime)
    pairing = waiting[0]
    opponent = tournament.entrants[pairing.opponent_of(entrant.number) or entrant.number]
    name, deadline = entrant_name(tournament, opponent.number), pairing.deadline or uptime
    time = time_of_day(deadline + downtime)
    if entrant.ready_at is not None:
        return _(
            "You are ready. The match starts when {name} is, or is yours by forfeit at {time}.",
            name=name,
            time=time,
        )
    call = ngettext(
        "Press Ready within {n} minute, by {time}, or you forfeit the match.",
        "Press Ready within {n} minutes, by {time}, or you forfeit the match.",
        max(math.ceil((deadline - uptime) / progress.MINUTE), 1),
        time=time,
    )
    keen = None if opponent.ready_at is None else _("{name} is ready.", name=name)
    return join(" ", ("⏰" if pairing.reminded else None, keen, call))


def _league_task(tournament: Tournament, entrant: Entrant, uptime: float, closing: float) -> Text:
    opponents = [each.opponent_of(entrant.number) for each in waiting_for(tournament, entrant)]
    names = [entrant_name(tournament, number) for number in opponents[:_OPPONENTS_SHOWN]]
    listing = join(", ", (*names, "…" if len(opponents) > len(names) else None))
    if not progress.is_ready(tournament, entrant, uptime):
        task = _("Press Ready to play whichever of them is ready too.")
    elif progress.ready_lapses_at(tournament, entrant):
        task = _("You are ready for 10 minutes. A match starts as soon as one of them is too.")
    else:
        task = _("You are ready. A match starts as soon as one of them is too.")
    closes = _("The league closes at {time}.", time=moment(closing))
    warning = join(" ", ("⏰" if tournament.reminded else None, closes))
    return lines(_("Still to meet: {names}", names=listing), task, warning)


def _buttons(tournament: Tournament, entrant: Entrant, uptime: float) -> list[Row]:
    waiting, ready, rest = waiting_for(tournament, entrant), [], []
    if waiting and not progress.is_ready(tournament, entrant, uptime):
        round_ = 0 if progress.is_league(tournament) else waiting[0].round
        ready.append(button(tournament, _("Ready"), "t-ready", round_, tone=Tone.SUCCESS))
    if tournament.pairings:
        rest.append(button(tournament, _("Standings"), "t-show"))
    if not tournament.ended and is_still_in(tournament, entrant):
        rest.append(button(tournament, _("Leave"), "t-leave"))
    return [ready, rest]
