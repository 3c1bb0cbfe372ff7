"""What one person's 200 matches cost everyone else, and what a full library costs its owner.

The core runs as under `barpoint run`, with its worker processes. Rounds with and without the
import take turns, so that whatever else the machine is doing falls on both alike.
"""

import argparse
import asyncio
import io
import random
import time
import zipfile
from collections import defaultdict
from collections.abc import Awaitable, Callable
from contextlib import closing
from functools import partial
from itertools import count
from pathlib import Path
from statistics import median, quantiles
from tempfile import TemporaryDirectory

from bots.core.app import Barpoint
from bots.core.ports import Address, Command, Message, Place, Press, Upload, User
from bots.core.records import history, mistakes
from bots.core.records.error_rate import read_study
from bots.core.runtime.clock import Clock
from bots.telegram.adapter import TelegramAdapter
from engine.game import GameRecord, MatchRecord
from engine.levels import Level
from engine.matfile import write_match
from engine.position import Side
from engine.review import Note, Topic
from engine.selfplay import play_game
from storage.database import Database, Transaction
from storage.model.imported import Facts, Seat
from storage.queries.findings import Losses, Origin, Studied

MATCHES, GAMES = 200, 5
_PRESSES = 20
_POSITION = "XGID=-b----E-C---eE---c-e----B-:0:0:1:00:0:0:0:0:10"


class Phones(TelegramAdapter):
    """Telegram's limits with no network. It keeps each chat's newest message."""

    def __init__(self) -> None:
        super().__init__("1:unused")
        self.newest: dict[str, Message] = {}
        self.changed = asyncio.Condition()

    async def send(self, address: Address, message: Message) -> str:
        await self.edit(address, "1", message)
        return "1"

    async def edit(self, address: Address, message_id: str, message: Message) -> None:
        self.newest[address.place.chat] = message
        async with self.changed:
            self.changed.notify_all()

    async def remove(self, address: Address, message_id: str) -> None:
        """There is nothing to take away."""


class Visitor:
    _numbers = map(str, count(1))

    def __init__(self, core: Barpoint, phones: Phones) -> None:
        self._core, self._phones, self._user = core, phones, User(next(self._numbers), "Ann")
        self._place = Place(phones.name, self._user.id, private=True)

    async def send(self, name: str, arguments: str = "", upload: Upload | None = None) -> None:
        event = Command(
            next(self._numbers), self._user, self._place, name, arguments, upload=upload
        )
        await self._core.handle(event)

    async def upload(self, name: str, content: bytes) -> None:
        await self.send(
            "review", upload=Upload(name, len(content), partial(asyncio.sleep, 0, content))
        )

    async def press(self, label: str) -> None:
        keys = (key for row in self._phones.newest.pop(self._user.id).keys for key in row)
        data = next(key.data for key in keys if label in key.label)
        await self._core.handle(Press(next(self._numbers), self._user, self._place, "1", data))

    async def sees(self, words: str = "") -> None:
        """In the text or on a button of a message that has come since the last press."""

        def is_shown() -> bool:
            message = self._phones.newest.get(self._user.id)
            return message is not None and words in repr((message.text, message.keys))

        async with asyncio.timeout(300), self._phones.changed:
            await self._phones.changed.wait_for(is_shown)


def _session(games: list[GameRecord]) -> bytes:
    return write_match(MatchRecord("Alder", "Birch", 0, tuple(games))).encode()


def _zip(games: list[GameRecord], matches: int) -> bytes:
    rng, buffer = random.Random(1), io.BytesIO()
    with zipfile.ZipFile(buffer, "w", zipfile.ZIP_DEFLATED) as archive:
        for number in range(matches):
            archive.writestr(f"{number}.mat", _session(rng.sample(games, GAMES)))
    return buffer.getvalue()


async def _timed(work: Awaitable[object]) -> float:
    began = time.perf_counter()
    await work
    return time.perf_counter() - began


async def _others(
    visitor: Callable[[], Visitor], game: bytes, times: dict[str, list[float]]
) -> None:
    async def roll(player: Visitor) -> None:
        await player.press("Roll")
        await player.sees()

    async def review(player: Visitor) -> None:
        await player.upload("one.mat", game)
        await player.sees("Play by play")

    for _ in range(_PRESSES):
        await (player := visitor()).send("practice", _POSITION)
        await player.sees("Roll")
        await asyncio.sleep(0.05)
        times["a press, until its board"].append(await _timed(roll(player)))
    times["another's review of a game"].append(await _timed(review(visitor())))


async def fairness(database: Database, rounds: int) -> None:
    phones = Phones()
    core = Barpoint(database, [phones], Clock(paced=False), processes=True)
    visitor = partial(Visitor, core, phones)
    games = [play_game(dict.fromkeys(Side, Level.MEDIUM), str(salt)) for salt in range(16)]
    game, month = (
        _session([min(games, key=lambda each: abs(len(each.actions) - 50))]),
        _zip(games, MATCHES),
    )
    times: dict[str, dict[str, list[float]]] = defaultdict(lambda: defaultdict(list))
    await _others(visitor, game, defaultdict(list))  # This starts the worker and warms its caches.
    for _ in range(rounds):
        await _others(visitor, game, times["no import"])
        await (importer := visitor()).upload("month.zip", month)
        await _others(visitor, game, times["reading"])
        await importer.sees("Reviewed:")
        await _others(visitor, game, times["reviewing"])
        await importer.press("Stop")
        await importer.sees("Done with")
    await core.close()
    for measure, alone in times["no import"].items():
        print(measure)
        for phase, found in times.items():
            each = found[measure]
            line = f"median {1000 * median(each):5.0f} ms, ratio {median(each) / median(alone):.2f}"
            if len(each) >= _PRESSES:
                line += f", 95th percentile {1000 * quantiles(each, n=20)[-1]:.0f} ms"
            print(f"  {phase:10} {line}")


def _fill(account: str, matches: int, tx: Transaction) -> int:
    rng, person = random.Random(1), tx.people.meet("telegram", account, "Ann", "en")
    topics = dict.fromkeys(Topic, Losses(5, 0.1))
    for number in range(matches):
        facts, at = Facts("Alder", "Birch", 7, (7, 3), GAMES), 1.7e9 + 3600 * number
        added = tx.coach.imports.add(person.id, rng.randbytes(16), facts, Seat.WHITE, at, b"")
        for index in range(GAMES):
            notes = [Note(0, Side.WHITE, 0.5, loss=rng.random(), topic=topic) for topic in Topic]
            game, origin = Studied(at, True, Losses(25, 0.5), topics), Origin(import_id=added)
            tx.coach.findings.add_game(
                person.id, origin, game, notes, number=1, index=index, digest=None
            )
    return person.id


def _pages(person_id: int, tx: Transaction) -> dict[str, float]:
    person = tx.people.get(person_id)
    assert person
    pages: dict[str, Callable[[], object]] = {
        "/stats, its error rate": lambda: read_study(tx, person_id),
        "/history": lambda: history.listing(tx, person, None, 0),
        "My mistakes, cube": lambda: mistakes.listing(tx, mistakes.Choice(person_id, "cube"), 0, 0),
    }
    times = defaultdict(list)
    for name, page in list(pages.items()) * 9:
        began = time.thread_time()
        page()
        times[name].append(time.thread_time() - began)
    return {name: median(each) for name, each in times.items()}


async def growth(database: Database) -> None:
    people = [await database.write(partial(_fill, f"0{size}", size)) for size in (500, 5000)]
    small, large = [await database.read(partial(_pages, person_id)) for person_id in people]
    print("CPU with 500 and with 5,000 matches")
    for name, few in small.items():
        many = large[name]
        print(f"  {name:24}{1000 * few:6.1f} ms{1000 * many:6.1f} ms, ratio {many / few:.1f}")
    began = time.process_time()
    await database.write(lambda tx: tx.coach.imports.remove_some(people[1]))
    print(f"  one step of removing the larger: {1000 * (time.process_time() - began):.0f} ms")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--rounds", type=int, default=3)
    parser.add_argument("--growth", action="store_true", help="time a full library instead")
    options = parser.parse_args()
    with (
        TemporaryDirectory() as folder,
        closing(Database(f"sqlite:///{Path(folder)}/b.db")) as database,
    ):
        database.migrate()
        asyncio.run(growth(database) if options.growth else fairness(database, options.rounds))


if __name__ == "__main__":
    main()
