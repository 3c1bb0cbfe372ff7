"""How often the picture and all its buttons are on a phone's screen together, in Chromium."""

import argparse
import asyncio
import json
import shutil
from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass, field
from itertools import count

from playwright.async_api import Browser, Page, async_playwright

from benchmarks.presses import decide, seeded_database
from bots.core.app import Barpoint
from bots.core.match.turns import awaited
from bots.core.ports import Address, Command, Key, Message, Place, Press
from bots.core.runtime.clock import Clock
from bots.local.adapter import LocalAdapter
from bots.local.people import GROUP, PLACES, speaker
from engine.position import Side
from storage.model.match import Match

SCREENS = ((390, 720), (375, 667))
_VERBS = {label: label.lower() for label in ("Roll", "Double", "Take", "Pass", "Done")}
_FITS = """([id, keys]) => {
    const board = document.getElementById(id);
    const shown = [...(board?.querySelectorAll(".key") ?? [])].map((key) => key.value ?? "");
    if (shown.join() !== keys.join()) return null;
    const pane = board.parentElement.getBoundingClientRect();
    const top = board.querySelector("img").getBoundingClientRect().top;
    const bottom = board.lastElementChild.getBoundingClientRect().bottom;
    return { fits: top >= pane.top - 0.5 && bottom <= pane.bottom + 0.5 };
}"""


@dataclass(frozen=True, slots=True)
class Setup:
    settings: tuple[str, ...]
    command: str
    arguments: str
    place: Place = PLACES["1"]


SETUPS = {
    "a newcomer": Setup((), "play", "medium"),
    "quick, the defaults": Setup(("keyboard quick",), "play", "hard"),
    "quick, confirm and cube off": Setup(
        ("keyboard quick", "confirm off", "cube off"), "play", "hard"
    ),
    "quick, a match to 5": Setup(("keyboard quick",), "play", "hard 5"),
    "two in a group, a match to 5": Setup(("keyboard quick",), "challenge", "5", GROUP),
}


class Chat(LocalAdapter):
    """It keeps the newest message."""

    message_id, message = "", Message(())

    async def send(self, address: Address, message: Message) -> str:
        self.message_id, self.message = await super().send(address, message), message
        return self.message_id

    async def edit(self, address: Address, message_id: str, message: Message) -> None:
        await super().edit(address, message_id, message)
        self.message_id, self.message = message_id, message

    @property
    def keys(self) -> list[Key]:
        return [key for row in self.message.keys for key in row]


@dataclass
class Table:
    core: Barpoint
    chat: Chat
    setup: Setup
    language: str
    pages: Sequence[Page] = ()
    tally: Counter[str] = field(default_factory=Counter)
    events: "count[int]" = field(default_factory=count)

    async def send(self, person: str, name: str, arguments: str, place: Place) -> None:
        sender = speaker(person, self.language)
        await self._do(Command(str(next(self.events)), sender, place, name, arguments))

    async def press(self, person: str, key: Key) -> None:
        sender, place = speaker(person, self.language), self.setup.place
        await self._do(Press(str(next(self.events)), sender, place, self.chat.message_id, key.data))

    async def _do(self, event: Command | Press) -> None:
        await self.core.handle(event)
        await self.core.services.tasks.finish()

    async def play_match(self) -> None:
        await self.send("1", self.setup.command, self.setup.arguments, self.setup.place)
        if self.setup.place is GROUP:
            await self.press("2", self.chat.keys[0])
        match_id = int(self.chat.keys[-1].data.split(":")[1])
        while True:
            match = await self.core.services.database.read(lambda tx: tx.matches.get(match_id))
            assert match
            if match.finished:
                self.tally["games"] += match.number
                return
            await self._take_turn(match, awaited(match)[0])

    async def _take_turn(self, match: Match, side: Side) -> None:
        person = match.person(side)
        assert person
        if match.game.result:
            await self.press(person.account, self._key("next"))
            return
        for label in decide(match):
            await self._measure()
            await self.press(person.account, self._key(_VERBS.get(label, label)))

    def _key(self, name: str) -> Key:
        """By its verb or, for a move, its label."""
        return next(
            key
            for key in self.chat.keys
            if name in (key.data.partition(":")[0], key.label.strip("\u2066\u2068\u2069"))
        )

    async def _measure(self) -> None:
        chat = self.chat
        kind = "move" if chat.keys[0].data.startswith(("move:", "pick:")) else "other"
        self.tally[kind] += 1
        self.tally["rows"] = max(self.tally["rows"], len(chat.message.keys))
        shown = [chat.message_id, [key.data for key in chat.keys]]
        for page, (width, _height) in zip(self.pages, SCREENS, strict=True):
            found = await page.wait_for_function(_FITS, arg=shown, polling=5)
            self.tally[f"{kind} {width}"] += (await found.json_value())["fits"]


async def open_page(browser: Browser, url: str, size: tuple[int, int], place: Place) -> Page:
    """As a touch screen, on which the buttons are taller."""
    page = await browser.new_page(
        viewport={"width": size[0], "height": size[1]}, is_mobile=True, has_touch=True
    )
    view = json.dumps({"group": place is GROUP})
    await page.add_init_script(f"sessionStorage.setItem('view', '{view}')")
    async with page.expect_response("**/open"):
        await page.goto(url)
    return page


async def measure(browser: Browser, setup: Setup, games: int, language: str) -> Counter[str]:
    with seeded_database() as database:
        chat = Chat(0)
        core = Barpoint(database, [chat], Clock(paced=False))
        serving = asyncio.create_task(chat.serve(core))
        url = await chat.address()
        table = Table(core, chat, setup, language)
        for person in "12":
            for setting in (f"language {language}", *setup.settings):
                await table.send(person, "settings", setting, setup.place)
        table.pages = [await open_page(browser, url, size, setup.place) for size in SCREENS]
        while table.tally["games"] < games:
            await table.play_match()
        for page in table.pages:
            await page.close()
        serving.cancel()
        await asyncio.gather(serving, return_exceptions=True)
        await core.close()
        return table.tally


def report(name: str, tally: Counter[str]) -> str:
    columns = [f"{name:30}{tally['games']:6}{tally['rows']:10}"]
    for kind in ("move", "other"):
        shares = (tally[f"{kind} {width}"] / (tally[kind] or 1) for width, _height in SCREENS)
        columns.append(f"{tally[kind]:14}" + "".join(f"{share:9.1%}" for share in shares))
    return "".join(columns)


async def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--games", type=int, default=6, help="at least this many for each set-up")
    parser.add_argument("--language", default="en")
    options = parser.parse_args()
    sizes = "".join(f"{f'{width}x{height}':>9}" for width, height in SCREENS)
    print(f"{'':30} games most rows  move screens{sizes} other screens{sizes}")
    async with async_playwright() as playwright:
        browser = await playwright.chromium.launch(executable_path=shutil.which("chromium"))
        for name, setup in SETUPS.items():
            tally = await measure(browser, setup, options.games, options.language)
            print(report(name, tally), flush=True)
        await browser.close()


if __name__ == "__main__":
    asyncio.run(main())
