import pytest

from storage.model.privacy import name_for_strangers


@pytest.mark.parametrize(
    ("name", "shown"),
    [
        ("Ann Smithson", "Ann"),
        ("Jean-Luc O’Neil", "Jean-Luc"),
        ("🎲 Аня Иванова", "Аня"),
        ("علی\u200cرضا احمدی", "علی\u200cرضا"),
        ("प्रिया शर्मा", "प्रिया"),
        ("Player 2", "Player 2"),
        ("Ann 5550100", "Ann"),
        ("@ann_plays", "A."),
        ("t.me/ann", "T."),
        ("ann1987", "A."),
        ("+1 555 0100", "?"),
    ],
)
def test_a_stranger_is_shown_a_first_name_and_nothing_to_find_its_owner_by(name, shown):
    assert name_for_strangers(name) == shown
