"""Getting a board back: /board, Resume, and moving one's side to a private chat."""

from dataclasses import replace
from functools import partial

from bots.core.buttons import Fields
from bots.core.chat.request import Request, Toast, can_answer_in
from bots.core.chat.router import Menu, Router
from bots.core.chat.services import Services
from bots.core.match.kinds import kind_of
from bots.core.match.seats import own_side
from bots.core.match.timing import before_new_board
from bots.core.match.waiting import next_waiting
from bots.core.play.capacity import go_private, require_allowed_here
from bots.core.play.game_lookup import running_game
from bots.core.ports import DeliveryError, Place
from bots.core.refusals import Refusal
from bots.core.wording.text import _
from storage.database import Transaction
from storage.model.match import Match
from storage.model.person import Person
from storage.queries.views import Seating, View

router = Router()


@router.command("board", _("Bring your game to the bottom of the chat"), menu=Menu.BOTH)
async def board(request: Request) -> Toast | None:
    match = await running_game(request, "board")
    return await request.write_match(match.id, partial(bring_here, request))


@router.button("resume")
async def resume(request: Request, fields: Fields) -> Toast | None:
    toast = await request.write_match(fields.id(), partial(bring_here, request))
    if can_answer_in(request.place, request.platform):
        request.dismiss()
    return toast


@router.button("fetch")
async def fetch(request: Request, fields: Fields) -> Toast | None:
    """Like Resume, but the list that was pressed stays in the chat."""
    return await request.write_match(fields.id(), partial(bring_here, request))


@router.button("private")
async def go_on_in_private(request: Request, fields: Fields) -> Toast:
    place = await private_place(request.services, request.person)

    def work(tx: Transaction, match: Match) -> None:
        open_own_board(request.services, tx, match, request.person, Seating(place))

    await request.write_match(fields.id(), work)
    return Toast(_("Your board is on its way to our private chat, if it is open to me."))


@router.button("onward")
async def onward(request: Request, fields: Fields) -> Toast | None:
    match = await request.read(lambda tx: next_waiting(tx, request.person.id, request.now))
    if match is None:
        return Toast(_("No game is waiting for you now."))
    return await request.write_match(match.id, partial(bring_here, request))


async def private_place(services: Services, person: Person) -> Place:
    try:
        return await services.platforms[person.platform].private_place(person.account)
    except (DeliveryError, KeyError):
        raise Refusal(
            _("I cannot open a private chat with {name} just now.", name=person.name)
        ) from None


def bring_here(request: Request, tx: Transaction, match: Match) -> Toast | None:
    """Post the board afresh in this chat, where only those who may see it will."""
    own_side(match, request.person)
    place, event = request.place, request.event.id
    views = tx.views.of_match(match.id)
    public = [view for view in views if view.place.key == place.key and not view.only_for]
    if _is_on_its_way(match, [view for view in public if view.place == place]):
        return Toast(_("The board is on its way."))
    if public and not can_answer_in(place, request.platform):
        request.services.boards.redraw(tx, public[0])
    elif public and not place.one_reader:
        require_allowed_here(request)
        _replace(request.services, tx, match, Seating(place, public[0].side, event=event), public)
    elif request.can_keep_secret:
        only_for = "" if place.one_reader else request.person.account
        seating = Seating(place, only_for=only_for, event=event)
        open_own_board(request.services, tx, match, request.person, seating)
    else:
        request.require_way_to_answer()
        raise go_private(request, _("That game is not played in this chat."), f"game-{match.id}")
    return None


def open_own_board(
    services: Services, tx: Transaction, match: Match, person: Person, seating: Seating
) -> None:
    """A person has one board of their own for a match. A board shared with an opponent stays."""
    side = own_side(match, person)
    views = tx.views.of_match(match.id)
    if kind_of(match).two_people:
        views = [view for view in views if view.side is side]
    if _is_on_its_way(match, [view for view in views if view.personal]):
        return
    if kind_of(match).two_people and not seating.place.can_post:
        # A board in such a place soon stops being updated, so the player keeps their others too.
        views = [view for view in views if not view.place.can_post]
    own = replace(seating, side=kind_of(match).board_side(side))
    _replace(services, tx, match, own, views)


def _is_on_its_way(match: Match, views: list[View]) -> bool:
    """Whether a board is still to arrive. Replacing it would keep a clock from ever starting."""
    return bool(match.clocks.waits) and any(not (view.message or view.dormant) for view in views)


def _replace(
    services: Services, tx: Transaction, match: Match, seating: Seating, old: list[View]
) -> None:
    if (timed := before_new_board(tx, match, services.clock.now())) != match:
        services.writer.save(tx, match, timed, redraw=False)
    services.boards.open(tx, match.id, seating, *old)
