"""Someone who keeps abandoning games against strangers waits longer for the next one."""

from bots.core.chat.router import Router
from bots.core.chat.services import Services
from bots.core.match.rating import REPEAT_SECONDS, moves_in
from bots.core.match.traces import trace_of
from engine.position import Side
from engine.scoring import Ending
from storage.database import Transaction
from storage.model.clocks import Tempo
from storage.model.ending import Closure
from storage.model.match import Match
from storage.model.person import Person

router = Router()

_REMEMBERED_SECONDS = 7 * 86_400
_FORGIVEN = 1
_FIRST_WAIT, _LONGEST_WAIT = 5 * 60, 3600
_OPENING_MOVES = 6
# Whoever's fast clock runs out while they are pressing buttons has lost, but has not left.
_AWAY_SECONDS = 60


def wait_for(tx: Transaction, person: Person) -> float:
    """The seconds before this person's seek is opened to others."""
    counted = tx.lobby.count_walkouts(trace_of(tx, person)) - _FORGIVEN
    return min(_FIRST_WAIT << (counted - 1), _LONGEST_WAIT) if counted > 0 else 0


@router.on_result
def note_walkout(services: Services, tx: Transaction, before: Match, after: Match) -> None:
    if not (after.privacy.strangers and after.finished):
        return
    now = services.clock.now()
    side = _who_left(after, idle=now - before.played_at)
    if side and (person := after.person(side)):
        tx.lobby.add_walkout(trace_of(tx, person), after.id, now)


@router.chore
def forget_old_traces(services: Services, tx: Transaction) -> None:
    """Old walkouts are forgiven, and an old opponent counts as a new one for the rating."""
    tx.lobby.drop_walkouts(before=services.clock.now() - _REMEMBERED_SECONDS)
    tx.lobby.drop_meetings(before=services.clock.now() - REPEAT_SECONDS)


def _who_left(match: Match, idle: float) -> Side | None:
    result = match.game.result
    if match.ending.closure is Closure.TIMED_OUT:
        was_playing = match.tempo is Tempo.FAST and idle < _AWAY_SECONDS
        return None if was_playing else match.ending.forfeited_by
    if match.number > 1 or moves_in(match.record) >= _OPENING_MOVES:
        return None
    if result and result.ending is Ending.RESIGNED:
        return result.winner.other
    return match.ending.called_off_by
