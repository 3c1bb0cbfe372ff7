import argparse
import hashlib
import os
import subprocess
import sys

import pytest

from bots.cli.tools import add_commands
from engine.dice import later_roll
from engine.ids import read_id
from engine.matfile import MAX_BYTES, read_match, write_sgf
from engine.position import Side
from tests.support.outside import ROOT
from tests.support.xg_files import ONE_GAME, archived

START = "-b----E-C---eE---c-e----B-"
OPENING_31 = f"XGID={START}:0:0:1:31:0:0:0:0:10"
SEED = "ab" * 32
LEGAL = """\
3 point match
 Game 1
 王 : 0                          Birch : 0
  1) 31: 6/3 6/5                 42: 8/4 6/4
  2)  Doubles => 2                Drops
      Wins 1 point
"""
ILLEGAL = f"""{LEGAL}
 Game 2
 王 : 1                          Birch : 0
  1) 31: 8/5 6/5                 61: 13/7 13/12
"""
FAULT = "game 2 move 1 right: 61: 13/7 13/12 (Point 12 is blocked.)"


@pytest.fixture
def barpoint(capsys, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    (tmp_path / "legal.mat").write_text(LEGAL, encoding="utf-8")
    (tmp_path / "illegal.mat").write_text(ILLEGAL, encoding="utf-8")

    def run(*words):
        parser = argparse.ArgumentParser()
        add_commands(parser.add_subparsers())
        arguments = parser.parse_args(words)
        status = arguments.run(arguments)
        out, err = capsys.readouterr()
        return status, out.splitlines(), err.splitlines()

    return run


def test_analyze_lists_every_legal_play_best_first(barpoint):
    status, (first, *lines), errors = barpoint("analyze", OPENING_31)
    plays, equities = zip(*(line.split("\t") for line in lines), strict=True)

    assert (status, first, errors) == (0, OPENING_31, [])
    assert (plays[0], len(set(plays))) == ("8/5 6/5", 16)
    assert list(equities) == sorted(equities, key=float, reverse=True)


def test_analyze_gives_both_kinds_of_id_the_same_answer(barpoint):
    assert (
        barpoint("analyze", "4HPwATDgc/ABMA:cIkFAAAAAAAE")[1][1:]
        == barpoint("analyze", OPENING_31)[1][1:]
    )


@pytest.mark.parametrize(
    "board", [START, "-h----E-C---eE---b------B-", "--b---E-C---eE---c-e----B-"]
)
def test_an_xgid_without_its_prefix_is_not_taken_for_an_option(barpoint, board):
    bare = f"{board}:0:0:1:31:0:0:0:0:10"

    status, lines, _ = barpoint("analyze", bare)

    assert (status, lines) == (0, [bare, *barpoint("analyze", f"XGID={bare}")[1][1:]])


def test_depth_may_stand_anywhere_and_changes_the_equities(barpoint):
    deep = barpoint("analyze", "--depth", "2", OPENING_31)

    assert deep == barpoint("analyze", OPENING_31, "--depth=2") != barpoint("analyze", OPENING_31)


def test_each_equity_is_that_of_its_own_play_at_the_depth_that_is_named(barpoint):
    _, (_, *quick), _ = barpoint("analyze", OPENING_31, "--depth=2")
    _, (_, *deep), (remark,) = barpoint("analyze", OPENING_31, "--depth=3")

    count = int(remark.split()[2])
    assert remark == f"The first {count} at depth 3, the others at depth 2."
    assert set(deep[count:]) < set(quick)
    assert len({line.split("\t")[1] for line in quick}) == len(quick) == len(deep)


def test_analyze_honours_the_money_flags_and_says_so(barpoint):
    board = "cBBBBBC-B---------ccf-----:0:0"
    _, (_, verdict, *_), remarks = barpoint("analyze", f"{board}:1:00:0:0:1:0:10")
    _, (_, answer, *equities), _ = barpoint("analyze", f"{board}:-1:D:0:0:2:0:10")

    assert (verdict, remarks) == ("Double, pass", ["With the Jacoby rule."])
    assert (answer, equities[-1].split("\t")[0]) == ("No double, beaver", "double, beaver")


def test_analyze_reads_an_opengammon_id(barpoint):
    ogid = "11ccccchhhjjjjj:66666888dddddoo:N0N:31:B"

    assert barpoint("analyze", ogid)[1][1:] == barpoint("analyze", OPENING_31)[1][1:]


def test_check_and_review_know_a_format_by_its_content(barpoint, tmp_path):
    (tmp_path / "xg.mat").write_bytes(archived(tmp_path, *ONE_GAME))
    (tmp_path / "sgf").write_text(write_sgf(read_match(LEGAL.encode()).record), encoding="utf-8")

    assert barpoint("check", "xg.mat", "sgf") == (0, ["xg.mat\tlegal", "sgf\tlegal"], [])
    assert barpoint("review", "sgf") == barpoint("review", "legal.mat")
    assert "Game 1, at 0-0: Ольха wins 1 point" in barpoint("review", "xg.mat")[1]


def test_a_blocked_roll_has_no_plays(barpoint):
    blocked = "XGID=-------------------o-----A:0:0:1:66:0:0:0:0:10"

    assert barpoint("analyze", blocked) == (0, [blocked], [])


@pytest.mark.parametrize(
    ("xgid", "verdict"),
    [
        (f"{START}:0:0:1:00:0:0:0:0:10", "No double, take"),
        ("------A-----------------a-:0:0:1:D:0:0:0:0:10", "Double, "),
        ("--B----------------d------:0:0:1:00:0:0:0:0:10", "Double, pass"),
        ("cBBBBBC-B---------ccf-----:0:0:1:00:0:0:0:0:10", "Too good to double, pass"),
    ],
)
def test_without_dice_analyze_judges_the_cube(barpoint, xgid, verdict):
    _, (_, found, *equities), _ = barpoint("analyze", xgid)

    assert found.startswith(verdict)
    assert [line.split("\t")[0] for line in equities] == [
        "no double",
        "double, take",
        "double, pass",
    ]


def test_analyze_offers_no_double_in_the_crawford_game(barpoint):
    _, (_, verdict, _), _ = barpoint("analyze", f"{START}:0:0:1:00:2:4:1:5:10")

    assert verdict == "No double: the cube is dead or not available"


def test_a_bad_id_gets_one_sentence_and_the_others_are_still_analyzed(barpoint):
    impossible = "XGID=------P------------o------:0:0:1:31:0:0:0:0:10"

    status, lines, errors = barpoint("analyze", impossible, OPENING_31)

    assert (status, lines) == (1, barpoint("analyze", OPENING_31)[1])
    assert errors == [f"{impossible}: A side cannot have more than 15 checkers."]


def test_check_succeeds_when_every_file_is_legal(barpoint):
    assert barpoint("check", "legal.mat") == (0, ["legal.mat\tlegal"], [])


def test_check_has_a_line_for_each_file_whatever_is_wrong_with_the_others(barpoint, tmp_path):
    (tmp_path / "big.mat").write_bytes(LEGAL.encode().ljust(MAX_BYTES + 1))
    (tmp_path / "note.txt").write_text("Buy milk")

    status, lines, _ = barpoint("check", "illegal.mat", "big.mat", "note.txt", "gone", "legal.mat")

    assert status == 1
    assert lines == [
        f"illegal.mat\t{FAULT}",
        "big.mat\tThat file is over 1 MB, which is too large for a match.",
        "note.txt\tThat is not a match file that I can read. Send one saved as .mat or .txt "
        "(Jellyfish text), .xg (eXtreme Gammon) or .sgf (GNU Backgammon).",
        "gone\tThe file cannot be read: No such file or directory.",
        "legal.mat\tlegal",
    ]


def test_review_names_the_mistakes_with_their_positions(barpoint):
    status, lines, errors = barpoint("review", "legal.mat")
    blunder = next(at for at, line in enumerate(lines) if "王 played 3-1" in line)

    assert (status, errors) == (0, [])
    assert "Game 1, at 0-0: 王 wins 1 point" in lines
    assert lines[blunder].endswith("6/5 6/3; better 8/5 6/5")
    assert read_id(lines[blunder + 1]).dice == (3, 1)
    assert sum("error rate" in line for line in lines) == 2
    assert any("Birch passed; better to take" in line for line in lines)


@pytest.mark.parametrize("seed", [SEED, SEED.upper(), f"`{SEED[:32]}\n{SEED[32:]}` "])
def test_dice_shows_the_hash_the_streams_and_their_rolls(barpoint, seed):
    assert barpoint("dice", seed, "--rolls", "2") == (
        0,
        [
            f"SHA-256: {hashlib.sha256(bytes.fromhex(SEED)).hexdigest()}",
            "White's dice: 1 6 4 5 5 4 1",
            "Black's dice: 1 6 2 3 6 3 1",
            "Opening roll: White 1, Black 1, a tie; then White 6, Black 6, a tie; "
            "then White 4, Black 2. White starts.",
            "White's later rolls: 5-5 4-1",
            "Black's later rolls: 3-6 3-1",
        ],
        [],
    )


def test_dice_shows_enough_rolls_for_a_long_game(barpoint):
    last = barpoint("dice", SEED)[1][-1].split()[-1]

    assert last == "{}-{}".format(*later_roll(bytes.fromhex(SEED), Side.BLACK, 99))


@pytest.mark.parametrize(
    "words",
    [("dice", SEED[1:]), ("dice", "g" * 64), ("dice", SEED, "--rolls", "0"), ("review", "x")],
)
def test_bad_input_gets_one_sentence_and_a_failure(barpoint, words):
    status, lines, errors = barpoint(*words)

    assert (status, lines, len(errors)) == (1, [], 1)


def test_check_loads_no_heavy_library_and_prints_on_an_ascii_terminal(tmp_path):
    (tmp_path / "王.mat").write_text(LEGAL, encoding="utf-8")
    script = """
import argparse, sys
from bots.cli.tools import add_commands
parser = argparse.ArgumentParser()
add_commands(parser.add_subparsers())
arguments = parser.parse_args()
arguments.run(arguments)
print(sorted({"bgsage", "sqlalchemy", "telegram", "discord", "PIL"} & set(sys.modules)))
"""
    done = subprocess.run(
        [sys.executable, "-c", script, "check", "王.mat"],
        cwd=tmp_path,
        env=os.environ | {"PYTHONPATH": str(ROOT), "PYTHONIOENCODING": "ascii"},
        capture_output=True,
        text=True,
        check=True,
    )

    assert done.stdout == "?.mat\tlegal\n[]\n"
