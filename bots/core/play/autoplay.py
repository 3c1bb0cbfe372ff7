"""What follows a save without anyone's press: the computer's turn, forced plays, the boards."""

from functools import partial

from bots.core.chat.services import Services
from bots.core.delivery.outbox import Urgency
from bots.core.match.kinds import kind_of
from bots.core.match.turns import Owed, act, awaited, next_roll, owed
from bots.core.match.writer import Change
from bots.core.play.thinking import computer_turn
from engine.actions import Action, Move
from engine.rules import forced_play
from storage.database import Transaction
from storage.model.match import Match
from storage.queries.views import View

WATCHING_SECONDS = 1.0


class Autoplay:
    def __init__(self, services: Services) -> None:
        self._services = services
        self._in_hand: set[tuple[int, int]] = set()

    def follow(self, change: Change) -> None:
        match = change.after
        step = owed(match)
        if step and (match.id, match.turn) not in self._in_hand:
            self._in_hand.add((match.id, match.turn))
            self._services.tasks.spawn(self._play(match, step))
        # The computer's reply shares an edit with the turn before it. If it is long in coming,
        # the sweep shows the board as it stands.
        if step is None or (step is Owed.FORCED and self._services.clock.paced):
            for view in change.views:
                self._services.boards.deliver(view, _urgency(match, view, change))

    async def _play(self, match: Match, step: Owed) -> None:
        services = self._services
        try:
            if match.level and step is Owed.COMPUTER:
                job = partial(
                    computer_turn, match.game, match.level, _salt(match), next_roll(match)
                )
                actions = await services.workers.thinking(match.level).run(job)
            else:
                await services.clock.pause(WATCHING_SECONDS)
                actions = [Move(match.game.on_roll, forced_play(match.game.turn) or ())]
            await services.writer.change(match.id, partial(self._save, match.turn, actions))
        finally:
            self._in_hand.discard((match.id, match.turn))

    def _save(self, turn: int, actions: list[Action], tx: Transaction, match: Match) -> None:
        if match.turn != turn:
            return  # Another process played it, or the player resigned meanwhile.
        after = match
        for action in actions:
            after = act(after, action)
        self._services.writer.save(tx, match, after)


def _salt(match: Match) -> str:
    return match.day if kind_of(match).shared_dice else f"{match.id}:{match.turn}"


def _urgency(match: Match, view: View, change: Change) -> Urgency:
    waiting = set(awaited(match))
    if view.side is None:  # Those who play on in private are not waiting for the group's board.
        waiting -= {
            other.side for other in change.views if other.personal
        } | match.presence.touching
        return Urgency.AWAITED if waiting or match.finished else Urgency.WATCHED
    return Urgency.AWAITED if view.side in waiting or match.game.result else Urgency.REPLY
