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
from engine.review import Topic, topic_of
from storage.database import Transaction
from storage.model.match import Match
from storage.model.person import Person
from storage.queries.coach import Purpose, Stocked
from storage.queries.matches import StoredGame
from storage.queries.puzzles import Puzzle, Standing

# After this many deeper looks and reviews, the person gets one of the computer's puzzles instead.
_SEARCHES = 4
_LATEST_GAMES = 5
# This many are fetched, since those from positions that are still in play must be passed over.
_LOOKED_AT = 20

# Someone who asks while their next puzzle is being prepared waits for that one.
_searching = Locks()


def ready_puzzle(
    tx: Transaction, person: Person, now: float, topic: Topic | None = None
) -> Puzzle | None:
    """A puzzle that needs no search. None too if the person's own games are yet to be searched."""
    if topic:
        tx.coach.puzzles.fill_in_topics(person.id)
    due = partial(_due, person, now, topic)
    if found := due(Standing.LEARNING, tx) or due(Standing.NEW, tx):
        return found
    if due(Standing.SUSPECT, tx) or _unreviewed(tx, person):
        return None
    last = tx.coach.puzzles.last_from_stock(person.id, topic)
    stocked = tx.coach.stocked_after(Purpose.PUZZLE, last, topic)
    return _take(person, now, stocked, tx) if stocked else None


async def find_puzzle(
    services: Services, person: Person, report: ShareDone, topic: Topic | None = None
) -> Puzzle:
    read, now = services.database.read, services.clock.now
    async with _searching[person.id]:
        for search in range(_SEARCHES):
            if found := await read(partial(_due, person, now(), topic, Standing.NEW)):
                return found
            if suspect := await read(partial(_due, person, now(), topic, Standing.SUSPECT)):
                report(search / _SEARCHES)
                if found := await _confirm(services, suspect):
                    return found
            elif game := await read(lambda tx: _unreviewed(tx, person)):
                await review_and_keep(services, game[0], [game[1]], unreported)
    last = await read(lambda tx: tx.coach.puzzles.last_from_stock(person.id, topic))
    stocked = await stocked_after(services, Purpose.PUZZLE, last, report, topic)
    if puzzle := await services.database.write(partial(_take, person, now(), stocked)):
        return puzzle
    raise OldButton


async def prepare_next(services: Services, person: Person, topic: Topic | None) -> None:
    """Gets the next puzzle ready while this one is being solved, unless a search is awaited."""
    now = services.clock.now()

    def wanted(tx: Transaction) -> tuple[int, Puzzle | None, int]:
        puzzles = tx.coach.puzzles
        new = len(puzzles.due(person.id, Standing.NEW, now, 2, topic))
        suspect = _due(person, now, topic, Standing.SUSPECT, tx)
        return new, suspect, puzzles.last_from_stock(person.id, topic)

    new, suspect, last = await services.database.read(wanted)
    if new > 1 or services.workers.deep.waiting:
        return
    if suspect:
        async with _searching[person.id]:
            await _confirm(services, suspect)
    else:
        stock_up(services, Purpose.PUZZLE, last, topic)


def _due(
    person: Person, now: float, topic: Topic | None, standing: Standing, tx: Transaction
) -> Puzzle | None:
    due = tx.coach.puzzles.due(person.id, standing, now, _LOOKED_AT, topic)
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
    return _due(person, now, topic_of(problem.game), Standing.NEW, tx)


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
