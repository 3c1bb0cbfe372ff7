"""Starting a match, and making a person's play in it, from a chat or from the touch board."""

from collections.abc import Mapping
from dataclasses import dataclass, field, replace

from bots.core.match.actions import PlayerAction
from bots.core.match.seats import own_side
from bots.core.match.timing import kept_waiting
from bots.core.match.turns import new_match
from bots.core.match.writer import MatchWriter
from bots.core.refusals import OldButton
from engine.errors import IllegalAction
from engine.game import Game
from engine.levels import Level
from engine.position import Side
from storage.database import Transaction
from storage.model.clocks import Tempo
from storage.model.match import Kind, Match
from storage.model.person import Person
from storage.model.place import Place
from storage.model.privacy import Privacy
from storage.queries.views import Seating


@dataclass(frozen=True, slots=True)
class MatchTerms:
    """`start` holds the length, the cube and the rules. The other fields are those of `Match`."""

    kind: Kind
    start: Game
    level: Level | None = None
    tempo: Tempo | None = None
    day: str = ""
    community: str = ""
    seed: bytes | None = None  # Of the first game, where its dice are not to be fresh ones.
    privacy: Privacy = field(default_factory=Privacy)
    admins: frozenset[Side] = frozenset()
    tournament: int = 0
    origin: Place | None = None  # The group chat where it begins, which is told its result.
    tried_from: tuple[int, ...] | None = None


def start_match(
    writer: MatchWriter,
    tx: Transaction,
    terms: MatchTerms,
    white: Person,
    black: Person | None,
    *seatings: Seating,
    waited: Mapping[Side, float] | None = None,
) -> Match:
    """Black is None for the computer. `waited` is how long ago each side asked for the match."""
    match = new_match(terms.kind, terms.start, white, black)
    match = replace(
        match,
        level=terms.level,
        tempo=terms.tempo,
        day=terms.day,
        community=terms.community,
        seed=terms.seed or match.seed,
        tournament=terms.tournament,
        privacy=terms.privacy,
        tried_from=terms.tried_from,
    ).with_presence(admins=terms.admins)
    for side, seconds in (waited or {}).items():
        match = kept_waiting(match, side, seconds)
    match = writer.start(tx, match, *seatings)
    if terms.community:
        tx.clubs.add_match(match.id, terms.community, terms.origin)
    return match


def apply_action(
    writer: MatchWriter,
    tx: Transaction,
    match: Match,
    person: Person,
    action: PlayerAction,
    turn: int | None = None,
    *,
    on_page: bool = False,
) -> Match:
    """Check the action and save what it brings about, while holding `writer.locks[match.id]`.

    Raises Refusal, or OldButton if the action is a repeat or was meant for another `turn`.
    """
    own_side(match, person)
    if turn not in (None, match.turn):
        raise OldButton
    # A player who acts in the chat needs its board kept current again. On the page it may lag.
    was, sides = match.presence.touching, match.sides_of(person.id)
    touching = was.union(sides) if on_page else was.difference(sides)
    acting = match if touching == was else match.with_presence(touching=touching)
    try:
        after = action.applied(acting, person)
    except IllegalAction:
        raise OldButton from None
    return writer.save(tx, match, after)
