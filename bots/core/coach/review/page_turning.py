"""The buttons that turn the pages of a review."""

from bots.core.buttons import Fields
from bots.core.chat.request import Request, Toast
from bots.core.chat.router import Router
from bots.core.coach.analysis.subjects import remember
from bots.core.coach.review.front_page import front_page
from bots.core.coach.review.mistakes import mistake_page
from bots.core.coach.review.pages import WHOLE, Page, Pages, load_pages
from bots.core.coach.review.play_by_play import play_page
from bots.core.daily.secrecy import require_privacy
from bots.core.refusals import OldButton
from bots.core.wording.text import _

router = Router()


@router.button("page", harmless=True)
async def turn_page(request: Request, fields: Fields) -> Toast | None:
    pages, page = await pressed_pages(request, fields), fields.number()
    if page and not pages.mistakes:
        return Toast(_("No mistake worth showing. Well played!"))
    if page == len(pages.mistakes) + 1:
        return Toast(_("That was the last of the worst decisions."))
    if page:
        show_page(request, pages, await mistake_page(request.services, pages, page))
    else:
        show_page(request, pages, Page(front_page(request.services, request.place, pages)))
    return None


@router.button("step", harmless=True)
async def step(request: Request, fields: Fields) -> None:
    pages, number = await pressed_pages(request, fields), fields.number()
    if pages.index == WHOLE:
        raise OldButton
    show_page(request, pages, await play_page(request.services, pages, number))


async def pressed_pages(request: Request, fields: Fields) -> Pages:
    """Those that the next two fields name: a review, and the index of a game in it."""
    review_id, index = fields.id(), fields.number()
    pages = await request.read(
        lambda tx: load_pages(tx, request.person, review_id, index, request.now, request.place)
    )
    if pages.secret:
        require_privacy(request)
    return pages


def show_page(request: Request, pages: Pages, page: Page) -> None:
    """In place of the message whose button was pressed."""
    audience = request.own_audience if pages.secret else request.chat_audience
    address = request.address(personal=pages.secret)
    sent = request.services.posts.edit(address, request.pressed, page.screen, audience)
    remember(request, sent, page.decision)
