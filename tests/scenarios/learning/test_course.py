"""/learn, as a newcomer plays it."""

import pytest

from benchmarks.course import STYLES, learn
from benchmarks.presses import seeded_database
from bots.core.features import FEATURES
from bots.core.match.course.syllabus import SPOTS, STAGES
from engine.choices import steps_of
from engine.levels import Level
from engine.notation import journeys, point_name
from tests.support.pressing import next_press
from tests.support.results import finish

pytestmark = pytest.mark.usefixtures("as_newcomers")

CUBE_LABELS = {"roll": "Roll", "double": "Double", "take": "Take", "pass": "Pass"}


async def press_all(player, *labels):
    for label in labels:
        await player.press(label, player.board)


async def solve(player, rng):
    """Play the level on the classic keyboard, and return how many presses that took."""
    level, presses = SPOTS[(await player.stage.match(player.board)).lesson.level].level, 0
    if level.solution in CUBE_LABELS:
        await player.press(CUBE_LABELS[level.solution])
        return 1
    if not level.solution:
        while label := next_press(player.board, rng):
            await player.press(label, player.board)
            presses += 1
        return presses
    for path in journeys(steps_of(level.game, level.solution)):
        if "✅" not in player.board.text:  # The rest of a play is made when it is forced.
            await press_all(player, point_name(path[0].source), point_name(path[-1].target))
            presses += 2
    return presses


async def test_the_rules_take_under_80_presses_and_end_in_a_win_and_a_gentle_game(stage, rng):
    ann = stage.player("Ann")
    await ann.send("start")
    await ann.press("Learn")
    board = ann.board
    presses = 1 + await solve(ann, rng)
    while "Play a game" not in board.labels:
        assert "✅" in board.text
        await ann.press("Next")
        presses += 1 + await solve(ann, rng)

    assert presses < 80
    assert "You win 1 point" in board.text
    person = (await stage.match(board)).white
    assert not await stage.database.read(lambda tx: tx.results.has_played(person.id))

    await ann.press("Play a game")

    match = await stage.match(ann.board)
    assert (match.level, match.game.cube_in_play, board.deleted) == (Level.EASY, False, True)
    assert "Dice hash" not in ann.board.text
    await finish(stage, ann.board)
    await ann.press("Rematch")
    assert not (await stage.match(ann.board)).game.cube_in_play


async def test_the_rules_take_at_most_80_presses_for_someone_who_moves_a_die_at_a_time(rng):
    with seeded_database() as database:
        presses, _words, _won = await learn(database, STYLES["a die at a time"], rng)

    assert presses <= 80


async def test_one_more_gives_extra_practice_in_a_stage_that_is_passed_already(stage, rng):
    ann = stage.player("Ann")
    await ann.send("learn", stage="doubles")
    await solve(ann, rng)
    assert (await stage.match(ann.board)).white.progress.stages_passed == {"doubles"}

    await ann.press("One more")
    await solve(ann, rng)

    assert "Right: 13/7(2)" in ann.board.text and "One more" not in ann.board.labels
    await ann.press("Next")
    assert "Blocked points 1/2" in ann.board.text


async def test_the_second_half_can_be_played_through_and_brings_the_cube_in(telegram_stage, rng):
    ann = telegram_stage.player("Ann")
    await ann.send("learn", stage="safety")
    await solve(ann, rng)
    while "Next" in ann.board.labels:
        assert "✅" in ann.board.text
        await ann.press("Next")
        await solve(ann, rng)

    assert "last stage" in ann.board.text
    assert f"8 of {len(STAGES)}" in (await ann.press("Stages")).text
    await ann.press("Play a game")
    assert (await telegram_stage.match(ann.board)).game.cube_in_play


async def test_a_wrong_try_at_the_rules_is_taken_back_and_says_what_was_missing(stage):
    ann = stage.player("Ann")
    await ann.send("learn")

    await press_all(ann, "20", "15")

    assert "Not quite: 20/15" in ann.board.text
    assert "No checker ended on point 6" in ann.board.text
    await press_all(ann, "11", "6")
    assert "Right: 11/6" in ann.board.text


async def test_a_wrong_try_at_strategy_gets_the_coachs_reason_in_one_edit(stage):
    ann = stage.player("Ann")
    await ann.send("learn", stage="safety")
    edits = ann.board.edits

    await ann.send("move", play="13/3")

    assert "of 36" in ann.board.text
    assert ann.board.edits == edits + 1
    assert "13" in ann.board.labels


async def test_progress_outlasts_a_game_and_a_restart(stage, rng):
    ann = stage.player("Ann")
    await ann.send("learn", stage="hitting")
    await solve(ann, rng)
    await ann.send("play")
    await stage.restart()

    await ann.send("learn")

    assert "Hitting 2/2" in ann.board.text


async def test_forget_takes_the_progress_and_the_board(stage):
    ann = stage.player("Ann")
    board = (await ann.send("learn", stage="hitting")).post
    await ann.send("forget")
    await ann.press("Delete my data")

    await ann.send("learn")

    assert board.deleted
    assert ann.board.text.startswith("🎓 Moving")


async def test_hint_draws_the_answer_from_its_button_or_as_a_command(stage):
    ann = stage.player("Ann")
    plain = (await ann.send("learn", stage="primes")).post.file.content
    await ann.press("Hint")
    hinted = ann.board.file.content
    await ann.send("learn", stage="primes")

    await ann.send("hint")

    assert ann.board.file.content == hinted != plain


async def test_a_course_that_was_left_open_does_not_get_in_the_way_of_a_later_game(stage):
    ann = stage.player("Ann")
    await ann.send("learn")
    await ann.send("daily")
    await ann.press("Play today’s game")

    assert "Resign the Daily Game?" in (await ann.send("resign")).text


async def test_any_stage_can_be_chosen_from_the_list(stage):
    ann = stage.player("Ann")
    first = (await ann.send("learn")).post
    await press_all(ann, "Stages")
    await ann.press("Playing well")

    await ann.press("Primes")

    assert first.deleted
    assert [post.text.splitlines()[0] for post in ann.posts] == ["🎓 Primes 1/2"]


async def test_someone_who_asked_for_the_cube_or_a_level_gets_them(stage):
    ann = stage.player("Ann")
    await ann.send("learn")
    assert "Level: Easy" in (await ann.send("settings")).text
    await ann.prefer(cube="on", level="medium")

    await ann.send("play")

    match = await stage.match(ann.board)
    assert (match.level, match.game.cube_in_play) == (Level.MEDIUM, True)


@pytest.mark.parametrize("name", ["moving", "race", "cube"])
async def test_every_command_copes_with_a_level_before_and_after_it_is_solved(
    telegram_stage, rng, name
):
    for solved in (False, True):
        ann = telegram_stage.player("Ann")
        await ann.send("learn", stage=name)
        if solved:
            await solve(ann, rng)
        for command in [
            "hint",
            "position",
            "dice",
            "export",
            "replay",
            "review",
            "resign",
            "games",
            "stats",
            "history",
        ]:
            assert command in FEATURES.commands
            assert (await ann.send(command)).text, command
        assert "not finished a game" in (await ann.send("history")).text
