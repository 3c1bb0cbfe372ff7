from bots.core.chat.dispatch import answer_with
from bots.core.chat.request import Toast
from bots.core.wording.text import Audience, as_text


def test_a_long_toast_is_cut_to_telegrams_limit_between_two_characters(caplog):
    answer = answer_with(Toast(as_text("😀" * 150)), Audience())

    assert answer.text == "😀" * 99 + "…"
    assert "went past the limit" in caplog.text
    caplog.clear()
