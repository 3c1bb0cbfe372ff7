"""The page, its feed of changes, and what it can ask for."""

import asyncio
from collections.abc import Awaitable, Callable
from contextlib import suppress
from dataclasses import asdict, dataclass, replace
from pathlib import Path, PurePath
from typing import Literal, TypeVar
from urllib.parse import quote

from aiohttp import hdrs, web
from pydantic import Base64Bytes, BaseModel, Field, ValidationError

from bots.core.ports import (
    Answer,
    Attachment,
    Core,
    Media,
    Message,
    Place,
    Press,
    Span,
    Upload,
    User,
)
from bots.local.guard import add_headers, own_page_only
from bots.local.people import BOT, GROUP, PEOPLE, PLACES, PLATFORM, command_of, speaker
from bots.local.transcript import Entry, Feed, Json, Transcript, new_id
from bots.web.site import add_touch_board

STATIC = Path(__file__).with_name("static")
# Spelt out, since Windows takes them from its registry, where they are often wrong.
PAGE_FILES = {
    "/": ("index.html", "text/html"),
    "/chat.css": ("chat.css", "text/css"),
    "/chat.js": ("chat.js", "text/javascript"),
    "/messages.js": ("messages.js", "text/javascript"),
    "/icon.svg": ("icon.svg", "image/svg+xml"),
}
PICTURE_TYPES = {".png": "image/png", ".gif": "image/gif", ".webp": "image/webp"}
LARGEST_FILE = 20 * 2**20  # A zip of matches.
MOST_PAGES = 32


class Visit(BaseModel):
    person: Literal["1", "2", "3", "4", "5", "6", "7", "8", "9", "10", "11", "12"]
    group: bool = False
    language: str = Field("", max_length=35)

    @property
    def sender(self) -> User:
        return speaker(self.person, self.language)

    @property
    def place(self) -> Place:
        return GROUP if self.group else PLACES[self.person]


class File(BaseModel):
    name: str = Field(max_length=255)
    content: Base64Bytes

    async def read(self) -> bytes:
        return self.content


class Typed(Visit):
    text: str = Field("", max_length=4096)
    file: File | None = None
    edits: str = Field("", max_length=64)  # The id of the message that this replaces.


class Pressed(Visit):
    message: str = Field(max_length=64)
    data: str = Field(min_length=1, max_length=64)


@dataclass(frozen=True)
class Menu:
    commands: list[Json]


Asked = TypeVar("Asked", bound=Visit)


class Site:
    def __init__(self, core: Core, transcript: Transcript) -> None:
        self._core = core
        self._transcript = transcript
        self._sockets: set[web.WebSocketResponse] = set()

    def application(self) -> web.Application:
        # A file grows by a third as base64.
        app = web.Application(middlewares=[own_page_only], client_max_size=LARGEST_FILE * 3 // 2)
        app.add_routes(web.get(path, _page_file) for path in PAGE_FILES)
        app.router.add_get("/feed", self._feed)
        app.router.add_get("/files/{chat}/{entry}", self._file)
        app.router.add_post("/open", _action(Visit, self._open))
        app.router.add_post("/say", _action(Typed, self._say))
        app.router.add_post("/press", _action(Pressed, self._press))
        app.router.add_post("/menu", _action(Visit, self._menu))
        add_touch_board(app, self._core)
        app.on_response_prepare.append(add_headers)
        app.on_shutdown.append(self._hang_up)
        return app

    async def _open(self, visit: Visit) -> Answer:
        if not self._transcript.is_empty(visit.place.chat):
            return Answer()
        if visit.group:
            await self._core.chat_joined(GROUP, visit.sender.language)
        elif await self._core.language_of(PLATFORM, visit.sender) is None:
            return await self._say(Typed(**visit.model_dump(), text="/start"))
        return Answer()

    async def _menu(self, visit: Visit) -> Menu:
        chosen = await self._core.language_of(PLATFORM, visit.sender)
        code, known = (chosen or visit.sender.language).partition("-")[0], self._core.languages
        return Menu(
            [
                {
                    "name": command.name,
                    "description": command.description,
                    "needsMore": any(option.required for option in command.options),
                    "listed": command.in_group_menu if visit.group else command.in_private_menu,
                }
                for command in self._core.commands(code if code in known else known[0])
            ]
        )

    async def _say(self, typed: Typed) -> Answer:
        text, file, place = typed.text.strip(), typed.file, typed.place
        if not text and not file:
            raise web.HTTPBadRequest(text="There is nothing to send.")
        attachment = Attachment(Media.DOCUMENT, file.name, file.content) if file else None
        message = Message((Span(text),), (), attachment)
        entry = Entry(typed.edits or new_id(), place.chat, typed.person, message)
        if typed.edits:
            old = self._transcript.find(place.chat, typed.edits)
            if not old or old.author != typed.person:
                raise web.HTTPBadRequest(text="That message cannot be edited.")
        self._transcript.put(entry)
        upload = Upload(file.name, len(file.content), file.read) if file else None
        command = command_of(entry.id, typed.sender, place, text, upload)
        if command is None:
            return Answer()
        answer = await self._core.handle(replace(command, edited=bool(typed.edits)))
        if answer.tidy and place.one_reader:
            self._transcript.remove(place.chat, entry.id)
        return answer

    async def _press(self, pressed: Pressed) -> Answer:
        press = Press(new_id(), pressed.sender, pressed.place, pressed.message, pressed.data)
        return await self._core.handle(press)

    async def _file(self, request: web.Request) -> web.Response:
        entry = self._transcript.find(request.match_info["chat"], request.match_info["entry"])
        if not entry or not (file := entry.message.attachment):
            raise web.HTTPNotFound
        picture = PICTURE_TYPES.get(PurePath(file.filename).suffix)
        if picture and file.kind is not Media.DOCUMENT:
            return web.Response(body=file.content, content_type=picture)
        download = f"attachment; filename*=UTF-8''{quote(file.filename, safe='')}"
        return web.Response(body=file.content, headers={hdrs.CONTENT_DISPOSITION: download})

    async def _feed(self, request: web.Request) -> web.WebSocketResponse:
        if len(self._sockets) >= MOST_PAGES:
            raise web.HTTPServiceUnavailable(text="Too many pages are open.")
        socket = web.WebSocketResponse(timeout=1, heartbeat=30, max_msg_size=1024)
        await socket.prepare(request)
        self._sockets.add(socket)
        with self._transcript.follow() as feed:
            sending = asyncio.create_task(_forward(feed, socket))
            try:
                await socket.receive()  # The page never speaks, so this is its goodbye.
            finally:
                sending.cancel()
                self._sockets.discard(socket)
        return socket

    async def _hang_up(self, app: web.Application) -> None:
        await asyncio.gather(*(socket.close() for socket in self._sockets))


async def _forward(feed: Feed, socket: web.WebSocketResponse) -> None:
    names = {user.id: user.name for user in (BOT, *PEOPLE.values())}
    with suppress(ConnectionError):
        await socket.send_json({"hello": {"names": names, "largestFile": LARGEST_FILE}})
        while True:
            await socket.send_json(await feed.get())


async def _page_file(request: web.Request) -> web.FileResponse:
    name, kind = PAGE_FILES[request.path]
    return web.FileResponse(STATIC / name, headers={hdrs.CONTENT_TYPE: f"{kind}; charset=utf-8"})


def _action(
    form: type[Asked], act: Callable[[Asked], Awaitable[Answer | Menu]]
) -> Callable[[web.Request], Awaitable[web.Response]]:
    async def handle(request: web.Request) -> web.Response:
        try:
            asked = form.model_validate_json(await request.read())
        except ValidationError as error:
            problem = error.errors()[0]
            where = ".".join(map(str, problem["loc"])) or "request"
            raise web.HTTPBadRequest(text=f"{where}: {problem['msg']}") from None
        return web.json_response(asdict(await act(asked)))

    return handle
