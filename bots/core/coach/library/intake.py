"""Takes in the files that someone sends. They are stored at once, and read in their turn."""

import zlib
from collections import Counter
from collections.abc import AsyncIterator, Iterator
from functools import partial
from pathlib import PurePosixPath

from bots.core.chat.arguments import Words
from bots.core.chat.request import Request, Toast
from bots.core.chat.senders import printable
from bots.core.coach.analysis.pricing import show_analysis
from bots.core.coach.library.reading import read_stored
from bots.core.coach.library.selecting import select
from bots.core.coach.library.working import CARD, MAX_MATCHES, arriving, start_work
from bots.core.ports import DeliveryError, Upload
from bots.core.runtime.locks import Locks
from bots.core.wording.text import _
from engine.errors import BadMatchFile
from engine.matfile import require_size
from engine.matfile.archive import (
    MEGABYTE,
    Packed,
    files_in,
    is_zip,
    require_files,
    require_zip_size,
)
from storage.database import Transaction
from storage.model.imported import Reason
from storage.queries.batches import Arrival

MAX_WAITING_BYTES = 100 * MEGABYTE
# A file that comes this soon after the last one in the same chat was sent together with it.
_TOGETHER_SECONDS = 60
# An adapter handles only so many events at once, and one person's files must not take them all.
_MOST_HELD_OPEN = 20
_MOST_BATCHES = 20
# No write is so large that a move would have to wait for it.
_WRITE_BYTES, _WRITE_FILES = MEGABYTE // 2, 200
_MAX_FILE_NAME = 40
_MAX_GAME = 9999

_in_hand = Counter[int]()
# Zips are fetched and unpacked one at a time, which caps the memory that they take.
_zips = Locks()


async def take_in(request: Request, upload: Upload) -> Toast | None:
    request.require_way_to_answer()
    _in_hand[request.person.id] += 1
    if _in_hand[request.person.id] <= _MOST_HELD_OPEN:
        return await _take_in_turn(request, upload)
    request.services.tasks.spawn(_take_in_turn(request, upload))
    return Toast(_("Got it."))


async def _take_in_turn(request: Request, upload: Upload) -> Toast | None:
    person_id = request.person.id
    try:
        async with arriving[person_id]:
            is_large = upload.size > MEGABYTE or upload.name.lower().endswith(".zip")
            async with _zips[request.services.workers if is_large else object()]:
                return await _take(request, upload)
    finally:
        _in_hand[person_id] -= 1
        if not _in_hand[person_id]:
            del _in_hand[person_id]


async def _take(request: Request, upload: Upload) -> Toast | None:
    batch_id = joined = await request.read(partial(_batch_to_join, request))

    def is_alone() -> bool:
        return not batch_id and _in_hand[request.person.id] == 1

    try:
        await request.read(partial(_require_room, request.person.id, joins=bool(joined)))
        content = await _fetch(upload)
        async for arrivals in _unpacked(request, Packed(upload.name, lambda: content), content):
            if is_alone() and not is_zip(content):
                job = partial(read_stored, arrivals[0].content)
                file, _digest = await request.services.workers.background.run(job)
                if file.position and is_alone():
                    await show_analysis(request, file.position, ())
                    return None
                select(file, "")
            batch_id = await _store(request, batch_id, arrivals)
    except BadMatchFile as error:
        if is_alone():
            raise
        await _store(request, batch_id, [Arrival(_shortened(upload.name), reason=Reason.of(error))])
    return Toast(_("Got it.")) if joined else None


def _batch_to_join(request: Request, tx: Transaction) -> int | None:
    batches = tx.coach.batches.unfinished(request.person.id)
    here = (batch for batch in batches if batch.place == request.place)
    return next((each.id for each in here if request.now - each.added_at < _TOGETHER_SECONDS), None)


def _require_room(person_id: int, tx: Transaction, *, joins: bool) -> None:
    batches = tx.coach.batches.unfinished(person_id)
    waiting = [tx.coach.batches.waiting(batch.id) for batch in batches]
    files, size = sum(count for count, _size in waiting), sum(size for _count, size in waiting)
    if files >= MAX_MATCHES or size >= MAX_WAITING_BYTES or len(batches) - joins >= _MOST_BATCHES:
        raise BadMatchFile("Too many of your files are waiting. Send it again once they are read.")


async def _fetch(upload: Upload) -> bytes:
    (require_zip_size if upload.name.lower().endswith(".zip") else require_size)(upload.size)
    try:
        content = await upload.read()
    except DeliveryError:
        raise BadMatchFile("I could not fetch that file. Please send it again.") from None
    (require_zip_size if is_zip(content) else require_size)(len(content))
    return content


async def _unpacked(request: Request, sent: Packed, content: bytes) -> AsyncIterator[list[Arrival]]:
    """As many files at a time as one write takes. A zip past a limit is refused whole."""
    pool = request.services.workers.coach
    if is_zip(content):
        await pool.run(partial(require_files, content))
    files = files_in(content) if is_zip(content) else iter([sent])
    while arrivals := await pool.run(partial(_next_write, files)):
        yield arrivals


def _next_write(files: Iterator[Packed]) -> list[Arrival]:
    arrivals: list[Arrival] = []
    size = 0
    for name, read in files:
        try:
            content = read()
            size += len(content)
            arrivals.append(Arrival(_shortened(name), zlib.compress(content, 1)))
        except BadMatchFile as error:
            arrivals.append(Arrival(_shortened(name), reason=Reason.of(error)))
        if size >= _WRITE_BYTES or len(arrivals) >= _WRITE_FILES:
            break
    return arrivals


def _shortened(path: str) -> str:
    """A long name loses its middle, since names from one site differ only near the end."""
    name, half = printable(PurePosixPath(path.replace("\\", "/")).name) or "?", _MAX_FILE_NAME // 2
    return name if len(name) <= _MAX_FILE_NAME else f"{name[: half - 1]}…{name[-half:]}"


async def _store(request: Request, batch_id: int | None, arrivals: list[Arrival]) -> int | None:
    services, person_id = request.services, request.person.id

    def store(tx: Transaction) -> int | None:
        if not tx.people.lock(person_id):
            return None  # They had their data deleted meanwhile.
        batches, into = tx.coach.batches, batch_id
        if not (into and batches.get(into)):
            into = batches.open(person_id, request.place, request.now, _game_asked_for(request))
            event = request.event.id
            services.cards.post(tx, CARD, into, request.place, person_id=person_id, event=event)
        batches.add(into, arrivals, request.now)
        start_work(services, tx, person_id)
        return into

    return await services.database.write(store)


def _game_asked_for(request: Request) -> int:
    """A number alone picks a game. Any other caption is a remark about the file."""
    words = Words(request.arguments)
    number = words.number()
    return number if number and 0 < number <= _MAX_GAME and not words else 0
