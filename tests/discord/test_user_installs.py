"""Places that the bot is not in, where it has only each interaction's token."""

import logging

import pytest

from bots.core.ports import Address, Answer, Key, Message, Place, Span, Unreachable
from tests.fakes.discord_model import IN_SERVERS

BOARD = Message((Span("Board"),), ((Key("Roll", "roll"),),))
NEXT = Message((Span("Next"),), BOARD.keys)


@pytest.fixture(params=["two friends", "group DM", "server"])
def chat(request, world, ann, bob):
    world.installers.add(ann)
    if request.param == "server":
        return world.server_without_bot()
    return world.between(ann, bob, *([world.person("Cy")] if request.param == "group DM" else []))


async def test_the_log_gives_both_addresses_for_installing(running, world, caplog):
    caplog.set_level(logging.INFO)

    async with running():
        pass

    assert "scope=bot+applications.commands" in caplog.text
    assert "scope=applications.commands&integration_type=1" in caplog.text
    assert world.commands["play"]["contexts"] == [0, 1, 2]


async def test_an_app_without_user_install_keeps_its_commands(running, world, caplog):
    caplog.set_level(logging.INFO)
    world.installations = [IN_SERVERS]

    async with running():
        pass

    assert world.commands["play"]["integration_types"] == [IN_SERVERS]
    assert "tick User Install" in caplog.text


async def test_others_read_such_a_place_and_nothing_can_be_posted(bot, world, ann, bob, chat):
    post, address = await bot.post(ann, chat, BOARD)

    friends_press = await bot.heard(world.press(bob, post, "roll"))

    expected = Place("discord", chat.id, server=chat.server, can_post=False)
    assert address.place == friends_press.place == expected
    with pytest.raises(Unreachable):
        await bot.adapter.send(address, NEXT)


async def test_a_message_is_out_of_reach_until_the_next_press(bot, world, ann, bob, chat):
    post, address = await bot.post(ann, chat, BOARD)
    world.expire_tokens()
    with pytest.raises(Unreachable):
        await bot.adapter.edit(address, post.id, NEXT)
    with pytest.raises(Unreachable):
        await bot.adapter.remove(address, post.id)

    bot.core.answer = Answer("Not your turn")
    press = world.press(bob, post, "roll")
    await world.until(lambda: world.toast(press))
    await bot.adapter.edit(address, post.id, NEXT)

    assert post.text == "Next"


async def test_a_sixth_follow_up_is_refused_and_the_token_still_edits(bot, world, ann, chat):
    command = world.command(ann, chat, "play")
    first, *_ = [await bot.answer(command, BOARD) for _ in range(6)]

    with pytest.raises(Unreachable):
        await bot.answer(command, BOARD)
    await bot.adapter.edit(Address((await bot.heard(command)).place), first.id, NEXT)

    assert [post.text for post in chat.posts] == ["Next"] + ["Board"] * 5


@pytest.mark.parametrize("chat", ["server"], indirect=True)
async def test_where_replies_are_forced_to_be_ephemeral_one_person_reads(bot, world, ann, chat):
    public, shared = await bot.post(ann, chat, BOARD)
    chat.without_external_apps = [ann]

    command = world.command(ann, chat, "play")
    hidden, place = await bot.answer(command, BOARD), (await bot.heard(command)).place

    assert (place.one_reader, place.can_post, hidden.only_for) == (True, False, ann)
    assert place.key != shared.place.key
    assert (await bot.heard(world.press(ann, hidden, "roll"))).place == place
    assert (await bot.heard(world.press(ann, public, "roll"))).place == shared.place


@pytest.mark.parametrize("chat", ["server"], indirect=True)
async def test_a_place_with_one_reader_stays_so_if_the_server_relents(bot, world, ann, chat):
    chat.without_external_apps = [ann]
    command = world.command(ann, chat, "play")
    await bot.heard(command)
    chat.without_external_apps = []

    posts = [await bot.answer(command, BOARD) for _ in range(2)]

    assert [post.only_for for post in posts] == [ann, ann]


async def test_a_server_can_have_the_commands_without_the_bot(bot, world, ann):
    added, kicked, shut = world.server_without_bot(has_commands=True), world.group(), world.group()
    world.kick_bot(kicked)
    added.without_external_apps = [ann]  # Which holds back only a member's own apps.
    shut.denied = {"View Channel"}

    for chat in (added, kicked):
        post, address = await bot.post(ann, chat, BOARD)
        assert address.place == Place("discord", chat.id, server=chat.server, can_post=False)
        assert post.only_for is None
    refused = world.command(ann, shut, "play")
    assert "View Channel" in await world.until(lambda: world.toast(refused))
