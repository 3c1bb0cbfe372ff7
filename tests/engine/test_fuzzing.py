"""Whatever the parsers are given, they answer or raise an EngineError, and they do not hang.

For a longer run, set FUZZ_ROUNDS=4000.
"""

import os
import random
from collections import Counter
from contextlib import suppress

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from engine.errors import BadMatchFile, BadPosition, EngineError
from engine.ids import MAX_PASTED, read_id, to_gnubg_id, to_xgid
from engine.matfile import MAX_BYTES, read_match, write_sgf
from engine.notation import write_play
from engine.position import OPENING
from engine.rules import Turn, follow
from engine.typed import read_play
from tests.engine.playing import random_play
from tests.support import xg_files
from tests.support.boards import random_position

HEADING = "5 point match\n Game 1\n Alder : 0        Birch : 0\n"
MATCH = (
    HEADING
    + """\
  1) 65: 24/13                   44: 8/4(2) 6/2(2)
  2)  Doubles => 2                Takes
  3) 63: 24/18 13/10             21: 8/7* 13/11
  4) 66: Cannot Move             31: ????
      Wins 4 points

 Game 2
 Alder : 4        Birch : 0
; Set Pos=-AA-------------------a-a-/0
  1) 11: 2/Off 1/Off
      Wins 1 point and the match
"""
)
SGF = write_sgf(read_match(MATCH.encode()).record)
ROUNDS = int(os.environ.get("FUZZ_ROUNDS", "600"))
IDS = [
    "XGID=-b----E-C-A-eD---bAd-b--A-:1:1:-1:65:1:4:0:7:10",
    "-b----E-C---eE---c-e----B-:0:0:1:D:2:4:0:5:10",
    "4HPiQSCYZ/ABMA:EQH3AEAACAAE",
    "XGID=-b—-E-C—eE—c-e—-B-:0:0:1:00:0:0:3:0:10",
    "17ccccfhhhjjjjj:44666688dddddoo:W1N:65:W:R:1:4:7:12",
    "11ccccchhhjjjjj:66666888dddddoo:D1O::B:D:6:2:7L",
]
SPLINTERS = [
    *"0123456789 \t\n/*():;-=?%{}+AQgwDbpPz\x00²٣İſK—\u200b\ud800",
    *("bar", "off", "(4)", "25", "00", "9" * 5000, " Wins 0 ", " Takes ", " Drops ", "\n Game 3\n"),
    *("[", "]", "\\", ";W[double]", ";B[take]", "CV[4]", "AE[]", "DI[", " Beavers ", "é"),
]


def damage(rng, text):
    for _ in range(rng.randint(1, 3)):
        start, borrowed = rng.randrange(len(text) + 1), rng.randrange(len(text) + 1)
        patch = rng.choice(
            ["", rng.choice(SPLINTERS), text[borrowed : borrowed + rng.choice([1, 40])]]
        )
        text = text[:start] + patch + text[start + rng.choice([0, 1, 1, 5]) :]
    return text


def test_a_damaged_move_is_legal_or_refused():
    rng, outcomes = random.Random(1), Counter()
    for _ in range(4000):
        turn = Turn.of(random_position(rng), (rng.randint(1, 6), rng.randint(1, 6)))
        try:
            steps = read_play(turn, damage(rng, write_play(random_play(rng, turn))))
        except EngineError as error:
            outcomes[type(error).__name__] += 1
        else:
            assert follow(turn, steps)[1] == steps
            outcomes["read"] += 1

    assert set(outcomes) == {"read", "UnreadableMove", "IllegalMove", "AmbiguousMove"}


def test_a_damaged_id_is_a_playable_game_or_refused():
    rng, games = random.Random(2), []
    for _ in range(6000):
        with suppress(BadPosition):
            games.append(read_id(damage(rng, rng.choice(IDS))))

    assert 100 < len(games) < 3000
    for game in games:
        game.position.validate()
        assert game.score.winner is None
        assert read_id(to_xgid(game)).turn == read_id(to_gnubg_id(game)).turn == game.turn
        assert to_gnubg_id(read_id(to_xgid(game))) == to_gnubg_id(game)


def damaged_mat(rng, folder):
    text = rng.choice([MATCH, MATCH.replace("5 point", "0 point").replace("Takes", "Beavers")])
    return damage(rng, text).encode(errors="surrogatepass")


def damaged_sgf(rng, folder):
    return damage(rng, SGF).encode(errors="surrogatepass")


def damaged_xg(rng, folder):
    """Inside the archive, which its checksum would otherwise refuse whole, and at times outside."""
    records = [bytearray(record) for record in xg_files.ONE_GAME]
    for _ in range(rng.randint(1, 4)):
        rng.choice(records)[rng.randrange(8, 112)] = rng.choice([0, 1, 2, 3, 25, 127, 128, 255])
    data = bytearray(xg_files.archived(folder, *records))
    if rng.random() < 0.2:
        data[-rng.randint(1, 100)] = rng.randrange(256)
    return bytes(data)


def is_clean(match):
    return not any(game.gaps for game in match.games)


@pytest.mark.parametrize("damaged", [damaged_mat, damaged_sgf, damaged_xg])
def test_a_damaged_match_gives_only_legal_games_or_is_refused(damaged, tmp_path):
    rng, matches = random.Random(3), []
    for _ in range(ROUNDS):
        with suppress(BadMatchFile):
            matches.append(read_match(damaged(rng, tmp_path)))

    assert all(game.end() for match in matches for game in match.record.games)
    faults = sum(match.fault is not None for match in matches)
    assert ROUNDS / 20 < faults < len(matches) < ROUNDS
    for record in {match.record for match in matches if match.record.games and is_clean(match)}:
        again = read_match(write_sgf(record).encode()).record
        assert [game.end() for game in again.games] == [game.end() for game in record.games]


@settings(derandomize=True, deadline=None, max_examples=150)
@given(st.text(), st.binary())
def test_any_text_or_bytes_raise_nothing_but_an_engine_error(text, data):
    with suppress(EngineError):
        read_play(Turn.of(OPENING, (3, 3)), text)
    with suppress(BadPosition):
        read_id(text)
    with suppress(BadMatchFile):
        read_match(f"{HEADING} 1) {text}".encode() + data)
    with pytest.raises(BadMatchFile):
        read_match(data)


# A pattern that backtracked over a megabyte of these would run for hours.
@pytest.mark.parametrize("filler", [" ", "\t", "1", ":", "; [a ", "play (", "game 1 "])
def test_a_file_full_of_one_thing_is_refused(filler):
    flood = filler * ((MAX_BYTES - 100) // len(filler))
    for text in (flood, f"{HEADING} 1) {flood}."):
        with pytest.raises(BadMatchFile):
            read_match(text.encode())


@pytest.mark.parametrize("filler", ["-", "- ", "XGID=", ":1", "A", "%"])
def test_a_message_full_of_one_thing_is_no_id(filler):
    with pytest.raises(BadPosition):
        read_id(filler * (MAX_PASTED // len(filler)))
