"""What a page would be sent, in any language, to be played back and measured in a browser."""

from pathlib import Path

from bots.core.board.snapshot import Viewer
from bots.core.buttons import Fields
from bots.core.coach.review.pages import load_pages
from bots.core.coach.review.progress import unreported
from bots.core.coach.review.reviews import review_and_keep
from bots.core.play.finished_games import finished_games
from bots.core.touch.coaching import QUESTIONS
from bots.core.touch.controls import MENUS
from bots.core.touch.display import Display
from bots.core.touch.look import look
from bots.core.touch.review_frames import ShownReview

MEASURING = Path(__file__).with_name("measuring.js")
PLAYING = Path(__file__).with_name("playing.js")


class Recorder:
    """Keeps each state of a match that a test passes through."""

    def __init__(self, site, match_id):
        self._site, self._id, self.states = site, match_id, []

    async def note(self):
        await self._site.settle()
        match = await self._site.database.read(lambda tx: tx.matches.get(self._id))
        last = self.states[-1] if self.states else None
        if not last or (match.turn, match.remarks) != (last.turn, last.remarks):
            self.states.append(match)
        return match


async def game_tape(site, states, audience):
    display, tape = Display(site.core.services, has_home=True), []
    for match in states:
        changes = await display.changes(Viewer(match, match.white), audience)
        tape.append({"snapshot": changes, "hasHome": True})
        if changes.get("result"):
            tape += ["aside", "result"]
    return tape


async def asking_tape(site, match, audience, order):
    """A game, and the menu or the hint that this order opens."""
    viewer, fields = Viewer(match, match.white), Fields(order)
    if (verb := fields.text()) in MENUS:
        reply = {"menu": MENUS[verb](viewer, fields, audience)}
    else:
        reply = await QUESTIONS[verb](site.core.services, viewer, audience)
    return [*await game_tape(site, [match], audience), reply]


async def reviewed(site, match):
    games = await site.database.read(lambda tx: finished_games(tx, match))
    await review_and_keep(site.core.services, match, games, unreported)

    def load(tx):
        review_id = tx.reviews.of_game(match.id, match.number)
        return load_pages(tx, match.white, review_id, 0, site.clock.now())

    return await site.database.read(load)


def review_tape(pages, audience):
    review = ShownReview(pages).whole(audience) | {"look": look(pages.preferences, audience, 0)}
    return [{"review": review}, *["go:next"] * (len(review["frames"]) - 1)]
