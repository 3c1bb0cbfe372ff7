"""Where each player can be reached. `bots/core/match/reach.py` draws the conclusions."""

from dataclasses import dataclass

from engine.position import Side


@dataclass(frozen=True, slots=True)
class Presence:
    reached: frozenset[Side] = frozenset()  # These have had a message or opened the touch board.
    had_private_board: frozenset[Side] = frozenset()
    on_page: frozenset[Side] = frozenset()  # These have the touch board open.
    touching: frozenset[Side] = frozenset()  # These last acted there, so their chat board may lag.
    admins: frozenset[Side] = frozenset()  # These could remove the group's board themselves.
