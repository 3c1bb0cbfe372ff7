"""WebKitGTK under its WebDriver, on a screen that nobody sees."""

import asyncio
import os
import signal
from contextlib import AsyncExitStack, asynccontextmanager, suppress

from aiohttp import ClientError, ClientSession

from tests.support.outside import program
from tests.support.process import eventually
from tests.support.touch import bound_socket

_CENTRE = """
  const box = document.querySelector(arguments[0])?.getBoundingClientRect();
  return box && { x: Math.round(box.x + box.width / 2), y: Math.round(box.y + box.height / 2) };
"""


class WebKit:
    """It has a mouse, as WebKitGTK has no touch events."""

    def __init__(self, session, address):
        self._session, self._address = session, address

    async def ask(self, path, body=None, method="POST"):
        async with self._session.request(method, self._address + path, json=body) as response:
            value = (await response.json())["value"]
            assert response.ok, value
            return value

    async def run(self, script, *arguments):
        return await self.ask("/execute/sync", {"script": script, "args": arguments})

    async def texts(self, selector):
        script = "return [...document.querySelectorAll(arguments[0])].map((e) => e.textContent)"
        return await self.run(script, selector)

    async def wait_for(self, selector, text=""):
        async def is_there():
            return any(text in each for each in await self.texts(selector))

        await eventually(is_there)

    async def drag(self, *selectors):
        """With one selector, it is a click."""
        await self.wait_for(selectors[0])
        first, *rest = [
            {"type": "pointerMove", **await self.run(_CENTRE, each)} for each in selectors
        ]
        down, up = ({"type": kind, "button": 0} for kind in ("pointerDown", "pointerUp"))
        mouse = {"type": "pointer", "id": "mouse", "actions": [first, down, *rest, up]}
        await self.ask("/actions", {"actions": [mouse]})

    click = drag


async def _started(stack, *command, **options):
    process = await asyncio.create_subprocess_exec(
        *command, stderr=asyncio.subprocess.DEVNULL, start_new_session=True, **options
    )

    async def end():
        with suppress(ProcessLookupError):
            os.killpg(process.pid, signal.SIGTERM)
        await process.wait()

    stack.push_async_callback(end)
    return process


@asynccontextmanager
async def webkit(home):
    """`home` is a folder for whatever the browser stores."""
    driver, screen_server = program("WebKitWebDriver"), program("Xvfb")
    listener, address = bound_socket()
    port = listener.getsockname()[1]
    listener.close()
    async with AsyncExitStack() as stack:
        options = "-displayfd", "1", "-nolisten", "tcp", "-screen", "0", "900x900x24"
        screen = await _started(stack, screen_server, *options, stdout=asyncio.subprocess.PIPE)
        display = ":" + (await screen.stdout.readline()).decode().strip()
        settings = {"DISPLAY": display, "HOME": str(home), "LIBGL_ALWAYS_SOFTWARE": "1"}
        await _started(
            stack, driver, "--host=127.0.0.1", f"--port={port}", env=os.environ | settings
        )
        session = await stack.enter_async_context(ClientSession())

        async def is_up():
            with suppress(ClientError):
                return await WebKit(session, address).ask("/status", method="GET")

        await eventually(is_up)
        opened = await WebKit(session, address).ask("/session", {"capabilities": {}})
        browser = WebKit(session, f"{address}/session/{opened['sessionId']}")
        stack.push_async_callback(browser.ask, "", None, "DELETE")
        await browser.ask("/window/rect", {"width": 400, "height": 800})
        yield browser
