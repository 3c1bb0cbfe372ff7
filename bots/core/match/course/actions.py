"""What a learner can do besides playing the level."""

from dataclasses import dataclass, replace

from bots.core.match.actions import PlayerAction
from bots.core.match.course.syllabus import SPOTS
from bots.core.match.course.trying import at_level
from bots.core.match.turns import next_turn
from bots.core.refusals import OldButton, Refusal
from bots.core.wording.text import _
from storage.model.match import Match
from storage.model.person import Person


@dataclass(frozen=True, slots=True)
class GoToLevel(PlayerAction):
    key: str

    def applied(self, match: Match, person: Person) -> Match:
        if not match.lesson or match.finished or self.key not in SPOTS:
            raise OldButton
        return at_level(match, SPOTS[self.key])


class ShowArrow(PlayerAction):
    """It puts back a half-made play, since the arrow starts from the level's own position."""

    def applied(self, match: Match, person: Person) -> Match:
        if not match.lesson or match.finished:
            raise OldButton
        if match.lesson.over or not match.start.dice:
            raise Refusal(_("There is no hint here. Just try: nothing in the course can be lost."))
        return next_turn(match, lesson=replace(match.lesson, arrow=True))
