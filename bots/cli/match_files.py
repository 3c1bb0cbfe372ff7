"""`barpoint check` and `barpoint review`: match files, alone or in folders and zips."""

import sys
from collections.abc import Iterator, Sequence
from functools import partial
from pathlib import Path

from bots.cli.printing import describe, outcome, refuse, show
from engine.errors import BadMatchFile
from engine.matfile import MAX_FILE_BYTES, read_match
from engine.matfile.archive import (
    MAX_UNPACKED_BYTES,
    Packed,
    files_in,
    is_clutter,
    is_zip,
    require_files,
)
from engine.matfile.identity import match_digest

_SUFFIXES = (".mat", ".txt", ".sgf", ".xg", ".xgp", ".zip")


def check(paths: Sequence[str]) -> int:
    status = 0
    for name, read in _files(paths):
        try:
            match = read_match(read())
        except BadMatchFile as error:
            show(f"{name}\t{error}")
            status |= _is_meant(name, paths)
            continue
        show(f"{name}\t{describe(match.fault) if match.fault else 'legal'}")
        status |= match.fault is not None
        for game in match.games:
            if game.is_disputed:
                print(f"{name}: game {game.number}: {outcome(game, match)}", file=sys.stderr)
    return status


def review(paths: Sequence[str]) -> int:
    # The evaluator takes a moment to load, and `check` has no need of it.
    from bots.cli.match_review import Totals, match_review, position_review

    status, totals = 0, Totals()
    seen: dict[bytes, str] = {}
    for name, read in _files(paths):
        try:
            match = read_match(read())
        except BadMatchFile as error:
            status |= refuse(f"{name}: {error}") & _is_meant(name, paths)
            continue
        if not match.record.games:
            status = refuse(f"{name}: That match is already over.")
            continue
        if not match.position:
            if (digest := match_digest(match)) in seen:
                print(f"{name}: the same match as {seen[digest]}, counted once", file=sys.stderr)
                continue
            seen[digest] = name
        if list(paths) != [name]:
            show(f"== {name}")
        lines = position_review(match.position) if match.position else match_review(match, totals)
        for line in lines:
            show(line)
        if list(paths) != [name]:
            show("")
        if match.fault:
            status = refuse(f"{name}: {describe(match.fault)}")
    if totals.players and (len(paths) > 1 or paths[0] not in seen.values()):
        show(*totals.lines())
    return status


def read_file(path: str | Path) -> bytes:
    """No more of it than it takes to know that it is too large."""
    try:
        with Path(path).open("rb") as file:
            data = file.read(MAX_FILE_BYTES + 1)
            return data + file.read(MAX_UNPACKED_BYTES) if is_zip(data) else data
    except OSError as error:
        raise BadMatchFile("The file cannot be read: {reason}.", reason=error.strerror) from None


def _files(paths: Sequence[str]) -> Iterator[Packed]:
    for given in paths:
        found = (
            sorted(filter(_is_visible_file, Path(given).rglob("*"))) if Path(given).is_dir() else []
        )
        for name in found or [Path(given)]:
            yield from _unpacked(str(name) if found else given)


def _unpacked(name: str) -> Iterator[Packed]:
    try:
        data = read_file(name)
        if is_zip(data):
            require_files(data)
            yield from (Packed(f"{name}/{inner}", read) for inner, read in files_in(data))
        else:
            yield Packed(name, lambda: data)
    except BadMatchFile as error:
        yield Packed(name, partial(_raise, error))


def _raise(error: BadMatchFile) -> bytes:
    raise error


def _is_visible_file(path: Path) -> bool:
    return path.is_file() and not (is_clutter(str(path)) or path.name.startswith("."))


def _is_meant(name: str, paths: Sequence[str]) -> bool:
    """A picture or a note among the matches of a folder is mentioned, but is no failure."""
    return name in paths or name.lower().endswith(_SUFFIXES)
