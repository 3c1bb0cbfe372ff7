"""/help: the few commands that most people need, the rest, and the usual questions."""

import re

from bots.core.buttons import command_button, page_button
from bots.core.chat.arguments import Words
from bots.core.chat.keywords import spoken
from bots.core.chat.request import Request
from bots.core.chat.router import Menu, Option, Router
from bots.core.learning.glossary import TERMS, term_in, term_screen
from bots.core.ports import CommandInfo, OptionInfo
from bots.core.screens import Screen, in_rows
from bots.core.wording.text import Text, _, bold, command, join, lines, paragraphs

router = Router()


def _section(title: Text, names: str) -> Text:
    return join(": ", (bold(title), join(", ", map(command, names.split()))))


_COMMANDS = paragraphs(
    _(
        "<b>Play</b>\n"
        "{/play} – the computer; try hard 5, or tavla\n"
        "{/daily} – today’s game, with shared dice\n"
        "{/find} – anyone who wants a game\n"
        "{/invite}, {/join} – a friend, by a link\n"
        "{/hotseat} – two on one device\n"
        "{/challenge}, {/tournament}, {/watch} – in a group"
    ),
    lines(
        _section(_("In a game"), "board games move touch hint resign"),
        _section(_("Learn"), "learn rules tips review puzzle quiz analyze practice"),
        _section(_("Your games"), "stats history top dice replay export position"),
        _section(_("Settings"), "settings admin forget"),
    ),
    _("For more about a command, send {example}", example=command("help", "move")),
)


def _questions(*pairs: tuple[Text, Text]) -> Text:
    return paragraphs(*(lines(bold(question), answer) for question, answer in pairs))


_PLAYING = _questions(
    (
        _("Why did my turn pass?"),
        _(
            "Your roll was blocked, or had only one play, which was made for you. The words under "
            "the board say which."
        ),
    ),
    (
        _("Can I undo?"),
        _("Yes, press by press, until you press Done. A roll or a double is final."),
    ),
    (
        _("Can I split a roll?"),
        _("Yes. Each die can move a different checker, or one checker can use both."),
    ),
    (
        _("Can I skip Done?"),
        _("Turn off “Confirm” in {/settings}, and your turn ends when the dice are used."),
    ),
)
_ABOUT = _questions(
    (
        _("Are the dice fair?"),
        _(
            "Every roll is fixed before the game by a secret seed, which the computer never sees. "
            "{/dice} shows its hash now and the seed afterwards, so that anyone can check every "
            "roll."
        ),
    ),
    (
        _("How strong is the computer?"),
        _(
            "Easy plays like a beginner, Medium like a club player, Hard like a strong tournament "
            "player, and Expert at world class. None of them gets better dice than you."
        ),
    ),
    (
        _("Can two play on one phone?"),
        _("Yes: send {/hotseat}, and hand it back and forth."),
    ),
    (
        _("Do I need an account?"),
        _("No. I keep your name, settings and games, and {/forget} deletes them."),
    ),
)
# Buttons that were sent long ago open a page by its number, so new pages go at the end.
_TITLES = (_("All commands"), _("Playing"), _("About"), _("Glossary"))
_EXAMPLES = {
    "play": "hard 5",
    "hotseat": "5 tavla",
    "challenge": "@name 5 slow",
    "invite": "5 fast",
    "find": "3 live",
    "tournament": "swiss 3",
    "move": "13/7 8/7",
    "rules": "cube",
    "learn": "hitting",
    "settings": "confirm off",
}
_TOPIC = Option("command", _("A command or a word to explain, such as move or blot"))


@router.command("help", _("Commands, and answers to common questions"), _TOPIC, menu=Menu.BOTH)
async def help_(request: Request) -> None:
    words, commands = Words(request.arguments), request.services.commands(request.person.language)
    named = words.choice({slash + each.name: each for each in commands for slash in ("", "/")})
    titles = {word: number for number, title in enumerate(_TITLES, 1) for word in spoken(title)}
    number = None if named else words.number() or words.choice(titles | {"all": 1})
    if (words or not (named or number)) and (term := term_in(request.arguments)):
        request.show(term_screen(term))
        return
    words.finish(command("help", "move"))
    if named:
        text = _explained(named)
    elif number:
        pages = _COMMANDS, _PLAYING, _ABOUT, _glossary(request)
        text = pages[min(max(number, 1), len(pages)) - 1]
    else:
        text = _essentials(request)
    tabs = [page_button(title, f"help {number}") for number, title in enumerate(_TITLES, 1)]
    books = [
        command_button(_("Learn"), "learn"),
        command_button(_("Rules"), "rules"),
        command_button(_("Tips"), "tips"),
    ]
    request.show(Screen(text, [*in_rows(tabs, 2), books]))


def _essentials(request: Request) -> Text:
    if request.place.one_reader:
        people = _("{/invite} – play a friend")
    else:
        people = _("{/challenge} – play someone here")
    return lines(
        _("{/play} – play the computer; try hard 5"),
        people,
        _("{/daily} – today’s game, with shared dice"),
        _("{/learn} – learn by playing"),
        _("{/settings} – level, board and language"),
    )


def _glossary(request: Request) -> Text:
    names = (re.split("[,،]", term.words.drawn(request.own_audience))[0] for term in TERMS)
    return paragraphs(
        join(" · ", sorted(names, key=str.casefold)),
        _("For what a word means, send {example}", example=command("help", "blot")),
    )


def _explained(info: CommandInfo) -> Text:
    example = _EXAMPLES.get(info.name)
    return lines(
        join(" – ", (command(info.name), bold(info.description))),
        *map(_option_line, info.options),
        _("For example: {example}", example=command(info.name, example)) if example else None,
    )


def _option_line(option: OptionInfo) -> Text:
    choices = ", ".join(option.choices) or None
    return join(" ", ("•", join(": ", (option.description, choices))))
