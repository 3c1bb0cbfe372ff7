"""How a match looks to someone who only watches it."""

from functools import cached_property, partial

from bots.core.board.caption import caption
from bots.core.board.scene import match_figure
from bots.core.board.touch_button import touch_button
from bots.core.board.viewpoint import Viewpoint
from bots.core.buttons import data
from bots.core.delivery.posts import audience_for
from bots.core.match.vocabulary import players
from bots.core.ports import Platform
from bots.core.screens import Button, Screen, is_within
from bots.core.wording.text import Audience, _, join, lines
from engine.position import Side
from storage.database import Transaction
from storage.model.match import Match
from storage.queries.views import View


class _Onlooker(Viewpoint):
    @cached_property
    def actor(self) -> Side | None:
        return None

    @property
    def shows_draft(self) -> bool:
        return False


def compose_for_watcher(
    public_url: str, tx: Transaction, match: Match, view: View, platform: Platform
) -> tuple[Screen, Audience]:
    watcher = tx.people.get(view.watcher_id or 0)
    audience = audience_for(platform, view.place, watcher.language if watcher else "")
    viewpoint, title = _Onlooker(match, view), join(" ", ("👁", players(match)))
    fits = partial(is_within, platform.traits.caption, audience)
    text = lines(title, caption(viewpoint, None, lambda words: fits(lines(title, words))))
    touch = touch_button(public_url, platform, view.place, match.id)
    stop = Button(_("Stop watching"), data("unwatch", match.id))
    buttons = [] if match.finished else list(filter(None, (touch, stop)))
    figure = match_figure(viewpoint, described=platform.traits.alt_text)
    return Screen(text, [buttons], figure), audience
