"""Which mistakes in the settings stop a command, and which are only warned of."""

import sys

from bots.cli.mistakes import Mistake, find_mistakes
from bots.cli.settings import (
    PLATFORM_TOKENS,
    BadSetting,
    Settings,
    default_database_file,
    read_settings,
)

_NO_TOKEN = "Set TELEGRAM_TOKEN or DISCORD_TOKEN, or play without one with `barpoint local`."


def is_local(settings: Settings, command: str | None) -> bool:
    return command == "local" or not (command or settings.has_token)


def checked_settings(command: str | None) -> Settings:
    settings = read_settings()
    mistakes = find_mistakes(settings)
    if command == "run" and not settings.has_token:
        about_tokens = (each.sentence for each in mistakes if each.variable in PLATFORM_TOKENS)
        raise BadSetting(next(about_tokens, _NO_TOKEN))
    if not is_local(settings, command):
        for mistake in filter(_would_start_the_wrong_database, mistakes):
            raise BadSetting(mistake.sentence)
    # The other mistakes only warn, because the variable may belong to another program.
    for sentence in dict.fromkeys(mistake.sentence for mistake in mistakes):
        print(sentence, file=sys.stderr)
    return settings


def _would_start_the_wrong_database(mistake: Mistake) -> bool:
    return mistake.variable == "DATABASE_URL" and not default_database_file().exists()
