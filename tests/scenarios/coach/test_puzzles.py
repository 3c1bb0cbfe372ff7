import re

from bots.core.coach.puzzles.solving import another_puzzle
from engine.game import Phase
from tests.support.boards import pos
from tests.support.problems import answer, blunder
from tests.support.results import challenge, resign
from tests.support.stage import on_roll

DAY = 86400
BEAR_OFF = on_roll(pos("6 5 4 2", "6 5 4"), (5, 2), cube_in_play=False)
BEST, BAD = "5/off 2/off", "6/1 4/2"


async def puzzle(player):
    await player.send("puzzle")
    return next(post for post in reversed(player.posts) if "Show the answer" in post.labels)


async def test_my_mistake_comes_back_with_its_verdict_and_cost(stage):
    ann = stage.player("Ann")
    await blunder(ann, BEAR_OFF, BAD)

    board = await puzzle(ann)

    assert "You went wrong here once" in board.text
    assert (await stage.match(board)).game == BEAR_OFF
    assert not {"Hint", "Resign"} & set(board.labels)
    await answer(ann, BAD)
    assert re.search(
        r"Not the best: 6/1 4/2 · Blunder\nBest: 5/.*\nIn the game: 6/1 4/2\n.*\d", board.text
    )
    assert "This puzzle comes back in 10 minutes." in board.text
    await ann.press("Details", board)
    assert f"{BAD}, the player’s choice" in (await ann.press("As text")).text
    assert "Puzzle" not in (await ann.send("stats")).text


async def test_a_solved_puzzle_comes_back_at_growing_intervals_until_it_is_known(telegram_stage):
    stage, ann = telegram_stage, telegram_stage.player("Ann")
    await blunder(ann, BEAR_OFF, BAD)
    waits = []
    for _ in range(6):
        board = await puzzle(ann)
        assert "You went wrong" in board.text
        await answer(ann, BEST)
        assert "Right!" in board.text
        if not (days := re.search(r"comes back in (\d+) day", board.text)):
            break
        waits.append(int(days[1]))
        assert "The computer went wrong" in (await puzzle(ann)).text
        await stage.passes(waits[-1] * DAY + 60)

    assert len(waits) > 1
    assert waits == sorted(set(waits))
    assert "will not come back" in board.text
    await stage.passes(400 * DAY)
    assert "The computer went wrong" in (await puzzle(ann)).text


async def test_a_cube_mistake_is_answered_with_the_cube_buttons(stage):
    ann = stage.player("Ann")
    board = (await ann.send("play")).post
    await stage.arrange(board, on_roll(pos("6", "1")))
    await ann.press("Roll", board)
    if "Rematch" not in board.labels:
        await resign(ann)

    board = await puzzle(ann)

    assert (await stage.match(board)).game.phase is Phase.TO_ROLL
    await ann.press("Double", board)
    assert "Right! Nothing is better than this: Double" in board.text


async def test_a_mistake_that_the_deeper_look_rejects_is_no_puzzle(telegram_stage, monkeypatch):
    ann = telegram_stage.player("Ann")
    await blunder(ann, BEAR_OFF, BAD)
    monkeypatch.setattr("bots.core.coach.puzzles.supply.confirmed", lambda game, played: None)

    assert "The computer went wrong" in (await puzzle(ann)).text


async def test_a_newcomer_gets_the_computers_and_may_give_up(stage):
    ann = stage.player("Ann")
    first = await puzzle(ann)
    asked = (await stage.match(first)).game

    board = await puzzle(ann)
    assert first.deleted
    assert (await stage.match(board)).game == asked
    await ann.press("Show the answer", board)
    assert "Best: " in board.text
    await ann.press("Another puzzle", board)
    assert (await stage.match(ann.board)).game != asked


async def test_the_next_puzzle_needs_no_chat(telegram_stage):
    stage, ann = telegram_stage, telegram_stage.player("Ann")
    board = await puzzle(ann)
    match = await stage.match(board)
    await ann.press("Show the answer", board)

    await another_puzzle(stage.core.services, match, match.white)
    await stage.settle()

    answered = await stage.database.read(lambda tx: tx.matches.get(match.id))
    assert (await stage.match(ann.board)).id == answered.ending.rematch_id


async def test_no_puzzle_shows_the_position_of_a_running_contest(telegram_stage):
    stage, group = telegram_stage, telegram_stage.world.group()
    ann, bob = stage.player("Ann", group), stage.player("Bob", group)
    await blunder(ann.in_private, BEAR_OFF, BAD)
    await stage.arrange(await challenge(ann, bob), BEAR_OFF)

    assert "The computer went wrong" in (await puzzle(ann.in_private)).text


async def test_a_verdict_that_a_restart_cut_short_can_be_asked_for(telegram_stage, monkeypatch):
    ann = telegram_stage.player("Ann")
    await blunder(ann, BEAR_OFF, BAD)
    board = await puzzle(ann)
    with monkeypatch.context() as patch:
        patch.setattr("bots.core.features.FEATURES.result_handlers", [])
        await answer(ann, BEST)

    await ann.press("⏳ Waiting…", board)

    assert "Right!" in board.text


async def test_forgetting_takes_the_puzzles_along(telegram_stage):
    ann = telegram_stage.player("Ann")
    await blunder(ann, BEAR_OFF, BAD)
    await puzzle(ann)
    await ann.send("forget")
    await ann.press("Delete my data")

    assert "The computer went wrong" in (await puzzle(ann)).text
