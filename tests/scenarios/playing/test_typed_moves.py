import pytest

from engine.ids import to_xgid
from engine.notation import write_play
from engine.position import OPENING
from tests.support.boards import pos
from tests.support.games import RACE, deliver_again, set_up
from tests.support.stage import on_roll


async def say(player, text, **manner):
    event = player.world.say(player.person, player.chat, text, **manner)
    return await player.stage.react(player.world, event)


async def test_a_play_may_be_typed_whole_or_in_parts_and_undone_like_a_press(stage):
    ann = stage.player("Ann")
    board = await set_up(ann, OPENING, (6, 1))

    await ann.send("move", play="13-7, 8 7")
    assert "Played: 13/7 8/7." in board.text
    assert "Your dice are used." in (await ann.send("move", play="6/5")).text
    await ann.press("Undo")
    await ann.send("move", play="24/18")
    await ann.send("move", play="24")

    assert "Played: 24/23 24/18." in board.text
    assert "Done" in board.labels


async def test_a_move_that_cannot_be_played_gets_its_reason_and_changes_nothing(stage):
    ann = stage.player("Ann")
    assert "You have no game going here." in (await ann.send("move", play="13/7")).text
    board = await set_up(ann, OPENING)
    assert "Roll first" in (await ann.send("move", play="13/7")).text
    await stage.arrange(board, on_roll(OPENING, (6, 1)))
    before = await stage.match(board)

    for play, reason in {
        "13/12": "Point 12 is blocked.",
        "13/7 10/9": "You have no checker on 10.",
        "13/9": "13/9 cannot be played with 6-1.",
        "8": "Which do you mean: 8/7, 8/2?",
        "<b>*hop*": "I could not read that as a move.",
    }.items():
        assert reason in (await ann.send("move", play=play)).text

    assert await stage.match(board) == before


async def test_a_typed_move_that_is_delivered_twice_is_played_once(stage):
    ann = stage.player("Ann")
    board = await set_up(ann, OPENING, (2, 2))

    typed = await ann.send("move", play="13/11")
    await deliver_again(ann, typed.event)

    assert "Played: 13/11. " in board.text


async def test_a_move_that_several_games_await_asks_which(stage):
    ann = stage.player("Ann")
    first = await set_up(ann, OPENING, (6, 1))
    second = (await ann.send("practice", id=to_xgid(on_roll(RACE, (6, 2))))).post

    question = (await ann.send("move", play="13/7")).post
    assert question.text.startswith("Which game?")
    number = next(line[0] for line in question.text.splitlines() if "Practice" in line)
    await ann.press(f"Game {number}")

    assert ("Played: 13/7." in first.text, "Played: 13/7." in second.text) == (False, True)
    assert question.deleted


async def test_in_a_private_telegram_chat_the_notation_alone_will_do(telegram_stage):
    ann = telegram_stage.player("Ann")
    board = await set_up(ann, pos("bar 13x7 6x7"), (3, 1))

    assert "did not understand" in (await say(ann, "good luck")).text
    assert "There is no point 31" in (await say(ann, "31 7")).text
    await say(ann, "B/22")

    assert "Played: bar/22." in board.text


async def test_a_reply_to_a_board_means_that_game_and_only_for_its_player(telegram_stage):
    group = telegram_stage.world.group()
    ann, bob = telegram_stage.player("Ann", group), telegram_stage.player("Bob", group)
    older = await set_up(ann, OPENING, (6, 1))
    newer = await set_up(ann, OPENING, (6, 2), command="hotseat")

    refused = await bob.send("move", play="24/18", reply_to=older)
    await ann.send("move", play="13/7", reply_to=older)

    assert "someone else’s game" in refused.text
    assert "Played: 13/7." in older.text
    assert "Played" not in newer.text


async def test_a_move_in_a_sentence_is_played_with_the_hit_that_it_marks(telegram_stage):
    ann = telegram_stage.player("Ann")
    board = await set_up(ann, pos("13x5 8x3 6x5", "20 6x14"), (3, 1))

    await say(ann, "«3-1: хожу 8/4*»")

    assert write_play((await telegram_stage.match(board)).draft.steps) == "8/5*/4"


@pytest.mark.parametrize("steps", ["3/0", "3/2,2/0"])
async def test_a_button_that_takes_the_last_checker_past_a_blot_still_wins(telegram_stage, steps):
    stage, ann = telegram_stage, telegram_stage.player("Ann")
    board = await set_up(ann, pos("3", "23 6x14"), (6, 1))
    match = await stage.match(board)
    assert [label for label in board.labels if "3/" in label] == ["3/2*/off"]

    await ann.press_data(f"move:{match.id}:{match.turn}:0:{steps}", board)

    assert (await stage.match(board)).game.result.points == 3
