"""How a feature declares its commands and buttons, and what it wants to hear of."""

from collections.abc import Awaitable, Callable, Iterable
from dataclasses import dataclass
from enum import Flag, auto
from functools import partial
from typing import TypeVar

from bots.core.buttons import Fields
from bots.core.chat.request import Request, Toast
from bots.core.chat.services import Services
from bots.core.ports import CommandInfo, OptionInfo, OptionKind
from bots.core.screens import Screen
from bots.core.wording.text import Audience, Text
from storage.database import Transaction
from storage.model.match import Match
from storage.queries.notices import Notice

T = TypeVar("T")

CommandHandler = Callable[[Request], Awaitable[Toast | None]]
ButtonHandler = Callable[[Request, Fields], Awaitable[Toast | None]]
ResultHandler = Callable[[Services, Transaction, Match, Match], None]
TextHandler = Callable[[Request, str], Awaitable[bool]]
Chore = Callable[[Services, Transaction], None]
ForgetHandler = Callable[[Request, Transaction], None]
CardDrawer = Callable[[Services, Transaction, Notice, Audience], Screen | None]
CardHandler = Callable[[Services, Transaction, Notice], None]


class Menu(Flag):
    """Which command menus list a command. The rest are in /help."""

    NONE = 0
    PRIVATE = auto()
    GROUP = auto()
    BOTH = PRIVATE | GROUP


@dataclass(frozen=True, slots=True)
class Option:
    name: str
    description: Text
    kind: OptionKind = OptionKind.TEXT
    required: bool = False
    choices: tuple[str, ...] = ()
    bounds: tuple[int, int] | None = None

    def info(self, audience: Audience) -> OptionInfo:
        description = self.description.plain(audience)
        return OptionInfo(
            self.name, description, self.kind, self.required, self.choices, self.bounds
        )


@dataclass(frozen=True, slots=True)
class ChatCommand:
    name: str
    description: Text
    options: tuple[Option, ...]
    menu: Menu
    handler: CommandHandler

    def info(self, audience: Audience) -> CommandInfo:
        return CommandInfo(
            self.name,
            self.description.plain(audience),
            tuple(option.info(audience) for option in self.options),
            in_private_menu=Menu.PRIVATE in self.menu,
            in_group_menu=Menu.GROUP in self.menu,
        )


@dataclass(frozen=True, slots=True)
class Topic:
    draw: CardDrawer
    shown: CardHandler | None
    lost: CardHandler | None


class Router:
    def __init__(self, parts: Iterable["Router"] = ()) -> None:
        self.commands: dict[str, ChatCommand] = {}
        self.buttons: dict[str, ButtonHandler] = {}
        self.harmless: set[str] = set()
        self.links: dict[str, CommandHandler] = {}
        self.topics: dict[str, Topic] = {}
        self.result_handlers: list[ResultHandler] = []
        self.save_handlers: list[ResultHandler] = []
        self.text_handlers: list[TextHandler] = []
        self.chores: list[Chore] = []
        self.forget_handlers: list[ForgetHandler] = []
        for part in parts:
            if taken := self.commands.keys() & part.commands | self.buttons.keys() & part.buttons:
                raise ValueError(f"Declared twice: {sorted(taken)}")
            self.commands |= part.commands
            self.buttons |= part.buttons
            self.harmless |= part.harmless
            self.links |= part.links
            self.topics |= part.topics
            self.result_handlers += part.result_handlers
            self.save_handlers += part.save_handlers
            self.text_handlers += part.text_handlers
            self.chores += part.chores
            self.forget_handlers += part.forget_handlers

    def command(
        self, name: str, description: Text, *options: Option, menu: Menu = Menu.NONE
    ) -> Callable[[CommandHandler], CommandHandler]:
        def declare(handler: CommandHandler) -> CommandHandler:
            self.commands[name] = ChatCommand(name, description, options, menu, handler)
            return handler

        return declare

    def button(
        self, verb: str, *, harmless: bool = False
    ) -> Callable[[ButtonHandler], ButtonHandler]:
        """A `harmless` one, such as turning a page, may be pressed sooner after it appears."""
        if harmless:
            self.harmless.add(verb)
        return partial(_entered, self.buttons, verb)

    def link(self, name: str) -> Callable[[CommandHandler], CommandHandler]:
        """For the `/start` payload `name-a-b`, which arrives with the arguments `a b`."""
        return partial(_entered, self.links, name)

    def live(
        self, topic: str, *, shown: CardHandler | None = None, lost: CardHandler | None = None
    ) -> Callable[[CardDrawer], CardDrawer]:
        """Declares the function that draws a topic's cards. It only reads, and None removes one.

        `shown` hears of each delivery, and `lost` of a chat that cannot be reached.
        """

        def declare(draw: CardDrawer) -> CardDrawer:
            self.topics[topic] = Topic(draw, shown, lost)
            return draw

        return declare

    def on_result(self, handler: ResultHandler) -> ResultHandler:
        """Hears the match before and after a game or the match ends, in that transaction."""
        self.result_handlers.append(handler)
        return handler

    def on_save(self, handler: ResultHandler) -> ResultHandler:
        """Hears the match before and after every save, in that transaction, so it must be quick."""
        self.save_handlers.append(handler)
        return handler

    def on_text(self, handler: TextHandler) -> TextHandler:
        """Gets the first look at a plain message or a typed move, and says if it has answered."""
        self.text_handlers.append(handler)
        return handler

    def chore(self, chore: Chore) -> Chore:
        """Runs every few seconds in every process, so it must claim its work by a write."""
        self.chores.append(chore)
        return chore

    def on_forget(self, handler: ForgetHandler) -> ForgetHandler:
        """Runs in /forget's transaction, before the person's games are given up."""
        self.forget_handlers.append(handler)
        return handler


def _entered(handlers: dict[str, T], name: str, handler: T) -> T:
    handlers[name] = handler
    return handler
