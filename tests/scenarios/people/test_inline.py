"""A match in a message that was sent through inline mode, in a chat that the bot is not in."""

import socket
from contextlib import AsyncExitStack
from io import BytesIO
from urllib.parse import parse_qs, urlsplit

import aiohttp
import pytest
from PIL import Image

from bots.cli.monitoring import frame_routes, listening
from bots.core.challenges.pointer import Pointer
from engine.position import OPENING
from engine.scoring import Score
from engine.variants import Variant
from storage.model.clocks import Tempo
from tests.fakes.telegram import TelegramWorld
from tests.support.boards import pos
from tests.support.stage import match_id, on_roll, play_out


def friends(stage):
    chat = stage.world.elsewhere()
    return stage.player("Ann", chat), stage.player("Bob", chat)


async def send_card(player, query=""):
    results = await player.world.ask_inline(player.person, player.chat, query)
    return player.world.send_inline(results[0])


async def follow(player, url):
    (payload,) = parse_qs(urlsplit(url).query)["start"]
    return await player.in_private.send("start", arguments=payload)


@pytest.fixture
async def public_stage(open_stage):
    with socket.create_server(("127.0.0.1", 0)) as probe:
        port = probe.getsockname()[1]
    stage = await open_stage(TelegramWorld(), public_url=f"http://127.0.0.1:{port}")
    async with AsyncExitStack() as stack:
        routes = frame_routes(stage.core)
        await stack.enter_async_context(listening(stage.core, port, routes, host="127.0.0.1"))
        yield stage


async def test_a_whole_match_is_played_in_the_message_and_recorded(public_stage, rng):
    ann, bob = friends(public_stage)
    card = await send_card(ann, "2")

    await bob.press("Accept", card)
    await play_out(rng, ann, bob)

    match = await public_stage.match(card)
    assert ann.chat.posts == [card]
    assert (match.finished, len(match.ending.ratings)) == (True, 2)


async def test_an_address_shows_one_frame_and_only_for_a_while(public_stage):
    ann, bob = friends(public_stage)
    card = await send_card(ann)
    await bob.press("Accept", card)
    first = card.url
    await public_stage.arrange(card, on_roll(OPENING, (3, 1)))

    async with aiohttp.ClientSession() as session:

        async def fetch(url):
            async with session.get(url) as response:
                return response.status, await response.read()

        (_, before), (_, after) = await fetch(first), await fetch(card.url)
        guessed = await fetch(card.url[:-12] + "A" * 8 + ".jpg")
        await public_stage.passes(601)
        expired = await fetch(card.url)

    assert Image.open(BytesIO(before)).format == "JPEG"
    assert before != after
    assert (guessed[0], expired[0]) == (404, 404)


async def test_what_needs_a_message_opens_in_the_pressers_private_chat(public_stage):
    ann, bob = friends(public_stage)
    card = await send_card(ann)
    await bob.press("Accept", card)
    await public_stage.arrange(card, on_roll(OPENING, (3, 1)))

    link = (await ann.press("Resign", card)).event.url
    forwarded, own = await follow(bob, link), await follow(ann, link)

    assert forwarded.text == "That button is out of date."
    assert "Keep playing" in own.post.labels
    assert ann.chat.posts == [card]


async def test_a_rematch_is_played_in_the_same_message(public_stage):
    ann, bob = friends(public_stage)
    card = await send_card(ann)
    await bob.press("Accept", card)
    await public_stage.arrange(card, on_roll(pos("1")))
    await ann.press("Roll", card)
    first = await public_stage.match(card)

    for player in (ann, bob):
        await player.press("Rematch", card)

    again = await public_stage.match(card)
    assert (again.id != first.id, again.finished) == (True, False)


async def test_with_a_token_alone_the_card_keeps_the_score_of_private_boards(telegram_stage):
    ann, bob = friends(telegram_stage)
    card = await send_card(ann, "5 live nackgammon")

    opened = (await bob.press("Accept", card)).event.url
    await follow(bob, opened)
    await follow(ann, card.button("Open my board").url)
    board = ann.in_private.board
    match = await telegram_stage.match(bob.in_private.board)
    await telegram_stage.arrange(board, on_roll(pos("1", "1"), score=Score(5)))
    await ann.in_private.press("Roll", board)

    assert (match.tempo, match.game.rules.variant) == (Tempo.LIVE, Variant.NACKGAMMON)
    assert "Ann against Bob" in card.text
    assert "Match to 5 · 1–0" in card.text


async def test_an_address_that_telegram_cannot_reach_is_no_dead_end(open_stage):
    world = TelegramWorld()

    async def nothing(_path):
        return None

    world.fetcher.sites["https://bot.example"] = nothing
    ann, bob = friends(await open_stage(world, public_url="https://bot.example"))
    card = await send_card(ann)

    await bob.press("Accept", card)
    await follow(ann, card.button("Open my board").url)

    assert "Resign" in ann.in_private.board.labels


async def test_a_late_pointer_to_private_boards_does_not_cover_a_board_that_is_back(public_stage):
    (ann, bob), services = friends(public_stage), public_stage.core.services
    card = await send_card(ann)
    await bob.press("Accept", card)
    (view,) = await public_stage.database.read(lambda tx: tx.views.of_match(match_id(card)))

    services.posts.submit(Pointer(services, view))
    await public_stage.settle()

    assert "Resign" in card.labels


async def test_a_card_that_is_sent_twice_seats_one_pair(telegram_stage):
    world, (ann, bob) = telegram_stage.world, friends(telegram_stage)
    cat = telegram_stage.player("Cat", world.elsewhere())
    result = (await world.ask_inline(ann.person, ann.chat, ""))[0]
    card, copy = world.send_inline(result), world.send_inline(result, cat.chat)

    assert "your own challenge" in (await ann.press("Accept", card)).toast
    await bob.press("Accept", card)

    assert "no longer open" in (await cat.press("Accept", copy)).toast


async def test_only_the_challenger_withdraws_and_nobody_changes_the_terms(telegram_stage):
    ann, bob = friends(telegram_stage)
    card = await send_card(ann, "5")
    accept = card.button("Accept").data

    assert "out of date" in (await bob.press_data(accept.replace(":5:", ":25:"), card)).toast
    assert "Only Ann" in (await bob.press("Withdraw", card)).toast
    await ann.press("Withdraw", card)

    assert (card.text, card.labels) == ("Ann withdrew the challenge.", [])
    assert "no longer open" in (await bob.press_data(accept, card)).toast


@pytest.mark.parametrize("ending", ["three days", "forget"])
async def test_a_card_ends_with_time_and_with_its_challenger(telegram_stage, ending):
    ann, bob = friends(telegram_stage)
    card = await send_card(ann)

    if ending == "forget":
        await ann.in_private.send("forget")
        await ann.in_private.press("Delete my data")
    else:
        await telegram_stage.passes(3 * 86_400)

    assert "no longer open" in (await bob.press("Accept", card)).toast


@pytest.mark.parametrize(
    ("query", "said"), [("5 liv", "“liv”"), ("26", "1 to 25"), ("fast", "fast")]
)
async def test_a_query_that_cannot_be_read_says_so_and_still_offers_a_game(
    telegram_stage, query, said
):
    ann, _bob = friends(telegram_stage)

    (result,) = await ann.world.ask_inline(ann.person, ann.chat, query)

    assert said in result.description
    assert "Ann challenges" in result.text


async def test_a_finished_daily_game_can_be_shared(telegram_stage):
    ann, _bob = friends(telegram_stage)
    await ann.in_private.send("daily")
    await telegram_stage.arrange(ann.in_private.board, on_roll(pos("1")))
    if "Roll" in ann.in_private.board.labels:
        await ann.in_private.press("Roll")

    shared = await send_card(ann, "daily")

    assert "#1/1" in shared.text
    assert shared.button("Play today’s game").url.endswith("start=daily")
