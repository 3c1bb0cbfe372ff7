"""A view's whole message: picture, caption and buttons, in the language of its readers."""

from functools import partial

from bots.core.board.caption import caption
from bots.core.board.keyboard import keyboard
from bots.core.board.onward import with_onward
from bots.core.board.scene import match_figure
from bots.core.board.viewpoint import Viewpoint
from bots.core.delivery.posts import audience_for
from bots.core.match.daily_standing import daily_epilogue
from bots.core.ports import Platform
from bots.core.screens import Screen, is_within, lines_on_a_phone
from bots.core.wording.text import Audience, Text
from storage.database import Transaction
from storage.model.match import Match
from storage.model.place import Place
from storage.queries.views import View

# On a screen of 375 by 667, in lines of a caption.
_LINES_UNDER_THE_PICTURE = 15.5
_LINES_A_ROW = 2.6


def compose(
    tx: Transaction, match: Match, view: View, platform: Platform, public_url: str = ""
) -> tuple[Screen, Audience]:
    viewpoint = Viewpoint(match, view)
    if (view.place.one_reader or view.only_for) and (owner := match.person(viewpoint.bottom)):
        audience = audience_for(platform, view.place, owner.language)
    else:
        audience = group_audience(tx, platform, view.place)
    fits = partial(is_within, platform.traits.caption, audience)
    rows = with_onward(tx, viewpoint, keyboard(viewpoint, platform, public_url))
    fits_a_phone = partial(_leaves_room, len(rows), audience)
    text = caption(viewpoint, daily_epilogue(tx, match), fits, fits_a_phone)
    figure = match_figure(viewpoint, described=platform.traits.alt_text)
    return Screen(text, rows, figure), audience


def _leaves_room(rows: int, audience: Audience, text: Text) -> bool:
    return lines_on_a_phone(audience, text) + rows * _LINES_A_ROW <= _LINES_UNDER_THE_PICTURE


def group_audience(tx: Transaction, platform: Platform, place: Place) -> Audience:
    community = tx.communities.settings(place.community)
    return audience_for(platform, place, community.language, community.locale)
