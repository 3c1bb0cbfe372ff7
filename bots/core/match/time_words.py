"""Time left and days off, in words."""

from datetime import UTC, datetime

from bots.core.match.vocabulary import player
from bots.core.wording.text import Text, _, ngettext
from engine.position import Side
from storage.model.match import Match

_HOUR = 3600


def time_left(seconds: float) -> Text:
    """Rounded down, so that nobody is told that they have more time than they do."""
    if seconds <= 0:
        return _("time is up")
    if seconds >= 2 * _HOUR:
        return ngettext("{n} hour left", "{n} hours left", int(seconds // _HOUR))
    if seconds >= 60:
        return ngettext("{n} minute left", "{n} minutes left", int(seconds // 60))
    return _("under a minute left")


def moment(at: float) -> str:
    return f"{datetime.fromtimestamp(at, UTC):%Y-%m-%d %H:%M} UTC"


def days_off_notes(match: Match, reader: Side | None) -> list[Text]:
    return [
        _("🌴 You are on days off. Your clock stands still until {when}.", when=moment(until))
        if side is reader
        else _(
            "🌴 {name} is on days off. Their clock stands still until {when}.",
            name=player(match, side),
            when=moment(until),
        )
        for side, until in match.clocks.away.items()
    ]
