"""One line about each new thing that a newcomer meets. It is due until they have played past it."""

from collections.abc import Iterator
from dataclasses import replace
from enum import Enum
from functools import partial

from bots.core.board.choices import choices
from bots.core.board.story import Episode
from bots.core.board.viewpoint import Viewpoint
from bots.core.match.drafts import turn_left
from bots.core.match.kinds import kind_of
from bots.core.wording.text import Text, _
from engine.actions import Double, Margin, Move, Resign
from engine.game import Phase
from engine.notation import write_play
from engine.position import HOME, OFF, Side
from storage.database import Transaction
from storage.model.match import Draft, Match
from storage.model.person import Keyboard, Person
from storage.model.place import Place
from storage.queries.views import View


class _Lesson(Enum):
    """The names are stored."""

    MOVING = _("💡 Each die moves a checker towards 1.")
    NOTATION = _("💡 13/7 means from point 13 to point 7.")
    STAR = _("💡 A * marks a hit on a lone checker.")
    TIMES = _("💡 (2) means two checkers move alike.")
    CUBE = _("💡 Double offers twice the stake. If in doubt, just roll.")
    DOUBLED = _("💡 A double raises the stake. Take it with at least one chance in four.")
    DOUBLES = _("💡 Two equal dice are played four times.")
    WAS_HIT = _("💡 Your lone checker was hit. It must enter from the bar first.")
    HIT = _("💡 The checker that you hit starts again from the bar.")
    BLOCKED = _("💡 You cannot land on a point that holds two or more enemy checkers.")
    BEARING_OFF = _("💡 All home: now bear off. The first with all 15 off wins.")
    GAMMON = _("💡 Losing with no checker borne off is a gammon, and counts twice.")


_SIGNS = {"/": _Lesson.NOTATION, "*": _Lesson.STAR, "(": _Lesson.TIMES}
_ALL = frozenset(_Lesson)
_OF_NOTATION = frozenset(_SIGNS.values())
_NOWHERE = Place("", "")


def lessons(viewpoint: Viewpoint, *, notation: bool = True) -> list[Text]:
    due = _due(viewpoint, _ALL if notation else _ALL - _OF_NOTATION)
    return [lesson.value for lesson in _Lesson if lesson in due]


def offers_quick_keyboard(viewpoint: Viewpoint) -> bool:
    """After a game, to someone who was given the classic one and has never chosen."""
    match = viewpoint.match
    person = match.person(viewpoint.bottom)
    if not (person and match.game.result and viewpoint.view.place.one_reader):
        return False
    return person.preferences.keyboard is Keyboard.CLASSIC and not person.progress.keyboard_chosen


def note_lessons_read(tx: Transaction, before: Match, after: Match) -> None:
    """For each save. Whoever rolls, plays or answers has read the board that asked them to."""
    if not before.novices or after.number != before.number or len(after.log) <= len(before.log):
        return
    action = after.log[len(before.log)]
    viewpoint = Viewpoint(before, View(0, before.id, _NOWHERE, action.side))
    person = before.person(action.side)
    if not (person and viewpoint.actor) or isinstance(action, Resign):
        return
    among = _ALL
    if after.news_from == before.news_from:  # A roll leaves the news and its lessons on show.
        among &= {_Lesson.CUBE}
    if action.side in after.presence.touching:  # The touch board teaches no notation.
        among -= _OF_NOTATION
    read = _due(viewpoint, among, since_the_roll=True)
    if read:
        tx.people.change(person.id, partial(_having_read, read))


def _having_read(read: set[_Lesson], person: Person) -> Person:
    names = person.progress.lessons_read | {lesson.name for lesson in read}
    return person.with_progress(
        lessons_read=names, learning=not names >= _Lesson.__members__.keys()
    )


def _due(
    viewpoint: Viewpoint, among: frozenset[_Lesson], *, since_the_roll: bool = False
) -> set[_Lesson]:
    match, side = viewpoint.match, viewpoint.view.side or viewpoint.actor
    person = match.person(side) if side in match.novices else None
    if not (side and person) or kind_of(match).one_decision:
        return set()
    unread = {lesson for lesson in among if lesson.name not in person.progress.lessons_read}
    if match.game.highest_margin is Margin.SINGLE:
        unread.discard(_Lesson.GAMMON)
    if not unread:
        return unread
    boards = [match] if viewpoint.actor is side else []
    if boards and since_the_roll:
        boards.append(replace(match, draft=Draft()))
    met = {lesson for board in boards for lesson in _in_the_turn(board)}
    met.update(lesson for episode in viewpoint.news for lesson in _in_the_news(episode, side))
    if unread & _OF_NOTATION:  # The dearest to look for.
        written = "".join(_written(viewpoint.news, boards))
        met.update(lesson for sign, lesson in _SIGNS.items() if sign in written)
    return met & unread


def _in_the_turn(match: Match) -> Iterator[_Lesson]:
    game, draft = match.game, match.draft
    if match.offer:
        return
    if game.can_double:
        yield _Lesson.CUBE
    if game.phase is not Phase.TO_MOVE or not game.dice:
        return
    if not draft.presses:
        yield _Lesson.MOVING
    if game.dice[0] == game.dice[1]:
        yield _Lesson.DOUBLES
    if game.position.rearmost <= HOME:
        yield _Lesson.BEARING_OFF


def _in_the_news(episode: Episode, side: Side) -> Iterator[_Lesson]:
    own = episode.action.side is side
    match episode.action:
        case Move(steps=steps):
            if steps and episode.dice[0] == episode.dice[1]:
                yield _Lesson.DOUBLES
            if any(step.hit for step in steps):
                yield _Lesson.HIT if own else _Lesson.WAS_HIT
            if own and not steps:
                yield _Lesson.BLOCKED
            bears_off = any(step.target == OFF for step in steps)
            if bears_off and not own and not episode.position.theirs[OFF]:
                yield _Lesson.GAMMON
        case Double() if not own:
            yield _Lesson.DOUBLED


def _written(news: list[Episode], boards: list[Match]) -> Iterator[str]:
    """The plays that the caption and the buttons show."""
    yield from (write_play(each.action.steps) for each in news if isinstance(each.action, Move))
    for match in boards:
        if match.game.phase is Phase.TO_MOVE and not match.offer:
            keyboard = match.preferences(match.game.on_roll).keyboard
            offered = choices(turn_left(match), keyboard, match.draft.picked)
            yield from (write_play(match.draft.steps), *(choice.label for choice in offered))
