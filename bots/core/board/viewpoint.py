"""A match as one view sees it."""

from dataclasses import dataclass
from functools import cached_property

from bots.core.board.story import Episode, episodes
from bots.core.match.turns import awaited
from engine.game import Phase
from engine.notation import write_play
from engine.position import Play, Side
from storage.model.match import Match
from storage.queries.views import View


@dataclass(frozen=True)
class Viewpoint:
    match: Match
    view: View

    @property
    def reader(self) -> Side | None:
        """Who is addressed as "you". Nobody is, where others read along."""
        return self.view.side if self.view.personal else None

    @property
    def is_player(self) -> bool:
        """False on a board that was opened only to watch."""
        return self.view.watcher_id is None

    @property
    def bottom(self) -> Side:
        return self.view.side or Side.WHITE

    @property
    def numbered(self) -> Side:
        """Whose point numbers the picture and the caption use."""
        return self.view.side or self.match.game.on_roll

    def written(self, side: Side, steps: Play) -> str:
        """A side's play in the picture's numbers, unless the reader would have the mover's."""
        as_pictured = not self.match.preferences(self.numbered).mover_numbers
        return write_play(steps, mirrored=as_pictured and side is not self.numbered)

    @cached_property
    def actor(self) -> Side | None:
        """Whose turn this view is waiting for."""
        if self.match.lesson and self.match.lesson.over:
            return None
        return next((side for side in awaited(self.match) if self.view.side in (None, side)), None)

    @property
    def is_moving(self) -> bool:
        """Whether it waits for checkers to be moved, and not for a roll or an answer."""
        return bool(self.actor) and self.match.game.phase is Phase.TO_MOVE and not self.match.offer

    @property
    def shows_draft(self) -> bool:
        """An opponent's half-made play stays out of a player's own view."""
        return self.view.side in (None, self.match.game.on_roll)

    @property
    def follower(self) -> Side:
        """Whose last action the news begins with."""
        return self.view.side or self.actor or self.match.game.to_act

    @cached_property
    def news(self) -> list[Episode]:
        return episodes(self.match, self.match.news_from.get(self.follower, 0))
