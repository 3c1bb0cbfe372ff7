"""A puzzle is a match that ends with its player's first action."""

from dataclasses import replace

from bots.core.match.actions import TurnAction
from bots.core.match.turns import act_in_person
from bots.core.refusals import OldButton
from engine.actions import Margin, Resign
from engine.choices import choice_of
from engine.position import Side
from storage.model.ending import Closure
from storage.model.match import Match


def closed_once_answered(match: Match) -> Match:
    """The action is taken back and kept as the answer, so the board still shows the question."""
    if not (match.puzzle and match.log):
        return match
    action = match.log[0]
    answer = "" if isinstance(action, Resign) else choice_of(action)
    return replace(
        match, game=match.start, log=(), puzzle=replace(match.puzzle, answer=answer)
    ).with_ending(closure=Closure.ANSWERED, forfeited_by=None, rematched=True)


class ShowAnswer(TurnAction):
    def played(self, match: Match, side: Side) -> Match:
        if not match.puzzle:
            raise OldButton
        return act_in_person(match, Resign(side, Margin.SINGLE))
