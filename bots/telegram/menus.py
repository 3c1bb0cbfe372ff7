"""The command menus, for private chats and for groups in each language, and the menu button."""

import asyncio
import logging
from collections.abc import Awaitable, Callable, Iterator
from functools import partial

from telegram import (
    Bot,
    BotCommand,
    BotCommandScope,
    BotCommandScopeAllGroupChats,
    BotCommandScopeAllPrivateChats,
    MenuButtonCommands,
    MenuButtonWebApp,
    WebAppInfo,
)

from bots.core.ports import Core, DeliveryError, SlowDown, TryAgain
from bots.telegram.errors import translated
from bots.telegram.mini_apps import can_open

log = logging.getLogger(__name__)

PAUSES = (1, 10, 60, 600)
_HOME = "/touch/"
_BUTTON_LABEL = "🎲 Barpoint"  # Telegram takes one label for all languages.

Menu = tuple[list[BotCommand], BotCommandScope, str | None]


async def register_menus(bot: Bot, core: Core, public_url: str) -> None:
    for menu in _menus(core):
        await _register(partial(bot.set_my_commands, *menu))
    await _register(partial(_set_menu_button, bot, public_url))


async def _set_menu_button(bot: Bot, public_url: str) -> None:
    """The button beside the text box opens the touch board, unless the operator gave it a page."""
    button = await bot.get_chat_menu_button()
    current = button.web_app.url if isinstance(button, MenuButtonWebApp) else ""
    wanted = public_url + _HOME if can_open(public_url) else ""
    if current != wanted and (not current or current.endswith(_HOME)):
        home = MenuButtonWebApp(_BUTTON_LABEL, WebAppInfo(wanted))
        await bot.set_chat_menu_button(menu_button=home if wanted else MenuButtonCommands())


def _menus(core: Core) -> Iterator[Menu]:
    for language in core.languages:
        # The first language is also for everyone whose own we lack.
        code = None if language == core.languages[0] else language
        commands = core.commands(language)
        private = [BotCommand(c.name, c.description) for c in commands if c.in_private_menu]
        group = [BotCommand(c.name, c.description) for c in commands if c.in_group_menu]
        yield private, BotCommandScopeAllPrivateChats(), code
        yield group, BotCommandScopeAllGroupChats(), code


async def _register(call: Callable[[], Awaitable[object]]) -> None:
    for pause in PAUSES:
        try:
            with translated():
                await call()
        except SlowDown as error:
            await asyncio.sleep(error.seconds)
        except TryAgain:
            await asyncio.sleep(pause)
        except DeliveryError:
            break
        else:
            return
    log.warning("A menu could not be registered; the commands can still be typed")
