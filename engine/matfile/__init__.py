"""Match files. Jellyfish `.mat` text and GNU Backgammon's `.sgf` are read and written, and
eXtreme Gammon's `.xg` and `.xgp` are read.
"""

from engine.matfile.formats import MAX_FILE_BYTES, require_size
from engine.matfile.layout import MAX_BYTES
from engine.matfile.reader import read_match
from engine.matfile.replayed import Award, Gap, GapKind, MatchFile, ReadGame
from engine.matfile.sgf_writer import write_sgf
from engine.matfile.writer import write_match

__all__ = [
    "MAX_BYTES",
    "MAX_FILE_BYTES",
    "Award",
    "Gap",
    "GapKind",
    "MatchFile",
    "ReadGame",
    "read_match",
    "require_size",
    "write_match",
    "write_sgf",
]
