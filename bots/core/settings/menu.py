"""/settings, and the board's switch between keyboards."""

from typing import Any

from bots.core.buttons import Fields, page_button
from bots.core.chat.arguments import Words
from bots.core.chat.request import Request, Toast
from bots.core.chat.router import Menu, Option, Router
from bots.core.match.drafts import put_back
from bots.core.match.seats import own_side
from bots.core.play.presses import adopt_pressed_board
from bots.core.ports import Traits
from bots.core.refusals import Refusal
from bots.core.screens import Button, Row, Screen, in_rows
from bots.core.settings.options import SETTINGS, Setting, Value
from bots.core.wording.text import _, bold, command, join, lines
from storage.database import Transaction
from storage.model.match import Match
from storage.model.person import Keyboard, Person

router = Router()

_NAME = Option("name", _("Which setting"), choices=tuple(SETTINGS))
_VALUE = Option("value", _("Its new value, such as on or off"))


@router.command(
    "settings", _("Keyboard, cube, theme, language and more"), _NAME, _VALUE, menu=Menu.PRIVATE
)
async def settings(request: Request) -> None:
    words = Words(request.arguments)
    name = words.choice({name: name for name in SETTINGS})
    if name is None:
        words.finish(command("settings", "confirm off"))
    else:
        setting = SETTINGS[name]
        value = words.choice(setting.by_word)
        if value is None and not words:
            request.show(_choices(request.person, name))
            return
        if value is None or words:
            known = setting.accepted
            raise Refusal(_("“{name}” can be set to: {values}.", name=name, values=known))
        request.person = await request.write(
            lambda tx: _change(request, tx, setting.attribute, value.stored)
        )
    request.show(_menu(request.person, request.platform.traits))


@router.button("keys")
async def switch_keyboard(request: Request, fields: Fields) -> Toast:
    match_id, keyboard = fields.id(), fields.choice(Keyboard)

    def work(tx: Transaction, match: Match) -> None:
        own_side(match, request.person)
        adopt_pressed_board(request, tx, match, redraw=match.finished)
        _change(request, tx, "keyboard", keyboard)

    await request.write_match(match_id, work)
    if keyboard is Keyboard.CLASSIC:
        return Toast(_("Classic keyboard: pick a checker, then its point."), routine=True)
    return Toast(_("Quick keyboard: a button for each move."), routine=True)


def _change(request: Request, tx: Transaction, field: str, value: Any) -> Person:
    def changed(person: Person) -> Person:
        chosen = person.progress.keyboard_chosen or field == "keyboard"
        return person.with_preferences(**{field: value}).with_progress(keyboard_chosen=chosen)

    person = tx.people.change(request.person.id, changed) or request.person
    for match in tx.matches.unfinished(person.id):
        on_roll = match.game.on_roll in match.sides_of(person.id)
        request.services.writer.save(tx, match, put_back(match) if on_roll else match)
    return person


def _menu(person: Person, traits: Traits) -> Screen:
    text = lines(
        bold(_("Settings")),
        *(join(": ", (bold(each.title), each.meaning)) for each in SETTINGS.values()),
    )
    entries = [_entry(person, *each) for each in SETTINGS.items()]
    return Screen(text, in_rows(entries, max(2, -(-len(entries) // traits.rows))))


def _entry(person: Person, name: str, setting: Setting) -> Button:
    """A setting with two values flips at once; any other opens its list."""
    chosen = setting.chosen(person.preferences)
    others = [value.word for value in setting.values if value is not chosen]
    target = f"settings {name} {others[0]}" if len(others) == 1 else f"settings {name}"
    return page_button(join(": ", (setting.title, chosen.label)), target, person)


def _choices(person: Person, name: str) -> Screen:
    setting = SETTINGS[name]
    buttons = value_buttons(setting, setting.chosen(person.preferences), f"settings {name}", person)
    text = join(": ", (bold(setting.title), setting.meaning))
    return Screen(text, [*buttons, [page_button(_("Back"), "settings", person)]])


def value_buttons(setting: Setting, chosen: Value, prefix: str, owner: Person | None) -> list[Row]:
    buttons = [
        page_button(
            join(" ", ("●" if value is chosen else "○", value.label)),
            f"{prefix} {value.word}",
            owner,
        )
        for value in setting.values
        if value.in_menu or value is chosen
    ]
    # Four rows, and one for Back, are all that Discord has.
    return in_rows(buttons, max(2, -(-len(buttons) // 4)))
