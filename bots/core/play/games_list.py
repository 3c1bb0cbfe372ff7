"""/games: a person's unfinished games, and their days off."""

from collections.abc import Callable
from dataclasses import replace

from bots.core.buttons import PLAY_COMPUTER, Fields, data, page_button
from bots.core.chat.arguments import Words
from bots.core.chat.request import Request
from bots.core.chat.router import Menu, Router
from bots.core.match.kinds import kind_of
from bots.core.match.time_words import moment, time_left
from bots.core.match.vocabulary import player
from bots.core.match.waiting import Unfinished, unfinished_games
from bots.core.play.game_lookup import summary
from bots.core.ports import Tone
from bots.core.refusals import OldButton, Refusal
from bots.core.screens import Button, Screen, in_rows
from bots.core.wording.text import Text, _, command, join, lines, ngettext, paragraphs
from storage.database import Transaction
from storage.model.clocks import Tempo
from storage.model.days_off import DAYS_A_YEAR, DaysOff
from storage.model.person import Person

router = Router()

_BREAKS = (1, 3, 7, 14)
_LONGEST_LABEL = 14


@router.command("games", _("Your unfinished games"), menu=Menu.PRIVATE)
async def games(request: Request) -> None:
    words, person = Words(request.arguments), request.person
    wants_days_off = words.choice({"off": True, "vacation": True, "holiday": True})
    words.finish(command("games"))
    if wants_days_off:
        request.show(_days_off_page(person, request.now))
        return
    found = await request.read(lambda tx: unfinished_games(tx, person.id, request.now))
    if not found:
        raise Refusal(_("You have no unfinished games."), [PLAY_COMPUTER])
    listing = [join(". ", (n, _line(game, person))) for n, game in enumerate(found, 1)]
    buttons = [_button(n, game, person) for n, game in enumerate(found, 1)]
    rows = in_rows(buttons, max(2, -(-len(buttons) // (request.platform.traits.rows - 1))))
    if any(game.match.tempo is Tempo.SLOW for game in found):
        rows.append([page_button(_("🌴 Days off"), "games off", person)])
    text = lines(_("<b>Your games</b>"), *listing)
    request.show(Screen(paragraphs(text, _break_under_way(person, request.now)), rows))


def _line(game: Unfinished, person: Person) -> Text:
    match = game.match
    other = match.sides_of(person.id)[0].other
    theirs = kind_of(match).two_people and not game.own_turn
    clock = None if game.seconds_left is None else time_left(game.seconds_left)
    away = _("🌴 on days off") if other in match.clocks.away else None
    return join(" · ", (summary(match, person), _("their turn") if theirs else None, clock, away))


def _button(number: int, game: Unfinished, person: Person) -> Button:
    match = game.match
    name = kind_of(match).title or player(match, match.sides_of(person.id)[0].other)
    label = join(". ", (number, name[:_LONGEST_LABEL] if isinstance(name, str) else name))
    return Button(
        label, data("fetch", match.id), tone=Tone.PRIMARY if game.own_turn else Tone.PLAIN
    )


@router.button("away")
async def change_days_off(request: Request, fields: Fields) -> None:
    """Begins a break of so many days. With 0 it ends the one that is under way."""
    request.require_own(fields.id())
    days, now = fields.number(below=DAYS_A_YEAR + 1), request.now

    def changed(old: DaysOff) -> DaysOff:
        if old.is_away(now) == bool(days) or days > old.days_left(now):
            raise OldButton
        return old.begun(days, now) if days else old.ended(now)

    person = await request.write(lambda tx: _store(request, tx, changed))
    request.show_instead(_days_off_page(person, now))


def _store(request: Request, tx: Transaction, changed: Callable[[DaysOff], DaysOff]) -> Person:
    person = tx.people.change(
        request.person.id, lambda stored: replace(stored, days_off=changed(stored.days_off))
    )
    if person is None:
        raise OldButton
    for match in tx.matches.unfinished(person.id):
        if match.tempo is Tempo.SLOW:  # Saving stops or starts the clock, and tells the opponent.
            request.services.writer.save(tx, match, match)
    return person


def _days_off_page(person: Person, now: float) -> Screen:
    left = person.days_off.days_left(now)
    note: Text | None
    if person.days_off.is_away(now):
        note = _("If you come back early, you keep the days that have not begun.")
        choices = [Button(_("I am back"), data("away", person.id, 0), tone=Tone.PRIMARY)]
    else:
        note = _("How long will you be away? The break begins now.") if left else None
        choices = [
            Button(ngettext("{n} day", "{n} days", days), data("away", person.id, days))
            for days in sorted({min(days, left) for days in _BREAKS} - {0})
        ]
    text = paragraphs(
        lines(
            _("🌴 <b>Days off</b>"),
            _("Your clocks in slow matches stand still, and your opponents see until when."),
            _("Days left this year: {left} of {all}.", left=left, all=DAYS_A_YEAR),
        ),
        lines(_break_under_way(person, now), note),
    )
    return Screen(text, [choices, [page_button(_("My games"), "games", person)]])


def _break_under_way(person: Person, now: float) -> Text | None:
    if not person.days_off.is_away(now):
        return None
    return _("🌴 You are on days off until {when}.", when=moment(person.days_off.until))
