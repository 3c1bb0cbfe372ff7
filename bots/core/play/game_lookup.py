"""Which game a command means."""

import re
from collections.abc import Callable, Sequence

from bots.core.buttons import command_button
from bots.core.chat.arguments import Words
from bots.core.chat.request import Request, existing
from bots.core.match.kinds import kind_of
from bots.core.match.seats import own_side
from bots.core.match.turns import awaited
from bots.core.match.vocabulary import full_name, length_name, score_line
from bots.core.ports import Command, Tone
from bots.core.refusals import Refusal
from bots.core.screens import Button, in_rows
from bots.core.wording import text
from bots.core.wording.text import Text, _, join, lines
from storage.database import Transaction
from storage.model.match import Match
from storage.model.person import Person

_CHOSEN = re.compile(r"#([0-9]{1,18})")


async def games_meant(request: Request) -> list[Match]:
    """The game that was chosen or replied to, else the sender's unfinished ones in this chat."""

    def find(tx: Transaction) -> list[Match]:
        pointed = _pointed_at(request, tx)
        return [pointed] if pointed else tx.matches.unfinished(request.person.id, request.place)

    found = await request.read(find)
    if not found:
        raise _nothing(_("You have no game going here."))
    # The course can be left open for good, so it is meant only if it was played last.
    return [found[0], *(match for match in found[1:] if not match.lesson)]


async def running_game(request: Request, command: str) -> Match:
    if not _CHOSEN.fullmatch(request.arguments):
        Words(request.arguments).finish(text.command(command))
    found = await games_meant(request)
    if len(found) > 1:
        raise which_game(
            request.person,
            found,
            lambda label, match: command_button(label, f"{command} #{match.id}"),
        )
    return found[0]


async def last_game(request: Request) -> Match:
    match = await request.read(
        lambda tx: (
            _pointed_at(request, tx) or tx.matches.last_played(request.person.id, request.place)
        )
    )
    if match is None:
        raise _nothing(_("You have not played here yet."))
    return match


def which_game(
    person: Person, matches: Sequence[Match], button: Callable[[Text, Match], Button]
) -> Refusal:
    listing, buttons = numbered(person, matches, button)
    return Refusal(lines(_("Which game?"), listing), *in_rows(buttons, 4))


def numbered(
    person: Person, matches: Sequence[Match], button: Callable[[Text, Match], Button]
) -> tuple[Text, list[Button]]:
    """A numbered list, with a button for each. A name could be too long for a button's label."""
    listing = [join(". ", (n, summary(match, person))) for n, match in enumerate(matches, 1)]
    buttons = [button(_("Game {number}", number=n), match) for n, match in enumerate(matches, 1)]
    return lines(*listing), buttons


def summary(match: Match, person: Person) -> Text:
    sides = match.sides_of(person.id)
    side, score = sides[0], match.game.final_score
    parts = [kind_of(match).title or full_name(match, side.other)]
    if score.length:
        parts.append(join(" ", (length_name(score.length), f"({score_line(score, side)})")))
    if set(sides) & set(awaited(match)):
        parts.append(_("<b>your turn</b>"))
    return join(" · ", parts)


def _pointed_at(request: Request, tx: Transaction) -> Match | None:
    event = request.event
    if chosen := _CHOSEN.fullmatch(request.arguments):
        match = existing(tx, int(chosen[1]))
        own_side(match, request.person)
        return match
    if isinstance(event, Command) and event.replied_to:
        view = tx.views.of_message(request.place, event.replied_to)
        return tx.matches.get(view.match_id) if view else None
    return None


def _nothing(reason: Text) -> Refusal:
    play = command_button(_("Play the computer"), "play", Tone.PRIMARY)
    return Refusal(reason, [play, command_button(_("My games"), "games")])
