import random
from dataclasses import astuple, replace
from functools import cache
from pathlib import Path

import pytest

from benchmarks.bearoff_tables import CENTRED, CUBELESS, OWNED, THEIRS, Table
from benchmarks.match_bearoffs import EQUITIES, MatchTable
from bots.cli.reports import analysis, remarks
from engine import races, sage
from engine.actions import Move, Pass, Take
from engine.advice import judge_cube, judge_cube_deeply, rank_plays, rate_plays
from engine.analysis import top_plays
from engine.chances import Chances
from engine.computer import choose_play, wants_to_double, wants_to_take
from engine.game import Game, Phase, apply
from engine.ids import read_id
from engine.levels import Level
from engine.position import Side
from engine.races import last_shots
from engine.review import Mistake, review_step
from engine.rules import legal_plays
from engine.scoring import MAX_CUBE, Cube, Score
from engine.variants import Rules, Variant
from tests.support.boards import pos
from tests.support.outside import missing

CUBES = {CENTRED: Cube(), OWNED: Cube(2, Side.WHITE), THEIRS: Cube(2, Side.BLACK)}


def to_roll(mine, theirs, **changes):
    return Game(pos(mine, theirs), phase=Phase.TO_ROLL, **changes)


@pytest.fixture(scope="module")
def table():
    places = (Path(folder) / "gnubg_ts0.bd" for folder in ("/var/lib/gnubg", "/usr/share/gnubg"))
    path = next((path for path in places if path.exists()), None)
    if not path:
        missing("GNU Backgammon's two-sided bear-off table is not installed")
    return Table(path)


@pytest.mark.parametrize(
    ("xgid", "double_take"),
    [
        ("XGID=-ABB------------------abb-:1:1:1:00:0:0:0:0:10", 1.090),
        ("XGID=-F----------------------f-:0:0:1:00:0:0:0:0:10", 1.151),
        ("XGID=-H----------------------h-:0:0:1:00:0:0:0:0:10", 0.917),
    ],
)
def test_known_bear_offs_are_exact_and_expert_knows_them(xgid, double_take):
    game = read_id(xgid)

    for advice in (judge_cube(game), judge_cube_deeply(game), judge_cube(game, 4)):
        assert advice.exact
        assert advice.double_take == pytest.approx(double_take, abs=0.001)
    assert wants_to_double(game, Level.EXPERT, "")
    assert wants_to_take(replace(game, phase=Phase.DOUBLED), Level.EXPERT, "") == (double_take < 1)


def test_small_bear_offs_agree_with_gnu_backgammons_table(table):
    lots = random.Random(1)
    for _ in range(25):
        position, column = table.random_position(lots), lots.choice(list(CUBES))
        game = Game(position, phase=Phase.TO_ROLL, cube=CUBES[column])
        rolled = replace(game, phase=Phase.TO_MOVE, dice=lots.choice(list(sage.ROLLS)))

        advice, ranked = judge_cube_deeply(game), rank_plays(rolled, 3)

        assert advice.exact
        assert (advice.no_double, advice.double_take, advice.chances.equity) == pytest.approx(
            (
                table.no_double(position, column),
                table.double_take(position),
                table.no_double(position, CUBELESS),
            ),
            abs=0.0005,
        )
        equities = {position.after_all(rated.play): rated.equity for rated in ranked}
        assert equities == pytest.approx(table.plays(position, rolled.dice, column), abs=0.0005)


@pytest.mark.parametrize("checkers", ["6x6", "6x4 5x2"])
def test_the_widest_races_of_six_checkers_are_still_exact(checkers):
    game = to_roll(checkers, checkers, cube_in_play=False)

    assert judge_cube_deeply(game).exact
    assert top_plays(replace(game, phase=Phase.TO_MOVE, dice=(1, 1)), 4)[0].exact


def played_out(root):
    """No double and double, take by plain recursion over the rules, with every play tried."""

    def worth(game):
        """To the side on roll in `root`."""
        if game.result:
            won = Chances.of_win(game.result.margin)
            outcome = won if game.result.winner is root.on_roll else won.flipped()
            return sage.outcome_equity(root, game.cube, outcome)
        mine, theirs = (max, min) if game.on_roll is root.on_roll else (min, max)
        if not game.can_double:
            return rolling(game)
        passed = apply(replace(game, phase=Phase.DOUBLED), Pass(game.on_roll.other))
        return mine(rolling(game), theirs(taken(game), worth(passed)))

    def taken(game):
        return rolling(replace(game, cube=Cube(2 * game.cube.value, game.on_roll.other)))

    @cache
    def rolling(game):
        best, total = max if game.on_roll is root.on_roll else min, 0.0
        for dice, share in sage.ROLLS.items():
            rolled = replace(game, phase=Phase.TO_MOVE, dice=dice)
            plays = legal_plays(rolled.turn).values()
            total += share * best(worth(apply(rolled, Move(game.on_roll, p))) for p in plays)
        return total

    worth = cache(worth)
    return rolling(root), taken(root)


@pytest.mark.parametrize(
    "game",
    [
        to_roll("4 2 1", "3 2x2", score=Score(7, 5, 2)),
        to_roll("4 2 1", "3 2x2", score=Score(7, 1, 4), cube=Cube(2, Side.WHITE)),
        to_roll("3 2x2", "5 2", score=Score(25, 3, 20), on_roll=Side.BLACK),
        to_roll("5 2", "3 2", score=Score(5, 2, 4)),
        to_roll("5 2", "3 2", score=Score(5, 2, 4, crawford=True)),
        to_roll("8 2", "7 1", cube=Cube(MAX_CUBE // 2, Side.WHITE)),
        to_roll("2 1x2", "8 6x14", score=Score(7, 2, 3)),
        to_roll("2 1x2", "8 6x14", rules=Rules(jacoby=True)),
        to_roll("2 1x2", "22 1x14"),
        to_roll("21 1x14", "3 2", score=Score(5), rules=Rules(Variant.TAVLA), cube_in_play=False),
    ],
)
def test_any_score_cube_and_rules_agree_with_playing_the_game_out(game):
    solved = races.cube(game)

    assert solved.exact
    assert solved.equities[:2] == pytest.approx(played_out(game), abs=0.0005)


def test_six_checkers_a_side_at_a_match_score_agree_with_a_table_by_separate_code():
    if not EQUITIES.exists():
        missing("GNU Backgammon's match equity tables are not installed")

    assert max(MatchTable(2, 4, crawford=False).sample(8)) < 0.001


def test_the_chances_of_a_solved_race_count_its_gammons():
    # Only doubles take my four checkers off before they have had a roll, and any roll saves them.
    chances = judge_cube_deeply(to_roll("1x4", "1x15")).chances

    assert astuple(chances) == pytest.approx((1, 1 / 6, 0, 0, 0))


def test_a_large_bear_off_is_estimated_and_not_called_exact():
    game = to_roll("6x3 5x3 4x3 3x2 2x2 1x2", "6x3 5x3 4x3 3x2 2x2 1x2")

    advice = judge_cube_deeply(game)

    assert not advice.exact
    assert advice.chances.win == pytest.approx(sage.before_roll(game).win, abs=0.003)


def test_the_estimate_is_close_to_the_exact_value(monkeypatch):
    game = to_roll("6x2 5x2 4x2 3", "6x3 5x2 4 2", cube_in_play=False)
    monkeypatch.setattr("engine.races.turns._MOST_EFFORT", 10**6)
    monkeypatch.setattr("engine.races.turns._MOST_PAIRS", 10**8)
    exact = races.cube.__wrapped__(game)
    monkeypatch.setattr("engine.races.turns._MOST_PAIRS", 0)

    estimate = races.cube.__wrapped__(game)

    assert (exact.exact, estimate.exact) == (True, False)
    assert estimate.equities[:2] == pytest.approx(exact.equities[:2], abs=0.01)


@pytest.mark.parametrize(("mine", "theirs"), [("6x2", "20 1"), ("3x4 2x4", "18 13x5 8x5 6x4")])
def test_contact_and_large_races_for_a_gammon_are_not_solved(mine, theirs):
    assert races.cube(to_roll(mine, theirs)) is None


@pytest.mark.parametrize(
    ("xgid", "rolled_out"),
    [
        # GNU Backgammon's rollouts of 648 games or more, with standard errors under 0.007.
        ("XGID=--CCC-EA---a---a-a---bcbe-:0:0:1:00:0:0:0:0:10", 0.527),
        ("XGID=--DBC-E----a----a--a-bcbe-:0:0:1:00:0:0:0:0:10", 1.105),
        ("XGID=aBCBB------------------ac-:0:0:1:00:0:0:0:0:10", 1.258),
        ("XGID=-BA------------------dbbcA:0:0:1:00:0:0:0:0:10", 0.769),
    ],
)
def test_long_races_and_last_shots_are_nearer_to_a_rollout_than_the_net_is(xgid, rolled_out):
    game = read_id(xgid)

    advice = judge_cube_deeply(game)

    assert not advice.exact
    assert advice.double_take == pytest.approx(rolled_out, abs=0.02)
    assert sage.cube_equities(game, 3).double_take != pytest.approx(rolled_out, abs=0.06)


@pytest.mark.parametrize(
    "changes",
    [
        {},
        {"score": Score(7, 2, 4), "cube": Cube(2, Side.BLACK)},
        {"score": Score(5, 4, 2, crawford=True), "on_roll": Side.BLACK},
    ],
)
def test_a_search_from_contact_ends_in_the_values_of_playing_the_game_out(changes):
    # Pairs on the 1-point never leave a shot, so the recursion ends. Only 1-1 keeps the contact.
    game = to_roll("25", "1x8", **changes)
    rolled = replace(game, phase=Phase.TO_MOVE, dice=(1, 1))
    true = played_out(game)

    advice = judge_cube(game, 4)

    assert (advice.no_double, advice.double_take) == pytest.approx(true, abs=0.001)
    assert sage.cube_equities(game, 4)[:2] != pytest.approx(true, abs=0.01)
    assert not advice.exact
    assert not rate_plays(rolled, [()], 3)[0].exact


@pytest.mark.parametrize(
    "changes",
    [
        {"rules": Rules(jacoby=True, beavers=True)},
        {"rules": Rules(Variant.TAVLA), "score": Score(5, 1, 3), "cube_in_play": False},
        {"score": Score(25, 3, 9), "cube": Cube(4, Side.BLACK), "on_roll": Side.BLACK},
        {"score": Score(5, 2, 4)},
        {"score": Score(99, 2, 4), "cube": Cube(MAX_CUBE // 2, Side.WHITE)},
    ],
)
def test_where_no_race_is_solved_the_search_gives_the_nets_values(changes, monkeypatch):
    monkeypatch.setattr(last_shots, "solve", lambda *_, **__: None)
    game = to_roll("5 4 2x2", "24 22 6x3 5x3 4x3 3x2 2x2", **changes)

    ours, nets = (search.cube_equities(game, 2) for search in (last_shots, sage))

    assert ours.no_double == pytest.approx(nets.no_double, abs=0.0001)
    # For these, Sage picks its plays with the cube turned.
    assert astuple(ours.chances) == pytest.approx(astuple(nets.chances), abs=0.01)
    if game.cube_in_play:
        assert ours.double_take == pytest.approx(nets.double_take, abs=0.02)


def test_plays_from_contact_are_exact_only_if_all_of_them_end_it():
    game = replace(to_roll("25 2", "1x8"), phase=Phase.TO_MOVE, dice=(6, 2))

    assert [rated.exact for rated in top_plays(game, 4)] == [True]
    # A checker can stay behind here.
    assert not top_plays(replace(game, position=pos("24x2", "3x2 2x4")), 4)[0].exact


def test_expert_makes_the_play_that_only_the_cube_makes_best(table):
    # 5/2 2/1 is quicker, and 5/2 5/4 is better for a side that owns the cube against three rolls.
    game = replace(
        to_roll("5x2 2x4", "3 2x2 1x3", cube=CUBES[OWNED]), phase=Phase.TO_MOVE, dice=(3, 1)
    )
    equities = table.plays(game.position, game.dice, OWNED)

    ending = game.position.after_all(choose_play(game, Level.EXPERT, ""))

    assert equities[ending] == max(equities.values())


def test_a_review_charges_a_take_that_the_net_would_allow():
    game = replace(to_roll("3x2 2x2 1", "3 2x2 1x2", cube=CUBES[OWNED]), phase=Phase.DOUBLED)

    note, _ = review_step(0, game, Take(Side.BLACK))

    assert (note.mistake, note.exact) == (Mistake.WRONG_TAKE, True)
    assert note.loss == pytest.approx(0.09, abs=0.001)


def test_the_command_line_gives_the_exact_values_at_its_default_depth():
    game = to_roll("1x8", "1x8")

    assert "double, take\t+0.9168" in analysis(game, 1)
    for asked in (game, replace(game, phase=Phase.TO_MOVE, dice=(2, 1))):
        assert "exact" in next(remarks(asked, 1))
