"""The local chat as the core sees it."""

import asyncio
from dataclasses import replace

from aiohttp import web

from bots.core.ports import Address, Core, Message, MessageGone, Place, Traits, Unreachable, User
from bots.local.people import ADMIN, BOT, PLACES, PLATFORM
from bots.local.site import Site
from bots.local.transcript import Entry, Transcript, new_id

HOST = "127.0.0.1"


class LocalAdapter:
    name = PLATFORM
    traits = Traits(caption=1024, text=4096, rows=21, keys_per_row=8, serves_pages=True)

    def __init__(self, port: int) -> None:
        self.online = False
        self._port = port
        self._transcript = Transcript(PLACES)
        self._ready = asyncio.Event()

    async def address(self) -> str:
        """The page's URL, once it can be opened."""
        await self._ready.wait()
        return self._url

    @property
    def _url(self) -> str:
        return f"http://{HOST}:{self._port}/"

    async def serve(self, core: Core) -> None:
        app = Site(core, self._transcript).application()
        runner = web.AppRunner(app, access_log=None, shutdown_timeout=10)
        await runner.setup()
        try:
            await web.TCPSite(runner, HOST, self._port).start()
            self._port = runner.addresses[0][1]
            self.online = True
            for place in PLACES.values():
                await core.repost(place)
            self._ready.set()
            await asyncio.Event().wait()
        finally:
            self.online = False
            await runner.cleanup()

    async def close(self) -> None:
        """The port was let go when `serve` ended."""

    async def send(self, address: Address, message: Message) -> str:
        if address.place.chat not in PLACES:
            raise Unreachable("there is no such chat")
        entry = Entry(new_id(), address.place.chat, BOT.id, message, address.reply_to)
        self._transcript.put(entry)
        return entry.id

    async def edit(self, address: Address, message_id: str, message: Message) -> None:
        entry = self._transcript.find(address.place.chat, message_id)
        if entry is None:
            raise MessageGone("the message is no longer in the transcript")
        self._transcript.put(replace(entry, message=message))

    async def remove(self, address: Address, message_id: str) -> None:
        self._transcript.remove(address.place.chat, message_id)

    async def private_place(self, user: str) -> Place:
        return Place(PLATFORM, user, private=True)

    async def is_admin(self, place: Place, user: User) -> bool:
        return user.id == ADMIN

    async def leave(self, chat: str) -> None:
        raise Unreachable("the local chat's group cannot be left")

    def home_link(self) -> str:
        return self._url

    def start_link(self, payload: str) -> str:
        return f"{self._url}#start={payload}"

    def message_link(self, place: Place, message_id: str) -> str:
        return f"{self._url}#message={message_id}"

    def command(self, name: str, place: Place) -> str:
        return f"/{name}"
