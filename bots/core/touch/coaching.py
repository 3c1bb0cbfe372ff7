"""What a game's page asks of the coach. It may take seconds, so it follows the order's answer."""

from bots.core.board.snapshot import Json, Viewer, rich
from bots.core.board.snapshot_story import steps_of
from bots.core.chat.services import Services
from bots.core.coach.analysis.hints import hint_for
from bots.core.coach.puzzles.solving import another_puzzle
from bots.core.wording.text import Audience, _


async def _hint(services: Services, viewer: Viewer, audience: Audience) -> Json:
    advice, best = await hint_for(services, viewer.match, viewer.person)
    hint = {"text": rich(advice, audience), "turn": viewer.match.turn, "best": steps_of(best)}
    return {"hint": hint | {"play": _("Play the best").plain(audience)}}


async def _puzzle(services: Services, viewer: Viewer, audience: Audience) -> Json:
    """The page follows it as it would a rematch."""
    await another_puzzle(services, viewer.match, viewer.person)
    return {}


QUESTIONS = {"hint": _hint, "puzzle": _puzzle}
