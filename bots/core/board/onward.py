"""The button that leads from a slow game to the next one that waits."""

from collections.abc import Sequence

from bots.core.board.viewpoint import Viewpoint
from bots.core.buttons import data
from bots.core.match.turns import awaited
from bots.core.match.waiting import is_awaited_anywhere
from bots.core.ports import Tone
from bots.core.screens import Button, Row
from bots.core.wording.text import _
from storage.database import Transaction
from storage.model.clocks import Tempo


def with_onward(tx: Transaction, viewpoint: Viewpoint, rows: Sequence[Row]) -> Sequence[Row]:
    """It names no game, since another may have become more urgent by the time it is pressed."""
    match, view = viewpoint.match, viewpoint.view
    if not (match.tempo is Tempo.SLOW and view.side and view.personal):
        return rows
    person = match.person(view.side)
    if person is None or view.side in awaited(match) or not is_awaited_anywhere(tx, person.id):
        return rows
    onward = Button(_("▶ Your turn in another game"), data("onward"), tone=Tone.PRIMARY)
    # It takes the place of the button that only says to wait, so the board grows no taller.
    idle = [data("status", match.id, match.turn)]
    return [[onward], *(row for row in rows if [button.data for button in row] != idle)]
