"""What follows a save without anyone's press: the computer's turn, and forced plays."""

from functools import partial

from bots.core.chat.services import Services
from bots.core.match.kinds import kind_of
from bots.core.match.turns import Owed, act, next_roll, owed
from bots.core.match.writer import Change
from bots.core.play.course_reasons import give_reason
from bots.core.play.thinking import computer_turn
from engine.actions import Action, Move
from engine.rules import forced_play
from storage.database import Transaction
from storage.model.match import Match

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

    async def _play(self, match: Match, step: Owed) -> None:
        services = self._services
        try:
            if step is Owed.REASON:
                await give_reason(services, match)
                return
            if match.level and step is Owed.COMPUTER:
                job = partial(
                    computer_turn, match.game, match.level, _salt(match), next_roll(match)
                )
                racing = not match.game.position.has_contact
                actions = await services.workers.thinking(match.level, racing=racing).run(job)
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
