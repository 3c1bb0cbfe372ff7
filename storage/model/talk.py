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
    """What a player last said: the `count`th in game `number`, when its log was this long."""

    phrase: Phrase
    said_at: float
    number: int
    log_length: int
    count: int
