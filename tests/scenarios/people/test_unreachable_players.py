"""Games where the bot cannot post: an inline message, or a Discord chat that it is not in."""

import pytest

from bots.core.match.timing import is_out_of_time
from engine.position import Side
from tests.fakes.discord import DiscordWorld
from tests.scenarios.people.test_inline import public_stage, send_card  # noqa: F401
from tests.support.pressing import is_board
from tests.support.rivals import DAY, MINUTE, Rivals, finish_turn, waits


async def in_an_inline_message(stage):
    chat = stage.world.elsewhere()
    ann, bob = stage.player("Ann", chat), stage.player("Bob", chat)
    return ann, bob, await send_card(ann, "live")


async def between_discord_friends(stage):
    ann, bob = stage.player("Ann"), stage.player("Bob")
    stage.world.installers.add(ann.person)
    chat = stage.world.between(ann.person, bob.person)
    for player in (ann, bob):
        stage.world.shut_out(player.chat)
    return ann.at(chat), bob.at(chat), (await ann.at(chat).send("challenge")).post


@pytest.fixture(params=["inline", "user install"])
async def rivals(request, public_stage, open_stage):  # noqa: F811
    """The bot can write to neither. Ann has 3-1 to play."""
    if request.param == "inline":
        ann, bob, card = await in_an_inline_message(public_stage)
    else:
        ann, bob, card = await between_discord_friends(await open_stage(DiscordWorld()))
    await bob.press("Accept", card)
    return await Rivals(ann, bob, card).arrange()


async def open_private_chat(player):
    if player.world.name == "discord":
        player.world.let_in(player.in_private.chat)
    await player.in_private.send("help")


async def goes_by(stage, seconds):
    """With the looks that the first minutes bring."""
    for pause in (3, 3, MINUTE, 3, seconds):
        await stage.passes(pause)


async def test_no_clock_runs_against_someone_who_cannot_be_told(rivals):
    await goes_by(rivals.stage, 30 * DAY)

    assert "Claim" not in rivals.board.labels
    await finish_turn(rivals.ann)
    assert (await rivals.match()).game.on_roll is Side.BLACK


async def test_the_first_alert_that_arrives_starts_the_clock_for_good(rivals):
    ann, bob, board = rivals
    await open_private_chat(bob)
    await finish_turn(ann)
    await waits(rivals.stage, 3)
    assert "It is your turn" in bob.in_private.posts[-1].text
    await finish_turn(bob)

    bob.world.shut_out(bob.in_private.chat)
    await finish_turn(ann)
    await goes_by(rivals.stage, 5 * MINUTE)

    assert "Claim" in board.labels


async def test_fetching_a_private_board_starts_the_clock_from_then(rivals):
    ann, _bob, board = rivals
    await goes_by(rivals.stage, DAY)
    await open_private_chat(ann)
    await ann.in_private.send("games")
    await ann.in_private.press("1. Bob")

    await waits(rivals.stage, 4 * MINUTE)
    assert "Claim" not in board.labels
    await rivals.stage.passes(70)
    assert "Claim" in board.labels


async def test_after_three_days_whoever_is_left_waiting_can_call_it_off(rivals):
    ann, bob, board = rivals
    await finish_turn(ann)
    await goes_by(rivals.stage, 2 * DAY)
    assert "only be resigned" in (await ann.press_data(f"cancel:{rivals.id}", board)).toast
    await rivals.stage.passes(DAY)
    assert "only be resigned" in (await bob.press_data(f"cancel:{rivals.id}", board)).toast

    await ann.press_data(f"cancel:{rivals.id}", board)

    assert (await rivals.match()).ending.closure == "cancelled"
    assert await rivals.tally(bob) is None


async def test_a_rematch_takes_the_message_over_and_old_buttons_leave_it_alone(rivals):
    ann, bob, board = await rivals.ann_wins_a_game()
    again = board.button("Rematch").data

    for player in (ann, bob, bob):
        await player.press_data(again, board)

    assert list(filter(is_board, ann.posts)) == [board]
    assert (await rivals.stage.match(board)).id == (await rivals.match()).ending.rematch_id


async def test_resume_draws_an_inline_message_again_and_keeps_it(public_stage):  # noqa: F811
    ann, bob, card = await in_an_inline_message(public_stage)
    await bob.press("Accept", card)

    await ann.press_data(f"resume:{(await public_stage.match(card)).id}", card)

    assert ann.posts == [card]
    assert "Resign" in card.labels


async def test_board_answers_with_a_new_message_between_discord_friends(discord_stage):
    ann, bob, card = await between_discord_friends(discord_stage)
    await bob.press("Accept", card)

    await ann.send("board")

    assert ann.board is not card
    assert bob.board is ann.board


async def test_the_fast_clock_is_refused_and_an_invitation_offered(discord_stage):
    ann, _bob, _card = await between_discord_friends(discord_stage)

    assert "cannot keep up" in (await ann.send("challenge", pace="fast", length=3)).text
    assert "Match to 3 · with the cube · fast" in (await ann.press("Invite a friend")).text


@pytest.mark.parametrize("found_unreachable_first", [False, True])
async def test_being_on_the_touch_board_is_being_reached(rivals, found_unreachable_first):
    if found_unreachable_first:
        await goes_by(rivals.stage, MINUTE)
    writer = rivals.stage.core.services.writer

    await writer.change(
        rivals.id,
        lambda tx, match: writer.save(tx, match, match.with_presence(on_page=frozenset(Side))),
    )
    await goes_by(rivals.stage, 5 * MINUTE)

    assert is_out_of_time(await rivals.match(), Side.WHITE)
