"""/quiz: a position for a chat to vote on, and the switch for a daily one."""

import re
from dataclasses import replace
from functools import partial

from bots.core.buttons import Fields, page_button
from bots.core.chat.arguments import Words
from bots.core.chat.request import Request
from bots.core.chat.router import Menu, Router
from bots.core.coach.analysis.advice import before_roll
from bots.core.coach.analysis.pasting import POSITION, pasted_decision
from bots.core.coach.fairness import require_fair_in
from bots.core.coach.quiz.rounds import next_in_stock, open_from_stock, open_quiz, question_on
from bots.core.coach.review.front_page import front_page
from bots.core.coach.review.page_turning import pressed_pages, show_page
from bots.core.coach.review.pages import Page, Pages, load_pages
from bots.core.coach.review.progress import Progress, ShareDone, unreported
from bots.core.play.capacity import require_allowed_here
from bots.core.refusals import OldButton, Refusal
from bots.core.screens import Screen
from bots.core.settings.admin import require_admin
from bots.core.wording.text import _, bold, code, command, lines
from engine.choices import play_choice
from engine.game import Game
from engine.problems import pose
from storage.database import Transaction

router = Router()

_MOST_OPEN = 3
# A review, a game in it and a page. Unlike an ID and a play, it shows the group nothing.
_MISTAKE_CODE = re.compile(r"`?m([0-9]{1,18})-([0-9]{1,4})-([0-9]{1,2})`?", re.IGNORECASE)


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
    elif found := _MISTAKE_CODE.fullmatch(request.arguments.strip()):
        await _ask_by_code(request, *map(int, found.groups()))
    elif request.arguments:
        game, play = pasted_decision(request, "quiz")
        await _ask_about(request, game, play_choice(game, play) if play else "")
    else:
        await _ask_from_stock(request)


@router.button("toquiz")
async def make_quiz(request: Request, fields: Fields) -> None:
    pages, page = await pressed_pages(request, fields), fields.number()
    if pages.secret:
        raise OldButton
    if pages.match:
        owns = pages.mistake(page).side in pages.match.sides_of(request.person.id)
    else:
        sender = await request.read(lambda tx: tx.reviews.sender_of(pages.review_id))
        owns = sender == request.person.id
    if not owns:
        raise Refusal(_("Only the player whose mistake it is can make it a quiz."))
    if request.place.one_reader:
        _give_code(request, pages, page)
    else:
        await _ask_about_mistake(request, pages, page)
        # The page shows the answer. It is withheld here from now until the reveal.
        show_page(request, pages, Page(front_page(request.services, request.place, pages)))


def _give_code(request: Request, pages: Pages, page: int) -> None:
    """In a private chat no group is known, so the player gets a command to take to one."""
    pages.live.refuse(pages.decision(pages.mistake(page)).game.position)
    name = request.platform.command("quiz", replace(request.place, private=False))
    note = _("Send this in a group that I am in, and its members can vote:")
    request.reply(Screen(lines(note, code(f"{name} m{pages.review_id}-{pages.index}-{page}"))))


async def _ask_by_code(request: Request, review_id: int, index: int, page: int) -> None:
    try:
        pages = await request.read(
            lambda tx: load_pages(tx, request.person, review_id, index, request.now)
        )
        if pages.secret:
            raise OldButton
        await _ask_about_mistake(request, pages, page)
    except OldButton:
        raise Refusal(_("I cannot find that mistake. Its review may have been deleted.")) from None


async def _ask_about_mistake(request: Request, pages: Pages, page: int) -> None:
    decision = pages.decision(pages.mistake(page))
    await _ask_about(request, decision.game, decision.chosen if decision.game.dice else "")


async def _ask_about(request: Request, game: Game, played: str) -> None:
    game, place = game if game.dice else before_roll(game), request.place

    def check(tx: Transaction) -> None:
        _require_room(request, tx)
        require_fair_in(request, game, tx)

    def ask(tx: Transaction) -> None:
        check(tx)
        open_quiz(request.services, tx, question, request.person, request.event.id)

    await request.read(check)
    with request.costly_job("advice"):
        pool = request.services.workers.coach
        problem = await pool.run(partial(pose, game, played))
        if len(problem.options) < 2:
            raise Refusal(_("There is nothing to choose in that position."))
        question = await pool.run(partial(question_on, problem, place, request.person))
    await request.write(ask)


async def _ask_from_stock(request: Request) -> None:
    def is_ready(tx: Transaction) -> bool:
        _require_room(request, tx)
        return tx.coach.stocked_after(*next_in_stock(tx, request.place)) is not None

    async def ask(report: ShareDone) -> None:
        services, event = request.services, request.event.id
        await open_from_stock(services, request.place, request.person, event, report)

    # Writing marks the event as handled, so that a repeat of it does not ask a second quiz.
    if await request.write(is_ready):
        with request.costly_job("quiz"):
            await ask(unreported)
    else:
        Progress(request, _("Looking for a position…")).start("quiz", ask)


def _require_room(request: Request, tx: Transaction) -> None:
    require_allowed_here(request)
    if request.place.one_reader:
        return
    askers = [each.asker_id for each in tx.coach.quizzes.open_in(request.place.community)]
    if askers.count(request.person.id) >= _MOST_OPEN:
        raise Refusal(_("Several of your quizzes are still open here. Reveal one first."))


async def _daily_switch(request: Request, words: Words) -> None:
    wanted = words.choice({"on": True, "off": False})
    words.finish(command("quiz", "daily on"))
    await require_admin(request)
    place, key = request.place, request.place.community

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
