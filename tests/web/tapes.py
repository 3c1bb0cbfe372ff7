"""What a page would be sent over whole games, in any language, to be measured in a browser."""

import json
from pathlib import Path

from bots.core.board.snapshot import Viewer
from bots.core.touch.coaching import QUESTIONS
from bots.core.touch.display import Display
from bots.core.wording.text import Audience
from engine.position import Side

MEASURING = Path(__file__).with_name("measuring.js")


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

    async def tape(self, language, side=Side.WHITE):
        """The stories are left out, as they take seconds to act out and say what the news says."""
        services, audience, tape = self._site.core.services, Audience(language), []
        display = Display(services, has_home=True)
        for match in self.states:
            viewer = Viewer(match, match.person(side))
            changes = await display.changes(viewer, audience)
            tape.append({"snapshot": changes | {"story": []}, "hasHome": True})
            if changes.get("result"):
                tape += ["aside", "aside"]
        return json.loads(json.dumps(tape))


async def hint_tape(site, match, language):
    viewer, audience = Viewer(match, match.white), Audience(language)
    snapshot = await Display(site.core.services, has_home=True).changes(viewer, audience)
    hint = await QUESTIONS["hint"](site.core.services, viewer, audience)
    return json.loads(json.dumps([{"snapshot": snapshot, "hasHome": True}, hint]))
