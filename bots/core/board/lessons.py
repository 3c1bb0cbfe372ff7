"""One line about each new thing that a newcomer meets. It is due until they have played past it."""

from collections.abc import Iterator
from dataclasses import replace
from enum import Enum
from functools import partial

from bots.core.board.choices import choices
from bots.core.board.story import Episode
from bots.core.board.viewpoint import Viewpoint
from bots.core.match.drafts import turn_left
from bots.core.wording.text import Text, _
from engine.actions import Double, Margin, Move, Resign
from engine.game import Phase
from engine.notation import write_play
from engine.position import HOME, OFF, Side
from storage.database import Transaction
from storage.model.match import Draft, Kind, Match
from storage.model.person import Keyboard, Person
from storage.model.place import Place
from storage.queries.views import View


class _Lesson(Enum):
    """The names are stored. Of those that are due, only the first in this order is shown."""

    DOUBLED = _("💡 A double raises the stake. Take it with at least one chance in four.")
    MOVING = _("💡 Each die moves a checker towards 1.")
    CUBE = _("💡 Double offers twice the stake. If in doubt, just roll.")
    WAS_HIT = _("💡 Your lone checker was hit. It must enter from the bar first.")
    BLOCKED = _("💡 You cannot land on a point that holds two or more enemy checkers.")
    BEARING_OFF = _("💡 All home: now bear off. The first with all 15 off wins.")
    GAMMON = _("💡 Losing with no checker borne off is a gammon, and counts twice.")
    HIT = _("💡 The checker that you hit starts again from the bar.")
    DOUBLES = _("💡 Two equal dice are played four times.")
    NOTATION = _("💡 13/7 means from point 13 to point 7.")
    STAR = _("💡 A * marks a hit on a lone checker.")
    TIMES = _("💡 (2) means two checkers move alike.")


_SIGNS = {"/": _Lesson.NOTATION, "*": _Lesson.STAR, "(": _Lesson.TIMES}
_IN_ORDER = tuple(_Lesson)
_NOWHERE = Place("", "")


def lessons(viewpoint: Viewpoint, *, notation: bool = True) -> list[Text]:
    """One at most."""
    shown = _first_due(viewpoint, notation=notation)
    return [shown.value] if shown else []


def offers_quick_keyboard(viewpoint: Viewpoint) -> bool:
    """After a game, to someone who was given the classic one and has never chosen."""
    match = viewpoint.match
    person = match.person(viewpoint.bottom)
    is_own_board = viewpoint.is_player and viewpoint.view.place.one_reader
    if not (person and match.game.result and is_own_board) or match.kind is Kind.DAILY:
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
    notation = action.side not in after.presence.touching  # The touch board teaches none.
    # A half-made play can change the lesson, so the board from before it counts too.
    boards = [viewpoint]
    if before.draft != Draft():
        boards.append(replace(viewpoint, match=replace(before, draft=Draft())))
    read = {lesson for each in boards if (lesson := _first_due(each, notation=notation))}
    if after.news_from == before.news_from:  # A roll leaves the news and its lessons on show.
        read &= {_Lesson.CUBE}
    if read:
        tx.people.change(person.id, partial(_having_read, read))


def _having_read(read: set[_Lesson], person: Person) -> Person:
    names = person.progress.lessons_read | {lesson.name for lesson in read}
    return person.with_progress(
        lessons_read=names, learning=not names >= _Lesson.__members__.keys()
    )


def _first_due(viewpoint: Viewpoint, *, notation: bool) -> _Lesson | None:
    match, side = viewpoint.match, viewpoint.view.side or viewpoint.actor
    person = match.person(side) if side in match.novices else None
    if not (side and person and viewpoint.is_player) or match.puzzle or match.lesson:
        return None
    read = person.progress.lessons_read
    boards = [match] if viewpoint.actor is side else []
    met = [lesson for board in boards for lesson in _in_the_turn(board)]
    met += [lesson for episode in viewpoint.news for lesson in _in_the_news(episode, side)]
    due = [lesson for lesson in met if lesson.name not in read]
    if _Lesson.GAMMON in due and match.game.highest_margin is Margin.SINGLE:
        due = [lesson for lesson in due if lesson is not _Lesson.GAMMON]
    # Notation comes last and is slow to look for, so it is skipped when another lesson is due.
    if notation and not due:
        signs = {sign: lesson for sign, lesson in _SIGNS.items() if lesson.name not in read}
        written = "".join(_written(viewpoint.news, boards)) if signs else ""
        due = [lesson for sign, lesson in signs.items() if sign in written]
    return min(due, key=_IN_ORDER.index, default=None)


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
