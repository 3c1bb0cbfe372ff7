"""/settings, and the board's switch between keyboards."""

from dataclasses import replace
from functools import partial
from typing import Any

from bots.core.buttons import Fields, close_button, data, page_button
from bots.core.chat.arguments import Words, usual_length
from bots.core.chat.request import Request, Toast
from bots.core.chat.router import Menu, Option, Router
from bots.core.match.drafts import put_back
from bots.core.match.newcomers import in_force
from bots.core.match.seats import own_side
from bots.core.match.vocabulary import VARIANTS
from bots.core.play.presses import adopt_pressed_board
from bots.core.ports import Tone
from bots.core.refusals import Refusal
from bots.core.screens import Button, Row, Screen, in_rows
from bots.core.settings.options import GROUPS, SETTINGS, Setting, Value, read_name
from bots.core.wording.text import Text, _, bold, command, join, lines
from engine.variants import Rules
from storage.database import Transaction
from storage.model.match import Match
from storage.model.person import Keyboard, Person, Preferences

router = Router()

_NAME = Option("name", _("Which setting"), choices=tuple(SETTINGS))
_VALUE = Option("value", _("Its new value, such as on or off"))


@router.command(
    "settings", _("Keyboard, cube, theme, language and more"), _NAME, _VALUE, menu=Menu.PRIVATE
)
async def settings(request: Request) -> None:
    words = Words(request.arguments)
    name = read_name(words)
    if setting := SETTINGS.get(name):
        value = words.choice(setting.by_word)
        if words:
            known = setting.accepted
            raise Refusal(_("“{name}” can be set to: {values}.", name=name, values=known))
        if value:
            request.person = await request.write(
                lambda tx: _change(request, tx, setting.attribute, value.stored)
            )
    words.finish(command("settings", "confirm off"))
    request.show(await request.read(partial(_page, request, name)))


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
        chosen = person.preferences.chosen | {field}
        person = person.with_preferences(**{field: value}, chosen=chosen)
        return person.with_progress(keyboard_chosen=True) if field == "keyboard" else person

    person = tx.people.change(request.person.id, changed) or request.person
    for match in tx.matches.unfinished(person.id):
        on_roll = match.game.on_roll in match.sides_of(person.id)
        request.services.writer.save(tx, match, put_back(match) if on_roll else match)
    return person


def _page(request: Request, name: str, tx: Transaction) -> Screen:
    """The groups, one group's settings, or one setting with its explanation."""
    person, preferences = request.person, _shown(request, tx)
    if setting := SETTINGS.get(name):
        text = lines(bold(_entry(name, preferences)), setting.meaning)
        rows = value_buttons(setting, setting.chosen(preferences), f"settings {name}", person)
        group = next((group for group, (_title, names) in GROUPS.items() if name in names), "")
        back = [page_button(_("Back"), f"settings {group}".strip(), person)]
    elif name:
        title, names = GROUPS[name]
        text = bold(title)
        rows = [
            [page_button(_entry(each, preferences), f"settings {each}", person)] for each in names
        ]
        back = [page_button(_("Back"), "settings", person)]
    else:
        summaries = (
            lines(bold(title), join(" · ", (_entry(each, preferences) for each in names)))
            for title, names in GROUPS.values()
        )
        text = lines(*summaries)
        groups = [page_button(GROUPS[each][0], f"settings {each}", person) for each in GROUPS]
        language = join(" ", ("🌐", _entry("language", preferences)))
        rows, back = [*in_rows(groups, 2), [page_button(language, "settings language", person)]], []
    return Screen(text, [*rows, [*back, _way_out(request, tx)]])


def _shown(request: Request, tx: Transaction) -> Preferences:
    """What the next game would have, which is not always what is stored."""
    preferences = in_force(tx, request.person, in_private=request.place.one_reader)
    return replace(preferences, length=usual_length(preferences, preferences.variant))


def _entry(name: str, preferences: Preferences) -> Text:
    setting = SETTINGS[name]
    if name == "cube" and not Rules(preferences.variant).has_cube:
        return join(
            ": ", (setting.title, _("none in {rules}", rules=VARIANTS[preferences.variant]))
        )
    return join(": ", (setting.title, setting.chosen(preferences).label))


def _way_out(request: Request, tx: Transaction) -> Button:
    if games := tx.matches.unfinished(request.person.id, request.place):
        return Button(_("Back to the game"), data("resume", games[0].id), tone=Tone.PRIMARY)
    return close_button(request.person)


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
