import re

from engine.dice import seed_hash
from engine.levels import Level
from engine.matfile import read_match
from engine.position import Side
from engine.scoring import Cube, Score
from tests.support.boards import pos
from tests.support.games import my_roll, set_up
from tests.support.pressing import moves
from tests.support.stage import on_roll, play_out

# White has the last checker to bear off, and Black is safe from a gammon.
WON = pos("1", "6x14")


async def test_a_game_is_one_message_played_to_its_end_and_exports_as_it_was_played(stage, rng):
    ann = stage.player("Ann")
    await ann.prefer(confirm="off", cube="off")
    board = (await ann.send("play")).post
    first_hash = (await ann.send("dice")).text
    assert "Dice hash" not in board.text  # It is her first game.

    await play_out(rng, ann)

    assert re.search(r"wins? \d+ points?", board.text)
    assert [post for post in ann.posts if post.file] == [board]
    match = await stage.match(board)
    assert seed_hash(match.seed) in first_hash
    exported = read_match((await ann.send("export")).post.file.content)
    assert exported.fault is None
    assert (exported.record.white, exported.record.length) == ("Ann", 0)
    assert exported.record.games[0].end().result == match.game.result


async def test_every_level_answers_a_play(stage):
    for level in Level:
        player = stage.player(f"Against {level}")
        board = (await player.send("play", level=level.value)).post
        await stage.arrange(board, on_roll(pos("24x2 13x5 8x3 6x5", "8x5 6x10"), side=Side.BLACK))

        assert (await stage.match(board)).level is level
        assert re.match(r"Computer (rolled \d-\d: \d+/|doubled)", board.text)


async def test_a_match_has_one_crawford_game_even_across_a_restart_and_then_a_rematch(stage):
    ann = stage.player("Ann")
    board = (await ann.send("play", level="hard", length=5)).post

    async def trailer_doubles():
        """With the trailer on roll and far ahead, at the score that the match has reached."""
        score = (await stage.match(board)).game.score
        ahead = on_roll(pos("2x4", "6x14"), side=Side.BLACK, score=score)
        await stage.arrange(board, ahead, rolls={Side.BLACK: (2, 2)})
        return "Take" in board.labels

    await stage.arrange(board, on_roll(WON, (2, 1), score=Score(5, 3, 2)))
    assert "You win 1 point!\nThe score is 4–2. The Crawford game is next." in board.text
    await ann.press("Next game")
    assert "Match to 5 · 4–2 · Crawford game: no doubling" in board.text
    assert not await trailer_doubles()
    assert "Computer wins 1 point.\nThe score is 4–3.\n" in board.text

    await stage.restart()
    await ann.press("Next game")
    assert "Crawford" not in board.text
    assert await trailer_doubles()
    await ann.press("Pass")
    assert "The score is 4–4.\n" in board.text
    await ann.press("Next game")
    assert "Crawford" not in board.text
    await stage.arrange(board, on_roll(WON, (2, 1), score=(await stage.match(board)).game.score))
    assert "The match is yours, 5–4." in board.text

    await ann.press("Rematch")
    again = await stage.match(ann.board)
    assert (again.level, again.game.score) == (Level.HARD, Score(5))
    assert "Rematch" not in board.labels


async def test_a_gammon_with_the_cube_on_2_pays_4_points(stage):
    ann = stage.player("Ann")
    board = await set_up(ann, pos("1"), rolls=my_roll(2, 1), cube=Cube(2, Side.WHITE))

    await ann.press("Roll")

    assert "You win 4 points!\nThat is a gammon, with the cube on 2." in board.text


async def test_two_people_share_one_device_from_a_double_to_the_next_game(stage):
    ann = stage.player("Ann")
    rolls = {Side.WHITE: (2, 1), Side.BLACK: (6, 5)}
    race = pos("6 5", "6 5")
    board = await set_up(ann, race, rolls=rolls, command="hotseat", score=Score(7))

    await ann.press("Double")
    assert "White doubled.\nBlack’s turn. Take and play for 2 points, or pass?" in board.text
    for label in ("Take", "6/3", "Done"):
        await ann.press(label)
    assert "White rolled 2-1: 19/22.\nBlack’s turn." in board.text
    await ann.press("Roll")
    await ann.press("6/off 5/off")
    assert "Black wins 2 points." in board.text
    await ann.press("Next game")

    assert "Match to 7 · 0–2" in board.text
    assert moves(board)
