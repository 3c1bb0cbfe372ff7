"""How much time each pace allows."""

from bots.core.match.kinds import kind_of
from engine.position import Side
from storage.model.clocks import Stage, Tempo, Wait
from storage.model.match import Match

_MINUTE, _HOUR, _DAY = 60, 3600, 86_400

STAGE_SECONDS = {
    Tempo.LIVE: {Stage.ALERTED: _MINUTE, Stage.REMINDED: 4 * _MINUTE, Stage.EXPIRED: 5 * _MINUTE},
    Tempo.SLOW: {Stage.ALERTED: _MINUTE, Stage.REMINDED: 60 * _HOUR, Stage.EXPIRED: 3 * _DAY},
}
# How long a challenge, an invitation or a wish for a rematch stands.
OFFER_SECONDS = {Tempo.FAST: 15 * _MINUTE, Tempo.LIVE: 15 * _MINUTE, Tempo.SLOW: 3 * _DAY}

# A turn on buttons can take ten presses, and a private chat shows one picture a second.
DELAY_SECONDS = 20
RESERVE_SECONDS_A_POINT = 2 * _MINUTE
_FAST_ALERT_SECONDS = 30
# The longest gap between two heartbeats of a bot that is running normally.
BETWEEN_HEARTBEATS = 5.0


def tempo_of(match: Match, side: Side) -> Tempo:
    """The pace that holds for this player now. Between games a fast match uses the live one."""
    if side in match.clocks.excused:
        return Tempo.SLOW
    if match.tempo is Tempo.FAST and match.game.result:
        return Tempo.LIVE
    return match.tempo or Tempo.SLOW


def patience(match: Match) -> float:
    """For how long a player can be expected to stay while nothing happens."""
    tempo = Tempo.LIVE if match.tempo is Tempo.FAST else match.tempo or Tempo.SLOW
    return STAGE_SECONDS[tempo][Stage.EXPIRED]


def reserve_of(match: Match, side: Side) -> float | None:
    """The seconds in reserve when this turn began. None unless the match is a fast one."""
    if match.tempo is not Tempo.FAST or not kind_of(match).two_people:
        return None
    whole = RESERVE_SECONDS_A_POINT * max(match.game.score.length, 1)
    return max(whole - match.clocks.reserve_used.get(side, 0.0), 0.0)


def stage_seconds(match: Match, wait: Wait) -> dict[Stage, float]:
    """How far into a wait each of its stages begins."""
    if wait.unreachable:
        # A game's first alert goes at once, to find out whether any will arrive.
        first = wait.side not in match.news_from
        return {Stage.ALERTED: 0 if first else _MINUTE, Stage.REMINDED: 3 * _DAY}
    tempo = tempo_of(match, wait.side)
    if tempo is not Tempo.FAST:
        return dict(STAGE_SECONDS[tempo])
    limit = DELAY_SECONDS + (reserve_of(match, wait.side) or 0.0)
    warnings = {Stage.ALERTED: _FAST_ALERT_SECONDS, Stage.REMINDED: limit - _MINUTE}
    timely = {stage: at for stage, at in warnings.items() if _FAST_ALERT_SECONDS <= at < limit}
    return {**timely, Stage.EXPIRED: limit}


def clock_face(seconds: float) -> str:
    minutes, rest = divmod(int(seconds), _MINUTE)
    return f"{minutes}:{rest:02}"
