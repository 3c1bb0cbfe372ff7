"""A game's log as turns that can be told: each play with its roll and the position before it."""

from dataclasses import dataclass

from engine.actions import Action, Move, Roll
from engine.game import Phase
from engine.position import Position, Side
from engine.rules import Dice, Turn, forced_play
from storage.model.match import Match


@dataclass(frozen=True, slots=True)
class Episode:
    """`position` is the acting side's, and `dice` are the last that were rolled.

    `opening` marks the opening roll, and the play that was made with it.
    """

    index: int
    action: Action
    position: Position
    dice: Dice
    opening: bool

    @property
    def is_chosen_play(self) -> bool:
        """Whether it is a play, and not the only one that the roll allowed."""
        is_play = isinstance(self.action, Move)
        return is_play and forced_play(Turn.of(self.position, self.dice)) is None


def episodes(match: Match, since: int = 0) -> list[Episode]:
    """The log from index `since` on, worked out backwards because most boards need only its end."""
    opening = 0
    if match.start.phase is Phase.OPENING:
        opening = 1 if match.start.rules.starter_rolls_again else 2
    side, position = match.game.on_roll, match.game.position
    told = []
    for index in reversed(range(since, len(match.log))):
        action = match.log[index]
        if action.side is not side:
            side, position = action.side, position.flipped()
        if isinstance(action, Move):
            position = position.before_all(action.steps)
        told.append(Episode(index, action, position, _dice_at(match, index), index < opening))
    return told[::-1]


def last_turns(match: Match) -> list[Episode]:
    """The latest episodes, back as far as each side's last roll."""
    unseen, since = set(Side), len(match.log)
    while unseen and since:
        since -= 1
        if isinstance(action := match.log[since], Roll):
            unseen.discard(action.side)
    return episodes(match, since)


def _dice_at(match: Match, index: int) -> Dice:
    for action in match.log[index::-1]:
        if isinstance(action, Roll):
            return action.dice
    return match.start.dice or (0, 0)
