"""Problems from the computer's own games. Each is worked out once, and serves everyone."""

import secrets
from functools import partial

from bots.core.chat.services import Services
from bots.core.coach.review.progress import ShareDone, unreported
from bots.core.runtime.locks import Locks
from bots.core.runtime.workers import Busy
from engine.problems import from_computer
from engine.review import Topic
from storage.queries.coach import Purpose, Stocked

# Many games have no position that suits a puzzle, but among this many one nearly always does.
_GAMES = 40

_restocking = Locks()


async def stocked_after(
    services: Services,
    purpose: Purpose,
    stock_id: int,
    report: ShareDone = unreported,
    topic: Topic | None = None,
) -> Stocked:
    """The next problem in the stock. If there is none yet, this waits while one is found."""
    async with _restocking[purpose, topic]:
        for tried in range(_GAMES):
            found = await services.database.read(
                lambda tx: tx.coach.stocked_after(purpose, stock_id, topic)
            )
            if found:
                return found
            report(tried / (tried + 2))  # How many games it will take is not known.
            await _restock(services, purpose, topic)
    raise Busy


async def _restock(services: Services, purpose: Purpose, topic: Topic | None) -> None:
    if problem := await services.workers.deep.run(partial(from_computer, new_salt(), topic)):
        await services.database.write(lambda tx: tx.coach.stock(purpose, problem))


def new_salt() -> str:
    return secrets.token_hex(8)


def stock_up(
    services: Services, purpose: Purpose, stock_id: int, topic: Topic | None = None
) -> None:
    """Starts finding the next problem in advance, unless someone is waiting for a search."""
    if not services.workers.deep.waiting:
        services.tasks.spawn(stocked_after(services, purpose, stock_id, topic=topic))
