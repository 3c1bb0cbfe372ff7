"""The coach stays out of games that count against someone else."""

from collections.abc import Iterable

from bots.core.match.drafts import turn_left
from bots.core.match.kinds import kind_of
from bots.core.refusals import Refusal
from bots.core.wording.text import _
from engine.position import Position
from engine.variants import OPENINGS
from storage.database import Transaction
from storage.model.match import Match
from storage.model.person import Person
from storage.model.place import Place

_OWN_GAME = _("That position is from a game you are playing now. Ask me when it is over.")
IN_PLAY = _("That position is from a game that is still being played.")

_LONGEST_ROLL = 24
_MOST_BOARDS = 200


def require_fair(tx: Transaction, person: Person, positions: Iterable[Position]) -> None:
    """Refuse the checkers, seen from either side, of the person's own running contests."""
    if not live_for(tx, person).isdisjoint(positions):
        raise Refusal(_OWN_GAME)


def require_fair_in(tx: Transaction, place: Place, person: Person, position: Position) -> None:
    """Nor may an onlooker have the coach answer in front of the players."""
    require_fair(tx, person, [position])
    if position in live_at(tx, place):
        raise Refusal(IN_PLAY)


def live_at(tx: Transaction, place: Place) -> set[Position]:
    return live_in(tx.matches.running_in(place, 0, _MOST_BOARDS))


def live_for(tx: Transaction, person: Person) -> set[Position]:
    return live_in(tx.matches.unfinished(person.id))


def live_in(matches: Iterable[Match]) -> set[Position]:
    contests = [each for each in matches if kind_of(each).contested and not each.game.result]
    live = {each for match in contests for each in (match.game.position, turn_left(match).position)}
    live |= {position.flipped() for position in live}
    return {position for position in live if not _is_common(position)}


def _is_common(position: Position) -> bool:
    """The start and what the first play makes of it, which every book of openings lists."""
    return any(
        seen.theirs == opening.theirs and 0 <= opening.pips - seen.pips <= _LONGEST_ROLL
        for opening in OPENINGS
        for seen in (position, position.flipped())
    )
