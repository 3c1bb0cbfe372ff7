"""/quiz: a position for a chat to vote on."""

from dataclasses import replace
from functools import partial

from bots.core.buttons import Fields, page_button
from bots.core.chat.arguments import Words
from bots.core.chat.request import Request, Toast
from bots.core.chat.router import Menu, Router
from bots.core.coach.analysis.advice import before_roll
from bots.core.coach.analysis.pasting import POSITION, pasted_decision
from bots.core.coach.fairness import IN_PLAY, require_fair
from bots.core.coach.puzzles.stock import stock_up, stocked_after
from bots.core.coach.quiz.rounds import is_being_played, open_quiz
from bots.core.coach.quiz.screens import LETTERS, asking, revealed
from bots.core.coach.review.progress import Progress, ShareDone
from bots.core.play.capacity import require_allowed_here
from bots.core.refusals import OldButton, Refusal
from bots.core.screens import Screen
from bots.core.settings.admin import require_admin
from bots.core.wording.text import _, bold, code, command, lines
from engine.choices import play_choice
from engine.game import Game
from engine.ids import to_xgid
from engine.notation import write_exact
from engine.position import Play
from engine.problems import Problem, pose
from engine.variants import Rules
from storage.database import Transaction
from storage.queries.coach import Purpose, Stocked
from storage.queries.quizzes import Quiz

router = Router()

_MOST_OPEN = 3


@router.command(
    "quiz",
    _("A position for this chat to vote on"),
    replace(POSITION, required=False),
    menu=Menu.GROUP,
)
async def quiz(request: Request) -> None:
    words = Words(request.arguments)
    if words.choice({"daily": True}):
        await _daily_switch(request, words)
    elif request.arguments:
        await _ask_about(request, *pasted_decision(request, "quiz"))
    else:
        await _ask_from_stock(request)


async def share_as_quiz(request: Request, game: Game, played: Play) -> None:
    """In a private chat no group is known, so the player is given the command to take to one."""
    if not request.place.one_reader:
        await _ask_about(request, game, played)
        return
    await request.read(lambda tx: require_fair(tx, request.person, [game.position]))
    variant = "" if game.rules.variant is Rules().variant else game.rules.variant
    words = filter(None, (to_xgid(game), variant, write_exact(game.turn, played)))
    name = request.platform.command("quiz", replace(request.place, private=False))
    note = _("Send this in a group that I am in, and its members can vote:")
    request.reply(Screen(lines(note, code(" ".join((name, *words))))))


async def _ask_about(request: Request, game: Game, played: Play) -> None:
    game = game if game.dice else before_roll(game)
    await request.read(partial(_require_room, request))
    await request.read(lambda tx: require_fair(tx, request.person, [game.position]))
    with request.costly_job("advice"):
        job = partial(pose, game, play_choice(game, played) if played else "")
        problem = await request.services.workers.coach.run(job)
    if len(problem.options) < 2:
        raise Refusal(_("There is nothing to choose in that position."))
    request.reply(asking(await request.write(partial(_open, request, problem, None))))


async def _ask_from_stock(request: Request) -> None:
    services = request.services

    def look(tx: Transaction) -> tuple[int, Stocked | None]:
        _require_room(request, tx)
        last = tx.coach.quizzes.last_from_stock(request.place.community)
        return last, tx.coach.stocked_after(Purpose.QUIZ, last)

    async def ask(stocked: Stocked) -> Screen:
        opened = await request.write(partial(_open, request, stocked.problem, stocked.id))
        stock_up(services, Purpose.QUIZ, stocked.id)
        return asking(opened)

    async def search(report: ShareDone) -> Screen:
        return await ask(await stocked_after(services, Purpose.QUIZ, last, report))

    last, ready = await request.read(look)
    if ready:
        request.reply(await ask(ready))
    else:
        await request.write(lambda tx: None)  # Or a repeat of the event would ask a second one.
        Progress(request, _("Looking for a position…")).start("quiz", search)


def _require_room(request: Request, tx: Transaction) -> None:
    require_allowed_here(request)
    place = request.place
    waiting = tx.coach.quizzes.open_in(place.community, request.person.id)
    if waiting >= _MOST_OPEN and not place.one_reader:
        raise Refusal(_("Several of your quizzes are still open here. Reveal one first."))


def _open(request: Request, problem: Problem, stock_id: int | None, tx: Transaction) -> Quiz:
    if not tx.people.lock(request.person.id):
        raise OldButton
    if stock_id is None and is_being_played(tx, problem, request.place, []):
        raise Refusal(IN_PLAY)
    return open_quiz(tx, problem, request.place, request.person, request.now, stock_id)


@router.on_forget
def forget_private_quizzes(request: Request, tx: Transaction) -> None:
    """They hold the id of the person's own chat. A group's stay, without their asker."""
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
    require_fair(tx, request.person, [problem.game.position])
    if is_being_played(tx, problem, quiz.question.place, votes):
        raise Refusal(IN_PLAY)
    if not quiz.revealed:
        tx.coach.quizzes.reveal(quiz.id, request.now)
    posts, screen = request.services.posts, revealed(quiz, votes)
    tx.afterwards(
        partial(posts.edit, request.address(), request.pressed, screen, request.chat_audience)
    )


async def _daily_switch(request: Request, words: Words) -> None:
    wanted = words.choice({"on": True, "off": False})
    words.finish(command("quiz", "daily on"))
    await require_admin(request)
    place, key = request.place, request.place.community
    if wanted and not place.can_post:
        raise Refusal(_("I cannot post here unasked."))

    def switch(tx: Transaction) -> bool:
        if wanted:
            tx.communities.add(key, request.community)
            tx.coach.quizzes.start_daily(place, request.now)
        elif wanted is False:
            tx.coach.quizzes.stop_daily(key)
        return tx.coach.quizzes.daily_place(key) is not None

    if await request.write(switch):
        state = _("A quiz is posted each day, at the time of day when it was switched on.")
        button = page_button(_("Stop the daily quiz"), "quiz daily off")
    else:
        state = _("No quiz is posted unasked.")
        button = page_button(_("Post a quiz here each day"), "quiz daily on")
    rows = [[button], [page_button(_("Back"), "admin")]]
    request.show(Screen(lines(bold(_("The daily quiz")), state), rows))
