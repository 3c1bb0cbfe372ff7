"""Discord, installed for a user: games where the bot is not, and has only interactions' tokens."""

import re

import pytest

from bots.core.match.turns import awaited
from engine.position import Side
from storage.model.clocks import Stage
from tests.support.pressing import is_board, next_press
from tests.support.rivals import DAY, MINUTE, challenged, code_in, finish_turn, waits
from tests.support.stage import play_out


@pytest.fixture
def stage(discord_stage):
    return discord_stage


@pytest.fixture(params=["two friends", "group DM", "server"])
def friends(request, stage):
    """Ann has installed the app. Bob has not, so the bot cannot write to him at all."""
    world, ann, bob = stage.world, stage.player("Ann"), stage.player("Bob")
    world.installers.add(ann.person)
    world.strangers |= {ann.person, bob.person}
    others = [world.person("Cy")] if request.param == "group DM" else []
    if request.param == "server":
        chat = world.server_without_bot()
    else:
        chat = world.between(ann.person, bob.person, *others)
    return ann.at(chat), bob.at(chat)


in_a_dm = pytest.mark.parametrize("friends", ["two friends"], indirect=True)
in_a_server = pytest.mark.parametrize("friends", ["server"], indirect=True)


async def stages_of(rivals):
    return [wait.stage for wait in (await rivals.match()).clocks.waits]


async def test_a_challenge_is_played_to_its_end_in_one_message(friends):
    ann, bob = friends
    rivals = await challenged(ann, bob)
    await rivals.ann_wins_a_game()

    await rivals.play_out()

    assert bob.posts == [rivals.board]
    assert re.search(r"Ann wins \d", rivals.board.text)
    assert (await rivals.tally(ann)).games.won == 1


@in_a_dm
async def test_each_press_alone_brings_the_board_up_to_date(stage, friends, rng):
    ann, _bob = friends
    board = (await ann.send("play", level="easy")).post

    for _ in range(12):
        stage.world.expire_tokens()
        await ann.press(next_press(board, rng), board)

        match = await stage.match(board)
        assert awaited(match) == (Side.WHITE,)
        assert f":{match.id}:{match.turn}" in board.button(next_press(board, rng)).data
    assert any(action.side is Side.BLACK for action in match.log)


@in_a_dm
async def test_a_whole_game_against_the_computer_outlasts_a_restart(stage, friends, rng):
    ann, bob = friends
    await ann.prefer(cube="off")
    board = (await ann.send("play", level="easy")).post
    await stage.restart(down_for=DAY)

    await play_out(rng, ann)

    assert bob.posts == [board]


@in_a_dm
async def test_a_board_that_fell_behind_catches_up_at_anyones_press(stage, friends):
    rivals = await (await challenged(*friends)).arrange()
    ann, bob, board = rivals
    await ann.press("In private", board)
    stage.world.expire_tokens()
    shown = board.text
    await finish_turn(ann.in_private)
    assert board.text == shown

    await bob.press_data(board.buttons[0].data, board)

    assert "Bob’s turn" in board.text
    assert bob.in_private.posts == []


async def test_the_daily_game_is_played_there_unseen(stage, friends, rng):
    ann, bob = friends
    board = (await ann.send("daily")).post

    for _ in range(6):
        stage.world.expire_tokens()
        await ann.press(next_press(board, rng), board)
    for command in ("board", "dice", "export", "replay", "games", "hint", "resign"):
        await ann.send(command)

    assert (await stage.match(ann.board)).turn > 2
    assert bob.posts == []


async def test_an_invitation_is_shown_to_its_maker_alone(stage, friends):
    ann, bob = friends

    card = (await ann.send("invite")).post
    await stage.player("Di").send("join", code=code_in(card))

    assert (card.only_for, bob.posts) == (ann.person, [])
    assert is_board(ann.in_private.posts[-1])


@in_a_dm
async def test_a_personal_link_is_shown_to_its_owner_alone(stage, friends):
    stage.public_url = "https://barpoint.example.org"
    await stage.restart()
    ann, bob, board = await (await challenged(*friends)).arrange()

    whispers = [(await ann.send("touch")).post, (await ann.press("Touch", board)).post]

    assert all(stage.public_url in post.text + str(post.buttons) for post in whispers)
    assert bob.posts == [board]
    assert stage.public_url not in board.text + str(board.buttons)


@in_a_dm
async def test_no_clock_runs_out_on_a_friend_who_cannot_be_told(stage, friends):
    rivals = await (await challenged(*friends)).arrange()
    ann, bob, board = rivals
    await finish_turn(ann)

    await waits(stage, 2 * MINUTE)
    stage.world.expire_tokens()
    await waits(stage, 30 * DAY)
    await ann.press_data(board.buttons[0].data, board)

    assert Stage.EXPIRED not in await stages_of(rivals)
    assert (bob.posts, bob.in_private.posts) == ([board], [])
    await finish_turn(bob)


@in_a_dm
async def test_a_player_who_can_be_told_is_alerted_in_private_and_can_run_out(stage, friends):
    rivals = await (await challenged(*friends)).arrange()
    stage.world.expire_tokens()

    await waits(stage, 2 * MINUTE)
    (alert,) = rivals.ann.in_private.posts
    await waits(stage, 4 * DAY)

    assert "your turn" in alert.text
    assert await stages_of(rivals) == [Stage.EXPIRED]


@in_a_server
async def test_with_ephemeral_replies_one_plays_alone_or_by_invitation(stage, friends):
    ann, bob = friends
    ann.chat.without_external_apps = [ann.person]

    await ann.send("play")
    await finish_turn(ann)
    await ann.send("challenge")
    card = (await ann.press("Invite a friend")).post
    await stage.player("Di").send("join", code=code_in(card))

    assert bob.posts == []
    assert is_board(ann.in_private.posts[-1])


@in_a_server
async def test_the_daily_game_stays_hidden_when_replies_stop_being_ephemeral(friends):
    ann, bob = friends
    ann.chat.without_external_apps = [ann.person]
    await ann.send("daily")
    ann.chat.without_external_apps = []

    board = (await ann.send("daily")).post

    assert (is_board(board), bob.posts) == (True, [])
