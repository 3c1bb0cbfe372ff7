"""The names of the touch board's screens, as they stand in addresses and in buttons."""

import re
from dataclasses import dataclass

_ID, _GAME = "([0-9]{1,18})", "([0-9]{1,4})"


@dataclass(frozen=True, slots=True)
class Home:
    def __str__(self) -> str:
        return "home"


@dataclass(frozen=True, slots=True)
class Reviewed:
    """The review of a game that was played here, or with the number `WHOLE` of its match."""

    match_id: int
    number: int

    def __str__(self) -> str:
        return f"review-{self.match_id}-{self.number}"


@dataclass(frozen=True, slots=True)
class Imported:
    """The review of a game from a file. `index` counts the file's games from 0, or is `WHOLE`."""

    review_id: int
    index: int

    def __str__(self) -> str:
        return f"file-{self.review_id}-{self.index}"


# A number is the id of a match to play or to watch.
Route = int | Home | Reviewed | Imported


def read_route(name: str) -> Route | None:
    if name == str(Home()):
        return Home()
    if found := re.fullmatch(f"(review|file)-{_ID}-{_GAME}", name):
        return (Reviewed if found[1] == "review" else Imported)(int(found[2]), int(found[3]))
    return int(name) if re.fullmatch(_ID, name) else None
