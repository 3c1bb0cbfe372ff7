"""What is different about a person's first games."""

from collections.abc import Sequence
from dataclasses import replace
from functools import partial

from bots.core.match.kinds import kind_of
from engine.levels import Level
from engine.position import Side
from storage.database import Transaction
from storage.model.match import Kind, Match
from storage.model.person import Keyboard, Person, Preferences
from storage.queries.views import Seating

# The classic keyboard needs no notation. It is not given in groups, since it takes more presses
# and a group allows few edits.
FIRST_KEYBOARD = Keyboard.CLASSIC


def in_force(tx: Transaction, person: Person, *, in_private: bool = True) -> Preferences:
    """The settings that this person's next game against the computer will have."""
    if tx.results.has_played(person.id):
        return person.preferences
    if in_private and _gets_first_keyboard(tx, person):
        person = person.with_preferences(keyboard=FIRST_KEYBOARD)
    if person.progress.course_level and not knows_the_cube(person):
        person = person.with_preferences(cube=False)
    return person.preferences


def knows_the_cube(person: Person) -> bool:
    """They have met it in the course or in a game, or have set it themselves."""
    met = person.progress.lessons_read & {"CUBE", "DOUBLED"}
    return bool(met) or "cube" in person.preferences.chosen


def easy_game(person: Person) -> str:
    """The command behind a button that offers a beginner a game."""
    return "play easy" if knows_the_cube(person) else "play easy nocube"


def seat_newcomers(tx: Transaction, match: Match, seatings: Sequence[Seating]) -> Match:
    """Mark a new match's players who still have 💡 lessons to read, and enrol first-timers."""
    seats = {Side.WHITE: match.white, Side.BLACK: match.black}
    people = {side: person for side, person in seats.items() if person}
    # People are always locked in the order of their ids, so that two starts cannot deadlock.
    for side, person in sorted(people.items(), key=lambda seat: seat[1].id):
        if not tx.results.has_played(person.id):
            in_private = any(s.place.one_reader and s.side in (side, None) for s in seatings)
            enrolled = partial(_enrolled, tx, match, in_private)
            people[side] = tx.people.change(person.id, enrolled) or person
    novices = frozenset(side for side, person in people.items() if person.progress.learning)
    return replace(
        match, white=people.get(Side.WHITE), black=people.get(Side.BLACK), novices=novices
    )


def _enrolled(tx: Transaction, match: Match, in_private: bool, person: Person) -> Person:
    if in_private and _gets_first_keyboard(tx, person):
        person = person.with_preferences(keyboard=FIRST_KEYBOARD)
    if match.kind is Kind.LESSON and "level" not in person.preferences.chosen:
        person = person.with_preferences(level=Level.EASY)
    if not (person.progress.first_match or kind_of(match).is_exercise):
        person = person.with_progress(first_match=match.id)
    return person.with_progress(learning=True)


def _gets_first_keyboard(tx: Transaction, person: Person) -> bool:
    """The keyboard never changes under a game that is being played."""
    return not (person.progress.keyboard_chosen or tx.matches.unfinished(person.id))
