"""Walks the files of a zip without unpacking it, within limits that bound time and memory."""

import io
import zipfile
import zlib
from collections.abc import Callable, Iterator
from functools import partial
from typing import NamedTuple

from engine.errors import BadMatchFile
from engine.matfile.formats import require_size
from engine.matfile.written import damaged

MEGABYTE = 1024 * 1024
# Telegram hands a bot no larger file. It holds some 5,000 matches as .mat, or 200 as .xg.
MAX_ZIP_BYTES = 20 * MEGABYTE
MAX_UNPACKED_BYTES = 200 * MEGABYTE
MAX_FILES = 5000

_DIRECTORY_ENTRY = b"PK\x01\x02"
# Folders and the twin that macOS adds to each file have entries too.
_MAX_ENTRIES = 3 * MAX_FILES
# zipfile would inflate the other methods whole, however little of them is asked for.
_METHODS = (zipfile.ZIP_STORED, zipfile.ZIP_DEFLATED)
_ENCRYPTED = 0x1
_CLUTTER = ("__macosx", ".ds_store", "thumbs.db", "desktop.ini")
_DAMAGE = (zipfile.BadZipFile, zlib.error, EOFError, ValueError, NotImplementedError, OverflowError)


class Packed(NamedTuple):
    """`read` gives the file's bytes, or raises BadMatchFile with the reason why it cannot."""

    name: str
    read: Callable[[], bytes]


def is_zip(data: bytes) -> bool:
    return data.startswith((b"PK\x03\x04", b"PK\x05\x06"))


def is_clutter(path: str) -> bool:
    """Whether it is something that an operating system leaves in folders."""
    parts = path.replace("\\", "/").lower().split("/")
    return any(part in _CLUTTER or part.startswith("._") for part in parts)


def require_zip_size(size: int) -> None:
    if size > MAX_ZIP_BYTES:
        raise BadMatchFile("That zip is over 20 MB. Send it as several smaller ones.")


def require_files(data: bytes) -> int:
    """How many files there are, found without unpacking any. Raises BadMatchFile past a limit."""
    if count := sum(1 for _packed in files_in(data)):
        return count
    raise BadMatchFile("That zip has no files in it.")


def files_in(data: bytes) -> Iterator[Packed]:
    """The files of a zip, and of the zips in it. Those may hold no further ones."""
    files = size = 0
    for name, archive, entry in _entries(data):
        files, size = files + 1, size + entry.file_size
        if files > MAX_FILES:
            raise _too_many()
        if size > MAX_UNPACKED_BYTES:
            raise BadMatchFile("That zip unpacks to over 200 MB. Send it as several smaller ones.")
        if not _is_named_zip(name):
            yield Packed(name, partial(_read, archive, entry, require_size))


def _entries(data: bytes) -> Iterator[tuple[str, zipfile.ZipFile, zipfile.ZipInfo]]:
    outer = _opened(data)
    for entry in _files(outer):
        yield entry.filename, outer, entry
        if _is_named_zip(entry.filename):
            inner = _opened(_read(outer, entry, require_zip_size))
            for nested in _files(inner):
                if _is_named_zip(nested.filename):
                    raise BadMatchFile("That zip has zips inside its zips. Unpack those first.")
                yield f"{entry.filename}/{nested.filename}", inner, nested


def _opened(data: bytes) -> zipfile.ZipFile:
    # Opening makes an object of every entry, so they are counted first.
    if data.count(_DIRECTORY_ENTRY) > _MAX_ENTRIES:
        raise _too_many()
    try:
        return zipfile.ZipFile(io.BytesIO(data))
    except _DAMAGE:
        raise damaged(".zip") from None


def _files(archive: zipfile.ZipFile) -> Iterator[zipfile.ZipInfo]:
    for entry in archive.infolist():
        if not (entry.filename.endswith(("/", "\\")) or is_clutter(entry.filename)):
            yield entry


def _is_named_zip(name: str) -> bool:
    return name.lower().endswith(".zip")


def _read(archive: zipfile.ZipFile, entry: zipfile.ZipInfo, fits: Callable[[int], None]) -> bytes:
    fits(entry.file_size)
    if entry.flag_bits & _ENCRYPTED or entry.compress_type not in _METHODS:
        raise BadMatchFile("It has a password or an unusual packing. Zip it again plainly.")
    try:
        with archive.open(entry) as file:
            return file.read(entry.file_size + 1)
    except _DAMAGE:
        raise damaged(".zip") from None


def _too_many() -> BadMatchFile:
    return BadMatchFile("That zip holds over 5,000 files. Send it as several smaller ones.")
