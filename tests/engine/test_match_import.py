import csv
import re
from dataclasses import replace
from datetime import date

import pytest

from engine.actions import Margin, Resign, Roll, SetBoard, from_line, to_line
from engine.errors import BadMatchFile
from engine.ids import write_board
from engine.matfile import MAX_BYTES, GapKind, read_match, write_match
from engine.position import BAR, Side
from engine.scoring import Ending, Result, Score
from engine.variants import Variant
from tests.support.boards import pos
from tests.support.outside import shared

WHITE, BLACK = Side
CLEAN = """\
; [Site "Café"]

 3 point match

 Game 1
 Zoë Alder : 0                   Birch : 0
  1)                             41: 13/9 24/23
  2) 65: 24/13                   44: 8/4(2) 6/2(2)
  3) 63: 24/18 13/10              Doubles => 2
  4)  Takes                      21: 9/7* 8/7
  5) 66: Cannot Move             31: 13/9
  6) 31: Bar/22 6/5
      Wins 2 points

 Game 2
 Zoë Alder : 2                   Birch : 0
  1) 31: 8/5 6/5                 43:
                                  Wins 1 point

 Game 3
 Zoë Alder : 2                   Birch : 1
  1) 31: 8/5 6/5                  Doubles => 2
  2)  Drops                       Wins 1 point
"""


def read(*rows, length=5, score=(0, 0), tag=""):
    """One game, each row given as `left|right`."""
    lines = [tag, f"{length} point match", " Game 1", " Alder : {}    Birch : {}".format(*score)]
    for number, row in enumerate(rows, 1):
        left, _, right = row.partition("|")
        lines.append(row if row.startswith(";") else f"{number:3}) {left:27} {right}")
    return read_match("\n".join(lines).encode())


def set_up(mine, theirs):
    return f"; Set Pos={write_board(pos(mine, theirs))}/0"


def ending(match):
    assert match.fault is None
    return match.record.games[-1].end()


@pytest.fixture(scope="module")
def recorded():
    folder = shared("matches")
    with (folder / "expected.tsv").open(encoding="utf-8") as table:
        rows = list(csv.DictReader(table, delimiter="\t"))
    assert len(rows) >= 36
    return [(row, read_match((folder / row["file"]).read_bytes())) for row in rows]


def test_recorded_matches_get_their_known_verdicts_and_counts(recorded):
    for row, match in recorded:
        fault = match.fault
        verdict = fault and f"game {fault.game} move {fault.move} {fault.column}: {fault.text}"

        assert row == row | {
            "match_length": str(match.record.length),
            "games": str(len(match.games)),
            "checker_plays": str(match.checker_plays),
            "final_score": "{}-{}".format(*match.final_score),
            "verdict": verdict or "legal",
        }


def test_the_board_and_cube_score_a_recorded_game_whatever_its_file_awards(recorded):
    for row, match in recorded:
        known = re.findall(r"game (\d+): (?:board|resigned)", row["record_differs"])

        differing = [game.number for game in match.games if game.result != game.stated]

        assert differing == [int(game) for game in known], row


def test_every_game_of_the_recorded_matches_but_one_is_followed_to_its_end(recorded):
    games = [(row["file"], game) for row, match in recorded for game in match.games]
    cut = [(name, gap.game) for name, game in games for gap in game.gaps if gap.kind == "broken"]

    assert cut == [("xg-08.mat", 1)]
    assert all(game.result for _name, game in games)


def test_the_same_match_in_two_styles_has_the_same_boards(recorded):
    first, second = (
        [after for game in match.record.games for *_, after in game.replay()]
        for row, match in recorded
        if row["file"] in ("xg-01.mat", "xg-02.mat")
    )

    assert first == second


def test_a_clean_file_gives_its_names_scores_and_results():
    match = read_match(CLEAN.encode())

    assert (match.record.white, match.record.black, match.fault) == ("Zoë Alder", "Birch", None)
    assert [(game.start.score, game.end().result) for game in match.record.games] == [
        (Score(3), Result(WHITE, Margin.SINGLE, 2, Ending.RESIGNED)),
        (Score(3, 2, 0, crawford=True), Result(BLACK, Margin.SINGLE, 1, Ending.RESIGNED)),
        (Score(3, 2, 1), Result(BLACK, Margin.SINGLE, 1, Ending.PASSED)),
    ]


@pytest.mark.parametrize(
    "encoding", ["utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32", "latin-1"]
)
def test_any_encoding_reads_like_the_clean_file(encoding):
    assert read_match(CLEAN.encode(encoding)) == read_match(CLEAN.encode())


def tab_stops(text, width):
    pieces = re.findall(f".{{1,{width}}}|\n", text)
    return "".join(re.sub("  +$", "\t", piece) for piece in pieces)


SAVED_AS = {
    "crlf": CLEAN.replace("\n", "\r\n"),
    "cr": CLEAN.replace("\n", "\r"),
    "doubled cr": CLEAN.replace("\n", "\r\r\n"),
    "no final newline": CLEAN.rstrip(),
    "dos end mark": CLEAN.rstrip() + "\x1a",
    "trailing spaces": CLEAN.replace("\n", " \t\n"),
    "tabs of 8": tab_stops(CLEAN, 8),
    "tabs of 4": tab_stops(CLEAN, 4),
    "tabs of 2": tab_stops(CLEAN, 2),
    "a tab for each space": CLEAN.replace(" ", "\t"),
    "two columns of a table": re.sub("  +", "\t", re.sub(r" {25,}", "\t\t", CLEAN)),
    "a tab for each gap": re.sub("  +", "\t", CLEAN),
    "single spaces": re.sub(" +", " ", CLEAN),
    "no indentation": re.sub("(?m)^ +", "", CLEAN),
    "deep indentation": re.sub("(?m)^", " " * 12, CLEAN),
    "no-break spaces": CLEAN.replace(" ", "\u00a0"),
    "title and signature": f"Game 1 was a thriller\n\n{CLEAN}\n-- \nTake care, Zoë\n",
    "a note beside the score": CLEAN.replace("Birch : 1", "Birch : 1  (post-Crawford)"),
    "terminal colours": CLEAN.replace("Wins", "\x1b[1;32mWins\x1b[0m"),
    "hyphens": CLEAN.replace("/", "-"),
    "upper case": CLEAN.upper(),
    "lower case": CLEAN.lower(),
}


@pytest.mark.parametrize("form", SAVED_AS)
def test_any_spacing_line_end_or_case_reads_like_the_clean_file(form):
    match, clean = read_match(SAVED_AS[form].encode()), read_match(CLEAN.encode())

    assert match.record.white.lower() == "zoë alder"
    assert match == replace(clean, record=replace(match.record, games=clean.record.games))


@pytest.mark.parametrize("encoding", ["utf-8", "utf-16", "utf-16-le"])
def test_cjk_names_are_kept(encoding):
    match = read_match(CLEAN.replace("Zoë Alder", "山田　太郎").encode(encoding))

    assert (match.record.white, match.fault) == ("山田 太郎", None)


@pytest.mark.parametrize("encoding", ["shift_jis", "gbk", "euc_kr"])
def test_names_in_an_unknown_encoding_cost_no_move(encoding):
    match = read_match(CLEAN.replace("Zoë Alder", "山田").encode(encoding, "replace"))

    assert match.record.games == read_match(CLEAN.encode()).record.games


@pytest.mark.parametrize(
    ("name", "encoding"),
    [
        ("Сергей Иванов", "cp1251"),
        ("Barış Çağrı", "cp1254"),
        ("محمد پژمان", "cp1256"),
        ("João Müller", "cp1252"),
    ],
)
def test_names_in_a_windows_code_page_are_kept(name, encoding):
    text = CLEAN.replace("Zoë Alder", name).replace("Café", "Club")

    assert read_match(text.encode(encoding)).record.white == name


MONEY = "|31: 8/5 6/5"


@pytest.mark.parametrize(
    ("rows", "points", "winner"),
    [
        (["Doubles => 2|Beavers => 4", "42: 8/4 6/4", "Wins 4 points"], 4, WHITE),
        (["Doubles => 2|Beavers => 4", "Takes", "42: 8/4 6/4", "Wins 8 points"], 8, WHITE),
        (["Doubles => 2|Beavers => 4", "Raccoons => 8|Takes", "42: 8/4 6/4|Wins 8"], 8, BLACK),
        (["Doubles => 2|Beavers => 4", "Beavers => 8", "42: 8/4 6/4|Wins 8"], 8, BLACK),
        (["Doubles => 2|Beavers => 4", "Drops|Wins 2 points"], 2, BLACK),
        (["Doubles => 2|Beavers => 4", "Raccoons => 8|Drops", "Wins 4 points"], 4, WHITE),
    ],
)
def test_a_money_game_may_hold_a_beaver_or_a_raccoon(rows, points, winner):
    end = ending(read(MONEY, *rows, length=0))

    assert (end.result.points, end.result.winner, end.cube.owner) == (points, winner, BLACK)


def test_a_beaver_is_a_fault_where_the_file_says_that_beavers_are_off():
    match = read(MONEY, "Doubles => 2|Beavers => 4", length=0, tag='; [Beaver "Off"]')

    assert (match.fault.move, match.fault.column) == (2, "right")


@pytest.mark.parametrize(("length", "jacoby"), [(0, True), (5, False)])
def test_the_jacoby_tag_counts_only_in_money_play(length, jacoby):
    end = ending(read(MONEY, "Wins 2 points", length=length, tag='; [Jacoby "On"]'))

    assert (end.rules.jacoby, end.result.points) == (jacoby, 1 if jacoby else 2)


@pytest.mark.parametrize("left_out", ["32:", "32: ????"])
def test_a_forced_play_that_is_left_out_is_filled_in(left_out):
    start = set_up("barx2 6x13", "6x15")
    written = read(start, "32: bar/22 bar/23|21: 6/3")

    assert ending(read(start, f"{left_out}|21: 6/3")) == ending(written)


@pytest.mark.parametrize(
    "rows",
    [
        ["31: 8/5 6/5|Lost on time"],
        ["31: 8/5 6/5|Time forfeit"],
        ["31: 8/5 6/5|Birch left the table"],
        ["31: 8/5 6/5|43: Timed out"],
        ["31: 8/5 6/5", "|Zeit abgelaufen"],
    ],
)
def test_words_that_say_why_a_game_ended_are_no_fault(rows):
    assert ending(read(*rows, "Wins 5 points and the match")).result.winner is WHITE


def test_a_star_where_there_is_no_blot_is_the_hit_on_the_way():
    start = set_up("8 6x14", "20 6x14")

    assert ending(read(start, "31: 8/4*")).position_of(BLACK).mine[BAR] == 1
    assert ending(read(start, "31: 8/4")).position_of(BLACK).mine[BAR] == 0


@pytest.mark.parametrize("tag", ["", '; [Variation "NackGammon"]'])
def test_nackgammon_is_known_by_its_tag_or_its_plays(tag):
    match = read("31: 8/5 6/5|21: 13/10", "43: 23/20 24/20", tag=tag)

    assert ending(match).rules.variant is Variant.NACKGAMMON


def test_a_fault_in_untagged_nackgammon_is_not_blamed_on_its_first_play():
    assert read("43: 23/20 24/20|31: 8/5 6/5").fault.column == "right"


def test_tavla_may_open_with_a_double_and_has_no_cube():
    rows, tag = ["|33: 8/5(2) 6/3(2)"], '; [Variation "Tavla"]'

    assert ending(read(*rows, "Wins 3 points", tag=tag)).result.points == 2
    assert "not available" in str(read(*rows, "Doubles => 2", tag=tag).fault.reason)


def test_a_0_point_match_is_a_session_without_crawford():
    match = read("31: 8/5 6/5|Doubles => 2", "Drops|Wins 1 point", length=0, score=(6, 0))

    assert ending(match).final_score == Score(0, 6, 1)


@pytest.mark.parametrize(
    ("play", "hits"),
    [("24/18*/13*", 2), ("24/18/13", 2), ("18/13 24/18", 2), ("24/13*", 1), ("24/13", 1)],
)
def test_a_chained_play_hits_on_each_point_that_it_names(play, hits):
    match = read(set_up("24 6x14", "12 7 2x13"), f"65: {play}")

    assert ending(match).position_of(BLACK).mine[BAR] == hits


def test_a_hit_on_the_only_way_may_go_unnamed():
    match = read(set_up("24 6x14", "7 6x14"), "65: 24/13")

    assert ending(match).position_of(BLACK).mine[BAR] == 1


@pytest.mark.parametrize("roll", ["43:", "43: ???", "43: ????"])
def test_a_last_roll_without_a_play_is_a_resignation(roll):
    (game,) = read(f"31: 8/5 6/5|{roll}", "Wins 2 points").record.games

    assert game.actions[-2:] == (Roll(BLACK, (4, 3)), Resign(BLACK, Margin.GAMMON))


def test_a_game_without_a_winner_is_unfinished():
    assert ending(read("31: 8/5 6/5|43:")).dice == (4, 3)


@pytest.mark.parametrize(
    ("rows", "where", "reason"),
    [
        (["31: 8/5"], (1, "left"), "Every die"),
        (["31: 8/5 6/4"], (1, "left"), "cannot be played with 3-1"),
        (["|61: 13/7 13/12"], (1, "right"), "Point 12 is blocked"),
        (["33: 8/5(2) 6/3(2)"], (1, "left"), "opening roll"),
        (["71: 13/5"], (1, "left"), "1 to 6"),
        (["31: 8/5 6/x"], (1, "left"), "could not read"),
        (["31: 8/5 6/5", "hello"], (2, "left"), "neither a roll nor"),
        (["31:|42: 8/4 6/4"], (1, "left"), "no play is recorded"),
        (["31: Cannot Move"], (1, "left"), "no play is recorded"),
        (["31: 8/5 6/5", "42: 8/4 6/4"], (2, "left"), "other side's turn"),
        (["Doubles => 2|Takes"], (1, "left"), "at this point"),
        (["31: 8/5 6/5|Takes"], (1, "right"), "at this point"),
        (["|31: 8/5 6/5", "Doubles => 2|Beavers => 4"], (2, "right"), "Beavers are not allowed"),
        (["|31: 8/5 6/5", "Doubles => 2|Takes", "Doubles => 4"], (3, "left"), "not available"),
        (["|31: 8/5 6/5", "Doubles => 2|Drops", "21: 13/10"], (3, "left"), "already over"),
        (["31: 8/5 6/5", "Wins 1 point|21: 13/10"], (2, "right"), "already over"),
        ([set_up("6x16", "6"), "21: 6/3"], (1, "left"), "more than 15"),
        ([set_up("24 6x14", "7 6 2x13"), "65: 24/13"], (2, "left"), "any of these"),
    ],
)
def test_a_fault_is_named_with_its_move_column_and_reason(rows, where, reason):
    fault = read(*rows).fault

    assert (fault.move, fault.column) == where
    assert reason in str(fault.reason)


def test_a_game_that_cannot_be_followed_costs_no_other_game():
    match = read_match(CLEAN.replace("43:", "Doubles => 2").encode())
    clean = read_match(CLEAN.encode())

    assert (match.fault.game, match.fault.text) == (2, "Doubles => 2")
    assert "Crawford" in str(match.fault.reason)
    assert match.record.games[::2] == clean.record.games[::2]
    assert (match.games[1].result, match.final_score) == ((BLACK, 1), (2, 2))


SNOWIE = "Illegal play (5;0;1;0;0;A;B;0;0;0;1;0;"
SNOWIE += "0;-2;0;0;0;2;4;0;2;0;0;0;-4;5;0;-1;0;-2;0;-5;-1;0;0;0;2;0;6;1;)"


@pytest.mark.parametrize(
    ("illegal", "board"),
    [
        ("13/10 8/5", "24x2 13x4 10 8x2 6x5 5"),
        (SNOWIE, "24x2 13x4 10 8x2 6x5 5"),
        ("13/9", "24x2 13x4 9 8x3 6x5"),
        ("13/9 6/9", "24x2 13x4 9x2 8x3 6x4"),
        ("Cannot Move", "24x2 13x5 8x3 6x5"),
    ],
)
def test_an_illegal_play_that_stood_is_passed_over_and_the_game_goes_on(illegal, board):
    match = read(f"31: 8/5 6/5|43: {illegal}", "61: 13/7 8/7|Doubles => 2", "Drops|Wins 1 point")
    (game,) = match.games

    stood = SetBoard(BLACK, pos(board, "24x2 13x5 8x2 6x4 5x2"))
    assert [(gap.kind, gap.move, gap.side) for gap in game.gaps] == [(GapKind.ILLEGAL, 1, BLACK)]
    assert game.record.actions[3] == stood == from_line(to_line(stood))
    assert game.record.end().result.ending is Ending.PASSED
    with pytest.raises(BadMatchFile, match="cannot be written"):
        write_match(match.record)


@pytest.mark.parametrize("play", ["13/9 7/4", "13/9 24/20", "", "13/x"])
def test_a_play_that_leaves_no_possible_board_ends_what_is_read_of_its_game(play):
    (game,) = read(f"31: 8/5 6/5|43: {play}", "61: 13/7 8/7", "Wins 2 points").games

    assert [gap.kind for gap in game.gaps] == [GapKind.BROKEN]
    assert (len(game.record.actions), game.result) == (3, (WHITE, 2))


def test_after_several_illegal_plays_the_board_is_no_longer_trusted():
    (game,) = read(*["65: 6/5|65: 6/5"] * 3).games

    assert [gap.kind for gap in game.gaps] == [*[GapKind.ILLEGAL] * 3, GapKind.BROKEN]


def test_a_side_on_the_bar_may_have_lost_a_turn_that_is_not_recorded():
    match = read(set_up("6x15", "bar 6x14"), "21: 6/3", "21: 6/3|65: bar/14")

    assert [gap.kind for gap in match.games[0].gaps] == [GapKind.ILLEGAL]
    assert match.record.games[0].end().position == pos("6x13 3x2", "14 6x14")


def test_plays_that_go_unwritten_in_the_bear_off_are_no_fault():
    match = read(set_up("6x5 5x5", "6x15"), "21: 6/3|21:", "65:|43:", "|Wins 2 points")
    (game,) = match.games

    assert (match.fault, game.result) == (None, (BLACK, 2))
    assert [(gap.kind, gap.move) for gap in game.gaps] == [(GapKind.UNWRITTEN, 2)]


def test_a_board_may_be_set_anew_in_the_middle_of_a_game():
    match = read("31: 8/5 6/5", set_up("6", "6"), "|21: 6/3")

    assert ending(match).position == pos("6", "3")
    assert [gap.kind for gap in match.games[0].gaps] == [GapKind.EDITED]


@pytest.mark.parametrize(
    ("wins", "length", "disputed"),
    [("Wins 2", 5, False), ("Wins 1", 5, True), ("|Wins 2", 5, True), ("Wins 1", 1, False)],
)
def test_a_result_that_the_board_contradicts_is_noted(wins, length, disputed):
    (game,) = read(set_up("1", "6x15"), "21: 1/off", wins, length=length).games

    assert (game.result, game.is_disputed) == ((WHITE, 2), disputed)


def test_a_game_that_starts_at_another_score_than_the_last_ended_with_is_noted():
    match = read_match(CLEAN.replace("Birch : 1", "Birch : 2").encode())

    assert [game.expected_score for game in match.games] == [None, None, (2, 1)]


def test_a_double_shows_that_a_resumed_match_is_past_its_crawford_game():
    assert not ending(read("31: 8/5 6/5|Doubles => 2", "Takes", score=(4, 2))).score.crawford
    assert ending(read("31: 8/5 6/5", score=(4, 2))).score.crawford


@pytest.mark.parametrize("rating", [",1635", ", 1635.20", ",1500/42"])
def test_a_rating_is_no_part_of_a_name(rating):
    assert read_match(CLEAN.replace("Birch", f"Birch{rating}").encode()).record.black == "Birch"


@pytest.mark.parametrize(
    ("written", "day"),
    [("2024.02.16", date(2024, 2, 16)), ("2024.02.30", None), ("01/02/2024", None)],
)
def test_a_date_is_read_if_it_can_mean_only_one_day_and_is_written_again(written, day):
    record = read("31: 8/5 6/5", tag=f'; [EventDate "{written}"]').record

    assert record.day == read_match(write_match(record).encode()).record.day == day


def test_a_match_without_the_crawford_rule_says_so_in_a_tag():
    match = read("31: 8/5 6/5|Doubles => 2", "Takes", score=(4, 2), tag='; [Crawford "Off"]')

    assert ending(match).cube.value == 2


def test_a_game_after_the_match_is_won_is_checked_but_left_out():
    match = read("31: 8/5 6/5", score=(5, 0))

    assert (match.fault, len(match.games), match.record.games) == (None, 1, ())


REFUSED = {
    "empty": (b"", "not a match file"),
    "picture": (b"\x89PNG\r\n\x1a\n" + bytes(range(256)), "not a match file"),
    "another program": (b"Score is 0-0 in a 3 point match.\nX: (3 1) 8-5 6-5", ".mat.*.xg.*.sgf"),
    "no game": (b"3 point match\n", "not a match file"),
    "no length": (CLEAN.replace("3 point match", "").encode(), "not a match file"),
    "too big": (CLEAN.encode().ljust(MAX_BYTES + 1), "over 1 MB"),
    "too long": (CLEAN.replace("3 point match", "27 point match").encode(), "up to 25"),
    "two matches": (CLEAN.encode() * 2, "more than one match"),
    "no names": (re.sub(".*Birch : 1", "", CLEAN).encode(), "Game 3 lacks"),
    "endless line": (CLEAN.replace("24/13", "24/13 " * 200).encode(), "too long to be a move"),
    "variant": (f'; [Variation "HyperGammon"]\n{CLEAN}'.encode(), "does not play"),
}


@pytest.mark.parametrize("kind", REFUSED)
def test_what_is_not_one_match_is_refused_with_the_reason(kind):
    data, reason = REFUSED[kind]

    with pytest.raises(BadMatchFile, match=reason):
        read_match(data)


def test_a_file_of_just_the_limit_is_read():
    assert read_match(CLEAN.encode().ljust(MAX_BYTES)) == read_match(CLEAN.encode())
