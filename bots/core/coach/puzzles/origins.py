"""Which game a person's mistake is from."""

from bots.core.coach.library.remarks import name_in
from bots.core.match.daily_calendar import day_of
from bots.core.match.kinds import kind_of
from bots.core.match.vocabulary import full_name
from bots.core.wording.catalogue import best_language
from bots.core.wording.text import Audience, Part, as_text
from storage.database import Transaction
from storage.model.person import Person
from storage.queries.findings import Origin


def opponent_in(tx: Transaction, origin: Origin, person_id: int) -> Part | None:
    """None if the match is gone."""
    if imported := tx.coach.imports.get(origin.import_id) if origin.import_id else None:
        side = imported.seat.side
        return name_in(imported.facts, side.other) if side else None
    match = tx.matches.get(origin.match_id) if origin.match_id else None
    if match and (sides := match.sides_of(person_id)):
        return kind_of(match).title or full_name(match, sides[0].other)
    return None


def described(tx: Transaction, origin: Origin, person: Person) -> tuple[str, str]:
    """The opponent in the person's language, and the day. Both are empty if they are not known."""
    opponent = opponent_in(tx, origin, person.id)
    if opponent is None:
        return "", ""
    source = tx.matches.get(origin.match_id or 0) or tx.coach.imports.get(origin.import_id or 0)
    name = as_text(opponent).drawn(Audience(best_language(person.language)))
    return name, day_of(source.played_at) if source else ""
