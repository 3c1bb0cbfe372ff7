import re
from dataclasses import replace
from functools import partial

import pytest

from bots.core.board.caption import caption
from bots.core.board.prompts import stakes
from bots.core.match.turns import act, act_in_person, concede
from bots.core.screens import is_within
from bots.core.wording.text import Audience
from engine.actions import Double, Move, Pass, Roll, Take
from engine.game import Game, new_game
from engine.position import OPENING, Side
from engine.scoring import Cube, Score
from engine.typed import read_play
from engine.variants import Rules, Variant
from storage.model.clocks import Stage, Tempo, Wait
from storage.model.ending import Closure
from tests.support.boards import pos
from tests.support.matches import against_computer, between_people, in_group, in_private
from tests.support.stage import on_roll

WHITE, BLACK = Side
CLOSED_BOARD = "6x3 5x3 4x3 3x2 2x2 1x2"


def whole(viewpoint, limit=1024):
    return caption(viewpoint, None, partial(is_within, limit, Audience())).plain(Audience())


def told(viewpoint):
    """The lines above the footer."""
    return [line for line in whole(viewpoint).splitlines()[:-1] if line]


def turn(match, dice, play="", by=act):
    side = match.game.on_roll
    match = act(match, Roll(side, dice))
    return by(match, Move(side, read_play(match.game.turn, play) if play else ()))


def test_the_opening_roll_is_told_once_as_one_die_each():
    match = act(between_people(Game(), black="Player 2"), Roll(BLACK, (6, 3)))

    assert told(in_private(match)) == [
        "Opening roll: 6 for Player 2, 3 for you.",
        "Waiting for Player 2.",
    ]
    assert told(in_private(match, BLACK)) == [
        "Opening roll: 6 for you, 3 for Ann.",
        "Your turn: 6-3. Choose a move.",
    ]
    assert told(in_group(match))[0] == "Opening roll: 6 for Player 2, 3 for Ann."


def test_a_running_game_has_no_blank_line_and_one_line_of_conditions():
    match = act(between_people(Game(score=Score(5, 4, 2, crawford=True))), Roll(WHITE, (3, 1)))

    *above, footer = whole(in_private(match, BLACK)).splitlines()

    assert all(above)
    assert re.fullmatch(r"Match to 5 · 2–4 · Crawford game: no doubling · Dice hash \w{16}", footer)


def test_the_news_begins_with_the_readers_last_action_and_uses_the_pictures_numbers():
    match = turn(between_people(on_roll(OPENING)), (3, 1), "8/5 6/5", act_in_person)
    match = turn(match, (6, 2), "24/18 13/11", act_in_person)
    match = turn(match, (6, 4), "24/14*", act_in_person)
    match = turn(match, (2, 1), "bar/22", act_in_person)

    assert told(in_private(match)) == [
        "You rolled 6-4: 24/14*. Hit!",
        "Bob rolled 2-1: bar/3.",
        "Your turn. Roll, or offer a double.",
    ]
    assert told(in_private(match, BLACK)) == ["You rolled 2-1: bar/22.", "Waiting for Ann."]


def test_a_shared_caption_counts_points_for_the_player_on_roll():
    match = turn(between_people(on_roll(OPENING)), (3, 1), "8/5 6/5", act_in_person)

    assert told(in_group(match)) == [
        "Ann rolled 3-1: 17/20 19/20.",
        "Bob’s turn. Roll, or offer a double.",
    ]


@pytest.mark.parametrize(
    ("mine", "theirs", "play", "reason"),
    [
        ("bar 6x14", CLOSED_BOARD, "", "No move: the board is closed"),
        ("bar 6x14", "6x8 5x7", "", "No move: the entry from the bar is blocked."),
        ("24 1x14", "7x7 6x8", "", "No move: every checker is blocked."),
        ("24 1x14", "12x7 5x8", "24/18", "24/18. The rest was blocked."),
        ("24 1x14", "5x15", "24/13", "24/13. It was the only play."),
    ],
)
def test_a_turn_that_passes_says_why(mine, theirs, play, reason):
    match = turn(between_people(on_roll(pos(mine, theirs))), (6, 5), play)

    assert reason in told(in_private(match))[0]


def test_a_keyboard_of_checkers_asks_for_a_checker():
    crowded = pos("24 23 22 21 20 19 18 17 16 15 14 13x4", "21x15")

    assert told(in_private(against_computer(on_roll(crowded, (2, 1))))) == [
        "Your turn: 2-1. Pick a checker by its point."
    ]


@pytest.mark.parametrize("limit", [1024, 700, 450])
def test_the_oldest_news_makes_room_for_what_to_do_now(limit):
    shut_out = pos("bar 6x14", "20 6x2 5x2 4x2 3x2 2x2 1x2 23x2")
    match = between_people(on_roll(shut_out, score=Score(25)), "🎲" * 32, "🎯" * 32)
    for dice, play in (((2, 1), "23/20"), ((2, 2), "20/12"), ((2, 1), "12/9"), ((2, 1), "20/17")):
        match = turn(turn(match, (6, 6)), dice, play)
    late = Wait(WHITE, 0.0, Stage.EXPIRED)

    text = whole(
        in_group(replace(match, tempo=Tempo.LIVE).with_clocks(waits=(late,))),
        limit,
    )

    assert len(text.encode("utf-16-le")) <= 2 * limit
    assert text.startswith("… ")
    assert "rolled 2-1: 5/8.\n" in text
    assert "Roll, or offer a double." in text
    assert "Dice hash" in text


def test_a_take_is_news():
    match = act_in_person(between_people(on_roll(OPENING)), Double(WHITE))

    assert told(in_private(match, BLACK)) == [
        "Ann doubled.",
        "Your turn. Take and play for 2 points, or pass?",
    ]
    assert told(in_private(act_in_person(match, Take(BLACK))))[:2] == [
        "You doubled.",
        "Bob took the cube.",
    ]


def won_by_a_pass(**details):
    return act(act(between_people(on_roll(OPENING, **details)), Double(WHITE)), Pass(BLACK))


@pytest.mark.parametrize(
    ("closure", "sequel"),
    [(Closure.CONCEDED, "You resigned."), (Closure.TIMED_OUT, "You ran out of time.")],
)
def test_giving_up_between_games_leaves_the_last_result_as_it_was(closure, sequel):
    match = concede(won_by_a_pass(score=Score(5)), WHITE, closure)

    assert told(in_private(match))[1:4] == ["Bob passed.", "You win 1 point!", sequel]


@pytest.mark.parametrize("cube", [True, False])
def test_the_crawford_game_is_announced_only_where_there_is_a_cube(cube):
    start = on_roll(pos("1", "6x14"), cube_in_play=cube, score=Score(3, 1, 0))

    text = whole(in_private(turn(against_computer(start), (2, 1), "1/off")))

    assert "The score is 2–0." in text
    assert ("The Crawford game is next." in text) is cube


@pytest.mark.parametrize(
    ("score", "taking"),
    [
        (Score(), "for 4 points, and only the taker may double next."),
        (Score(5, 3, 0), "for 4 points, and the cube is then dead."),
        (Score(5, 3, 2), "whoever wins this game wins the match."),
    ],
)
def test_the_stakes_of_a_redouble_follow_the_score(score, taking):
    game = on_roll(OPENING, side=BLACK, score=score, cube=Cube(2, BLACK))

    assert taking in stakes(act(between_people(game), Double(BLACK))).plain(Audience())


def test_the_opponents_play_can_be_written_from_their_own_side():
    start = on_roll(pos("bar 24 6x13", "5 6x14"), side=BLACK)

    for mover_numbers, written in ((False, "bar/5* 1/5"), (True, "bar/20* 24/20")):
        match = turn(against_computer(start, mover_numbers=mover_numbers), (5, 4), "bar/20 24/20")
        assert written in told(in_private(match))[0]


def test_a_phone_loses_the_players_own_choice_first_and_never_the_reply():
    match = turn(between_people(on_roll(OPENING)), (3, 1), "8/5 6/5", act_in_person)
    match = turn(match, (6, 5), "24/13", act_in_person)

    text = caption(in_private(match), None, lambda text: True, lambda text: False)

    assert text.plain(Audience()).startswith("Bob rolled 6-5: 1/12.\nYour turn.")


def test_a_caption_too_long_for_a_small_phone_is_still_as_short_as_can_be():
    match = act(between_people(Game(score=Score(5, 4, 4))), Roll(WHITE, (3, 1)))

    text = caption(in_group(match), None, lambda text: True, lambda text: False)

    assert re.fullmatch(r"Dice hash \w{16}", text.plain(Audience()).splitlines()[-1])


@pytest.mark.parametrize(
    ("rules", "named"),
    [
        (Rules(), ""),
        (Rules(Variant.TAVLA), "Tavla · "),
        (Rules(jacoby=True, beavers=True), "Jacoby rule · beavers · "),
    ],
)
def test_rules_are_named_unless_they_are_the_standard_ones(rules, named):
    footer = whole(in_private(against_computer(on_roll(OPENING, rules=rules)))).splitlines()[-1]

    assert footer.startswith(f"{named}Dice hash")


def test_in_tavla_the_first_play_is_told_with_its_own_roll():
    match = act(between_people(new_game(Rules(Variant.TAVLA), Score(5))), Roll(BLACK, (6, 3)))

    assert told(in_private(turn(match, (6, 5), "24/13")))[:2] == [
        "Opening roll: 6 for Bob, 3 for you.",
        "Bob rolled 6-5: 1/12.",
    ]


def test_a_fast_game_shows_both_reserves_with_the_readers_first():
    match = replace(between_people(on_roll(OPENING)), tempo=Tempo.FAST).with_clocks(
        reserve_used={BLACK: 19}
    )

    assert "⏱ Bob 1:41 · Ann 2:00 (+20 s)" in told(in_private(match, BLACK))
