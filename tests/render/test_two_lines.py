import numpy as np

from render.chart import draw_chart
from render.scenes import ChartScene
from tests.render.looking import CLASSIC, opened, where

PLOT_TOP = 200


def test_a_second_line_has_its_own_colour_and_the_axis_makes_room_for_it():
    scene = ChartScene("PR", (4.0, 4.0), second=(30.0, 12.0), line_names=("Plays", "Cube"))

    picture = opened(draw_chart(scene))

    first, second = (
        np.nonzero(where(picture[PLOT_TOP:], c))[0] for c in (CLASSIC.text, CLASSIC.glow)
    )
    assert second.max() < first.min()
    assert second.max() - second.min() > 200
    assert where(picture[:PLOT_TOP], CLASSIC.glow).any()
