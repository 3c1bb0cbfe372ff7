"""Playing on from any position, against the computer and off the record."""

from dataclasses import replace

from bots.core.board.position_buttons import position_data, read_position
from bots.core.buttons import Fields
from bots.core.chat.request import Request
from bots.core.chat.router import Router
from bots.core.coach.analysis.pasting import POSITION, pasted_game
from bots.core.coach.fairness import require_fair_in
from bots.core.match.doors import MatchTerms, start_match
from bots.core.match.turns import cancel
from bots.core.play.capacity import require_room_for, require_room_here
from bots.core.play.starting import unfinished_in
from bots.core.ports import Tone
from bots.core.screens import Button
from bots.core.wording.text import _
from engine.game import Game
from engine.position import Side
from engine.scoring import Cube
from storage.database import Transaction
from storage.model.match import Kind
from storage.queries.views import Seating

router = Router()


def try_button(game: Game) -> Button:
    return Button(_("Try this position"), position_data("try", game), tone=Tone.SUCCESS)


@router.button("try")
async def try_position(request: Request, fields: Fields) -> None:
    await start_practice(request, read_position(fields)[0], tried_from=())


@router.command("practice", _("Play on from any position"), POSITION)
async def practice(request: Request) -> None:
    await start_practice(request, pasted_game(request, "practice"))


async def start_practice(
    request: Request, game: Game, secret_day: str = "", tried_from: tuple[int, ...] | None = None
) -> None:
    """A new practice game takes the place of an unfinished one in the same chat.

    A position from a Daily Game that is still open comes with that game's `secret_day`.
    With `tried_from`, the first decision gets a verdict: see `review/retrying.py`.
    """
    person, writer = request.person, request.services.writer

    def work(tx: Transaction) -> None:
        require_fair_in(request, game, tx)
        if earlier := unfinished_in(tx, person, request.place, Kind.PRACTICE):
            writer.save(tx, earlier, cancel(earlier))
        require_room_for(tx, person)
        require_room_here(request, tx, "practice")
        start = as_white(game)
        level = person.preferences.level
        terms = MatchTerms(Kind.PRACTICE, start, level, day=secret_day, tried_from=tried_from)
        only_for = person.account if secret_day and not request.place.one_reader else ""
        seating = Seating(request.place, Side.WHITE, only_for, request.event.id)
        start_match(writer, tx, terms, person, None, seating)

    await request.write(work)


def as_white(game: Game) -> Game:
    """The same game with White to decide, because a person plays White against the computer."""
    if game.to_act is Side.WHITE:
        return game
    owner, score = game.cube.owner, game.score
    return replace(
        game,
        on_roll=game.on_roll.other,
        cube=Cube(game.cube.value, owner and owner.other),
        score=replace(score, white=score.black, black=score.white),
    )
