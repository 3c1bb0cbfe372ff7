"""The button that leads from a slow game to the next one that waits."""

from bots.core.board.viewpoint import Viewpoint
from bots.core.buttons import data
from bots.core.match.turns import awaited
from bots.core.match.waiting import is_awaited_anywhere
from bots.core.ports import Tone
from bots.core.screens import Button, Row
from bots.core.wording.text import _
from storage.database import Transaction
from storage.model.clocks import Tempo


def onward_rows(tx: Transaction, viewpoint: Viewpoint) -> list[Row]:
    """It names no game, since another may have become more urgent by the time it is pressed."""
    match, view = viewpoint.match, viewpoint.view
    if not (match.tempo is Tempo.SLOW and view.side and view.personal):
        return []
    person = match.person(view.side)
    if person is None or view.side in awaited(match) or not is_awaited_anywhere(tx, person.id):
        return []
    return [[Button(_("▶ Your turn in another game"), data("onward"), tone=Tone.PRIMARY)]]
