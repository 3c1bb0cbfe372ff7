"""Telling a player that it is their turn, since an edit notifies nobody."""

from contextlib import suppress
from dataclasses import replace
from functools import partial

from bots.core.board.compose import group_audience
from bots.core.buttons import data
from bots.core.chat.services import Services
from bots.core.delivery.posts import audience_for
from bots.core.match.time_limits import tempo_of
from bots.core.match.vocabulary import player
from bots.core.match.writer import Change
from bots.core.play.resuming import open_own_board
from bots.core.ports import Address, DeliveryError, Place, Platform, Tone
from bots.core.screens import Button, Screen
from bots.core.wording.text import Text, _, join, mention
from storage.database import Transaction
from storage.model.clocks import Alert, Stage, Tempo, Wait
from storage.model.match import Match
from storage.model.person import Person
from storage.queries.views import Seating, View

_GROUP_ALERT_SECONDS = 3600


class Alerts:
    def __init__(self, services: Services) -> None:
        self._services = services

    def clear_outdated(self, tx: Transaction, before: Match, after: Match) -> None:
        standing = {wait.alert for wait in after.clocks.waits}
        for wait in before.clocks.waits:
            if wait.alert and wait.alert not in standing:
                self._clear(tx, wait.alert)

    def follow(self, change: Change) -> None:
        """Only the process that saved a stage sees it change, so each alert is sent once."""
        before, after = change.before, change.after
        if before is None:
            return
        stages = {wait.side: wait.stage for wait in before.clocks.waits}
        for wait in after.clocks.waits:
            if stages.get(wait.side, Stage.FRESH) < wait.stage and _calls_for_alert(after, wait):
                self._services.tasks.spawn(self._alert(after, wait))

    async def _alert(self, match: Match, wait: Wait) -> None:
        person = match.person(wait.side)
        platform = self._services.platforms.get(person.platform) if person else None
        if not (person and platform and person.preferences.alerts):
            return
        if _board_is_the_alert(match, wait):
            with suppress(DeliveryError):
                place = await platform.private_place(person.account)
                await self._services.writer.change(match.id, partial(self._post_board, wait, place))
                return
        views = await self._services.database.read(lambda tx: tx.views.of_match(match.id))
        shared = _shared(views)
        own = next((view for view in views if view.side is wait.side), None)
        text = _text(match, wait)
        alert = await self._privately(platform, person, match, text, own, shared)
        if alert is None and shared:
            alert = await self._in_group(platform, person, match, text, shared)
        await self._note(match, wait, alert)

    def _post_board(self, wait: Wait, place: Place, tx: Transaction, match: Match) -> None:
        person = match.person(wait.side)
        if person and any((w.side, w.stage) == (wait.side, wait.stage) for w in match.clocks.waits):
            open_own_board(self._services, tx, match, person, Seating(place))

    async def board_undelivered(self, view: View) -> None:
        """A player's new private board did not arrive. If it was an alert, the group gives it."""

        def look(tx: Transaction) -> tuple[Match | None, View | None]:
            shared = _shared(tx.views.of_match(view.match_id))
            if shared and tx.views.get(view.id):
                tx.views.delete(view.id)  # They play on in the group, as before.
            return tx.matches.get(view.match_id), shared

        match, shared = await self._services.database.write(look)
        if not (match and shared and view.side and (person := match.person(view.side))):
            return
        for wait in match.clocks.waits:
            if wait.side is view.side and _board_is_the_alert(match, wait) and not wait.alert:
                platform = self._services.platforms[person.platform]
                alert = await self._in_group(platform, person, match, _text(match, wait), shared)
                await self._note(match, wait, alert)

    async def _note(self, match: Match, wait: Wait, alert: Alert | None) -> None:
        if alert:
            keep = partial(self._keep, match.turn, wait, alert)
            await self._services.writer.change(match.id, keep)

    async def _privately(
        self,
        platform: Platform,
        person: Person,
        match: Match,
        text: Text,
        own: View | None,
        shared: View | None,
    ) -> Alert | None:
        with suppress(DeliveryError):
            place = await platform.private_place(person.account)
            here = own if own and own.place.key == place.key else None
            url = (
                platform.message_link(shared.place, shared.message) if shared and not here else None
            )
            row = [_board_button(match)]
            row += [Button(_("Go to the game"), url=url)] if url else []
            address = Address(place, reply_to=here.message if here else "")
            audience = audience_for(platform, place, person.language)
            sent = await self._services.posts.send(
                address, Screen(text, [row]), audience, at_most_once=True
            )
            return Alert(place, sent) if sent else None
        return None

    async def _in_group(
        self, platform: Platform, person: Person, match: Match, text: Text, shared: View
    ) -> Alert | None:
        services = self._services
        async with services.writer.locks[match.id]:
            if not await services.database.write(partial(self._book_group, match.id)):
                return None
        audience = await services.database.read(
            lambda tx: group_audience(tx, platform, shared.place)
        )
        text = join(": ", (mention(person.platform, person.account, person.name), text))
        screen = Screen(text, [[_board_button(match)]], ping=True)
        address = Address(shared.place, reply_to=shared.message)
        sent = await services.posts.send(address, screen, audience, at_most_once=True)
        return Alert(shared.place, sent) if sent else None

    def _book_group(self, match_id: int, tx: Transaction) -> bool:
        """Claim the group's one alert an hour before sending, since both players may be due one."""
        match, now = tx.matches.get(match_id), self._services.clock.now()
        if match is None or now - match.clocks.alerted_group_at < _GROUP_ALERT_SECONDS:
            return False
        self._services.writer.save(tx, match, match.with_clocks(alerted_group_at=now), redraw=False)
        return True

    def _keep(self, turn: int, alerted: Wait, alert: Alert, tx: Transaction, match: Match) -> None:
        waits = tuple(
            replace(wait, alert=alert) if wait.side is alerted.side and match.turn == turn else wait
            for wait in match.clocks.waits
        )
        if waits == match.clocks.waits:  # They moved while it was on its way.
            self._clear(tx, alert)
        else:
            self._services.writer.save(tx, match, match.with_clocks(waits=waits), redraw=False)

    def _clear(self, tx: Transaction, alert: Alert) -> None:
        self._services.removals.owe(tx, Address(alert.place), alert.message)


def _calls_for_alert(match: Match, wait: Wait) -> bool:
    """An unreachable player's clock cannot run out, so they get no reminder."""
    stages = (Stage.ALERTED,) if wait.unreachable else (Stage.ALERTED, Stage.REMINDED)
    return wait.stage in stages and wait.side not in match.presence.on_page


def _board_is_the_alert(match: Match, wait: Wait) -> bool:
    """In a slow match the old board has scrolled far away, so a new one serves as the alert.

    A reminder is still a text, since it has to give the time that is left.
    """
    return match.tempo is Tempo.SLOW and wait.stage is Stage.ALERTED and not wait.unreachable


def _shared(views: list[View]) -> View | None:
    usable = (view for view in views if view.place.can_post and not view.dormant)
    return next((view for view in usable if view.side is None), None)


def _board_button(match: Match) -> Button:
    """The board may have scrolled far away or been deleted, so the alert can fetch it."""
    return Button(_("Show the board here"), data("resume", match.id), tone=Tone.PRIMARY)


def _text(match: Match, wait: Wait) -> Text:
    turn = _("🎲 It is your turn against {name}.", name=player(match, wait.side.other))
    if wait.stage is Stage.ALERTED:
        return turn
    slow = tempo_of(match, wait.side) is Tempo.SLOW
    left = _("Twelve hours are left.") if slow else _("One minute is left.")
    return join(" ", (turn, left))
