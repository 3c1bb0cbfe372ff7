"""What is different about a person's first games."""

from collections.abc import Sequence
from dataclasses import replace

from engine.position import Side
from storage.database import Transaction
from storage.model.match import Match
from storage.model.person import Keyboard, Person
from storage.queries.views import Seating

# It needs no notation. It takes more presses, so a group, where edits are scarce, is spared it.
FIRST_KEYBOARD = Keyboard.CLASSIC


def seat_newcomers(tx: Transaction, match: Match, seatings: Sequence[Seating]) -> Match:
    """A match that is about to be stored, with those who have lessons to come as its novices."""
    seats = {Side.WHITE: match.white, Side.BLACK: match.black}
    people = {side: person for side, person in seats.items() if person}
    new = {person.id for person in people.values() if not tx.results.has_played(person.id)}
    fresh = tx.people.lock(*new) if new else {}
    for side, person in people.items():
        if person.id in fresh:
            in_private = any(s.place.one_reader and s.side in (side, None) for s in seatings)
            people[side] = _enrolled(tx, fresh[person.id], in_private=in_private)
    novices = frozenset(side for side, person in people.items() if person.progress.learning)
    return replace(
        match, white=people.get(Side.WHITE), black=people.get(Side.BLACK), novices=novices
    )


def _enrolled(tx: Transaction, person: Person, *, in_private: bool) -> Person:
    if in_private and not (person.progress.keyboard_chosen or tx.matches.unfinished(person.id)):
        person = replace(person, preferences=replace(person.preferences, keyboard=FIRST_KEYBOARD))
    person = replace(person, progress=replace(person.progress, learning=True))
    tx.people.save_settings(person)
    return person
