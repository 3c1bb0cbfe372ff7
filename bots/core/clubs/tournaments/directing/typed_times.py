"""Reading a day and an hour as people type them, in any of the bot's languages."""

import re
from contextlib import suppress
from datetime import date, datetime, time, timedelta
from functools import cache
from typing import Final

from babel import localedata
from babel.dates import get_day_names, get_month_names

from bots.core.chat.keywords import folded, spoken
from bots.core.wording.catalogue import ENGLISH, languages
from bots.core.wording.text import _

# Each message is a list, and a translation lists whatever people type in that language.
_DAYS_AHEAD = {0: _("today, tonight"), 1: _("tomorrow")}
_FILLERS = _("at, on, of, the, next, o’clock")

_CONTEXTS: Final = "format", "stand-alone"
_HOUR = re.compile(r"(?<![\d./-])(\d{1,2})(?:[:h](\d\d)?(?::00)? ?([ap]m)?| ?([ap]m))(?!\w)")
_ISO_DAY = re.compile(r"(\d{4})[-./](\d{1,2})[-./](\d{1,2})")
_DAY_FIRST = re.compile(r"(\d{1,2})([./])(\d{1,2})(?:\2(\d{4}))?")


def read_time(text: str, now: datetime, *, usual_hour: time | None = None) -> datetime | None:
    """The next such moment in `now`'s zone, or None if the text names none or could mean two.

    `usual_hour` stands in where the text gives only a day.
    """
    typed = re.sub(r"(?<=\d)t(?=\d)", " ", folded(text))
    found = _HOUR.search(typed)
    rest = _HOUR.sub(" ", typed, count=1)
    words = [word.strip(".") for word in re.findall(r"[^\s,،]+", rest)]
    fillers = spoken(_FILLERS)
    words = [word for word in words if word not in fillers]
    with suppress(ValueError, OverflowError):
        hour = _hour(found) if found else usual_hour
        if hour is not None and (words or found):
            moments = [datetime.combine(day, hour, now.tzinfo) for day in _days(words, now.date())]
            return next((each for each in moments if each > now), moments[-1] if moments else None)
    return None


def _hour(found: re.Match[str]) -> time:
    hour, half = int(found[1]), found[3] or found[4]
    if half and not 1 <= hour <= 12:
        raise ValueError(hour)
    return time(hour % 12 + 12 * (half == "pm") if half else hour, int(found[2] or 0))


def _days(words: list[str], today: date) -> list[date]:
    """The days that the words could mean, the earliest first."""
    phrase = " ".join(words)
    if not words:
        return [today, today + timedelta(1)]
    for ahead, names in _DAYS_AHEAD.items():
        if phrase in spoken(names):
            return [today + timedelta(ahead)]
    weekdays, months = _calendar_words()
    if (weekday := weekdays.get(phrase.replace(" ", ""))) is not None:
        first = today + timedelta((weekday - today.weekday()) % 7)
        return [first, first + timedelta(7)]
    if found := _ISO_DAY.fullmatch(phrase):
        return [date(*map(int, found.groups()))]
    if found := _DAY_FIRST.fullmatch(phrase):
        day, month = int(found[1]), int(found[3])
        # 1/8 is in January for some and in August for others.
        is_ambiguous = found[2] == "/" and day <= 12 and day != month
        return [] if is_ambiguous else _in_years(day, month, found[4], today)
    numbers = [found[1] for word in words if (found := re.fullmatch(r"(\d+)(st|nd|rd|th)?", word))]
    named = [months[word] for word in words if word in months]
    if len(named) == 1 and 1 <= len(numbers) == len(words) - 1 <= 2:
        return _in_years(int(numbers[0]), named[0], "".join(numbers[1:]), today)
    return []


def _in_years(day: int, month: int, year: str | None, today: date) -> list[date]:
    if year:
        return [date(int(year), month, day)]
    return [date(today.year + ((month, day) < (today.month, today.day)), month, day)]


@cache
def _calendar_words() -> tuple[dict[str, int], dict[str, int]]:
    """Weekdays from 0 and months from 1. Only English is abbreviated, so that none can clash."""
    weekdays = [get_day_names("abbreviated", locale=ENGLISH)]
    months = [get_month_names("abbreviated", locale=ENGLISH)]
    for language in languages():
        weekdays.append(get_day_names(locale=language))
        months += [get_month_names("wide", context, language) for context in _CONTEXTS]
    days = {folded(name).replace(" ", ""): day for each in weekdays for day, name in each.items()}
    localedata.clear_caches()  # Babel would keep over a megabyte for each language.
    days |= {name.removesuffix("-feira"): day for name, day in days.items()}
    return days, {folded(name): month for each in months for month, name in each.items()}
