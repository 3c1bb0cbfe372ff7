"""Who may press what."""

from bots.core.match.turns import awaited
from bots.core.match.vocabulary import player
from bots.core.refusals import OldButton, Refusal
from bots.core.wording.text import _
from engine.position import Side
from storage.model.match import Match
from storage.model.person import Person


def own_side(match: Match, person: Person) -> Side:
    """On one device a person has both sides, and acts for the one whose turn it is."""
    sides = match.sides_of(person.id)
    if not sides:
        raise Refusal(_("This is someone else’s game. Send {/play} to start your own."))
    return match.game.to_act if match.game.to_act in sides else sides[0]


def acting_side(match: Match, person: Person) -> Side:
    side, waiting_for = own_side(match, person), awaited(match)
    if side in waiting_for:
        return side
    if waiting_for:
        raise Refusal(_("Not your turn: waiting for {name}.", name=player(match, waiting_for[0])))
    raise OldButton
