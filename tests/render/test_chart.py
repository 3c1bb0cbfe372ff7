import math

import numpy as np
import pytest

from render.chart import draw_chart
from render.scenes import ChartScene, Plate
from render.themes import mix
from tests.render.looking import CLASSIC, opened, shows, where

TOP, BOTTOM, RIGHT = 160, 744, 1032


def chart(values, **fields):
    png = draw_chart(ChartScene("Chances", tuple(values), **fields))
    assert len(png) < 100_000
    return opened(png)


def height_of(percent):
    return round(BOTTOM - (BOTTOM - TOP) * percent / 100)


@pytest.mark.parametrize("count", [1, 2, 60, 1000])
def test_the_line_passes_through_its_values(count):
    picture = chart(np.linspace(10, 80, count), bounds=(0, 100))

    rows, columns = np.nonzero(where(picture[120:], CLASSIC.text))
    last = 10 if count == 1 else 80
    assert rows[columns == columns.min()].mean() + 120 == pytest.approx(height_of(10), abs=3)
    assert rows[columns == columns.max()].mean() + 120 == pytest.approx(height_of(last), abs=3)


def test_one_spike_among_many_values_is_not_lost():
    values = [20] * 5000
    values[1234] = 90

    rows, _ = np.nonzero(where(chart(values, bounds=(0, 100))[120:], CLASSIC.text))

    assert rows.min() + 120 == pytest.approx(height_of(90), abs=4)


def test_each_side_of_the_baseline_has_its_own_shade():
    picture = chart([90, 90, 10, 10], bounds=(0, 100), baseline=50)

    assert shows(picture, (250, height_of(65)), mix(CLASSIC.page, CLASSIC.ahead, 3 / 8))
    assert shows(picture, (900, height_of(35)), mix(CLASSIC.page, CLASSIC.mistake, 3 / 8))
    assert shows(picture, (250, height_of(35)), CLASSIC.page)


def test_a_mark_is_a_dot_on_its_value_and_one_past_the_end_is_ignored():
    picture = chart([50, 50, 30], bounds=(0, 100), marks=(2, 7))

    rows, columns = np.nonzero(where(picture, CLASSIC.glow))
    assert (columns.mean(), rows.mean()) == pytest.approx((RIGHT, height_of(30)), abs=3)


def test_the_legend_names_who_is_above_and_who_below():
    picture = chart([50, 50], above=Plate("Ann", ""), below=Plate("李", "Black"))

    assert where(picture[:200], CLASSIC.ahead).any()
    assert where(picture[700:], CLASSIC.mistake).any()
    assert where(picture[700:], CLASSIC.text).any()


@pytest.mark.parametrize("values", [[0, 0], [1500] * 3, [-3, 1e9], [0.001, 0.002], [1500, 1500.01]])
def test_the_axis_fits_any_values(values):
    line = where(chart(values)[TOP - 12 : BOTTOM + 12], CLASSIC.text)

    assert line[:, 350:RIGHT].any(axis=0).mean() > 0.98


def test_no_values_give_an_empty_grid():
    picture = chart([])

    assert where(picture[:120], CLASSIC.text).any()
    assert not where(picture[120:], CLASSIC.text).any()


def test_a_value_that_is_not_a_number_is_refused():
    with pytest.raises(ValueError, match="finite"):
        chart([1, math.nan])


@pytest.mark.parametrize("level", [0, 50, 100])
def test_marks_at_one_moment_do_not_hide_each_other(level):
    def inked(marks):
        return where(chart([level] * 900, bounds=(0, 100), marks=marks), CLASSIC.glow).sum()

    far_apart = inked(tuple(range(0, 900, 90)))

    assert inked(tuple(range(890, 900))) >= far_apart
