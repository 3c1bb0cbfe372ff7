"""/puzzle: a mistake set up again on a board, and the verdict on the answer."""

from dataclasses import replace
from functools import partial
from math import inf

from bots.core.buttons import Fields
from bots.core.chat.arguments import Words
from bots.core.chat.request import Request, Toast
from bots.core.chat.router import Menu, Option, Router
from bots.core.chat.services import Services
from bots.core.coach.fairness import require_fair
from bots.core.coach.puzzles.origins import described
from bots.core.coach.puzzles.repetition import rescheduled
from bots.core.coach.puzzles.supply import find_puzzle, prepare_next, ready_puzzle
from bots.core.coach.puzzles.topics import TOPIC_WORDS, typed_topic
from bots.core.coach.review.progress import Progress, ShareDone, unreported
from bots.core.match.doors import MatchTerms, apply_action, start_match
from bots.core.match.puzzles import ShowAnswer
from bots.core.match.seats import own_side
from bots.core.match.turns import cancel
from bots.core.play.capacity import require_allowed_here, require_room_for, require_room_here
from bots.core.refusals import OldButton
from bots.core.wording.text import _, command, join
from engine.choices import steps_of
from engine.explaining import explain_choice
from engine.levels import Level
from engine.position import Side
from engine.problems import cost_of, is_right
from engine.review import Topic
from storage.database import Transaction
from storage.model.ending import Closure
from storage.model.match import Kind, Match
from storage.model.person import Person
from storage.model.puzzle_try import PuzzleTry, Verdict
from storage.queries.puzzles import Puzzle, Standing
from storage.queries.views import Seating

router = Router()

_TRIES_KEPT_SECONDS = 86400
_TOPIC = Option("topic", _("Only one kind of puzzle"), choices=tuple(TOPIC_WORDS))


@router.command("puzzle", _("Solve one of your own mistakes again"), _TOPIC, menu=Menu.PRIVATE)
async def puzzle(request: Request) -> None:
    topic = typed_topic(request.arguments)
    if topic is None:
        Words(request.arguments).finish(join(" ", (command("puzzle"), " | ".join(TOPIC_WORDS))))
    require_allowed_here(request)
    services, person = request.services, request.person

    def start_if_ready(tx: Transaction) -> bool:
        ready = ready_puzzle(tx, person, request.now, topic)
        if ready:
            _start(request, ready, topic, tx)
        return ready is not None

    async def search(report: ShareDone) -> None:
        found = await find_puzzle(services, person, report, topic)
        await request.write(partial(_start, request, found, topic))

    if not await request.write(start_if_ready):
        Progress(request, _("Looking for a puzzle…"), personal=True).start("puzzle", search)


async def another_puzzle(services: Services, match: Match, person: Person) -> None:
    """Start the next one where an answered one is shown, and name it as that one's rematch."""
    own_side(match, person)
    topic = match.puzzle.topic if match.puzzle else None
    found = await _next_puzzle(services, person, topic)

    def start(tx: Transaction, newest: Match) -> None:
        if newest.ending.closure is not Closure.ANSWERED or newest.ending.rematch_id:
            raise OldButton
        seatings = [Seating(view.place, view.side) for view in tx.views.of_match(newest.id)]
        posed = _pose(services, tx, person, found, topic, *seatings)
        services.writer.save(
            tx,
            newest,
            newest.with_ending(rematch_id=posed.id),
            redraw=False,
        )

    await services.writer.change(match.id, start)


async def new_puzzle(services: Services, person: Person) -> Match:
    """Start one that has no board in any chat."""
    found = await _next_puzzle(services, person)

    def start(tx: Transaction) -> Match:
        tx.coach.puzzles.drop_tries(person.id, services.clock.now() - _TRIES_KEPT_SECONDS)
        return _pose(services, tx, person, found, None)

    return await services.database.write(start)


async def _next_puzzle(services: Services, person: Person, topic: Topic | None = None) -> Puzzle:
    now = services.clock.now()
    ready = await services.database.write(lambda tx: ready_puzzle(tx, person, now, topic))
    if ready:
        return ready
    with services.job_limits.one_for(person, "puzzle"):
        return await find_puzzle(services, person, unreported, topic)


def _start(request: Request, puzzle: Puzzle, topic: Topic | None, tx: Transaction) -> None:
    services, person = request.services, request.person
    tx.coach.puzzles.drop_tries(person.id, request.now - _TRIES_KEPT_SECONDS)
    require_room_here(request, tx, "puzzle")
    seating = Seating(request.place, Side.WHITE, event=request.event.id)
    _pose(services, tx, person, puzzle, topic, seating)


def _pose(
    services: Services,
    tx: Transaction,
    person: Person,
    puzzle: Puzzle,
    topic: Topic | None,
    *seatings: Seating,
) -> Match:
    """The new puzzle replaces any that the person has left unanswered."""
    if not tx.people.lock(person.id):
        raise OldButton
    require_fair(tx, person, [puzzle.problem.game.position])
    for earlier in tx.matches.unfinished(person.id):
        if earlier.puzzle:
            for view in tx.views.of_match(earlier.id):
                services.boards.retire(tx, view)
            services.writer.save(tx, earlier, cancel(earlier))
    require_room_for(tx, person)
    terms = MatchTerms(Kind.PUZZLE, puzzle.problem.game, Level.EXPERT)
    match = start_match(services.writer, tx, terms, person, None, *seatings)
    tx.afterwards(lambda: services.tasks.spawn(prepare_next(services, person, topic)))
    against, day = described(tx, puzzle.origin, person)
    attempt = PuzzleTry(puzzle.id, puzzle.own, topic=topic, against=against, day=day)
    return services.writer.save(tx, match, replace(match, puzzle=attempt))


@router.on_forget
def forget_opponent(request: Request, tx: Transaction) -> None:
    """Other people's puzzles name the opponent in the game that they are from."""
    for solver in tx.coach.puzzles.solvers_against(request.person.id):
        tx.coach.puzzles.drop_tries(solver, inf)
        for match in tx.matches.unfinished(solver):
            if match.puzzle:
                unnamed = replace(match, puzzle=replace(match.puzzle, against=""))
                request.services.writer.save(tx, match, unnamed)


@router.button("giveup")
async def give_up(request: Request, fields: Fields) -> None:
    await request.write_match(
        fields.id(),
        lambda tx, match: apply_action(
            request.services.writer, tx, match, request.person, ShowAnswer()
        ),
    )


@router.on_result
def judge_answer(services: Services, tx: Transaction, before: Match, after: Match) -> None:
    if after.ending.closure is Closure.ANSWERED:
        tx.afterwards(lambda: services.tasks.spawn(_judge(services, after)))


@router.button("verdict", harmless=True)
async def ask_for_verdict(request: Request, fields: Fields) -> Toast:
    """Judges an answer again, if a restart interrupted that."""
    match = await request.read_match(fields.id())
    own_side(match, request.person)
    with request.costly_job("advice"):
        await _judge(request.services, match)
    return Toast(_("Got it."), routine=True)


async def _judge(services: Services, match: Match) -> None:
    attempt = match.puzzle
    if attempt is None or attempt.verdict or match.ending.closure is not Closure.ANSWERED:
        return
    puzzle = await services.database.read(lambda tx: tx.coach.puzzles.get(attempt.puzzle_id))
    if puzzle is None:
        return
    problem, cost = puzzle.problem, 0.0
    if attempt.answer:
        cost = await services.workers.hints.run(partial(cost_of, problem, attempt.answer))
    right = bool(attempt.answer) and is_right(cost)
    game, worse = problem.game, attempt.answer if attempt.answer and not right else problem.played
    plays = (steps_of(game, choice) for choice in (problem.best, worse))
    why = await services.workers.hints.run(partial(explain_choice, game, *plays))

    def keep(tx: Transaction, newest: Match) -> None:
        if newest.puzzle != attempt:
            return
        now = services.clock.now()
        after = rescheduled(puzzle, now, right=right)
        tx.coach.puzzles.put(after)
        returns_in = None if after.standing is Standing.LEARNED else after.due_at - now
        verdict = Verdict(
            right, problem.best, cost, problem.depth, returns_in, problem.played, why, problem.exact
        )
        services.writer.save(tx, newest, replace(newest, puzzle=replace(attempt, verdict=verdict)))

    await services.writer.change(match.id, keep)
