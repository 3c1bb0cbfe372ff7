"""The buttons on the pages of a review."""

from bots.core.buttons import Fields
from bots.core.chat.request import Request
from bots.core.chat.router import Router
from bots.core.coach.analysis.practice import start_practice
from bots.core.coach.quiz.voting import share_as_quiz
from bots.core.coach.review.pages import WHOLE, Pages, load_pages
from bots.core.coach.review.play_by_play import play_screen
from bots.core.coach.review.summaries import steps
from bots.core.daily.secrecy import require_privacy
from bots.core.refusals import OldButton, Refusal
from bots.core.screens import Screen
from bots.core.wording.text import _

router = Router()


@router.button("page", harmless=True)
async def turn_page(request: Request, fields: Fields) -> None:
    pages, page = await _pages(request, fields), fields.number()
    if page > len(pages.mistakes):
        raise OldButton
    _show(request, pages, pages.screen(page))


@router.button("step", harmless=True)
async def step(request: Request, fields: Fields) -> None:
    pages, number = await _pages(request, fields), fields.number()
    if pages.index == WHOLE:
        raise OldButton
    _show(request, pages, play_screen(pages, number))


@router.button("retry")
async def try_again(request: Request, fields: Fields) -> None:
    pages, page = await _mistake(request, fields)
    secret_day = pages.match.day if pages.secret and pages.match else ""
    await start_practice(request, pages.position(page), secret_day)


@router.button("toquiz")
async def make_quiz(request: Request, fields: Fields) -> None:
    pages, page = await _mistake(request, fields)
    if pages.secret:
        raise OldButton
    if pages.match:
        owns = pages.mistakes[page - 1].side in pages.match.sides_of(request.person.id)
    else:
        sender = await request.read(lambda tx: tx.reviews.sender_of(pages.review_id))
        owns = sender == request.person.id
    if not owns:
        raise Refusal(_("Only the player whose mistake it is can make it a quiz."))
    await share_as_quiz(request, pages.position(page), steps(pages.played(page)))


async def _pages(request: Request, fields: Fields) -> Pages:
    review_id, index = fields.id(), fields.number()
    pages = await request.read(
        lambda tx: load_pages(tx, request.person, review_id, index, request.now, request.place)
    )
    if pages.secret:
        require_privacy(request)
    return pages


async def _mistake(request: Request, fields: Fields) -> tuple[Pages, int]:
    pages, page = await _pages(request, fields), fields.number()
    if not 0 < page <= len(pages.mistakes):
        raise OldButton
    return pages, page


def _show(request: Request, pages: Pages, screen: Screen) -> None:
    audience = request.own_audience if pages.secret else request.chat_audience
    address = request.address(personal=pages.secret)
    request.services.posts.edit(address, request.pressed, screen, audience)
