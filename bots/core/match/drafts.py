"""A play as it is put together, press by press.

Each press starts a new frame. A player may tap again before the new picture arrives, so a button
from an earlier frame still counts if its move is legal, it has not been counted already, and no
Undo has come since.
"""

from dataclasses import replace

from bots.core.match.turns import act_in_person
from bots.core.refusals import OldButton
from engine.actions import Move
from engine.errors import IllegalMove
from engine.game import Phase
from engine.position import Play, Step
from engine.rules import Turn, follow, forced_play, legal_steps
from storage.model.match import Draft, Match
from storage.model.person import Keyboard

# More than any turn needs. The limit keeps a match small if someone picks checkers all day.
_REMEMBERED_BUTTONS = 24


def turn_left(match: Match) -> Turn:
    return follow(match.game.turn, match.draft.steps)[0]


def is_complete(match: Match) -> bool:
    return bool(match.draft.presses) and not legal_steps(turn_left(match))


def add_steps(match: Match, steps: Play) -> Match:
    """Play the steps and any forced rest. The turn ends unless it is to be confirmed."""
    rest, steps = follow(turn_left(match), steps)
    forced = forced_play(rest)
    presses = (*match.draft.presses, steps + (forced or ()))
    match = _next_frame(match, replace(match.draft, presses=presses, picked=None))
    if forced is None:
        return match
    won = rest.position.after_all(forced).all_off
    return _commit(match) if won or not needs_done(match) else match


def needs_done(match: Match) -> bool:
    """A level of the course can be tried again, so only its race asks for Done."""
    is_level = match.lesson is not None and match.start.dice is not None
    return match.preferences(match.game.on_roll).confirm and not is_level


def press_steps(match: Match, frame: int, steps: Play) -> Match:
    button = " ".join(f"{step.source}/{step.target}" for step in steps)
    try:
        return add_steps(_counted(match, frame, button), steps)
    except IllegalMove:
        raise OldButton from None


def press_checker(match: Match, frame: int, point: int) -> Match:
    step = longest_step(match, point)
    if step is None:
        raise OldButton
    classic = match.preferences(match.game.on_roll).keyboard is Keyboard.CLASSIC
    if classic and match.draft.picked == point:
        match = _counted(match, frame, f"{point} again")
        return add_steps(match, (step,))
    match = _counted(match, frame, str(point))
    return _next_frame(match, replace(match.draft, picked=point))


def longest_step(match: Match, point: int) -> Step | None:
    """What picking the same checker twice plays."""
    steps = (step for step in legal_steps(turn_left(match)) if step.source == point)
    return min(steps, key=lambda step: step.target, default=None)


def put_back(match: Match) -> Match:
    """Let go of the picked checker, if there is one."""
    if match.draft.picked is None:
        return match
    return _next_frame(match, replace(match.draft, picked=None))


def press_back(match: Match, frame: int) -> Match:
    _require_newest(match, frame)
    return put_back(match)


def press_undo(match: Match, frame: int) -> Match:
    _require_newest(match, frame)
    if not match.draft.presses:
        raise OldButton
    return replace(match, draft=Draft(frame + 1, frame + 1, match.draft.presses[:-1]))


def press_done(match: Match, frame: int) -> Match:
    _require_newest(match, frame)
    if not is_complete(match):
        raise OldButton
    return _commit(match)


def _commit(match: Match) -> Match:
    return act_in_person(match, Move(match.game.on_roll, match.draft.steps))


def _next_frame(match: Match, draft: Draft) -> Match:
    return replace(match, draft=replace(draft, frame=draft.frame + 1))


def _require_newest(match: Match, frame: int) -> None:
    if match.game.phase is not Phase.TO_MOVE or frame != match.draft.frame:
        raise OldButton


def _counted(match: Match, frame: int, button: str) -> Match:
    draft, entry = match.draft, f"{frame}:{button}"
    if not draft.floor <= frame <= draft.frame or entry in draft.applied:
        raise OldButton
    applied, floor = (*draft.applied, entry), draft.floor
    if len(applied) > _REMEMBERED_BUTTONS:
        forgotten, applied = applied[0], applied[1:]
        floor = max(floor, int(forgotten.partition(":")[0]) + 1)
    return replace(match, draft=replace(draft, applied=applied, floor=floor))
