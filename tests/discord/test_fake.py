"""The fake refuses what Discord refuses, so that a clean run against it means something."""

import aiohttp
import pytest

from bots.core.ports import Attachment, Key, Media, Message, Span
from tests.fakes import discord_rules
from tests.fakes.discord_model import APPLICATION, message_json
from tests.support.outside import shared

BOARD = Message(
    (Span("Board"),), ((Key("Roll", "roll"),),), Attachment(Media.PICTURE, "board.png", b"picture")
)


def row(*ids, **changes):
    buttons = [{"type": 2, "style": 2, "label": "a", "custom_id": id} | changes for id in ids]
    return {"type": 1, "components": buttons}


@pytest.fixture
async def call(world):
    async with aiohttp.ClientSession(headers={"Authorization": f"Bot {world.token}"}) as session:

        async def call(method, path, **body):
            """Discord's error code, or 0, and whether the bot was blamed."""
            async with session.request(method, world.api_url + path, json=body) as response:
                blamed, world.violations = bool(world.violations), []
                return (await response.json()).get("code", 0), blamed

        yield call


async def test_messages_past_the_limits_are_refused(call, chat):
    path = f"/channels/{chat.id}/messages"
    assert await call("POST", path, content="a", components=[row("a")]) == (0, False)

    for body in (
        {"content": ""},
        {"content": "a" * 2001},
        {"content": "a", "flags": 64},
        {"content": "a", "attachments": [{"id": 0}]},
        {"components": [row("a", "a")]},
        {"components": [row("a" * 101)]},
        {"components": [row("a", label="a" * 81)]},
        {"components": [row(*"abcdef")]},
        {"components": [row(id) for id in "abcdef"]},
    ):
        assert await call("POST", path, **body) == (50035, True), body


async def test_messages_against_the_schema_are_refused(call, chat):
    shared("specs/discord-openapi.json")
    for body in ({"content": "a", "colour": 1}, {"components": [row("a", style=9)]}):
        assert await call("POST", f"/channels/{chat.id}/messages", **body) == (50035, True), body


async def test_an_interaction_is_acknowledged_once_and_in_time(bot, call, world, ann):
    first, second = [world.command(ann, world.group(), "play") for _ in range(2)]
    await bot.answer(first, BOARD)
    world.acknowledge_seconds = 0

    answers = [
        await call("POST", f"/interactions/{event.id}/{event.token}/callback", type=5)
        for event in (first, second)
    ]

    assert answers == [(40060, True), (10062, True)]


async def test_a_follow_up_takes_the_audience_of_a_placeholder(
    impatient, bot, call, world, ann, chat
):
    command = world.command(ann, chat, "play")
    await world.until(world.thinking)

    answer = await call("POST", f"/webhooks/{APPLICATION}/{command.token}", content="a", flags=64)

    assert (answer, chat.posts[0].only_for) == ((0, True), None)


async def test_an_attachment_stays_unless_a_list_leaves_it_out(bot, call, ann, chat):
    post, _ = await bot.post(ann, chat, BOARD)
    path = f"/channels/{chat.id}/messages/{post.id}"

    await call("PATCH", path, content="a")
    await call("PATCH", path, attachments=[{"id": post.file_id}])
    assert post.file.content == b"picture"
    await call("PATCH", path, attachments=[])
    assert post.file is None


async def test_a_private_message_is_out_of_the_channels_reach(bot, call, ann, chat):
    post, _ = await bot.post(ann, chat, BOARD, hidden=True)

    answer = await call("PATCH", f"/channels/{chat.id}/messages/{post.id}", content="a")

    assert answer == (10008, False)


async def test_a_command_must_fit_what_was_registered(bot, world, ann, chat):
    for name, options in (
        ("dance", {}),
        ("analyze", {}),
        ("play", {"pace": "live"}),
        ("play", {"level": "odd"}),
        ("play", {"length": 26}),
    ):
        with pytest.raises(AssertionError):
            world.command(ann, chat, name, **options)


async def test_its_messages_have_every_field_that_the_schema_requires(bot, ann, chat):
    shared("specs/discord-openapi.json")
    post, _ = await bot.post(ann, chat, BOARD)
    schema = discord_rules.components()["schemas"]["MessageResponse"]

    assert set(schema["required"]) <= message_json(post).keys() <= schema["properties"].keys()
