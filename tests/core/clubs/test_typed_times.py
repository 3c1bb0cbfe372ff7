from dataclasses import replace
from datetime import datetime, time
from zoneinfo import ZoneInfo

import pytest

from bots.core.clubs.tournaments.directing.typed_times import read_time
from bots.core.clubs.tournaments.repeating import next_start
from bots.core.clubs.tournaments.screens.times import Times
from storage.model.tournament import Format, Repeat
from tests.support.tournaments import drawn

MADRID = ZoneInfo("Europe/Madrid")
NOW = datetime(2031, 3, 26, 20, 0, tzinfo=MADRID)  # A Wednesday.


@pytest.mark.parametrize(
    ("typed", "meant"),
    [
        ("21:15", "03-26 21:15"),
        ("19:30", "03-27 19:30"),
        ("7pm", "03-27 19:00"),
        ("tomorrow at 12:05 AM", "03-27 00:05"),
        ("Friday 19:30", "03-28 19:30"),
        ("wed 19:00", "04-02 19:00"),
        ("19h30 sexta", "03-28 19:30"),
        ("miércoles 21:00", "03-26 21:00"),
        ("пятница, 19:30", "03-28 19:30"),
        ("جمعه ۱۹:۳۰", "03-28 19:30"),
        ("2031-04-05 18:00", "04-05 18:00"),
        ("2031-04-05T18:00:00", "04-05 18:00"),
        ("5.4.2031 18:00", "04-05 18:00"),
        ("25/4 18:00", "04-25 18:00"),
        ("April 5th, 6 pm", "04-05 18:00"),
        ("5 апреля 18:00", "04-05 18:00"),
        ("5 Nisan 2031 18:00", "04-05 18:00"),
        *((text, None) for text in ("", "friday", "4/5 18:00", "25:00", "13 pm", "31 april 18:00")),
        *((text, None) for text in ("soon 18:00", "18:00 UTC", "9" * 400 + " may 18:00")),
    ],
)
def test_a_time_is_read_as_people_type_it_and_never_guessed(typed, meant):
    read = read_time(typed, NOW)

    assert (read and f"{read:%Y-%m-%d %H:%M}") == (meant and f"2031-{meant}")


def test_a_deadline_with_no_hour_is_the_end_of_its_day():
    assert f"{read_time('1 jan', NOW, usual_hour=time(23, 59)):%F %R}" == "2032-01-01 23:59"


@pytest.mark.parametrize(
    ("repeat", "first", "later"),
    [
        (Repeat.WEEKLY, NOW, ["04-02 20:00", "04-09 20:00"]),  # Summer time begins on March 30.
        (Repeat.MONTHLY, NOW.replace(month=1, day=31), ["02-28 20:00", "03-31 20:00"]),
    ],
)
def test_a_series_keeps_its_day_and_its_hour_on_the_clubs_clocks(repeat, first, later, rng):
    start, times = first.timestamp(), Times(0, 0, "Europe/Madrid")
    series = replace(drawn(Format.SWISS, 3, rng), repeat=repeat, repeats_from=start)

    for expected in later:
        start = next_start(series, times, start)
        assert times.moment(start) == f"2031-{expected} Madrid"
