import re

import pytest

from bots.cli import main
from engine.matfile import read_match, write_sgf
from tests.support.match_files import ONE_GAME, TWO_GAMES_AND_A_FAULT, zipped

POSITION = b"(;FF[4]GM[6]MI[length:5];PL[W]AE[a:y]AW[b][b]AB[w][w];W[double]DA[E ver 3])"


@pytest.fixture
def barpoint(tmp_path, monkeypatch, capsys):
    monkeypatch.chdir(tmp_path)

    def run(*words, **files):
        for name, content in files.items():
            path = tmp_path / name.replace("__", "/").replace("_", ".")
            path.parent.mkdir(exist_ok=True)
            path.write_bytes(content)
        return main(list(words)), *capsys.readouterr()

    return run


def test_a_review_reads_on_past_an_illegal_play_and_names_it(barpoint):
    status, text, errors = barpoint(
        "review", "a.mat", a_mat=TWO_GAMES_AND_A_FAULT.replace(b"24/21 24/23", b"24/21 24/22")
    )

    assert "Not judged: game 1 move 1 left: 31: 24/21 24/22" in text
    assert "Bob passed; better to take" in text.partition("Game 2")[0]
    assert "All 3 games" in text
    assert (status, errors.partition(" (")[0]) == (1, "a.mat: game 1 move 1 left: 31: 24/21 24/22")


def test_files_folders_and_zips_end_with_each_players_totals(barpoint):
    status, text, errors = barpoint(
        *("review", "a.mat", "may", "june.zip"),
        a_mat=ONE_GAME,
        may__again_sgf=write_sgf(read_match(ONE_GAME).record).encode(),
        may__photo_png=b"\x89PNG",
        june_zip=zipped({"b.mat": ONE_GAME.replace(b"Ann", b"ANN").replace(b"Bob", b"Cyd")}),
    )

    assert status == 0
    assert re.findall("== (.*)", text) == ["a.mat", "june.zip/b.mat"]
    assert re.findall(r"(\w+): (\d+) decisions.*\((.*)\)", text.partition("Totals")[2]) == [
        ("Ann", "4", "2 matches, 2 games"),
        ("Bob", "2", "1 match, 1 game"),
        ("Cyd", "2", "1 match, 1 game"),
    ]
    assert "again.sgf: the same match as a.mat" in errors
    assert "photo.png: That is not a match file" in errors


def test_a_result_that_the_file_states_otherwise_is_said(barpoint):
    inflated = ONE_GAME.replace(b"Wins 1", b"Wins 2")

    assert "Ann wins 1 point, but the file says 2" in barpoint("review", "a", a=inflated)[1]
    assert barpoint("check", "a") == (
        0,
        "a\tlegal\n",
        "a: game 1: Ann wins 1 point, but the file says 2\n",
    )


@pytest.mark.parametrize("command", ["review", "analyze"])
def test_a_saved_position_is_analysed(barpoint, command):
    status, text, _errors = barpoint(command, "a.sgf", a_sgf=POSITION)

    assert (status, text.splitlines()[1].partition(",")[0]) == (0, "Double")
