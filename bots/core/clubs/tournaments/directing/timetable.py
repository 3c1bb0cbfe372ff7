"""A tournament's start and its deadlines, and the orders that are typed: those and its name."""

import re
from collections.abc import Awaitable, Callable
from dataclasses import replace
from datetime import time
from functools import partial

from bots.core.buttons import Fields
from bots.core.chat.keywords import LONGEST_PHRASE, spoken, words_of
from bots.core.chat.request import Request, Toast
from bots.core.chat.router import Router
from bots.core.clubs.tournaments.archive import under_way_here
from bots.core.clubs.tournaments.directing import acting
from bots.core.clubs.tournaments.directing.menu_screen import menu_screen
from bots.core.clubs.tournaments.directing.typed_times import read_time
from bots.core.clubs.tournaments.rules import deadlines, limits
from bots.core.clubs.tournaments.screens.times import Times
from bots.core.clubs.tournaments.screens.words import button
from bots.core.ports import Tone
from bots.core.refusals import OldButton, Refusal
from bots.core.wording.text import Text, _, bold, join, lines, paragraphs
from storage.database import Transaction
from storage.model.tournament import Status, Tournament
from storage.queries.news import Happening, NewsItem

router = Router()

LONGEST_NAME = 40
_STEP = 15 * limits.MINUTE
_STEPS = ((_STEP, _("15 min")), (limits.HOUR, _("1 hour")), (limits.DAY, _("1 day")))
# Each message is a list, and a translation lists whatever people type in that language.
_ORDERS = {
    "name": _("name, title, rename"),
    "start": _("start, starts, start time"),
    "deadline": _("deadline, closing date"),
}

Done = tuple[Tournament, NewsItem]


@router.button("t-time", harmless=True)
async def choose_time(request: Request, fields: Fields) -> None:
    tournament, times = await acting.taken_up(request, fields.id())
    now = times.now
    wanted = fields.number(below=2**40) or (now + limits.HOUR) // _STEP * _STEP
    earliest, latest = (now // _STEP + 1) * _STEP, (now + limits.FURTHEST_START) // _STEP * _STEP
    start = int(min(max(wanted, earliest), latest))
    text = paragraphs(
        lines(bold(times.moment(start)), times.from_now(start)), _how(request, "start", times)
    )
    steps = [
        [
            button(tournament, join(" ", (sign, label)), "t-time", start + way * step)
            for step, label in _STEPS
        ]
        for sign, way in (("+", 1), ("−", -1))
    ]
    decide = [button(tournament, _("Set this time"), "t-schedule", start, tone=Tone.SUCCESS)]
    if tournament.starts_at:
        decide.append(button(tournament, _("No set time"), "t-schedule", 0))
    acting.show(request, tournament, text, *steps, decide)


@router.button("t-deadline", harmless=True)
async def ask_deadline(request: Request, fields: Fields) -> None:
    tournament, times = await acting.taken_up(request, fields.id())
    acting.show(request, tournament, _how(request, "deadline", times))


def _how(request: Request, word: str, times: Times) -> Text:
    day = f"{times.local(times.now + 14 * limits.DAY):%Y-%m-%d}"
    examples = (
        acting.example(request, f"{word} {each}") for each in ("friday 19:30", f"{day} 20:00")
    )
    zone = _(
        "The club’s time zone is {zone}. An admin can change it in {/admin}.", zone=times.zone_label
    )
    return lines(_("You can type a time like this:"), *examples, zone)


@router.button("t-schedule")
async def schedule(request: Request, fields: Fields) -> Toast:
    tournament_id, start = fields.id(), fields.number(below=2**40)
    return await acting.perform(request, tournament_id, partial(_scheduled, request, start))


def _scheduled(request: Request, start: int, tournament: Tournament, times: Times) -> Done:
    """A `start` of 0 takes the set time back."""
    acting.require_sign_up(tournament, times.now)
    if start == (tournament.starts_at or 0):
        raise Refusal(_("It is set that way already."))
    if not start:
        reopened = replace(
            tournament, starts_at=None, repeats_from=None, due_at=None, opened_at=times.now
        )
        return reopened, NewsItem(Happening.UNSCHEDULED, request.person)
    _require_between(start, times.now + 1, times.now + limits.FURTHEST_START, times)
    closes_at = tournament.closes_at
    if closes_at and closes_at < start + limits.DAY:
        closes_at = None
    scheduled = replace(
        tournament, starts_at=start, repeats_from=start, due_at=None, closes_at=closes_at
    )
    return scheduled, NewsItem(Happening.SCHEDULED, request.person, numbers=(start,))


def _require_between(moment: float, earliest: float, latest: float, times: Times) -> None:
    if not earliest <= moment <= latest:
        first, last = times.moment(earliest), times.moment(latest)
        raise Refusal(_("Choose a time from {first} to {last}.", first=first, last=last))


@router.button("t-extend")
async def extend(request: Request, fields: Fields) -> Toast:
    tournament_id, extensions = fields.id(), fields.number()

    def act(tournament: Tournament, times: Times) -> Done:
        if tournament.extensions != extensions:
            raise OldButton
        after = deadlines.moved(tournament, by=deadlines.extension(tournament))
        until = round(times.date_of(_running_deadline(after)))
        return after, NewsItem(Happening.EXTENDED, request.person, numbers=(until,))

    return await acting.perform(request, tournament_id, act)


def _running_deadline(tournament: Tournament) -> float:
    if (deadline := deadlines.next_deadline(tournament)) is None:
        raise Refusal(_("No deadline is running."))
    return deadline


def _with_deadline(request: Request, until: int, tournament: Tournament, times: Times) -> Done:
    """A deadline must leave time to play, and a director may not advance their own match's."""
    start = tournament.starts_at or times.now
    least = limits.DAY if tournament.is_league else limits.READY_SECONDS
    _require_between(until, start + least, start + limits.FURTHEST_DEADLINE, times)
    item = NewsItem(Happening.DEADLINE_SET, request.person, numbers=(until,))
    if tournament.is_league and tournament.status is Status.SIGN_UP:
        return replace(tournament, closes_at=until), item
    _running_deadline(tournament)
    deadline, own = until - times.now + times.uptime, tournament.entrant_of(request.person.id)
    unplayed = (each for each in tournament.pairings_of(own.number if own else 0) if each.waiting)
    if any(deadline < (each.deadline or tournament.deadline or 0) for each in unplayed):
        raise acting.OwnMatch
    return deadlines.moved(tournament, to=deadline), item


def typed_order(arguments: str) -> Callable[[Request], Awaitable[None]] | None:
    """For `/tournament name Spring Cup` and the like."""
    ends = [found.end() for found in re.finditer(r"[\w\u200c]+", arguments)]
    for end in reversed(ends[:LONGEST_PHRASE]):
        phrase = " ".join(words_of(arguments[:end]))
        for word, names in _ORDERS.items():
            if phrase in spoken(names):
                return partial(_obey, word, arguments[end:].removeprefix(":").strip())
    return None


async def _obey(word: str, typed: str, request: Request) -> None:
    def act(tournament: Tournament, times: Times) -> Done:
        if word == "name":
            named = replace(tournament, name=_name(request, typed))
            return named, NewsItem(Happening.NAMED, request.person)
        usual_hour = time(23, 59) if word == "deadline" else None
        moment = read_time(typed, times.local(times.now), usual_hour=usual_hour)
        if moment is None:
            raise Refusal(lines(_("I did not understand that time."), _how(request, word, times)))
        setter = _scheduled if word == "start" else _with_deadline
        return setter(request, int(moment.timestamp()), tournament, times)

    meant = await request.read(partial(_meant, request))
    tournament, times = await acting.carry_out(request, meant, act)
    if request.can_keep_secret:  # Elsewhere the group's news is answer enough.
        request.whisper(menu_screen(request, tournament, times))


def _name(request: Request, typed: str) -> str:
    name = typed.strip(' "“”«»')
    if not 0 < len(name) <= LONGEST_NAME:
        example = acting.example(request, "name Spring Cup")
        raise Refusal(lines(_("A name can have up to {most} letters:", most=LONGEST_NAME), example))
    return name


def _meant(request: Request, tx: Transaction) -> int:
    """The tournament whose menu they opened last, or else the only one that they could mean."""
    tournaments, person_id = tx.clubs.tournaments, request.person.id
    last = tournaments.head(tx.clubs.directors.latest(person_id) or 0)
    here = last and (request.place.one_reader or last.place.key == request.place.key)
    if last and here and not last.ended:
        return last.id
    if request.place.one_reader:
        heads = map(tournaments.head, tournaments.organised_by(person_id))
        candidates = [head for head in heads if head and not head.ended]
    else:
        candidates = under_way_here(request, tx)
    if len(candidates) != 1:
        raise Refusal(_("First press Organise on the tournament’s card, so that I know which one."))
    return candidates[0].id
