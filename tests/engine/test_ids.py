import random
import re
from dataclasses import replace
from itertools import permutations

import pytest

from engine.errors import BadPosition
from engine.game import Game, Phase
from engine.ids import MAX_PASTED, looks_like_id, read_id, split_id, to_gnubg_id, to_xgid
from engine.position import Side
from engine.scoring import Cube, Score
from engine.variants import Rules
from tests.engine.playing import gnubg, random_match
from tests.support.boards import pos, random_position

START = "-b----E-C---eE---c-e----B-"
XGID = "XGID=-b----E-C-A-eD---bAd-b--A-:1:1:-1:65:1:4:0:7:10"
POSITION_ID, MATCH_ID = "4HPiQSCYZ/ABMA", "EQH3AEAACAAE"
OGID = "17ccccfhhhjjjjj:44666688dddddoo:W1N:65:W:R:1:4:7:12"
GAME = Game(
    pos("24x2 13x5 8x2 6x4 4x2", "24 18 13x4 10 8x3 6x5"),
    Side.BLACK,
    Phase.TO_MOVE,
    (6, 5),
    Cube(2, Side.WHITE),
    score=Score(7, 1, 4),
)


@pytest.fixture(scope="module")
def moments():
    """Games before a roll, after one and at a double, at many scores, on all kinds of board."""
    rng = random.Random(3)
    records = [game for length in (0, 2, 3, 5, 25) for game in random_match(rng, length).games]
    games = [game for record in records for *_, game in record.replay() if not game.result]
    picked = rng.sample(games, 150) + [game for game in games if game.phase is Phase.DOUBLED]
    picked += [replace(game, position=random_position(rng)) for game in picked]
    assert any(game.score.crawford for game in picked)
    return picked


def test_the_bottom_player_is_white():
    assert read_id(XGID) == GAME
    assert (to_xgid(GAME), to_gnubg_id(GAME)) == (XGID, f"{POSITION_ID}:{MATCH_ID}")


def test_a_new_game_has_the_well_known_ids():
    assert to_xgid(Game()) == f"XGID={START}:0:0:1:00:0:0:0:0:10"
    assert to_gnubg_id(Game()).startswith("4HPwATDgc/ABMA:")


@pytest.mark.parametrize("write", [to_xgid, to_gnubg_id])
def test_an_id_reads_back_as_the_same_game(moments, write):
    assert [read_id(write(game)) for game in moments] == moments


def test_gnu_backgammon_turns_our_xgid_into_our_gnubg_id(moments, tmp_path):
    # It swaps the seats when the top player is on roll, and steps back from a double.
    games = [game for game in moments if game.phase is not Phase.DOUBLED]
    commands = [
        f"set xgid {to_xgid(game)}" + "\nswap players" * (game.on_roll is Side.BLACK)
        for game in games
    ]

    for game, answer in zip(games, gnubg(commands, tmp_path), strict=True):
        assert shown_id(answer) == to_gnubg_id(game)
        assert read_id(answer[answer.rindex("Position ID") :]) == game


def test_gnu_backgammon_writes_a_double_as_we_do(moments, tmp_path):
    games = [game for game in moments if game.phase is Phase.DOUBLED]
    before = [to_gnubg_id(replace(game, phase=Phase.TO_ROLL)) for game in games]

    answers = gnubg([f"set gnubgid {text}\ndouble\nshow board" for text in before], tmp_path)

    assert len(games) > 10
    assert list(map(shown_id, answers)) == list(map(to_gnubg_id, games))


def shown_id(answer):
    return ":".join(re.findall(r"(?:Position ID|Match ID   ): (\S+)", answer)[-2:])


@pytest.mark.parametrize(
    "text",
    [
        XGID.removeprefix("XGID="),
        XGID.removesuffix(":10"),
        XGID.replace("XGID=", "xgid = "),
        XGID.replace("XGID=", "XGID: "),
        XGID.replace(":", " : "),
        XGID.replace("eD-", "eD\n-"),
        XGID.replace("--", "—"),
        XGID.replace(":", "%3A"),
        f"`{XGID}`",
        f"```\n{XGID}\n```",
        f"\u200f{XGID}\u00a0",
        f"What would you play in {XGID}? I ran 24/13.",
        f"My XGID is {XGID.removeprefix('XGID=')}.",
        f"XGID: {XGID}",
        f"{XGID}\nX:Player 1   O:Player 2",
        f"{POSITION_ID}:{MATCH_ID}",
        f"{POSITION_ID} {MATCH_ID}",
        f"{POSITION_ID} : {MATCH_ID}",
        f"{MATCH_ID}:{POSITION_ID}",
        f"GNUBGID={POSITION_ID}:{MATCH_ID}",
        f"Congratulating myself particularly on `{POSITION_ID}:{MATCH_ID}`!",
        f"I have no XGID, just {POSITION_ID}:{MATCH_ID}",
        f" GNU Backgammon  Position ID: {POSITION_ID}\n      Match ID   : {MATCH_ID}",
    ],
)
def test_an_id_is_read_however_it_is_pasted(text):
    assert read_id(text) == GAME


def test_a_bare_position_id_is_a_single_game_with_white_to_roll():
    assert read_id(f"{POSITION_ID} particularly") == Game(GAME.position, phase=Phase.TO_ROLL)


@pytest.mark.parametrize(
    ("flags", "rules"),
    [
        (0, Rules()),
        (1, Rules(jacoby=True)),
        (2, Rules(beavers=True)),
        (3, Rules(jacoby=True, beavers=True)),
    ],
)
def test_a_money_position_carries_its_jacoby_and_beaver_flags(flags, rules):
    xgid = f"XGID={START}:0:0:1:00:0:0:{flags}:0:10"
    game = Game(phase=Phase.TO_ROLL, rules=rules)

    assert (read_id(xgid), to_xgid(game)) == (game, xgid)
    assert read_id(to_gnubg_id(game)).rules == Rules(jacoby=rules.jacoby)


def test_gnu_backgammon_marks_the_jacoby_rule_as_we_do(tmp_path):
    xgids = [f"XGID={START}:0:0:1:00:0:0:{flags}:0:10" for flags in (0, 1)]

    answers = gnubg([f"set xgid {xgid}" for xgid in xgids], tmp_path)

    for xgid, answer in zip(xgids, answers, strict=True):
        assert (
            to_gnubg_id(read_id(xgid)).split(":")[1] == re.findall(r"Match ID +: (\S+)", answer)[-1]
        )


def test_a_money_sessions_total_is_ignored():
    assert read_id(f"{START}:0:0:1:00:12:30:0:0:8") == Game(phase=Phase.TO_ROLL)


@pytest.mark.parametrize(
    "dashed",
    [
        XGID.replace("---", "—"),
        XGID.replace("---", "—").replace("--", "–"),
        XGID.replace("eD---", "eD—"),
        XGID.replace("---", "—").removeprefix("XGID="),
        XGID.replace("-", "–"),
    ],
)
def test_dashes_are_read_as_the_hyphens_that_they_must_have_been(dashed):
    assert looks_like_id(dashed)
    assert read_id(dashed) == GAME


def test_dashes_that_fit_several_boards_are_refused():
    with pytest.raises(BadPosition, match="several ways"):
        read_id(XGID.replace("eD---", "eD—").replace("b--A", "b—A"))


@pytest.mark.parametrize("written", [XGID, f"`{XGID}`", f"{POSITION_ID}:{MATCH_ID}", f"{OGID},"])
@pytest.mark.parametrize("after", ["", "24/13", "65: 24/18 13/8", "bar/20"])
def test_the_text_after_an_id_is_handed_back(written, after):
    assert split_id(f"{written} {after}") == (GAME, after)


@pytest.mark.parametrize("text", ["hello", "13/7 8/7", "at 12:30:00", "congratulating: 1"])
def test_chatter_does_not_look_like_an_id(text):
    assert not looks_like_id(text)


OG_START = "11ccccchhhjjjjj:66666888dddddoo"


@pytest.mark.parametrize(
    ("ogid", "xgid"),
    [
        (OGID, XGID),
        (f"OGID={OGID}", XGID),
        (f"https://example.org/position/{OGID.replace(':', '%3A')}/", XGID),
        (f"{OG_START}:N0N:42:B::0:0:5:", f"{START}:0:0:1:42:0:0:0:5:10"),
        (f"{OG_START}:N0N::W", f"{START}:0:0:-1:00:0:0:0:0:10"),
        (f"{OG_START}:?0N::W:IW:0:0:1:0", f"{START}:0:0:1:00:0:0:0:1:10"),
        (f"{OG_START}:N0O::B:D:1:2:7:9", f"{START}:0:0:-1:D:1:2:0:7:10"),
        (f"{OG_START}:W1T::W:A:1:2:7:9", f"{START}:1:1:-1:00:1:2:0:7:10"),
        (f"{OG_START}:N0N::B:C:6:2:7C:9", f"{START}:0:0:1:00:6:2:1:7:10"),
        (f"{OG_START}:N0N::B:C:6:2:7L:9:15", f"{START}:0:0:1:00:6:2:0:7:10"),
        ("0n:2p:N0N:13:B", "a-A--------------------a-A:0:0:1:13:0:0:0:0:10"),
    ],
)
def test_an_opengammon_id_is_the_same_game_as_its_xgid(ogid, xgid):
    assert looks_like_id(ogid)
    assert read_id(ogid) == read_id(xgid)


@pytest.mark.parametrize(
    ("ogid", "reason"),
    [
        (f"{OG_START}:N0P::B:G:0:0:5:9", "is over"),
        ("123:mno:N0N::B::0:0:5:0:3", "15 checkers"),
        (f"{OG_START}:N0N::B:C:x", "damaged"),
        (f"1{OG_START}:N0N::B", "more than 15"),
        ("p:1:N0N::B", "other side's bar"),
        ("5:5:N0N::B", "Both sides"),
        (f"{OG_START}:N0N:70:B", "1 to 6"),
    ],
)
def test_an_unsound_opengammon_id_is_refused_with_the_reason(ogid, reason):
    with pytest.raises(BadPosition, match=reason):
        read_id(ogid)


@pytest.mark.parametrize("owner", [0, 1])
def test_a_pending_double_awaits_the_other_side(owner):
    game = read_id(f"{START}:0:{owner}:-1:D:0:0:0:0:10")

    assert (game.phase, game.to_act, game.cube) == (Phase.DOUBLED, Side.WHITE, Cube())


def test_a_match_to_one_point_may_carry_the_crawford_flag():
    assert read_id(f"{START}:0:0:1:00:0:0:1:1:10").score.length == 1


@pytest.mark.parametrize(
    ("fields", "reason"),
    [
        ("11:1:1:00:0:0:0:0:10", "cube runs from 1 to 1024"),
        ("-1:1:1:00:0:0:0:0:10", "cube runs from 1 to 1024"),
        ("1:2:1:00:0:0:0:0:10", "centre or belong"),
        ("0:1:1:00:0:0:0:0:10", "has not been turned"),
        ("1:0:1:00:0:0:0:5:10", "has an owner"),
        ("0:0:0:00:0:0:0:0:10", "whose turn"),
        ("0:0:1:71:0:0:0:0:10", "1 to 6"),
        ("0:0:1:30:0:0:0:0:10", "1 to 6"),
        ("0:0:1:311:0:0:0:0:10", "1 to 6"),
        ("1:1:1:B:0:0:2:0:10", "beaver"),
        ("1:-1:1:D:0:0:0:0:10", "may not double"),
        ("0:0:1:D:2:4:1:5:10", "may not double"),
        ("0:0:1:00:5:0:0:5:10", "No game starts at 5-0"),
        ("0:0:1:00:-1:0:0:5:10", "No game starts at -1-0"),
        ("0:0:1:00:0:0:0:26:10", "up to 25 points"),
        ("0:0:1:00:3:2:1:5:10", "just one side"),
        ("0:0:1:00:4:4:1:5:10", "just one side"),
        ("1:1:1:00:4:2:1:5:10", "turned in the Crawford game"),
        ("0:0:1:00:4:2:2:5:10", "field cannot be 2"),
        ("0:0:1:00:0:0", "damaged"),
        ("0:0:1", "damaged"),
    ],
)
def test_an_impossible_cube_roll_or_score_is_refused_with_the_reason(fields, reason):
    with pytest.raises(BadPosition, match=reason):
        read_id(f"XGID={START}:{fields}")


@pytest.mark.parametrize(
    ("board", "reason"),
    [
        ("-b----P-----e----c-e------", "more than 15"),
        ("-b----E-C---eE---c-e----C-", "more than 15"),
        ("-b----------e----c-e------", "game is over"),
        ("Ab----E-C---eE---c-e----A-", "other side's bar"),
        (START[1:], "26 characters, not 25"),
        (START + "-", "26 characters, not 27"),
    ],
)
def test_an_impossible_board_is_refused_with_the_reason(board, reason):
    with pytest.raises(BadPosition, match=reason):
        read_id(f"XGID={board}:0:0:1:00:0:0:0:0:10")


@pytest.mark.parametrize(
    ("text", "reason"),
    [
        ("", "neither"),
        ("congratulating", "neither"),
        (MATCH_ID, "neither"),
        (f"XGID={START}", "damaged"),
        (f"{POSITION_ID}:{MATCH_ID[:-1]}", "Match ID is damaged"),
        ("/////////////w", "more than 15"),
        ("AAAAAAAAAAAAAA", "game is over"),
        ("AAAAAAAAAAAAAQ", "past the last point"),
        (to_gnubg_id(Game(pos("19"))), "Both sides have checkers on point 19"),
        (to_gnubg_id(Game(score=Score(64))), "up to 25 points"),
        (to_gnubg_id(Game(dice=(7, 1))), "1 to 6"),
        (XGID.ljust(MAX_PASTED + 1), "too long"),
    ],
    ids=lambda value: value[:30],
)
def test_text_without_a_sound_id_is_refused_with_the_reason(text, reason):
    with pytest.raises(BadPosition, match=reason):
        read_id(text)


def test_of_two_kinds_of_id_in_one_text_the_first_is_read():
    gnubg_id, xgid = (
        "4HPwATDgc/ABMA:cImlAAAAAAAE",
        "XGID=-BBBCCC------------cccbbb-:0:0:1:65:0:0:0:5:10",
    )
    ogid = "11ccccchhhjjjjj:66666888dddddoo:N0N:42:B::0:0:0:"

    for first, second in permutations((gnubg_id, xgid, ogid), 2):
        assert read_id(f"{first}\nCompare {second}") == read_id(first)


def test_a_beaver_that_awaits_its_answer_is_refused_as_that():
    with pytest.raises(BadPosition, match="middle of a beaver"):
        read_id("4HPwBSCwZ/ABMA:EREAAAAAAAAE")
