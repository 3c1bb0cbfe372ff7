"""A quiz from its posting to its reveal, and the one that a chat gets each day."""

import secrets
from functools import partial

from bots.core.board.compose import group_audience
from bots.core.chat.router import Router
from bots.core.chat.services import Services
from bots.core.coach.fairness import games_at, games_of
from bots.core.coach.puzzles.stock import stock_up, stocked_after
from bots.core.coach.quiz.screens import asking, revealed
from bots.core.coach.review.progress import ShareDone, unreported
from bots.core.delivery.live import PUT_OFF_SECONDS
from bots.core.ports import Address, Place
from bots.core.refusals import OldButton
from bots.core.screens import Screen
from bots.core.wording.text import Audience
from engine.choices import steps_of
from engine.explaining import explain_choice
from engine.problems import MOST_PLAUSIBLE, Option, Problem
from storage.database import Transaction
from storage.model.person import Person, Preferences
from storage.queries.coach import Purpose
from storage.queries.notices import Notice
from storage.queries.quizzes import DAY, Question, Quiz, Vote
from storage.queries.repository import new_id

router = Router()

TOPIC = "quiz"

_OPEN_SECONDS = 3600
# The answer comes just before the next day's question.
_DAILY_OPEN_SECONDS = DAY - 600
_PER_SWEEP = 10


def question_on(problem: Problem, place: Place, asker: Person | None) -> Question:
    """With no asker it is the chat's daily one. It searches, so it belongs in a worker."""
    game, offered = problem.game, _offered(problem)
    best = steps_of(game, problem.best)
    reasons = {
        option.choice: explain_choice(game, best, steps_of(game, option.choice))
        for option in offered
        if option.choice != problem.best
    }
    theme = (asker.preferences if asker else Preferences()).theme
    return Question(problem, offered, place, asker is None, theme, reasons)


def open_quiz(
    services: Services,
    tx: Transaction,
    question: Question,
    asker: Person | None,
    event: str = "",
    stock_id: int | None = None,
) -> None:
    """Stores it and posts its card, in answer to the command or press `event`."""
    if asker and not tx.people.lock(asker.id):
        raise OldButton  # They have had their data deleted meanwhile.
    seconds = _OPEN_SECONDS if asker else _DAILY_OPEN_SECONDS
    quiz = Quiz(new_id(), question, asker.id if asker else None, services.clock.now() + seconds)
    tx.coach.quizzes.add(quiz, stock_id)
    post_card(services, tx, quiz, event=event)


def post_card(
    services: Services, tx: Transaction, quiz: Quiz, *, event: str = "", message: str = ""
) -> None:
    place = quiz.question.place
    reader = quiz.asker_id if place.one_reader else None
    services.cards.post(tx, TOPIC, quiz.id, place, person_id=reader, event=event, message=message)


@router.live(TOPIC)
def draw(services: Services, tx: Transaction, card: Notice, audience: Audience) -> Screen | None:
    quiz = tx.coach.quizzes.get(card.subject)
    if quiz is None:
        return None
    return revealed(quiz, tx.coach.quizzes.votes(quiz.id)) if quiz.revealed else asking(quiz)


def show_answer(services: Services, tx: Transaction, quiz: Quiz) -> None:
    """Closes the voting, and turns the card into the answer."""
    if not quiz.revealed:
        tx.coach.quizzes.reveal(quiz.id, services.clock.now())
    services.cards.refresh(tx, TOPIC, quiz.id)
    services.cards.settle(tx, TOPIC, quiz.id, _OPEN_SECONDS)


def next_in_stock(tx: Transaction, place: Place) -> tuple[Purpose, int]:
    """The stock that a chat's next quiz comes from, and the id after which to look.

    Private chats have a stock of their own, and a group passes over whatever is open in another.
    Otherwise a voter could have the answer revealed somewhere else.
    """
    quizzes = tx.coach.quizzes
    last = quizzes.last_from_stock(place.community)
    if place.one_reader:
        return Purpose.SOLO_QUIZ, last
    return Purpose.QUIZ, quizzes.past_open_ones(Purpose.QUIZ, last)


async def open_from_stock(
    services: Services,
    place: Place,
    asker: Person | None = None,
    event: str = "",
    report: ShareDone = unreported,
) -> None:
    def ask(question: Question, stock_id: int, tx: Transaction) -> bool:
        is_free = next_in_stock(tx, place)[1] < stock_id  # Another quiz may have taken it by now.
        if is_free:
            open_quiz(services, tx, question, asker, event, stock_id)
        return is_free

    is_open = False
    while not is_open:
        purpose, last = await services.database.read(lambda tx: next_in_stock(tx, place))
        stocked = await stocked_after(services, purpose, last, report)
        job = partial(question_on, stocked.problem, place, asker)
        question = await services.workers.coach.run(job)
        is_open = await services.database.write(partial(ask, question, stocked.id))
    if asker:
        stock_up(services, purpose, stocked.id)


def is_being_played(tx: Transaction, problem: Problem, place: Place, votes: list[Vote]) -> bool:
    """Whether the answer would help a game in this chat, or a game of someone who voted."""
    position = problem.game.position
    return position in games_at(tx, place) or any(
        position in games_of(tx, vote.voter) for vote in votes
    )


def _offered(problem: Problem) -> tuple[Option, ...]:
    """The best two, what was played, and the rest that are plausible, in an order drawn by lot."""
    played = problem.listed(problem.played) if problem.played else None
    options = [
        option
        for place, option in enumerate(problem.options)
        if place < 2 or option is played or option.cost <= MOST_PLAUSIBLE
    ]
    return tuple(secrets.SystemRandom().sample(options, len(options)))


@router.chore
def keep_time(services: Services, tx: Transaction) -> None:
    """A daily quiz is marked as done before it is asked, so a crash never repeats one."""
    now, quizzes = services.clock.now(), tx.coach.quizzes
    for platform in services.online:
        for quiz in quizzes.due(platform, now, _PER_SWEEP):
            if quiz.revealed:
                quizzes.remove(quiz.id)
            elif not tx.attempt(partial(_reveal, services, tx, quiz)):
                quizzes.put_off(quiz.id, now + PUT_OFF_SECONDS)
        for place in quizzes.claim_daily(platform, now, _PER_SWEEP):
            tx.afterwards(partial(_start_daily, services, place))


def _reveal(services: Services, tx: Transaction, quiz: Quiz) -> None:
    question, place = quiz.question, quiz.question.place
    votes = tx.coach.quizzes.votes(quiz.id)
    if is_being_played(tx, question.problem, place, votes):
        tx.coach.quizzes.put_off(quiz.id, services.clock.now() + _OPEN_SECONDS)
        return
    show_answer(services, tx, quiz)
    if votes and place.can_post:
        # The card has long scrolled away, so the voters get the answer in a new message too.
        audience = group_audience(tx, services.platforms[place.platform], place)
        send = partial(services.posts.send, Address(place), revealed(quiz, votes), audience)
        tx.afterwards(partial(send, at_most_once=True))


def _start_daily(services: Services, place: Place) -> None:
    services.tasks.spawn(open_from_stock(services, place))
