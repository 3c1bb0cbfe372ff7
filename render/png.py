"""Palette pixels as a PNG file.

Compression is most of the cost of a picture, and ISA-L does it in a fifth of the time that
Image.save takes. With Image.save at its quickest, a whole press costs a third more CPU.
"""

import struct
import zlib

import numpy as np
from isal import isal_zlib

from render.palette import Pixels

_INDEXED = 3


def scanlines(pixels: Pixels) -> Pixels:
    """A copy with a filter before each row. None is best here, as the patterns repeat sideways."""
    height, width = pixels.shape
    rows = np.empty((height, 1 + width), np.uint8)
    rows[:, 0], rows[:, 1:] = 0, pixels
    return rows


def encode_png(rows: Pixels, palette: bytes, *, thorough: bool) -> bytes:
    height, width = rows[:, 1:].shape
    header = struct.pack(">IIBBxxx", width, height, 8, _INDEXED)
    start = b"\x89PNG\r\n\x1a\n" + _chunk(b"IHDR", header) + _chunk(b"PLTE", palette)
    data = zlib.compress(rows.data, 7) if thorough else isal_zlib.compress(rows.data, 2)
    return start + _chunk(b"IDAT", data) + _chunk(b"IEND", b"")


def _chunk(kind: bytes, data: bytes) -> bytes:
    checksum = isal_zlib.crc32(data, isal_zlib.crc32(kind))
    return b"".join((struct.pack(">I", len(data)), kind, data, struct.pack(">I", checksum)))
