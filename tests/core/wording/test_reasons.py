import pytest

from bots.core.wording.reason_sentences import cube_sentences, play_sentences
from bots.core.wording.reasons import HABITS, why
from bots.core.wording.text import Audience
from engine.explaining import Explanation, Habit, Kind, Reason


def test_every_kind_of_reason_has_a_sentence_and_every_habit_a_name():
    assert sorted([*play_sentences({}), *cube_sentences({})]) == sorted(Kind)
    assert set(HABITS) == set(Habit)


@pytest.mark.parametrize(
    ("wins", "needed", "written"),
    [
        (0.19, 0.231, ("19%", "23%")),
        (0.226, 0.231, ("22.6%", "23.1%")),
        (0.2308, 0.2311, ("23.08%", "23.11%")),
        (0.004, 0.25, ("0.4%", "25.0%")),
        (0.0, 0.25, ("0%", "25%")),
    ],
)
def test_shares_get_as_many_decimals_as_it_takes_to_tell_them_apart(wins, needed, written):
    explanation = Explanation((Reason.of(Kind.TAKE_POINT, wins=wins, needed=needed),))

    assert why(explanation).plain(Audience()) == (
        "The winning chance is {}, and the take point here is {}.".format(*written)
    )
