"""What is different about a person's first games."""

from collections.abc import Sequence
from dataclasses import replace
from functools import partial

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
    for side, person in sorted(people.items(), key=lambda seat: seat[1].id):  # The order of locks.
        if not tx.results.has_played(person.id):
            in_private = any(s.place.one_reader and s.side in (side, None) for s in seatings)
            people[side] = tx.people.change(person.id, partial(_enrolled, tx, in_private)) or person
    novices = frozenset(side for side, person in people.items() if person.progress.learning)
    return replace(
        match, white=people.get(Side.WHITE), black=people.get(Side.BLACK), novices=novices
    )


def _enrolled(tx: Transaction, in_private: bool, person: Person) -> Person:
    if in_private and not (person.progress.keyboard_chosen or tx.matches.unfinished(person.id)):
        person = person.with_preferences(keyboard=FIRST_KEYBOARD)
    return person.with_progress(learning=True)
