"""How a match moves from one action to the next. Nothing here waits or stores."""

import secrets
from dataclasses import replace
from enum import Enum, auto
from typing import Any

from bots.core.match.kinds import kind_of
from engine.actions import Action, Move, Resign, Roll
from engine.dice import SEED_BYTES, later_roll, opening_roll
from engine.game import Game, Phase, apply, game_after, new_game
from engine.position import Side
from engine.resigning import fair_margin
from engine.rules import Turn, forced_play
from engine.scoring import Score
from engine.variants import Rules, Variant
from storage.model.ending import Closure
from storage.model.match import Draft, Kind, Match
from storage.model.person import Keyboard, Person
from storage.queries.repository import new_id


class Owed(Enum):
    """A step that the bot takes by itself."""

    COMPUTER = auto()
    FORCED = auto()
    REASON = auto()  # The coach's, for a try in the course.


def new_seed() -> bytes:
    return secrets.token_bytes(SEED_BYTES)


def first_game(length: int, *, cube: bool, variant: Variant = Variant.STANDARD) -> Game:
    return new_game(Rules(variant), Score(length if length > 1 else 0), cube=cube)


def new_match(kind: Kind, start: Game, white: Person, black: Person | None = None) -> Match:
    return Match(new_id(), kind, white, black, new_seed(), start, start)


def next_turn(match: Match, **changes: Any) -> Match:
    """Make every button that has been sent for this match out of date."""
    changes.setdefault("draft", Draft())
    return replace(match, turn=match.turn + 1, **changes)


def act(match: Match, action: Action) -> Match:
    game = apply(match.game, action)
    have_offered = frozenset() if isinstance(action, Move) else match.have_offered
    log = (*match.log, action)
    return next_turn(match, game=game, log=log, offer=None, have_offered=have_offered)


def act_in_person(match: Match, action: Action) -> Match:
    """Act, and note that the player has seen what the board told them of earlier turns."""
    return act(replace(match, news_from={**match.news_from, action.side: len(match.log)}), action)


def next_roll(match: Match) -> Roll:
    if match.game.phase is Phase.OPENING:
        return Roll(*opening_roll(match.seed))
    side = match.game.on_roll
    later = match.log[1:] if match.start.phase is Phase.OPENING else match.log
    thrown = sum(isinstance(action, Roll) and action.side is side for action in later)
    return Roll(side, later_roll(match.seed, side, thrown))


def roll_in_person(match: Match) -> Match:
    side = match.game.on_roll
    if match.game.position.closed_out:
        match = replace(match, rolling_on=match.rolling_on | {side})
    match = act(match, next_roll(match))
    forced = forced_play(match.game.turn)
    return match if forced is None else act_in_person(match, Move(side, forced))


def settle(match: Match) -> Match:
    """Roll the dice if nobody has anything to decide first."""
    game = match.game
    if match.finished or match.offer or game.phase not in (Phase.OPENING, Phase.TO_ROLL):
        return match
    shut_out = game.position.closed_out
    if not shut_out and game.on_roll in match.rolling_on:
        match = replace(match, rolling_on=match.rolling_on - {game.on_roll})
    by_hand = match.preferences(game.on_roll).keyboard is Keyboard.CLASSIC and not shut_out
    asks = game.phase is Phase.TO_ROLL and (game.can_double or by_hand)
    if asks and game.on_roll not in match.rolling_on:
        return match
    return act(match, next_roll(match))


def owed(match: Match) -> Owed | None:
    game = match.game
    if match.finished or game.result or match.offer:
        return None
    if match.lesson and match.lesson.reason_owed:
        return Owed.REASON
    if match.is_computer(game.to_act):
        return Owed.COMPUTER
    if game.phase is Phase.TO_MOVE and _plays_itself(game.turn):
        return Owed.FORCED
    return None


def _plays_itself(turn: Turn) -> bool:
    forced = forced_play(turn)
    if not forced:
        return forced is not None
    # A winning play that also hits waits for a press. Release 0.1.0 stored such positions with no
    # wake-up time, so nothing would ever play them.
    return not (forced[0].hit and turn.position.after_all(forced).all_off)


def awaited(match: Match) -> tuple[Side, ...]:
    """The people whose press the match is waiting for."""
    if match.finished or owed(match):
        return ()
    if match.offer:
        return (match.offer.side.other,)
    if match.game.result:
        return tuple(side for side in Side if match.person(side) and side not in match.ready)
    return (match.game.to_act,)


def awaited_of(match: Match, person_id: int) -> list[Side]:
    """The sides for which the match is waiting on this person."""
    return [side for side in awaited(match) if side in match.sides_of(person_id)]


def next_game(match: Match) -> Match:
    start = game_after(match.game)
    return next_turn(
        match,
        number=match.number + 1,
        seed=new_seed(),
        start=start,
        game=start,
        log=(),
        news_from={},
        rolling_on=frozenset(),
        have_offered=frozenset(),
        ready=frozenset(),
    ).with_ending(suggested=None)


def concede(match: Match, side: Side, closure: Closure = Closure.CONCEDED) -> Match:
    """Give up the whole match, and with it the game in progress for what that is worth."""
    if not match.game.result:
        match = act(match, Resign(side, fair_margin(match.game, side)))
    return next_turn(match, ready=frozenset()).with_ending(closure=closure, forfeited_by=side)


def cancel(match: Match) -> Match:
    """End a match with no result."""
    return next_turn(match, offer=None, ready=frozenset()).with_ending(closure=Closure.CANCELLED)


def can_cancel(match: Match) -> bool:
    moved = match.number > 1 or any(not isinstance(action, Roll) for action in match.log)
    return kind_of(match).two_people and not moved
