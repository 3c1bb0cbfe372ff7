"""Finds the feature that draws a live message, and tells it how the delivery went."""

from collections.abc import Callable
from functools import partial

from bots.core.board.compose import compose, group_audience
from bots.core.board.score_line import compose_score_line
from bots.core.challenges import lost_chats
from bots.core.challenges.alerts import Alerts
from bots.core.challenges.pointer import Pointer
from bots.core.chat.services import Services
from bots.core.clubs.watching.watcher_board import compose_for_watcher
from bots.core.delivery.live import Drawn, Live
from bots.core.delivery.posts import audience_for
from bots.core.features import FEATURES
from bots.core.ports import Platform
from storage.database import Transaction
from storage.queries.notices import Notice
from storage.queries.views import View


class FeatureSubjects:
    def __init__(self, services: Services, alerts: Alerts) -> None:
        self._services = services
        self._alerts = alerts

    def draw(self, tx: Transaction, row: Live, platform: Platform) -> Drawn | None:
        if isinstance(row, View):
            return self._board(tx, row, platform)
        if row.person_id is None:
            audience = group_audience(tx, platform, row.place)
        else:
            reader = tx.people.get(row.person_id)
            audience = audience_for(platform, row.place, reader.language if reader else "")
        screen = FEATURES.topics[row.topic].draw(self._services, tx, row, audience)
        return Drawn(screen, audience) if screen else None

    def on_shown(self, row: Live) -> Callable[[Transaction], None] | None:
        if isinstance(row, Notice) and (shown := FEATURES.topics[row.topic].shown):
            return lambda tx: shown(self._services, tx, row)
        return None

    def lost(self, tx: Transaction, row: Live) -> None:
        if isinstance(row, View):
            tx.afterwards(partial(self._board_lost, row))
        elif lost := FEATURES.topics[row.topic].lost:
            lost(self._services, tx, row)

    def _board(self, tx: Transaction, view: View, platform: Platform) -> Drawn | None:
        match, public_url = tx.matches.get(view.match_id), self._services.public_url
        if match is None:
            return None
        if view.watcher_id:
            return Drawn(*compose_for_watcher(public_url, tx, match, view, platform), match.turn)
        if view.place.takes_uploads or public_url:
            return Drawn(*compose(tx, match, view, platform, public_url), match.turn)
        return Drawn(*compose_score_line(tx, match, view, platform), match.turn)

    def _board_lost(self, view: View) -> None:
        services = self._services
        if view.side and view.place.one_reader and view.turn_shown < 0:
            services.tasks.spawn(self._alerts.board_undelivered(view))
        if view.message and not view.place.takes_uploads:
            services.posts.submit(Pointer(services, view))
        # A Discord board in a chat without the bot comes back with the next press on it.
        if view.place.can_post or not services.platforms[view.place.platform].traits.whispers:
            services.tasks.spawn(lost_chats.board_lost(services, view))
