"""Reads a match file, as a job for a worker. It imports no storage, so the worker stays small."""

import zlib

from engine.matfile import MatchFile, read_match
from engine.matfile.identity import match_digest


def read_stored(compressed: bytes) -> tuple[MatchFile, bytes]:
    """The file, and the digest by which its match is recognised. Raises BadMatchFile."""
    file = read_match(zlib.decompress(compressed))
    return file, match_digest(file)
