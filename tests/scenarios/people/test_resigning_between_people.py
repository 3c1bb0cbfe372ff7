from engine.position import Side
from engine.scoring import Cube, Score
from tests.support.boards import pos
from tests.support.rivals import at_once, challenged, club, finish_turn, in_a_group, in_private

SINGLE, GAMMON = "Resign the game (1 point)", "Resign a gammon (2 points)"
ON_THE_BAR = pos("bar 6x14", "6x3 5x3 4x3 3x2 2x2")


async def resign(player, label):
    await player.send("resign")
    return await player.press(label)


async def test_a_cheap_resignation_can_be_refused_and_is_offered_once_a_turn(stage):
    ann, bob, board = rivals = await in_a_group(stage)
    await rivals.arrange(ON_THE_BAR, None)
    menu = (await ann.send("resign")).post
    gammon = menu.button(GAMMON).data

    await ann.press(SINGLE, menu)
    assert "Ann offers to resign a single game" in board.text
    assert "Not your turn" in (await ann.press("Accept", board)).toast
    await bob.press("Decline", board)

    assert "only once a turn" in (await ann.press_data(gammon, board)).toast
    menu = (await ann.send("resign")).post
    assert menu.labels == ["Resign a backgammon (3 points)", "Keep playing"]
    assert "was declined" in menu.text
    assert "Without consent it costs the most that you could lose." in menu.text
    assert await rivals.tally(bob) is None


async def test_an_accepted_offer_pays_its_margin_times_the_cube(stage):
    ann, bob, _board = rivals = await in_private(stage)
    await rivals.arrange(cube=Cube(2, Side.WHITE))

    await resign(ann, "Resign a gammon (4 points)")
    await at_once(stage, (bob, bob.board, "Accept"), (bob, bob.board, "Accept"))

    assert "You win 4 points!" in bob.board.text
    assert (await rivals.tally(bob)).points == (4, 0)


async def test_a_refused_offer_keeps_the_half_made_move(telegram_stage):
    ann, bob, _board = await in_private(telegram_stage)
    await ann.press("8/5 6/5")

    await resign(bob, SINGLE)
    await ann.press("Decline")

    assert "Done" in ann.board.labels


async def test_one_resignation_delivered_three_times_scores_one_game(stage):
    ann, bob, board = rivals = await in_a_group(stage, length=7)
    await rivals.arrange(pos("6x14", "6x15"), None, score=Score(7))
    menu = (await ann.send("resign")).post
    data = menu.button(SINGLE).data

    first = await ann.press(SINGLE, menu)
    for player in (ann, bob):
        await player.press("Next game", board)
    stage.world.redeliver(first.event)
    await ann.press_data(data, board)
    await ann.press_data(data, board)

    match = await rivals.match()
    assert (match.game.score, match.game.result, match.offer) == (Score(7, 0, 1), None, None)
    assert (await rivals.tally(bob)).games == (1, 0)


async def test_an_old_menu_concedes_no_more_than_can_still_be_lost(telegram_stage):
    ann, bob, _board = rivals = await in_private(telegram_stage)
    await rivals.arrange(pos("6x14 3", "6x15"), (6, 1))
    menu = (await ann.send("resign")).post
    await finish_turn(ann)

    await ann.press(GAMMON, menu)

    assert (await rivals.tally(bob)).points == (1, 0)


async def test_no_offer_can_interrupt_a_turn_that_plays_itself(telegram_stage, monkeypatch):
    _ann, bob, _board = rivals = await in_private(telegram_stage)
    autoplay = telegram_stage.core.services.writer.consequences.autoplay
    monkeypatch.setattr(autoplay, "follow", lambda change: None)
    await rivals.arrange(pos("1", "6x15"))

    assert (await bob.send("resign")).post.labels == [GAMMON, "Keep playing"]


async def test_the_whole_match_is_conceded_without_consent(stage):
    ann, bob, _board = rivals = await in_private(stage, length=5)
    await rivals.arrange(score=Score(5, 4, 0))

    await resign(ann, "Resign the whole match")

    assert "The match is yours" in bob.board.text
    assert (await rivals.tally(ann)).matches == (0, 1)


async def test_a_single_game_cannot_be_conceded_for_less_than_the_most(telegram_stage):
    ann, _bob, board = rivals = await in_private(telegram_stage)

    await ann.press_data(f"concede:{rivals.id}:white", board)

    assert not (await rivals.match()).finished


async def test_nobody_else_can_use_a_menu_that_the_group_sees(telegram_stage):
    ann, bob, _board = rivals = await in_a_group(telegram_stage)
    menu = (await ann.send("resign")).post

    for label in (SINGLE, "Keep playing"):
        assert (await bob.press(label, menu)).toast == "This menu was opened by someone else."
    assert (await rivals.match()).offer is None


async def test_a_match_is_called_off_freely_before_its_first_move(stage):
    ann, bob, board = rivals = await challenged(*club(stage, "Ann", "Bob"), length=3)

    await resign(bob, "Call it off")

    assert "called off, with no result" in board.text
    assert await rivals.tally(ann) is None
    assert "no unfinished games" in (await ann.send("games")).text


async def test_a_match_cannot_be_called_off_after_a_move(telegram_stage):
    ann, bob, _board = rivals = await challenged(*club(telegram_stage, "Ann", "Bob"))
    menu = (await ann.send("resign")).post
    await finish_turn(ann if (await rivals.match()).game.on_roll is Side.WHITE else bob)

    assert "can only be resigned" in (await ann.press("Call it off", menu)).toast
    assert "Call it off" not in (await ann.send("resign")).post.labels
