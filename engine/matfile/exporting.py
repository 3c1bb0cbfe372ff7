"""What a match needs before it is written in any format."""

import re
import unicodedata

from engine.actions import Resign, Roll, SetBoard
from engine.errors import BadMatchFile
from engine.game import Game, GameRecord, MatchRecord, Phase, apply
from engine.rules import legal_plays

# GNU Backgammon cuts a name off here, even in the middle of a letter.
_NAME_BYTES = 31
# Importers split on colons and quotes, take `;` and `#` for comments and `,1500` for a rating.
_SYNTAX = re.compile(r'[:;"\\\[\]]|,(?=[\s+]*\d)|^[\s#]+')
_JOINERS = "\u200c\u200d"


def names_for_export(record: MatchRecord) -> tuple[str, str]:
    white, black = _name(record.white) or "White", _name(record.black) or "Black"
    return white, f"{_shorten(black, _NAME_BYTES - 2)} 2" if white == black else black


def without_toss(record: GameRecord) -> GameRecord:
    """No format holds an opening roll that only picks who starts, so the game begins after it."""
    start, actions = record.start, record.actions
    if any(isinstance(action, SetBoard) for action in actions):
        raise BadMatchFile("A game with an illegal play or an edited board cannot be written.")
    tossed = start.phase is Phase.OPENING and start.rules.starter_rolls_again
    if tossed and actions and isinstance(actions[0], Roll):
        return GameRecord(apply(start, actions[0]), actions[1:])
    return record


def unplayed_roll(record: GameRecord) -> Game | None:
    """The game at a last roll that was never played."""
    game = record.end()
    if record.actions and isinstance(record.actions[-1], Resign):
        game = GameRecord(record.start, record.actions[:-1]).end()
    # GNU Backgammon plays a forced roll by itself, and so would end the game in its own way.
    if game.dice and not all(position.all_off for position in legal_plays(game.turn)):
        return game
    return None


def _name(name: str) -> str:
    printable = "".join(
        char
        for char in re.sub(r"\s", " ", name)
        if char in _JOINERS or unicodedata.category(char) not in ("Cc", "Cf", "Cs")
    )
    words = _SYNTAX.sub(" ", printable).lstrip("# ").split()
    return _shorten(" ".join(words), _NAME_BYTES)


def _shorten(name: str, size: int) -> str:
    return name.encode()[:size].decode(errors="ignore").rstrip()
