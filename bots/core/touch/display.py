"""What one page has been shown, so that it is sent only what has changed."""

from dataclasses import fields
from operator import attrgetter

from bots.core.board.snapshot import (
    Json,
    Viewer,
    clocks_and_result,
    half_made_play,
    needs_the_database,
    snapshot,
)
from bots.core.board.snapshot_steps import step_tree
from bots.core.board.snapshot_story import story_since
from bots.core.chat.services import Services
from bots.core.match.turns import owed
from bots.core.match.waiting import next_waiting
from bots.core.touch.controls import controls
from bots.core.touch.look import look
from bots.core.wording.text import Audience, _, command
from storage.database import Transaction
from storage.model.clocks import Tempo
from storage.model.match import Match

# These change with each step of a play, and the rest of the snapshot does not depend on them.
_UNSHOWN = {"draft", "version", "played_at", "wake_at", "presence"}
_SHOWN_FIELDS = attrgetter(
    "turn", *(each.name for each in fields(Match) if each.name not in _UNSHOWN)
)
# A link to one match cannot open another.
_ELSEWHERE = _(
    "Another game waits for you. Send {command} for a link to all your games.",
    command=command("touch", "home"),
)


class Display:
    def __init__(self, services: Services, *, has_home: bool) -> None:
        self._services = services
        self._has_home = has_home
        self._shown: Match | None = None
        self._parts: Json = {}

    async def changes(self, viewer: Viewer, audience: Audience) -> Json:
        """The parts of the snapshot that differ from those last given."""
        match, shown = viewer.match, self._shown
        parts: Json = {"draft": half_made_play(viewer)}
        once: Json = {}
        if shown is None or _SHOWN_FIELDS(shown) != _SHOWN_FIELDS(match):
            parts |= await self._whole(viewer, audience)
        if shown is None or shown.turn != match.turn:  # Too large or too brief to keep.
            once["tree"] = step_tree(match.game.turn) if viewer.is_moving else None
            once["story"] = story_since(viewer.viewpoint, shown, audience)
        changed = {name: part for name, part in parts.items() if self._parts.get(name, ...) != part}
        self._shown = match
        self._parts |= changed
        return changed | once

    async def _whole(self, viewer: Viewer, audience: Audience) -> Json:
        clock = self._services.clock

        def read(tx: Transaction) -> tuple[Json, int | None]:
            now = clock.now()
            return clocks_and_result(tx, viewer, audience, now), _next_waiting(tx, viewer, now)

        timed: Json = {"clocks": {}, "result": None}
        waiting = None
        if needs_the_database(viewer.match):
            timed, waiting = await self._services.database.read(read)
        return {
            **timed,
            **snapshot(viewer, audience),
            "look": look(viewer.person.preferences, audience, clock.reading_seconds),
            "controls": controls(viewer, audience, waiting if self._has_home else None),
            "elsewhere": _ELSEWHERE.plain(audience) if waiting and not self._has_home else "",
        }


def _next_waiting(tx: Transaction, viewer: Viewer, now: float) -> int | None:
    """Once a slow game needs nothing more of its player, the id of another game that does."""
    match, person_id = viewer.match, viewer.person.id
    if match.tempo is not Tempo.SLOW or not viewer.sides or viewer.actor or owed(match):
        return None
    if not tx.touch.has_another_match(person_id, match.id):  # Far cheaper than reading them.
        return None
    waiting = next_waiting(tx, person_id, now)
    return waiting.id if waiting else None
