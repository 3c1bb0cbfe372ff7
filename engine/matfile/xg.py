"""Takes apart eXtreme Gammon's own format: an archive that holds a run of fixed-size records.

The offsets follow the Pascal declarations that its makers publish. The analysis is left unread.
"""

import struct
import zlib
from collections.abc import Iterator
from datetime import date, timedelta
from typing import NamedTuple

from engine.matfile.text import decoded
from engine.matfile.written import (
    Entry,
    Kind,
    WrittenGame,
    WrittenMatch,
    damaged,
    numbered,
    rolled,
    set_up,
    signed_board,
    tidy_name,
    too_long,
    worded,
)
from engine.position import OFF, Position, Side
from engine.variants import OPENINGS

_MAGIC = b"RGMH"
_RECORD_BYTES = 2560
# A turn takes two records, so this is 8,000 turns: six times a long match to 25.
_MAX_INFLATED = 16_000 * _RECORD_BYTES
_MAX_INDEX = 64 * 1024

# Checksum, sizes of the index and of the files, and whether the index is compressed.
_TRAILER = struct.Struct("<I8xIIB15x")
# Name, compressed size, offset, and whether the file is stored as it is.
_INDEX_ENTRY = struct.Struct("<256p260xII4x?3x")
# Names, length, variation, Crawford, Jacoby, beavers, date, version, the names again in UTF-16.
_MATCH = struct.Struct("<9x41p41pxII???25xd416xI324x258s258s")
# Scores, whether it is the Crawford game, the board.
_GAME = struct.Struct("<12xII?26s")
# Side, its double, then the answers to the double, a beaver and a raccoon.
_CUBE = struct.Struct("<12x5i")
# The board after it, as the mover sees it; side, four pairs of points, the dice.
_MOVE = struct.Struct("<35x26s3xi8i2i")
# The cube and the first player's board before either, and whether they were edited there.
_BEFORE_CUBE = struct.Struct("<32xi26s234x?")
_BEFORE_MOVE = struct.Struct("<9x26s73xi2416x?")
# Winner, points.
_RESULT = struct.Struct("<24xiI")

_TYPE_AT = 8
_IS_MATCH, _IS_GAME, _IS_CUBE, _IS_MOVE, _IS_RESULT = range(5)
_IS_MISSING = 7  # Plays that the transcriber could not make out.
_DAY_ZERO, _LAST_DAY = date(1899, 12, 30), 73_000  # Dates are counted in days, here up to 2099.
_FIRST_WITH_UNICODE = 24
_UNLIMITED = 99999
_VARIATIONS = {0: "backgammon", 1: "nackgammon"}
_ANSWERS = {0: Kind.PASS, 1: Kind.TAKE, 2: Kind.BEAVER}


class _Before(NamedTuple):
    side: Side
    board: Position | None
    doublings: int
    edited: bool


def is_xg(data: bytes) -> bool:
    return data.startswith(_MAGIC)


def take_apart_xg(data: bytes) -> WrittenMatch:
    try:
        content = memoryview(_match_in_archive(data))
    except (struct.error, zlib.error):
        raise damaged(".xg") from None
    ends = range(_RECORD_BYTES, len(content) + 1, _RECORD_BYTES)
    records = [content[end - _RECORD_BYTES : end] for end in ends]
    starts = [at for at, record in enumerate(records) if record[_TYPE_AT] == _IS_GAME]
    if not starts or records[0][_TYPE_AT] != _IS_MATCH:
        raise damaged(".xg")
    header = _MATCH.unpack_from(records[0])
    length, variation, crawford, jacoby, beavers, days, version = header[2:-2]
    is_recent = version >= _FIRST_WITH_UNICODE
    names = [
        # A match from an older version or from an import may have only the first kind of name.
        (wide.decode("utf-16-le", "replace").partition("\0")[0] if is_recent else "")
        or decoded(old)
        for old, wide in zip(header[:2], header[-2:], strict=True)
    ]
    tags = {"variation": _VARIATIONS.get(variation, "another")}
    switches = {"crawford": crawford, "jacoby": jacoby}
    tags |= {rule: "on" if is_on else "off" for rule, is_on in switches.items()}
    tags |= {"beaver": "on"} if beavers else {}
    games = (
        _game(number, names, records[start:end], may_be_edited=is_recent)
        for number, (start, end) in enumerate(zip(starts, [*starts[1:], None], strict=True), 1)
    )
    day = _DAY_ZERO + timedelta(int(days)) if 1 < days < _LAST_DAY else None
    return WrittenMatch(0 if length == _UNLIMITED else length, tags, tuple(games), day)


def _match_in_archive(data: bytes) -> bytes:
    """The archive ends the file: its files, then their index, then a trailer."""
    checksum, index_size, files_size, compressed = _TRAILER.unpack(data[-_TRAILER.size :])
    archive = data[-_TRAILER.size - index_size - files_size : -_TRAILER.size]
    if zlib.crc32(archive) != checksum:
        raise damaged(".xg")
    index = _inflate(archive[files_size:], _MAX_INDEX) if compressed else archive[files_size:]
    for name, size, start, stored in _INDEX_ENTRY.iter_unpack(index):
        if name == b"temp.xg":
            packed = archive[start : start + size]
            return packed if stored else _inflate(packed, _MAX_INFLATED)
    raise damaged(".xg")


def _inflate(packed: bytes, limit: int) -> bytes:
    inflater = zlib.decompressobj()
    content = inflater.decompress(packed, limit)
    if not inflater.eof:
        raise too_long() if len(content) == limit else damaged(".xg")
    return content


def _game(
    number: int, names: list[str], records: list[memoryview], *, may_be_edited: bool
) -> WrittenGame:
    left, right, crawford, cells = _GAME.unpack_from(records[0])
    turns = [record for record in records if record[_TYPE_AT] in (_IS_CUBE, _IS_MOVE)]
    entries: list[Entry] = []
    for record in records:
        if may_be_edited and entries and (before := _before(record)) and before.edited:
            entries.append(set_up(before.side, before.board, before.doublings))
        entries += _entries(record)
    first = _before(turns[0]) if turns else None
    # A game's own board is often blank, and a saved position may stand only in its first turn.
    boards = (_board(cells), first and first.board)
    white = next((board for board in boards if board and board not in OPENINGS), None)
    doublings = first.doublings if first else 0
    opens_with_double = bool(entries) and entries[0].text[0] == entries[0].text[1]
    if white or doublings or opens_with_double:
        entries.insert(0, set_up(first.side if first and not entries else None, white, doublings))
    if not (crawford or number == 1 or any(entry.kind is Kind.DOUBLE for entry in entries)):
        crawford = None  # The flag may be blank too, so the games before this one are asked.
    named = tidy_name(names[0]), tidy_name(names[1])
    return WrittenGame(number, named, (left, right), tuple(numbered(entries)), crawford)


def _board(cells: bytes) -> Position | None:
    """None where the file leaves it blank."""
    return signed_board(memoryview(cells).cast("b")) if any(cells) else None


def _before(record: memoryview) -> _Before | None:
    if record[_TYPE_AT] == _IS_CUBE:
        player, (cube, cells, edited) = (
            _CUBE.unpack_from(record)[0],
            _BEFORE_CUBE.unpack_from(record),
        )
    elif record[_TYPE_AT] == _IS_MOVE:
        player, (cells, cube, edited) = (
            _MOVE.unpack_from(record)[1],
            _BEFORE_MOVE.unpack_from(record),
        )
    else:
        return None
    # The file's sign for the cube's owner is the opposite of an entry's.
    return _Before(_side(player), _board(cells), -cube, edited)


def _entries(record: memoryview) -> Iterator[Entry]:
    kind = record[_TYPE_AT]
    if kind == _IS_CUBE:
        player, doubled, *answers = _CUBE.unpack_from(record)
        if doubled == 1:
            yield from _double(_side(player), answers)
    elif kind == _IS_MOVE:
        after, player, *points, first, second = _MOVE.unpack_from(record)
        if first or second:
            dice = (min(abs(die), 9) for die in (first, second))
            yield rolled(_side(player), dice, _hops(points))._replace(board=_board(after))
    elif kind == _IS_MISSING:
        yield worded(None, Kind.MISSING)
    elif kind == _IS_RESULT:
        winner, won = _RESULT.unpack_from(record)
        if winner:
            yield worded(_side(winner), Kind.WIN, f"Wins {won}")


def _side(player: int) -> Side:
    return Side.WHITE if player > 0 else Side.BLACK


def _double(side: Side, answers: list[int]) -> Iterator[Entry]:
    yield worded(side, Kind.DOUBLE)
    for answer in answers:
        side, kind = side.other, _ANSWERS.get(answer)
        if kind:
            yield worded(side, kind)
        if kind is not Kind.BEAVER:
            return


def _hops(points: list[int]) -> Iterator[tuple[int, int]]:
    """Points count from 0, and a negative source ends the list."""
    for source, target in zip(points[::2], points[1::2], strict=True):
        if source < 0:
            return
        if source != target:
            yield source + 1, max(target + 1, OFF)
