"""Resigning to the computer, and /play or /board over an unfinished game."""

from engine.ids import to_gnubg_id, to_xgid
from engine.levels import Level
from engine.position import OPENING, Side
from engine.scoring import Cube, Score
from tests.support.boards import pos
from tests.support.games import deliver_again, set_up
from tests.support.stage import on_roll

# None off and one on the bar, against an opponent who has borne off three.
GAMMON_LOOMS = pos("bar 13x7 6x7", "4x3 3x3 2x3 1x3")
LOST_RACE = pos("6x14", "2x4")


def resignations(menu):
    return [label for label in menu.labels if label.startswith("Resign")]


async def test_resigning_asks_first_and_a_change_of_mind_costs_nothing(stage):
    ann = stage.player("Ann")
    board = await set_up(ann, LOST_RACE, cube=Cube(2, Side.WHITE))
    before = await stage.match(board)

    menu = (await ann.press("Resign")).post
    assert "It costs you 2 points." in menu.text
    await ann.press("Keep playing")
    assert (menu.deleted, await stage.match(board)) == (True, before)

    await ann.send("resign")
    await ann.press("Resign the game (2 points)")
    assert "You resigned.\nComputer wins 2 points." in board.text


async def test_the_computer_refuses_a_resignation_that_would_dodge_a_gammon(stage):
    ann = stage.player("Ann")
    board = await set_up(ann, GAMMON_LOOMS)

    menu = (await ann.send("resign")).post
    assert "The computer refuses less" in menu.text
    (label,) = resignations(menu)
    cheaper = await ann.press_data(menu.button(label).data[:-1] + "1", menu)

    assert "gammon" in label
    assert "The computer refuses less" in cheaper.toast
    assert not (await stage.match(board)).game.result


async def test_the_computer_takes_a_single_game_where_more_would_not_matter(stage):
    ann = stage.player("Ann")
    board = await set_up(ann, GAMMON_LOOMS, score=Score(5, 3, 4))

    menu = (await ann.send("resign")).post
    assert resignations(menu) == ["Resign the game (1 point)", "Resign the whole match"]
    await ann.press("Resign the game (1 point)")

    assert "The match goes to Computer, 5–3." in board.text


async def test_a_resignation_that_comes_three_times_scores_one_game(stage):
    ann = stage.player("Ann")
    board = await set_up(ann, LOST_RACE, score=Score(5))
    menu = (await ann.send("resign")).post
    data = menu.button("Resign the game (1 point)").data

    resigned = await ann.press_data(data, menu)
    await deliver_again(ann, resigned.event)
    await ann.press("Next game")
    following = await stage.match(board)
    await deliver_again(ann, resigned.event)
    await ann.press_data(data, board)

    assert following.game.score == Score(5, 0, 1)
    assert await stage.match(board) == following


async def test_resume_and_board_bring_the_same_game_to_the_bottom(stage):
    ann = stage.player("Ann")
    first = await set_up(ann, OPENING, (3, 1))
    await ann.press("8/5")

    question = (await ann.send("play", level="hard")).post
    assert question.labels == ["Resume", "New game"]
    await ann.press("Resume")
    await ann.send("board")

    (board,) = ann.posts
    assert (board is first, board.text) == (False, first.text)
    await ann.press("6/5")
    assert "Played: 8/5 6/5." in board.text


async def test_new_game_shows_its_cost_and_leaves_the_old_buttons_harmless(stage):
    ann = stage.player("Ann")
    old = await set_up(ann, LOST_RACE, cube=Cube(2, Side.WHITE))
    stale = [old.button(label).data for label in ("Roll", "Double", "Resign")]

    question = (await ann.send("play", level="easy", length=3)).post
    assert "counts as resigning a single game, and costs you 2 points." in question.text
    await ann.press("New game")
    new = await stage.match(ann.board)

    assert "You resigned.\nComputer wins 2 points." in old.text
    assert (new.level, new.game.score) == (Level.EASY, Score(3))
    for data in stale:
        assert 0 < len((await ann.press_data(data, old)).toast) < 40
    assert await stage.match(ann.board) == new


async def test_new_game_asks_again_if_its_cost_may_have_changed(stage):
    ann = stage.player("Ann")
    board = await set_up(ann, OPENING)
    question = (await ann.send("play")).post
    await ann.press("Double")

    again = await ann.press("New game", question)

    assert "costs you 2 points" in again.text
    assert not (await stage.match(board)).finished


async def test_position_gives_the_start_of_the_turn_whatever_has_been_moved(stage):
    ann = stage.player("Ann")
    await set_up(ann, OPENING, (3, 1), score=Score(5, 1, 2))
    await ann.press("8/5")

    text = (await ann.send("position")).text

    start = on_roll(OPENING, (3, 1), score=Score(5, 1, 2))
    assert to_xgid(start) in text
    assert to_gnubg_id(start) in text


async def test_the_price_of_resigning_says_when_it_is_the_match(stage):
    ann = stage.player("Ann")
    await set_up(ann, GAMMON_LOOMS, score=Score(5, 0, 4))

    assert "It costs you 1 point. That loses the match." in (await ann.send("resign")).text


async def test_a_match_that_is_given_up_is_won_by_resignation_and_not_by_a_score(stage):
    ann = stage.player("Ann")
    board = await set_up(ann, OPENING, score=Score(7, 3, 0))

    await ann.send("resign")
    await ann.press("Resign the whole match")

    assert "The match goes to Computer by resignation." in board.text


async def test_between_games_on_one_device_resigning_asks_for_which_side(stage):
    ann = stage.player("Ann")
    board = (await ann.send("hotseat", length=5)).post
    await stage.arrange(board, on_roll(OPENING, score=Score(5)))
    await ann.press("Double")
    await ann.press("Pass")

    assert "Which side" in (await ann.send("resign")).text
    await ann.press("Resign for Black")

    assert "The match goes to White by resignation." in board.text


async def test_on_one_device_resign_asks_which_side_even_out_of_turn(stage):
    ann = stage.player("Ann")
    board = await set_up(ann, OPENING, (3, 1), command="hotseat")

    menu = (await ann.press("Resign")).post
    assert menu.labels == ["Resign for White", "Resign for Black", "Keep playing"]
    await ann.press("Resign for Black")
    await ann.press("Black: Resign the game (1 point)", menu)

    assert "White wins 1 point" in board.text
