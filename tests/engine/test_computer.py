import os
import random
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor

import pytest

from engine.actions import Double, Move
from engine.advice import rank_plays
from engine.computer import choose_play, wants_to_double, wants_to_take
from engine.errors import BadPosition
from engine.game import Game, Phase, apply
from engine.levels import Level
from engine.notation import write_play
from engine.position import OFF, OPENING, Side
from engine.rules import legal_plays
from engine.scoring import Cube, Score
from tests.support.boards import pos, random_position
from tests.support.outside import ROOT

SALTS = [str(number) for number in range(30)]
OPENING_ROLLS = [(high, low) for high in range(2, 7) for low in range(1, high)]
every_level = pytest.mark.parametrize("level", Level)


def to_move(position, dice, **changes):
    return Game(position, phase=Phase.TO_MOVE, dice=dice, **changes)


def to_roll(position, **changes):
    return Game(position, phase=Phase.TO_ROLL, **changes)


def doubled(position, **changes):
    return apply(to_roll(position, **changes), Double(Side.WHITE))


def plays_of(level, game):
    salts = SALTS[:2] if level is Level.EXPERT else SALTS  # It has no noise, and takes longest.
    return {write_play(choose_play(game, level, salt)) for salt in salts}


@every_level
def test_every_play_is_legal_in_odd_positions_and_at_any_stakes(level):
    rng = random.Random(level)
    stakes = [{}, {"cube_in_play": False}, {"score": Score(3, 1, 0), "cube": Cube(64, Side.BLACK)}]
    for _ in range(12 if level is Level.EXPERT else 60):
        dice = rng.randint(1, 6), rng.randint(1, 6)
        game = to_move(random_position(rng), dice, **rng.choice(stakes))

        after = apply(game, Move(Side.WHITE, choose_play(game, level, "salt")))

        assert after.position_of(Side.WHITE) in legal_plays(game.turn)


@every_level
def test_a_blocked_roll_is_played_as_nothing(level):
    game = to_move(pos("bar 6x14", "6x3 5x3 4x3 3x2 2x2 1x2"), (6, 5))

    assert choose_play(game, level, "") == ()


@every_level
def test_an_impossible_position_is_refused(level):
    with pytest.raises(BadPosition):
        choose_play(to_move(pos("6x16"), (6, 5)), level, "")


def test_the_salt_varies_a_noisy_level_but_not_expert():
    game = to_move(OPENING, (6, 2))

    assert len(plays_of(Level.EASY, game)) > 3
    assert plays_of(Level.EXPERT, game) == {"24/18 13/11"}


def test_the_order_of_the_dice_changes_nothing():
    for high, low in OPENING_ROLLS:
        one, other = to_move(OPENING, (high, low)), to_move(OPENING, (low, high))

        assert choose_play(one, Level.EASY, "day") == choose_play(other, Level.EASY, "day")


def test_another_process_makes_the_same_choices():
    script = (
        "from engine.computer import *; from engine.game import Phase\n"
        "game = Game(phase=Phase.TO_MOVE, dice=(6, 2))\n"
        f"print([choose_play(game, Level.EASY, salt) for salt in {SALTS}])"
    )
    env = os.environ | {"PYTHONHASHSEED": "7"}

    printed = subprocess.check_output([sys.executable, "-c", script], cwd=ROOT, env=env, text=True)

    here = [choose_play(to_move(OPENING, (6, 2)), Level.EASY, salt) for salt in SALTS]
    assert printed.strip() == str(here)


def test_threads_make_the_same_choices():
    def choose(dice):
        return choose_play(to_move(OPENING, dice), Level.HARD, "day")

    with ThreadPoolExecutor(4) as pool:
        assert list(pool.map(choose, OPENING_ROLLS)) == list(map(choose, OPENING_ROLLS))


def test_each_level_loses_less_than_the_one_below():
    losses = dict.fromkeys([Level.EASY, Level.MEDIUM, Level.HARD], 0.0)
    for dice in OPENING_ROLLS:
        game = to_move(OPENING, dice)
        equities = {rated.play: rated.equity for rated in rank_plays(game, 2)}
        for level in losses:
            picks = (choose_play(game, level, salt) for salt in SALTS[:8])
            losses[level] += sum(max(equities.values()) - equities[pick] for pick in picks)

    assert losses[Level.EASY] > losses[Level.MEDIUM] > losses[Level.HARD] > 0


@every_level
@pytest.mark.parametrize("theirs", ["6x5 5x5 4x4", "1", "13x15"], ids=["close", "lost", "won"])
def test_no_level_fails_to_bear_off(level, theirs):
    game = to_move(pos("6x4 5x4 4x2 2x2 1x2", theirs), (2, 1))

    assert plays_of(level, game) == {"2/off 1/off"}


def test_easy_bears_off_against_an_anchor_too():
    game = to_move(pos("5x2 4x2 3x5 2x6", "24x2 6x5 5x4 4x4"), (3, 2))

    ends = (game.position.after_all(choose_play(game, Level.EASY, salt)) for salt in SALTS)

    assert all(end.mine[OFF] for end in ends)


@every_level
def test_every_level_brings_its_checkers_home_in_a_race(level):
    game = to_move(pos("12 11 6x5 5x4 4x4", "12 11 6x5 5x4 4x4"), (6, 5))

    assert plays_of(level, game) == {"12/6 11/6"}


@every_level
def test_every_level_hurries_to_save_the_gammon(level):
    game = to_move(pos("9 8 6x5 5x4 4x4", "2x4"), (3, 2))

    assert plays_of(level, game) == {"9/6 8/6"}


def test_medium_punishes_a_blot_that_easy_may_overlook():
    game = to_move(pos("24x2 13x5 8x3 6x5", "24x2 13x4 9 8x3 6x5"), (6, 2))

    assert all("*" in play for play in plays_of(Level.MEDIUM, game))
    assert not all("*" in play for play in plays_of(Level.EASY, game))


@every_level
def test_no_level_doubles_a_level_race_or_passes_one(level):
    race = pos("13x2 8x3 6x5 5x5", "11x2 9x2 8 6x5 5x5")

    assert not any(wants_to_double(to_roll(race), level, salt) for salt in SALTS[:5])
    assert all(wants_to_take(doubled(race), level, salt) for salt in SALTS[:5])


@every_level
def test_no_level_doubles_the_opening_position_or_passes_it(level):
    game = Game(phase=Phase.TO_ROLL)
    doubled = apply(game, Double(Side.WHITE))
    salts = [str(number) for number in range(200 if level is Level.EASY else 3)]

    assert not any(wants_to_double(game, level, salt) for salt in salts)
    assert all(wants_to_take(doubled, level, salt) for salt in salts)


@every_level
def test_every_level_cashes_a_won_race_and_passes_a_lost_one(level):
    race = pos("6x3 5x3 4x3", "6x5 5x5 4x4")

    assert wants_to_double(to_roll(race), level, "")
    assert not wants_to_take(doubled(race), level, "")


@every_level
def test_every_level_knows_the_last_roll(level):
    # 19 rolls of 36 win the first; 26 the second, which leaves more than the 25% that a take needs.
    assert wants_to_double(to_roll(pos("5 2", "1")), level, "")
    assert wants_to_take(doubled(pos("2x2", "1")), level, "")


@every_level
def test_the_score_moves_the_doubling_window(level):
    race = pos("6x5 5x5 4x5", "6x5 5x5 4x5")

    assert not wants_to_double(to_roll(race, score=Score(7, 5, 1)), level, "")
    assert wants_to_double(to_roll(race, score=Score(7, 3, 6)), level, "")


@every_level
def test_a_double_is_taken_when_passing_loses_the_match(level):
    game = doubled(pos("6x3 5x3 4x3 3x2 2x2 1x2", "barx2 6x13"), score=Score(5, 4, 2))

    assert all(wants_to_take(game, level, salt) for salt in SALTS[:5])
