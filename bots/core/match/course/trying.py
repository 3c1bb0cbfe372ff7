"""A person's course is one match, which goes from level to level and never has a result."""

from dataclasses import replace
from functools import partial

from bots.core.match.course.syllabus import Spot, spot_of
from bots.core.match.turns import new_seed, next_turn
from engine.actions import Resign
from engine.choices import choice_of
from engine.game import Game, Phase
from engine.position import Side
from storage.database import Transaction
from storage.model.lesson_try import LessonTry
from storage.model.match import Match
from storage.model.person import Person


def course_of(tx: Transaction, person: Person) -> Match | None:
    """The person's open course. They stay locked, so that two requests cannot each open one."""
    tx.people.lock(person.id)
    return next((match for match in tx.matches.unfinished(person.id) if match.lesson), None)


def at_level(match: Match, spot: Spot) -> Match:
    game = spot.level.game
    return next_turn(
        match,
        number=match.number + 1,
        seed=new_seed(),
        start=game,
        game=game,
        log=(),
        news_from={},
        lesson=LessonTry(spot.key, arrow=spot.level.arrow),
    )


def judged(match: Match) -> Match:
    """For each save. A wrong try is taken back, and a right one stops the game."""
    lesson = match.lesson
    if not (lesson and match.log) or lesson.over:
        return match
    spot, result = spot_of(lesson.level), match.game.result
    if isinstance(match.log[-1], Resign):
        return at_level(match, spot)
    if not spot.level.solution:
        if result is None:
            return match
        ended = replace(lesson, over=True, passed=result.winner is Side.WHITE)
        return replace(match, game=_stopped(match.game), lesson=ended)
    answer = choice_of(match.log[0])
    passed = spot.level.accepts(answer)
    # The coach explains strategy. For a slip in the rules, the arrow says more.
    arrow = lesson.arrow or not spot.is_strategy
    tried = LessonTry(lesson.level, arrow, answer, passed, passed, spot.is_strategy)
    if passed and match.start.dice:
        return replace(match, game=_stopped(match.game), lesson=tried)
    game = _stopped(replace(match.start, cube=match.game.cube)) if passed else match.start
    return replace(match, game=game, log=(), news_from={}, lesson=tried)


def _stopped(game: Game) -> Game:
    """Over, with no result to record, and White on roll so that the computer has nothing to do."""
    position = game.position_of(Side.WHITE)
    return replace(
        game, position=position, on_roll=Side.WHITE, phase=Phase.OVER, dice=None, result=None
    )


def note_course_progress(tx: Transaction, before: Match, after: Match) -> None:
    """For each save."""
    if after.lesson and after.white and after.lesson != before.lesson:
        tx.people.change(after.white.id, partial(_having_reached, after.lesson))


def _having_reached(lesson: LessonTry, person: Person) -> Person:
    spot, progress = spot_of(lesson.level), person.progress
    if not lesson.passed:
        met = {"CUBE"} if spot.level.game.cube_in_play else set()
        return person.with_progress(course_level=spot.key, lessons_read=progress.lessons_read | met)
    person = person.with_progress(course_level=(spot.following or spot).key)
    if not spot.ends_stage:
        return person
    return person.with_progress(
        stages_passed=progress.stages_passed | {spot.stage.name},
        lessons_read=progress.lessons_read.union(spot.stage.teaches),
    )
