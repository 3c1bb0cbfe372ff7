"""The second half of a double tap lands on whichever button has arrived under the finger."""

import pytest

from engine.position import OPENING, Step
from tests.conftest import WORLDS
from tests.support.games import set_up
from tests.support.pressing import next_press
from tests.support.stage import SkippingClock, on_roll

TOO_SOON = "The buttons had just changed"
IN_PLAY = (
    "move",
    "pick",
    "back",
    "undo",
    "done",
    "roll",
    "double",
    "take",
    "pass",
    "next",
    "rematch",
)


class TappingClock(SkippingClock):
    """It stands still unless it is moved, and guards against double taps without pacing."""

    reading_seconds = 0.6

    def now(self):
        return 1_800_000_000 + self.skipped

    def steady(self):
        return self.skipped


@pytest.fixture(params=WORLDS)
async def ann(request, open_stage):
    return (await open_stage(WORLDS[request.param](), clock=TappingClock())).player("Ann")


def wait(player, seconds):
    player.stage.clock.skipped += seconds


def under_the_finger(before, after, label):
    """The buttons that overlap the pressed one, with the keyboard held by its top or its bottom."""
    row = next(n for n, buttons in enumerate(before) if label in [b.label for b in buttons])
    column, width = [b.label for b in before[row]].index(label), len(before[row])
    for new_row in sorted({row, row + len(after) - len(before)} & set(range(len(after)))):
        buttons = after[new_row]
        for n, button in enumerate(buttons):
            if n * width < (column + 1) * len(buttons) and column * len(buttons) < (n + 1) * width:
                yield button


def decided(match):
    return match.number, match.log, match.draft, match.ending.closure, match.ending.rematched


@pytest.mark.parametrize(
    ("keyboard", "confirm"), [("quick", "off"), ("quick", "on"), ("classic", "on")]
)
async def test_no_second_tap_in_a_whole_game_decides_anything(open_stage, rng, keyboard, confirm):
    stage = await open_stage(WORLDS["telegram"](), clock=TappingClock())
    ann = stage.player("Ann")
    await ann.prefer(keyboard=keyboard, confirm=confirm)
    await ann.send("play", level="easy")
    board, refused = ann.board, 0

    while "Rematch" not in board.labels:
        wait(ann, 2)
        rows, label = board.rows, next_press(board, rng)
        await ann.press(label, board)
        match = await stage.match(board)
        wait(ann, 0.3)
        for button in list(under_the_finger(rows, board.rows, label)):
            if button.data.startswith(IN_PLAY):
                refused += TOO_SOON in (await ann.press_data(button.data, board)).toast
                assert decided(await stage.match(board)) == decided(match), (label, button.label)

    assert refused > 10


async def test_a_button_counts_once_there_was_time_to_read_it(ann):
    await ann.send("hotseat")
    await ann.stage.arrange(ann.board, on_roll(OPENING))

    assert TOO_SOON in (await ann.press("Double")).toast
    wait(ann, 0.7)
    await ann.press("Double")
    wait(ann, 0.7)
    await ann.press("Take")

    assert (await ann.stage.match(ann.board)).game.cube.value == 2


async def test_fast_play_within_a_turn_is_not_held_up(ann):
    await ann.prefer(keyboard="classic")
    await set_up(ann, OPENING, (3, 1))
    wait(ann, 0.7)

    for label in ("8", "5", "6", "5"):
        await ann.press(label)
        wait(ann, 0.45)
    await ann.press("Done")

    assert (await ann.stage.match(ann.board)).log[0].steps == (Step(8, 5), Step(6, 5))


async def test_data_is_not_deleted_by_a_tap_that_came_with_the_question(ann):
    await ann.send("forget")

    assert TOO_SOON in (await ann.press("Delete my data")).toast
    wait(ann, 0.7)
    assert "has been deleted" in (await ann.press("Delete my data")).text


async def test_buttons_that_another_process_sent_are_guarded_too(ann):
    await ann.send("hotseat")
    await ann.stage.arrange(ann.board, on_roll(OPENING))
    await ann.stage.restart()

    assert TOO_SOON in (await ann.press("Double")).toast


async def test_a_menu_that_opens_under_the_finger_is_not_chosen_from(ann):
    await ann.send("settings")
    wait(ann, 0.7)
    await ann.press("🌐 Language: automatic")
    wait(ann, 0.3)

    assert TOO_SOON in (await ann.press("○ Русский")).toast


async def test_the_same_button_twice_answers_once(ann):
    await ann.send("games")
    refusal = ann.posts[-1]
    wait(ann, 0.7)
    await ann.press("Play the computer", refusal)
    wait(ann, 0.3)

    assert (await ann.press("Play the computer", refusal)).text == ""
    wait(ann, 0.4)
    assert "unfinished game" in (await ann.press("Play the computer", refusal)).text


async def test_a_board_that_slides_under_the_finger_as_a_menu_closes_is_not_pressed(ann):
    await ann.send("hotseat")
    await ann.stage.arrange(ann.board, on_roll(OPENING))
    await ann.send("resign")
    wait(ann, 5)
    await ann.press("Keep playing")
    wait(ann, 0.3)

    assert TOO_SOON in (await ann.press("Double")).toast
