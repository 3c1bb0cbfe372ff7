import pytest

from engine.errors import AmbiguousMove, IllegalMove, UnreadableMove
from engine.notation import write_play
from engine.position import OPENING
from engine.rules import Turn
from engine.typed import read_hops, read_play
from engine.typed_text import MAX_TYPED
from tests.support.boards import pos


def typed(text, roll=(6, 1), position=OPENING):
    return write_play(read_play(Turn.of(position, roll), text))


@pytest.mark.parametrize(
    "text",
    [
        "13/7 8/7",
        "8/7 13/7",
        "13-7 8-7",
        "13 7 8 7",
        "13 7, 8 7",
        "13/7, 8/7",
        "13/7,8/7",
        "13/7; 8/7.",
        "13 / 7   8 / 7",
        "13->7 8→7",
        "13–7 8—7",
        "13\\7 8\\7",
        "13 TO 7 and 8 to 7",
        "13/7* 8/7",
        "13/7*8/7",
        "13/7\n8/7",
        "61: 13/7 8/7",
        "6-1: 13/7 8/7",
        "`13/7 8/7`",
        "１３／７　８／７",
        "١٣/٧، ٨/٧",
        "\u200e13/7\u00a08/7",
        "“13/7 8/7”",
        "«13/7 8/7»!!",
        "(13/7, 8/7)?",
        "**13/7 8/7**",
        "_13/7 8/7_ 🎲",
        "- 13/7 8/7",
        "61 13/7 8/7",
        "16 13/7 8/7",
        "6-1 13/7 8/7",
        "6-1 13-7 8-7",
        "6 1 13/7 8/7",
        "6:1 13/7 8/7",
        "(6-1) 13/7 8/7",
        "61 13 7 8 7",
        "6x1 13/7 8/7",
        "13/7 8/7 (61)",
        "13/7 8/7 with 6-1",
        "12) 61: 13/7 8/7",
        "1. 13/7 - 8/7",
        "“61: 13/7 8/7”",
        "6-1: - 13/7 8/7",
        "I rolled 6-1, I’ll play 13/7 and then 8/7 please",
        "my move: from 13 to 7, from 8 to 7",
        "Muevo de 13 a 7 y de 8 a 7",
        "¡Juego 13/7 8/7!",
        "vou jogar 13 para 7 e 8 para 7",
        "Хожу с 13 на 7 и с 8 на 7",
        "мой ход 13/7, 8/7",
        "13'ten 7'ye ve 8’den 7’ye oynuyorum",
        "HAMLEM 13/7 8/7 LÜTFEN",
        "از ۱۳ به ۷ و از ۸ به ۷",
        "حركت من ۱۳/۷ ۸/۷ لطفاً",
    ],
)
def test_a_play_is_read_however_it_is_typed(text):
    assert typed(text) == "13/7 8/7"


@pytest.mark.parametrize(
    "text",
    [
        *("bar/22", "Bar/22", "BAR-22", "b/22", "B 22", "25/22", "22", "бар/22", "с бара на 22"),
        *("barra/22", "bar'dan 22'ye", "بار/۲۲", "31 bar/22"),
    ],
)
def test_the_bar_has_several_names(text):
    assert typed(text, (3, 1), pos("bar 6x14")) == "bar/22"


@pytest.mark.parametrize(
    "text",
    [
        "6/off",
        "6/OFF",
        "6/o",
        "6/0",
        "6 off",
        "6-0",
        "6/fuera",
        "6/fora",
        "6/выброс",
        "6 dışarı",
        "۶/بیرون",
    ],
)
def test_bearing_off_has_several_names(text):
    assert typed(text, (6, 1), pos("6x15")) == "6/off"


@pytest.mark.parametrize(
    "text", ["13/9(2)", "13/9 (2)", "13/9x2", "13/9 ×2", "13/9 13/9", "13/9 twice", "13/9х2"]
)
def test_a_move_can_be_repeated(text):
    assert typed(text, (4, 4)) == "13/9(2)"


@pytest.mark.parametrize("text", ["24/13", "24/18/13", "24 18 13", "24/18 18/13", "18/13 24/18"])
def test_one_checker_can_take_several_dice(text):
    assert typed(text, (6, 5)) == "24/13"


@pytest.mark.parametrize(
    ("text", "play"), [("24/13", "24/13"), ("24/18/13", "24/18*/13"), ("24/18*/13", "24/18*/13")]
)
def test_a_checker_hits_on_its_way_only_where_a_point_is_named(text, play):
    assert typed(text, (6, 5), pos("24 6x14", "7 2x14")) == play


@pytest.mark.parametrize(
    ("text", "play"),
    [
        ("8/4*", "8/5*/4"),
        ("8*/4", "8/5*/4"),
        ("*8/4**", "8/5*/4"),
        ("8/4", "8/4"),
        ("*8/4*", "8/4"),
    ],
)
def test_a_star_where_there_is_no_blot_means_the_hit_on_the_way(text, play):
    assert typed(text, (3, 1), pos("8 6x14", "20 6x14")) == play


def test_a_star_on_a_blot_asks_for_no_second_hit():
    assert typed("8/4*", (3, 1), pos("8 6x14", "21 20 6x13")) == "8/4*"


@pytest.mark.parametrize(
    ("text", "roll", "play"),
    [
        ("6-5 8/5", (3, 1), "8/5 6/5"),
        ("6-3 24-18", (6, 3), "24/18 6/3"),
        ("6-3 24/18", (6, 3), "24/18"),
        ("8/5 6-5", (3, 1), "8/5 6/5"),
        ("24/18 6-3", (6, 3), "24/18 6/3"),
        ("24 18 13", (6, 5), "24/13"),
        ("13 11 10", (2, 1), "13/10"),
    ],
)
def test_a_move_that_looks_like_a_roll_is_told_by_the_dice_and_the_style(text, roll, play):
    assert typed(text, roll) == play


def test_a_play_for_another_roll_is_not_made():
    with pytest.raises(IllegalMove, match="did not roll 4-2"):
        typed("42 8/4", (3, 1))


@pytest.mark.parametrize(
    "text",
    [
        *("hello", "ok", "play", "play 5", "play to 5", "I play", "a", "b", "да", "12:15", "🎲"),
        *("not 8/5 6/5", "should I play 8/5 6/5?", "hint 8/5", "не 8/5 6/5", "see you 24/7"),
    ],
)
def test_chatter_is_not_a_move(text):
    with pytest.raises(UnreadableMove):
        read_hops(text)


def test_a_hit_on_the_only_way_needs_no_mention():
    assert typed("24/13", (6, 5), pos("24 6x14", "7 6x14")) == "24/18*/13"


def test_a_checker_may_be_written_as_moving_on_before_the_second_has_entered():
    assert typed("bar/19 bar/22", (3, 3), pos("barx2", "1x15")) == "bar/22 bar/19"


def test_a_bear_off_takes_one_die_when_one_is_enough():
    assert len(read_play(Turn.of(pos("4 1x2"), (6, 1)), "4/off")) == 1


@pytest.mark.parametrize(("text", "play"), [("13", "13/11"), ("22", "24/22"), ("3", "6/3")])
def test_a_bare_point_is_played_when_one_move_fits(text, play):
    assert typed(text, (2, 1)) == play


@pytest.mark.parametrize(
    ("text", "roll", "position", "options"),
    [
        ("8", (6, 1), OPENING, "8/7, 8/2"),
        ("7", (6, 1), OPENING, "13/7, 8/7"),
        ("24/13", (6, 5), pos("24 6x14", "7 6 2x13"), r"24/19\*/13, 24/18\*/13"),
    ],
)
def test_text_that_fits_several_moves_is_asked_about(text, roll, position, options):
    with pytest.raises(AmbiguousMove, match=options):
        typed(text, roll, position)


@pytest.mark.parametrize(
    ("text", "roll", "position", "reason"),
    [
        ("7/13", (6, 1), OPENING, "from higher points to lower"),
        ("9/3", (6, 1), OPENING, "no checker on 9"),
        ("bar/24", (6, 1), OPENING, "no checker on the bar"),
        ("13/12", (6, 1), OPENING, "Point 12 is blocked"),
        ("6/off", (6, 1), OPENING, "all your checkers are home"),
        ("13/9", (6, 1), OPENING, "13/9 cannot be played with 6-1"),
        ("13/7 13/7", (6, 1), OPENING, "cannot be played with 6-1"),
        ("13/7 8/7 6/5", (6, 1), OPENING, "cannot be played with 6-1"),
        ("20", (6, 1), OPENING, "No move starts or ends on 20"),
        ("13/7", (6, 1), pos("bar 13"), "in from the bar first"),
        ("2/off", (5, 4), pos("6x2 2"), "only from your highest point"),
        ("24/13", (6, 5), pos("24 8x14", "7x2 6x2"), "Every way from 24 to 13 is blocked"),
        ("24/19", (6, 5), pos("24 1x14", "12x2 2x13"), "must be the larger"),
        ("8/6", (6, 2), pos("24 8 6x13", "21x2 9x2 7x3 6x4 5x4"), "leave one unplayed"),
    ],
)
def test_an_illegal_move_gets_the_rule_that_it_breaks(text, roll, position, reason):
    with pytest.raises(IllegalMove, match=reason):
        typed(text, roll, position)


@pytest.mark.parametrize(
    "text", ["", " ", "hello", "13/", "/7", "13/7 8", "13/7(0)", "13/7(5)", "137", "1" * MAX_TYPED]
)
def test_text_that_is_no_move_gets_an_example(text):
    with pytest.raises(UnreadableMove, match="like 13/7 8/7"):
        typed(text)


def test_a_point_off_the_board_is_named():
    with pytest.raises(UnreadableMove, match="no point 30"):
        typed("30/24")


def test_text_past_the_limit_is_refused():
    with pytest.raises(UnreadableMove):
        typed("13/7".ljust(MAX_TYPED + 1))
