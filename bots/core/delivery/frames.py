"""Pictures by address, for messages that take no upload."""

import secrets
from dataclasses import replace

from bots.core.ports import Message
from bots.core.runtime.clock import Clock
from bots.core.runtime.workers import Workers
from render.jpeg import as_jpeg
from storage.database import Database

FRAMES_PATH = "/frames"
# The platform fetches the picture during the edit, and keeps its own copy.
_FRAME_SECONDS = 600


class Frames:
    """The pictures are kept in the database, since the platform may fetch from any process."""

    def __init__(self, database: Database, clock: Clock, workers: Workers, public_url: str) -> None:
        self._database = database
        self._clock = clock
        self._workers = workers
        self._public_url = public_url

    async def by_address(self, match_id: int, message: Message) -> Message:
        """The message with an unguessable address, which shows its picture and nothing else."""
        if not (picture := message.attachment):
            return message
        content = await self._workers.drawing.run(lambda: as_jpeg(picture.content))
        token, until = secrets.token_urlsafe(24), self._clock.now() + _FRAME_SECONDS
        await self._database.note(
            lambda tx: tx.housekeeping.add_frame(token, match_id, content, until)
        )
        url = f"{self._public_url}{FRAMES_PATH}/{token}.jpg"
        return replace(message, attachment=replace(picture, content=b"", url=url))

    async def content(self, token: str) -> bytes | None:
        return await self._database.read(lambda tx: tx.housekeeping.frame(token, self._clock.now()))
