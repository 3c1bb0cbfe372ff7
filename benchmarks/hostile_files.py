"""What the costliest files that we can think of take to read or refuse, beside a real-sized match.

Each is read in a process of its own, which is stopped at a cap on CPU time and memory.
"""

import io
import multiprocessing
import resource
import struct
import sys
import time
import zipfile
import zlib
from collections.abc import Callable
from concurrent.futures import ProcessPoolExecutor
from pathlib import Path

from engine.errors import BadMatchFile
from engine.matfile import MAX_BYTES, MAX_FILE_BYTES, read_match
from engine.matfile.archive import files_in, is_zip, require_files

CPU_SECONDS = 60
MEMORY = 512 * 1024 * 1024

_ROOT = "(;FF[4]GM[6]MI[length:0]"
_GAME = " Game 1\n Alder : 0                       Birch : 0\n"
_OPENING = (
    "  1) 31: 8/5 6/5                 42: 8/4 6/4\n  2) 65: 24/13                   61: 13/7 8/7\n"
)
# Fifteen checkers on fifteen points have some 2,000 ways to play 1-1.
_SPREAD = "; Set Pos=-o-------AAAAAAAAAAAAAAA--/0\n  1) 11: 23/21 19/17\n"
_ILLEGAL = "  1) 31: 6/5                     11: 6/5\n  2) 11: 8/7                     11: 8/7\n"


def _flood(head: str, filler: str, size: int = MAX_FILE_BYTES) -> Callable[[], bytes]:
    return lambda: (head + filler * ((size - 100) // len(filler)) + ")").encode()


def _xg(megabytes: int, kind: int) -> Callable[[], bytes]:
    def make() -> bytes:
        record = (bytes(8) + bytes([kind])).ljust(2560, b"\0")
        packer = zlib.compressobj()
        pieces = [packer.compress(bytes(2560))]
        pieces += [packer.compress(record * 400) for _ in range(megabytes)]
        files = b"".join(pieces) + packer.flush()
        index = struct.pack("<256p260xII8x", b"temp.xg", len(files), 0)
        trailer = struct.pack("<I8xII16x", zlib.crc32(files + index), len(index), len(files))
        return b"RGMH" + files + index + trailer

    return make


def _zip(files: int, content: Callable[[], bytes], suffix: str = "mat") -> Callable[[], bytes]:
    def make() -> bytes:
        buffer, each = io.BytesIO(), content()
        with zipfile.ZipFile(buffer, "w", zipfile.ZIP_DEFLATED) as archive:
            for number in range(files):
                archive.writestr(f"{number}.{suffix}", each)
        return buffer.getvalue()

    return make


FILES = {
    "1,300 ordinary plays": lambda: ("0 point match\n" + (_GAME + _OPENING) * 325).encode(),
    "mat: ordinary games": _flood("0 point match\n", _GAME + _OPENING, MAX_BYTES),
    "mat: plays that need a search": lambda: (
        "0 point match\n" + (_GAME + _SPREAD) * 3333
    ).encode(),
    "mat: entries": _flood(f"0 point match\n{_GAME}", "1) 11: 11: 11: 11: 11:\n", MAX_BYTES),
    "text: high bytes": lambda: bytes(range(128, 256)) * (MAX_FILE_BYTES // 128),
    "sgf: nodes": _flood(_ROOT, ";"),
    "sgf: nodes, under the limit": _flood(_ROOT, ";", 290_000),
    "sgf: games, under the limit": _flood(f"{_ROOT})", "(;GM[6])", 470_000),
    "sgf: branches": _flood(_ROOT, "(;", 290_000),
    "sgf: words": _flood(_ROOT, "A "),
    "sgf: escapes": _flood(f"{_ROOT}C[", "\\]"),
    "sgf: one value": _flood(f"{_ROOT}C[", "x"),
    "sgf: spaces": _flood(_ROOT, " "),
    "xg: 1 GB inflated": _xg(1000, 3),
    "xg: games, under the limit": _xg(39, 1),
    "mat: illegal plays": lambda: ("0 point match\n" + (_GAME + _ILLEGAL) * 2000).encode(),
    "zip: 200,000 entries": _zip(200_000, bytes),
    "zip: 400 MB inflated": _zip(100, lambda: bytes(MAX_FILE_BYTES)),
    "zip: 196 MB, under the limit": _zip(49, lambda: bytes(MAX_FILE_BYTES)),
    "zip: 400 zips of 4,000": _zip(400, _zip(4000, bytes), "zip"),
}


def _check(data: bytes) -> str:
    fault = read_match(data).fault
    return str(fault.reason) if fault else "legal"


def _unpack(data: bytes) -> str:
    require_files(data)
    return f"{sum(len(read()) for _name, read in files_in(data))} bytes"


def _read(data: bytes) -> tuple[float, int, str]:
    resource.setrlimit(resource.RLIMIT_CPU, (CPU_SECONDS, CPU_SECONDS))
    resource.setrlimit(resource.RLIMIT_AS, (MEMORY, MEMORY))
    began = time.process_time()
    try:
        outcome = _unpack(data) if is_zip(data) else _check(data)
    except BadMatchFile as error:
        outcome = str(error)
    # getrusage would report the parent's peak, which a child inherits.
    peak = int(Path("/proc/self/status").read_text().partition("VmHWM:")[2].split()[0]) // 1024
    return time.process_time() - began, peak, outcome


def main() -> None:
    for name, make in FILES.items():
        with ProcessPoolExecutor(1, multiprocessing.get_context("spawn")) as pool:
            seconds, peak, outcome = pool.submit(_read, make()).result()
        sys.stdout.write(f"{name:30}{seconds:6.2f} s {peak:4} MB  {outcome[:50]}\n")


if __name__ == "__main__":
    main()
