import re

import pytest

from bots.core.features import FEATURES
from bots.core.learning import rules, tips
from bots.core.match import turns
from engine.game import Game, Phase
from engine.ids import to_xgid
from engine.position import OPENING, Side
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
        await ann.press("▶", page)
        pictures.append(page.file.content)
    await ann.press("◀", page)

    assert len(set(pictures)) == len(book.PAGES)
    assert page.file.content == pictures[-2]
    assert ann.posts == [page]


async def test_help_names_every_command_and_answers_the_usual_questions(stage):
    ann = stage.player("Ann")
    commands = (await ann.send("help")).post.text
    answers = (await ann.press("❓ Playing")).text + (await ann.press("❓ About")).text

    assert set(re.findall(r"/([a-z]+)", commands)) == set(FEATURES.commands) - {"start"}
    topics = ["dice fair", "turn pass", "undo", "split", "skip Done", "pips", "strong"]
    topics += ["one phone", "account"]
    assert [topic for topic in topics if not re.search(rf"{topic}.*\?", answers)] == []


@pytest.fixture
def first_game(stage, monkeypatch):
    """Starts from a position, with the next roll of each side chosen."""

    async def start(player, position, dice, white, black):
        seed = seed_with({Side.WHITE: white, Side.BLACK: black})
        monkeypatch.setattr(turns, "new_seed", lambda: seed)
        game = Game(position, phase=Phase.TO_MOVE, dice=dice)
        return (await player.send("practice", id=to_xgid(game))).post

    return start


def lessons(board):
    return "\n".join(line for line in board.text.splitlines() if line.startswith("💡"))


async def test_a_hit_a_hit_back_and_doubles_in_one_round_are_each_explained_once(stage, first_game):
    ann = stage.player("Ann")
    board = await first_game(ann, pos("13x5 8x5 6x5", "22 13x7 6x7"), (5, 2), (2, 2), (3, 1))
    await ann.send("move", play="8/3 13/11")
    await ann.press("Done", board)
    assert "It must enter from the bar" in lessons(board)
    assert "that you hit" in lessons(board)

    await ann.press("Roll", board)
    for lesson in ("that you hit", "was hit", "four times"):
        assert lesson in lessons(board)
    assert "Each die" not in lessons(board)

    while "Done" not in board.labels:
        await ann.press(moves(board)[0], board)
    await ann.press("Done", board)
    assert not re.search("that you hit|was hit|four times", lessons(board))


async def test_a_blocked_roll_is_explained_and_uses_up_no_other_lesson(stage, first_game):
    ann = stage.player("Ann")
    position = pos("24 6x7 5x7", "bar 13x6 7x2 6x6")
    board = await first_game(ann, position, (2, 1), white=(6, 6), black=(5, 4))
    await ann.send("move", play="6/4 5/4")
    await ann.press("Done", board)

    await ann.press("Roll", board)

    assert "cannot land" in lessons(board)
    assert "four times" not in lessons(board)


async def test_bearing_off_and_the_gammon_are_explained(stage, first_game):
    ann = stage.player("Ann")
    board = await first_game(ann, pos("8 7 6x5 5x4 4x4", "6x5 5x5 4x5"), (2, 1), (4, 2), (6, 5))
    await ann.send("move", play="8/6 7/6")
    await ann.press("Done", board)
    assert "gammon" in lessons(board)

    await ann.press("Roll", board)

    assert "now bear off" in lessons(board)


async def test_the_star_and_the_count_are_explained_where_they_first_appear(stage, first_game):
    ann = stage.player("Ann")
    board = await first_game(ann, pos("13x5 8x5 6x5", "20 6x14"), (3, 3), (4, 4), (6, 6))
    assert {"8/5*", "8/5*(2)"} <= set(board.labels)

    assert "* marks a hit" in lessons(board)
    assert "(2) means" in lessons(board)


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
