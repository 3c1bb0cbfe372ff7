"""The button that leads from a chat to the touch board."""

from typing import cast

from bots.core.board.touch_routes import Imported, Reviewed, Route
from bots.core.buttons import data
from bots.core.ports import MiniApps, Place, Platform
from bots.core.screens import Button
from bots.core.wording.text import _


def page_address(public_url: str, platform: Platform) -> str:
    """Where the touch board is for this platform's people. Empty if it is switched off."""
    site = platform.home_link() if platform.traits.serves_pages else public_url
    return f"{site.rstrip('/')}/touch/" if site else ""


def touch_button(public_url: str, platform: Platform, place: Place, route: Route) -> Button | None:
    """It holds no secret, so it may stand where anyone reads."""
    if not (page := page_address(public_url, platform)):
        return None
    label = _("Review on the board") if isinstance(route, Reviewed | Imported) else _("Touch")
    apps = cast(MiniApps, platform)
    if platform.traits.mini_apps and apps.opens_in_app(page):
        if place.one_reader:
            return Button(label, url=f"{page}?match={route}", in_app=True)
        if url := apps.app_link(str(route)):
            return Button(label, url=url)
    can_keep_secret = place.one_reader or platform.traits.whispers
    url = None if can_keep_secret else platform.start_link(f"touch-{route}")
    return Button(label, url=url) if url else Button(label, data("touch", route))
