"""Saying no."""

from bots.core.screens import Row
from bots.core.wording.text import Text, _


class Refusal(Exception):
    """Nothing was changed, and this is why. It becomes a toast, or a reply to a command.

    With `rows`, it is always a reply, since a toast cannot carry the way forward.
    """

    def __init__(self, reason: Text, *rows: Row) -> None:
        super().__init__()
        self.reason = reason
        self.rows = rows


class OldButton(Refusal):
    def __init__(self) -> None:
        super().__init__(_("That button is out of date."))


class OthersMenu(Refusal):
    def __init__(self) -> None:
        super().__init__(_("This menu was opened by someone else."))


class Repeated(Exception):
    """The event has been delivered before."""
