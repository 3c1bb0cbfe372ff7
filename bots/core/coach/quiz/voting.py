"""Voting on a quiz, and revealing its answer early."""

from bots.core.buttons import Fields
from bots.core.chat.request import Request, Toast
from bots.core.chat.router import Router
from bots.core.coach.fairness import IN_PLAY, games_of, live_for
from bots.core.coach.quiz.rounds import TOPIC, is_being_played, post_card, show_answer
from bots.core.coach.quiz.screens import LETTERS, comparison
from bots.core.refusals import OldButton, Refusal
from bots.core.settings.admin import require_admin
from bots.core.wording.text import _
from storage.database import Transaction
from storage.queries.quizzes import Quiz
from storage.queries.subjects import Subject

router = Router()


@router.on_forget
def forget_private_quizzes(request: Request, tx: Transaction) -> None:
    """Private quizzes hold the id of the person's chat. A group's stay, without their asker."""
    for asked in tx.coach.quizzes.asked_by(request.person.id):
        if asked.question.place.one_reader:
            tx.coach.quizzes.remove(asked.id)


@router.button("vote")
async def vote(request: Request, fields: Fields) -> Toast | None:
    quiz_id, choice = fields.id(), fields.number()

    def cast(tx: Transaction) -> Toast | None:
        quiz = _existing(tx, quiz_id)
        if choice >= len(quiz.question.offered):
            raise OldButton
        if not quiz.revealed:
            tx.coach.quizzes.vote(quiz_id, request.person.id, choice)
        if quiz.revealed or quiz.question.place.one_reader:
            _reveal(request, tx, quiz)
            return Toast(_("The voting is over.")) if quiz.revealed else None
        _adopt(request, tx, quiz)
        count = len(tx.coach.quizzes.votes(quiz_id))
        letter = LETTERS[choice]
        return Toast(_("Your vote is {letter}. Votes so far: {count}", letter=letter, count=count))

    return await request.write(cast)


@router.button("reveal")
async def reveal(request: Request, fields: Fields) -> None:
    quiz_id = fields.id()
    quiz = await request.write(lambda tx: _existing(tx, quiz_id))
    if not quiz.revealed and quiz.asker_id != request.person.id:
        try:
            await require_admin(request)
        except Refusal:
            raise Refusal(_("Only whoever asked, or an admin, can reveal it early.")) from None
    await request.write(lambda tx: _reveal(request, tx, _existing(tx, quiz_id)))


def _existing(tx: Transaction, quiz_id: int) -> Quiz:
    quiz = tx.coach.quizzes.lock(quiz_id)
    if quiz is None:
        raise OldButton
    return quiz


def _reveal(request: Request, tx: Transaction, quiz: Quiz) -> None:
    problem, votes = quiz.question.problem, tx.coach.quizzes.votes(quiz.id)
    # A private quiz must not give away a group's, but a group's is not held back by itself.
    withheld = live_for if quiz.question.place.one_reader else games_of
    withheld(tx, request.person).refuse(problem.game.position)
    if is_being_played(tx, problem, quiz.question.place, votes):
        raise Refusal(IN_PLAY)
    _adopt(request, tx, quiz)
    show_answer(request.services, tx, quiz)
    subject = Subject(comparison(quiz, votes).to_json(), False, request.now)
    tx.coach.subjects.put(request.person.id, request.place, request.pressed, subject)


def _adopt(request: Request, tx: Transaction, quiz: Quiz) -> None:
    """Makes the pressed message the quiz's card, if it has none: version 0.2.0 kept no record."""
    if not tx.notices.about(TOPIC, quiz.id):
        post_card(request.services, tx, quiz, message=request.pressed)
