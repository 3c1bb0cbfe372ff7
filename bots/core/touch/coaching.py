"""What a page asks of the coach. It may take seconds, so it follows the order's answer."""

from collections.abc import Awaitable, Callable
from dataclasses import dataclass

from bots.core.board.snapshot import Json, Viewer, steps_of
from bots.core.buttons import data, steps_field
from bots.core.chat.services import Services
from bots.core.ports import Tone
from bots.core.screens import Button
from bots.core.touch.controls import menu
from bots.core.wording.text import Audience, Text, _
from engine.position import Play
from storage.model.match import Match
from storage.model.person import Person

Hint = Callable[[Services, Match, Person], Awaitable[tuple[Text, Play]]]
AnotherPuzzle = Callable[[Services, Match, Person], Awaitable[None]]


@dataclass(frozen=True, slots=True)
class Coach:
    """The coach is in a layer above this one, so its functions are handed in."""

    hint: Hint
    another_puzzle: AnotherPuzzle


async def _hint(coach: Coach, services: Services, viewer: Viewer, audience: Audience) -> Json:
    advice, best = await coach.hint(services, viewer.match, viewer.person)
    play = Button(_("Play the best"), data("move", steps_field(best)), tone=Tone.SUCCESS)
    shown = menu(advice, [play] if best else [], audience)
    return {"menu": shown | {"turn": viewer.match.turn, "best": steps_of(best)}}


async def _puzzle(coach: Coach, services: Services, viewer: Viewer, audience: Audience) -> Json:
    """The page follows it as it would a rematch."""
    await coach.another_puzzle(services, viewer.match, viewer.person)
    return {}


QUESTIONS = {"hint": _hint, "puzzle": _puzzle}
