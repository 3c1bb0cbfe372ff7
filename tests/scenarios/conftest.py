from functools import cache

import pytest

from engine.review import review_step

_remembered_step = cache(review_step)


@pytest.fixture
def remembered_reviews(monkeypatch):
    """For tests that import the same few matches, which are then reviewed only once in a run."""
    monkeypatch.setattr("bots.core.coach.library.giving_way.review_step", _remembered_step)
