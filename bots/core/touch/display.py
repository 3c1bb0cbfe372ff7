"""What one page has been shown, so that it is sent only what has changed."""

from dataclasses import replace

from bots.core.board.snapshot import Json, Viewer, clocks_and_result, half_made_play, snapshot
from bots.core.board.snapshot_steps import step_tree
from bots.core.board.snapshot_story import story_since
from bots.core.chat.services import Services
from bots.core.match.turns import owed
from bots.core.match.waiting import next_waiting
from bots.core.touch.controls import controls
from bots.core.touch.look import look
from bots.core.wording.text import Audience, _, command
from storage.model.clocks import Tempo
from storage.model.match import Match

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
        if shown is None or not _same_but_for_draft(shown, match):
            parts |= await self._whole(viewer, audience)
        if shown is None or shown.turn != match.turn:  # Too large or too brief to keep.
            once["tree"] = step_tree(match.game.turn) if viewer.is_moving else None
            once["story"] = story_since(viewer.viewpoint, shown, audience)
        changed = {name: part for name, part in parts.items() if self._parts.get(name, ...) != part}
        self._shown = match
        self._parts |= changed
        return changed | once

    async def _whole(self, viewer: Viewer, audience: Audience) -> Json:
        database, clock = self._services.database, self._services.clock
        whole = {
            **await clocks_and_result(database, viewer, audience, clock.now()),
            **snapshot(viewer, audience),
            "look": look(viewer.person.preferences, audience, clock.reading_seconds),
        }
        waiting = await self._next_waiting(viewer)
        elsewhere = _ELSEWHERE.plain(audience) if waiting and not self._has_home else ""
        offered = controls(viewer, audience, waiting if self._has_home else None)
        return whole | {"controls": offered, "elsewhere": elsewhere}

    async def _next_waiting(self, viewer: Viewer) -> int | None:
        """Once a slow game needs nothing more of its player, the id of another game that does."""
        match, now = viewer.match, self._services.clock.now()
        if match.tempo is not Tempo.SLOW or not viewer.sides or viewer.actor or owed(match):
            return None
        waiting = await self._services.database.read(
            lambda tx: next_waiting(tx, viewer.person.id, now)
        )
        return waiting.id if waiting else None


def _same_but_for_draft(old: Match, new: Match) -> bool:
    return old.turn == new.turn and old == replace(
        new, draft=old.draft, version=old.version, played_at=old.played_at, wake_at=old.wake_at
    ).with_presence(touching=old.presence.touching)
