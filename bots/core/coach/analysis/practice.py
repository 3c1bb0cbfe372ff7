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
from bots.core.play.starting import unfinished_here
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
    await start_practice(request, read_position(fields)[0])


@router.command("practice", _("Play on from any position"), POSITION)
async def practice(request: Request) -> None:
    await start_practice(request, pasted_game(request, "practice"))


async def start_practice(request: Request, game: Game, secret_day: str = "") -> None:
    """A new practice game takes the place of an unfinished one in the same chat.

    A position from a Daily Game that is still open comes with that game's `secret_day`.
    """
    person, writer = request.person, request.services.writer

    def work(tx: Transaction) -> None:
        require_fair_in(tx, request.place, person, game.position)
        if earlier := unfinished_here(request, tx, Kind.PRACTICE):
            writer.save(tx, earlier, cancel(earlier))
        require_room_for(tx, person)
        require_room_here(request, tx, "practice")
        start = as_white(game)
        terms = MatchTerms(Kind.PRACTICE, start, person.preferences.level, day=secret_day)
        only_for = person.account if secret_day and not request.place.one_reader else ""
        seating = Seating(request.place, Side.WHITE, only_for, request.event.id)
        start_match(writer, tx, terms, person, None, seating)

    await request.write(work)


def as_white(game: Game) -> Game:
    """The same game with White to decide, as a person against the computer is White."""
    if game.to_act is Side.WHITE:
        return game
    owner, score = game.cube.owner, game.score
    return replace(
        game,
        on_roll=game.on_roll.other,
        cube=Cube(game.cube.value, owner and owner.other),
        score=replace(score, white=score.black, black=score.white),
    )
