"""Table talk. `bots/core/match/phrases.py` says who may speak, and when."""

from dataclasses import dataclass
from enum import StrEnum


class Phrase(StrEnum):
    HELLO = "hello"
    GOOD_LUCK = "luck"
    NICE_MOVE = "nice"
    ONE_MOMENT = "moment"
    THANKS = "thanks"
    GOOD_GAME = "gg"
    GOODBYE = "bye"


@dataclass(frozen=True, slots=True)
class Remark:
    """What a player last said."""

    phrase: Phrase
    said_at: float
    number: int  # Of the game in which it was said.
    log_length: int  # How many actions that game had had by then.
    count: int  # How many remarks the player has made in that game.
