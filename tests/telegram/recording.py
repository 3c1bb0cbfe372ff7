"""A core that only takes notes, for testing an adapter alone."""

import asyncio
import io
from contextlib import asynccontextmanager, suppress

from PIL import Image

from bots.core.ports import Answer, Attachment, CommandInfo, Media, Message, Span


class FailingStore:
    """As when the database is down."""

    async def keep(self, updates):
        return False

    def release(self, update_id):
        pass

    async def drop_released(self):
        pass

    async def take_over(self):
        return []


class RecordingCore:
    languages = ("en", "de")
    updates = FailingStore()

    def __init__(self):
        self.events, self.moved, self.closed, self.reposted = [], [], [], []
        self.joined, self.asked = [], []
        self.answer, self.results = Answer(), []
        self.gates = {}  # A press with this data waits for its asyncio.Event.

    def commands(self, language):
        return [
            CommandInfo("play", f"Play ({language})", in_private_menu=True, in_group_menu=True),
            CommandInfo("daily", f"Daily ({language})", in_private_menu=True),
            CommandInfo("top", f"Top ({language})", in_group_menu=True),
            CommandInfo("dice", f"Dice ({language})"),
        ]

    def refuses(self, event):
        return False

    async def handle(self, event, on_lengthy=None):
        self.events.append(event)
        if getattr(event, "data", None) == "lengthy":
            on_lengthy()
        if gate := self.gates.get(getattr(event, "data", None)):
            await gate.wait()
        return self.answer

    async def offer_inline(self, platform, query):
        self.asked.append((platform, query))
        return self.results

    async def chat_joined(self, place, language):
        self.joined.append((place, language))

    async def chat_moved(self, place, chat):
        self.moved.append((place, chat))

    async def chat_closed(self, place):
        self.closed.append(place)

    async def repost(self, place):
        self.reposted.append(place)


async def eventually(condition, seconds=60):
    async with asyncio.timeout(seconds):
        while not (value := condition()):  # noqa: ASYNC110
            await asyncio.sleep(0.002)
    return value


@asynccontextmanager
async def serving(adapter, core):
    task = asyncio.create_task(adapter.serve(core))
    try:
        await eventually(lambda: adapter.online or task.done())
        yield task
    finally:
        for gate in core.gates.values():
            gate.set()
        task.cancel()
        try:
            with suppress(asyncio.CancelledError):
                await task
        finally:
            await adapter.close()


def picture(colour="green", size=(64, 48)):
    buffer = io.BytesIO()
    Image.new("RGB", size, colour).save(buffer, "PNG")
    return Attachment(Media.PICTURE, "board.png", buffer.getvalue(), "A board")


def text(words, **rest):
    return Message((Span(words),), **rest)
