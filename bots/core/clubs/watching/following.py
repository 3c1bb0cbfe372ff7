"""/watch: an onlooker's own board, which follows a game that began in their group."""

from collections.abc import Sequence

from bots.core.buttons import Fields, data
from bots.core.chat.arguments import Words
from bots.core.chat.request import Request, Toast
from bots.core.chat.router import Menu, Router
from bots.core.chat.services import Services
from bots.core.clubs.tournaments.reaching import first_message
from bots.core.clubs.tournaments.screens.words import page_of
from bots.core.delivery.outbox import Urgency
from bots.core.match.kinds import kind_of
from bots.core.match.vocabulary import length_name, players, score_line
from bots.core.refusals import OldButton, Refusal
from bots.core.screens import Button, Screen, in_rows
from bots.core.wording.text import Text, _, bold, command, join, lines
from engine.position import Side
from storage.database import Transaction
from storage.model.match import Match
from storage.model.place import Place
from storage.queries.views import Seating, View

router = Router()

_PER_PAGE, _MOST_BOARDS = 9, 100
_KEPT_SECONDS = 3600
# The chore runs every four seconds, and sends this many boards in all, however many are watching.
_BOARDS_PER_CHORE, _PAUSE = 20, 0.2


@router.command("watch", _("Follow a game of this chat"), menu=Menu.GROUP)
async def watch(request: Request) -> None:
    Words(request.arguments).finish(command("watch"))
    if request.place.one_reader or not request.place.can_post:
        raise Refusal(_("Send {/watch} in a group of mine, to follow a game that began there."))
    await _list_games(request, 0)


@router.button("watch-page", harmless=True)
async def turn_page(request: Request, fields: Fields) -> None:
    request.in_place = True
    await _list_games(request, fields.number())


async def _list_games(request: Request, page: int) -> None:
    def read(tx: Transaction) -> tuple[list[Match], list[Button]]:
        ids, arrows = page_of(_watchable(tx, request.place), page, _PER_PAGE, "watch-page")
        return list(filter(None, map(tx.matches.get, ids))), arrows

    matches, arrows = await request.read(read)
    if not matches:
        raise Refusal(_("No game is being played here."))
    numbered = list(enumerate(matches, 1))
    listing = (join(". ", (number, _summary(match))) for number, match in numbered)
    buttons = [
        Button(_("Watch {number}", number=number), data("watch", match.id))
        for number, match in numbered
    ]
    text = lines(bold(_("Games to watch")), *listing)
    request.show(Screen(text, [*in_rows(buttons, 3), arrows]))


def _watchable(tx: Transaction, place: Place) -> list[int]:
    shown = tx.matches.running_in(place, 0, _MOST_BOARDS)
    public = (match.id for match in shown if not kind_of(match).shared_dice)
    return list(dict.fromkeys((*tx.clubs.running_from(place), *public)))


def _summary(match: Match) -> Text:
    score = match.game.final_score
    standing = score_line(score, Side.WHITE) if score.length else None
    return join(" · ", (players(match), length_name(score.length), standing))


@router.button("watch")
async def follow(request: Request, fields: Fields) -> Toast:
    match_id = fields.id()
    if request.place.one_reader:
        raise OldButton
    await request.read(lambda tx: _require_watchable(request, tx, request.place, match_id))
    unreachable = _("{name}, I cannot write to you in private yet.", name=request.person.name)
    text = _("The board is on its way.")
    link = f"watch-{match_id}-{request.place.chat.encode().hex()}"
    async with first_message(request, text, unreachable, link) as (place, board):
        await request.write(lambda tx: _open(request, tx, match_id, place, board))
    return Toast(_("The board is in our private chat."))


@router.link("watch")
async def follow_by_link(request: Request) -> None:
    """Anyone can write a link, so it serves only those who have been seen in that group."""
    fields = Fields(request.arguments.replace(" ", ":"))
    match_id = fields.id()
    try:
        group = Place(request.place.platform, bytes.fromhex(fields.text()).decode("ascii"))
    except ValueError:
        raise OldButton from None

    def work(tx: Transaction) -> None:
        known = group.chat.isprintable() and tx.communities.has_member(
            group.community, request.person.id
        )
        if not (known and request.place.one_reader):
            raise _not_on_show()
        _require_watchable(request, tx, group, match_id)
        _open(request, tx, match_id, request.place, "")

    await request.write(work)


def _not_on_show() -> Refusal:
    return Refusal(_("That game is over, or did not begin in your group."))


def _require_watchable(request: Request, tx: Transaction, group: Place, match_id: int) -> None:
    match = tx.matches.get(match_id) if match_id in _watchable(tx, group) else None
    if match is None:
        raise _not_on_show()
    if match.sides_of(request.person.id):
        raise Refusal(_("That is your own game. {/games} brings back your board."))


def _open(request: Request, tx: Transaction, match_id: int, place: Place, message: str) -> None:
    """A person follows one game at a time."""
    person = request.person
    tx.people.lock(person.id)
    event = "" if message else request.event.id
    seating = Seating(place, event=event, message=message, watcher_id=person.id)
    request.services.boards.open(tx, match_id, seating, *tx.views.watched_by(person.id))


@router.button("unwatch")
async def stop(request: Request, fields: Fields) -> None:
    match_id = fields.id()

    def work(tx: Transaction) -> None:
        if not tx.views.is_watching(match_id, request.person.id):
            raise OldButton
        stop_watching(request, tx)

    await request.write(work)


@router.on_forget
def stop_watching(request: Request, tx: Transaction) -> None:
    for view in tx.views.watched_by(request.person.id):
        request.services.boards.retire(tx, view)


@router.chore
def catch_up(services: Services, tx: Transaction) -> None:
    """Watchers' boards are updated here and not with each move, so a crowd slows no player."""
    now = services.clock.now()
    tx.views.drop_watchers(now - _KEPT_SECONDS)
    if behind := tx.views.owe_watchers(services.online, now, _BOARDS_PER_CHORE):
        tx.afterwards(lambda: services.tasks.spawn(_show_in_turn(services, behind)))


async def _show_in_turn(services: Services, views: Sequence[View]) -> None:
    for view in views:
        if services.workers.drawing.waiting > 1:
            return  # Players' boards come first. The rest of these are sent by a later chore.
        services.live.deliver(view, Urgency.WATCHED)
        await services.clock.pause(_PAUSE)
