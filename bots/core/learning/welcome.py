"""/start: a first move in one press, and where links into a private chat arrive."""

from functools import partial

from bots.core.buttons import MY_GAMES, command_button
from bots.core.challenges.invitations import invite
from bots.core.chat.request import Request, Toast
from bots.core.chat.router import CommandHandler, Menu, Router
from bots.core.daily.game import daily
from bots.core.learning.course import learn
from bots.core.match.newcomers import easy_game
from bots.core.match.vocabulary import LEVELS
from bots.core.play.resuming import board
from bots.core.play.starting import hotseat, play
from bots.core.ports import Tone
from bots.core.screens import Screen
from bots.core.wording.text import _, join, paragraphs
from engine.levels import Level
from storage.database import Transaction

router = Router()

# Links stay in chats for ever, as buttons do. The payload is a name and its arguments, by hyphens.
_LINKED: dict[str, CommandHandler] = {
    "play": play,
    "hotseat": hotseat,
    "daily": daily,
    "learn": learn,
    "invite": invite,
    "game": board,
}


@router.command("start", _("Welcome, and a game in one press"), menu=Menu.PRIVATE)
async def start(request: Request) -> Toast | None:
    name, *arguments = request.arguments.split("-")
    if handler := _LINKED.get(name):
        request.arguments = ("#" if name == "game" else "") + " ".join(arguments)
        return await handler(request)
    request.whisper(await request.read(partial(_welcome, request)))
    return None


def _welcome(request: Request, tx: Transaction) -> Screen:
    person = request.person
    friend = command_button(
        _("Play a friend"), "invite" if request.place.one_reader else "challenge"
    )
    if not tx.results.has_played(person.id):
        text = paragraphs(
            _("🎲 <b>Barpoint</b>: backgammon, right here in the chat."),
            _(
                "New to the game? Press Learn, and play your way through the rules in ten "
                "minutes. Or pick a level and play the computer now. {/help} has the rest."
            ),
        )
        levels = [
            command_button(label, easy_game(person) if level is Level.EASY else f"play {level}")
            for level, label in LEVELS.items()
        ]
        return Screen(text, [[command_button(_("Learn"), "learn", Tone.PRIMARY)], levels, [friend]])
    level = LEVELS[person.preferences.level]
    computer = command_button(join(" · ", (_("Play the computer"), level)), "play", Tone.PRIMARY)
    puzzle = command_button(_("Puzzle"), "puzzle")
    waiting = MY_GAMES if tx.matches.unfinished(person.id) else puzzle
    rows = [
        [computer],
        [command_button(_("Daily Game"), "daily"), waiting],
        [friend, command_button(_("Find an opponent"), "find")],
        [command_button(_("Help"), "help")],
    ]
    return Screen(_("🎲 <b>Welcome back.</b> What shall we play?"), rows)
