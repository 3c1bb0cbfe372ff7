"""From a chat to the touch board: /touch, the buttons that lead there, and personal links."""

from bots.core.board.touch_button import page_address, touch_button
from bots.core.board.touch_routes import Home, Imported, Reviewed, Route, read_route
from bots.core.buttons import Fields, command_button
from bots.core.chat.arguments import Words
from bots.core.chat.request import Request, existing
from bots.core.chat.router import Option, Router
from bots.core.match.seats import own_side
from bots.core.play.capacity import go_private
from bots.core.play.game_lookup import running_game
from bots.core.ports import Tone
from bots.core.refusals import OldButton, Refusal
from bots.core.screens import Button, Screen
from bots.core.touch.admission import may_open
from bots.core.touch.passes import ANY_MATCH, write_pass
from bots.core.wording.text import Text, _, code, command, lines
from storage.database import Transaction

router = Router()

_WISHES = ("home", "withdraw")
_WISH = Option("link", _("Open the home screen, or withdraw your links"), choices=_WISHES)
_HOME_BUTTON = command_button(_("Home screen"), "touch home")
_HOME = _("Your games, a new one, the Daily Game, puzzles and the course, all on one screen.")


@router.command("touch", _("Tap and drag the checkers"), _WISH)
async def touch(request: Request) -> None:
    wish = None
    if not request.arguments.startswith("#"):  # That names one of several games.
        words = Words(request.arguments)
        wish = words.choice({each: each for each in _WISHES})
        words.finish(command("touch", "home"))
    _require_page(request)
    if wish == "withdraw":
        await request.write(lambda tx: tx.touch.withdraw_links(request.person.id))
        done = _(
            "All your links to the touch board have stopped working. {/touch} gives a new one."
        )
        request.whisper(Screen(done, [[_HOME_BUTTON]]))
    else:
        await _offer(request, Home() if wish else await _game_meant(request))


async def _game_meant(request: Request) -> Route:
    """Someone with no game here is offered the home screen, but is given no link unasked."""
    try:
        return (await running_game(request, "touch")).id
    except Refusal as refusal:
        raise Refusal(refusal.reason, *refusal.rows, [_HOME_BUTTON]) from None


@router.button("touch")
async def touch_from_board(request: Request, fields: Fields) -> None:
    await _offer(request, read_route(fields.text()))


@router.link("touch")
async def touch_from_group(request: Request) -> None:
    await _offer(request, read_route(request.arguments.replace(" ", "-")))


def _require_page(request: Request) -> str:
    if page := page_address(request.services.public_url, request.platform):
        return page
    raise Refusal(
        _(
            "The touch board is off. Whoever runs this bot can switch it on by setting {variable}.",
            variable=code("BARPOINT_PUBLIC_URL"),
        )
    )


async def _offer(request: Request, route: Route | None) -> None:
    if route is None:
        raise OldButton
    page, person = _require_page(request), request.person
    key = await request.write(
        lambda tx: write_pass(tx, _scope(request, tx, route), person.id, request.now)
    )
    invitation = _invitation(route)
    button = touch_button(request.services.public_url, request.platform, request.place, route)
    if button and button.url:
        request.whisper(Screen(invitation, [[button]]))
    elif request.can_keep_secret:
        screen = "" if isinstance(route, int) else f"?match={route}"
        button = Button(_("Open the board"), url=f"{page}{screen}#key={key}", tone=Tone.PRIMARY)
        withdraw = command_button(_("Withdraw my links"), "touch withdraw")
        request.whisper(Screen(lines(invitation, _warning(route)), [[button], [withdraw]]))
    else:
        raise go_private(request, invitation, f"touch-{route}")


def _scope(request: Request, tx: Transaction, route: Route) -> int:
    """The id of all that a link to this screen will open, if the person may have one."""
    person = request.person
    if isinstance(route, Home):
        return ANY_MATCH
    if isinstance(route, Imported):
        if tx.reviews.sender_of(route.review_id) != person.id:
            raise Refusal(_("Only whoever sent that file can open it on the touch board."))
        return route.review_id
    if isinstance(route, Reviewed):
        own_side(existing(tx, route.match_id), person)
        return route.match_id
    if not may_open(tx, existing(tx, route), person):
        raise Refusal(_("This is someone else’s game. Send {/play} to start your own."))
    return route


def _invitation(route: Route) -> Text:
    if isinstance(route, Reviewed | Imported):
        return _("Step through the game on the board, and try your mistakes again.")
    return _HOME if route == Home() else _("Tap and drag the checkers on a board of your own.")


def _warning(route: Route) -> Text:
    if route == Home():
        return _(
            "This link works for a day. Whoever has it can play all your games as you, "
            "so do not share it."
        )
    return _("This link works for a day. Whoever has it can play as you, so do not share it.")
