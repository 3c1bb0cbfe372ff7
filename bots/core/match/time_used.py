"""How far a running clock has got, by its platform's uptime. `timing` starts and stops it."""

from bots.core.match.time_limits import BETWEEN_HEARTBEATS, stage_seconds, tempo_of
from engine.position import Side
from storage.database import Transaction
from storage.model.clocks import Stage, Tempo, Wait
from storage.model.match import Match


def is_fast(match: Match, wait: Wait) -> bool:
    return tempo_of(match, wait.side) is Tempo.FAST and not wait.unreachable


def stages_ahead(tx: Transaction, match: Match, wait: Wait, now: float) -> dict[Stage, float]:
    """The seconds that a running clock has left until each of them."""
    if wait.since is None or wait.side in away_until(match, now):
        return {}
    elapsed, stages = time_used(tx, match, wait, now), stage_seconds(match, wait)
    left = {stage: seconds - elapsed for stage, seconds in stages.items()}
    if Stage.ALERTED in left:
        # Someone who is pressing buttons needs no alert, but someone who forgot Done does.
        idle = now - match.played_at
        left[Stage.ALERTED] = max(left[Stage.ALERTED], stages[Stage.ALERTED] - idle)
    if is_fast(match, wait) and left[Stage.EXPIRED] <= 0:
        # Running out ends the match, so wait for a heartbeat to prove that the bot was up.
        proven = _proven_uptime(tx, match, wait.side, now) - wait.since
        left[Stage.EXPIRED] = min(stages[Stage.EXPIRED] - proven, 1.0)
    return {stage: seconds for stage, seconds in left.items() if stage > wait.stage}


def time_used(tx: Transaction, match: Match, wait: Wait, now: float) -> float:
    if wait.since is None:
        return 0.0
    uptime = uptime_of(tx, match, wait.side, now)
    if is_fast(match, wait):
        # After a restart, queued presses arrive before the heartbeat has recorded the outage.
        uptime = min(uptime, _proven_uptime(tx, match, wait.side, now) + BETWEEN_HEARTBEATS)
    return max(uptime - wait.since, 0.0)


def uptime_of(tx: Transaction, match: Match, side: Side, now: float) -> float:
    """The time that this player's clock runs on. In a slow match it leaves out their days off."""
    person = match.person(side)
    if person is None:
        return now
    days_off = person.days_off.seconds_taken(now) if match.tempo is Tempo.SLOW else 0.0
    return tx.housekeeping.uptime(person.platform, now) - days_off


def away_until(match: Match, now: float) -> dict[Side, float]:
    if match.tempo is not Tempo.SLOW or match.finished:
        return {}
    breaks = {side: person.days_off for side in Side if (person := match.person(side))}
    return {side: each.until for side, each in breaks.items() if each.is_away(now)}


def _proven_uptime(tx: Transaction, match: Match, side: Side, now: float) -> float:
    person = match.person(side)
    return tx.housekeeping.proven_uptime(person.platform, now) if person else now
