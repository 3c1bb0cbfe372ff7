"""Which game a command means."""

import re
from collections.abc import Callable, Sequence

from bots.core.buttons import MY_GAMES, PLAY_COMPUTER, command_button
from bots.core.chat.arguments import Words
from bots.core.chat.request import Request, existing
from bots.core.match.kinds import kind_of
from bots.core.match.seats import own_side
from bots.core.match.turns import awaited_of
from bots.core.match.vocabulary import full_name, length_name, score_line
from bots.core.ports import Command
from bots.core.refusals import Refusal
from bots.core.screens import Button, in_rows
from bots.core.wording import text
from bots.core.wording.text import Text, _, join, lines
from storage.database import Transaction
from storage.model.match import Match
from storage.model.person import Person

CHOSEN = "#[0-9]{1,18}"


async def games_meant(request: Request) -> list[Match]:
    """The game that was chosen or replied to, else the sender's unfinished ones in this chat."""

    def find(tx: Transaction) -> list[Match]:
        pointed = pointed_at(request, request.arguments, tx)
        return [pointed] if pointed else tx.matches.unfinished(request.person.id, request.place)

    found = await request.read(find)
    if not found:
        raise _nothing(_("You have no game going here."))
    # The course can be left open for good, so it is meant only if it was played last.
    return [found[0], *(match for match in found[1:] if not match.lesson)]


async def running_game(request: Request, command: str) -> Match:
    if not re.fullmatch(CHOSEN, request.arguments):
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
    def find(tx: Transaction) -> Match | None:
        pointed = pointed_at(request, request.arguments, tx)
        return pointed or tx.matches.last_played(request.person.id, request.place)

    if (match := await request.read(find)) is None:
        raise _nothing(_("You have not played here yet."))
    return match


def which_game(
    person: Person, matches: Sequence[Match], button: Callable[[Text, Match], Button]
) -> Refusal:
    """A numbered list, with a button for each. A name could be too long for a button's label."""
    listing = [join(". ", (n, summary(match, person))) for n, match in enumerate(matches, 1)]
    buttons = [button(_("Game {number}", number=n), match) for n, match in enumerate(matches, 1)]
    return Refusal(lines(_("Which game?"), *listing), *in_rows(buttons, 4))


def summary(match: Match, person: Person) -> Text:
    side, score = match.sides_of(person.id)[0], match.game.final_score
    parts = [kind_of(match).title or full_name(match, side.other)]
    if score.length:
        parts.append(join(" ", (length_name(score.length), f"({score_line(score, side)})")))
    if awaited_of(match, person.id):
        parts.append(_("<b>your turn</b>"))
    return join(" · ", parts)


def pointed_at(request: Request, chosen: str, tx: Transaction) -> Match | None:
    """The match that a button has `chosen`, as `#123`, or whose board the command replies to."""
    event = request.event
    if re.fullmatch(CHOSEN, chosen):
        match = existing(tx, int(chosen[1:]))
        own_side(match, request.person)
        return match
    if isinstance(event, Command) and event.replied_to:
        view = tx.views.of_message(request.place, event.replied_to)
        return tx.matches.get(view.match_id) if view else None
    return None


def _nothing(reason: Text) -> Refusal:
    return Refusal(reason, [PLAY_COMPUTER, MY_GAMES])
