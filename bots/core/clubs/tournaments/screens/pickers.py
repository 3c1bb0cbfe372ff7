"""Lists to choose a player or a score from. Names stay in the text, out of the buttons' labels."""

from collections.abc import Callable, Sequence

from bots.core.buttons import data
from bots.core.clubs.tournaments.screens.words import numbered_name, page_of
from bots.core.screens import Button, Row, in_rows
from bots.core.wording.text import Text, bold, lines
from storage.model.tournament import Tournament

PER_PAGE, PER_ROW = 15, 5

# A button's verb, and the fields that follow the tournament's id.
Call = tuple[object, ...]


def data_of(tournament: Tournament, call: Call) -> str:
    return data(str(call[0]), tournament.id, *call[1:])


def player_picker(
    tournament: Tournament,
    question: Text,
    numbers: Sequence[int],
    choosing: Callable[[int], Call],
    turning: Call = ("",),
    page: int = 0,
) -> tuple[Text, list[Row]]:
    """The arrows add a page's number to `turning`."""
    shown, arrows = page_of(numbers, page, PER_PAGE, data_of(tournament, turning))
    text = lines(bold(question), *(numbered_name(tournament, number) for number in shown))
    buttons = [Button(f"#{number}", data_of(tournament, choosing(number))) for number in shown]
    return text, [*in_rows(buttons, PER_ROW), arrows]


def score_picker(
    tournament: Tournament,
    scores: Sequence[tuple[int, int]],
    choosing: Callable[[int, int], Call],
    turning: Call,
    page: int,
    per_row: int = PER_ROW,
) -> list[Row]:
    shown, arrows = page_of(scores, page, 3 * per_row, data_of(tournament, turning))
    buttons = [Button(f"{a}–{b}", data_of(tournament, choosing(a, b))) for a, b in shown]
    return [*in_rows(buttons, per_row), arrows]
