"""What one page has been shown, so that it is sent only what has changed."""

from dataclasses import replace

from bots.core.board.snapshot import (
    Json,
    Viewer,
    clocks_and_result,
    half_made_play,
    snapshot,
    story_since,
)
from bots.core.board.snapshot_steps import step_tree
from bots.core.chat.services import Services
from bots.core.touch.controls import controls
from bots.core.touch.look import look
from bots.core.wording.text import Audience
from storage.model.match import Match


class Display:
    def __init__(self, services: Services) -> None:
        self._services = services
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
            once["story"] = story_since(viewer, shown)
        changed = {name: part for name, part in parts.items() if self._parts.get(name, ...) != part}
        self._shown = match
        self._parts |= changed
        return changed | once

    async def _whole(self, viewer: Viewer, audience: Audience) -> Json:
        database, clock = self._services.database, self._services.clock
        return {
            **await clocks_and_result(database, viewer, audience, clock.now()),
            **snapshot(viewer, audience),
            "controls": controls(viewer, audience),
            "look": look(viewer.person.preferences, audience, clock.reading_seconds),
        }


def _same_but_for_draft(old: Match, new: Match) -> bool:
    return old.turn == new.turn and old == replace(
        new, draft=old.draft, version=old.version, played_at=old.played_at, wake_at=old.wake_at
    ).with_presence(touching=old.presence.touching)
