import re

import pytest

from bots.core.features import FEATURES
from bots.core.learning import rules, tips
from bots.core.match import turns
from engine.game import Game, Phase
from engine.ids import to_xgid
from engine.position import OPENING, Side
from engine.scoring import Cube
from tests.support.boards import pos
from tests.support.pressing import moves
from tests.support.results import finish
from tests.support.stage import seed_with


@pytest.mark.parametrize(("name", "book"), [("rules", rules), ("tips", tips)])
async def test_a_book_is_one_message_with_a_new_picture_on_each_page(stage, name, book):
    ann = stage.player("Ann")
    page = (await ann.send(name)).post
    pictures = [page.file.content]
    while "▶" in page.labels:
        assert [len(row) for row in page.rows] == [4]
        assert page.labels[-1] == "▶"
        await ann.press("▶", page)
        pictures.append(page.file.content)
    await ann.press_data(page.buttons[-1].data, page)  # One tap too many goes nowhere.
    await ann.press("◀", page)

    assert len(set(pictures)) == len(book.PAGES)
    assert page.file.content == pictures[-2]
    assert ann.posts == [page]


async def test_help_names_every_command_and_answers_the_usual_questions(stage):
    ann = stage.player("Ann")
    first = (await ann.send("help")).post.text
    commands = (await ann.press("All commands")).text
    answers = (await ann.press("Playing")).text + (await ann.press("About")).text

    assert re.findall(r"/([a-z]+)", first) == ["play", "invite", "daily", "learn", "settings"]
    assert set(re.findall(r"/([a-z]+)", commands)) == set(FEATURES.commands) - {"start"}
    topics = ["dice fair", "turn pass", "undo", "split", "skip Done", "strong"]
    topics += ["one phone", "account"]
    assert [topic for topic in topics if not re.search(rf"{topic}.*\?", answers)] == []


@pytest.fixture
def first_game(stage, monkeypatch):
    """Starts from a position, with the next roll of each side chosen."""

    async def start(player, position, dice, white, black):
        seed = seed_with({Side.WHITE: white, Side.BLACK: black})
        monkeypatch.setattr(turns, "new_seed", lambda: seed)
        game = Game(position, phase=Phase.TO_MOVE, dice=dice, cube=Cube(2, Side.BLACK))
        await player.send("practice", id=to_xgid(game))
        return player.board

    return start


def lessons(board):
    return "\n".join(line for line in board.text.splitlines() if line.startswith("💡"))


async def play_on(player, board):
    while "Done" not in board.labels:
        await player.press(moves(board)[0], board)
    await player.press("Done", board)


async def test_of_several_new_things_only_the_most_pressing_is_explained_and_once(
    stage, first_game
):
    ann = stage.player("Ann")
    board = await first_game(ann, pos("13x5 8x5 6x5", "22 13x7 6x7"), (5, 2), (2, 2), (3, 1))
    assert lessons(board) == "💡 Each die moves a checker towards 1."
    await ann.send("move", play="8/3 13/11")

    await ann.press("Done", board)  # A hit, a hit back, and then doubles.

    assert lessons(board) == "💡 Your lone checker was hit. It must enter from the bar first."
    await play_on(ann, board)
    assert not re.search("was hit|Each die", lessons(board))


async def test_a_blocked_roll_is_explained(stage, first_game):
    ann = stage.player("Ann")
    position = pos("24 6x7 5x7", "bar 13x6 7x2 6x6")
    board = await first_game(ann, position, (2, 1), white=(6, 6), black=(5, 4))
    await ann.send("move", play="6/4 5/4")

    await ann.press("Done", board)

    assert "cannot land" in lessons(board)


async def test_bearing_off_is_explained(stage, first_game):
    ann = stage.player("Ann")
    board = await first_game(ann, pos("8 7 6x5 5x4 4x4", "6x5 5x5 4x5"), (2, 1), (4, 2), (6, 5))
    await ann.send("move", play="8/6 7/6")

    await ann.press("Done", board)

    assert "now bear off" in lessons(board)


async def test_the_gammon_is_explained_when_the_opponent_starts_to_bear_off(stage, first_game):
    ann = stage.player("Ann")
    board = await first_game(ann, pos("13x5 8x5 6x5", "6x5 5x5 4x5"), (2, 1), (4, 2), (6, 5))
    await ann.send("move", play="8/6 8/7")

    await ann.press("Done", board)

    assert "is a gammon" in lessons(board)


async def test_a_lesson_that_had_to_wait_comes_the_next_time_that_it_applies(stage, first_game):
    ann, seen = stage.player("Ann"), []
    for _ in range(4):
        board = await first_game(ann, pos("13x5 8x5 6x5", "20 6x14"), (3, 3), (4, 4), (6, 6))
        seen.append(lessons(board))
        await ann.send("move", play="8/5*(2) 13/10(2)")
        seen.append(lessons(board))
        await ann.press("Done", board)

    told = "\n".join(dict.fromkeys(filter(None, seen)))
    assert re.fullmatch(r".*Each die.*\n.*four times.*\n.*13/7.*\n.*marks a hit.*\n.*\(2\).*", told)


async def test_a_lesson_stays_due_through_games_that_are_given_up(stage):
    ann = stage.player("Ann")
    await ann.send("play", level="easy")
    await ann.send("play", level="hard")

    await ann.press("New game")
    if "Roll" in ann.board.labels:
        await ann.press("Roll")

    assert "Each die" in lessons(ann.board)


async def test_a_later_game_explains_only_what_is_still_new(stage, first_game):
    ann = stage.player("Ann")
    board = await first_game(ann, OPENING, (3, 1), white=(2, 1), black=(6, 5))
    await ann.send("move", play="8/5 6/5")
    await ann.press("Done", board)
    await finish(stage, board)

    board = await first_game(ann, OPENING, (3, 3), white=(2, 1), black=(6, 5))

    assert "four times" in lessons(board)
    assert "Each die" not in lessons(board)


async def test_help_explains_the_command_that_it_is_asked_about(stage):
    ann = stage.player("Ann")

    assert "/move 13/7 8/7" in (await ann.send("help", command="move")).text
    assert "easy, medium, hard" in (await ann.send("help", command="/play")).text
    assert "did not understand “juggle”" in (await ann.send("help", command="juggle")).text
