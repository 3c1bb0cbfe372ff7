import re
from dataclasses import replace

import pytest
from hypothesis import assume, example, given, settings
from hypothesis import strategies as st

from bots.core.board.choices import choices
from bots.core.board.keyboard import keyboard
from bots.core.buttons import MAX_DATA
from bots.core.match import drafts
from bots.core.match.turns import act, concede
from bots.core.screens import Screen, Worded
from bots.core.wording.text import Audience, as_text
from bots.discord.adapter import DiscordAdapter
from bots.telegram.adapter import TelegramAdapter
from engine.actions import Double, Margin, Pass, Resign
from engine.ids import read_id
from engine.position import OPENING, Side
from engine.rules import Turn, follow, forced_play, legal_plays
from engine.scoring import Score
from engine.typed import read_play
from storage.model.clocks import Stage, Wait
from storage.model.person import Keyboard
from tests.support.boards import pos, random_position
from tests.support.matches import against_computer, between_people, in_group, in_private
from tests.support.pressing import is_move, is_point
from tests.support.stage import on_roll

TELEGRAM, DISCORD = TelegramAdapter("1:unused"), DiscordAdapter("unused")
PHONE_WIDTH, PADDING = 40, 2
VERBS = {
    "Roll": "roll",
    "Double": "double",
    "Take": "take",
    "Pass": "pass",
    "Undo": "undo",
    "Done": "done",
    "Accept": "agree",
    "Decline": "refuse",
    "Resign": "resign",
    "Resume": "resume",
    "New game": "anew",
    "Next game": "next",
    "Rematch": "rematch",
}
# Every checker can hit on the way, so there are more than 20 moves, with long labels.
CROWDED = pos("24 22 20 18 16 14 12 10 8 6x6", "2 4 6 8 10 12 14 16 18 21x6")
SCATTERED = pos("24 23 22 21 20 19 18 17 16 15 14 13x4", "21x15")

positions = st.builds(random_position, st.randoms(use_true_random=True))
rolls = st.tuples(st.integers(1, 6), st.integers(1, 6))
styles = st.sampled_from(Keyboard)


def seeded(examples):
    return settings(max_examples=examples, derandomize=True, deadline=None, database=None)


def labels(position, dice, style=Keyboard.QUICK, picked=None):
    return [choice.label for choice in choices(Turn.of(position, dice), style, picked)]


def keys(viewpoint, platform):
    screen = Screen(as_text(""), keyboard(viewpoint, platform, "https://example.com"))
    return Worded(screen, Audience(), platform.traits).finish().keys


def every_keyboard(start, style):
    """Each state that presses can lead to, with what it offers."""
    seen, waiting = set(), [(start, None)]
    while waiting:
        state = turn, _ = waiting.pop()
        if state not in seen:
            seen.add(state)
            offered = [] if forced_play(turn) is not None else choices(turn, style, state[1])
            yield turn, offered
            waiting += [(follow(turn, each.steps)[0], each.point or None) for each in offered]


@seeded(150)
@given(positions, rolls, styles)
@example(CROWDED, (2, 1), Keyboard.QUICK)
@example(pos("6 4 3 1", "23 6x14"), (6, 1), Keyboard.QUICK)
def test_every_legal_play_and_no_other_is_reached_with_no_dead_end(position, dice, style):
    start = Turn.of(position, dice)
    assume(len(legal_plays(start)) <= 200)
    reached = set()

    for turn, offered in every_keyboard(start, style):
        if (rest := forced_play(turn)) is not None:
            reached.add(turn.position.after_all(rest))
        else:
            assert any(choice.steps or choice.point for choice in offered)
        assert len({choice.label for choice in offered}) == len(offered)

    assert reached == set(legal_plays(start))


@seeded(200)
@given(positions, rolls)
def test_a_move_button_does_what_typing_its_label_does(position, dice):
    turn = Turn.of(position, dice)

    for choice in choices(turn, Keyboard.QUICK, None):
        if choice.steps:
            typed = read_play(turn, choice.label)
            assert is_move(choice.label)
            assert follow(turn, typed)[0].position == follow(turn, choice.steps)[0].position
        else:
            assert is_point(choice.label)


def check_fit(viewpoint):
    for platform in (TELEGRAM, DISCORD):
        rows = keys(viewpoint, platform)
        every = [key for row in rows for key in row]
        assert len(rows) <= platform.traits.rows
        assert all(len(row) <= platform.traits.keys_per_row for row in rows)
        assert all(len(key.data) <= MAX_DATA for key in every)
        targets = {key.data or key.url for key in every}
        assert len({key.label for key in every}) == len(targets) == len(every)
        for word, verb in VERBS.items():
            bearers = [key for key in every if re.search(rf"\b{word}\b", key.label, re.IGNORECASE)]
            assert bearers == [key for key in every if key.data.startswith(f"{verb}:")]
    # Discord wraps a row that is too wide; Telegram cuts its labels.
    rows = keys(viewpoint, TELEGRAM)
    assert len(rows) <= 5
    for row in rows:
        # Letters are narrower than digits, and need no allowance for padding.
        padding = PADDING if is_move(row[0].label) else 0
        assert len(row) * (max(len(key.label) for key in row) + padding) <= PHONE_WIDTH


@seeded(150)
@given(positions, rolls, styles, st.randoms(use_true_random=True))
def test_every_keyboard_of_a_turn_fits_both_platforms_and_a_phone(position, dice, style, rng):
    match = against_computer(on_roll(position, dice), keyboard=style)
    assume(forced_play(match.game.turn) is None)

    while match.game.dice:
        check_fit(in_private(match))
        if drafts.is_complete(match):
            break
        choice = rng.choice(choices(drafts.turn_left(match), style, match.draft.picked))
        if choice.steps:
            match = drafts.press_steps(match, match.draft.frame, choice.steps)
        else:
            match = drafts.press_checker(match, match.draft.frame, choice.point)


def viewpoints_between_moves():
    for start in (against_computer, between_people):
        to_roll = start(on_roll(OPENING, score=Score(5)))
        doubled = act(start(on_roll(OPENING, side=Side.BLACK, score=Score(5))), Double(Side.BLACK))
        moving = start(on_roll(OPENING, (3, 1)))
        for match in (
            to_roll,
            start(on_roll(OPENING, cube_in_play=False)),
            drafts.add_steps(moving, read_play(moving.game.turn, "8/5 6/5")),
            doubled,
            replace(to_roll, offer=Resign(Side.BLACK, Margin.SINGLE)),
            act(doubled, Pass(Side.WHITE)),
            concede(to_roll, Side.WHITE),
        ):
            late = match.with_clocks(waits=(Wait(Side.WHITE, 0.0, Stage.EXPIRED),))
            yield from (in_private(match), in_private(late, Side.BLACK), in_group(late))


def test_every_keyboard_between_moves_fits_both_platforms_and_a_phone():
    for viewpoint in viewpoints_between_moves():
        check_fit(viewpoint)


def test_the_row_of_roll_and_done_keeps_its_place_and_never_holds_a_decision():
    first_rows = set()

    for viewpoint in viewpoints_between_moves():
        (habitual,), _, _ = keys(viewpoint, TELEGRAM)
        first_rows.add(habitual.label)

    assert first_rows == {"Roll", "Done", "What is at stake?", "⏳ Waiting…", "📊 Review"}


def test_a_late_player_cannot_crowd_claim_off_the_board():
    match = between_people(on_roll(CROWDED, (2, 2)))
    match = drafts.press_checker(drafts.add_steps(match, read_play(match.game.turn, "8/6")), 1, 24)
    late = match.with_clocks(waits=(Wait(Side.WHITE, 0.0, Stage.EXPIRED),))

    last_row = keys(in_group(late), DISCORD)[-1]

    assert [key.label for key in last_row] == ["Back", "Undo", "Resign", "Claim"]


def test_the_quick_keyboard_offers_moves_and_made_points_in_board_order():
    assert labels(OPENING, (3, 1)) == [
        *("24/23", "24/21", "24/20", "13/10", "13/9"),
        *("8/7", "8/5", "8/5 6/5", "8/4", "6/5", "6/3", "6/2"),
    ]


def test_whole_plays_are_offered_once_twelve_or_fewer_are_left():
    assert labels(OPENING, (6, 5)) == [
        *("24/18 13/8", "24/18 8/3", "24/13", "13/8 13/7"),
        *("13/7 8/3", "13/2", "8/3 8/2"),
    ]


def test_past_twenty_moves_the_checker_is_picked_first():
    assert labels(SCATTERED, (2, 1)) == [str(point) for point in range(24, 12, -1)]
    assert labels(CROWDED, (2, 1), picked=24) == ["24/23*", "24/22", "24/23*/21*", "24/21*"]


@pytest.mark.parametrize(
    ("mine", "picked", "offered"),
    [
        ("bar 6x14", None, ["bar"]),
        ("bar 6x14", 25, ["bar", "23", "21"]),
        ("4 3 1", 4, ["4", "2", "off"]),
    ],
)
def test_the_classic_keyboard_names_only_points(mine, picked, offered):
    assert labels(pos(mine), (4, 2), Keyboard.CLASSIC, picked) == offered


def test_two_ways_to_make_one_play_share_a_button():
    game = read_id("XGID=-a---aE-C---eE---c-e----B-:0:0:1:31:0:0:0:0:10")

    offered = labels(game.position, game.dice)

    assert [label for label in offered if " " in label] == ["8/5* 6/5"]


@seeded(150)
@given(positions, rolls)
def test_no_two_buttons_make_the_same_play(position, dice):
    turn = Turn.of(position, dice)

    for picked in (None, position.rearmost):
        offered = [each.steps for each in choices(turn, Keyboard.QUICK, picked) if each.steps]
        assert len({follow(turn, steps)[0] for steps in offered}) == len(offered)


def test_touch_is_on_every_board_of_an_unfinished_match():
    crowded = between_people(on_roll(CROWDED, (2, 2)))
    crowded = drafts.add_steps(crowded, read_play(crowded.game.turn, "8/6"))

    for viewpoint in (*viewpoints_between_moves(), in_group(crowded), in_private(crowded)):
        shown = [key.label for row in keys(viewpoint, TELEGRAM) for key in row]
        assert ("Touch" in shown) is not viewpoint.match.finished
