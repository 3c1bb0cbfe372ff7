"""Which puzzle a person gets next: a repeat, a mistake of their own, or one of the computer's."""

from dataclasses import replace
from functools import partial

from bots.core.chat.services import Services
from bots.core.coach.analysis.practice import as_white
from bots.core.coach.fairness import live_for
from bots.core.coach.puzzles.stock import stock_up, stocked_after
from bots.core.coach.review.progress import ShareDone, unreported
from bots.core.coach.review.reviews import review_and_keep
from bots.core.play.finished_games import finished_games
from bots.core.refusals import OldButton
from bots.core.runtime.locks import Locks
from engine.problems import confirmed
from storage.database import Transaction
from storage.model.match import Match
from storage.model.person import Person
from storage.queries.coach import Purpose, Stocked
from storage.queries.matches import StoredGame
from storage.queries.puzzles import Puzzle, Standing

# So many deeper looks and reviews are waited for, before one of the computer's has to do.
_SEARCHES = 4
_LATEST_GAMES = 5
# More than a person's running games could rule out.
_LOOKED_AT = 20

# Someone who asks while their next puzzle is being prepared waits for that one.
_searching = Locks()


def ready_puzzle(tx: Transaction, person: Person, now: float) -> Puzzle | None:
    """One that takes no search, unless a mistake of the person's own should be looked for first."""
    if found := _due(tx, person, Standing.LEARNING, now) or _due(tx, person, Standing.NEW, now):
        return found
    if _due(tx, person, Standing.SUSPECT, now) or _unreviewed(tx, person):
        return None
    stocked = tx.coach.stocked_after(Purpose.PUZZLE, tx.coach.puzzles.last_from_stock(person.id))
    return _take(person, now, stocked, tx) if stocked else None


async def find_puzzle(services: Services, person: Person, report: ShareDone) -> Puzzle:
    read, now = services.database.read, services.clock.now
    async with _searching[person.id]:
        for search in range(_SEARCHES):
            if found := await read(lambda tx: _due(tx, person, Standing.NEW, now())):
                return found
            if suspect := await read(lambda tx: _due(tx, person, Standing.SUSPECT, now())):
                report(search / _SEARCHES)
                if found := await _confirm(services, suspect):
                    return found
            elif game := await read(lambda tx: _unreviewed(tx, person)):
                await review_and_keep(services, game[0], [game[1]], unreported)
    last = await read(lambda tx: tx.coach.puzzles.last_from_stock(person.id))
    stocked = await stocked_after(services, Purpose.PUZZLE, last, report)
    if puzzle := await services.database.write(partial(_take, person, now(), stocked)):
        return puzzle
    raise OldButton


async def prepare_next(services: Services, person: Person) -> None:
    """While this puzzle is being solved, unless someone is waiting for a search."""
    now = services.clock.now()

    def wanted(tx: Transaction) -> tuple[int, Puzzle | None, int]:
        puzzles = tx.coach.puzzles
        new = len(puzzles.due(person.id, Standing.NEW, now, 2))
        return new, _due(tx, person, Standing.SUSPECT, now), puzzles.last_from_stock(person.id)

    new, suspect, last = await services.database.read(wanted)
    if new > 1 or services.workers.deep.waiting:
        return
    if suspect:
        async with _searching[person.id]:
            await _confirm(services, suspect)
    else:
        stock_up(services, Purpose.PUZZLE, last)


def _due(tx: Transaction, person: Person, standing: Standing, now: float) -> Puzzle | None:
    due = tx.coach.puzzles.due(person.id, standing, now, _LOOKED_AT)
    live = live_for(tx, person)
    return next((each for each in due if each.problem.game.position not in live), None)


def _unreviewed(tx: Transaction, person: Person) -> tuple[Match, StoredGame] | None:
    found = tx.coach.history.unreviewed(person.id, _LATEST_GAMES)
    match = tx.matches.get(found.match_id) if found else None
    return (match, finished_games(tx, match)[found.number - 1]) if found and match else None


def _take(person: Person, now: float, stocked: Stocked, tx: Transaction) -> Puzzle | None:
    if not tx.people.lock(person.id):
        return None  # They had their data deleted meanwhile.
    problem = replace(stocked.problem, game=as_white(stocked.problem.game))
    tx.coach.puzzles.add(person.id, problem, now, stocked.id)
    return _due(tx, person, Standing.NEW, now)


async def _confirm(services: Services, suspect: Puzzle) -> Puzzle | None:
    look = partial(confirmed, suspect.problem.game, suspect.problem.played)
    problem = await services.workers.deep.run(look)

    def keep(tx: Transaction) -> Puzzle | None:
        newest = tx.coach.puzzles.get(suspect.id)
        if newest is None or newest.standing is not Standing.SUSPECT:
            return None
        if problem is None:
            tx.coach.puzzles.remove(suspect.id)
            return None
        puzzle = replace(newest, problem=problem, standing=Standing.NEW)
        tx.coach.puzzles.put(puzzle)
        return puzzle

    return await services.database.write(keep)
