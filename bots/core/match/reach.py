"""Whether a player has their board, or could be told that it is waiting."""

from collections.abc import Sequence

from engine.position import Side
from storage.model.clocks import Wait
from storage.model.match import Match
from storage.queries.views import View


def watched(views: Sequence[View], side: Side) -> list[View]:
    """The boards that this player's clock waits for. Blocking the bot leaves it none."""
    awake = [view for view in views if not view.dormant]
    return [view for view in awake if view.side is side] or [
        view for view in awake if view.side is None
    ]


def with_deliveries(match: Match, views: Sequence[View]) -> Match:
    """Note which players have been reached.

    A player stays reached, and turning alerts off counts too. Otherwise either blocking the bot or
    that setting would be a way to stop one's clock.
    """
    delivered = [view for view in views if view.place.can_post and view.turn_shown >= 0]
    seen_by = {view.side for view in delivered}
    reached = {
        side for side in Side if {side, None} & seen_by or not match.preferences(side).alerts
    }
    in_private = {view.side for view in delivered if view.side and view.place.one_reader}
    return match.with_presence(
        reached=match.presence.reached | reached,
        had_private_board=match.presence.had_private_board | in_private,
    )


def is_unreachable(match: Match, views: Sequence[View], wait: Wait) -> bool:
    """Whether their board is where the bot cannot post, and nothing has reached them yet."""
    theirs = (view for view in views if view.side in (wait.side, None))
    return wait.side not in match.presence.reached and any(
        not view.place.can_post for view in theirs
    )


def lost_sight_of_board(match: Match, views: Sequence[View], side: Side) -> bool:
    """Whether someone else has moved their game to a private chat that they never opened."""
    if (
        match.tournament
        or side in match.presence.admins | match.presence.had_private_board | match.presence.on_page
    ):
        return False
    return not watched(views, side)
