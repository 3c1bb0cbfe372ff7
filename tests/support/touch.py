"""The touch board's server, and someone on its socket who does what the page would."""

import socket
from contextlib import asynccontextmanager

from aiohttp import WSMsgType, web
from yarl import URL

from bots.web.site import touch_routes


class Gone(Exception):
    """The server hung up."""


class Socket:
    """`shown` is the snapshot as the page would hold it, and `heard` is every message's text."""

    def __init__(self, connection):
        self.connection = connection
        self.shown, self.heard, self.last = {}, [], {}

    @classmethod
    async def open(cls, session, link, *, origin=None, server=None, **hello):
        """`server` is where to connect, if that is not where the link leads."""
        link = URL(link)
        address = URL(server or link.origin()) / "touch/socket"
        headers = {"Origin": origin or str(link.origin())}
        opened = cls(await session.ws_connect(address, headers=headers))
        asked = {"key": link.fragment.removeprefix("key="), "match": link.query.get("match", "")}
        await opened.connection.send_json(asked | hello)
        await opened.hear()
        return opened

    async def close(self):
        await self.connection.close()

    async def hear(self, patience=90):
        message = await self.connection.receive(timeout=patience)
        if message.type is not WSMsgType.TEXT:
            raise Gone
        self.heard.append(message.data)
        self.last = message.json()
        self.shown |= self.last.get("snapshot", {})
        return self.last

    async def until(self, condition):
        while not condition():
            await self.hear()

    async def order(self, do, **stale):
        """Returns the answer."""
        await self.connection.send_json({"do": do} | self.stamp | stale)
        while "answer" not in await self.hear():
            pass
        return self.last

    @property
    def stamp(self):
        """Empty on the home screen and in a review."""
        if not (shown := self.shown):
            return {}
        return {"match": shown["match"], "turn": shown["turn"], "frame": shown["draft"]["frame"]}

    @property
    def offered(self):
        return [control["do"] for group in self.shown["controls"].values() for control in group]

    @property
    def played(self):
        return [tuple(step[:2]) for press in self.shown["draft"]["presses"] for step in press]

    @property
    def steps(self):
        """Those that the tree allows next."""
        tree = self.shown["tree"]
        branches = tree[-1][1] if tree else []
        for step in self.played if tree else []:
            branches = tree[next(each[3] for each in branches if tuple(each[:2]) == step)][1]
        return [tuple(branch[:2]) for branch in branches]

    def next_order(self, rng):
        """Whatever carries the game on, or None while it waits for someone else."""
        if self.steps:
            return "move:{}/{}".format(*rng.choice(self.steps))
        if self.shown["tree"]:
            return "done"
        return next((do for do in ("roll", "take", "agree", "next") if do in self.offered), None)

    async def play_turn(self, rng):
        await self.until(lambda: self.next_order(rng))
        while True:
            order = self.next_order(rng)
            assert (await self.order(order))["answer"]
            if order == "done" or not self.shown["tree"]:
                return


def bound_socket():
    """A listening socket, and the address at which it is reached."""
    listener = socket.create_server(("127.0.0.1", 0))
    return listener, f"http://127.0.0.1:{listener.getsockname()[1]}"


class _NewestCore:
    """A stage has a new core after each restart."""

    def __init__(self, stage):
        self._stage = stage

    async def serve_page(self, page):
        await self._stage.core.serve_page(page)


@asynccontextmanager
async def serving(stage, listener):
    app = web.Application()
    app.add_routes(touch_routes(_NewestCore(stage), stage.public_url))
    runner = web.AppRunner(app, shutdown_timeout=0.1)
    await runner.setup()
    await web.SockSite(runner, listener).start()
    try:
        yield
    finally:
        await runner.cleanup()


async def link_of(player):
    """What /touch gives."""
    return next(button.url for button in (await player.send("touch")).post.buttons if button.url)


async def home_link(player):
    return (await player.send("touch", link="home")).post.button("Open the board").url
