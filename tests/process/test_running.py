"""One process on both platforms, at its real pace."""

import random

import aiohttp
import pytest
import pytest_asyncio

from tests.fakes.telegram import TOKEN, Failure, Flood
from tests.process.visiting import Visitor, both_worlds
from tests.support.pressing import moves
from tests.support.process import METRICS_TOKEN, Process, eventually
from tests.support.raw_sql import sql

pytestmark = pytest.mark.asyncio(loop_scope="module")


@pytest_asyncio.fixture(scope="module", loop_scope="module")
async def worlds():
    async with both_worlds() as both:
        yield both


@pytest_asyncio.fixture(scope="module", loop_scope="module")
async def process(worlds, tmp_path_factory):
    folder = tmp_path_factory.mktemp("running")
    variables = {"DATABASE_URL": f"sqlite:///{folder}/games.db", "BARPOINT_PACING": None}
    async with Process(folder, *worlds, **variables) as running:
        await running.ready()
        yield running


async def status_of(url, **headers):
    async with aiohttp.request("GET", url, headers=headers) as response:
        return response.status


async def test_the_metrics_need_their_token_and_without_one_are_not_served(process, tmp_path):
    offers = "", "Bearer ", "Bearer wrong", METRICS_TOKEN, f"Bearer {METRICS_TOKEN}"
    statuses = [await status_of(process.url("metrics"), Authorization=each) for each in offers]
    assert statuses == [401, 401, 401, 401, 200]

    async with (
        both_worlds() as (telegram, _),
        Process(tmp_path, telegram, BARPOINT_METRICS_TOKEN=None) as other,
    ):
        await other.ready()
        assert await status_of(other.url("metrics"), Authorization="Bearer ") == 404


async def test_the_metrics_count_presses_their_latency_and_429s(process, worlds):
    before, ann = await process.metrics(), Visitor(worlds[0])
    await ann.send("hotseat")
    worlds[0].fail(Flood(1), chat=ann.chat)

    await ann.play_on(random.Random(1))

    async def risen(name):
        return (await process.metrics()).get(name, 0) - before.get(name, 0)

    assert await eventually(lambda: risen("barpoint_rate_limited_total telegram")) == 1
    assert await risen("barpoint_presses_total telegram") == ann.taps
    assert await risen("barpoint_commands_total telegram") == 1
    assert await risen("barpoint_board_latency_seconds_sum telegram") >= 1
    assert {"barpoint_queue_depth outbox", "barpoint_queue_depth expert"} <= before.keys()
    assert before["barpoint_presses_total discord"] >= 0


async def test_a_short_429_that_discord_py_sleeps_through_is_counted_too(process, worlds):
    before, ann = await process.metrics(), Visitor(worlds[1])
    worlds[1].rate_limit(0.05, chat=ann.chat)

    await ann.send("start")

    name = "barpoint_rate_limited_total discord"
    assert (await process.metrics())[name] == before[name] + 1


async def test_one_persons_flood_is_turned_away_and_another_plays_on(process, worlds):
    telegram = worlds[0]
    flooder, ann = Visitor(telegram), Visitor(telegram)
    board, _ = await flooder.send("hotseat"), await ann.send("hotseat")

    flood = [telegram.press(flooder.person, board, board.buttons[0].data) for _ in range(150)]
    await ann.play_on(random.Random(1))

    await ann.until(lambda: None not in map(telegram.toast, flood))
    assert sum("Too fast" in telegram.toast(press) for press in flood) > 75


async def test_a_flood_of_commands_gets_one_warning(process, worlds):
    flooder, before = Visitor(worlds[0]), await process.metrics()

    for _ in range(60):
        worlds[0].command(flooder.person, flooder.chat, "help")

    await flooder.until(lambda: any("Too fast" in post.text for post in flooder.chat.posts))
    refused = "barpoint_failures_total flood"
    assert (await process.metrics())[refused] - before[refused] > 25
    assert len(flooder.chat.posts) < 8


async def test_the_log_holds_no_token_seed_name_or_chat_text(process, worlds):
    for world in worlds:
        visitor = Visitor(world, "Wilhelmina")
        board = await visitor.send("hotseat")
        await visitor.send("move", play="my private words")
        if world.name == "telegram":
            world.fail(Failure(502), chat=visitor.chat)  # Its page quotes the address.
        else:
            world.fail(503, chat=visitor.chat, on=("callback", "edit_by_token"))
        await visitor.press(moves(board)[0])

    seeds = [seed for (seed,) in sql(process.variables["DATABASE_URL"], "SELECT seed FROM games")]
    secrets = [TOKEN.partition(":")[2], worlds[1].token, "interaction-token", "Wilhelmina"]
    secrets += ["private words", *map(bytes.hex, seeds), *(repr(seed)[2:-1] for seed in seeds)]
    assert "held up" in process.log
    assert [secret for secret in secrets if secret in process.log] == []


async def test_an_outage_of_either_platform_leaves_the_other_playing(process, worlds):
    telegram, discord = worlds

    async def reports(**online):
        return await process.health() == {"database": True, **online}

    await telegram.server.stop()
    await eventually(lambda: reports(telegram=False, discord=True))
    assert (await Visitor(discord).send("play")).file
    await telegram.server.start()

    discord.gateway.down = True
    discord.gateway.drop()
    await eventually(lambda: reports(telegram=True, discord=False))
    assert (await Visitor(telegram).send("play")).file
    discord.gateway.down = False
    await process.ready()
