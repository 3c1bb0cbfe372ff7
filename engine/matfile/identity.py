"""Recognises a game or a match that was seen before, in whatever format and from either side."""

import hashlib
from collections.abc import Iterable

from engine.actions import Move, SetBoard
from engine.game import GameRecord
from engine.matfile.replayed import MatchFile

# Different games can open alike, but not for this many plays.
_PLAYS_TO_TELL = 10


def game_digest(record: GameRecord) -> bytes | None:
    """None for a game that is too short to be told from another."""
    boards = _boards(record)
    return _digest(boards) if len(boards) >= _PLAYS_TO_TELL else None


def match_digest(file: MatchFile) -> bytes:
    """Formats differ in names, rules and how a game ends, so those count only in a short match."""
    record = file.record
    parts = [board for game in record.games for board in _boards(game)]
    if len(parts) < _PLAYS_TO_TELL:
        sides = zip(
            (record.white.casefold(), record.black.casefold()), file.final_score, strict=True
        )
        jacoby = any(game.start.rules.jacoby for game in record.games)
        parts.append(ascii((sorted(sides), record.length, jacoby)).encode())
    return _digest(parts)


def _boards(record: GameRecord) -> list[bytes]:
    return [
        bytes(count for counts in after.position_of(action.side) for count in counts)
        for _before, action, after in record.replay()
        if isinstance(action, Move | SetBoard)
    ]


def _digest(parts: Iterable[bytes]) -> bytes:
    return hashlib.blake2s(b"".join(parts), digest_size=16).digest()
