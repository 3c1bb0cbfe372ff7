import random
from dataclasses import replace

import pytest
from pydantic import TypeAdapter

from benchmarks.reasons.audit import false_of_cube, false_of_plays
from bots.core.wording.reasons import why
from bots.core.wording.text import Audience
from engine.actions import Beaver, Move
from engine.advice import judge_cube, rank_plays, rate_plays
from engine.explaining import (
    Habit,
    Kind,
    Reason,
    Severity,
    explain_choice,
    explain_cube,
    explain_play,
    severity,
)
from engine.game import Game, Phase
from engine.notation import write_exact
from engine.position import OPENING, Side
from engine.review import Note, explain_note, review_step
from engine.rules import legal_plays
from engine.sage import ROLLS
from engine.scoring import Cube, Score
from engine.variants import Rules, Variant
from tests.support.boards import pos, random_position

SCORES = [Score(), Score(7, 5, 2), Score(7, 1, 4), Score(5, 2, 4), Score(5, 4, 3, crawford=True)]


def rolled(position, dice, **changes):
    return Game(position, phase=Phase.TO_MOVE, dice=dice, **changes)


def play(game, notation):
    plays = legal_plays(game.turn).values()
    return next(each for each in plays if write_exact(game.turn, each) == notation)


def said(game, better="", other=""):
    plays = [play(game, notation) for notation in (better, other) if notation]
    return why(explain_choice(game, *plays)).plain(Audience())


@pytest.mark.parametrize(
    ("game", "better", "other", "sentence"),
    [
        (rolled(OPENING, (3, 1)), "8/5 6/5", "24/20", "8/5 6/5 makes the 5-point; 24/20 does not."),
        (
            rolled(pos("13x2 12 8x2 6x3 5x2 4x3 1x2", "22 16 6x2 5x2 4x2 3x2 2x3 1x2"), (6, 5)),
            "12/1",
            "13/7 12/7",
            "13/7 12/7 leaves a blot on the 13-point that 15 of 36 rolls hit; 12/1 does not.",
        ),
        (
            rolled(pos("24x2 13x5 8x3 6x5", "24x2 13x4 11 8x3 6x5"), (6, 4)),
            "24/14*",
            "8/2 6/2",
            "24/14* hits and sets the opponent back 14 pips; 8/2 6/2 does not hit.",
        ),
        (
            rolled(pos("6x3 5x3 4x3 3x3", "6x3 5x3 4x3 3x3"), (6, 1)),
            "6/off 3/2",
            "6/5 6/off",
            "6/off 3/2 leaves fewer gaps in the home board than 6/5 6/off: 1 against 2.",
        ),
        (
            rolled(pos("6 2", "1x2"), (2, 1)),
            "6/5 2/off",
            "6/3",
            "6/5 2/off and 6/3 are as good as each other.",
        ),
        (
            rolled(pos("6 2", "1x3"), (2, 1)),
            "6/5 2/off",
            "6/3",
            "6/5 2/off has more checkers off than 6/3: 14 against 13.",
        ),
        (
            rolled(pos("24 21 13x2 6x3 5x2 4x2 3x2 2x2", "24x2 13x2 8x3 7x2 6x3 3x3"), (6, 3)),
            "24/15",
            "24/21 13/7",
            "With a lead of 31 pips after the roll, 24/15 runs a back checker; 24/21 13/7 leaves "
            "it behind.",
        ),
        (
            rolled(pos("22x3 13x4 9 6x2 5x3 4x2", "22x2 11x3 8x3 6x2 5x3 4x2"), (6, 1)),
            "22/15",
            "13/6",
            "22/15 brings a spare back checker into play and keeps the anchor; 13/6 leaves 3 on "
            "the 22-point.",
        ),
        (
            rolled(
                pos("25 24 21x2 20x3 11x2 8x2 6x2 5x2", "21x2 11 10x2 9x2 8x3 7x2 6x2 2"), (2, 1)
            ),
            "bar/22",
            "bar/23*/22",
            "bar/23*/22 hits now; bar/22 holds two anchors, 65 pips behind in the race, and waits "
            "for a later shot.",
        ),
    ],
)
def test_a_play_is_explained_by_what_stands_on_the_board(game, better, other, sentence):
    assert said(game, better, other).splitlines()[0] == sentence


def test_a_reason_never_favours_the_play_that_is_rated_lower():
    game = rolled(OPENING, (3, 1))

    assert said(game, "24/20", "8/5 6/5") == said(game, "8/5 6/5", "24/20")


def test_a_toss_up_is_given_no_reason_on_the_board():
    game = rolled(OPENING, (4, 3))
    best, rival = rate_plays(game, [play(game, "13/10 13/9"), play(game, "24/21 13/9")], 1)

    explanation = explain_play(game, best, replace(rival, equity=best.equity - 0.005))

    assert (len(explanation.reasons), explanation.habit) == (1, None)
    assert "%" in why(explanation).plain(Audience())


@pytest.mark.parametrize(
    ("game", "sentence"),
    [
        (
            Game(pos("5 2", "1"), phase=Phase.DOUBLED),
            "The winning chance is 47%, and the take point here is 25%.",
        ),
        (
            Game(pos("3 1", "1"), phase=Phase.DOUBLED, score=Score(5, 3, 3)),
            "The winning chance is 6%, and the take point at this score is 32%.",
        ),
        (
            Game(pos("5 2", "1"), phase=Phase.TO_ROLL),
            "19 of 36 rolls end the game, so this may be the last chance to raise the stake.",
        ),
        (
            Game(pos("6 5", "1"), phase=Phase.TO_ROLL),
            "The winning chance is 17%, and below 50% a higher stake loses more than it gains "
            "here.",
        ),
        (
            Game(OPENING, phase=Phase.TO_ROLL, score=Score(5, 1, 4)),
            "Any loss ends the match anyway, so a higher stake risks nothing.",
        ),
        (
            Game(OPENING, phase=Phase.TO_ROLL, score=Score(5, 4, 1)),
            "Any win takes the match already, so a higher stake gains nothing.",
        ),
        (
            Game(OPENING, phase=Phase.DOUBLED, score=Score(5, 4, 1)),
            "A pass loses the match, so a take risks nothing.",
        ),
        (
            Game(pos("6 5", "1"), phase=Phase.DOUBLED, rules=Rules(beavers=True)),
            "With a winning chance of 83% and the cube to use, the taker is the favourite.",
        ),
    ],
)
def test_a_cube_action_is_explained_by_what_the_score_asks_for(game, sentence):
    assert said(game).splitlines()[0] == sentence


def test_doubling_out_a_closed_board_is_too_good():
    game = Game(pos("8 7x2 6x2 5x2 4x2 3x2 2x2 1x2", "barx3 13x4 8x3 6x5"), phase=Phase.TO_ROLL)

    explanation = explain_choice(game)

    assert explanation.habit is Habit.CASHES_TOO_GOOD
    assert explanation.reasons[1] == Reason.of(Kind.MY_BOARD, points=6, checkers=3)


def explained_at_random(seed, count, **changes):
    lots = random.Random(seed)
    for _ in range(count):
        cube = lots.choice([Cube(), Cube(2, Side.WHITE)])
        game = Game(
            random_position(lots), phase=Phase.TO_ROLL, cube=cube, score=lots.choice(SCORES)
        )
        game = replace(game, **changes)
        for posed in (game, replace(game, phase=Phase.DOUBLED))[: 1 + game.may_double]:
            advice = judge_cube(posed)
            yield posed, explain_cube(posed, advice), [advice]
        game = replace(game, phase=Phase.TO_MOVE, dice=lots.choice(list(ROLLS)))
        if len(ranked := rank_plays(game)) > 1:
            plays = rate_plays(game, [ranked[0].play, lots.choice(ranked[1:]).play], 1)
            plays.sort(key=lambda rated: -rated.equity)
            yield game, explain_play(game, *plays), plays


def test_every_sentence_about_odd_positions_survives_a_count_by_other_code():
    for game, explanation, evaluations in explained_at_random(1, 40):
        check = false_of_plays if game.dice else false_of_cube

        assert check(explanation, game, *evaluations) == []


def test_the_other_code_notices_a_wrong_count():
    game = rolled(pos("13x2 12 8x2 6x3 5x2 4x3 1x2", "22 16 6x2 5x2 4x2 3x2 2x3 1x2"), (6, 5))
    plays = rate_plays(game, [play(game, "12/1"), play(game, "13/7 12/7")], 1)
    wrong = Reason.of(Kind.BLOT, point=13, many=14)

    explanation = replace(explain_play(game, *plays), reasons=(wrong,))

    assert false_of_plays(explanation, game, *plays) == [wrong]


@pytest.mark.parametrize(
    "changes",
    [
        {"rules": Rules(Variant.TAVLA), "cube_in_play": False, "cube": Cube(), "score": Score(5)},
        {"rules": Rules(jacoby=True, beavers=True), "score": Score()},
        {"score": Score(41, 3, 1)},
    ],
)
def test_any_rules_get_one_or_two_sentences(changes):
    for _game, explanation, _evaluations in explained_at_random(2, 8, **changes):
        assert why(explanation).plain(Audience()).count("\n") < 2


def test_a_review_stores_its_reason_and_an_old_one_works_it_out():
    game = rolled(OPENING, (3, 1))
    move = Move(Side.WHITE, play(game, "24/20"))
    note, _ = review_step(0, game, move)
    notes = TypeAdapter(Note)

    stored = notes.validate_json(notes.dump_json(note))

    assert note.habit is Habit.NEGLECTS_POINTS
    assert why(stored.why).plain(Audience()) == why(note.why).plain(Audience())
    assert explain_note(game, move, replace(note, why=None)) == note.why


def test_a_wrong_beaver_is_told_why_a_take_was_enough():
    game = Game(pos("1x8", "1x8"), phase=Phase.DOUBLED, rules=Rules(beavers=True))

    note, _ = review_step(0, game, Beaver(Side.BLACK))

    assert note.why.reasons[0].kind is Kind.NO_BEAVER


@pytest.mark.parametrize(
    ("loss", "name"),
    [(0.019, None), (0.02, Severity.SLIP), (0.04, Severity.ERROR), (0.08, Severity.BLUNDER)],
)
def test_a_loss_is_named_by_its_size(loss, name):
    assert severity(loss) is name
