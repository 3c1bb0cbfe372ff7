import random
from datetime import date

import pytest

from engine.actions import Beaver, Margin, Resign, Roll
from engine.errors import BadMatchFile
from engine.game import Phase
from engine.ids import read_id
from engine.matfile import GapKind, read_match, write_match, write_sgf
from engine.position import Side
from engine.scoring import Cube, Score
from engine.variants import Rules, Variant
from tests.engine.playing import gnubg, random_match
from tests.support.boards import pos

WHITE, BLACK = Side
ROOT = "(;FF[4]GM[6]CA[UTF-8]MI[length:3][game:0][ws:0][bs:0]PW[Zoë \\] Alder]PB[Birch]RU[Crawford]"
CLEAN = ROOT + "RE[W+1]\n;B[31qtst]C[A comment (;W[drop\\])]\n;W[double]\n;B[drop])\n"


def saved_by_gnubg(folder, *commands):
    gnubg([*commands, f'save match "{folder}/saved.sgf"'], folder)
    return read_match((folder / "saved.sgf").read_bytes())


@pytest.mark.parametrize(
    ("length", "rules"), [(5, Rules()), (3, Rules(Variant.NACKGAMMON)), (0, Rules(beavers=True))]
)
def test_a_match_that_gnu_backgammon_saved_has_the_games_that_it_was_given(length, rules, tmp_path):
    record = random_match(random.Random(5), length, rules)
    (tmp_path / "given.mat").write_text(write_match(record))

    saved = saved_by_gnubg(tmp_path, f'import mat "{tmp_path}/given.mat"')

    assert saved.fault is None
    assert [game.end().result for game in saved.record.games] == [
        game.end().result for game in record.games
    ]
    assert saved.record.games[0].start.rules.variant is rules.variant


@pytest.mark.parametrize(
    "xgid",
    [
        "XGID=aa---aD-C---eE---c-d----BA:1:-1:-1:52:1:2:0:5:10",
        "XGID=aa---aD-C---eE---c-d----BA:2:1:1:61:4:2:0:5:10",
    ],
)
@pytest.mark.parametrize("then", ["show board", "hint"])
def test_a_position_that_gnu_backgammon_saved_keeps_its_board_cube_and_roll(xgid, then, tmp_path):
    expected = read_id(xgid)

    game = saved_by_gnubg(tmp_path, f"set xgid {xgid}", then).position

    assert (game.turn, game.phase) == (expected.turn, Phase.TO_MOVE)
    assert (game.cube.value, game.cube.owner) == (expected.cube.value, game.on_roll)
    assert game.score.of(game.on_roll) == expected.score.of(expected.on_roll)
    assert not game.score.crawford


@pytest.mark.parametrize(
    "data",
    [
        CLEAN.replace("\n", "\r\n").encode("utf-8-sig"),
        CLEAN.replace("\n", "").encode("utf-16"),
        CLEAN.encode("cp1252"),
        f"Last night’s match:\n\n{CLEAN}\nRegards".encode(),
        CLEAN.replace(";W[double]\n;B[drop]", "(;W[double];B[drop])(;W[65xrrm])").encode(),
    ],
)
def test_any_encoding_wrapping_or_side_line_reads_like_the_clean_file(data):
    match = read_match(data)

    assert match == read_match(CLEAN.encode())
    assert (match.record.white, match.final_score) == ("Zoë ] Alder", (1, 0))


def test_a_double_in_answer_to_a_double_is_a_beaver():
    text = ROOT.replace("length:3", "length:0") + ";B[31qtst];W[double];B[double];W[take])"

    assert read_match(text.encode()).record.games[0].actions[-1] == Beaver(BLACK)


def test_automatic_doubles_raise_the_stake_that_a_resignation_is_measured_by():
    text = ROOT.replace("length:3", "length:0") + "CV[2]RE[W+2R];PL[B]DI[31])"

    (game,) = read_match(text.encode()).record.games

    assert (game.start.cube, game.start.score) == (Cube(2), Score())
    assert game.actions == (Roll(BLACK, (3, 1)), Resign(BLACK, Margin.SINGLE))


@pytest.mark.parametrize(
    ("nodes", "text", "reason"),
    [
        (";W[61mgml]", "61: 13/7 13/12", "blocked"),
        (";W[resign]", "resign", "neither a roll"),
    ],
)
def test_a_fault_is_named_with_its_reason(nodes, text, reason):
    fault = read_match(f"{ROOT};B[31qtst]{nodes})".encode()).fault

    assert fault.text == text
    assert reason in str(fault.reason)


@pytest.mark.parametrize(
    ("text", "reason"),
    [
        (CLEAN[:-5], "damaged"),
        (CLEAN.replace("GM[6]", "GM[1]"), "not a match file"),
        (CLEAN * 2, "more than one match"),
        (CLEAN.replace("Crawford", "Hypergammon3"), "does not play"),
        (CLEAN.replace("length:3", "length:64"), "up to 25"),
        (ROOT + ";W[11]" * 10_001 + ")", "too much"),
    ],
    ids=lambda value: value[-20:],
)
def test_what_is_not_one_match_is_refused_with_the_reason(text, reason):
    with pytest.raises(BadMatchFile, match=reason):
        read_match(text.encode())


OPENING = "AE[a:y]AW[f][f][f][f][f][h][h][h][m][m][m][m][m][x][x]"
OPENING += "AB[s][s][s][s][s][q][q][q][l][l][l][l][l][a][a]"


def read(nodes):
    return read_match(f"{ROOT}{nodes})".encode())


def test_the_double_that_stands_for_a_hint_is_not_charged_to_anyone():
    saved = read(f";PL[B]{OPENING};CV[1];CP[c];B[double]DA[E ver 3]")
    played = read(";B[31qtst];W[42hdfd];B[double]DA[E ver 3]")

    assert (saved.position.phase, saved.position.on_roll) == (Phase.TO_ROLL, BLACK)
    assert (played.position, played.record.games[0].end().phase) == (None, Phase.TO_ROLL)


@pytest.mark.parametrize("owner", ["CO[b]", "CP[b]"])
def test_either_property_names_the_cubes_owner(owner):
    assert read(f";PL[W]AE[a:y]AW[b][b]AB[w][w]CV[2]{owner}").position.cube == Cube(2, BLACK)


@pytest.mark.parametrize("length", ["length:3", "length:0"])
def test_an_owned_cube_in_the_root_of_a_game_from_the_opening_is_its_last(length):
    text = f"{ROOT}RE[W+2R]CV[2]CO[b];B[31qtst];W[double];B[take];W[61mghg])"

    (game,) = read_match(text.replace("length:3", length).encode()).games

    assert (game.record.start.cube, game.record.end().cube) == (Cube(), Cube(2, BLACK))
    assert game.reached == (WHITE, 2)


def test_an_empty_move_is_no_move():
    assert read("RE[W+1];W[];B[31qtst]") == read("RE[W+1];B[31qtst]")


def test_the_board_and_the_cube_may_be_set_anew_in_the_middle_of_a_game():
    match = read(";B[31qtst];AE[a:y]AW[f]AB[s];W[21fc];CV[2];CP[w];B[21sv]")
    end = match.record.games[0].end()

    assert (match.fault, end.position, end.cube) == (None, pos("3", "3"), Cube(2, WHITE))
    assert [gap.kind for gap in match.games[0].gaps] == [GapKind.EDITED] * 2


def test_a_date_is_read_and_written():
    record = read("DT[2026.01.02];B[31qtst]").record

    assert record.day == read_match(write_sgf(record).encode()).record.day == date(2026, 1, 2)
