"""The page in Chromium. These share one browser, since starting it takes most of their time."""

from pathlib import Path

import pytest
import pytest_asyncio
from playwright.async_api import expect
from yarl import URL

from bots.core.ports import Address, Answer, Attachment, Key, Media, Message, Place, Span, Style
from bots.local.adapter import LocalAdapter
from tests.local.browser import button, phone, say
from tests.telegram.recording import eventually, picture, serving, text

pytestmark = pytest.mark.asyncio(loop_scope="module")

PRIVATE = Address(Place("local", "1", private=True))
GROUP = Address(Place("local", "group"))


@pytest_asyncio.fixture(scope="module", loop_scope="module")
async def tab():
    async with phone(locale="de-AT") as page:
        yield page


@pytest_asyncio.fixture(loop_scope="module")
async def adapter(core):
    adapter = LocalAdapter(0)
    async with serving(adapter, core):
        yield adapter


@pytest_asyncio.fixture(loop_scope="module")
async def page(tab, adapter, core):
    await tab.goto(await adapter.address())
    await eventually(lambda: core.events)
    yield tab
    await tab.goto("about:blank")


def board(caption, rows, colour="green"):
    keys = tuple((Key(f"{row}/1", f"m{row}"), Key(f"{row}/2 " * 3, "x")) for row in range(rows))
    return text(caption, keys=keys, attachment=picture(colour, (400, 300)))


async def test_a_press_reaches_the_core_and_shows_its_answer(page, adapter, core):
    sent = await adapter.send(PRIVATE, board("Your turn", 1))
    core.answer = Answer("Not yet")

    await button(page, "0/1").click()

    await expect(page.locator("#toast")).to_have_text("Not yet")
    assert (core.events[-1].message, core.events[-1].data) == (sent, "m0")
    first, second = [await key.bounding_box() for key in await page.locator(".key").all()]
    assert first["width"] == second["width"]

    core.answer = Answer("Read this", alert=True)
    await button(page, "0/1").click()
    await expect(page.get_by_role("dialog")).to_contain_text("Read this")


async def test_the_picture_stays_still_when_its_keyboard_shrinks(page, adapter):
    await adapter.send(PRIVATE, text("Earlier\n" * 60))
    sent = await adapter.send(PRIVATE, board("Many moves", 5))
    await expect(button(page, "4/1")).to_be_in_viewport()
    before = await page.get_by_alt_text("A board").bounding_box()

    await adapter.edit(PRIVATE, sent, board("One move", 1, "red"))

    await expect(page.get_by_text("One move")).to_be_visible()
    assert await page.get_by_alt_text("A board").bounding_box() == before


async def test_markup_is_shown_as_text(page, adapter):
    markup = "<i>x</i> &amp;"

    await say(page, markup)
    spans = tuple(Span(markup, style) for style in Style)
    await adapter.send(PRIVATE, Message(spans, ((Key(markup, "a"),),)))

    await expect(page.get_by_text(markup, exact=True)).to_have_count(len(Style) + 2)
    assert await page.locator("main i, main a").count() == 0


async def test_the_menu_is_in_the_browsers_language_and_sends_commands(page, core):
    await button(page, "Commands").click()
    await expect(page.locator("#menu button")).to_have_text(["/playPlay (de)", "/dailyDaily (de)"])

    await page.get_by_label("Message").fill("/di")
    await page.locator("#menu button", has_text="/dice").click()

    await eventually(lambda: core.events[-1].name == "dice")
    assert core.events[-1].sender.language == "de-at"


async def test_an_edited_message_reaches_the_core_under_its_first_id(page, core):
    await say(page, "/paly")
    await page.locator("article", has_text="/paly").get_by_label("Edit").click()
    await expect(page.get_by_label("Message")).to_have_value("/paly")

    await say(page, "/play")

    await eventually(lambda: core.events[-1].name == "play")
    first, second = core.events[-2:]
    assert (second.id, first.edited, second.edited) == (first.id, False, True)


async def test_files_go_both_ways(page, adapter, core):
    match = Attachment(Media.DOCUMENT, "Матч.mat", b"5 point match\xff")
    await adapter.send(PRIVATE, text("", attachment=match))

    async with page.expect_download() as started:
        await page.get_by_text(match.filename).click()
    await page.locator("#file").set_input_files(Path(await (await started.value).path()))
    await say(page, "/review")

    await eventually(lambda: core.events[-1].name == "review")
    assert await core.events[-1].upload.read() == match.content


async def test_a_file_is_sent_once_for_a_double_enter(page, core):
    file = {"name": "one.mat", "mimeType": "text/plain", "buffer": b"5 point match"}
    await page.locator("#file").set_input_files(file)

    await page.evaluate("for (const _ of [1, 2]) document.querySelector('form').requestSubmit()")
    await eventually(lambda: core.events[-1].upload)
    await say(page, "/help")

    await eventually(lambda: core.events[-1].name == "help")
    assert [event.upload.name for event in core.events if event.upload] == ["one.mat"]


async def test_a_start_link_opens_the_private_chat_of_whom_it_is_for(page, adapter, core):
    await adapter.send(PRIVATE, Message((Span(adapter.start_link("friend"), Style.LINK),)))
    await adapter.send(GROUP, text("Go", keys=((Key("Open", url=adapter.start_link("me")),),)))

    await page.get_by_role("link").click()
    await button(page, "Group").click()
    await page.get_by_role("link", name="Open").click()

    await eventually(lambda: len(core.events) == 3)
    started = [(event.place.chat, event.name, event.arguments) for event in core.events]
    assert started == [("1", "start", ""), ("2", "start", "friend"), ("2", "start", "me")]


async def test_a_start_link_from_outside_only_fills_the_box(page, adapter, core):
    await page.goto(adapter.start_link("friend"))

    await expect(page.get_by_label("Message")).to_have_value("/start friend")
    assert len(core.events) == 1


async def test_after_a_restart_the_page_comes_back_with_what_was_typed(tab, core):
    async with serving(first := LocalAdapter(0), core):
        await first.send(PRIVATE, text("Before"))
        await tab.goto(url := await first.address())
        await tab.get_by_text("Before").wait_for()
    await tab.locator("#file").set_input_files(__file__)
    await say(tab, "13/7")
    await expect(tab.locator("#toast")).to_have_text("Barpoint is not running.")

    async with serving(second := LocalAdapter(URL(url).port), core):
        await second.send(PRIVATE, text("After"))

        await expect(tab.locator("article").first).to_have_text("After")
        await expect(tab.get_by_label("Message")).to_have_value("13/7")
        await expect(tab.get_by_text("test_page.py")).to_be_visible()
        await tab.goto("about:blank")
