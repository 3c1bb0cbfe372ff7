"""A button's data: a verb and its fields, joined by colons.

Buttons stay in chats for ever, so a verb keeps its meaning and its fields.
"""

import re
from collections import deque
from enum import Enum
from typing import TypeVar

from bots.core.ports import Tone
from bots.core.refusals import OldButton
from bots.core.screens import Button
from bots.core.wording.text import Part, _
from engine.position import Play, Step
from storage.model.person import Person

Choice = TypeVar("Choice", bound=Enum)

MAX_DATA = 64


def data(verb: str, *fields: object) -> str:
    return ":".join(map(str, (verb, *fields)))


def steps_field(steps: Play) -> str:
    return ",".join(f"{step.source}/{step.target}" for step in steps)


def command_button(label: Part, command: str, tone: Tone = Tone.PLAIN) -> Button:
    """Does what typing the command does, for whoever presses it."""
    return Button(label, data("do", command), tone=tone)


def page_button(label: Part, command: str, owner: Person | None = None) -> Button:
    """Runs a command whose answer replaces this message; with an owner, for them alone."""
    return Button(label, data("my", owner.id, command) if owner else data("go", command))


def paging(back: Button, has_back: bool, on: Button, has_on: bool) -> list[Button]:
    """Both places are kept at the first and last page, so that no other button slides into them."""
    ways = enumerate(((back, has_back), (on, has_on)))
    row = [
        button if leads_on else Button("·", data("end", way)) for way, (button, leads_on) in ways
    ]
    return row if has_back or has_on else []


def close_button(owner: Person, label: Part | None = None, tone: Tone = Tone.PLAIN) -> Button:
    """Removes the menu that it is under."""
    return Button(label or _("Close"), data("close", owner.id), tone=tone)


PLAY_COMPUTER = command_button(_("Play the computer"), "play", Tone.PRIMARY)
MY_GAMES = command_button(_("My games"), "games")


class Fields:
    """Reads fields in order. Data that we never wrote counts as an old button."""

    def __init__(self, text: str) -> None:
        self._fields = deque(text.split(":"))

    @property
    def more(self) -> bool:
        """For a field that was added to a verb, which older buttons lack."""
        return bool(self._fields)

    def text(self) -> str:
        field = self._fields.popleft() if self._fields else ""
        if not field:
            raise OldButton
        return field

    def number(self, below: int = 2**31) -> int:
        field = self.text()
        if not re.fullmatch("[0-9]{1,18}", field) or int(field) >= below:
            raise OldButton
        return int(field)

    def id(self) -> int:
        return self.number(below=2**63)

    def choice(self, choices: type[Choice]) -> Choice:
        field = self.text()
        for choice in choices:
            if str(choice.value) == field:
                return choice
        raise OldButton

    def steps(self) -> Play:
        found = [re.fullmatch("([0-9]{1,2})/([0-9]{1,2})", step) for step in self.text().split(",")]
        steps = tuple(Step(int(step[1]), int(step[2])) for step in found if step)
        if len(steps) != len(found):
            raise OldButton
        return steps
