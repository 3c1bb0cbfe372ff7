"""Starts and stops the clocks of a match between people.

They run on the bot's uptime and not on the time of day, so an outage costs nobody a second.
"""

from dataclasses import dataclass, replace

from bots.core.match import reach
from bots.core.match.kinds import kind_of
from bots.core.match.time_limits import DELAY_SECONDS, patience, reserve_of, stage_seconds, tempo_of
from bots.core.match.time_used import away_until, is_fast, stages_ahead, time_used, uptime_of
from bots.core.match.turns import awaited, concede
from engine.actions import Roll
from engine.position import Side
from storage.database import Transaction
from storage.model.clocks import Stage, Tempo, Wait
from storage.model.ending import Closure
from storage.model.match import Match
from storage.queries.views import View

_DELIVERY_CHECK = 2.0
# A board that is this many seconds late is stuck, since no chat's rate limit delays one so long.
_HELD_UP = {Tempo.FAST: 10.0, Tempo.LIVE: 30.0, Tempo.SLOW: 30.0}


@dataclass(frozen=True, slots=True)
class ClockReading:
    """In seconds. While it is `running`, the delay is used up first, and then what is `left`."""

    left: float  # The reserve on the fast clock, and the time for this turn on the others.
    delay: float
    running: bool


def read_clocks(tx: Transaction, match: Match, now: float) -> dict[Side, ClockReading]:
    """Both players' clocks in a fast game; otherwise those of whoever is waited for."""
    readings = {}
    if not (match.finished or match.game.result):
        for side in Side:
            if (reserve := reserve_of(match, side)) is not None:
                readings[side] = ClockReading(reserve, 0.0, running=False)
    for wait in match.clocks.waits:
        if (limit := stage_seconds(match, wait).get(Stage.EXPIRED)) is None:
            continue
        spent = time_used(tx, match, wait, now) + match.clocks.time_spent.get(wait.side, 0.0)
        delay = max(DELAY_SECONDS - spent, 0.0) if is_fast(match, wait) else 0.0
        left = max(limit - spent - delay, 0.0)
        running = wait.since is not None and wait.side not in match.clocks.away
        readings[wait.side] = ClockReading(left, delay, running)
    return readings


def is_out_of_time(match: Match, side: Side) -> bool:
    return any(wait.side is side and wait.stage is Stage.EXPIRED for wait in match.clocks.waits)


def kept_waiting(match: Match, side: Side, seconds: float) -> Match:
    """Give the slow clock to a player who has waited past the limit, as they may have left."""
    if seconds < patience(match) or match.tournament:
        return match
    others = tuple(wait for wait in match.clocks.waits if wait.side is not side)
    return match.with_clocks(waits=others, excused=match.clocks.excused | {side})


def retime(
    tx: Transaction, before: Match | None, after: Match, now: float
) -> tuple[Match, list[float]]:
    """Give a fresh clock to whoever is newly waited on, and list the times to check it."""
    if not kind_of(after).two_people:
        return after, []
    if before:
        after = _stop_clocks(tx, before, after, now)
    running = {wait.side: wait for wait in after.clocks.waits}
    # A check that is already planned stays, or a player could put it off for ever by pressing.
    times = [after.wake_at] if running and after.wake_at is not None else []
    after = after.with_clocks(waits=tuple(running.get(side, Wait(side)) for side in awaited(after)))
    alerted = {wait.side for wait in after.clocks.waits if wait.unreachable and wait.alert}
    if newly := (alerted | after.presence.on_page) - after.presence.reached:
        after = after.with_presence(reached=after.presence.reached | newly)
    for wait in after.clocks.waits:
        if wait.unreachable and wait.side in after.presence.reached:
            after = _reachable(after, wait)
    after = _follow_page(tx, before or after, after, now)
    if (away := away_until(after, now)) != after.clocks.away:
        after = after.with_clocks(away=away)
    times += away.values()
    delays = (_next_look(tx, after, wait, now) for wait in after.clocks.waits)
    return after, times + [now + delay for delay in delays if delay is not None]


def tick(tx: Transaction, match: Match, now: float) -> Match:
    """Start the clocks whose boards have arrived, and move the others on."""
    match = replace(follow_boards(tx, match, now), wake_at=None)
    match = match.with_clocks(
        waits=tuple(_moved_on(tx, match, wait, now) for wait in match.clocks.waits)
    )
    for wait in match.clocks.waits:
        if wait.stage is Stage.EXPIRED and is_fast(match, wait):
            return concede(match, wait.side, Closure.TIMED_OUT)
    return match


def follow_boards(tx: Transaction, match: Match, now: float) -> Match:
    """Start a clock once its player's board has arrived, and pause it while that is stuck."""
    if not kind_of(match).two_people or match.finished:
        return match
    views = tx.views.of_match(match.id)
    match = _follow_reach(reach.with_deliveries(match, views), views)
    for wait in match.clocks.waits:
        if wait.stage is Stage.EXPIRED or wait.side in match.presence.on_page:
            continue
        watched = reach.watched(views, wait.side)
        held_up = max((_held_up(match, wait, view, now) for view in watched), default=0.0)
        if held_up >= _HELD_UP[tempo_of(match, wait.side)]:
            match = _paused(match, wait, time_used(tx, match, wait, now) - held_up)
        elif wait.since is None and all(view.turn_shown >= match.turn for view in watched):
            match = _started(match, wait, uptime_of(tx, match, wait.side, now))
    return match


def before_new_board(tx: Transaction, match: Match, now: float) -> Match:
    """Update the clocks before a board is replaced, which deletes the record of its delivery."""
    match = follow_boards(tx, match, now)
    for wait in match.clocks.waits:
        # The new board may be the first to reach this player. A paused clock is checked every few
        # seconds, so its arrival will be noticed.
        if wait.unreachable:
            match = _paused(match, wait, time_used(tx, match, wait, now))
    return match


def _follow_page(tx: Transaction, before: Match, after: Match, now: float) -> Match:
    """A clock starts at once for someone on the touch board, whatever their chat board shows."""
    for wait in after.clocks.waits:
        if wait.side in after.presence.on_page and wait.since is None:
            after = _started(after, wait, uptime_of(tx, after, wait.side, now))
        elif wait.side in before.presence.on_page - after.presence.on_page:
            after = _with_wait(after, replace(wait, left_page_at=now))
    return after


def _follow_reach(match: Match, views: list[View]) -> Match:
    for wait in match.clocks.waits:
        if wait.stage is Stage.EXPIRED:
            continue
        if reach.is_unreachable(match, views, wait):
            match = _with_wait(match, replace(wait, unreachable=True))
        elif wait.unreachable:
            match = _reachable(match, wait)
        elif reach.lost_sight_of_board(match, views, wait.side):
            match = match.with_clocks(excused=match.clocks.excused | {wait.side})
    return match


def _reachable(match: Match, wait: Wait) -> Match:
    """Give a fresh clock to a player who could not be reached until now."""
    stage = Stage.ALERTED if wait.alert else Stage.FRESH
    time_spent = {
        side: spent for side, spent in match.clocks.time_spent.items() if side is not wait.side
    }
    fresh = Wait(wait.side, stage=stage, alert=wait.alert)
    return _with_wait(match.with_clocks(time_spent=time_spent), fresh)


def _stop_clocks(tx: Transaction, before: Match, after: Match, now: float) -> Match:
    same_turn = _is_same_turn(before, after)
    same_question = same_turn and before.offer == after.offer
    if not same_turn:
        after = after.with_clocks(time_spent={})
    for wait in before.clocks.waits:
        still_awaited = wait.side in awaited(after)
        if same_question and still_awaited:
            continue
        elapsed, fast = time_used(tx, before, wait, now), is_fast(before, wait)
        if after.offer and after.offer.side is wait.side:
            after = _paused(after, wait, elapsed)  # An offer to resign buys no time.
        elif fast:
            after = _charged(after, wait.side, elapsed)
        if not still_awaited:
            after = after.with_clocks(excused=after.clocks.excused - {wait.side})
        if not fast:
            after = kept_waiting(after, wait.side.other, elapsed)
    return after if same_question else after.with_clocks(waits=())


def _is_same_turn(before: Match, after: Match) -> bool:
    """Rolling by hand is part of a turn, or choosing to do so would double one's time."""
    if before.number != after.number:
        return False
    added = after.log[len(before.log) :]
    return before.game == after.game or (len(added) == 1 and isinstance(added[0], Roll))


def _charged(match: Match, side: Side, spent: float) -> Match:
    used = match.clocks.reserve_used.get(side, 0.0) + max(spent - DELAY_SECONDS, 0.0)
    return match.with_clocks(reserve_used={**match.clocks.reserve_used, side: used})


def _held_up(match: Match, wait: Wait, view: View, now: float) -> float:
    if view.owed_since is None:
        return 0.0
    return now - max(view.owed_since, match.played_at, wait.left_page_at)


def _paused(match: Match, wait: Wait, spent: float) -> Match:
    if wait.since is None:
        return match
    if is_fast(match, wait):
        match, spent = _charged(match, wait.side, spent), min(spent, DELAY_SECONDS)
    match = match.with_clocks(time_spent={**match.clocks.time_spent, wait.side: max(spent, 0.0)})
    return _with_wait(match, replace(wait, since=None))


def _started(match: Match, wait: Wait, uptime: float) -> Match:
    time_spent = dict(match.clocks.time_spent)
    # A paused clock can restart while its player sleeps, so it leaves at least a reminder's time.
    most = stage_seconds(match, wait).get(Stage.REMINDED, DELAY_SECONDS)
    since = uptime - min(time_spent.pop(wait.side, 0.0), most)
    return _with_wait(
        match.with_clocks(time_spent=time_spent),
        replace(wait, since=since),
    )


def _with_wait(match: Match, new: Wait) -> Match:
    return match.with_clocks(
        waits=tuple(new if old.side is new.side else old for old in match.clocks.waits)
    )


def _moved_on(tx: Transaction, match: Match, wait: Wait, now: float) -> Wait:
    reached = [stage for stage, left in stages_ahead(tx, match, wait, now).items() if left <= 0]
    return replace(wait, stage=max(reached, default=wait.stage))


def _next_look(tx: Transaction, match: Match, wait: Wait, now: float) -> float | None:
    if wait.since is None:
        return _DELIVERY_CHECK
    looks = list(stages_ahead(tx, match, wait, now).values())
    stuck_in = match.played_at + _HELD_UP[Tempo.FAST] - now
    if is_fast(match, wait) and stuck_in > 0 and wait.side not in match.presence.on_page:
        looks.append(stuck_in)  # On the fast clock, check that each press's picture arrived.
    return min(looks, default=None)
