"""Finds settings that are misspelt or in the wrong file, and so were never read."""

import os
import re
from collections.abc import Iterator
from dataclasses import dataclass
from difflib import get_close_matches
from pathlib import Path

from bots.cli.settings import ENV_FILE, PLATFORM_TOKENS, SHAPES, Settings, read_env_text

# What Notepad, Finder and a hurried newcomer make of `.env`.
_MISNAMED_FILES = (".env.txt", "env.txt", "env", ".env.example")
_ASSIGNMENT = re.compile(
    r"""\s*(?P<shell>export\s+|setx?\s+"?|\$env:)?(?P<name>\w+)\s*[=:\s]\s*["']?(?P<value>[^\s"'#=]+)""",
    re.IGNORECASE,
)
_LIKENESS = 0.8


@dataclass(frozen=True, slots=True)
class Mistake:
    """`sentence` says what to change, and never quotes a value."""

    variable: str
    sentence: str


def find_mistakes(settings: Settings) -> list[Mistake]:
    """At most one for each variable."""
    unset = [name.upper() for name in Settings.model_fields if not settings.is_given(name)]
    found: dict[str, Mistake] = {}
    for mistake in (*_in_env_file(unset), *_in_misnamed_files(unset), *_in_environment(unset)):
        found.setdefault(mistake.variable, mistake)
    return list(found.values())


def _in_env_file(unset: list[str]) -> Iterator[Mistake]:
    for number, line in _assignments(ENV_FILE):
        name, shell = line["name"].upper(), (line["shell"] or "").strip(' "')
        if name in unset and name not in os.environ:
            without = f", without `{shell}`" if shell not in ("", "export") else ""
            yield Mistake(name, f"Line {number} of .env cannot be read: write {name}=…{without}.")
        elif meant := _near_miss(name, line["value"], unset) or _by_value(line, unset):
            yield _misspelt(line["name"], meant, "in .env")


def _in_misnamed_files(unset: list[str]) -> Iterator[Mistake]:
    for file in _MISNAMED_FILES:
        for _number, line in _assignments(Path(file)):
            if (name := line["name"].upper()) in unset:
                yield Mistake(name, f"Barpoint reads .env, not {file}: rename that file to .env.")


def _in_environment(unset: list[str]) -> Iterator[Mistake]:
    for name, value in os.environ.items():
        if meant := _near_miss(name.upper(), value, unset):
            yield _misspelt(name, meant, "in the environment")


def _assignments(file: Path) -> Iterator[tuple[int, re.Match[str]]]:
    try:
        lines = read_env_text(file).splitlines()
    except (OSError, UnicodeError):
        return
    for number, line in enumerate(lines, 1):
        if assignment := _ASSIGNMENT.match(line):
            yield number, assignment


def _near_miss(name: str, value: str, unset: list[str]) -> str | None:
    """The value must fit as well, or DATABASE_USER would be taken for DATABASE_URL."""
    if _is_ours(name) or not value:
        return None
    fitting = [meant for meant in unset if meant not in SHAPES or SHAPES[meant].search(value)]
    return next(iter(get_close_matches(name, fitting, 1, _LIKENESS)), None)


def _by_value(line: re.Match[str], unset: list[str]) -> str | None:
    """A token is known by its look, even under a name such as BOT_TOKEN."""
    tokens = (name for name in unset if name in PLATFORM_TOKENS and not _is_ours(line["name"]))
    return next((name for name in tokens if SHAPES[name].search(line["value"])), None)


def _is_ours(name: str) -> bool:
    return name.lower() in Settings.model_fields


def _misspelt(name: str, meant: str, where: str) -> Mistake:
    return Mistake(meant, f"{name} is set {where}, but Barpoint reads {meant}: rename it.")
