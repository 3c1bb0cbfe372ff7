from datetime import date

import pytest
from bgsage import STARTING_BOARD, xg_file

from engine.actions import Beaver, Double, Move, Pass, Roll
from engine.errors import BadMatchFile
from engine.matfile import GapKind, read_match
from engine.position import OPENING, Side, Step
from engine.scoring import Cube
from engine.variants import Rules, Variant
from tests.support.boards import pos
from tests.support.outside import shared
from tests.support.xg_files import (
    FIRST_MOVE,
    ONE_GAME,
    archived,
    blank,
    double,
    game,
    header,
    move,
    patched,
    result,
)

WHITE, BLACK = Side
UNLIMITED = 99999


@pytest.fixture
def read(tmp_path):
    return lambda *records: read_match(archived(tmp_path, *records))


def test_a_real_match_gives_the_same_games_in_all_three_formats():
    mat, xg, sgf = (
        read_match((shared("inputs") / f"seven-points.{kind}").read_bytes())
        for kind in ("mat", "xg", "sgf")
    )

    assert (mat.fault, len(mat.record.games)) == (None, 4)
    assert xg == mat
    assert sgf == mat


def test_a_file_gives_its_names_length_and_actions(read):
    record = read(*ONE_GAME).record

    assert (record.white, record.black, record.length) == ("Ольха", "Huş", 3)
    assert record.games[0].actions == (
        Roll(BLACK, (3, 1)),
        Move(BLACK, (Step(8, 5), Step(6, 5))),
        Double(WHITE),
        Pass(BLACK),
    )


def test_a_file_from_before_unicode_gives_its_names(read):
    assert read(header(version=23), *ONE_GAME[1:]).record.white == "Old Alder"


@pytest.mark.parametrize(("answers", "raccooned"), [((2, 1), False), ((2, 2, 1), True)])
def test_an_unlimited_session_keeps_its_rules_and_its_beavers(read, answers, raccooned):
    money = header(UNLIMITED, jacoby=True, beavers=True)

    (played,) = read(money, game(), FIRST_MOVE, double(1, *answers)).record.games

    assert played.start.rules == Rules(jacoby=True, beavers=True)
    assert played.actions[-1] == Beaver(BLACK, raccooned)


def test_nackgammon_is_read_from_its_own_opening(read):
    match = read(header(variation=1), game(), move(1, (4, 3), (23, 20), (24, 20)))

    assert match.record.games[0].start.rules.variant is Variant.NACKGAMMON


def test_a_game_may_start_from_a_set_position_with_a_turned_cube(read):
    board = [0, 0, 2, *[0] * 20, -3, 0, 0]

    (played,) = read(header(7), game(board, (1, 2)), double(1, take=1, cube=1)).record.games

    assert (played.start.position, played.start.cube) == (pos("2x2", "2x3"), Cube(2, WHITE))


def test_an_illegal_play_is_named_in_ordinary_notation(read):
    fault = read(
        header(), game(), FIRST_MOVE, move(1, (6, 1), (13, 7), (13, 12)), result(1, 1)
    ).fault

    assert (fault.game, fault.move, fault.text) == (1, 2, "61: 13/7 13/12")


def test_hypergammon_is_refused(read):
    with pytest.raises(BadMatchFile, match="does not play"):
        read(header(variation=2), game())


@pytest.mark.parametrize("keep", [4, 30, 8000, -1, -40])
def test_a_file_that_is_cut_short_is_refused(tmp_path, keep):
    with pytest.raises(BadMatchFile, match="damaged"):
        read_match(archived(tmp_path, *ONE_GAME)[:keep])


def test_a_small_file_that_inflates_without_end_is_refused(tmp_path):
    bomb = archived(tmp_path, *ONE_GAME, bytes(17_000 * xg_file.TSAVEREC_SIZE))

    assert len(bomb) < 60_000
    with pytest.raises(BadMatchFile, match="too much"):
        read_match(bomb)


BLANK = [0] * 26
RACE = [0, 0, 2, *[0] * 20, -3, 0, 0]


@pytest.mark.parametrize("variation", [0, 1])
def test_a_blank_board_is_the_opening(read, variation):
    played = (FIRST_MOVE, result(1, 1))

    assert read(header(variation=variation), game(BLANK), *played) == read(
        header(variation=variation), game(), *played
    )


def test_blank_unicode_names_give_way_to_the_older_ones(read):
    assert read(patched(header(), 880, "516s", b""), *ONE_GAME[1:]).record.black == "Old Birch"


@pytest.mark.parametrize(("days", "day"), [(45969.02, date(2025, 11, 8)), (0, None), (1e300, None)])
def test_the_date_is_read_unless_it_is_blank(read, days, day):
    assert read(patched(header(), 128, "<d", days), *ONE_GAME[1:]).record.day == day


def test_the_crawford_game_is_known_without_its_flag(read):
    match = read(*ONE_GAME, game(score=(2, 0)), FIRST_MOVE, result(-1, 1))

    assert [game.start.score.crawford for game in match.record.games] == [False, True]


def test_an_illegal_play_stands_as_the_board_that_the_file_has_after_it(read):
    board = list(STARTING_BOARD)
    board[13], board[10] = 4, 1
    illegal = patched(move(-1, (6, 5)), 35, "26b", *board)

    (played,) = read(header(), game(), illegal, *ONE_GAME[3:]).games

    assert [gap.kind for gap in played.gaps] == [GapKind.ILLEGAL]
    assert played.record.end().position_of(BLACK) == OPENING.after(Step(13, 10))


def test_an_edited_board_and_missing_plays_are_no_fault(read):
    edited = patched(patched(move(1, (2, 1), (2, 0), (2, 1)), 9, "26b", *RACE), 2528, "?", True)

    match = read(header(), game(), FIRST_MOVE, edited, blank(7), result(1, 1))

    assert [gap.kind for gap in match.games[0].gaps] == [GapKind.EDITED, GapKind.UNWRITTEN]
    assert (match.fault, match.games[0].result) == (None, (WHITE, 1))


@pytest.mark.parametrize("board", [RACE, BLANK])
def test_a_saved_position_is_its_board_cube_and_roll(read, board):
    """Made after the format's declarations, since no real .xgp could be had."""
    thinking = patched(patched(double(-1, take=-1, cube=-1), 16, "<i", -2), 36, "26b", *RACE)

    cube = read(header(7), game(board), thinking).position
    play = read(header(7), game(board), thinking, move(-1, (2, 1))).position

    assert (cube.position, cube.on_roll, cube.cube) == (pos("2x3", "2x2"), BLACK, Cube(2, BLACK))
    assert (cube.dice, play.dice, play.position) == (None, (2, 1), cube.position)
