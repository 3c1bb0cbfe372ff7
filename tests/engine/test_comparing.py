import random
from itertools import combinations

from engine.comparing import differences, follows_from, made_points
from engine.levels import Level
from engine.notation import write_play
from engine.position import OPENING, Side
from engine.rules import Turn, legal_plays
from engine.selfplay import play_game
from engine.typed import read_play
from tests.support.boards import pos


def apart(position, dice, one, other):
    plays = (read_play(Turn.of(position, dice), text) for text in (one, other))
    return tuple(map(write_play, differences(position, *plays)))


def test_a_difference_of_one_checker_leaves_one_step_of_each_play():
    assert apart(OPENING, (2, 2), "13/11(2) 6/4(2)", "24/22 13/11 6/4(2)") == ("13/11", "24/22", "")


def test_a_shared_step_is_kept_where_a_differing_one_goes_on_from_it():
    assert apart(OPENING, (3, 1), "13/10/9", "13/10 24/23") == ("10/9", "24/23", "13/10")


def test_plays_that_end_alike_do_not_differ():
    assert apart(OPENING, (4, 2), "13/9/7", "13/11/7") == ("", "", "")


def turns():
    record = play_game(dict.fromkeys(Side, Level.EASY), "comparing")
    return [game.turn for game, _action, _after in record.replay() if game.dice]


def test_what_differs_accounts_for_the_whole_difference_between_the_endings():
    rng = random.Random(1)
    for turn in turns():
        pairs = list(combinations(list(legal_plays(turn).values())[:12], 2))
        for one, other in rng.sample(pairs, min(len(pairs), 10)):
            found, after = differences(turn.position, one, other), turn.position.after_all

            def gap(first, second, after=after):
                return [a - b for a, b in zip(after(first).mine, after(second).mine, strict=True)]

            assert found.one
            assert gap(found.one, found.other) == gap(one, other)
            assert min(after(found.lead_in + found.one).mine) >= 0


def test_every_legal_play_follows_from_its_position_and_not_the_other_way():
    for turn in turns():
        for ending, play in legal_plays(turn).items():
            assert follows_from(turn.position, ending)
            assert made_points(ending.theirs) == made_points(turn.position.theirs)
            assert follows_from(ending, turn.position) == (not play)


def test_no_roll_moves_five_checkers_or_the_other_side():
    before = pos("6x5 5x5", "6x5")

    assert not follows_from(before, pos("5x10", "6x5"))
    assert not follows_from(before, pos("6x4 5x6", "6x4 5"))
