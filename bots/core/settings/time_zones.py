"""A club's time zone: reading the one that an admin types, and turning its name into a tzinfo."""

import re
from datetime import UTC, timedelta, timezone, tzinfo
from functools import cache
from zoneinfo import ZoneInfo, available_timezones

from bots.core.chat.keywords import folded

_OFFSET = re.compile(r"(?:utc|gmt)?([+-])(\d{1,2})(?::?(\d\d))?")
_WIDEST_HOURS = 14


def zone_named(name: str) -> tzinfo:
    """For a name that `read_zone` gave. An empty one is UTC."""
    if found := _OFFSET.fullmatch(name.lower()):
        offset = timedelta(hours=int(found[2]), minutes=int(found[3] or 0))
        return timezone(-offset if found[1] == "-" else offset)
    return ZoneInfo(name) if name else UTC


def read_zone(text: str) -> str | None:
    """The name to store for `Europe/Madrid`, `são paulo` or `UTC+3:30`; None if it is no zone."""
    typed = _squeezed(text).replace("−", "-")
    if typed in ("utc", "gmt"):
        return ""
    if found := _OFFSET.fullmatch(typed):
        hours, minutes = int(found[2]), int(found[3] or 0)
        fits = hours <= _WIDEST_HOURS and minutes < 60
        return f"UTC{found[1]}{hours:02}:{minutes:02}" if fits else None
    return _zones().get(typed)


def _squeezed(text: str) -> str:
    return re.sub(r"[\s_]", "", folded(text))


@cache
def _zones() -> dict[str, str]:
    """Each zone by its whole name and by its city. `Etc/GMT+3` means UTC−3, so it is left out."""
    names = sorted(name for name in available_timezones() if "/" in name and name[:4] != "Etc/")
    cities = {_squeezed(name.rpartition("/")[2]): name for name in names}
    return cities | {_squeezed(name): name for name in names}
