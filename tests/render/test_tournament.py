from io import BytesIO

import pytest
from PIL import Image

from bots.core.clubs.tournaments.screens.picture import tournament_figure
from bots.core.wording.text import Audience
from render import tournament as drawing
from storage.model.tournament import Format
from tests.support.tournaments import after_a_round, drawn


@pytest.fixture
def names_drawn(monkeypatch):
    """The size of each name that is lettered."""
    sizes, lettering = {}, drawing.lettering

    def noting(text, size, *room, **fit):
        sizes[text] = size
        return lettering(text, size, *room, **fit)

    monkeypatch.setattr(drawing, "lettering", noting)
    return sizes


def picture(tournament):
    figure = tournament_figure(tournament, "")
    return Image.open(BytesIO(figure.draw(figure.scene(Audience()))))


@pytest.mark.parametrize("format_", [Format.KNOCKOUT, Format.SWISS])
@pytest.mark.parametrize(("size", "least"), [(3, 46), (8, 46), (17, 36), (64, 28)])
def test_everyone_is_named_large_enough_for_a_phone(format_, size, least, names_drawn, rng):
    image = picture(drawn(format_, size, rng))

    assert image.width == 1080 and image.height <= 1280
    assert min(names_drawn[f"Player {number}"] for number in range(1, size + 1)) >= least


def test_a_large_bracket_moves_on_with_its_rounds_and_ends_as_a_whole_tree(names_drawn, rng):
    tournament, shown = drawn(Format.KNOCKOUT, 128, rng), []

    for _round in range(8):
        names_drawn.clear()
        assert picture(tournament).height <= 1280
        shown.append(sum(text.startswith("Player") for text in names_drawn))
        tournament = after_a_round(tournament, rng)

    assert shown == [128, 64, 32, 16, 16, 16, 16, 16]
