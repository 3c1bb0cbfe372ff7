"""The fake must refuse what Telegram refuses. Here it meets the library's own HTTP client."""

import asyncio

import pytest
from telegram import (
    Bot,
    InlineKeyboardButton,
    InlineKeyboardMarkup,
    InlineQueryResultArticle,
    InputMediaPhoto,
    InputTextMessageContent,
    WebAppInfo,
)
from telegram.error import BadRequest, Conflict, RetryAfter

from tests.fakes.telegram import TOKEN, Flood
from tests.fakes.telegram_server import Allowances
from tests.fakes.telegram_wire import mismatch
from tests.fakes.world import File
from tests.support.outside import shared
from tests.telegram.recording import eventually, picture


@pytest.fixture
async def bot(world):
    async with Bot(TOKEN, base_url=f"{world.server.url}/bot") as bot:
        yield bot


def keys(per_row, rows=1, data="d", label="x"):
    row = [InlineKeyboardButton(label, callback_data=data)] * per_row
    return {"text": "a", "reply_markup": InlineKeyboardMarkup([row] * rows)}


async def test_each_broken_rule_is_refused_and_listed(world, bot):
    broken = [
        {"text": "a" * 4097},
        {"text": " "},
        *({"text": t, "parse_mode": "HTML"} for t in ("a < b", "<b>a", "<x>a</x>", "a</b>", "a&b")),
        keys(9),
        keys(8, rows=13),
        keys(1, data="я" * 33),
        keys(1, label=" "),
    ]
    group = world.group()

    for call in broken:
        with pytest.raises(BadRequest):
            await bot.send_message(group.id, **call)
    with pytest.raises(BadRequest, match="caption is too long"):
        await bot.send_photo(group.id, picture().content, caption="a" * 1025)
    with pytest.raises(BadRequest, match=r"(?i)image_process_failed"):
        await bot.send_photo(group.id, b"no picture")

    assert (len(world.violations), group.posts) == (len(broken) + 2, [])
    world.violations.clear()


async def test_a_call_against_the_spec_is_refused(world, bot):
    shared("specs/telegram-bot-api.json")
    for call in (
        {"api_kwargs": {"colour": "red"}},
        {"api_kwargs": {"message_thread_id": "general"}},
        {"reply_markup": {"inline_keyboard": [[{"callback_data": "d"}]]}},
    ):
        with pytest.raises(BadRequest, match="the spec"):
            await bot.send_message(world.group().id, "a", **call)
        assert world.violations.pop().startswith("sendMessage")


async def test_its_updates_fit_the_spec(world, bot, ann):
    shared("specs/telegram-bot-api.json")
    group = world.group(kind="group")
    sent = await bot.send_photo(group.id, picture().content, caption="123")
    await sent.edit_media(InputMediaPhoto(picture("red").content, caption="456"))
    world.press(ann, group.posts[0], "d")
    world.command(ann, group, "review", opponent=world.person("Bob"), file=File("a", b"b"))
    world.say(ann, group, "@ann_a", reply_to=group.posts[0], speaking_as=group)
    forum = world.migrate(group)
    world.say(ann, forum, "hello", thread=world.topic(forum, ann))
    world.shut_out(forum)

    assert len(await bot.get_updates()) == 8
    assert {mismatch(event.update, "Update") for _, event in world.updates.pending} == {None}
    assert group.posts[0].text == "456"


async def test_a_press_has_one_answer(world, bot, ann, post):
    press = world.press(ann, post, "d")
    await bot.get_updates()

    await bot.answer_callback_query(press.update["callback_query"]["id"])
    with pytest.raises(BadRequest, match="too old"):
        await bot.answer_callback_query(press.update["callback_query"]["id"])
    assert world.violations.pop().startswith("answerCallbackQuery")


async def test_a_second_poller_or_a_webhook_is_a_conflict(world, bot):
    first = asyncio.create_task(bot.get_updates(timeout=50))
    await eventually(lambda: world.calls("getUpdates"))
    async with Bot(TOKEN, base_url=f"{world.server.url}/bot") as second:
        await second.get_updates(offset=1)

    with pytest.raises(Conflict, match="other getUpdates"):
        await first
    await bot.set_webhook("https://bot.example/hook")
    with pytest.raises(Conflict, match="webhook is active"):
        await bot.get_updates()


async def test_limits_hold_each_chat_alone_by_the_given_clock(world, bot):
    now, busy, other = 0, world.group(), world.group()
    world.allowances = Allowances(lambda: now)
    for _ in range(4):
        await bot.send_message(busy.id, "a")

    with pytest.raises(RetryAfter, match="0:00:03"):
        await bot.send_message(busy.id, "a")
    await bot.send_message(other.id, "a")
    now = 3
    await bot.send_message(busy.id, "a")

    world.fail(Flood(60), chat=other)
    for _ in range(2):
        with pytest.raises(RetryAfter, match="0:01:00"):
            await bot.send_message(other.id, "a")


async def test_only_broadcasts_are_held_to_thirty_a_second(world, bot, ann):
    world.clock = lambda: 0
    world.allowances = Allowances(world.clock)
    for _ in range(30):
        sent = await bot.send_message(world.group().id, "a")
    world.say(ann, world.private(ann), "hello")

    await bot.send_message(ann.id, "An answer")
    await sent.edit_text("An edit")
    with pytest.raises(RetryAfter):
        await bot.send_message(world.group().id, "a")


async def test_an_offset_that_is_asked_for_again_at_once_gets_one_update(world, bot, ann):
    now = 0
    world.clock = lambda: now
    for _ in range(3):
        world.say(ann, world.private(ann), "hello")

    sizes = [len(await bot.get_updates()), len(await bot.get_updates())]
    now = 0.5

    assert [*sizes, len(await bot.get_updates())] == [3, 1, 3]


async def test_an_inline_message_takes_no_upload_and_no_mini_app(world, bot, ann):
    world.inline.ask(ann, chat := world.elsewhere(), "")
    [update] = await bot.get_updates()
    article = InlineQueryResultArticle("1", "Play", InputTextMessageContent("A card"))
    await update.inline_query.answer([article], cache_time=0, is_personal=True)
    named = {"inline_message_id": world.send_inline(world.updates.pending[0][1].results[0]).id}
    app = InlineKeyboardButton("Touch", web_app=WebAppInfo("https://bot.example"))

    for call in (
        bot.edit_message_media(InputMediaPhoto(picture().content), **named),
        bot.edit_message_text("a", reply_markup=InlineKeyboardMarkup([[app]]), **named),
        bot.send_message(chat.id, "a"),
    ):
        with pytest.raises(BadRequest):
            await call

    assert await bot.edit_message_text("A score", **named) is True
    assert len(world.violations) == 2
    world.violations.clear()
